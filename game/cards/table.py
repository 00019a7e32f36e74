"""The small changes that all rules and effects are made of. Each one records its event."""

from collections.abc import Iterable, Sequence

from game.cards.card import Condition, Effect, MarkName, Piece, When
from game.cards.events import (
    DamageCause,
    Damaged,
    FlipCause,
    Flipped,
    Healed,
    MoveCause,
    Moved,
    Shuffled,
    StatusChanged,
    SwitchCause,
    Switched,
    Zone,
)
from game.cards.state import Choice, ChoiceZone, Creature, Mark, Side, State, Task
from game.cards.stats import boost

RIVALLING_CONDITIONS: tuple[Condition, ...] = ("asleep", "paralysed", "confused")
TRIGGER = {when: Effect("trigger", what=when) for when in ("arrival", "hit", "between", "entrance")}


def queue(state: State, effects: Sequence[Effect], seat: int, source: Piece | None) -> None:
    """These happen next, in order."""
    for effect in reversed(effects):
        state.agenda.append(Task(effect, seat, source))


def queue_branch(state: State, task: Task, effects: Sequence[Effect]) -> None:
    """A branch that sizes an attack is decided before the hit, but all else that it does waits until after."""
    if effects and task.effect.shapes_damage:
        effects = [step if step.shapes_damage else Effect("after_hit", then=(step,)) for step in effects]
    queue(state, effects, task.seat, task.source)


def queue_triggers(state: State, seat: int, creature: Creature, when: When) -> None:
    if creature.tool and when in creature.tool.card.triggers:
        state.agenda.append(Task(TRIGGER[when], seat, Piece(creature.uid, creature.tool.card)))
    if when in creature.card.triggers:
        state.agenda.append(Task(TRIGGER[when], seat, creature.piece))


def ask(
    state: State,
    task: Task,
    reason: str,
    zone: ChoiceZone,
    options: Iterable[int],
    limits: tuple[int, int] = (1, 1),
    cards: Iterable[Piece] = (),
) -> None:
    """Stops the duel until the task's player answers."""
    source = task.source.card if task.source else None
    choice = Choice(task.seat, reason, zone, tuple(options), *limits, tuple(cards), source, task.effect.amount)
    state.sides[task.seat].choice = choice
    state.agenda.append(task)


def take(pile: list[Piece], uids: Iterable[int | None]) -> tuple[Piece, ...]:
    return tuple([take_one(pile, uid) for uid in uids])


def take_one(pile: list[Piece], uid: int | None) -> Piece:
    for place, piece in enumerate(pile):
        if piece.uid == uid:
            return pile.pop(place)
    raise LookupError(uid)


def flip(state: State, seat: int, why: FlipCause) -> bool:
    heads = state.luck.flip()
    state.events.append(Flipped(seat, heads, why))
    return heads


def shuffle(state: State, side: Side, known: int = 0) -> None:
    state.luck.reshuffle(side.deck, known)
    state.events.append(Shuffled(side.seat))


def draw(state: State, side: Side, count: int, why: MoveCause = "draw") -> None:
    cards = tuple(side.deck[: -count - 1 : -1])
    if cards:
        del side.deck[-count:]
        side.hand += cards
        state.events.append(Moved(side.seat, cards, "deck", "hand", why, None, None, True))


def enter_play(state: State, side: Side, piece: Piece, source: Zone, why: MoveCause) -> Creature:
    creature = Creature(piece.uid, piece.card, (piece,), state.turn)
    if side.active or side.bench:
        side.bench.append(creature)
    else:
        side.active = creature
    state.events.append(Moved(side.seat, (piece,), source, "active" if side.active is creature else "bench", why))
    return creature


def evolve(state: State, side: Side, creature: Creature, piece: Piece, source: Zone) -> None:
    state.events.append(Moved(side.seat, (piece,), source, "stack", "evolve", creature.piece))
    creature.stack += (piece,)
    creature.card = piece.card
    creature.since = state.turn
    state.used = tuple([uid for uid in state.used if uid != creature.uid])
    refresh(state, side.seat, creature)


def attach(state: State, side: Side, creature: Creature, energy: tuple[Piece, ...], source: Zone) -> None:
    creature.energy += energy
    state.events.append(Moved(side.seat, energy, source, "attached", "attach", creature.piece))


def discard_energy(state: State, side: Side, creature: Creature, lost: tuple[Piece, ...], why: MoveCause) -> None:
    if lost:
        creature.energy = tuple([piece for piece in creature.energy if piece not in lost])
        side.discard += lost
        state.events.append(Moved(side.seat, lost, "attached", "discard", why, None, creature.piece))


def switch(state: State, side: Side, incoming: Creature, why: SwitchCause) -> None:
    place = [creature.uid for creature in side.bench].index(incoming.uid)
    outgoing, side.active = side.active, incoming
    state.events.append(Switched(side.seat, incoming.piece, why))
    if side.seat == state.current and "switch" not in state.done:
        state.done += ("switch",)
    if outgoing:
        side.bench[place] = outgoing
        refresh(state, side.seat, outgoing)
    else:
        del side.bench[place]
    by_choice = side.seat == state.current and why != "promote"
    if by_choice and "entrance" in incoming.card.triggers and incoming.uid not in state.used:
        state.used += (incoming.uid,)
        queue_triggers(state, side.seat, incoming, "entrance")


def hurt(state: State, seat: int, creature: Creature, amount: int, why: DamageCause) -> None:
    creature.damage += amount
    state.events.append(Damaged(seat, creature.piece, amount, why))


def heal(state: State, seat: int, creature: Creature, amount: int) -> None:
    amount = min(amount, creature.damage)
    creature.damage -= amount
    state.events.append(Healed(seat, creature.piece, amount))


def can_catch(state: State, side: Side, creature: Creature, condition: Condition) -> bool:
    on_the_spot = creature is side.active and condition not in creature.conditions
    return on_the_spot and not boost(state, side, creature, "immunity")


def afflict(state: State, seat: int, creature: Creature, condition: Condition) -> None:
    if condition in RIVALLING_CONDITIONS:
        for other in creature.conditions:
            if other in RIVALLING_CONDITIONS:
                cure(state, seat, creature, other)
    creature.conditions += (condition,)
    if condition == "paralysed" and seat == state.current and state.closing:
        state.done += ("paralysed",)  # too late to hinder this turn, so it lasts through the next
    state.events.append(StatusChanged(seat, creature.piece, condition, True))


def cure(state: State, seat: int, creature: Creature, condition: Condition) -> None:
    creature.conditions = tuple([other for other in creature.conditions if other != condition])
    state.events.append(StatusChanged(seat, creature.piece, condition, False))


def mark(state: State, seat: int, creature: Creature, new: Mark) -> None:
    creature.marks = (*(old for old in creature.marks if old.name != new.name), new)
    state.events.append(StatusChanged(seat, creature.piece, new.name, True, new.amount, new.until))


def unmark(state: State, seat: int, creature: Creature, name: MarkName) -> None:
    creature.marks = tuple([old for old in creature.marks if old.name != name])
    state.events.append(StatusChanged(seat, creature.piece, name, False))


def refresh(state: State, seat: int, creature: Creature) -> None:
    for condition in creature.conditions:
        cure(state, seat, creature, condition)
    for old in creature.marks:
        unmark(state, seat, creature, old.name)

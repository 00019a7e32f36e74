"""Carries out a legal action, and all that follows from it up to the next decision."""

from collections.abc import Callable

from game.cards import table
from game.cards.actions import Action, ActionKind
from game.cards.card import Effect
from game.cards.effects import HANDLERS
from game.cards.events import AbilityUsed, Attacked, Event, Moved
from game.cards.state import Creature, Side, State, Task
from game.cards.stats import retreat_cost
from game.cards.turns import CHECKUP, CONFUSION, KNOCKOUTS, SPENT, end

RETREAT = Effect("retreat", target="self")


def perform(state: State, seat: int, action: Action) -> list[Event]:
    state.events = []
    ACTS[action.kind](state, state.sides[seat], action)
    agenda = state.agenda
    first, second = state.sides
    while agenda and not (first.choice or second.choice):
        task = agenda.pop()
        HANDLERS[task.effect.name].run(state, task)
    return state.events


def _creature(side: Side, uid: int | None) -> Creature:
    creature = side.creature(uid)
    assert creature
    return creature


def _arrive(state: State, side: Side, creature: Creature) -> None:
    if "arrival" in creature.card.triggers or creature.tool or creature.damage >= creature.card.hp:
        state.agenda.append(KNOCKOUTS)
        table.queue_triggers(state, side.seat, creature, "arrival")


def _play(state: State, side: Side, action: Action) -> None:
    _arrive(state, side, table.enter_play(state, side, table.take_one(side.hand, action.card), "hand", "play"))


def _evolve(state: State, side: Side, action: Action) -> None:
    creature = _creature(side, action.target)
    table.evolve(state, side, creature, table.take_one(side.hand, action.card), "hand")
    _arrive(state, side, creature)


def _attach(state: State, side: Side, action: Action) -> None:
    state.done += ("attach",)
    table.attach(state, side, _creature(side, action.target), (table.take_one(side.hand, action.card),), "hand")


def _trainer(state: State, side: Side, action: Action) -> None:
    piece = table.take_one(side.hand, action.card)
    kind = piece.card.kind
    if kind in ("supporter", "stadium"):
        state.done += (kind,)
    if kind == "tool":
        holder = _creature(side, action.target)
        holder.tool = piece
        state.events.append(Moved(side.seat, (piece,), "hand", "attached", "trainer", holder.piece))
    elif kind == "stadium":
        if state.stadium:
            state.sides[state.stadium_owner].discard.append(state.stadium)
            state.events.append(Moved(state.stadium_owner, (state.stadium,), "stadium", "discard", "spent"))
        state.stadium, state.stadium_owner = piece, side.seat
        state.events.append(Moved(side.seat, (piece,), "hand", "stadium", "trainer"))
    else:
        side.playing.append(piece)
        state.events.append(Moved(side.seat, (piece,), "hand", "playing", "trainer"))
        state.agenda += (KNOCKOUTS, Task(SPENT, side.seat))
        table.queue(state, piece.card.effects, side.seat, piece)


def _ability(state: State, side: Side, action: Action) -> None:
    stadium = state.stadium
    source = stadium if stadium and stadium.uid == action.card else _creature(side, action.card).piece
    state.used += (source.uid,)
    state.events.append(AbilityUsed(side.seat, source, "use"))
    state.agenda.append(KNOCKOUTS)
    table.queue(state, source.card.triggers["use"], side.seat, source)


def _attack(state: State, side: Side, action: Action) -> None:
    attacker = side.active
    assert attacker and action.attack is not None
    state.agenda += (CHECKUP, KNOCKOUTS)
    if "confused" in attacker.conditions and not table.flip(state, side.seat, "confused"):
        table.hurt(state, side.seat, attacker, CONFUSION, "confused")
    else:
        piece = attacker.piece
        state.events.append(Attacked(side.seat, piece, action.attack))
        table.queue(state, attacker.card.attacks[action.attack].steps, side.seat, piece)


def _retreat(state: State, side: Side, action: Action) -> None:
    state.done += ("retreat",)
    incoming = _creature(side, action.target)
    if "entrance" in incoming.card.triggers:
        state.agenda.append(KNOCKOUTS)
    state.agenda.append(Task(RETREAT, side.seat, incoming.piece))
    if cost := retreat_cost(state, side):
        state.agenda.append(Task(Effect("pay_retreat", count=cost, target="own_active"), side.seat))


def _choose(state: State, side: Side, action: Action) -> None:
    choice, side.choice = side.choice, None
    assert choice
    task = state.agenda.pop()
    HANDLERS[task.effect.name].answer(state, task, choice, action.picks)


def _pass(state: State, side: Side, action: Action) -> None:
    state.agenda.append(CHECKUP)


def _resign(state: State, side: Side, action: Action) -> None:
    end(state, 1 - side.seat, "resign")


ACTS: dict[ActionKind, Callable[[State, Side, Action], None]] = {
    "play": _play,
    "evolve": _evolve,
    "attach": _attach,
    "trainer": _trainer,
    "ability": _ability,
    "attack": _attack,
    "retreat": _retreat,
    "choose": _choose,
    "pass": _pass,
    "resign": _resign,
}

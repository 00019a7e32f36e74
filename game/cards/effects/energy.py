"""Effects that attach, move and discard energy."""

from typing import ClassVar

from game.cards import table
from game.cards.card import ELEMENTS, Card, Effect, Piece
from game.cards.effects.creatures import OWN, OnCreatures, harm, target, targets
from game.cards.effects.judging import HELP, Judge
from game.cards.effects.registry import PICKS, CardEffect, Param, Phrasing, Site, effect, rule
from game.cards.events import MoveCause, Moved
from game.cards.state import Choice, Creature, Side, State, Task


def all_alike(energy: tuple[Piece, ...]) -> bool:
    return len({piece.card for piece in energy}) < 2


def suits_the_active(judge: Judge, energy: Card) -> bool:
    return judge.side.active is not None and judge.side.active.card.element == energy.element


@effect("charge")
class Charge(OnCreatures, CardEffect):
    params = (
        Param("element", "what", ELEMENTS),
        Param("from", "zone", ("discard", "hand", "deck")),
        PICKS,
        target(*OWN),
    )

    def useful(self, state: State, task: Task) -> bool:
        return self._may_find(state.sides[task.seat], task) and super().useful(state, task)

    def run(self, state: State, task: Task) -> None:
        if self._may_find(state.sides[task.seat], task):
            super().run(state, task)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        zone = task.effect.zone
        found = sorted(self._matches(side, task))[: task.effect.count]
        if found and zone:
            table.attach(state, side, creature, table.take(getattr(side, zone), [uid for uid, _ in found]), zone)
        if zone == "deck":
            table.shuffle(state, side)

    def _may_find(self, side: Side, task: Task) -> bool:
        return bool(side.deck if task.effect.zone == "deck" else self._matches(side, task))

    def _matches(self, side: Side, task: Task) -> list[Piece]:
        element = task.effect.what
        pile: list[Piece] = getattr(side, task.effect.zone)
        return [piece for piece in pile if piece.card.kind == "energy" and piece.card.element == element]

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(
            f"effect.charge.{effect.zone}",
            count=effect.count,
            target=words.target(effect),
            what=words.say(f"term.{effect.what}"),
        )

    def worth(self, effect: Effect) -> float:
        return 20 * effect.count

    def rate_creature(self, judge: Judge, choice: Choice, creature: Creature, own: bool) -> float:
        return judge.hunger(creature)


@effect("discard_energy")
class DiscardEnergy(CardEffect):
    params = (PICKS, target("self", "own_active", "rival"))
    why: ClassVar[MoveCause] = "discard"

    def useful(self, state: State, task: Task) -> bool:
        return any(creature.energy for creature in targets(state, task)[1])

    def run(self, state: State, task: Task) -> None:
        side, creatures = targets(state, task)
        count = task.effect.count
        for creature in creatures:
            energy = creature.energy
            if len(energy) <= count or all_alike(energy):
                table.discard_energy(state, side, creature, energy[-count:], self.why)
            else:
                uids = [piece.uid for piece in energy]
                table.ask(state, task, task.effect.name, "attached", uids, (count, count), energy)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side, (creature,) = targets(state, task)
        lost = tuple(piece for piece in creature.energy if piece.uid in picks)
        table.discard_energy(state, side, creature, lost, self.why)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.discard_energy", count=effect.count, target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return harm(effect) * 15 * effect.count

    def futile(self, effect: Effect, site: Site) -> str:
        return "a basic creature arrives with no energy" if site.fresh(effect, "charge", "move_energy") else ""

    def rate_card(self, judge: Judge, card: Card) -> float:
        return 2 - suits_the_active(judge, card)


@rule("pay_retreat")
class PayRetreat(DiscardEnergy):
    why = "retreat"


@effect("move_energy")
class MoveEnergy(CardEffect):
    """From the bench to the active creature."""

    params = (PICKS,)

    def useful(self, state: State, task: Task) -> bool:
        side = state.sides[task.seat]
        return side.active is not None and any(creature.energy for creature in side.bench)

    def run(self, state: State, task: Task) -> None:
        if not self.useful(state, task):
            return
        energy = [piece for creature in state.sides[task.seat].bench for piece in creature.energy]
        uids = tuple(piece.uid for piece in energy)
        if len(uids) == 1:
            self._move(state, state.sides[task.seat], uids)
        else:
            table.ask(state, task, "move_energy", "attached", uids, (1, min(len(uids), task.effect.count)), energy)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        self._move(state, state.sides[task.seat], picks)

    def _move(self, state: State, side: Side, uids: tuple[int, ...]) -> None:
        for giver in side.bench:
            moved = tuple(piece for piece in giver.energy if piece.uid in uids)
            if moved and side.active:
                giver.energy = tuple(piece for piece in giver.energy if piece not in moved)
                side.active.energy += moved
                state.events.append(
                    Moved(side.seat, moved, "attached", "attached", "move", side.active.piece, giver.piece)
                )

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.move_energy", count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 5 * effect.count

    def priority(self, effect: Effect, judge: Judge) -> float:
        active = judge.side.active
        return HELP if active and judge.hunger(active) >= 20 and active.hp_left > 30 else -5

    def rate_card(self, judge: Judge, card: Card) -> float:
        return 2 + suits_the_active(judge, card)

"""Effects that attach, move and discard energy."""

from game.cards import table
from game.cards.card import ELEMENTS, Piece
from game.cards.effects.creatures import OWN, OnCreatures, target, targets
from game.cards.effects.registry import PICKS, Handler, Param, effect
from game.cards.events import Moved
from game.cards.state import Choice, Creature, Side, State, Task


def all_alike(energy: tuple[Piece, ...]) -> bool:
    return len({piece.card for piece in energy}) < 2


@effect("charge")
class Charge(OnCreatures):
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
        if found:
            table.attach(state, side, creature, table.take(getattr(side, zone), [uid for uid, _ in found]), zone)
        if zone == "deck":
            table.shuffle(state, side)

    def _may_find(self, side: Side, task: Task) -> bool:
        return bool(side.deck if task.effect.zone == "deck" else self._matches(side, task))

    def _matches(self, side: Side, task: Task) -> list[Piece]:
        element = task.effect.what
        pile: list[Piece] = getattr(side, task.effect.zone)
        return [piece for piece in pile if piece.card.kind == "energy" and piece.card.element == element]


@effect("discard_energy")
class DiscardEnergy(Handler):
    params = (PICKS, target("self", "own_active", "rival"))

    def useful(self, state: State, task: Task) -> bool:
        return any(creature.energy for creature in targets(state, task)[1])

    def run(self, state: State, task: Task) -> None:
        side, creatures = targets(state, task)
        count = task.effect.count
        for creature in creatures:
            energy = creature.energy
            if len(energy) <= count or all_alike(energy):
                table.discard_energy(state, side, creature, energy[-count:], self._why(task))
            else:
                uids = [piece.uid for piece in energy]
                table.ask(state, task, task.effect.name, "attached", uids, (count, count), energy)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side, (creature,) = targets(state, task)
        lost = tuple(piece for piece in creature.energy if piece.uid in picks)
        table.discard_energy(state, side, creature, lost, self._why(task))

    def _why(self, task: Task) -> str:
        return "retreat" if task.effect.name == "pay_retreat" else "discard"


@effect("pay_retreat")
class PayRetreat(DiscardEnergy):
    place = "rules"


@effect("move_energy")
class MoveEnergy(Handler):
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

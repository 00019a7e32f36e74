"""Effects that mark a creature for a turn."""

from typing import ClassVar

from game.cards import table
from game.cards.card import Effect, MarkName
from game.cards.effects.creatures import OnCreatures, harm, target
from game.cards.effects.judging import POINTLESS, SWITCH, Judge
from game.cards.effects.registry import AMOUNT, CardEffect, Phrasing, effect
from game.cards.state import Creature, Mark, Side, State, Task


class Marking(OnCreatures, CardEffect):
    mark: ClassVar[MarkName]

    def last_turn(self, state: State, side: Side) -> int:
        return state.next_turn_of(side.seat)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.mark(state, side.seat, creature, Mark(self.mark, task.effect.amount, self.last_turn(state, side)))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(f"effect.{self.mark}", amount=effect.amount, target=words.target(effect))


class Hindrance(Marking):
    """Lasts through its owner's next turn."""

    params = (target("rival", "self"),)


@effect("tired")
class Tired(Hindrance):
    mark = "tired"

    def worth(self, effect: Effect) -> float:
        return harm(effect) * 35


@effect("trapped")
class Trapped(Hindrance):
    mark = "trapped"

    def worth(self, effect: Effect) -> float:
        return 3


class Help(Marking):
    """Lasts through the turn in which the creature can next be attacked, or next attack."""

    params = (AMOUNT, target("self", "own_active"))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return not any(
            mark.name == self.mark and mark.amount >= task.effect.amount and mark.until >= self.last_turn(state, side)
            for mark in creature.marks
        )


@effect("guarded")
class Guarded(Help):
    mark = "guarded"

    def last_turn(self, state: State, side: Side) -> int:
        return state.next_turn_of(1 - side.seat)

    def worth(self, effect: Effect) -> float:
        return effect.amount / 2


@effect("pumped")
class Pumped(Help):
    mark = "pumped"

    def last_turn(self, state: State, side: Side) -> int:
        return state.next_turn_of(side.seat) if state.closing else state.turn

    def priority(self, effect: Effect, judge: Judge) -> float:
        """Just before the attack."""
        return SWITCH - 20 if judge.can_attack() else POINTLESS

    def worth(self, effect: Effect) -> float:
        return effect.amount / 2

"""Effects that branch, and those that size an attack."""

from collections.abc import Callable, Iterable
from typing import cast

from game.cards import table
from game.cards.card import Attack, Effect, When
from game.cards.effects.judging import Judge
from game.cards.effects.registry import (
    AMOUNT,
    THEN,
    CardEffect,
    Handler,
    Param,
    Phrasing,
    effect,
    priority_of,
    rule,
    useful,
    worth_of,
)
from game.cards.events import AbilityUsed, Damaged
from game.cards.state import Side, State, Task
from game.cards.stats import blow

# Each is given the state, the player's side and the other.
COUNTS: dict[str, Callable[[State, Side, Side], int]] = {
    "once": lambda state, own, rival: 1,
    "energy": lambda state, own, rival: len(own.active.energy) if own.active else 0,
    "rival_energy": lambda state, own, rival: len(rival.active.energy) if rival.active else 0,
    "benched": lambda state, own, rival: len(own.bench),
    "wounds": lambda state, own, rival: own.active.damage // 20 if own.active else 0,
}
TESTS: dict[str, Callable[[State, Side, Side], object]] = {
    "rival_afflicted": lambda state, own, rival: rival.active and rival.active.conditions,
    "rival_hurt": lambda state, own, rival: rival.active and rival.active.damage,
    "has_tool": lambda state, own, rival: own.active and own.active.tool,
    "stepped_in": lambda state, own, rival: own.seat == state.current and "switch" in state.done,
    "behind": lambda state, own, rival: len(own.prizes) > len(rival.prizes),
    "stadium": lambda state, own, rival: state.stadium,
}


def branch(state: State, seat: int, test: Effect) -> tuple[Effect, ...]:
    return test.then if TESTS[test.what](state, state.sides[seat], state.sides[1 - seat]) else test.otherwise


def bonus_of(state: State, seat: int, bonus: Effect) -> int:
    return bonus.amount * COUNTS[bonus.what](state, state.sides[seat], state.sides[1 - seat])


def forecast(state: State, seat: int, attack: Attack) -> int:
    """The attack's damage to the active creature before any coin is flipped."""
    return blow(state, seat, attack.damage + sure_bonus(state, seat, attack.effects)).amount


def sure_bonus(state: State, seat: int, effects: Iterable[Effect]) -> int:
    total = 0
    for step in effects:
        if step.name == "bonus":
            total += bonus_of(state, seat, step)
        elif step.name == "if":
            total += sure_bonus(state, seat, branch(state, seat, step))
    return total


@effect("flip")
class Flip(CardEffect):
    params = (Param("count", "count", range(1, 6), 1), Param("heads", "then"), Param("tails", "otherwise"))

    def useful(self, state: State, task: Task) -> bool:
        return useful(state, task.effect.then + task.effect.otherwise, task.seat, task.source)

    def run(self, state: State, task: Task) -> None:
        coins = task.effect
        steps: list[Effect] = []
        for _ in range(coins.count):
            steps += coins.then if table.flip(state, task.seat, "effect") else coins.otherwise
        table.queue(state, steps, task.seat, task.source)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        sides = (("heads", effect.then), ("tails", effect.otherwise))
        parts = [
            words.say(f"effect.flip.{side}", count=effect.count, then=words.clauses(steps))
            for side, steps in sides
            if steps
        ]
        return words.say("effect.flip", count=effect.count, then=words.say("between").join(parts))

    def worth(self, effect: Effect) -> float:
        return worth_of(effect.then + effect.otherwise) * effect.count / 2

    def priority(self, effect: Effect, judge: Judge) -> float:
        return priority_of(effect.then or effect.otherwise, judge)


@effect("if")
class If(CardEffect):
    params = (Param("test", "what", tuple(TESTS)), THEN, Param("else", "otherwise"))

    def useful(self, state: State, task: Task) -> bool:
        return useful(state, branch(state, task.seat, task.effect), task.seat, task.source)

    def run(self, state: State, task: Task) -> None:
        table.queue(state, branch(state, task.seat, task.effect), task.seat, task.source)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        test, then, otherwise = (
            words.say(f"test.{effect.what}"),
            words.clauses(effect.then),
            words.clauses(effect.otherwise),
        )
        return words.say("effect.if.else" if otherwise else "effect.if", test=test, then=then, otherwise=otherwise)

    def worth(self, effect: Effect) -> float:
        return worth_of(effect.then + effect.otherwise) / 2


@effect("bonus")
class Bonus(CardEffect):
    params = (AMOUNT, Param("per", "what", tuple(COUNTS), "once"))
    place = "attack"

    def run(self, state: State, task: Task) -> None:
        if state.bonus is not None:
            state.bonus += bonus_of(state, task.seat, task.effect)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        key = "effect.bonus.alone" if words.alone else "effect.bonus"
        return words.say(key, amount=effect.amount, per=words.say(f"per.{effect.what}"))

    def worth(self, effect: Effect) -> float:
        return 0  # it is counted in the attack's damage


@effect("miss")
class Miss(CardEffect):
    place = "attack"

    def run(self, state: State, task: Task) -> None:
        state.bonus = None

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.miss")

    def worth(self, effect: Effect) -> float:
        return 0  # it is counted in the attack's damage


@rule("hit")
class Hit(Handler):
    def run(self, state: State, task: Task) -> None:
        base = 0 if state.bonus is None else task.effect.amount + state.bonus
        state.bonus = 0
        seat = 1 - task.seat
        defender = state.sides[seat].active
        if base and defender:
            amount, weak, resisted, blocked = blow(state, task.seat, base)
            defender.damage += amount
            state.events.append(Damaged(seat, defender.piece, amount, "attack", weak, resisted, blocked))
            if amount:
                table.queue_triggers(state, seat, defender, "hit")


@rule("trigger")
class Trigger(Handler):
    """An ability that happens by itself. It passes in silence when it would do nothing."""

    def run(self, state: State, task: Task) -> None:
        when = cast(When, task.effect.what)
        effects = task.source.card.triggers.get(when, ()) if task.source else ()
        if task.source and useful(state, effects, task.seat, task.source):
            state.events.append(AbilityUsed(task.seat, task.source, when))
            table.queue(state, effects, task.seat, task.source)

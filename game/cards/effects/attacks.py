"""Effects that branch, and those that size an attack."""

from collections.abc import Callable, Iterable

from game.cards import table
from game.cards.card import Attack, Effect
from game.cards.effects.registry import AMOUNT, THEN, Handler, Param, effect, useful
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
class Flip(Handler):
    params = (Param("count", "count", range(1, 6), 1), Param("heads", "then"), Param("tails", "otherwise"))

    def useful(self, state: State, task: Task) -> bool:
        return useful(state, task.effect.then + task.effect.otherwise, task.seat, task.source)

    def run(self, state: State, task: Task) -> None:
        coins = task.effect
        steps: list[Effect] = []
        for _ in range(coins.count):
            steps += coins.then if table.flip(state, task.seat, "effect") else coins.otherwise
        table.queue(state, steps, task.seat, task.source)


@effect("if")
class If(Handler):
    params = (Param("test", "what", tuple(TESTS)), THEN, Param("else", "otherwise"))

    def useful(self, state: State, task: Task) -> bool:
        return useful(state, branch(state, task.seat, task.effect), task.seat, task.source)

    def run(self, state: State, task: Task) -> None:
        table.queue(state, branch(state, task.seat, task.effect), task.seat, task.source)


@effect("bonus")
class Bonus(Handler):
    params = (AMOUNT, Param("per", "what", tuple(COUNTS), "once"))
    place = "attack"

    def run(self, state: State, task: Task) -> None:
        if state.bonus is not None:
            state.bonus += bonus_of(state, task.seat, task.effect)


@effect("miss")
class Miss(Handler):
    place = "attack"

    def run(self, state: State, task: Task) -> None:
        state.bonus = None


@effect("hit")
class Hit(Handler):
    place = "rules"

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


@effect("trigger")
class Trigger(Handler):
    """An ability that happens by itself. It passes in silence when it would do nothing."""

    place = "rules"

    def run(self, state: State, task: Task) -> None:
        effects = task.source.card.triggers.get(task.effect.what, ()) if task.source else ()
        if task.source and useful(state, effects, task.seat, task.source):
            state.events.append(AbilityUsed(task.seat, task.source, task.effect.what))
            table.queue(state, effects, task.seat, task.source)

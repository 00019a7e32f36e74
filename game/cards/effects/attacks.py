"""Effects that branch, and those that size an attack."""

from dataclasses import replace
from typing import cast

from game.cards import table
from game.cards.card import Effect, When
from game.cards.effects.judging import Judge
from game.cards.effects.readings import COUNTS, TESTS, bonus_of, branch
from game.cards.effects.registry import (
    AMOUNT,
    THEN,
    CardEffect,
    Handler,
    Param,
    Phrasing,
    Site,
    effect,
    priority_of,
    rule,
    useful,
    worth_of,
)
from game.cards.events import AbilityUsed, Damaged
from game.cards.state import State, Task
from game.cards.stats import blow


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
        table.queue_branch(state, task, steps)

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
        return priority_of(effect.then + effect.otherwise, judge)


@effect("if")
class If(CardEffect):
    params = (Param("test", "what", tuple(TESTS)), THEN, Param("else", "otherwise"))

    def useful(self, state: State, task: Task) -> bool:
        return useful(state, branch(state, task.seat, task.effect), task.seat, task.source)

    def run(self, state: State, task: Task) -> None:
        table.queue_branch(state, task, branch(state, task.seat, task.effect))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        test, then, otherwise = (
            words.say(f"test.{effect.what}"),
            words.clauses(effect.then),
            words.clauses(effect.otherwise),
        )
        return words.say("effect.if.else" if otherwise else "effect.if", test=test, then=then, otherwise=otherwise)

    def worth(self, effect: Effect) -> float:
        return worth_of(effect.then + effect.otherwise) / 2

    def futile(self, effect: Effect, site: Site) -> str:
        if (effect.what, site.when) == ("stepped_in", "hit"):
            return "a creature is hit in the rival's turn, so it has never stepped in"
        always = (("stadium", "stadium"), ("stepped_in", "entrance"))
        holds = (effect.what, site.kind) in always or (effect.what, site.when) in always
        if effect.otherwise and (holds or (effect.what, site.kind, site.when) == ("has_tool", "tool", "hit")):
            return 'the test always holds here, so "else" never happens'
        return ""

    def priority(self, effect: Effect, judge: Judge) -> float:
        return priority_of(branch(judge.state, judge.side.seat, effect), judge)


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


@rule("after_hit")
class AfterHit(Handler):
    """Hands its effects to the hit that is on its way."""

    def run(self, state: State, task: Task) -> None:
        for place, waiting in enumerate(state.agenda):
            if (hit := waiting.effect).name == "hit":
                state.agenda[place] = waiting._replace(effect=replace(hit, then=hit.then + task.effect.then))


@rule("hit")
class Hit(Handler):
    def run(self, state: State, task: Task) -> None:
        table.queue(state, task.effect.then, task.seat, task.source)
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

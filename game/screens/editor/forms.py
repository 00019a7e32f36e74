"""The editor's dialogs of numbers and switches."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from game.host.events import Event, TextEntered
from game.match3.fixtures import BossPlan
from game.match3.obstacles import OBSTACLE_GOALS, OBSTACLES
from game.match3.pieces import BOSS_KINDS, DISHES, ObstacleType
from game.match3.stage_fixtures import MAX_HEALTH, MAX_WAIT
from game.match3.stage_maps import MAX_SIDE, MIN_SIDE
from game.match3.tuning import WIN_RATES, Difficulty
from game.routing.links import whole_number
from game.screens.board import art
from game.screens.board.looks import LATE
from game.screens.editor.draft import Draft
from game.screens.editor.draft_fixtures import USUAL_BOSS
from game.screens.notice import Dialog
from game.ui.director import Director
from game.ui.widgets import Switch

K = TypeVar("K")
N = TypeVar("N", int, float)
COUNTED_GOALS = [goal for goal in OBSTACLE_GOALS if OBSTACLES[goal].counted]
SWITCHED_GOALS = [goal for goal in OBSTACLE_GOALS if not OBSTACLES[goal].counted]


class Editing(Protocol):
    director: Director
    draft: Draft

    def edit(self, draft: Draft) -> None: ...

    def tune(self, difficulty: Difficulty) -> None: ...


class Number(NamedTuple):
    """Shown by three buttons: `<id>_less`, `<id>_more`, and `<id>` itself, which asks for the number."""

    label: str
    value: float
    low: int
    high: int
    step: int
    changed_to: Callable[[int], Draft]


class Form(Dialog):
    first_focus = "close"

    def __init__(self, editor: Editing) -> None:
        super().__init__(editor.director)
        self.editor = editor
        self._asked = ""

    def numbers(self, draft: Draft) -> dict[str, Number]:
        raise NotImplementedError

    def refresh(self) -> None:
        words = self.ui.words
        for name, number in self.numbers(self.editor.draft).items():
            value = self.sheet.button(name)
            value.text = f"{number.value:g}"
            value.label, value.action = f"{number.label}: {value.text}", partial(self._ask, name)
            for ending, sign in (("less", -1), ("more", 1)):
                button = self.sheet.button(f"{name}_{ending}")
                button.label = words(f"editor.{ending}", name=number.label)
                stepped = int(number.value + sign * number.step)
                button.action = partial(self._set, number, min(number.high, max(number.low, stepped)))

    def apply(self, draft: Draft) -> None:
        self.editor.edit(draft)
        self.director.refresh()

    def _set(self, number: Number, value: int) -> None:
        self.apply(number.changed_to(value))
        self.ui.host.announce(f"{number.label}: {value}")

    def _ask(self, name: str) -> None:
        self._asked, words = name, self.ui.words
        label = self.numbers(self.editor.draft)[name].label
        self.ui.host.ask_text(label, self.sheet[name].text, 6, words("ok"), words("cancel"))

    def on_answer(self, event: Event) -> None:
        if isinstance(event, TextEntered) and event.text is not None and self._asked:
            number, value = self.numbers(self.editor.draft)[self._asked], whole_number(event.text.strip())
            if value is not None and number.low <= value <= number.high:
                self._set(number, value)
            else:
                self.director.say("editor.range", low=number.low, high=number.high)


class GoalsForm(Form):
    """With the controls of those obstacles that its layout has room for."""

    def __init__(self, editor: Editing) -> None:
        super().__init__(editor)
        self._switched = [goal for goal in SWITCHED_GOALS if f"goal_{goal}" in self.sheet.widgets]
        self.sheet.bind(**{f"goal_{goal}": partial(self._switch_goal, goal) for goal in self._switched})

    def numbers(self, draft: Draft) -> dict[str, Number]:
        return {f"{goal}s": self._target(draft, goal) for goal in COUNTED_GOALS if f"{goal}s" in self.sheet.widgets}

    def _target(self, draft: Draft, goal: ObstacleType) -> Number:
        goals, on_map = draft.obstacle_goals, draft.count(goal)
        label, target = self.ui.words(f"editor.{goal}s"), (goals[goal] or on_map) if goal in goals else 0
        return Number(label, target, 0, 99 * bool(on_map), 1, lambda n: draft.with_goals(_with(goals, goal, n)))

    def refresh(self) -> None:
        super().refresh()
        for goal in self._switched:
            self.sheet.get(f"goal_{goal}", Switch).on = goal in self.editor.draft.obstacle_goals

    def _switch_goal(self, goal: ObstacleType) -> None:
        draft = self.editor.draft
        if not draft.count(goal):
            self.director.say("editor.paint_first")
            return
        goals = {each: target for each, target in draft.obstacle_goals.items() if each != goal}
        self.apply(replace(draft, obstacle_goals=goals if goal in draft.obstacle_goals else goals | {goal: 0}))


class SetupForm(GoalsForm):
    name = "editor_setup"

    def __init__(self, editor: Editing) -> None:
        super().__init__(editor)
        self.sheet.bind(festival_rules=self._switch_rules, more=self._show_more)
        self.sheet.bind(**{f"tune_{difficulty}": partial(self._tune, difficulty) for difficulty in WIN_RATES})

    def numbers(self, draft: Draft) -> dict[str, Number]:
        words = self.ui.words
        return super().numbers(draft) | {
            "rows": Number(
                words("editor.rows"), draft.rows, MIN_SIDE, MAX_SIDE, 1, partial(draft.resized, columns=draft.columns)
            ),
            "columns": Number(
                words("editor.columns"), draft.columns, MIN_SIDE, MAX_SIDE, 1, partial(draft.resized, draft.rows)
            ),
            "moves": Number(words("stage.moves"), draft.moves, 1, 999, 1, lambda n: replace(draft, moves=n)),
        }

    def refresh(self) -> None:
        super().refresh()
        self.sheet.get("festival_rules", Switch).on = self.editor.draft.rules == "festival"
        for button in (self.sheet.button(f"tune_{difficulty}") for difficulty in WIN_RATES):
            button.label = self.ui.words("editor.tune_to", grade=button.text)

    def _switch_rules(self) -> None:
        draft = self.editor.draft
        if draft.needs_festival:
            self.director.say("editor.needs_festival")
        else:
            self.apply(replace(draft, rules="classic" if draft.rules == "festival" else "festival"))

    def _tune(self, difficulty: Difficulty) -> None:
        self.back()
        self.editor.tune(difficulty)

    def _show_more(self) -> None:
        self.back()
        self.director.open(MoreForm(self.editor))


class MoreForm(GoalsForm):
    name = "editor_more"
    art = (LATE,)

    def __init__(self, editor: Editing) -> None:
        super().__init__(editor)
        self.sheet.bind(boss_kind=self._next_boss)

    def numbers(self, draft: Draft) -> dict[str, Number]:
        words, boss, has_boss = self.ui.words, draft.fixtures.boss or USUAL_BOSS, bool(draft.fixtures.boss)

        def planned(key: str, value: int, most: int, changed: Callable[[int], BossPlan]) -> Number:
            shown, low, high = value * has_boss, int(has_boss), most * has_boss
            return Number(words(key), shown, low, high, 1, lambda n: _with_boss(draft, changed(n)))

        return super().numbers(draft) | {
            "health": planned("goal.boss", boss.health, MAX_HEALTH, lambda n: boss._replace(health=n)),
            "every": planned("editor.every", boss.every, MAX_WAIT, lambda n: boss._replace(every=n)),
        }

    def refresh(self) -> None:
        super().refresh()
        words, boss, button = self.ui.words, self.editor.draft.fixtures.boss, self.sheet.button("boss_kind")
        button.text = words(f"boss.{boss.kind}" if boss else "editor.no_boss")
        button.label = f"{words('piece.boss')}: {button.text}"

    def _next_boss(self) -> None:
        if boss := self.editor.draft.fixtures.boss:
            kind = BOSS_KINDS[(BOSS_KINDS.index(boss.kind) + 1) % len(BOSS_KINDS)]
            self.apply(_with_boss(self.editor.draft, boss._replace(kind=kind)))
            self.director.say(f"boss.{kind}.move")
        else:
            self.director.say("editor.paint_first")


class DishesForm(Form):
    name = "editor_dishes"

    def numbers(self, draft: Draft) -> dict[str, Number]:
        def weighted(dish: int, weight: int) -> Draft:
            return replace(draft, weights=_with(draft.weights, dish, weight))

        def targeted(dish: int, target: int) -> Draft:
            return replace(draft, targets=_with(draft.targets, dish, target))

        words, numbers = self.ui.words, {}
        for dish in DISHES:
            weight, target = (
                f"{words(art.piece_key(dish))}, {words(key)}" for key in ("editor.weight", "editor.target")
            )
            numbers[f"weight_{dish}"] = Number(weight, draft.weights.get(dish, 0), 0, 99, 5, partial(weighted, dish))
            numbers[f"target_{dish}"] = Number(target, draft.targets.get(dish, 0), 0, 999, 5, partial(targeted, dish))
        return numbers


def _with_boss(draft: Draft, boss: BossPlan) -> Draft:
    return draft.with_fixtures(draft.fixtures._replace(boss=boss))


def _with(entries: dict[K, N], key: K, value: N) -> dict[K, N]:
    """A value of 0 takes the entry out."""
    return {each: number for each, number in (entries | {key: value}).items() if number}

"""The counters of a stage's goals, and the dishes that fly to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.match3.game import Game
from game.match3.goals import Goal
from game.match3.obstacles import Boss
from game.screens.board import art
from game.ui.context import Ui
from game.ui.motion import hump
from game.ui.particles import Point
from game.ui.widgets import Widget

BUMP_SECONDS = 0.2
LARGEST_SLOT = 150  # design units
MOST_IN_ONE_AREA, FEW = 5, 4


@dataclass
class Counter:
    left: int
    flying: int = 0  # counted, but still on their way
    bump: float = 0

    @property
    def shown(self) -> int:
        return self.left + self.flying


class GoalCounters:
    def __init__(self, ui: Ui, areas: Sequence[Widget], game: Game) -> None:
        """A second area takes the goals that would crowd the first."""
        self._ui = ui
        self._boss = game.stage.fixtures.boss
        self.counters = {(goal.type, goal.kind): Counter(goal.left) for goal in game.goals}
        keys = list(self.counters)
        self.overflows = len(areas) > 1 and len(keys) > MOST_IN_ONE_AREA
        self._groups = dict(zip(areas, (keys[:FEW], keys[FEW:]) if self.overflows else (keys,), strict=False))
        for area in self._groups:
            area.paint = self._draw

    def settle(self, goals: Sequence[Goal]) -> None:
        for goal in goals:
            self.counters[goal.type, goal.kind].left = goal.left

    def arrive(self, counter: Counter) -> None:
        counter.flying -= 1
        counter.bump = 0 if self._ui.calm else BUMP_SECONDS
        self._ui.sounds.play("collect" if counter.shown else "goal")

    def update(self, seconds: float) -> None:
        for counter in self.counters.values():
            counter.bump = max(0, counter.bump - seconds)

    def centre(self, key: art.GoalKey) -> Point:
        return next(self._slots(area)[0][key] for area, keys in self._groups.items() if key in keys)

    def _slots(self, widget: Widget) -> tuple[dict[art.GoalKey, Point], int]:
        keys = self._groups[widget]
        centres, size = _lay_out(widget.rect.center, widget.rect.size, len(keys), self._ui.space.px(LARGEST_SLOT))
        return dict(zip(keys, centres, strict=False)), size

    def _draw(self, area: Widget) -> None:
        painter = self._ui.painter
        centres, size = self._slots(area)
        for key, (x, y) in centres.items():
            counter = self.counters[key]
            bump = hump(counter.bump / BUMP_SECONDS)
            spot, swell = (x - size * 0.06, y - size * (0.05 + 0.09 * bump)), bump * painter.is_rich
            picture = art.boss_picture(self._boss.kind) if self._boss and key[0] == Boss.type else art.goal_picture(key)
            painter.sprite(picture, *spot, round(size * 0.86), scale=1 + 0.3 * swell)
            right, low = x + size * 0.26, y + size * 0.28
            if counter.shown:
                digits = str(min(counter.shown, 9999))
                painter.number(digits, "title", round(size * (0.42 if len(digits) < 3 else 0.32)), right, low)
            else:
                painter.sprite("icons/check", right, low - size * 0.05, round(size * 0.52))

    def spoken(self) -> list[str]:
        words = self._ui.words
        return [
            words("goal.left" if counter.left else "goal.done", name=words(art.goal_key(key)), count=counter.left)
            for key, counter in self.counters.items()
        ]


@lru_cache(8)
def _lay_out(middle: Point, room: tuple[int, int], count: int, largest: int) -> tuple[list[Point], int]:
    """Each counter's centre, and their size, in as many rows as make them largest."""
    (width, height), count = room, max(1, count)
    size, rows = max((min(width / math.ceil(count / n), height / n), n) for n in (1, 2, 3))
    size = min(size, largest)
    across = math.ceil(count / rows)
    rows, pitch = math.ceil(count / across), min(width / across, size * 1.25)
    centres = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        centres.append((middle[0] + (column - (in_row - 1) / 2) * pitch, middle[1] + (row - (rows - 1) / 2) * size))
    return centres, int(size)

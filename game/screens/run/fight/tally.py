"""A blow as it is added up: its damage in blue, its multiplier in red, and each thing that raises one of them."""

import math
from typing import NamedTuple

from game.core.words import Words
from game.run.events import Step
from game.screens.board import lights
from game.ui.motion import hump, overshoot
from game.ui.widgets import Widget

POP_SECONDS, GOING_SECONDS = 0.2, 0.2
HOT_PERCENT = 300  # from here the multiplier burns
MOST_SOURCES = 7
BACKING = "#1A1448"  # the plate is glass, and the board would show through
# In design units
BOX, TIMES, SOURCE = (300, 130), 96, 104


class Entry(NamedTuple):
    picture: str
    change: str
    multiplies: bool
    born: float


def factor(words: Words, percent: int) -> str:
    digits = f"{percent / 100:.{2 if percent < 1000 else 1}f}".rstrip("0").rstrip(".")
    return digits.replace(".", words("fight.decimal_point"))


def change(words: Words, before: Step, step: Step) -> str:
    if step.percent == before.percent:
        return f"{step.base - before.base:+}"
    return "\u00d7" + factor(words, round(step.percent * 100 / max(1, before.percent)))


class Tally:
    def __init__(self, area: Widget) -> None:
        self._ui, self._area = area.ui, area
        self._step: Step | None = None
        self._entries: list[Entry] = []
        self._hits = 1
        self._now = self._opened = 0.0
        self._closes = math.inf

    def open(self, step: Step, hits: int) -> None:
        self._step, self._hits, self._entries, self._opened, self._closes = step, hits, [], self._now, math.inf

    def add(self, step: Step, picture: str) -> None:
        before = self._step or step
        self._entries.append(
            Entry(picture, change(self._ui.words, before, step), step.percent != before.percent, self._now)
        )
        self._step = step

    def close(self, after: float) -> None:
        self._closes = self._now + after + GOING_SECONDS

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._now >= self._closes:
            self._step = None

    def _popped(self, born: float) -> float:
        return min(1, (self._now - born) / POP_SECONDS) if self._ui.has_rich_motion else 1

    def draw(self) -> None:
        if not self._step:
            return
        painter, px, rect = self._ui.painter, self._ui.space.px, self._area.rect
        alpha = min(1, (self._closes - self._now) / GOING_SECONDS) if self._ui.has_rich_motion else 1
        zoom = 0.6 + 0.4 * overshoot(self._popped(self._opened))
        with painter.group(zoom=round(zoom, 3), about=rect.center, alpha=alpha):
            painter.fill(BACKING, rect.inflate(-px(16), -px(16)), px(38))
            painter.picture("kit/plate_dark", rect)
            y, apart = rect.top + px(BOX[1] / 2 + 30), px((BOX[0] + TIMES) / 2)
            x = rect.centerx - px(70) * (self._hits > 1)
            self._draw_box(str(self._step.base), x - apart, y, multiplies=False)
            self._draw_box(factor(self._ui.words, self._step.percent), x + apart, y, multiplies=True)
            painter.number("\u00d7", "gold", px(110), x, y)
            if self._hits > 1:
                painter.number(f"\u00d7{self._hits}", "gold", px(80), x + apart + px(BOX[0] / 2 + 84), y)
            self._draw_sources(rect.bottom - px(SOURCE / 2 + 48))

    def _draw_box(self, digits: str, x: float, y: float, *, multiplies: bool) -> None:
        painter, px = self._ui.painter, self._ui.space.px
        changed = [entry.born for entry in self._entries if entry.multiplies == multiplies]
        share = self._popped(changed[-1]) if changed else 1
        swell = hump(share) if share < 1 else 0
        if multiplies and self._step and self._step.percent >= HOT_PERCENT:
            self._draw_flames(x, y - px(BOX[1] / 2), math.log2(self._step.percent / HOT_PERCENT))
        with painter.group(0, -px(14) * swell, zoom=1 + 0.2 * swell, about=(x, y)):
            picture = "duel/move_ready" if multiplies else "duel/move_other"
            painter.sprite(picture, x, y, px(BOX[0]), px(BOX[1]), glow=0.45 * swell)
            painter.number(digits, "title", px(92), x, y - px(3))

    def _draw_flames(self, x: float, y: float, heat: float) -> None:
        painter, px, is_rich = self._ui.painter, self._ui.space.px, self._ui.has_rich_motion
        for index in range(-2, 3):
            scale = min(2, 1.1 + 0.3 * heat) * (1 + 0.16 * math.sin(self._now * 22 + index * 2)) if is_rich else 1
            painter.sprite("duel/fire", x + index * px(54), y - px(16) * scale, px(76), scale=scale)
        if is_rich:
            painter.light("glow", x, y, px(620), colour=lights.ORANGE, alpha=0.7)

    def _draw_sources(self, y: float) -> None:
        painter, px, shown = self._ui.painter, self._ui.space.px, self._entries[-MOST_SOURCES:]
        for number, entry in enumerate(shown):
            x = self._area.rect.centerx + (number - (len(shown) - 1) / 2) * px(SOURCE + 14)
            with painter.group(zoom=round(1.9 - 0.9 * overshoot(self._popped(entry.born)), 3), about=(x, y)):
                painter.sprite(entry.picture, x, y - px(8), px(SOURCE * 0.9))
                painter.number(entry.change, "alarm" if entry.multiplies else "title", px(42), x, y + px(SOURCE * 0.5))

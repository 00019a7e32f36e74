"""What a game did for the day's orders and the album, as slips beside its result."""

from __future__ import annotations

import math
from contextlib import suppress

import pygame

from game.core.words import Words
from game.profile.gains import Gains, Headway
from game.profile.stamps import Stamp
from game.render import atlas
from game.render.typesetter import width_of
from game.screens.rewards import looks
from game.screens.rewards.wallet import COIN
from game.ui.motion import ease_out, mix, overshoot
from game.ui.widgets import Widget

MOST_AT_ONCE = 3
FIRST_DELAY, SLIP_GAP, POP_SECONDS, FILL_SECONDS = 0.5, 0.22, 0.3, 0.7
PAGE_SECONDS = 3.4
TALLEST, WIDEST = 160, 620  # design units
STOUTEST = 2.1  # a slip's width, in heights
LATE_ART = ("tools",)

Tiding = Headway | Stamp


def tidings_of(gains: Gains) -> list[Tiding]:
    """The best news first."""
    served = [each for each in gains.headway if each.order.is_served]
    return [*served, *gains.stamps, *(each for each in gains.headway if each not in served)]


def spoken(words: Words, tiding: Tiding) -> str:
    if isinstance(tiding, Stamp):
        return words("stamp.new_spoken", stamp=looks.stamp_title(words, tiding))
    return looks.order_spoken(words, tiding.order)


class Tidings:
    """Fills an `area` with a row of slips, or a column if it is tall. More than fit take turns."""

    def __init__(self, area: Widget, gains: Gains) -> None:
        self._ui, self._area = area.ui, area
        self._tidings = tidings_of(gains)
        self._now = -FIRST_DELAY
        self._sounded = 0
        # It is fetched meanwhile and done without, since a result must show with no connection too.
        self._wants_art = bool(gains.stamps or gains.tools)
        self._has_art = False
        area.paint = self._draw

    def spoken(self) -> list[str]:
        return [spoken(self._ui.words, tiding) for tiding in self._tidings]

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._wants_art:
            self._wants_art = False
            with suppress(OSError):
                self._has_art = atlas.fetch(LATE_ART, self._ui.host.fetch)
                self._wants_art = not self._has_art
        if self._sounded < len(self._tidings) and self._now >= self._comes_at(self._sounded) + FILL_SECONDS:
            tiding = self._tidings[self._sounded]
            self._sounded += 1
            if isinstance(tiding, Stamp) or tiding.order.is_served:
                self._ui.sounds.play("stamp" if isinstance(tiding, Stamp) else "order")

    @property
    def _is_row(self) -> bool:
        return self._area.rect.height < 1.5 * self._ui.space.px(TALLEST)

    @property
    def _at_once(self) -> int:
        (width, height), tallest = self._area.rect.size, self._ui.space.px(TALLEST)
        room = width / (STOUTEST * min(height, tallest)) if self._is_row else height / (0.75 * tallest)
        return max(1, min(MOST_AT_ONCE, int(room)))

    def _comes_at(self, index: int) -> float:
        page, place = divmod(index, self._at_once)
        return page * PAGE_SECONDS + place * SLIP_GAP

    def _draw(self, area: Widget) -> None:
        if not self._tidings:
            return
        turns, pages = max(0, int(self._now // PAGE_SECONDS)), math.ceil(len(self._tidings) / self._at_once)
        # Each page has one turn, and then the first stays.
        page, since = (turns, turns) if turns < pages else (0, pages if pages > 1 else 0)
        shown = self._tidings[page * self._at_once :][: self._at_once]
        for place, (tiding, slip) in enumerate(zip(shown, self._slips(area.rect, len(shown)), strict=True)):
            age = math.inf if self._ui.calm else self._now - since * PAGE_SECONDS - place * SLIP_GAP
            if age > 0:
                zoom = mix(0.6, 1, overshoot(min(1, age / POP_SECONDS))) if self._ui.has_rich_motion else 1
                with self._ui.painter.group(zoom=zoom, about=slip.center):
                    self._draw_slip(tiding, slip, 1 if since > page else min(1, age / FILL_SECONDS))

    def _slips(self, area: pygame.Rect, count: int) -> list[pygame.Rect]:
        px, is_row = self._ui.space.px, self._is_row
        width = min(px(WIDEST), area.width // (count if is_row else 1))
        height = min(px(TALLEST), area.height // (1 if is_row else count))
        slip, step = pygame.Rect(0, 0, width, height).move_to(center=area.center), (width, 0) if is_row else (0, height)
        places = (place - (count - 1) / 2 for place in range(count))
        return [slip.move(step[0] * place, step[1] * place).inflate(-px(4), -px(4)) for place in places]

    def _draw_slip(self, tiding: Tiding, slip: pygame.Rect, filled: float) -> None:
        painter, words, height = self._ui.painter, self._ui.words, slip.height
        side, margin = round(height * (0.72 if slip.width > 3 * height else 0.6)), height * 0.11
        x, y = slip.left + margin + side / 2, slip.centery - height * 0.02
        upper = pygame.Rect(x + side * 0.54, slip.top + margin, slip.width - side * 1.04 - 2.3 * margin, height * 0.38)
        lower = upper.move_to(left=upper.left, top=upper.bottom + height * 0.02, height=round(height * 0.34))
        size = round(height * 0.25)

        def fitting(full: str, short: str) -> str:
            return full if width_of(full, "ink", size) * 0.85 < upper.width else short

        painter.picture("kit/bubble", slip)
        if isinstance(tiding, Stamp):
            painter.sprite("icons/medal", x, y, side)
            painter.text(words("stamp.new"), "gold", size, upper)
            name = fitting(looks.stamp_title(words, tiding), words(f"stamp.{tiding.kind}"))
            painter.text(name, "ink", size, lower.inflate(0, margin))
            return
        order = tiding.order
        painter.sprite(looks.DEED_PICTURES[order.deed], x, y, side)
        if order.is_served and filled == 1:
            painter.sprite("kit/badge_green", x + side * 0.3, y + side * 0.36, side // 2)
            painter.sprite("icons/check", x + side * 0.3, y + side * 0.36, side // 3)
            painter.text(fitting(words("order.served"), words("order.served_short")), "jade", size, upper)
            self._draw_pay(order.coins, order.tool, lower)
        else:
            name = fitting(looks.order_task(words, order), looks.order_name(words, order))
            painter.text(name, "ink", size, upper)
            looks.draw_progress(self._ui, lower, mix(tiding.before, order.done, ease_out(filled)), order.target)

    def _draw_pay(self, coins: int, tool: str | None, line: pygame.Rect) -> None:
        painter, side, has_tool = self._ui.painter, line.height * 0.85, bool(tool and self._has_art)
        x = line.centerx - side * (0.9 + 0.65 * has_tool)
        painter.sprite(COIN, x, line.centery, round(side * 1.2))
        painter.number(f"+{coins}", "ink", round(side * 0.9), x + side * 1.35, line.centery)
        if has_tool:
            painter.sprite(f"tools/{tool}", x + side * 2.9, line.centery, round(side * 1.4))

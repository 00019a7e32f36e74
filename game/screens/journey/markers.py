"""A district's stages, as lanterns along a path."""

import math
from collections.abc import Sequence

import pygame

from game.match3.pieces import BossKind
from game.play.journey import Journey, Place
from game.profile.save import Save
from game.screens.board import art
from game.ui.context import Ui
from game.ui.widgets import Widget

PAVING = (("#2B1233", 76), ("#8A5A3C", 64), ("#C08A52", 48))  # colours, and widths in design units
DABS = 12  # between two stops


def draw_path(ui: Ui, stops: Sequence[Widget]) -> None:
    """A smooth road through the stops."""
    points = [pygame.Vector2(stop.rect.center) for stop in (stops[0], *stops, stops[-1])]
    legs = zip(points, points[1:], points[2:], points[3:], strict=False)
    dabs = [_on_spline(*leg, share=dab / DABS) for leg in legs for dab in range(DABS)]
    for colour, width in PAVING:
        side = ui.space.px(width)
        for dab in dabs:
            ui.painter.fill(colour, pygame.Rect(0, 0, side, side).move_to(center=dab), side // 2)


def _on_spline(*points: pygame.Vector2, share: float) -> pygame.Vector2:
    """Catmull-Rom, from the second point to the third."""
    a, b, c, d = points
    return b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))


class Marker:
    def __init__(self, ui: Ui, journey: Journey, place: Place, save: Save, boss: BossKind | None) -> None:
        self._ui, self._place, self._boss = ui, place, boss
        self._result = place.result(save)
        self.is_open = journey.is_open(place, save)
        self._is_next = place == journey.next_to_play(save, place.district)

    def spoken(self, name: str) -> str:
        words, result = self._ui.words, self._result
        facts = [words("road.place", district=words(self._place.district.name_key), place=self._place.place), name]
        facts += [words(f"boss.{self._boss}")] if self._boss else []
        if result.cleared:
            facts += [words("map.won", count=result.stars), words("result.best", score=words.number(result.best))]
        facts += [words("map.next")] * self._is_next + [words("road.locked")] * (not self.is_open)
        return ", ".join(filter(None, facts))

    def draw(self, rect: pygame.Rect, now: float, *, held: bool) -> None:
        painter, result, side = self._ui.painter, self._result, rect.width
        x, y = rect.centerx, rect.centery + side * (0.04 * held + 0.05 * math.sin(now * 3) * self._is_next)
        if self._is_next:
            painter.sprite("map/halo", x, y, round(side * 1.8))
        if self._boss:
            painter.sprite("journey/marker_boss", x, y, round(side * 1.1))
            pose, tint = "beaten" if result.cleared else "idle", "" if self.is_open else "#9088C0"
            painter.sprite(art.boss_picture(self._boss, pose), x, y, round(side * 0.92), tint=tint)
        else:
            look = "next" if self._is_next else "stage" if self.is_open else "locked"
            painter.sprite(f"journey/marker_{look}", x, y, round(side * 1.04))
            painter.number(str(self._place.place), "title", round(side * 0.42), x, y - side * 0.03)
        for star in (-1, 1, 0) if result.cleared else ():
            name = "map/star_small" if star + 2 <= result.stars else "map/star_small_empty"
            size = self._ui.space.px(50)
            painter.sprite(name, x + star * size * 0.84, y + side * 0.42 - abs(star) * size * 0.2, size)

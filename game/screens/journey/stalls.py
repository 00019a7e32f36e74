"""A district's five stalls: dark until the player's stars light them."""

import math
from collections.abc import Sequence
from functools import partial

import pygame

from game.play.journey import District
from game.render import atlas
from game.screens.board import lights, sprays
from game.ui.context import Ui
from game.ui.motion import hump
from game.ui.particles import Frame, Particles
from game.ui.widgets import Widget

SWELL_SECONDS = 0.6
GLOOM = 0.07  # over the scenery, for each stall that is dark


def art_group(district: District) -> str:
    return f"district_{district.id}"


class Stalls:
    def __init__(self, ui: Ui, areas: Sequence[Widget], district: District, lit: int) -> None:
        self._ui, self._areas, self._district = ui, areas, district
        self.lit = lit
        self._now, self._lit_at = 0.0, -SWELL_SECONDS
        self._sparks = Particles(ui)
        for index, area in enumerate(areas):
            area.paint = partial(self._draw_stall, index)

    @property
    def _frame(self) -> Frame:
        return Frame(0, 0, self._areas[0].rect.width / 2)

    def light_next(self) -> None:
        at = tuple(pygame.Vector2(self._areas[self.lit].rect.center) / self._frame.unit)
        self._ui.sounds.play("stall_lit", 2 ** (2 * self.lit / 12))
        self._sparks.flare(lights.RAYS, at[0], at[1], lights.GOLD, 1.3)
        self._sparks.burst(sprays.CONFETTI, at[0], at[1], 10)
        lights.firework(self._sparks, (at[0], at[1] - 0.6), lights.RAINBOW[self.lit])
        self.lit, self._lit_at = self.lit + 1, self._now

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._sparks.advance(seconds)

    def draw_gloom(self) -> None:
        self._ui.painter.veil(lights.NIGHT, GLOOM * (len(self._areas) - self.lit))

    def draw_sparks(self) -> None:
        self._sparks.draw(self._frame)

    def _draw_stall(self, index: int, area: Widget) -> None:
        ui, rect, is_lit, group = self._ui, area.rect, index < self.lit, art_group(self._district)
        age = (self._now - self._lit_at) / SWELL_SECONDS
        swell = hump(age) if index == self.lit - 1 and age < 1 and ui.has_rich_motion else 0
        if is_lit:
            flicker = 0.06 * math.sin(self._now * 2 + index * 2) * ui.has_rich_motion
            ui.painter.light("glow", *rect.center, rect.width * 2, colour=lights.ORANGE, alpha=0.5 + flicker)
        if atlas.is_fetched(group):
            picture = f"{group}/stall_{index + 1}{'' if is_lit else '_dark'}"
            ui.painter.picture(picture, rect, scale=1 + 0.2 * swell, glow=0.6 * swell)
        else:
            ui.painter.picture("journey/lantern_done" if is_lit else "journey/lantern_new", rect.scale_by(0.6))
        if not is_lit:
            tag = pygame.Rect(0, 0, rect.width * 0.5, rect.height * 0.22).move_to(midbottom=rect.midbottom)
            ui.painter.picture("kit/plate_dark", tag)
            ui.painter.sprite("map/star_small", tag.left + tag.height * 0.6, tag.centery, round(tag.height * 0.86))
            stars = str(self._district.stalls[index])
            ui.painter.number(stars, "gold", round(tag.height * 0.66), tag.centerx + tag.height * 0.38, tag.centery)

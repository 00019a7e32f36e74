"""The team, standing side by side over its health."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game.run.model import TEAM_SIZE
from game.run.party import Party
from game.run.wording import Wording
from game.screens.figures import figure_rect
from game.screens.run.cast import Cast
from game.ui.motion import hump
from game.ui.sheet import Sheet

LARGEST, BAR_HEIGHT = 470, 46  # design units
JUMP_SECONDS, FILL_SPEED = 0.4, 5
MOST_STARS = 5


class LineUp:
    """Fills the area "line_up", with a button for each creature. It shows `party`, which a show may hold back."""

    def __init__(self, sheet: Sheet, cast: Cast, party: Party, press: Callable[[int], object] | None = None) -> None:
        self._ui, self._cast, self._area = sheet.ui, cast, sheet["line_up"]
        self.party = party
        self.marked: int | None = None  # an arrow points at it
        self.away: int | None = None  # it is drawn elsewhere
        self.has_bars = True
        self._filled: dict[int, float] = {}
        self._jumped: dict[int, float] = {}
        self._buttons = [
            sheet.add_button(f"member_{place}", self._area, partial(press, place))
            for place in range(TEAM_SIZE)
            if press
        ]
        self._area.paint = lambda _: self._draw()

    @property
    def _pitch(self) -> float:
        return self._area.rect.width / max(2.4, len(self.party.team))

    @property
    def size(self) -> int:
        px, area = self._ui.space.px, self._area.rect
        return min(px(LARGEST), round(self._pitch), area.height - px(BAR_HEIGHT + 10) * self.has_bars)

    def feet(self, place: int) -> Vector2:
        area, below = self._area.rect, self._ui.space.px(BAR_HEIGHT + 10) * self.has_bars
        return Vector2(
            round(area.centerx + (place - (len(self.party.team) - 1) / 2) * self._pitch), area.bottom - below
        )

    def middle(self, place: int) -> Vector2:
        return self.feet(place) - (0, self.size * 0.45)

    def jump(self, place: int) -> None:
        self._jumped[place] = self._cast.now

    def arrange(self) -> None:
        for place, button in enumerate(self._buttons):
            top = self.feet(place).y - self.size
            button.rect = pygame.Rect(
                self.feet(place).x - self._pitch / 2, top, self._pitch, self._area.rect.bottom - top
            )

    def spoken(self, wording: Wording) -> list[str]:
        party, key = self.party, "night.member"
        return [
            wording.words(
                f"{key}.front" if place == party.front else key,
                name=wording.name(member.creature),
                hp=member.hp,
                most=party.max_hp(member),
            )
            for place, member in enumerate(party.team)
        ]

    def refresh(self, wording: Wording) -> None:
        labels = self.spoken(wording)
        for place, button in enumerate(self._buttons):
            button.visible = place < len(labels)
            button.label = labels[place] if button.visible else ""
            button.chosen = None if self.marked is None else place == self.marked
        self.arrange()

    def update(self, seconds: float) -> None:
        for place, member in enumerate(self.party.team):
            shown = self._filled.get(place, member.hp)
            is_there = self._ui.calm or abs(member.hp - shown) < 0.6
            self._filled[place] = member.hp if is_there else shown + (member.hp - shown) * seconds * FILL_SPEED

    def _draw(self) -> None:
        ui, cast, size, team = self._ui, self._cast, self.size, self.party.team
        for place in sorted(range(len(team)), key=lambda place: place == self.party.front):
            card, (x, y) = team[place].creature.card, self.feet(place)
            if place == self.marked:
                ui.painter.light("glow", x, y - size * 0.4, size * 1.7, colour="#FFD65C", alpha=0.55)
            if place != self.away:
                age = (cast.now - self._jumped.get(place, -JUMP_SECONDS)) / JUMP_SECONDS
                lift = round(hump(age) * size * 0.2) if age < 1 and not ui.calm else 0
                cast.creature(card, x, y - lift, size, "left" if place > len(team) / 2 else "right")
        for place in range(len(team) * self.has_bars):
            self._draw_health(place)
        if self.marked is not None:
            x, y = self.feet(self.marked)
            draw_pointer(cast, *figure_rect(team[self.marked].creature.card, x, y, size).midtop)

    def _draw_health(self, place: int) -> None:
        painter, px, member = self._ui.painter, self._ui.space.px, self.party.team[place]
        most, shown = self.party.max_hp(member), self._filled.get(place, member.hp)
        bar = pygame.Rect(0, 0, min(px(250), self._pitch - px(26)), px(BAR_HEIGHT))
        bar.midbottom = round(self.feet(place).x), self._area.rect.bottom
        inner = bar.inflate(-px(10), -px(10))
        painter.fill("#2B1233", bar, bar.height // 2)
        painter.fill("#4B3F78", inner, inner.height // 2)
        colour = "#3FBF55" if shown > most * 0.5 else "#F0A92B" if shown > most * 0.25 else "#E0412F"
        with painter.group(clip=pygame.Rect(inner.topleft, (round(inner.width * min(1, shown / most)), inner.height))):
            painter.fill(colour, inner, inner.height // 2)
        painter.number(f"{round(shown)}/{most}", "title", px(34), *bar.center)
        if place == self.party.front and len(self.party.team) > 1:
            painter.sprite("run/status_shield", bar.left + px(14), bar.top - px(16), px(56))
        for star in range(min(MOST_STARS, member.stars)):
            painter.sprite("kit/star", bar.right - px(18 + star * 34), bar.top - px(14), px(48))


def draw_pointer(cast: Cast, x: float, y: float) -> None:
    """An arrow that bobs over a point."""
    px = cast.ui.space.px
    bob = 0 if cast.ui.calm else round(hump(cast.now * 1.4 % 1) * px(16))
    cast.ui.painter.sprite("run/pointer", x, y - px(26) - bob, px(76))

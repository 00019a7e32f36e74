"""The ending: the moon comes back, each keeper sends up a lantern, and the whole market celebrates."""

import math
import random

import pygame

from game.play.journey import Journey
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board import lights, sprays
from game.screens.mascot import Mascot
from game.screens.portrait import Portrait
from game.ui.context import Ui
from game.ui.motion import Script, Timeline, ease_out, hump, overshoot
from game.ui.particles import Frame, Particles
from game.ui.screen import Screen
from game.ui.widgets import Widget

MOONRISE_SECONDS, LINE_SECONDS, FIREWORK_GAP = 5.0, 3.6, 0.9
LANTERNS_EACH, CLIMB_SECONDS = 3, 14.0
UNIT = 170  # design units, of the fireworks


class Ending(Screen):
    name = "ending"
    first_focus = "next"
    music = "festival"
    art = ("ending", "journey")

    def __init__(self, ui: Ui, go: Go, keeper: Keeper, journey: Journey) -> None:
        super().__init__(ui)
        self._go, self._keeper, self._journey = go, keeper, journey
        self._timeline, self._sky, self._chance = Timeline(), Particles(ui), random.Random(0)
        self._cat = Mascot(ui, "wow")
        self._spoken_at: list[float] = []  # by each keeper so far
        self._has_ended = False
        self._line_ends = 0.0
        self.sheet.bind(next=self._go_on, done=self.back)
        self.sheet["moon"].paint, self.sheet["keepers"].paint = self._draw_moon, self._draw_keepers
        self.sheet["lanterns"].paint = self._draw_lanterns
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    @property
    def address(self) -> str:
        return address_of(routes.Ending())

    def refresh(self) -> None:
        words, sheet, journey = self.ui.words, self.sheet, self._journey
        if self._has_ended:
            stars, most = journey.stars(self._keeper.save), sum(each.most_stars for each in journey.districts)
            speaker, line = words("stall.cat"), words("ending.last", stars=stars, most=most)
        elif self._spoken_at:
            district = journey.districts[len(self._spoken_at) - 1]
            speaker, line = words(f"rival.{district.keeper}"), words(f"keeper.{district.id}.wish")
        else:
            speaker, line = words("stall.cat"), words("ending.first")
        sheet["speaker"].text, sheet["line"].text = speaker, line
        sheet.show("next", when=not self._has_ended)
        sheet.show("done", when=self._has_ended)
        self.first_focus = "done" if self._has_ended else "next"

    def shown(self) -> None:
        self.ui.sounds.play("gong")
        self._line_ends = MOONRISE_SECONDS

    def _go_on(self) -> None:
        self._line_ends = self._timeline.now + LINE_SECONDS
        if len(self._spoken_at) < len(self._journey.districts):
            self._spoken_at.append(self._timeline.now)
            self._cat.mood = "happy"
            self.ui.sounds.play("stall_lit", 2 ** ((0, 2, 4, 7, 9)[len(self._spoken_at) % 5] / 12))
        else:
            self._has_ended, self._cat.mood = True, "cheer"
            self.ui.sounds.play("cheer")
            self._timeline.run(self._fireworks())
        self.refresh()
        self.ui.host.announce(f"{self.sheet['speaker'].text}: {self.sheet['line'].text}")
        self.ui.changed()

    def _fireworks(self) -> Script:
        while True:
            width, height = pygame.Vector2(self.ui.space.canvas.size) / self.ui.space.px(UNIT)
            at = self._chance.uniform(0.1, 0.9) * width, self._chance.uniform(0.1, 0.45) * height
            lights.firework(self._sky, at, self._chance.choice(lights.RAINBOW))
            self._sky.burst(sprays.CONFETTI, *at, 8)
            yield FIREWORK_GAP

    def back(self) -> None:
        self._go(routes.Road())

    def update(self, seconds: float) -> None:
        """One who reads by keys, or wants no motion, sets the pace."""
        self._timeline.advance(seconds)
        self._sky.advance(seconds)
        self._cat.update(seconds)
        if self._timeline.now >= self._line_ends and not (self._has_ended or self.ui.calm or self.ui.keyboard):
            self._go_on()

    def _draw_moon(self, area: Widget) -> None:
        painter, rect = self.ui.painter, area.rect
        risen = 1 if self.ui.calm else ease_out(min(1, self._timeline.now / MOONRISE_SECONDS))
        y = rect.centery + rect.height * 0.5 * (1 - risen)
        painter.light("glow", rect.centerx, y, rect.width * 2.2, colour=lights.CREAM, alpha=0.5 * risen)
        painter.sprite("ending/moon", rect.centerx, y, rect.width, alpha=0.5 + risen / 2)
        self._sky.draw(Frame(0, 0, self.ui.space.px(UNIT)))

    def _draw_lanterns(self, _: Widget) -> None:
        canvas = self.ui.space.canvas
        for index in range(LANTERNS_EACH * len(self._spoken_at)):
            size, across = self.ui.space.px(70 + 26 * (index % LANTERNS_EACH)), index * 0.618 % 1
            age = self._timeline.now - self._spoken_at[index // LANTERNS_EACH]
            climbed = index * 0.382 % 1 if self.ui.calm else age / CLIMB_SECONDS * (0.8 + index * 0.37 % 0.5) % 1
            x = (0.05 + 0.9 * across + 0.02 * math.sin(climbed * 9 + index)) * canvas.width
            picture = "ending/star_lantern" if index % 5 == 2 else "ending/sky_lantern"
            self.ui.painter.sprite(picture, x, (0.72 - 0.8 * climbed) * canvas.height, size, alpha=min(1, climbed * 12))

    def _draw_keepers(self, area: Widget) -> None:
        painter, rect, districts = self.ui.painter, area.rect, self._journey.districts
        rows = 1 if self.ui.space.wide else 2
        across = math.ceil(len(districts) / rows)
        side = round(min(rect.width / across, rect.height / rows) * 0.92)
        for index, district in enumerate(districts):
            if index >= len(self._spoken_at):
                painter.expect(Portrait(district.keeper, side))
                continue
            row, column = divmod(index, across)
            x, y = rect.left + rect.width * (column + 0.5) / across, rect.top + rect.height * (row + 0.5) / rows
            age = math.inf if self.ui.calm else self._timeline.now - self._spoken_at[index]
            if self._has_ended and not self.ui.calm:
                y -= side * 0.12 * hump((self._timeline.now * 1.4 + index * 0.2) % 1)
            elif index == len(self._spoken_at) - 1:
                painter.sprite("map/halo", x, y, round(side * 1.7))
            with painter.group(zoom=overshoot(min(1, 0.2 + age * 2)) if painter.is_rich else 1, about=(x, y)):
                painter.composed(Portrait(district.keeper, side), x, y)

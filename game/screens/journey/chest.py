"""A finished district's chest."""

from functools import partial
from typing import Literal

import pygame

from game.host.storage import StorageError
from game.play.journey import District
from game.profile import journey
from game.profile.gains import Gains, gains_between
from game.profile.keeper import Keeper
from game.profile.save import Save
from game.routing import routes
from game.routing.routes import Go
from game.screens.board import art, lights, sprays
from game.screens.ending import EndingDialog
from game.screens.rewards.wallet import COIN
from game.ui.director import Director
from game.ui.motion import Script, overshoot
from game.ui.widgets import Widget

OPENS_AT, PRIZE_GAP, POP_SECONDS = 0.5, 0.25, 0.3


def state_of(district: District, save: Save) -> Literal["locked", "ready", "opened"]:
    return "opened" if district.id in save.journey.chests else "ready" if district.is_finished(save) else "locked"


def open_chest(director: Director, go: Go, keeper: Keeper, district: District) -> None:
    """It is paid before it is shown."""
    keeper.reload()
    before = keeper.save
    if (state := state_of(district, before)) != "ready":
        director.say(f"chest.{state}")
        return
    try:
        keeper.commit(partial(journey.open_chest, district=district.id))
    except StorageError:
        director.say("save.refused")
    else:
        director.open(Chest(director, go, gains_between(before, keeper.save)))
        director.refresh()


class Chest(EndingDialog):
    name = "chest"
    first_focus = "open_pack"
    art = ("journey", art.TOOLS)
    particle_unit = 170

    def __init__(self, director: Director, go: Go, gains: Gains) -> None:
        super().__init__(director, "cheer")
        words = self.ui.words
        prizes = [("journey/pack", gains.packs, words("chest.pack")), (COIN, gains.coins, words("chest.coins"))]
        prizes += [(art.tool_picture(tool), count, words(f"tool.{tool}")) for tool, count in gains.tools.items()]
        self._prizes = [prize for prize in prizes if prize[1]]
        self.sheet.bind(open_pack=partial(go, routes.Stall("shop")), later=self.back)
        self.sheet["chest"].paint, self.sheet["prizes"].paint = self._draw_chest, self._draw_prizes

    def describe(self) -> dict[str, object]:
        return super().describe() | {"texts": [f"{name}: {count}" for _, count, name in self._prizes]}

    def shown(self) -> None:
        self.timeline.run(self._spring_open())

    def _spring_open(self) -> Script:
        yield OPENS_AT
        at = self.sheet["chest"].rect.center
        self.ui.sounds.play("chest")
        self.flare(lights.RAYS, at, lights.GOLD, 1.6)
        for spray in (sprays.COINS, sprays.COINS, sprays.CONFETTI, sprays.SPARKS):
            self.burst(spray, at)

    def _draw_chest(self, area: Widget) -> None:
        is_open = self.ui.calm or self.timeline.now >= OPENS_AT
        self.ui.painter.picture("journey/chest_open" if is_open else "journey/chest_closed", area.rect)

    def _draw_prizes(self, area: Widget) -> None:
        painter, rect = self.ui.painter, area.rect
        width = min(rect.width // max(1, len(self._prizes)), rect.height)
        for index, (picture, count, name) in enumerate(self._prizes):
            popped = 1 if self.ui.calm else min(1, (self.timeline.now - OPENS_AT - index * PRIZE_GAP) / POP_SECONDS)
            if popped > 0:
                x = rect.centerx + (index - (len(self._prizes) - 1) / 2) * width
                icon = pygame.Rect(0, 0, width * 0.8, rect.height * 0.62).move_to(midtop=(x, rect.top))
                painter.picture(picture, icon, scale=overshoot(popped) if painter.is_rich else 1)
                painter.number(f"+{count}", "gold", round(rect.height * 0.2), x, icon.bottom)
                label = pygame.Rect(0, 0, width, rect.height * 0.22).move_to(midbottom=(x, rect.bottom))
                painter.text(name, "ink", round(rect.height * 0.14), label)

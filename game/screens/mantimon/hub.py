"""Mantimon's front page."""

from functools import partial

import pygame

from game.cards.packs import packs, wrappers
from game.cards.puzzles import puzzles
from game.play.duels import bouts
from game.play.duels.rivals import beaten, ladder, next_rival, rivals_in
from game.profile.unfinished import MAIN_DUEL, played_duels
from game.rewards.events import LessonFinished
from game.rewards.pay import coins_for
from game.routing import routes
from game.screens.fireflies import Fireflies
from game.screens.mantimon import seating
from game.screens.mantimon.card_filter import collected
from game.screens.mantimon.duel.rules_help import RulesHelp
from game.screens.mantimon.page import Page, Popup, part
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.wrappers import Wrappers
from game.ui.widgets import Button, Widget, draw_bar

TILES: dict[routes.StallPage, str] = {
    "collection": "stall/album",
    "decks": "stall/decks",
    "puzzles": "stall/puzzle",
    "free": "stall/dice",
    "pair": "stall/pair",
    "profile": "stall/profile",
}
FAN = ((-0.62, 0.05, 14), (0.62, 0.05, -14), (0, -0.03, 0))  # across and down in a pack's widths, and the angle


class Hub(Page):
    name = "mantimon"
    first_focus = "ladder"

    def __init__(self, stall: Stall, greet: bool = False) -> None:
        super().__init__(stall, "stall_hub")
        self._greet = greet
        self._wrappers = Wrappers(stall)
        self._fanned = [wrappers()[at % len(wrappers())] for at in (1, 0, -1)]  # the newest set in front
        self.art = (*Page.art, *dict.fromkeys(pack.foil for pack in self._fanned))
        self._fireflies = Fireflies(self.ui)
        self._counts: dict[str, str] = {}
        sheet = self.sheet
        sheet.bind(**{page: partial(stall.go, page) for page in TILES})
        sheet.bind(ladder=partial(stall.go, "ladder"), shop=partial(stall.go, "shop"))
        sheet.bind(resume=self._resume, lesson=self._learn, settings=lambda: stall.navigate(routes.Settings()))
        sheet.bind(help=lambda: self.director.open(Lesson(stall)), online=self._go_online)
        sheet["ladder"].paint, sheet["shop"].paint = self._draw_ladder, self._draw_shop
        for tile, picture in TILES.items():
            sheet[tile].paint = partial(self._draw_tile, picture)

    @property
    def title(self) -> str:
        return "Mantimon"

    @property
    def _slot(self) -> str:
        """Of the duel that is waiting, if one is."""
        save = self.stall.keeper.save
        slots = [slot for slot in played_duels(save) if save.duels[slot].bout.get("kind") != "puzzle"]
        return MAIN_DUEL if MAIN_DUEL in slots else slots[-1] if slots else ""

    @property
    def _price(self) -> int:
        return min(pack.price for pack in packs().values())

    def refresh(self) -> None:
        sheet, words, holdings = self.sheet, self.ui.words, self.stall.holdings
        sheet.show("resume", when=bool(self._slot))
        sheet.show("lesson", when=not (self._slot or holdings.taught))
        sheet.show("online", when=bool(self.stall.server_address or not self.ui.host.site_url))
        sheet.show("warning_plate", "warning", when=bool(trouble := self.stall.keeper.trouble))
        sheet["warning"].text = words(f"save.{trouble}") if trouble else ""
        self._counts = {
            "collection": "{}/{}".format(*collected(holdings)),
            "puzzles": f"{sum(puzzle in puzzles() for puzzle in holdings.puzzles)}/{len(puzzles())}",
        }
        for tile in TILES:
            sheet.button(tile).label = ", ".join(filter(None, (words(f"stall.{tile}"), self._counts.get(tile))))
        sheet.button("ladder").label = f"{words('stall.ladder')}, {self._ladder_line()}"
        sheet.button("shop").label = f"{words('stall.shop')}, {self._shop_line()}"

    def _ladder_line(self) -> str:
        words, rival = self.ui.words, next_rival(self.stall.holdings)
        if rival is None:
            return words("stall.champion")
        return words(
            "stall.next_rival" if rival.round == 1 else "stall.next_rematch", name=words(f"rival.{rival.person}")
        )

    def _shop_line(self) -> str:
        if affordable := self.stall.holdings.coins // self._price:
            return self.ui.words("stall.can_open", count=affordable)
        return self.ui.words("stall.to_go", count=self._price - self.stall.holdings.coins)

    def shown(self) -> None:
        if self._greet and not self.stall.holdings.taught:
            self.director.open(Lesson(self.stall))

    def back(self) -> None:
        self.stall.navigate(routes.Menu())

    def _resume(self) -> None:
        if not seating.resume(self.stall, self._slot):
            self.refresh()

    def _go_online(self) -> None:
        if self.stall.server_address:
            self.stall.navigate(routes.Stall(online=True))
        else:
            self.stall.director.say("online.browser_only")

    def _learn(self) -> None:
        seating.challenge(self.stall, bouts.Bout("guided"))

    def _fan_width(self) -> int:
        return round(self.sheet["shop"].rect.height * 0.58)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireflies.update(seconds)

    def draw(self) -> None:
        self._fireflies.draw()
        super().draw()

    def _draw_tile(self, picture: str, tile: Widget) -> None:
        draw_tile(self, picture, tile, self._counts.get(tile.id, ""))

    def _draw_ladder(self, tile: Widget) -> None:
        assert isinstance(tile, Button)
        face, holdings = tile.rect.move(0, tile.held * tile.rect.height * 0.02), self.stall.holdings
        rival = next_rival(holdings) or list(ladder().values())[-1]
        self.faces.portrait(rival.person, face.left + face.width * 0.2, face.centery - face.height * 0.05, face.height)
        self._draw_caption(face, 0.4, "stall.ladder", self._ladder_line())
        steps, won = len(rivals_in(rival.round)), beaten(holdings, rival.round)
        gap, y = face.width * 0.54 / steps, face.top + face.height * 0.73
        for step in range(steps):
            star = "map/star_small" if step < won else "map/star_small_empty"
            self.ui.painter.sprite(star, face.left + face.width * 0.4 + gap * (step + 0.5), y, round(gap))

    def _draw_shop(self, tile: Widget) -> None:
        assert isinstance(tile, Button)
        face, width = tile.rect.move(0, tile.held * tile.rect.height * 0.02), self._fan_width()
        for pack, (across, down, angle) in zip(self._fanned, FAN, strict=False):
            x, y = face.left + face.width * 0.77 + across * width, face.centery + (down - 0.08) * width
            self._wrappers.draw(pack, x, y, width, angle)
        self._draw_caption(face, 0.03, "stall.shop", self._shop_line())
        track = part(face, 0.08, 0.66, 0.44, 0.14)
        draw_bar(self.ui, track, track.left + track.width * min(1, self.stall.holdings.coins / self._price))
        self.ui.painter.sprite("mantimon/coin", track.left, track.centery, round(track.height * 1.6))

    def _draw_caption(self, face: pygame.Rect, left: float, heading: str, line: str) -> None:
        self.write(self.ui.words(heading), "gold", 78, part(face, left + 0.01, 0.11, 0.52, 0.32))
        self.write(line, "title", 44, part(face, left + 0.01, 0.42, 0.52, 0.19))


def draw_tile(page: Page, picture: str, tile: Widget, count: str = "") -> None:
    assert isinstance(tile, Button)
    face = tile.rect.move(0, tile.held * tile.rect.height * 0.02)
    small = picture.startswith("icons/")
    page.ui.painter.picture(picture, part(face, 0.2, 0.08, 0.6, 0.54) if small else part(face, 0.1, -0.04, 0.8, 0.72))
    page.write(page.ui.words(f"stall.{tile.id}"), "title", 46, part(face, 0.07, 0.62, 0.86, 0.24))
    if count:
        page.tag(count, face.right - face.width * 0.2, face.top + face.height * 0.07, "stall/count", 56)


class Lesson(Popup):
    """The cat offers the guided duel, and the rules."""

    name = "lesson"
    first_focus = "teach"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self.sheet.bind(teach=self._teach, rules=lambda: self.director.open(RulesHelp(self.director)))

    def refresh(self) -> None:
        key = "stall.lesson.again" if self.stall.holdings.taught else "stall.lesson.offer"
        self.sheet["message"].text = self.ui.words(key, count=coins_for(LessonFinished()))

    def _teach(self) -> None:
        seating.challenge(self.stall, bouts.Bout("guided"))

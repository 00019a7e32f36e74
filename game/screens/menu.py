"""The first screen."""

from game.profile.changes import streak_on
from game.screens.fireflies import Fireflies
from game.screens.free_boost import FreeBoost
from game.screens.market import Market
from game.screens.mascot import WAVE, Mascot
from game.ui.screen import Screen, Steps


class Menu(Screen):
    name = "menu"
    first_focus = "play"
    music = "menu"

    def __init__(self, market: Market) -> None:
        super().__init__(market.ui)
        self._market = market
        self._cat = Mascot(self.ui)
        self._fireflies = Fireflies(self.ui)
        self._boost = FreeBoost(market, self.sheet.button("free_boost"))
        routes = market.routes
        self.sheet.bind(play=routes.map, daily=routes.daily, endless=routes.endless, workshop=routes.workshop)
        self.sheet.bind(help=routes.help, settings=routes.settings, resume=self._resume)
        self.sheet.bind(mantimon=lambda: routes.mantimon())
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    @property
    def title(self) -> str:
        return "Pho Logic"

    def refresh(self) -> None:
        market, words, sheet = self._market, self.ui.words, self.sheet
        entry = market.campaign.in_progress(market.save)
        sheet.show("resume", when=entry is not None)
        sheet["resume"].text = words("menu.resume", number=entry.number if entry else 0)
        sheet.show("warning_plate", "warning", when=bool(market.warning))
        sheet["warning"].text = words(market.warning) if market.warning else ""
        today = market.host.today()
        streak = streak_on(market.save.daily, today)
        sheet.show("streak_flame", "streak", when=streak > 0)
        sheet["streak"].text = str(streak)
        sheet.show("daily_done", when=market.save.daily.date == today)
        sheet.button("daily").label = words("menu.daily_streak", count=streak) if streak else words("mode.daily")
        self._boost.update()

    def _resume(self) -> None:
        if entry := self._market.campaign.in_progress(self._market.save):
            self._market.routes.stage(entry)

    def chores(self) -> Steps:
        for pose in WAVE:
            self.ui.painter.picture(f"cat/{pose}", self.sheet["cat"].rect)
            yield

    def update(self, seconds: float) -> None:
        self._cat.update(seconds)
        self._fireflies.update(seconds)
        self._boost.update()

    def draw(self) -> None:
        self._fireflies.draw()
        self.sheet.draw()

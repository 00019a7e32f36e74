"""The first screen."""

from functools import partial

from game.play.modes import latest_game
from game.profile import backups
from game.profile.changes import streak_on
from game.routing import routes
from game.routing.routes import Route
from game.screens.backup import BackupOffer
from game.screens.fireflies import Fireflies
from game.screens.free_boost import FreeBoost
from game.screens.market import Market
from game.screens.mascot import Mascot
from game.ui.screen import Screen

BUTTONS: dict[str, Route] = {
    "play": routes.Map(),
    "mantimon": routes.Stall(),
    "daily": routes.Daily(),
    "endless": routes.Endless(),
    "workshop": routes.Workshop(),
    "help": routes.Help(),
    "settings": routes.Settings(),
}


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
        self.sheet.bind(**{name: partial(market.go, route) for name, route in BUTTONS.items()})
        self.sheet.bind(backup=lambda: market.director.open(BackupOffer(market)))
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    @property
    def title(self) -> str:
        return "Pho Logic"

    def refresh(self) -> None:
        market, words, sheet = self._market, self.ui.words, self.sheet
        latest = latest_game(market.save, market.campaign)
        sheet.show("resume", when=latest is not None)
        if latest:
            sheet.bind(resume=partial(market.go, latest))
            sheet["resume"].text = (
                words("menu.resume", number=latest.number)
                if isinstance(latest, routes.CampaignStage)
                else words("menu.resume_shared")
            )
        at_risk = market.host.may_clear_storage and not market.warning
        sheet.show("backup", when=at_risk and backups.is_due(market.host.storage, market.save))
        sheet.show("warning_plate", "warning", when=bool(market.warning))
        sheet["warning"].text = words(market.warning) if market.warning else ""
        today = market.host.today()
        streak = streak_on(market.save.daily, today)
        sheet.show("streak_flame", "streak", when=streak > 0)
        sheet["streak"].text = str(streak)
        sheet.show("daily_done", when=market.save.daily.date == today)
        sheet.button("daily").label = words("menu.daily_streak", count=streak) if streak else words("mode.daily")
        self._boost.update()

    def update(self, seconds: float) -> None:
        self._cat.update(seconds)
        self._fireflies.update(seconds)
        self._boost.update()

    def draw(self) -> None:
        self._fireflies.draw()
        self.sheet.draw()

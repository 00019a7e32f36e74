"""The first screen."""

from functools import partial

from game.play.campaign import Campaign
from game.play.modes import latest_game
from game.profile import backups
from game.profile.keeper import Keeper
from game.profile.progress import streak_on
from game.routing import routes
from game.routing.routes import Go, Route
from game.screens.backup import BackupOffer
from game.screens.fireflies import Fireflies
from game.screens.free_boost import FreeBoost
from game.screens.mascot import Mascot
from game.ui.director import Director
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

    def __init__(self, director: Director, go: Go, keeper: Keeper, campaign: Campaign) -> None:
        super().__init__(director.ui)
        self._go, self._keeper, self._campaign = go, keeper, campaign
        self._cat = Mascot(self.ui)
        self._fireflies = Fireflies(self.ui)
        self._boost = FreeBoost(director, keeper, self.sheet.button("free_boost"))
        self.sheet.bind(**{name: partial(go, route) for name, route in BUTTONS.items()})
        self.sheet.bind(backup=lambda: director.open(BackupOffer(director, keeper)))
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    @property
    def title(self) -> str:
        return "Pho Logic"

    def refresh(self) -> None:
        trouble, words, sheet = self._keeper.trouble, self.ui.words, self.sheet
        latest = latest_game(self._keeper.save, self._campaign)
        sheet.show("resume", when=latest is not None)
        if latest:
            sheet.bind(resume=partial(self._go, latest))
            sheet["resume"].text = (
                words("menu.resume", number=latest.number)
                if isinstance(latest, routes.CampaignStage)
                else words("menu.resume_shared")
            )
        at_risk = self.ui.host.may_clear_storage and not trouble
        sheet.show("backup", when=at_risk and backups.is_due(self.ui.host.storage, self._keeper.save))
        sheet.show("warning_plate", "warning", when=bool(trouble))
        sheet["warning"].text = words(f"save.{trouble}") if trouble else ""
        today = self.ui.host.today()
        streak = streak_on(self._keeper.save.daily, today)
        sheet.show("streak_flame", "streak", when=streak > 0)
        sheet["streak"].text = str(streak)
        sheet.show("daily_done", when=self._keeper.save.daily.date == today)
        sheet.button("daily").label = words("menu.daily_streak", count=streak) if streak else words("mode.daily")
        self._boost.update()

    def update(self, seconds: float) -> None:
        self._cat.update(seconds)
        self._fireflies.update(seconds)
        self._boost.update()

    def draw(self) -> None:
        self._fireflies.draw()
        self.sheet.draw()

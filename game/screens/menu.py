"""The first screen."""

from functools import partial

from game.play import features
from game.play.campaign import Campaign
from game.play.modes.latest import latest_game
from game.profile import backups, days
from game.profile.earnings import WHOLE_MENU
from game.profile.journey import mark_seen
from game.profile.keeper import Keeper
from game.profile.progress import streak_on
from game.routing import routes
from game.routing.routes import Go, Route
from game.screens.backup import BackupOffer
from game.screens.fireflies import Fireflies
from game.screens.free_boost import FreeBoost
from game.screens.mascot import Mascot
from game.screens.rewards.looks import draw_badge
from game.ui.director import Director
from game.ui.screen import Screen

BUTTONS: dict[str, Route] = {
    "orders": routes.Orders(),
    "mantimon": routes.Stall(),
    "night": routes.NightRun(),
    "daily": routes.Daily(),
    "endless": routes.Endless(),
    "workshop": routes.Workshop(),
    "help": routes.Help(),
    "settings": routes.Settings(),
}
# The widgets that wait for each.
WAITING: dict[features.Feature, tuple[str, ...]] = {
    "mantimon": ("mantimon",),
    "orders": ("orders", "orders_name"),
    "night": ("night",),
    "daily": ("daily", "daily_name"),
    "endless": ("endless", "endless_name"),
    "workshop": ("workshop", "workshop_name"),
}
ROW = ("daily", "orders", "endless", "workshop")
ON_THE_ROW = (*ROW, *(f"{name}_name" for name in ROW), "streak_flame", "streak", "daily_done")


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
        self.sheet.bind(play=self._play, show_all=self._show_all)
        self.sheet["orders"].paint = lambda area: draw_badge(self.ui, area.rect, self._waiting)
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    @property
    def title(self) -> str:
        return "Pho Logic"

    def _play(self) -> None:
        """A new player goes straight to the first stage."""
        places, has_played = self._campaign.journey.places, self._keeper.save.stages
        self._go(routes.CampaignStage(places[0].stage) if places and not has_played else routes.Road())

    def _show_all(self) -> None:
        self._keeper.change(partial(mark_seen, key=WHOLE_MENU))
        self.refresh()

    def _name_of(self, route: Route) -> str:
        words = self.ui.words
        if not isinstance(route, routes.CampaignStage):
            return words("menu.resume_shared")
        road = self._campaign.road_with(route, self._keeper.save)
        if road and road is not self._campaign.side_road and (entry := road.numbered(route.number)):
            return words("menu.resume_road", place=road.called(words, entry))
        return words("menu.resume", number=route.number)

    def _show_what_matters(self) -> None:
        save, sheet, words = self._keeper.save, self.sheet, self.ui.words
        for feature, widgets in WAITING.items():
            sheet.show(*widgets, when=features.is_shown(save, feature))
        sheet.show("show_all", when=not all(sheet[each].visible for each in WAITING))
        # Boosters are for the side roads.
        side_stages = (entry for road in self._campaign.side_roads(save) for entry in road.entries)
        uses_boosters = save.boosters or any(entry.key in save.stages for entry in side_stages)
        sheet.show(
            "free_boost", when=bool(uses_boosters or WHOLE_MENU in save.journey.seen) and not sheet["show_all"].visible
        )
        self._waiting = days.waiting(save, self.ui.host.today())
        sheet.button("orders").label = words("orders.waiting" if self._waiting else "orders.title", count=self._waiting)

    def refresh(self) -> None:
        self._show_what_matters()
        trouble, words, sheet = self._keeper.trouble, self.ui.words, self.sheet
        latest = latest_game(self._keeper.save, self._campaign)
        sheet.show("resume", when=latest is not None)
        if latest:
            sheet.bind(resume=partial(self._go, latest))
            sheet["resume"].text = self._name_of(latest)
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
        self.arrange()

    def arrange(self) -> None:
        """The row of small buttons stays in the middle while it fills up."""
        super().arrange()
        row = [self.sheet[name] for name in ROW]
        shown = [button for button in row if button.visible] or row
        shift = (row[0].rect.left + row[-1].rect.right - shown[0].rect.left - shown[-1].rect.right) // 2
        for name in ON_THE_ROW:
            self.sheet[name].rect.move_ip(shift, 0)

    def update(self, seconds: float) -> None:
        self._cat.update(seconds)
        self._fireflies.update(seconds)
        self._boost.update()

    def draw(self) -> None:
        self._fireflies.draw()
        self.sheet.draw()

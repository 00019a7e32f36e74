"""Opens the screen that a route names."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from game.core.checked import ContentError
from game.core.gradual import import_gradually
from game.match3.stage import Stage
from game.play.campaign import Campaign, MainRoad
from game.play.modes.base import Mode
from game.play.modes.campaign import CampaignMode, RoadMode
from game.play.modes.daily import DailyMode
from game.play.modes.endless import EndlessMode
from game.play.modes.replay import ReplayMode
from game.play.modes.shared import SharedDealMode, SharedPositionMode, SharedStageMode, TrialMode
from game.profile.keeper import Keeper
from game.render.painter import Steps
from game.routing import routes
from game.routing.addresses import route_of
from game.routing.routes import Route
from game.screens.editor.screen import Editor
from game.screens.editor.session import EditSession
from game.screens.editor.workshop import PackList, StageList, Workshop
from game.screens.help.screen import Help
from game.screens.journey.ending import Ending
from game.screens.journey.road import Road
from game.screens.map import Map
from game.screens.menu import Menu
from game.screens.notice import complain
from game.screens.paging import PagedScreen
from game.screens.rewards.album import Album
from game.screens.rewards.orders import Orders
from game.screens.settings import Settings
from game.screens.stage.replay import ReplayScreen
from game.screens.stage.screen import StageScreen
from game.ui.director import Director
from game.ui.transitions import Slide, Transition

if TYPE_CHECKING:
    from game.screens.mantimon.entrance import Entrance
    from game.screens.run.entrance import RunEntrance


class Router:
    def __init__(self, director: Director, keeper: Keeper, campaign: Campaign) -> None:
        self._director = director
        self._keeper = keeper
        self._campaign = campaign
        self._editing: EditSession | None = None
        self.mantimon: Entrance | None = None
        self.night_run: RunEntrance | None = None

    def follow(self, address: str) -> None:
        """A link that is damaged says so, over whatever is open."""
        try:
            route = route_of(address)
        except ContentError as error:
            self._complain("link.broken", error)
        else:
            self.go(route)

    def go(self, route: Route) -> None:
        director, keeper, host = self._director, self._keeper, self._director.ui.host
        match route:
            case routes.Menu():
                director.go(Menu(director, self.go, keeper, self._campaign))
            case routes.Help():
                self._have_a_screen()
                director.open(Help(director, festival_rules=keeper.save.settings.festival_rules))
            case routes.Settings():
                director.open(Settings(director, self.go, keeper))
            case routes.Road(district):
                self._open_road(district)
            case routes.Ending():
                self._open_ending()
            case routes.Orders():
                director.go(Orders(director.ui, self.go, keeper))
            case routes.Album():
                director.go(Album(director.ui, self.go, keeper))
            case routes.Map():
                self._open_map(route)
            case routes.CampaignStage():
                self._open_stage(route)
            case routes.Daily():
                self._play(DailyMode(keeper, host.today()))
            case routes.Endless():
                self._play(EndlessMode(keeper, host.fresh_seed()))
            case routes.SharedStage(stage):
                self._play(SharedStageMode(keeper, stage, host.fresh_seed()))
            case routes.SharedDeal(game):
                self._play(SharedDealMode(keeper, game))
            case routes.SharedPosition():
                self._play(SharedPositionMode(keeper, route))
            case routes.Replay():
                director.go(ReplayScreen(director, self.go, keeper, ReplayMode(keeper, self._campaign, route)))
            case routes.Workshop(packs):
                self._open_workshop((PackList if packs else StageList)(director, self.go, keeper))
            case routes.Editor() | routes.DraftTrial():
                self._open_draft(route)
            case (
                routes.Stall()
                | routes.SignIn()
                | routes.DuelInProgress()
                | routes.LinkedDuel()
                | routes.ReportedDuel()
                | routes.KeeperDuel()
                | routes.Puzzle()
            ):
                if self.mantimon:
                    self.mantimon.open(route)
                else:
                    director.go_after(self._load_mantimon(route))
            case routes.NightRun() | routes.NewRun() | routes.RunInProgress():
                if self.night_run:
                    self.night_run.open(route)
                else:
                    director.go_after(self._load_night_run(route))
            case _:
                assert_never(route)

    def _have_a_screen(self) -> None:
        if not self._director.stack:
            self.go(routes.Menu())

    def _complain(self, title_key: str, error: ContentError) -> None:
        self._have_a_screen()
        complain(self._director, title_key, error)

    def _play(self, mode: Mode) -> None:
        self._director.go(StageScreen(self._director, self.go, self._keeper, mode))

    def _open_map(self, route: routes.Map) -> None:
        save, page = self._keeper.save, route.page
        road = self._campaign.side_road_of(route.pack, save)
        if road is None:
            self._do_without_pack()
            return
        if page is None or not 0 <= page < road.pages:
            entry = road.next_to_play(save)
            page = road.page_of(entry) if entry else road.pages - 1
        self._turn_to(Map(self._director, self.go, self._keeper, self._campaign, road, page))

    def _do_without_pack(self) -> None:
        self.go(routes.Menu())
        self._director.say("pack.absent")

    def _open_workshop(self, screen: Workshop) -> None:
        director = self._director
        director.go(screen, Transition(director.ui) if director.stack and isinstance(director.top, Workshop) else None)

    def _open_road(self, name: str | None) -> None:
        journey, error = self._campaign.journey, self._campaign.journey_error
        if journey.districts:
            district = journey.district(name) or journey.current(self._keeper.save)
            self._turn_to(Road(self._director, self.go, self._keeper, self._campaign, district))
        else:
            self._open_map(routes.Map())
        if error:
            complain(self._director, "journey.broken", error)

    def _turn_to(self, screen: PagedScreen) -> None:
        ui, shown = self._director.ui, self._director.top if self._director.stack else None
        turns = screen.page - shown.page if isinstance(shown, type(screen)) else None
        self._director.go(screen, Slide(ui, turns) if turns in (-1, 1) else Transition(ui) if turns == 0 else None)

    def _open_ending(self) -> None:
        journey = self._campaign.journey
        if journey.districts and not journey.next_to_play(self._keeper.save):
            self._director.go(Ending(self._director.ui, self.go, self._keeper, journey))
        else:
            self._open_road(None)

    def _open_stage(self, route: routes.CampaignStage) -> None:
        road = self._campaign.road_with(route, self._keeper.save)
        entry = road.numbered(route.number) if road else None
        if road is None:
            self._do_without_pack()
        elif entry is None:
            self.go(routes.Map(pack=route.pack) if route.pack else routes.Menu())
        elif isinstance(stage := entry.content, Stage):
            seed = self._director.ui.host.fresh_seed() if route.seed is None else route.seed
            deal = entry, stage, route.seed, seed
            keeper = self._keeper
            self._play(
                RoadMode(keeper, road, *deal) if isinstance(road, MainRoad) else CampaignMode(keeper, road, *deal)
            )
            if stage.warnings and not route.pack:
                self._director.toast.say(self._director.ui.words.problem(stage.warnings[0]))
        else:
            if not (self._director.stack and isinstance(self._director.top, PagedScreen)):
                self.go(road.home_of(entry))
            complain(self._director, "stage.broken", stage)

    def _open_draft(self, route: routes.Editor | routes.DraftTrial) -> None:
        """The session outlasts the editor's screen, so Undo and the rating are there after a test play."""
        session = self._editing
        self._keeper.reload()
        if route.draft not in self._keeper.save.drafts:
            self.go(routes.Workshop())
            return
        if session is None or session.key != route.draft or session.is_stale:
            try:
                session = self._editing = EditSession(self._keeper, route.draft)
            except ContentError as error:
                self._complain("stage.broken", error)
                return
        if isinstance(route, routes.DraftTrial) and (stage := session.verdict.stage):
            self._play(TrialMode(self._keeper, route.draft, stage, self._director.ui.host.fresh_seed()))
        else:
            self._director.go(Editor(self._director, self.go, session))

    def _load_mantimon(self, route: routes.CardRoute) -> Steps:
        """Its code and cards are read when first wanted, and not while the menu is starting."""
        yield from import_gradually("game.screens.mantimon.entrance")
        from game.screens.mantimon.entrance import Entrance, read_content

        yield from read_content()
        self.mantimon = Entrance(self._director, self.go, self._keeper)
        self.mantimon.open(route)

    def _load_night_run(self, route: routes.RunRoute) -> Steps:
        yield from import_gradually("game.screens.run.entrance")
        from game.screens.run.entrance import RunEntrance, read_content

        yield from read_content()
        self.night_run = RunEntrance(self._director, self.go, self._keeper)
        self.night_run.open(route)

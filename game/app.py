"""The game's loop."""

from pathlib import Path

from game.core.paths import STAGES
from game.host.base import Host
from game.host.events import Copied, Event, Link, Quit, StorageChanged
from game.match3.stage_file import load_stage
from game.screens.campaign import Campaign
from game.screens.market import Market
from game.screens.menu import Menu
from game.screens.routes import Router
from game.ui import atlas
from game.ui.context import Ui

LONGEST_STEP = 0.05  # seconds; after a stall or a hidden tab, play goes on from where it stood


class App:
    def __init__(self, host: Host, stage_file: Path | None = None, stages: Path = STAGES) -> None:
        # Decoding an atlas takes several frames' time, so it is done behind the loading screen.
        for page in atlas.early_pages():
            atlas.page(page)
        self.host = host
        self.market = Market(Ui(host), Campaign(stages))
        self.director = self.market.director
        self.market.routes = self.router = Router(self.market)
        self.director.without_art = self._do_without_art
        self.running = True
        self._place: tuple[str, bool] | None = None
        if stage_file:
            self.router.custom(load_stage(stage_file))
        else:
            self.router.follow(host.link)

    def frame(self, seconds: float) -> None:
        events = self.host.poll()
        self.director.notice_resize()
        for event in events:
            self._handle(event)
        self.market.apply_settings()
        self.market.pass_on_notices()
        self.director.update(min(seconds, LONGEST_STEP))
        self._show_place()
        self.director.present()

    def _handle(self, event: Event) -> None:
        match event:
            case Quit():
                self.running = False
            case Link():
                self._place = None
                self.router.follow(event.fragment)
            case StorageChanged():
                self.market.keeper.reload()
                self.director.refresh()
            case Copied():
                self.market.say(("copy.done" if self.host.site_url else "copy.no_site") if event.ok else "copy.failed")
            case _:
                self.director.handle(event)

    def _do_without_art(self) -> None:
        if not self.director.stack:
            self.router.menu()
        self.market.say("art.missing")

    def _show_place(self) -> None:
        if not self.director.stack or self.director.changing:
            return
        place = self.director.stack[0].place, not isinstance(self.director.top, Menu)
        if place != self._place:
            self._place = place
            self.host.show_place(place[0], can_go_back=place[1])


async def run(host: Host, stage_file: Path | None = None) -> None:
    app = App(host, stage_file)
    app.frame(0)
    while app.running:
        app.frame(await host.next_frame())

"""The game's loop."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from game.core.paths import STAGES
from game.host.base import Host
from game.host.events import Activate, Copied, Event, FileChosen, Key, Link, Pointer, Quit, StorageChanged, TextEntered
from game.match3.stage_file import load_stage
from game.play.campaign import Campaign
from game.profile.backups import milestones
from game.profile.keeper import Keeper
from game.render import atlas
from game.routing import routes
from game.screens.menu import Menu
from game.screens.notice import CatchUp
from game.screens.router import Router
from game.screens.settings import apply_settings
from game.ui.context import Ui
from game.ui.director import Director

LONGEST_STEP = 0.05  # seconds; after a stall or a hidden tab, play goes on from where it stood


class App:
    def __init__(self, host: Host, stage_file: Path | None = None, stages: Path = STAGES) -> None:
        # Decoding an atlas takes several frames' time, so it is done behind the loading screen.
        atlas.decode_early_pages()
        self.host = host
        self.ui = Ui(host)
        self.director = Director(self.ui)
        self.keeper = Keeper(host.storage, host.today)
        self.campaign = Campaign(stages)
        self.router = Router(self.director, self.keeper, self.campaign)
        self.director.without_art = self._do_without_art
        self.running = True
        self._place: tuple[str, bool] | None = None
        self._circumstances = host.today(), host.may_clear_storage
        self._asked_to_keep = False
        self._applied: object = None
        self._follow_settings()
        if stage_file:
            self.router.go(routes.SharedStage(load_stage(stage_file)))
        else:
            self.router.follow(host.link)

    def frame(self, seconds: float) -> None:
        events = self.host.poll()
        self.director.notice_resize()
        for event in events:
            self._handle(event)
        self._follow_circumstances()
        self._follow_settings()
        self._pass_on_notices()
        self.director.update(min(seconds, LONGEST_STEP))
        self._catch_up()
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
                self._read_save()
            case Copied():
                self.director.tell_of_copy(has_worked=event.ok)
            case Pointer("down") | Key() | Activate() | TextEntered() | FileChosen():
                # Word of another tab's write may still be on its way.
                if self._read_save():
                    self.director.handle(event)
            case _:
                self.director.handle(event)

    def _read_save(self) -> bool:
        """False if the screen had fallen behind."""
        before = self.keeper.save
        self.keeper.reload()
        if self._catch_up():
            return False
        if self.keeper.save is not before:
            self.director.refresh()
        return True

    def _catch_up(self) -> bool:
        """Opens a screen again from its address when another tab has changed what it works on."""
        director = self.director
        if not director.stack or director.changing or isinstance(director.top, CatchUp):
            return False
        screen = director.stack[0]
        if not screen.is_stale:
            return False
        reopen = partial(self.router.follow, screen.address)
        if screen.plays_by_itself:
            # Or two windows side by side would take the rival's moves from each other.
            director.open(CatchUp(director, reopen))
        else:
            reopen()
            self.director.say("tabs.caught_up")
        return True

    def _follow_circumstances(self) -> None:
        host = self.host
        if not self._asked_to_keep and milestones(self.keeper.save):
            self._asked_to_keep = True
            host.ask_to_keep_storage()
        if (now := (host.today(), host.may_clear_storage)) != self._circumstances:
            self._circumstances = now
            self.director.refresh()

    def _follow_settings(self) -> None:
        if (wanted := (self.keeper.save.settings, self.host.prefers_reduced_motion)) != self._applied:
            self._applied = wanted
            apply_settings(self.director, self.keeper.save.settings)

    def _pass_on_notices(self) -> None:
        if self.keeper.notices and self.director.stack:
            self.director.say(f"save.{self.keeper.notices[-1]}")
            self.keeper.notices.clear()
            self.director.refresh()

    def _do_without_art(self) -> None:
        if not self.director.stack:
            self.router.go(routes.Menu())
        self.director.say("art.missing")

    def _show_place(self) -> None:
        if not self.director.stack or self.director.changing:
            return
        address = next(filter(None, (screen.address for screen in self.director.stack)), "")
        place = address, not isinstance(self.director.top, Menu)
        if place != self._place:
            self._place = place
            self.host.show_place(address, can_go_back=place[1])


async def run(host: Host, stage_file: Path | None = None) -> None:
    app = App(host, stage_file)
    app.frame(0)
    while app.running:
        app.frame(await host.next_frame())

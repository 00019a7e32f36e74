"""Opens screens, by name and by link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.checked import ContentError
from game.core.gradual import import_gradually
from game.match3.game import Game
from game.match3.record import from_record
from game.match3.stage import Stage
from game.match3.stage_file import parse_stage
from game.screens import links
from game.screens.campaign import Entry
from game.screens.editor.screen import Editor
from game.screens.editor.workshop import Workshop
from game.screens.help.screen import Help
from game.screens.map import Map
from game.screens.market import Market
from game.screens.menu import Menu
from game.screens.settings import Settings
from game.screens.stage.modes import CampaignMode, CustomMode, DailyMode, EndlessMode, Mode, ReplayMode
from game.screens.stage.replay import ReplayScreen
from game.screens.stage.screen import StageScreen
from game.ui.screen import Steps
from game.ui.transitions import Slide

if TYPE_CHECKING:
    from game.screens.mantimon.online.stall import OnlineStall
    from game.screens.mantimon.stall import Stall

ONLINE_LINKS = {"online", "invite", "signin"}
MANTIMON_LINKS = {"mantimon", "duel", "puzzle", *ONLINE_LINKS}


class Router:
    """Implements `Routes`."""

    def __init__(self, market: Market) -> None:
        self._market = market
        self._director = market.director
        self._stall: Stall | None = None
        self._visit: OnlineStall | None = None

    def menu(self) -> None:
        self._director.go(Menu(self._market))

    def map(self, page: int | None = None, slide: int = 0) -> None:
        market = self._market
        if page is None:
            entry = market.campaign.next_to_play(market.save)
            page = entry.page if entry else market.campaign.pages - 1
        self._director.go(Map(market, page), Slide(market.ui, slide) if slide else None)

    def stage(self, entry: Entry, seed: int | None = None) -> None:
        if isinstance(entry.content, Stage):
            self._play(CampaignMode(self._market, entry, entry.content, seed))
            if entry.content.warnings:
                self._director.toast.say(self._market.ui.words.problem(entry.content.warnings[0]))
            return
        if not (self._director.stack and isinstance(self._director.top, Map)):
            self.map(entry.page)
        self._market.complain("stage.broken", entry.content)

    def daily(self) -> None:
        self._play(DailyMode(self._market))

    def endless(self) -> None:
        self._play(EndlessMode(self._market))

    def custom(self, stage: Stage, draft_key: str = "") -> None:
        self._play(CustomMode(self._market, stage, draft_key))

    def _play(self, mode: Mode) -> None:
        self._director.go(StageScreen(mode, mode.opening_game()))

    def replay(self, game: Game, origin: Mode | None = None) -> None:
        self._director.go(ReplayScreen(ReplayMode(self._market, game, origin)))

    def workshop(self) -> None:
        self._director.go(Workshop(self._market))

    def editor(self, draft_key: str) -> None:
        if draft_key not in self._market.save.drafts:
            self.workshop()
            return
        try:
            self._director.go(Editor(self._market, draft_key))
        except ContentError as error:
            self._market.complain("stage.broken", error)

    def mantimon(self, fragment: str = "mantimon") -> None:
        self._director.go_after(self._enter_mantimon(fragment))

    def _enter_mantimon(self, fragment: str) -> Steps:
        """Its code and cards are read when first wanted, and not while the menu is starting."""
        yield from import_gradually("game.screens.mantimon.places")
        from game.screens.mantimon import places

        yield from places.read_content()
        parts = links.parts_of(fragment)
        if parts.keys() & ONLINE_LINKS:
            yield from import_gradually("game.screens.mantimon.online.places")
            from game.screens.mantimon.online.places import follow

            self._visit = follow(self._market, parts, self._visit)
        else:
            self._stall = self._stall or places.local_stall(self._market)
            places.follow(self._stall, parts)

    def help(self) -> None:
        self._director.open(Help(self._market))

    def settings(self) -> None:
        self._director.open(Settings(self._market))

    def follow(self, fragment: str) -> None:
        """A link that makes no sense opens the menu. One that is damaged says so, over whatever is open."""
        parts = links.parts_of(fragment)
        number, seed = (links.whole_number(parts.get(name, "")) for name in ("stage", "seed"))
        entry = None if number is None else self._market.campaign.numbered(number)
        try:
            if entry and (seed is not None or "seed" not in parts):
                self.stage(entry, seed)
            elif "custom" in parts:
                self.custom(parse_stage(links.unpack(parts["custom"]), "custom"))
            elif "replay" in parts:
                self.replay(from_record(links.unpack(parts["replay"])))
            elif parts.keys() & MANTIMON_LINKS:
                self.mantimon(fragment)
            elif "daily" in parts:
                self.daily()
            elif "endless" in parts:
                self.endless()
            else:
                self.menu()
        except ContentError as error:
            if not self._director.stack:
                self.menu()
            self._market.complain("link.broken", error)

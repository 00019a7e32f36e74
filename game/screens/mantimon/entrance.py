"""Opens the Mantimon screen that a route names. The router loads this module when it is first wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards.ai import LEVELS
from game.cards.catalogue import catalogue
from game.cards.decks import starters
from game.cards.field import good_decks
from game.cards.packs import packs
from game.cards.puzzles import puzzles
from game.core.content_packs import is_installed, pack_of
from game.core.gradual import import_gradually
from game.core.words import Words, take_in_late_texts
from game.play.duels import bouts, missed_win
from game.play.duels.rivals import ladder
from game.profile.keeper import Keeper
from game.profile.local_account import LocalAccount
from game.profile.unfinished import MAIN_DUEL
from game.render.painter import Steps
from game.routing import routes
from game.routing.routes import Go
from game.screens.mantimon import retake, seating
from game.screens.mantimon.hub import Hub
from game.screens.mantimon.ladder import Meeting
from game.screens.mantimon.opening import PackOpening
from game.screens.mantimon.pages import PAGES
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.starter import StarterChoice
from game.ui.director import Director
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.screens.mantimon.online.stall import OnlineStall


def read_content() -> Steps:
    """Each of these is read once, and that takes a good part of a frame."""
    for read in (catalogue, packs, lambda: starters("quick"), good_decks, ladder, puzzles):
        read()
        yield


class Entrance:
    def __init__(self, director: Director, go: Go, keeper: Keeper) -> None:
        self._stall = Stall(director, go, keeper, LocalAccount(keeper, director.ui.host.fresh_seed))
        self.visit: OnlineStall | None = None

    def open(self, route: routes.CardRoute) -> None:
        """A route that makes no sense opens the menu."""
        stall = self._stall
        match route:
            case routes.Stall(online=True) if self.visit and self.visit.is_open:
                from game.screens.mantimon.online.entrance import open_page

                open_page(self.visit, route)
            case routes.Stall(online=True) | routes.SignIn():
                stall.director.go_after(self._go_online(route))
            case routes.Stall():
                stall.director.go(self._page(route))
            case routes.DuelInProgress():
                if not seating.resume(stall, MAIN_DUEL):
                    stall.go()
            case routes.LinkedDuel(level, seed) if level in LEVELS:
                seating.play(stall, bouts.linked(level, stall.ui.host.fresh_seed() if seed is None else seed))
            case routes.ReportedDuel():
                seating.show_reported(stall, route)
            case routes.KeeperDuel() if not stall.holdings.starter:
                stall.go()
            case routes.KeeperDuel(keeper) if keeper in ladder() and ladder()[keeper].round == 1:
                stall.navigate(routes.Road(keeper))
                stall.director.open(Meeting(stall, ladder()[keeper], "keeper"))
            case routes.Puzzle(missed_win.ID):
                if not retake.resume(stall):
                    stall.go()
            case routes.Puzzle(puzzle) if puzzle in puzzles():
                seating.play(stall, bouts.Bout("puzzle", puzzle))
            case routes.Puzzle(puzzle) if not is_installed(pack_of(puzzle)):
                stall.navigate(routes.Menu())
                stall.director.say("pack.absent")
            case _:
                stall.navigate(routes.Menu())

    def _page(self, route: routes.Stall) -> Screen:
        stall, opening = self._stall, self._stall.holdings.opening
        if not stall.holdings.starter:
            return StarterChoice(stall)
        if opening and not opening.watched and is_installed(pack_of(opening.pack)):
            return PackOpening(stall, opening)
        return (
            PAGES[route.page](stall, route.detail) if route.page in PAGES else Hub(stall, greet=route.page == "welcome")
        )

    def _go_online(self, route: routes.Stall | routes.SignIn) -> Steps:
        yield from import_gradually("game.screens.mantimon.online.entrance")
        from game.screens.mantimon.online.entrance import begin_visit

        take_in_late_texts("online.welcome")
        self._stall.ui.words = Words(self._stall.ui.words.language)
        if self.visit:
            self.visit.close()
        self.visit = begin_visit(self._stall, route)

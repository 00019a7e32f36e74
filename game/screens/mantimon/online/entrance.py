"""Begins a visit to a duel server, and opens its screens."""

from collections.abc import Callable

from game.online.connection import is_id
from game.routing import routes
from game.routing.routes import StallPage
from game.screens.mantimon import pages
from game.screens.mantimon.online.boards import Boards
from game.screens.mantimon.online.carry import Carry
from game.screens.mantimon.online.history import History, SharedReplay
from game.screens.mantimon.online.invitation import Invitation
from game.screens.mantimon.online.lobby import Lobby
from game.screens.mantimon.online.pages import OnlineProfile, OnlinePuzzles, OnlineShop
from game.screens.mantimon.online.sign_in import PUBLIC_PAGES, SignIn
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.online.table import OnlineTable
from game.screens.mantimon.stall import Stall
from game.screens.notice import Notice
from game.ui.screen import Screen

PAGES: dict[StallPage, Callable[[OnlineStall, str], Screen]] = {
    **{
        page: opener for page, opener in pages.PAGES.items() if page in ("collection", "decks", "builder", "good_decks")
    },
    "shop": OnlineShop,
    "puzzles": lambda stall, _: OnlinePuzzles(stall),
    "profile": lambda stall, _: OnlineProfile(stall),
    "history": lambda stall, _: History(stall),
    "duel": lambda stall, match: Lobby(stall, match if is_id(match) else ""),
    "invite": Invitation,
    "watch": SharedReplay,
    "boards": Boards,
    "save": lambda stall, _: Carry(stall),
}


def open_page(stall: OnlineStall, route: routes.Stall) -> None:
    is_greeted, duel = stall.providers is not None, stall.visit.duel
    stall.visit.catch_up()
    if not (stall.account.person.name or (is_greeted and route.page in PUBLIC_PAGES)):
        stall.director.go(SignIn(stall, route))
    elif duel and route.page == "duel" and route.detail == duel.match:
        stall.return_to(duel)
    else:
        stall.director.go(PAGES[route.page](stall, route.detail) if route.page in PAGES else Lobby(stall))


def begin_visit(home: Stall, route: routes.Stall | routes.SignIn) -> OnlineStall | None:
    line = home.ui.host.dial(home.server_address) if home.server_address else None
    if line is None:
        words = home.ui.words
        home.navigate(routes.Menu())
        why = "online.no_server" if home.ui.host.site_url else "online.browser_only"
        home.director.open(Notice(home.director, words("stall.online"), words(why)))
        return None
    stall = OnlineStall(home, line, OnlineTable)
    home.director.go(
        SignIn(stall, route.then, route.code) if isinstance(route, routes.SignIn) else SignIn(stall, route)
    )
    return stall

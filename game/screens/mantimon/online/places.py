"""Opens the online screens, by name and by the links #online=PLACE, #invite=CODE and #signin=CODE."""

import re
from collections.abc import Callable, Mapping

from game.screens.mantimon import places
from game.screens.mantimon.online.door import Door
from game.screens.mantimon.online.history import History
from game.screens.mantimon.online.lobby import Lobby
from game.screens.mantimon.online.pages import OnlineProfile, OnlinePuzzles, OnlineShop
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.market import Market
from game.screens.notice import Notice
from game.ui.screen import Screen

PLACES: dict[str, Callable[[OnlineStall, str], Screen]] = {
    **{name: places.PLACES[name] for name in ("collection", "decks", "builder")},
    "shop": OnlineShop,
    "puzzles": lambda stall, _: OnlinePuzzles(stall),
    "profile": lambda stall, _: OnlineProfile(stall),
    "history": lambda stall, _: History(stall),
    "invite": lambda stall, code: Lobby(stall, code if re.fullmatch(r"[A-Za-z0-9_-]{1,40}", code) else "none"),
}


def open_place(stall: OnlineStall, place: str) -> None:
    name, _, detail = place.partition(":")
    if not stall.account.name:
        stall.director.go(Door(stall, place))
    else:
        stall.director.go(PLACES[name](stall, detail) if name in PLACES else Lobby(stall))


def follow(market: Market, parts: Mapping[str, str], visit: OnlineStall | None) -> OnlineStall | None:
    """Ends any earlier visit, and returns the new one."""
    if visit:
        visit.close()
    line = market.host.dial(market.server_address) if market.server_address else None
    if line is None:
        words = market.ui.words
        market.routes.menu()
        why = "online.no_server" if market.host.site_url else "online.browser_only"
        market.director.open(Notice(market.director, words("stall.online"), words(why)))
        return None
    stall = OnlineStall(market, line, open_place)
    place = f"invite:{parts['invite']}" if "invite" in parts else parts.get("online", "")
    market.director.go(Door(stall, place[:100], parts.get("signin", "")[:100]))
    return stall

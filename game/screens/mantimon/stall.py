"""What Mantimon's screens share: whose cards they show, and the ways from one to another."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field

from game.cards.wording import Wording
from game.profile.account import Account
from game.profile.holdings import Holdings
from game.routing import routes
from game.routing.routes import StallPage
from game.screens.market import Market


@dataclass
class TableChoices:
    """How free play was last set up, until the page is closed."""

    format: str = "quick"
    level: str = "medium"
    decks: list[str] = field(default_factory=lambda: ["", ""])
    house: dict[str, object] = field(default_factory=dict)


class Stall:
    online = False

    def __init__(self, market: Market, account: Account) -> None:
        self.market = market
        self.director = market.director
        self.account = account
        self.table = TableChoices()
        self._wording: tuple[str, Wording] | None = None

    @property
    def holdings(self) -> Holdings:
        return self.account.holdings

    @property
    def wording(self) -> Wording:
        language = self.market.ui.words.language
        if self._wording is None or self._wording[0] != language:
            self._wording = language, Wording(language)
        return self._wording[1]

    def route(self, page: StallPage = "", detail: str = "") -> routes.Stall:
        return routes.Stall(page, detail, self.online)

    def go(self, page: StallPage = "", detail: str = "") -> None:
        self.market.go(self.route(page, detail))

    def fresh_key(self, taken: Container[str]) -> str:
        """Random, so that two tabs never choose the same."""
        while (key := f"{self.market.host.fresh_seed():08x}") in taken:
            pass
        return key

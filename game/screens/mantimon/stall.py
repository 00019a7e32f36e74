"""What Mantimon's screens share: whose cards they show, and the ways from one to another."""

from __future__ import annotations

from collections.abc import Container

from game.cards.wording import Wording
from game.profile.account import Account
from game.profile.holdings import Holdings
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Go, StallPage
from game.ui.director import Director


class Stall:
    online = False

    def __init__(self, director: Director, navigate: Go, keeper: Keeper, account: Account) -> None:
        self.ui = director.ui
        self.director = director
        self.navigate = navigate
        self.keeper = keeper
        self.account = account
        self._wording: tuple[str, Wording] | None = None

    @property
    def holdings(self) -> Holdings:
        return self.account.holdings

    @property
    def server_address(self) -> str:
        """The player's own choice, or else the site's."""
        return self.keeper.save.settings.server or self.ui.host.server_url

    @property
    def wording(self) -> Wording:
        language = self.ui.words.language
        if self._wording is None or self._wording[0] != language:
            self._wording = language, Wording(language)
        return self._wording[1]

    def route(self, page: StallPage = "", detail: str = "") -> routes.Stall:
        return routes.Stall(page, detail, self.online)

    def go(self, page: StallPage = "", detail: str = "") -> None:
        self.navigate(self.route(page, detail))

    def fresh_key(self, taken: Container[str]) -> str:
        """Random, so that two tabs never choose the same."""
        while (key := f"{self.ui.host.fresh_seed():08x}") in taken:
            pass
        return key

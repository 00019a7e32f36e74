"""The parts of one instance, wired together."""

from game.server.accounts import Accounts
from game.server.database import Database
from game.server.history import History
from game.server.holdings import Holdings
from game.server.lobby import Lobby
from game.server.oidc import Provider
from game.server.rates import Rates
from game.server.referee import Referee
from game.server.relay import Relay
from game.server.settings import Settings
from game.server.workers import Workers


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.rates = Rates(settings)
        self.relay = Relay(settings)
        self.workers = Workers(settings.ai_workers)
        self.accounts = Accounts(self.database, settings)
        self.provider = Provider(self.database, settings, self.accounts) if settings.oidc_issuer else None
        self.holdings = Holdings(self.database)
        self.history = History(self.database, self.workers)
        self.referee = Referee(self.database, settings, self.relay, self.workers)
        self.lobby = Lobby(self.database, settings, self.referee)

    async def close(self) -> None:
        await self.relay.close()
        await self.workers.close()
        await self.rates.close()
        await self.database.close()

"""The parts of one instance, wired together."""

from game.server.accounts.decks import Decks
from game.server.accounts.holdings import Holdings
from game.server.accounts.identity import Accounts
from game.server.accounts.oidc import Providers
from game.server.accounts.saves import Saves
from game.server.boards.boards import Boards
from game.server.duels.history import History
from game.server.duels.lobby import Lobby
from game.server.duels.referee import Referee
from game.server.duels.tickets import Tickets
from game.server.rates import Rates
from game.server.relay import Relay
from game.server.settings import Settings
from game.server.storage.database import Database
from game.server.workers import Workers

MOST_WAITING_JOBS = 64


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = database = Database(settings)
        self.rates = Rates(settings)
        self.relay = Relay(settings)
        # Apart, so that no kind of work waits behind another. A match asks for one search at a time, and must get it.
        self._workers = Workers(settings.ai_workers), Workers(1, MOST_WAITING_JOBS), Workers(1, MOST_WAITING_JOBS)
        thinkers, replayers, judges = self._workers

        self.accounts = Accounts(database, settings)
        self.providers = Providers(database, settings, self.accounts)
        self.decks = Decks(database)
        self.holdings = Holdings(database, self.decks)
        self.saves = Saves(database)
        self.tickets = Tickets(database, settings)
        self.referee = Referee(database, settings, self.relay, thinkers)
        self.lobby = Lobby(database, self.tickets, self.referee)
        self.history = History(database, replayers)
        self.boards = Boards(database, judges)

    async def close(self) -> None:
        await self.relay.close()
        for workers in self._workers:
            await workers.close()
        await self.rates.close()
        await self.database.close()

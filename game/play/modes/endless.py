"""Endless: orders that pay moves. A run that began before it had orders goes on without them."""

from __future__ import annotations

from game.core.words import Words
from game.match3.endless import ORDERS_STAGE
from game.match3.game import Game
from game.play.modes.base import Mode
from game.profile import progress
from game.profile.keeper import Keeper
from game.profile.save import Save
from game.rewards.events import EndlessScored, TilesRemoved
from game.routing import routes


class EndlessMode(Mode):
    has_second_chance = False

    def __init__(self, keeper: Keeper, seed: int) -> None:
        super().__init__(keeper, routes.Endless(), "endless", seed)
        # The best is raised at every move, so a resumed run that equals it is taken to be the one that set it.
        if self.best_before == self.measure(self.game) > 0:
            self.best_before -= 1

    def deal(self, seed: int) -> Game:
        return Game(ORDERS_STAGE, seed)

    def with_result(self, save: Save, game: Game) -> Save:
        save = progress.record(save, EndlessScored(game.score, game.orders_served), self._keeper.today())
        return save if game.status == "playing" else self._with_tiles(save, game)

    def _given_up(self, save: Save, game: Game) -> Save:
        return self._with_tiles(save, game)

    def _with_tiles(self, save: Save, game: Game) -> Save:
        return progress.record(save, TilesRemoved(game.removed), self._keeper.today())

    def measure(self, game: Game) -> int:
        return game.orders_served if game.has_orders else game.score

    def best(self) -> int:
        save = self._keeper.save
        return save.totals.endless_orders if self.game.has_orders else save.endless_best

    def best_in_words(self, words: Words) -> str:
        return words("endless.best", count=self.best()) if self.game.has_orders else super().best_in_words(words)

    def caption(self, words: Words) -> str:
        return self.best_in_words(words) if self.best() or not self.game.has_orders else words("endless.no_best")

    def remark(self, words: Words, game: Game) -> str:
        return words("endless.served", count=game.orders_served) if game.has_orders else ""

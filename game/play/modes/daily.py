"""The day's puzzle."""

from __future__ import annotations

from game.core.words import Words
from game.match3.daily import daily_puzzle
from game.match3.game import Game
from game.play.modes.base import Mode
from game.profile import progress
from game.profile.dates import read_date
from game.profile.keeper import Keeper
from game.profile.save import Save
from game.rewards.events import DailySolved, TilesRemoved
from game.routing import routes


class DailyMode(Mode):
    """A puzzle that was begun is its own day's until it ends, whatever the date has become."""

    has_second_chance = False  # all players have the same deal, and its line would give the puzzle away

    def __init__(self, keeper: Keeper, today: str) -> None:
        self._today = today
        super().__init__(keeper, routes.Daily(), "daily", 0)
        if self.date != today:
            self.notice = "daily.earlier"

    @property
    def date(self) -> str:
        return read_date(self.game.stage.key.removeprefix("daily_")) or self._today

    @property
    def streak(self) -> int:
        return progress.streak_on(self._keeper.save.daily, self.date)

    def deal(self, seed: int) -> Game:
        return Game(*daily_puzzle(self._today))

    def with_result(self, save: Save, game: Game) -> Save:
        if game.status == "playing":
            return save
        today = self._keeper.today()
        if game.status == "won":
            save = progress.record(save, DailySolved(self.date, game.stars, game.score), today)
        return progress.record(save, TilesRemoved(game.removed), today)

    def best(self) -> int:
        daily = self._keeper.save.daily
        return daily.best if daily.date == self.date else 0

    def heading(self, words: Words) -> str:
        return f"{words('mode.daily')} · {self.date}"

    def caption(self, words: Words) -> str:
        return words("daily.streak" if self.streak else "daily.no_streak", count=self.streak)

    def remark(self, words: Words, game: Game) -> str:
        return self.caption(words)

    def boast(self, words: Words, game: Game) -> str:
        """The result without the moves, which would spoil the puzzle."""
        result = words("daily.result", score=words.number(game.score), count=game.turns_played)
        return f"Pho Logic · {self.heading(words)}\n{'⭐' * game.stars} {result}\n🔥 {self.caption(words)}"

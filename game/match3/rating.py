"""Rates a stage by the greedy bot's win rate, in slices small enough to run between frames."""

from collections.abc import Generator
from typing import NamedTuple

from game.match3.appraisal import Appraisal
from game.match3.bots import best_of, bot_chance
from game.match3.game import Game
from game.match3.stage import Stage

MAX_GAMES = 100
# Work is counted, not timed, so a stage gets the same rating on every device. The unit is one plain swap weighed.
SLICE = 24
BUDGET = 100_000


class Rating(NamedTuple):
    win_rate: float
    games: int  # that were finished; perhaps none


def rate(stage: Stage) -> Generator[Rating | None, None, Rating]:
    """Yields None after each slice of work, and last the rating. A game that outlasts the budget does not count."""
    wins = games = spent = paused_at = 0
    while games < MAX_GAMES and spent < BUDGET:
        game = Game(stage, games)
        spent += stage.rows * stage.columns
        for effort in _play(game):
            spent += effort
            if spent - paused_at >= SLICE:
                paused_at = spent
                yield None
            if spent >= BUDGET:
                break
        if game.status != "playing":
            games += 1
            wins += game.status == "won"
    rating = Rating(wins / max(1, games), games)
    yield rating
    return rating


def _play(game: Game) -> Generator[int, None, None]:
    """Plays as the greedy bot does, yielding the effort of each step."""
    chance = bot_chance(game.seed)
    yield 0
    while game.status == "playing":
        moves = []
        for rated in Appraisal(game, chance).of_moves():
            moves.append(rated)
            yield rated.effort
        turn = game.play(best_of(moves))
        yield 2 + sum(2 + (len(each.cleared) + len(each.falls)) // 6 for each in turn.passes)

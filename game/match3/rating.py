"""Rates a stage by the greedy bot's win rate, in slices small enough to run between frames."""

from collections.abc import Generator
from typing import NamedTuple

from game.match3.appraisal import Appraisal
from game.match3.bots import best_of, bot_chance
from game.match3.events import Turn
from game.match3.game import Game
from game.match3.stage import Stage

MAX_GAMES = 100
# Work is counted, not timed, so a stage gets the same rating on every device. The unit is one plain swap weighed.
SLICE = 24
BUDGET = 100_000


class Rating(NamedTuple):
    win_rate: float
    games: int  # that were finished; perhaps none


class Played(NamedTuple):
    game: Game
    before_last_move: Game


def rate(stage: Stage) -> Generator[Rating | None, None, Rating]:
    """Yields None after each slice of work, and last the rating."""
    played = yield from greedy_games(stage, MAX_GAMES, BUDGET)
    rating = Rating(sum(game.status == "won" for game, _ in played) / max(1, len(played)), len(played))
    yield rating
    return rating


def greedy_games(stage: Stage, games: int, budget: float) -> Generator[None, None, list[Played]]:
    """Plays seeds from 0, yielding after each slice of work. A game that outlasts the budget does not count."""
    played: list[Played] = []
    spent = paused_at = 0
    while len(played) < games and spent < budget:
        game = Game(stage, len(played))
        spent += stage.rows * stage.columns
        for effort, before in _play(game):
            spent += effort
            if spent - paused_at >= SLICE:
                paused_at = spent
                yield None
            if game.status != "playing":
                played.append(Played(game, before))
            elif spent >= budget:
                break
    return played


def _play(game: Game) -> Generator[tuple[int, Game], None, None]:
    """Plays as the greedy bot does. Yields the effort of each step, and the game as it was before that move."""
    chance = bot_chance(game.seed)
    yield 0, game
    while game.status == "playing":
        before, moves = game.copy(), []
        for rated in Appraisal(game, chance).of_moves():
            moves.append(rated)
            yield rated.effort, before
        yield effort_of(game.play(best_of(moves))), before


def effort_of(turn: Turn) -> int:
    return 2 + sum(2 + (len(each.cleared) + len(each.falls)) // 6 for each in turn.all_passes)

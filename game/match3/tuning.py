"""Finds the moves and star scores that give a stage a wanted difficulty, in slices as `rating.py` does.

Greedy never looks at the moves left, so one set of games with a generous limit tells its win rate at every limit.
"""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.match3.rating import BUDGET, MAX_GAMES, Played, greedy_games
from game.match3.stage import Stage

Difficulty = Literal["easy", "medium", "hard"]
WIN_RATES: dict[Difficulty, float] = {"easy": 0.9, "medium": 0.7, "hard": 0.4}
MOST_MOVES = 99
STAR_SHARES = (0.35, 0.75)  # of winning scores that fall short of two stars, and of three


class Tuning(NamedTuple):
    moves: int  # 0 if no limit up to MOST_MOVES gives the wanted win rate
    stars: tuple[int, int]
    win_rate: float  # with those moves, or else with MOST_MOVES
    games: int  # that were finished; perhaps none


def tune(
    stage: Stage, win_rate: float, games: int = MAX_GAMES, budget: float = BUDGET
) -> Generator[Tuning | None, None, Tuning]:
    """The fewest moves with which greedy wins at least that share. Yields None after each slice, then the tuning."""
    played = yield from greedy_games(replace(stage, moves=MOST_MOVES), games, budget)
    wins = [each for each in played if each.game.status == "won"]
    needed = sorted(each.game.turns_played for each in wins)
    moves = next((moves for count, moves in enumerate(needed, 1) if count / len(played) >= win_rate), 0)
    if moves:
        wins = [each for each in wins if each.game.turns_played <= moves]
    limited, scores = replace(stage, moves=moves), []
    for each in wins if moves else ():
        scores.append(_score_in(limited, each))
        yield None
    tuning = Tuning(moves, suggested_stars(scores) or stage.stars, len(wins) / max(1, len(played)), len(played))
    yield tuning
    return tuning


def _score_in(stage: Stage, win: Played) -> int:
    """Only the winning move scores differently under another limit, as it is paid for the spare moves."""
    game = win.before_last_move.copy()
    game.stage = stage
    game.apply(win.game.actions[-1])
    return game.score


def suggested_stars(scores: Sequence[int]) -> tuple[int, int] | None:
    """About two wins in three would earn two stars, and one in four all three."""
    if not scores:
        return None
    ranked = sorted(scores)
    two, three = (round(ranked[int(len(ranked) * share)], -2) for share in STAR_SHARES)
    return two, three

"""Points, as assets/tuning/score.json sets them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.match3.goals import Objective

# What a bot's winning games usually score for each move of a stage, in tiles' worth: for two stars, and for three.
TILES_A_MOVE = (12, 16)


class Points(NamedTuple):
    tile: int  # each regular tile removed
    cascade: int  # once for a turn's second pass, twice for its third, and so on
    special: int  # each one made
    obstacle: int  # each hit, and each envelope delivered
    spare_move: int


def parse_points(document: Field) -> Points:
    keys = ("tile", "cascade", "special", "obstacle", "spareMove")
    parsed = Points._make(document[key].integer(0, 100_000) for key in keys)
    document.raise_problems()
    return parsed


@cache
def points() -> Points:
    return parse_points(read_json(ASSETS / "tuning" / "score.json"))


def default_stars(moves: int, objectives: Sequence[Objective]) -> tuple[int, int]:
    hits = sum(objective.target for objective in objectives if objective.type != "collect")
    two, three = (moves * tiles * points().tile + hits * points().obstacle for tiles in TILES_A_MOVE)
    return two, three

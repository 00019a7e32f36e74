"""The daily puzzle: made from the date alone, so it is the same for everyone and needs no server."""

from dataclasses import replace

from game.core.chance import Chance
from game.core.checked import Field
from game.match3.bots import greedy_move, play_out
from game.match3.game import Game
from game.match3.pieces import CRATES, DEALT, DISHES, ENVELOPE, SCOOTER, STEAM, VOID, Action
from game.match3.stage import Stage
from game.match3.stage_file import parse_stage

ROWS, COLUMNS = 8, 7
# Shapes and patterns give cells of the left half and the middle column; the right half mirrors them.
SHAPES = (
    ((0, 0), (7, 0)),
    ((0, 0), (0, 1), (1, 0), (7, 0)),
    ((0, 3), (7, 0), (7, 1)),
    ((3, 0), (4, 0)),
    ((7, 2), (7, 3), (0, 0)),
    ((0, 0), (6, 0), (7, 0), (7, 1)),
)
PATTERNS = (
    ((4, 1), (4, 2), (4, 3), (5, 1), (5, 2), (5, 3)),
    ((3, 3), (4, 2), (5, 1), (5, 3), (6, 2)),
    ((3, 1), (4, 1), (5, 1), (4, 3), (5, 3), (6, 3)),
    ((3, 2), (3, 3), (4, 2), (5, 2), (6, 2), (6, 3)),
    ((5, 0), (5, 1), (6, 1), (6, 2), (6, 3), (5, 3)),
)
THEMES = {"scooter": SCOOTER, "crate": CRATES[1], "steam": STEAM, "leaf": DEALT, "envelope": CRATES[0]}
ENVELOPE_CELL = (1, 2)
FEWEST_MOVES, MOST_MOVES = 10, 24  # of the bot's win
SPARE_MOVES = 3
MOVES_GRANTED_A_RETRY = 2  # so that the search always ends


def daily_puzzle(iso_date: str) -> tuple[Stage, int]:
    """A stage and its seed. The greedy bot has won this very deal, with moves to spare."""
    chance = Chance(int(iso_date.replace("-", "")))
    limit = MOST_MOVES
    while True:
        stage, seed = _draft(iso_date, limit, chance), chance.below(2**31)
        proof = play_out(stage, seed, greedy_move)
        if proof.status == "won":
            moves = max(FEWEST_MOVES, proof.turns_played) + SPARE_MOVES
            stage = replace(stage, moves=moves)
            bot_score = _replayed(stage, seed, proof.actions).score
            return replace(stage, stars=(bot_score * 4 // 500 * 100, bot_score // 100 * 100)), seed
        limit += MOVES_GRANTED_A_RETRY


def _replayed(stage: Stage, seed: int, actions: list[Action]) -> Game:
    game = Game(stage, seed)
    for action in actions:
        game.apply(action)
    return game


def _draft(iso_date: str, moves: int, chance: Chance) -> Stage:
    theme = chance.choice(list(THEMES))
    pattern, shape = chance.choice(PATTERNS), chance.choice(SHAPES)
    pieces = dict.fromkeys(pattern, THEMES[theme]) | dict.fromkeys(shape, VOID)
    if theme == "envelope":
        pieces[ENVELOPE_CELL] = ENVELOPE
    leaves = dict.fromkeys(pattern, 2) if theme == "leaf" else {}
    dishes = list(DISHES)
    chance.take(dishes)
    objectives = [{"type": "collect", "tileId": chance.choice(dishes), "target": 30 + 5 * chance.below(3)}]
    document = {
        "name": iso_date,
        "names": {"en": "Daily Puzzle", "vi": "Câu đố hôm nay"},
        "grid": {"rows": ROWS, "columns": COLUMNS},
        "tiles": [{"id": dish, "weight": 1} for dish in dishes],
        "bedTypes": [{"id": 2, "destructible": True, "hp": 2}],
        "bedMap": _mirrored(leaves),
        "tileMap": _mirrored(pieces),
        "moves": moves,
        "rules": "festival",
        "objectives": objectives if theme == "scooter" else [*objectives, {"type": theme}],
    }
    return parse_stage(Field(document, "daily"), f"daily_{iso_date}")


def _mirrored(half: dict[tuple[int, int], int]) -> list[list[int]]:
    return [[half.get((row, min(column, COLUMNS - 1 - column)), 0) for column in range(COLUMNS)] for row in range(ROWS)]

"""Boards as text, so that a test of a rule reads like the rule.

1-6 dishes   . dealt   # void   S scooter   - | poppers   B Sticky Rice Bomb   F Firecracker   D Dragon Fly
x y z crates of 1, 2 and 3 hits   ~ steam   E envelope
a-f lanterns of dishes 1-6   C cart   O drum   U buffalo   X boss
"""

from game.core.checked import Field
from game.match3.game import Game
from game.match3.pieces import DISHES, LANTERNS, Move
from game.match3.stage_file import parse_stage
from tests.match3.follower import Follower
from tests.match3.promises import MOST_PASSES, PROMISED, check_festival_promises

IDS = {
    **{str(dish): dish for dish in DISHES},
    **{".": 0, "#": -1, "S": -2, "x": -11, "y": -12, "z": -13, "~": -20},
    **{"-": 101, "|": 102, "B": 103, "F": 104, "D": 105, "E": 201, "C": -40, "O": -50, "U": -60, "X": -70},
    **dict(zip("abcdef", LANTERNS, strict=True)),
}


def ids(text):
    return [[IDS[symbol] for symbol in line.split()] for line in text.strip().splitlines()]


def marked(text):
    """The cells marked with a star, in reading order."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [(row, column) for row, line in enumerate(lines) for column, symbol in enumerate(line) if symbol == "*"]


def dishes(*weights):
    return [{"id": dish, "weight": weight} for dish, weight in enumerate(weights, 1)]


def collect(dish, target):
    return {"type": "collect", "tileId": dish, "target": target}


def document(text, *, leaves=None, matches=False, **keys):
    cells = ids(text)
    if leaves:
        keys["bedTypes"] = [{"id": hp, "destructible": True, "hp": hp} for hp in (1, 2)]
        keys["bedMap"] = ids(leaves)
    return {
        "grid": {"rows": len(cells), "columns": len(cells[0])},
        "spawnRules": {"allowInitialMatches": matches},
        "tiles": dishes(1, 1, 1, 1, 1, 1),
        "tileMap": cells,
        "moves": 50,
        "objectives": [collect(1, 9999)],
        **keys,
    }


def start(text, *, seed=0, **keys):
    return Game(parse_stage(Field(document(text, **keys), "test.json"), "test"), seed)


def play(text, *, swap, **keys):
    """The first pass of a swap."""
    return checked_play(start(text, **keys), Move(*swap)).passes[0]


def made(one_pass):
    return {each.cell: each.tile.kind for each in one_pass.made}


def matching_cells(board):
    """Every cell in a line or a square, found the slow and obvious way."""
    dish_at = {(r, c): piece for r, row in enumerate(board) for c, piece in enumerate(row) if piece in DISHES}
    found = set()
    for (r, c), dish in dish_at.items():
        for rest in ([(r, c + 1), (r, c + 2)], [(r + 1, c), (r + 2, c)], [(r, c + 1), (r + 1, c), (r + 1, c + 1)]):
            if dish_at.get(rest[0]) == dish and all(dish_at.get(cell) == dish for cell in rest):
                found.update(rest, [(r, c)])
    return found


def checked_play(game, action):
    """Plays a legal action, and checks all that must hold after any turn."""
    tiles, obstacles, leaves = game.tiles(), game.obstacles(), game.leaves()
    score, follower = game.score, Follower(game)
    turn = game.apply(action)
    assert turn.valid
    if game.stage.rules == "festival" and turn.move and set(game.stage.in_play) <= PROMISED:
        check_festival_promises(game, turn, tiles, obstacles, leaves)
    follower.follow(turn)
    assert follower.state() == Follower(game).state()
    assert game.score == score + sum(each.points for each in turn.all_passes) + turn.bonus
    assert len(turn.all_passes) < MOST_PASSES or game.stage.rules == "classic"
    if turn.finale:
        follower.follow_finale(turn.finale)

    board = game.board
    assert all(piece != 0 for row in board for piece in row)
    assert len({tile.uid for tile in game.tiles().values()}) == len(game.tiles())
    assert not matching_cells(board)
    assert bool(game.legal_moves()) == (game.status == "playing")
    return turn

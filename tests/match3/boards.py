"""Boards as text, so that a test of a rule reads like the rule.

1-6 dishes   . dealt   # void   S scooter   - | poppers   B Sticky Rice Bomb   F Firecracker   D Dragon Fly
x y z crates of 1, 2 and 3 hits   ~ steam   E envelope
"""

from game.core.checked import Field
from game.match3.game import Game
from game.match3.pieces import DISHES, Move, Tile
from game.match3.stage_file import parse_stage
from tests.match3.promises import check_festival_promises

IDS = {
    **{str(dish): dish for dish in DISHES},
    **{".": 0, "#": -1, "S": -2, "x": -11, "y": -12, "z": -13, "~": -20},
    **{"-": 101, "|": 102, "B": 103, "F": 104, "D": 105, "E": 201},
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


def checked_play(game, move):
    """Plays a legal move, and checks all that must hold after any turn."""
    tiles, obstacles, leaves = game.tiles(), game.obstacles(), game.leaves()
    score = game.score
    turn = game.play(move)
    assert turn.valid
    if game.stage.rules == "festival":
        check_festival_promises(game, turn, tiles, obstacles, leaves)
    assert follow(tiles, turn) == game.tiles()
    assert game.score == score + sum(each.points for each in turn.passes) + turn.bonus

    board = game.board
    assert all(piece != 0 for row in board for piece in row)
    assert len({tile.uid for tile in game.tiles().values()}) == len(game.tiles())
    assert not matching_cells(board)
    assert bool(game.legal_moves()) == (game.status == "playing")
    return turn


def follow(tiles, turn):
    """Does to the tiles what a screen would, from the events alone."""
    tiles: dict[tuple, Tile] = dict(tiles)
    first, second = turn.move
    tiles[first], tiles[second] = tiles[second], tiles[first]
    for each in turn.passes:
        blasted = [cell for blast in each.blasts for cell in blast.cells]
        assert sorted([*each.matched, *blasted, *each.delivered]) == list(each.cleared)
        assert all(blast.cause is None or blast.cause < number for number, blast in enumerate(each.blasts))
        gone = [tiles.pop(cell).kind for cell in each.cleared]
        assert each.collected == {dish: gone.count(dish) for dish in DISHES if dish in gone}
        tiles.update((special.cell, special.tile) for special in each.made)
        for fall in each.falls:
            assert fall.end not in tiles
            tiles[fall.end] = tiles.pop(fall.start)
        for spawn in each.spawns:
            assert spawn.cell not in tiles
            tiles[spawn.cell] = spawn.tile
    for spread in turn.spreads:
        del tiles[spread.end]
    if turn.shuffle:
        assert turn.shuffle.keys() == tiles.keys()
    return turn.shuffle or tiles

"""What the tests of the match-3 screens share."""

from game.host.storage import StorageError
from game.match3.bots import hint
from game.match3.pieces import CRATES, DISHES, ENVELOPE, SCOOTER, STEAM
from game.routing import links
from game.screens.board import art
from game.screens.board.geometry import middle


def link_to(document):
    return "custom=" + links.pack(document)


def small_stage(**keys):
    return {
        "grid": {"rows": 5, "columns": 5},
        "tiles": [{"id": dish, "weight": 1} for dish in (1, 2, 3, 4)],
        "moves": 30,
        "objectives": [{"type": "collect", "tileId": 1, "target": 3}],
    } | keys


def long_stage(**keys):
    return small_stage(objectives=[{"type": "collect", "tileId": 1, "target": 500}]) | keys


def make_move(player, move):
    if move[0] == move[1]:
        player.tap_cell(move[0])
    else:
        player.swipe(*move)


def play_well(player, moves=999):
    """Until the game ends, or for so many moves."""
    while moves and player.screen == "stage":
        make_move(player, hint(player.top.game))
        player.settle()
        moves -= 1


def refuse_writes(player):
    def write(key, text):
        raise StorageError("full")

    player.host.storage.write = write


def assert_sprites_equal_model(view, game):
    assert {cell: sprite.tile for cell, sprite in view.tiles.items()} == game.tiles()
    assert {cell: sprite.picture for cell, sprite in view.tiles.items()} == {
        cell: art.PICTURES[tile.kind] for cell, tile in game.tiles().items()
    }
    assert {cell: sprite.picture for cell, sprite in view.obstacles.items()} == {
        cell: art.PICTURES[piece] for cell, piece in game.obstacles().items()
    }
    assert view.leaves == game.leaves()
    for cell, sprite in view.tiles.items():
        assert (round(sprite.x, 6), round(sprite.y, 6)) == middle(cell)


ALL_GOALS = small_stage(
    rules="festival",
    grid={"rows": 8, "columns": 7},
    tiles=[{"id": dish, "weight": 1} for dish in DISHES],
    tileMap=[[ENVELOPE, *[0] * 6], *[[0] * 7] * 3, [0, SCOOTER, 0, CRATES[1], 0, STEAM, 0], *[[0] * 7] * 3],
    bedTypes=[{"id": 1, "destructible": True, "hp": 1}],
    bedMap=[*[[0] * 7] * 7, [1] * 7],
    objectives=[
        *({"type": "collect", "tileId": dish, "target": 120} for dish in DISHES),
        *({"type": goal} for goal in ("leaf", "crate", "envelope", "steam")),
    ],
)

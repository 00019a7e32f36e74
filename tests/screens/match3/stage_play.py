"""What the tests of the match-3 screens share."""

from dataclasses import replace

from game.host.storage import StorageError
from game.match3.bots import hint
from game.match3.obstacles import BY_ID
from game.match3.pieces import CRATES, DISHES, ENVELOPE, SCOOTER, STEAM
from game.profile.save import StageResult
from game.routing import links
from game.screens.board import art
from game.screens.board.geometry import middle
from game.screens.board.looks import LOOKS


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


def clear_road(player, count):
    """The save has just these first stages, with two stars each."""
    places = player.app.campaign.journey.places[:count]
    stages = {f"stage_{place.stage:03}": StageResult("won", 1000, 2) for place in places}
    player.app.keeper.change(lambda save: replace(save, stages=stages))
    player.app.director.refresh()
    player.settle()


def refuse_writes(player):
    def write(key, text):
        raise StorageError("full")

    player.host.storage.write = write


def assert_sprites_equal_model(view, game):
    assert {cell: sprite.tile for cell, sprite in view.tiles.items()} == game.tiles()
    assert {cell: sprite.picture for cell, sprite in view.tiles.items()} == {
        cell: art.PICTURES[tile.kind] for cell, tile in game.tiles().items()
    }
    assert view.obstacles.keys() == {cell for cell in game.obstacles() if not view.large_at(cell)}
    for cell, sprite in view.obstacles.items():
        piece = game.obstacles()[cell]
        assert sprite.picture in (art.PICTURES[piece], LOOKS[BY_ID[piece].type].struck_picture)
    assert {corner: sprite.health for corner, sprite in view.large.items()} == game.healths()
    assert (view.leaves, view.nets) == (game.leaves(), set(game.nets()))
    if view.boss:
        assert (view.boss.wait, view.boss.guard) == (game.boss_wait, game.boss_guard)
    for cell, sprite in (view.tiles | view.obstacles).items():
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

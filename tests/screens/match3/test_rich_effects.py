"""The board's effects on the GPU painter: what they may cost, hide and flash."""

import numpy as np
import pytest

from game.match3.bots import hint
from game.match3.pieces import FIRECRACKER, RICE_BOMB, ROW_POPPER, Move
from game.render.painter import stamps_in
from game.render.scene import Group, Light
from game.screens.board import art
from game.screens.stage.gestures import resting_tile
from game.tools.browser.plays import PAIR_CELLS, pair_link
from tests.desktop_player import FRAME, STRIDE, on_the_gpu
from tests.filming import FILM_RATE, MOST_AREA, film, flashing_area, parts_in, with_lights
from tests.screens.match3.stage_play import link_to, small_stage
from tests.screens.match3.test_effects import PAIRS

BIGGEST = [
    (FIRECRACKER, FIRECRACKER),
    (FIRECRACKER, ROW_POPPER),
    (RICE_BOMB, RICE_BOMB),
    (RICE_BOMB, FIRECRACKER),
    (RICE_BOMB, ROW_POPPER),
]
MOST_PARTS = 310


def scenes(player):
    """Until the board is still, without painting them."""
    screen = player.top
    while screen.busy:
        screen.update(FRAME)
        yield player.host.painter.record(screen.draw)


@pytest.mark.parametrize(("flashes_a_second", "area"), [(3, 0), (5, 1)])
def test_the_measure_of_flashing_tells_a_strobe(flashes_a_second, area):
    wave = np.sin(np.arange(90) / FILM_RATE * flashes_a_second * 2 * np.pi + 1.6)
    assert flashing_area((0.4 + 0.1 * wave)[:, None, None]) == area


@pytest.mark.slow
@pytest.mark.parametrize(("first", "second"), BIGGEST)
def test_the_biggest_pairs_do_not_flash(play, first, second):
    player = with_lights(play, pair_link(first, second, "festival"))
    screen = player.top
    screen.act(Move(*PAIR_CELLS))
    assert flashing_area(film(player, lambda _: screen.busy)) < MOST_AREA


@pytest.mark.slow
def test_the_longest_finale_and_its_dialog_do_not_flash(play):
    player = with_lights(play, link_to(small_stage(grid={"rows": 8, "columns": 7})))
    screen = player.top
    while not screen.hud.won:
        if not screen.busy:
            screen.act(hint(screen.game))
        screen.update(FRAME)
    frames = film(player, lambda seconds: seconds < 4.5)
    assert player.screen == "won"
    assert flashing_area(frames) < MOST_AREA


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_a_pair_keeps_to_the_budget_of_parts_and_leaves_nothing_behind(play, first, second):
    player = play(pair_link(first, second, "festival"), prepare=on_the_gpu)
    screen = player.top
    screen.act(Move(*PAIR_CELLS))
    assert max(len(list(parts_in(scene))) for scene in scenes(player)) <= MOST_PARTS
    for _ in range(40):
        screen.update(STRIDE)
    view = screen.view
    assert not any(layer.alive for layer in (view.floor, view.particles, view.overlay))
    assert {(sprite.scale, sprite.glow, sprite.squash, sprite.is_raised) for sprite in view.tiles.values()} == {
        (1, 0, 0, False)
    }


@pytest.mark.parametrize(("first", "second"), BIGGEST)
def test_with_reduced_motion_a_pair_has_no_light_shade_or_debris(play, first, second):
    player = play(pair_link(first, second, "festival"), calm=True, prepare=on_the_gpu)
    player.top.act(Move(*PAIR_CELLS))
    for scene in scenes(player):
        assert not any(isinstance(part, Light) or (isinstance(part, Group) and part.alpha < 1) for part in scene)
        assert not any(str(stamp[0][1]).startswith("effects/") for stamp in stamps_in(scene))


def test_a_tile_that_a_shock_wave_pushes_is_still_at_rest_for_a_swipe(play):
    player = play("stage=9&seed=1", prepare=on_the_gpu)
    view, painter = player.top.view, player.host.painter
    still = painter.record(view.draw)
    view.ripple((3, 3), 9, strength=2)
    view.update(0.2)
    assert painter.record(view.draw) != still
    assert {cell: resting_tile(view, cell) for cell in view.tiles} == player.top.game.tiles()


@pytest.mark.parametrize("prepare", [None, on_the_gpu])
def test_a_special_made_on_a_leaf_is_drawn_over_the_leaf_that_flies_off(play, prepare):
    stage = small_stage(
        rules="festival",
        tileMap=[[2, 3, 4, 2, 3], [3, 4, 2, 3, 4], [4, 2, 3, 4, 2], [2, 3, 1, 2, 3], [1, 1, 2, 1, 4]],
        bedTypes=[{"id": 1, "destructible": True, "hp": 1}],
        bedMap=[[1, 0, 0, 0, 0], *[[0] * 5] * 3, [0, 0, 1, 0, 0]],
        objectives=[{"type": "leaf"}],
    )
    player = play(link_to(stage), prepare=prepare)
    view, popper, leaf = player.top.view, art.PICTURES[ROW_POPPER], art.leaf_picture(1)
    player.top.act(Move((3, 2), (4, 2)))
    tops = []
    for scene in scenes(player):
        near = [
            source[1]
            for source, *spot, _ in stamps_in(scene)
            if view.geometry.cell_at(*spot) == (4, 2) and source[1] in (popper, leaf)
        ]
        tops += near[-1:] * (len(set(near)) == 2)
    assert set(tops) == {popper}

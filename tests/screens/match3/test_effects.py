import itertools
import math
from collections import Counter

import pygame
import pytest

from game.core.chance import Chance
from game.match3.bots import hint
from game.match3.pieces import COLUMN_POPPER, DISHES, FIRECRACKER, ROW_POPPER, SPECIALS, Move
from game.screens.board import art
from game.screens.board.pairs import wind_up_for
from game.screens.stage.coach import IDLE_SECONDS
from game.tools.browser.plays import PAIR_CELLS, stage_with
from tests.desktop_player import DESKTOP, FRAME, on_the_gpu
from tests.screens.match3.stage_play import assert_sprites_equal_model, link_to, make_move, play_well

PAIRS = list(itertools.combinations_with_replacement(SPECIALS, 2))


def set_off(play, first, second, rules, prepare=None):
    """Steps only the animation. Gives the turn, the frame in which each tile went, and the dishes that burst."""
    player = play(link_to(stage_with(dict(zip(PAIR_CELLS, (first, second), strict=True)), rules)), prepare=prepare)
    screen = player.top
    view, turn = screen.view, screen.game.copy().play(Move(*PAIR_CELLS))
    sprays = []
    view.particles.burst = lambda spray, *_: sprays.append(spray)
    player.swipe(*PAIR_CELLS)
    seen, gone_at = {sprite.tile.uid: cell for cell, sprite in view.tiles.items()}, {}
    for frame in itertools.takewhile(lambda _: screen.busy, range(5000)):
        screen.update(FRAME)
        standing = {sprite.tile.uid for sprite in view.tiles.values()}
        gone_at |= {cell: frame for tile, cell in seen.items() if tile not in standing and cell not in gone_at}
    assert_sprites_equal_model(view, screen.game)
    return turn, gone_at, Counter(dish for spray in sprays for dish in DISHES if spray.names == art.CRUMBS[dish].names)


@pytest.mark.parametrize(("rules", "prepare"), [("classic", None), ("festival", None), ("festival", on_the_gpu)])
@pytest.mark.parametrize(("first", "second"), [*((special, DISHES[0]) for special in SPECIALS), *PAIRS])
def test_each_dish_bursts_once_and_the_sprites_end_equal_to_the_model(play, first, second, rules, prepare):
    turn, _, bursts = set_off(play, first, second, rules, prepare)
    assert bursts == sum((Counter(step.collected) for step in turn.passes), Counter())
    assert bursts


@pytest.mark.parametrize("special", [ROW_POPPER, COLUMN_POPPER, FIRECRACKER])
def test_tiles_vanish_as_the_blast_reaches_them(play, special):
    turn, gone_at, _ = set_off(play, special, DISHES[0], "festival")
    blast = turn.passes[0].blasts[0]
    cells = sorted(set(blast.cells) - set(turn.passes[0].matched), key=lambda cell: math.dist(cell, blast.origin))
    frames = [gone_at[cell] for cell in cells]
    assert frames == sorted(frames)
    assert frames[0] < frames[-1]


def test_every_pair_has_a_wind_up_and_a_cry_of_its_own_kind(play):
    words = play().app.ui.words
    kinds = {pair: tuple(ROW_POPPER if kind == COLUMN_POPPER else kind for kind in pair) for pair in PAIRS}
    cries = {kind: words(f"pair.{wind_up_for(*pair).name}") for pair, kind in kinds.items()}
    assert len(set(cries.values())) == len(cries) == 10


@pytest.mark.parametrize("number", [20, 25, 29, 34, 39, 44, 50])
def test_the_sprites_follow_random_play_among_voids_and_obstacles(play, number):
    screen, chance = play(f"stage={number}&seed=1").top, Chance(number)
    while screen.game.moves_left > 1 and screen.game.status == "playing":
        screen.act(chance.choice(screen.game.legal_moves()))
        while screen.busy:
            screen.update(0.05)
        assert_sprites_equal_model(screen.view, screen.game)


def test_a_plain_move_returns_control_within_600_milliseconds(play):
    screen = play("stage=9&seed=1").top
    turns = ((move, screen.game.copy().play(move)) for move in screen.game.legal_moves())
    screen.act(next(move for move, turn in turns if [len(step.cleared) for step in turn.passes] == [3]))
    for _ in range(round(0.6 / FRAME)):
        screen.update(FRAME)
    assert not screen.busy


def test_a_tap_skips_the_finale_and_the_score_is_the_same(play):
    player = play("stage=1&seed=1")
    game = player.top.game
    while game.status == "playing":
        player.settle()
        make_move(player, hint(game))
    while not player.top.hud.won:
        player.frame(0.05)
    hud = player.top.hud
    assert (player.screen, hud.moves > 0) == ("stage", True)
    player.tap_at((5, 5))
    player.wait(0.6)
    assert (player.screen, hud.moves) == ("won", 0)
    assert player.save.stages["stage_001"].best == game.score


def test_a_hint_comes_after_idle_seconds_unless_it_is_switched_off(play):
    player = play("stage=19&seed=1")
    assert not player.snapshot["board"]["hint"]
    player.wait(5.5)
    assert player.top.game.is_legal(player.top.coach.hinted)
    player.change_settings(hints=False)
    play_well(player, moves=1)
    player.wait(5.5)
    assert not player.snapshot["board"]["hint"]


def test_a_lesson_points_at_its_move_and_any_other_is_still_allowed(play):
    player = play("stage=1&seed=1")
    taught = {tuple(cell) for cell in player.snapshot["board"]["hint"]}
    player.swipe(*next(move for move in player.top.game.legal_moves() if set(move) != taught))
    assert player.top.game.turns_played == 1


@pytest.mark.parametrize(
    ("link", "taps"), [("", []), ("", ["play"]), ("", ["help"]), ("stage=1", []), ("stage=45", [])]
)
@pytest.mark.parametrize("prepare", [None, on_the_gpu])
def test_with_reduced_motion_an_idle_screen_stands_still_and_is_not_flipped(play, link, taps, prepare):
    player = play(link, calm=True, prepare=prepare)
    player.tap(*taps)
    player.wait(IDLE_SECONDS + 0.5)  # a hint comes once
    picture, flips = pygame.image.tobytes(player.picture(), "RGB"), player.host.flips
    player.wait(8)
    assert player.host.flips == flips
    player.app.ui.changed()
    player.frame()
    assert pygame.image.tobytes(player.picture(), "RGB") == picture


@pytest.mark.parametrize("number", [8, 21, 47])
def test_the_frame_hugs_a_shaped_board_and_covers_none_of_its_cells(play, number):
    player = play(f"stage={number}", size=DESKTOP, calm=True)
    view, painter = player.top.view, player.host.painter
    clear = (255, 0, 255)
    painter.show(painter.record(lambda: (painter.fill("#FF00FF", view.ui.space.canvas), view.draw_bed())))
    sheet = player.picture()
    side = view.geometry.cell
    assert len(view.cells) < view.rows * view.columns
    for (row, column), (down, across) in itertools.product(view.cells, ((0, 1), (1, 0), (0, -1), (-1, 0))):
        x, y = view.geometry.centre((row, column))
        inside, outside = (sheet.get_at((x + across * side * reach, y + down * side * reach)) for reach in (0.4, 0.56))
        assert inside.b > inside.r > 150, "a cell is pale blue right up to its edge"
        if (row + down, column + across) not in view.cells:
            assert outside[:3] != clear
            assert outside.r > outside.b, "the frame is gold and lacquer"

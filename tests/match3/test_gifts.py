"""What a game gives besides its moves: tools, a head start, the finale, and the moves that orders pay."""

from functools import partial

import pytest

from game.core.checked import Field
from game.match3.bots import bot_chance, greedy_move
from game.match3.endless import ENDLESS_STAGE, ORDERS_STAGE
from game.match3.game import Game
from game.match3.gifts import HEAD_START, MOST_IN_A_FINALE
from game.match3.orders import FIRST_MOVES, MOVES_PAID
from game.match3.pieces import SPECIALS, Move, Tool
from game.match3.record import from_record, to_record
from game.match3.score import points
from tests.match3 import boards
from tests.match3.boards import checked_play, collect

start = partial(boards.start, rules="festival")

BOARD = """
    2 3 1 4 5
    1 1 2 3 ~
    y 6 - 5 6
    4 E 6 2 #
    5 2 3 4 1
"""
OPEN = "\n".join(["2 3 1 . . . .", "1 1 2 . . . .", *[". . . . . . ."] * 5])
WINNING = Move((0, 2), (1, 2))


def test_the_ladle_takes_one_tile_or_hits_one_obstacle():
    assert checked_play(start(BOARD), Tool("ladle", (0, 3))).passes[0].cleared == [(0, 3)]
    assert [hit.hits_left for hit in checked_play(start(BOARD), Tool("ladle", (2, 0))).passes[0].hits] == [1]


def test_the_broom_clears_a_row_and_sets_off_its_specials():
    first = checked_play(start(BOARD), Tool("broom", (2, 4))).passes[0]
    assert first.cleared == [(2, column) for column in range(1, 5)]
    assert [blast.special for blast in first.blasts] == [0, 101]


def test_chopsticks_swap_any_two_tiles_whether_or_not_they_match():
    assert checked_play(start(BOARD), Tool("chopsticks", (4, 4), (1, 2))).passes[0].collected == {1: 3}
    game = start(BOARD)
    assert not checked_play(game, Tool("chopsticks", (0, 0), (2, 2))).passes
    assert (game.board[0][0], game.board[2][2]) == (101, 2)


def test_a_tool_costs_no_move_so_steam_stays():
    game = start(BOARD)
    assert not checked_play(game, Tool("ladle", (4, 0))).spreads
    assert (game.moves_left, game.tools_used) == (50, 1)


@pytest.mark.parametrize(
    "tool",
    [
        Tool("ladle", (3, 4)),
        Tool("ladle", (3, 1)),
        Tool("ladle", (9, 9)),
        Tool("ladle", (0, 0), (0, 1)),
        Tool("chopsticks", (0, 0)),
        Tool("chopsticks", (0, 0), (0, 0)),
        Tool("chopsticks", (0, 0), (1, 2)),
        Tool("chopsticks", (0, 0), (2, 0)),
        Tool("chopsticks", (0, 0), (4, 0)),
    ],
)
def test_a_tool_that_would_do_nothing_is_refused_and_changes_nothing(tool):
    game = start(BOARD, nets=[[4, 0]])
    before = game.board, game.chance.state
    assert not game.copy().use(tool).valid
    assert not game.use(tool).valid
    assert (game.board, game.chance.state, game.actions) == (*before, [])


@pytest.mark.parametrize("count", range(len(HEAD_START) + 1))
def test_a_head_start_replaces_dealt_dishes_and_is_recorded(count):
    plain = start(OPEN)
    game = Game(plain.stage, plain.seed, head_start=count)
    changed = {cell: tile.kind for cell, tile in game.tiles().items() if tile != plain.tiles()[cell]}
    assert sorted(changed.values()) == sorted(HEAD_START[:count])
    assert all(row > 1 or column > 2 for row, column in changed)
    assert from_record(Field(to_record(game), "save")).board == game.restarted().board == game.board


@pytest.mark.parametrize("moves", [1, 4, 30])
def test_spare_moves_become_specials_that_go_off_and_score(moves):
    turn = checked_play(start(OPEN, moves=moves, objectives=[collect(1, 3)]), WINNING)
    placed, passes = turn.finale
    assert [tile.kind in SPECIALS for _, tile in placed] == [True] * min(moves - 1, MOST_IN_A_FINALE)
    assert {cell for cell, _ in placed} <= {blast.origin for each in passes for blast in each.blasts}
    assert turn.bonus == (moves - 1) * points().spare_move + sum(each.points for each in passes)


@pytest.mark.parametrize(("rules", "version"), [("classic", 2), ("festival", 1)])
def test_the_released_rules_have_no_finale(rules, version):
    turn = Game(start(OPEN, rules=rules, moves=5, objectives=[collect(1, 3)]).stage, 0, version).play(WINNING)
    assert (turn.finale, turn.bonus) == (None, 4 * points().spare_move)


def test_orders_pay_moves_and_grow_until_the_run_is_lost():
    game, chance, sizes, paid = Game(ORDERS_STAGE, 1), bot_chance(1), [], 0
    while game.status == "playing":
        if len(sizes) == game.orders_served:
            sizes.append(sum(game.order.wanted.values()))
        paid += checked_play(game, greedy_move(game, chance)).paid
    assert game.status == "lost"
    assert len(sizes) > 3
    assert sizes == sorted(set(sizes))
    assert game.turns_played == FIRST_MOVES + paid == FIRST_MOVES + MOVES_PAID * game.orders_served


def test_an_endless_run_without_orders_cannot_be_lost():
    game = Game(ENDLESS_STAGE, 1, 1)
    for _ in range(2 * FIRST_MOVES):
        game.play(game.legal_moves()[0])
    resumed = from_record(Field(to_record(game), "save"))
    assert (resumed.status, resumed.goals) == ("playing", ())

"""A boss's health, and each of their moves."""

import pytest

from game.match3.boss_moves import BOSS_MOVES, HEALING
from game.match3.pieces import BOSS, BOSS_KINDS, CRATES, DISHES, SPECIALS, STEAM, Move, Tool
from tests.match3.boards import checked_play, start

# The crates keep the swap's cascade in the top left corner, away from the boss.
ARENA = """
    2 3 1 # 5 6 1 2
    1 1 2 # 3 4 5 6
    z z z # 1 2 3 4
    # # # # 5 X X 2
    3 4 5 6 1 X X 4
    5 6 1 2 3 4 5 6
    1 2 - 4 5 | 1 F
"""
AWAY = Move((0, 2), (1, 2))
BESIDE = """
    2 3 1 4 5
    1 1 2 3 4
    X X 4 5 6
    X X 6 2 3
"""


def fight(kind, text=ARENA, health=20, every=1, **keys):
    boss = {"kind": kind, "health": health, "every": every}
    return start(text, rules="festival", boss=boss, objectives=[{"type": "boss"}], **keys)


def its_move(game):
    (act,) = checked_play(game, AWAY).acts
    return act


def test_every_boss_has_moves_of_its_own():
    assert len({BOSS_MOVES[kind] for kind in BOSS_KINDS}) == len(BOSS_KINDS)


def test_a_boss_loses_health_for_each_cell_that_is_hit_and_makes_no_move_once_beaten():
    game = fight("rat", BESIDE, health=2)
    assert game.left_of("boss") == 2
    turn = checked_play(game, AWAY)
    assert [hit.hits_left for hit in turn.passes[0].hits] == [1, 0]
    assert (game.status, turn.acts) == ("won", [])


def test_a_boss_moves_when_its_wait_runs_out_and_a_tool_does_not_bring_that_nearer():
    game = fight("catfish", every=2)
    assert game.boss_wait == 2
    assert not checked_play(game, AWAY).acts
    assert not checked_play(game, Tool("ladle", (0, 7))).acts
    assert game.boss_wait == 1
    assert checked_play(game, game.legal_moves()[0]).acts
    assert game.boss_wait == 2


def test_a_boss_makes_no_move_after_the_last_one():
    assert not checked_play(fight("rat", moves=1), AWAY).acts


def test_the_moth_changes_places_with_four_dishes_and_keeps_its_wounds():
    game = fight("moth")
    game.position.wounds[game.position.grid.index[3, 5]] = 4
    act = its_move(game)
    assert act.hop.start == (3, 5) != act.hop.end
    assert len(act.carried) == 4
    assert game.healths()[act.hop.end] <= 16
    assert list(game.obstacles().values()).count(BOSS) == 4


@pytest.mark.parametrize(
    ("kind", "piece", "count"), [("rat", CRATES[0], 2), ("toad", STEAM, 2), ("boar", CRATES[0], 8)]
)
def test_a_boss_puts_obstacles_in_the_place_of_dishes(kind, piece, count):
    game = fight(kind)
    assert [game.obstacles()[spread.end] for spread in its_move(game).spreads] == [piece] * count


def test_the_crab_nets_three_dishes():
    game = fight("crab")
    assert sorted(spread.end for spread in its_move(game).spreads) == game.nets()
    assert len(game.nets()) == 3


def test_the_magpie_leaves_dishes_for_two_specials():
    game = fight("magpie")
    act = its_move(game)
    assert [tile.kind in DISHES for _, tile in act.replaced] == [True, True]
    assert sum(game.board[6][column] in SPECIALS for column in (2, 5, 7)) == 1


def test_the_tiger_stirs_the_dishes_and_leaves_the_specials():
    game = fight("tiger")
    assert len(its_move(game).carried) > 20
    assert all(game.board[6][column] in SPECIALS for column in (2, 5, 7))


def test_only_the_dish_that_the_bat_shows_hurts_it_by_a_match():
    game = fight("bat", BESIDE)
    assert game.boss_guard == 1
    turn = checked_play(game, AWAY)
    assert len(turn.passes[0].hits) == 2
    assert turn.acts[0].guard == game.boss_guard == 2
    assert not checked_play(fight("bat", BESIDE.replace("1", "6")), AWAY).passes[0].hits


def test_a_blast_hurts_the_bat_whatever_it_shows():
    game = fight("bat", BESIDE.replace("X X 4", "X X -"))
    assert len(checked_play(game, Move((2, 2), (2, 2))).passes[0].hits) == 2


@pytest.mark.parametrize("wounds", [1, 10])
def test_the_catfish_heals_but_not_past_its_health(wounds):
    game = fight("catfish")
    game.position.wounds[game.position.grid.index[3, 5]] = wounds
    assert its_move(game).healed == min(wounds, HEALING)
    assert game.left_of("boss") == 20 - max(0, wounds - HEALING)


def test_the_bear_takes_three_moves_in_turn():
    game = fight("bear", health=999)
    names = [checked_play(game, game.legal_moves()[0]).acts[0].name for _ in range(4)]
    assert names == ["nets", "steam", "hop", "nets"]

"""Whatever the obstacles do, the board comes to show the game, and a screen reader hears of it."""

import pytest

from game.core.chance import Chance
from game.match3.obstacles import OBSTACLES
from game.match3.pieces import BOSS_KINDS
from tests.desktop_player import on_the_gpu
from tests.match3.test_mixtures import random_stage
from tests.screens.match3.stage_play import assert_sprites_equal_model, link_to, make_move, play_well


def play_and_compare(player, chance, moves):
    stage = player.top
    while len(stage.game.actions) < moves:
        make_move(player, chance.choice(stage.game.legal_moves()))
        player.settle()
        if player.top is not stage:
            return
        assert_sprites_equal_model(stage.view, stage.game)
        counters = stage.hud.goals.counters
        assert [counter.left for counter in counters.values()] == [goal.left for goal in stage.game.goals]


@pytest.mark.parametrize("seed", range(4))
def test_all_mechanics_at_once(play, seed):
    chance = Chance(seed)
    stage = random_stage(chance, list(OBSTACLES), 8)
    play_and_compare(play(link_to(stage.to_json()), calm=seed % 2 == 1, size=(240, 400)), chance, 10)


@pytest.mark.parametrize("kind", BOSS_KINDS)
def test_each_boss_makes_its_moves(play, kind):
    chance = Chance(1)
    document = random_stage(chance, ["boss"], 7).to_json() | {"objectives": [{"type": "boss"}]}
    document["boss"] = {"kind": kind, "health": 99, "every": 1}
    play_and_compare(play(link_to(document), size=(240, 400)), chance, 3)


@pytest.mark.parametrize("number", [58, 91, 105, 130, 148])
def test_a_stage_is_won_through_its_finale_on_the_gpu_painter(play, number):
    player = play(f"stage={number}&seed=3", size=(120, 200), prepare=on_the_gpu)
    stage = player.top
    play_well(player)
    assert (player.screen, stage.hud.score) == (stage.game.status, stage.game.score)


@pytest.mark.parametrize(
    ("number", "cell", "note"),
    [
        (66, "3,1", "in a net"),
        (118, "3,6", "in the current, drifts to row 4, column 1"),
        (130, "3,6", "the buffalo’s barn"),
        (81, "4,0", "over a door to column 5"),
        (91, "5,4", "6 hits left"),
    ],
)
def test_a_cell_says_what_its_id_does_not(play, number, cell, note):
    assert play(f"stage={number}", calm=True).snapshot["board"]["notes"][cell] == note


def test_a_boss_tells_its_move_its_countdown_and_its_guard(play):
    texts = " ".join(play("stage=117", calm=True).snapshot["texts"])
    assert all(part in texts for part in ("Only the dish that the Bat shows", "moves in 3 turns", "matches of Bánh mì"))


def test_endless_pays_moves_for_each_order_until_they_run_out(play):
    player = play("endless", calm=True)
    stage = player.top
    while not stage.game.orders_served:
        play_well(player, moves=1)
    assert stage.hud.moves == stage.game.moves_left == 15 + 6 - stage.game.turns_played
    assert [counter.left for counter in stage.hud.goals.counters.values()] == [16]
    play_well(player)
    assert (player.snapshot["title"], stage.game.status) == ("Closing time", "lost")
    assert player.save.totals.endless_orders == stage.game.orders_served
    assert "endless" not in player.save.games

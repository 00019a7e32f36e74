"""The search for a second chance."""

import json

from typer.testing import CliRunner

from game.core.paths import STAGES
from game.match3.bots import greedy_move, play_out
from game.match3.game import Game
from game.match3.pieces import Move
from game.match3.rescue import find_rescue, rewound, won_by
from game.match3.stage_file import load_stage
from game.tools.cli import app


def losses(number, seeds):
    stage = load_stage(STAGES / f"stage_{number:03}.json")
    return [game for seed in range(seeds) if (game := play_out(stage, seed, greedy_move)).status == "lost"]


def test_most_losses_have_a_way_back_and_every_one_wins():
    lost = [game for number in (63, 82, 108, 126, 135, 77) for game in losses(number, 8)]
    found = [(game, rescue) for game in lost if (rescue := find_rescue(game))]
    assert len(found) >= len(lost) / 2 > 4
    assert all(won_by(rescue.moves, rewound(game, rescue.keep)) for game, rescue in found)


def replayed(game, *more):
    moves = [f"--move={a},{b}:{c},{d}" for (a, b), (c, d) in (*more, *game.actions)]
    arguments = ["replay", str(game.stage.number), "--seed", str(game.seed), *moves, "--rescue", "--json"]
    return json.loads(CliRunner().invoke(app, arguments).stdout)["rescue"]


def test_replay_shows_a_rescue_whose_keep_counts_the_moves_as_given():
    game = next(game for game in losses(63, 8) if find_rescue(game))
    illegal = Move((1, 0), (3, 3))
    rescue, again = replayed(game, illegal), game.restarted()
    for first, second in [illegal, *game.actions][: rescue["keep"]] + rescue["moves"]:
        again.play(Move(tuple(first), tuple(second)))
    assert again.status == "won"


def test_a_game_that_is_not_lost_has_none():
    assert replayed(Game(load_stage(STAGES / "stage_063.json"), 1)) is None

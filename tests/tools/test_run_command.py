"""`pho-logic run`, as a user runs it."""

import json

import pytest
from typer.testing import CliRunner

from game.core.chance import Chance
from game.run.content import shipped
from game.run.run import Run
from game.tools.cli import app
from game.tools.night_run.bots import BOTS
from game.tools.night_run.habits import HABITS
from game.tools.night_run.playing import Trial, play


def run(*arguments):
    return CliRunner().invoke(app, ["run", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("bot", BOTS)
def test_json_has_games_and_wins_and_a_seed_repeats(bot):
    games = 1 if bot == "planner" else 3
    first, again = (run("--bot", bot, "--games", games, "--seed", 7, "--json").stdout for _ in range(2))
    report = json.loads(first)
    assert first == again
    assert report["games"] == sum(row["games"] for row in report["starters"].values()) == games
    assert report["wins"] == games - sum(report["ended_by"].values())


def test_a_starter_and_a_gift_are_those_asked_for():
    leader = shipped().leaders[-1]
    text = run("--bot", "greedy", "--games", 2, "--starter", leader, "--gift", "hand_drum").stdout
    assert f"Wins by starter\n  {leader} " in text
    assert "Wins by gift\n  hand_drum " in text


def test_the_log_tells_one_run_to_its_end():
    lines = run("--bot", "random", "--log", "--language", "vi").stdout.splitlines()
    assert any(line.startswith("== 1.1 fight") for line in lines)
    assert any("% máu." in line for line in lines[-3:])


@pytest.mark.parametrize(
    "arguments",
    ["--bot best", "--games 0", "--seed x", "--level 0", "--level 99", "--starter x", "--gift x", "--habit x"],
)
def test_a_bad_argument_is_named(arguments):
    result = run(*arguments.split())
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert arguments.split()[0] in result.stderr


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_plays_legally_and_changes_a_run(habit):
    assert any(play(Trial("greedy", seed, habit=habit)) != play(Trial("greedy", seed)) for seed in range(20))


def test_the_planner_cannot_see_what_will_fall():
    game, chance = Run(3), Chance(3)
    while game.tally.swaps < 25 and not game.is_over:
        action = BOTS["planner"](game, chance.copy())
        if game.fight:
            game.fight.board.chance = Chance(game.tally.swaps)
            assert BOTS["planner"](game, chance.copy()) == action
        game.apply(action)
        chance.fraction()

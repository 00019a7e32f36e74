"""`check`, `replay` and `balance`, as a user runs them."""

import json
import re
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from game.core.checked import MOST_LISTED
from game.core.paths import ASSETS, STAGES
from game.match3.bots import greedy_move, play_out
from game.match3.game import Game
from game.match3.stage_file import load_stage
from game.tools.cli import app
from tests.match3.boards import collect, document, ids

BOARD = """
    1 1 2 1
    S 4 1 5
    4 5 6 #
"""


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def write(path, content):
    path.write_text(json.dumps(content))
    return path


def test_replay_prints_the_documented_json(tmp_path):
    path = write(tmp_path / "mine.json", document(BOARD, moves=16, objectives=[collect(1, 2)]))
    moves = ["--move", "-1,0:0,0", "--move", "1,2:0,2", "--move", "0,2:0,1"]
    report = json.loads(run("replay", path, "--seed", 1, *moves, "--json").stdout)
    off_board, winning, after_the_end = report["turns"]
    assert report["start"] == off_board["board"] == ids(BOARD)
    assert (off_board["valid"], off_board["passes"], off_board["moves_left"]) == (False, [], 16)
    assert winning["passes"][0] == {
        "cleared": [[0, 0], [0, 1], [0, 3]],
        "made": [{"at": [0, 2], "id": 101}],
        "broken": [[1, 0]],
        "collected": {"1": 3},
    }
    assert (winning["status"], winning["moves_left"], winning["shuffled"]) == ("won", 15, False)
    assert (after_the_end["valid"], after_the_end["status"]) == (False, "won")


def test_replay_of_a_number_deals_as_the_game_does():
    report = json.loads(run("replay", 7, "--seed", 42, "--json").stdout)
    assert report == {"start": Game(load_stage(STAGES / "stage_007.json"), 42).board, "turns": []}


def test_replay_tells_the_story_in_words():
    assert "made 101 at 4,3" in run("replay", 2, "--seed", 1, "--move", "3,3:4,3").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["replay", 999, "--seed", 1], "no stage 999"),
        (["replay", "absent.json", "--seed", 1], "absent.json: cannot be read"),
        (["replay", 1, "--seed", 1, "--move", "1,2"], "row,column:row,column"),
        (["balance", 1, "--games", 0], "--games"),
        (["balance", 1, "--bot", "oracle"], "oracle"),
        (["balance", 1, "--chart", "curve.png"], ".svg"),
        (["check", "."], "has no pack.json"),
    ],
)
def test_a_mistake_gets_a_message_and_a_failing_exit(arguments, words):
    result = run(*arguments)
    assert result.exit_code != 0
    assert words in result.stderr
    assert not result.stdout


def test_every_shipped_stage_layout_and_tuning_file_passes_check():
    files = [*STAGES.glob("*.json"), *ASSETS.glob("layouts/*.json"), ASSETS / "tuning/score.json"]
    result = run("check", *files)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.count("a valid") == len(files)


def test_check_goes_on_after_a_bad_file_and_names_each_file_and_field(tmp_path):
    stage = write(tmp_path / "stage.json", document(BOARD, moves=0, rules="wild"))
    layout = write(tmp_path / "layout.json", {"designWidth": "wide", "designHeight": 1920, "elements": []})
    result = run("check", stage, layout, STAGES / "stage_001.json")
    assert result.exit_code == 1
    for expected in (f"{stage}: moves:", f"{stage}: rules:", f"{layout}: designWidth:"):
        assert expected in result.stderr
    assert "a valid stage" in result.stdout


def test_check_says_so_when_it_does_not_know_the_kind_of_file(tmp_path):
    result = run("check", write(tmp_path / "notes.json", {"shopping": []}))
    assert result.exit_code == 1
    assert "not a kind of file" in result.stderr


def test_every_command_that_reads_a_stage_names_a_misspelt_key_and_goes_on(tmp_path):
    content = document(BOARD)
    content["tilemap"] = content.pop("tileMap")
    path = write(tmp_path / "mine.json", content)
    for command, *options in (["check"], ["replay", "--seed", 1], ["balance", "--games", 1]):
        result = run(command, path, *options)
        assert result.exit_code == 0
        assert result.stderr.removeprefix(str(tmp_path)).lstrip("/\\") == (
            'mine.json: tilemap: is ignored; did you mean "tileMap"?\n'
        )
    assert run("check", path).stdout == f"{path}: a valid stage, but with 1 warning\n"


@pytest.mark.parametrize(
    ("name", "key", "slip"),
    [
        ("layouts/notice.json", "fontSize", "fontsize"),
        ("sound/music/menu.json", "volume", "volum"),
        ("sound/effects.json", "volume", "Volume"),
        ("tuning/economy.json", "duelWin", "duel_win"),
        ("cards/lesson.json", "flips", "flip"),
        ("cards/formats.json", "deckSize", "decksize"),
    ],
)
def test_check_names_a_near_miss_in_any_kind_of_file(tmp_path, name, key, slip):
    path = tmp_path / (ASSETS / name).name
    path.write_bytes((ASSETS / name).read_bytes().replace(f'"{key}"'.encode(), f'"{slip}"'.encode(), 1))
    assert re.search(f'{slip}: .*did you mean "{key}"', run("check", path).stderr)


def test_check_lists_only_the_first_problems_and_counts_the_rest(tmp_path):
    path = write(tmp_path / "mine.json", document((". " * 12 + "\n") * 12, tileMap=[[9] * 12] * 12))
    *lines, last = run("check", path).stderr.splitlines()
    assert (len(lines), last) == (MOST_LISTED, f"{path}: and {144 - MOST_LISTED} more")


def test_check_knows_a_file_by_what_is_in_it(tmp_path):
    assert "a valid stage" in run("check", write(tmp_path / "mine.json.txt", document(BOARD))).stdout
    assert 'did you mean "cards"' in run("check", write(tmp_path / "set.json", {"Set": "a", "Cards": []})).stderr
    for name in ("cat.png", "cat.json"):
        (tmp_path / name).write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
        assert "this is not a stage file" in run("check", tmp_path / name).stderr


def test_balance_gives_up_on_a_game_that_outlasts_its_budget_and_on_no_other(tmp_path):
    board = ". . . . . \n" * 5
    endless = write(tmp_path / "endless.json", document(board, moves=10**9, objectives=[collect(1, 10**9)]))
    result = run("balance", 1, endless, "--max-moves", 50)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "endless: a game was still going after 50 moves" in result.stderr
    roomy = write(tmp_path / "roomy.json", document(board, moves=10**9, objectives=[collect(1, 3)]))
    assert "won 100.0% of 5 games" in run("balance", roomy, "--games", 5).stdout


def test_balance_counts_the_bots_wins_and_draws_them(tmp_path):
    chart = tmp_path / "curve.svg"
    report = json.loads(run("balance", 1, STAGES / "stage_025.json", "--games", 15, "--json", "--chart", chart).stdout)
    hard = load_stage(STAGES / "stage_025.json")
    wins = sum(play_out(hard, seed, greedy_move).status == "won" for seed in range(15))
    assert [(row["stage"], row["bot"], row["games"]) for row in report] == [
        ("stage_001", "greedy", 15),
        ("stage_025", "greedy", 15),
    ]
    assert report[1]["win_rate"] == wins / 15
    assert {"1", "25"} <= set(ElementTree.parse(chart).getroot().itertext())

"""`duel`, and `check` on Mantimon's files."""

import json
from pathlib import Path

import pytest

from game.cards.deck_text import deck_to_text
from game.cards.decks import starters
from game.cards.formats import CARDS
from game.core.paths import ASSETS
from tests.tools.test_match3_commands import run, write

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"


def test_duel_prints_the_documented_json_and_repeats():
    arguments = ("duel", "--format", "classic", "--ai", "medium", "--vs", "easy", "--games", 6, "--seed", 2, "--json")
    report = json.loads(run(*arguments).stdout)
    assert report["games"] == report["wins"] + report["losses"] + report["draws"] == 6
    assert 0 <= report["starter_wins"] <= 6
    assert json.loads(run(*arguments).stdout) == report


def test_an_unknown_format_is_named():
    result = run("duel", "--ai", "easy", "--vs", "easy", "--format", "blitz")
    assert (result.exit_code, result.stderr) == (1, "--format blitz: must be one of quick, classic.\n")


@pytest.mark.parametrize(("format_id", "seed"), [("quick", 1), ("quick", 3), ("classic", 4)])
def test_a_change_of_the_rules_shows_in_a_playthrough(format_id, seed):
    """To renew one: pho-logic duel --ai medium --vs easy --format FORMAT --seed SEED --log > FILE"""
    log = run("duel", "--ai", "medium", "--vs", "easy", "--format", format_id, "--seed", seed, "--log").stdout
    assert log == (PLAYTHROUGHS / f"{format_id}_{seed}.txt").read_text(encoding="utf-8")


def test_the_games_own_files_are_valid():
    tested_apart = ("puzzles.json", "released.json")
    files = [path for path in CARDS.rglob("*.json") if path.name not in tested_apart]
    result = run("check", *files, ASSETS / "tuning" / "economy.json")
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_bad_set_gets_every_problem_with_its_card_and_field(tmp_path):
    attack = {"name": {"en": "Poke"}, "cost": ["air"], "effects": [{"effect": "explode"}, {"effect": "heal"}]}
    card = {"id": "kite", "name": {"en": "Lan Cub"}, "kind": "creature", "rarity": "common", "element": "wood"}
    card |= {"hp": 55, "retreat": 1, "stage": 1, "evolvesFrom": "string", "attacks": [attack], "colour": 1}
    result = run("check", write(tmp_path / "mine.json", {"set": "mine", "cards": [card]}))
    fields = [line.split(": ")[1].removeprefix("cards[kite].") for line in result.stderr.splitlines()]
    assert result.exit_code == 1
    effects = ["attacks[0].effects[0].effect", "attacks[0].effects[1].amount"]
    assert fields == ["colour", "attacks[0].cost[0]", *effects, "hp", "name", "evolvesFrom"]


def test_a_misspelt_key_of_a_card_is_told_what_it_should_be(tmp_path):
    card = {"id": "ash", "name": {"en": "Ash", "vn": "Tro"}, "kind": "energy", "rarity": "common", "element": "fire"}
    path = write(tmp_path / "mine.json", {"set": "mine", "cards": [card]})
    assert 'name.vn: is ignored; did you mean "vi"?' in run("check", path).stderr
    result = run("check", write(path, {"set": "mine", "cards": [card | {"flavor": {"en": "Grey."}}]}))
    assert (result.exit_code, 'did you mean "flavour"?' in result.stderr) == (1, True)


def test_a_deck_list_is_checked_by_line_and_by_format(tmp_path):
    path, text = tmp_path / "deck.txt", deck_to_text(starters("classic")[1].cards, "vi")
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert run("check", path).stdout == f"{path}: a valid classic deck list\n"
    path.write_text("2 Lân Cub\n1 Kite\n", encoding="utf-8")
    assert run("check", path).stderr.startswith(f"{path}: Line 2: There is no card called “Kite”.")
    path.write_text(text + "Sideboard:\n2 Ember", encoding="utf-8")
    assert (run("check", path).exit_code, "2 cards are left out" in run("check", path).stderr) == (0, True)
    path.write_text("3 Lân Cub\n27 Ember\n", encoding="utf-8")
    assert "3 copies, but 2" in run("check", path).stderr


def test_a_puzzle_is_proved(tmp_path):
    puzzle = json.loads((CARDS / "puzzles.json").read_bytes())["puzzles"][0]
    assert run("check", write(tmp_path / "mine.json", {"puzzles": [puzzle]})).exit_code == 0
    puzzle["you"]["hand"] = []
    result = run("check", write(tmp_path / "mine.json", {"puzzles": [puzzle]}))
    assert (result.exit_code, result.stderr.partition(": ")[2]) == (1, "puzzles[one_more_ember]: has no solution\n")


def deck_file(path, text):
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return path


def test_a_deck_list_keeps_to_its_side_as_the_seats_swap(tmp_path):
    good = deck_file(tmp_path / "good.txt", deck_to_text(starters("quick")[0].cards, "vi"))
    unarmed = deck_file(tmp_path / "unarmed.txt", "2 Lân Cub\n28 Sprout")
    report = json.loads(run("duel", "--deck", good, "--vs-deck", unarmed, "--games", 6, "--json").stdout)
    assert (report["wins"], report["deck_win_rates"]) == (6, {str(good): 1, str(unarmed): 0})
    report = json.loads(run("duel", "--vs-deck", unarmed, "--games", 10, "--json").stdout)
    assert report["deck_win_rates"].keys() == {str(unarmed), *(deck.id for deck in starters("quick"))}


def test_a_deck_list_sets_the_format_and_a_bad_one_is_named(tmp_path):
    classic = deck_file(tmp_path / "big.txt", deck_to_text(starters("classic")[0].cards, "en"))
    assert run("duel", "--deck", classic, "--games", 1).exit_code == 0
    result = run("duel", "--deck", classic, "--field")
    assert (result.exit_code, f"{classic}: The deck has 60 cards, but must have 30." in result.stderr) == (1, True)
    assert "absent.txt" in run("duel", "--vs-deck", tmp_path / "absent.txt").stderr

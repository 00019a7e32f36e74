"""The search for decks, the field that it found, and the fitting of Hard's weights."""

import json

import pytest

from game.cards.ai.prospects import FEATURES, WEIGHTS_FILE
from game.cards.decks import deck_problems, starters
from game.cards.field import FIELD, good_decks
from game.cards.formats import formats
from game.core.chance import Chance
from game.tools.duelling import survey
from game.tools.duelling.breeding import MOST_SHARED, Niche, elements_of, mutant, random_pile
from game.tools.duelling.climbing import Climb, climb
from game.tools.duelling.fitting import fit
from game.tools.duelling.games import deck_of, pile_of, points
from tests.tools.test_match3_commands import run, write

STARTERS = tuple(pile_of(deck.cards) for deck in starters("quick"))


@pytest.mark.parametrize("niche", [Niche(), Niche("ferry_rower"), Niche("river_dragon", most_creatures=3)])
def test_random_decks_and_their_mutants_are_legal_and_keep_to_their_niche(niche):
    chance = Chance(0)
    for _ in range(5):
        pile = random_pile(niche, STARTERS, chance)
        for _ in range(20):
            parent, pile = pile, mutant(pile, niche, chance)
            assert sorted(pile) != sorted(parent) and niche.holds(pile)
            assert deck_problems(deck_of(pile), formats()["quick"]) == []


def test_the_field_has_many_clearly_different_decks_and_several_of_two_elements():
    assert len(good_decks()) >= 8 and survey.most_shared(good_decks()) <= MOST_SHARED
    assert sum(len(elements_of(pile_of(deck.cards))) == 2 for deck in good_decks()) >= 3


def test_two_banyans_and_their_energy_lose_to_the_starters():
    assert points(pile_of({"moon_banyan": 2, "wood_energy": 28}), STARTERS, range(100)) < 30


def test_one_line_of_creatures_with_every_trainer_to_itself_loses_to_the_starters():
    trainers = "bamboo_basket lucky_envelope square_cake noodle_auntie five_fruit_tray hand_drum woodcutter conical_hat"
    pile = ("coin_turtle", "stele_turtle", "golden_turtle", *trainers.split() * 2, *["metal_energy"] * 11)
    assert points(pile, STARTERS, range(100)) < 45


@pytest.mark.slow
def test_a_poor_deck_evolves_into_a_better_one():
    poor = pile_of({"lan_cub": 2, "chili_imp": 2, "hearth_cat": 2, "wick_firefly": 2, "fire_energy": 22})
    found = climb(Climb(Niche(), STARTERS, (poor,), 4, 0))
    assert points(found, STARTERS, range(400)) > points(poor, STARTERS, range(400)) + 20


@pytest.mark.slow
def test_at_least_eight_good_decks_win_about_half_and_three_of_them_have_two_elements():
    rows = survey.standings(good_decks(), survey.Effort(0, 660, 0))
    even = [row for row in rows if 0.42 <= row.win_rate <= 0.58]
    assert len(even) >= 8 and sum(len(row.elements) == 2 for row in even) >= 3, rows
    assert max(row.win_rate for row in rows) <= 0.62


@pytest.mark.slow
def test_evolve_reports_a_field_and_writes_files_that_the_game_reads(tmp_path):
    pair = write(tmp_path / "pair.json", {"decks": json.loads(FIELD.read_bytes())["decks"][:2]})
    options = ("--field", pair, "--generations", 1, "--games", 20, "--out", tmp_path / "out", "--json")
    report = json.loads(run("evolve", *options).stdout)
    assert {row["id"] for row in report["field"]} == {deck.id for deck in good_decks()[:2]}
    written = sorted((tmp_path / "out").iterdir())
    assert (len(written), run("check", *written).exit_code) == (3, 0)


def test_a_field_of_one_deck_is_refused(tmp_path):
    alone = write(tmp_path / "alone.json", {"decks": json.loads(FIELD.read_bytes())["decks"][:1]})
    assert run("evolve", "--field", alone).stderr == "alone.json: decks: must hold at least two quick decks\n"


@pytest.mark.slow
def test_a_short_fit_agrees_with_hards_weights_on_what_matters_most():
    shipped, fitted = json.loads(WEIGHTS_FILE.read_bytes()), fit(4)
    assert list(shipped) == list(fitted) == list(FEATURES)
    assert all(weight > 0.3 for weights in (shipped, fitted) for weight in weights["prizes_left"])

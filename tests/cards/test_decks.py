import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import ELEMENTS, KINDS, RARITIES
from game.cards.catalogue import catalogue
from game.cards.decks import deck_problems, starters
from game.cards.filling import complete_deck
from game.cards.formats import formats

QUICK = formats()["quick"]
FIRE = starters("quick")[0].cards


def reasons(problems):
    return [problem.reason for problem in problems]


def test_the_set_has_every_element_kind_rarity_and_stage():
    cards = catalogue().values()
    assert len(cards) >= 60
    assert ({card.kind for card in cards}, {card.rarity for card in cards}) == (set(KINDS), set(RARITIES))
    assert {card.element for card in cards if card.stage == 2} == set(ELEMENTS)
    assert [len(starters(name)) for name in formats()] == [5, 5]


def test_every_problem_of_a_deck_is_reported():
    deck = {"drum_lan": 3, "nobody": 1, "iced_tea": 2, "fire_energy": 20, "cyclo_ride": -1}
    found = reasons(deck_problems(deck, QUICK, owned={"iced_tea": 1}))
    assert found == ["copies", "unknown", "not_owned", "count", "too_few", "no_basic"]
    assert deck_problems(FIRE, QUICK, FIRE) == []


@given(
    st.dictionaries(st.sampled_from(list(catalogue())), st.integers(1, 5), max_size=20),
    st.sampled_from(list(formats())),
)
def test_auto_complete_always_makes_a_deck_that_can_be_played(deck, format_id):
    rules = formats()[format_id]
    for owned in (None, FIRE):
        assert_playable(complete_deck(deck, rules, owned), rules, owned)


def assert_playable(deck, rules, owned):
    assert deck_problems(deck, rules, owned) == []
    cards = [catalogue()[name] for name in Counter(deck).elements()]
    energy = Counter(card.element for card in cards if card.kind == "energy")
    for card in cards:
        assert not card.evolves_from or card.evolves_from in deck
        for attack in card.attacks:
            assert Counter(dict(attack.needs)) <= energy and len(attack.cost) <= energy.total()
    costs = {cost for card in cards for attack in card.attacks for cost in attack.cost}
    assert energy.keys() <= costs | {card.element for card in cards if card.kind == "creature"}


@pytest.mark.parametrize("format_id", formats())
def test_any_starters_list_is_filled_from_any_others_cards(format_id):
    rules = formats()[format_id]
    for wanted, owned in itertools.product(starters("quick") + starters("classic"), starters(format_id)):
        assert_playable(complete_deck(wanted.cards, rules, owned.cards), rules, owned.cards)
    for starter in starters(format_id):
        assert complete_deck(starter.cards, rules, starter.cards) == starter.cards


def test_a_full_deck_with_no_energy_gives_up_trainers_for_some():
    trainers = [card.id for card in catalogue().values() if not card.element][:14]
    deck = complete_deck(dict.fromkeys(["lan_cub", *trainers], 2), QUICK)
    assert (deck["lan_cub"], deck["fire_energy"]) == (2, 6)


def test_auto_complete_keeps_what_was_chosen_and_adds_its_line_and_its_energy():
    deck = complete_deck({"river_dragon": 1}, QUICK)
    assert deck.keys() >= {"bowl_carp", "gate_carp", "river_dragon", "water_energy"}
    assert "fire_energy" not in deck

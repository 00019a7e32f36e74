import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import ELEMENTS, KINDS, RARITIES
from game.cards.catalogue import catalogue
from game.cards.decks import deck_problems, starters
from game.cards.field import good_decks
from game.cards.filling import complete_deck
from game.cards.formats import formats
from game.cards.wording import Wording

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
    assert sum(card.kind == "creature" for card in cards) >= rules.full_team
    energy = Counter(card.element for card in cards if card.kind == "energy")
    for card in cards:
        assert not card.evolves_from or card.evolves_from in deck
        for attack in card.attacks:
            assert Counter(dict(attack.needs)) <= energy and len(attack.cost) <= energy.total()
    text = " ".join(Wording("en").describe(card) for card in cards if card.kind != "energy").lower()
    assert "two kinds of energy" in text or all(element in text for element in energy)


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


@pytest.mark.parametrize("good", good_decks(), ids=lambda deck: deck.id)
def test_a_good_deck_is_filled_back_from_its_creatures_or_around_what_is_not_owned(good):
    creatures = {name: count for name, count in good.cards.items() if catalogue()[name].hp}
    assert complete_deck(creatures, QUICK, good.cards) == good.cards
    owned = Counter(FIRE) | Counter(creatures)
    filled = complete_deck(good.cards, QUICK, owned)
    assert_playable(filled, QUICK, owned)
    assert Counter(creatures) <= Counter(filled)


def test_any_creature_is_given_a_deck_with_enough_of_each_energy_that_it_names():
    for card in catalogue().values():
        if needs := {element for attack in card.attacks for element, _ in attack.needs}:
            deck = complete_deck({card.id: 2}, QUICK)
            assert deck[card.id] == 2 and min(deck[f"{element}_energy"] for element in needs) >= 2, card


def test_a_player_with_both_sets_is_given_cards_of_both():
    assert len({catalogue()[name].set for name in complete_deck({}, QUICK) if "energy" not in name}) > 1

import dataclasses
from collections import Counter
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import ELEMENTS, RARITIES
from game.cards.catalogue import catalogue
from game.cards.decks import starters
from game.cards.economy import economy
from game.cards.luck import SeededLuck
from game.cards.packs import cards_of, chance_of, collect, odds, open_pack, packs, promised, wrappers
from tests.cards.collectors import HABITS, SETS, packs_needed

COLLECTED = [card.id for card in catalogue().values() if card.kind != "energy"]
FULL = dict.fromkeys(COLLECTED, economy().keep)
COPIES = st.integers(0, economy().keep)
COLLECTIONS = st.builds(
    lambda usual, others: dict.fromkeys(COLLECTED, usual) | others,
    COPIES,
    st.dictionaries(st.sampled_from(COLLECTED), COPIES, max_size=60),
)
any_opening = given(st.sampled_from(list(packs().values())), COLLECTIONS, st.integers(0, 999))


def earlier_stages(card):
    while card.evolves_from:
        card = catalogue()[card.evolves_from]
        yield card


def many(pack, owned, count):
    luck = SeededLuck(0)
    return [open_pack(pack, owned, luck) for _ in range(count)]


def test_every_set_has_a_wrapper_for_each_element_and_the_released_pack_stays():
    for card_set in {card.set for card in catalogue().values()}:
        assert [pack.lean.element for pack in wrappers() if pack.set == card_set] == list(ELEMENTS)
    assert len({pack.cover for pack in wrappers()}) == len(wrappers())
    assert not packs()["night_market"].lean.element


@pytest.mark.parametrize("owned", [{}, FULL], ids=["none", "all"])
@pytest.mark.parametrize("card_set", SETS)
def test_packs_keep_to_the_rarities_that_the_shop_shows(card_set, owned):
    pack = packs()[f"{card_set}_water"]
    counts = Counter(card.rarity for cards in many(pack, owned, 2000) for card in cards)
    for rarity in RARITIES:
        assert counts[rarity] / 2000 == pytest.approx(sum(slot.get(rarity, 0) for slot in odds(pack)), abs=0.04)
    assert counts["legendary"] / 2000 == pytest.approx(chance_of(pack, "legendary"), abs=0.04)


@pytest.mark.parametrize("pack", wrappers(), ids=lambda pack: pack.id)
def test_a_wrapper_settles_ties_for_its_element_as_often_as_the_shop_says(pack):
    last = pack._replace(slots=pack.slots[-1:], lean=pack.lean._replace(sure=0))
    hits = sum(card.element == pack.lean.element for (card,) in many(last, FULL, 1000))
    assert hits / 10 == pytest.approx(pack.lean.percent, abs=4)


@pytest.mark.parametrize("pack", wrappers(), ids=lambda pack: pack.id)
def test_most_of_a_new_players_pack_is_of_the_wrappers_element(pack):
    for owned in ({}, *(starter.cards for starter in starters("quick"))):
        elements = Counter(card.element for cards in many(pack, owned, 30) for card in cards)
        assert promised(pack, owned) == pack.lean.sure and elements[pack.lean.element] > elements.total() / 2


@any_opening
def test_a_pack_holds_what_the_shop_promised_this_player(pack, owned, seed):
    cards = open_pack(pack, owned, SeededLuck(seed))
    assert sum(card.element == pack.lean.element for card in cards) >= promised(pack, owned)


@any_opening
def test_no_evolution_comes_without_its_earlier_stages(pack, owned, seed):
    cards = open_pack(pack, owned, SeededLuck(seed))
    assert all(owned[stage.id] or stage in cards for card in cards for stage in earlier_stages(card))


@any_opening
def test_nothing_comes_twice_or_turns_into_coins_while_a_card_of_its_rarity_is_lacked(pack, owned, seed):
    haul = collect(owned, open_pack(pack, owned, SeededLuck(seed)))
    ready = [card for card in cards_of(pack.set) if all(owned[stage.id] for stage in earlier_stages(card))]
    fewest = {rarity: min(haul.owned[card.id] for card in ready if card.rarity == rarity) for rarity in RARITIES}
    twice = [pull.card for pull in haul.pulls if not pull.new and not fewest[pull.card.rarity]]
    assert len(twice) <= pack.lean.sure and {card.element for card in twice} <= {pack.lean.element}
    assert all(fewest[pull.card.rarity] == economy().keep for pull in haul.pulls if pull.coins)


def test_a_set_that_evolves_another_sets_creature_brings_that_creature_first(monkeypatch):
    sequel = dataclasses.replace(catalogue()["festival_lan"], id="sequel", set="sequels", rarity="common")
    monkeypatch.setitem(catalogue(), "sequel", sequel)
    pack = packs()["night_market"]._replace(set="sequels", slots=({"common": 1},) * 3)
    assert {card.id for card in open_pack(pack, {}, SeededLuck(0))} == {"lan_cub", "drum_lan", "sequel"}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("card_set", SETS)
def test_one_of_each_card_of_a_set_takes_a_median_of_at_most_25_packs(card_set, habit):
    assert median(packs_needed(card_set, habit, 1, seed) for seed in range(100)) <= 25


def test_spare_copies_turn_into_coins():
    cub, keep = catalogue()["lan_cub"], economy().keep
    haul = collect({"lan_cub": keep - 1}, [cub, cub, catalogue()["iced_tea"]])
    assert (haul.owned, haul.coins) == ({"lan_cub": keep, "iced_tea": 1}, economy().spare[cub.rarity])
    assert [pull.new for pull in haul.pulls] == [False, False, True]


def test_a_pack_of_nothing_but_spares_pays_back_less_than_its_price_on_average():
    for pack in packs().values():
        assert sum(share * economy().spare[each] for slot in odds(pack) for each, share in slot.items()) < pack.price

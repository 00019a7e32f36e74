from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import RARITIES
from game.cards.crafting import Order, OrderChangedError, craft, missing, order_for, price_of, spares, worth
from game.cards.economy import economy
from game.cards.packs import cards_of

BY_RARITY = {each: [card.id for card in cards_of("night_market") if card.rarity == each] for each in RARITIES}
COMMON, OTHER, THIRD = BY_RARITY["common"][:3]
LEGEND = BY_RARITY["legendary"][0]
SOME = [name for names in BY_RARITY.values() for name in names[:3]]
COUNTS = st.dictionaries(st.sampled_from(SOME), st.integers(1, 4))


@pytest.mark.parametrize("rarity", RARITIES)
def test_two_spares_make_a_card_of_their_rarity(rarity):
    had, wanted = BY_RARITY[rarity][:2]
    order = order_for({wanted: 1}, {had: 4}, [])
    assert order == Order({wanted: 1}, {had: 2}, 0)
    assert craft(order, {had: 4}, []) == ({had: 2, wanted: 1}, 0)


def test_coins_make_up_the_difference_either_way():
    common, legend = economy().spare["common"], economy().spare["legendary"]
    assert order_for({LEGEND: 1}, {COMMON: 3}, []).coins == 2 * legend - common
    assert order_for({COMMON: 1}, {LEGEND: 3, OTHER: 3}, []) == Order({COMMON: 1}, {LEGEND: 1}, 2 * common - legend)


def test_a_pair_and_whatever_a_deck_holds_are_never_spare():
    owned = {COMMON: 2, OTHER: 4, THIRD: 4, "from_a_newer_release": 4}
    assert spares(owned, [{OTHER: 3}, {OTHER: 1}]) == {OTHER: 1, THIRD: 2}


def test_energy_unknown_cards_and_copies_that_cannot_be_kept_are_not_made():
    assert missing({"fire_energy": 9, "nobody": 1, COMMON: 9}, {COMMON: 1}) == {COMMON: economy().keep - 1}


@given(COUNTS, COUNTS, COUNTS)
def test_an_order_is_a_fair_trade_that_spoils_no_deck_and_is_met_once(wanted, owned, deck):
    order = order_for(wanted, owned, [deck])
    after, coins = craft(order, owned, [deck])
    assert Counter(wanted) | (Counter(deck) & Counter(owned)) <= Counter(after)
    assert coins + worth(Counter(owned) - Counter(after)) == price_of(Counter(after) - Counter(owned))
    assert craft(order, after, [deck]) == (after, 0)


def test_an_order_for_another_collection_or_at_another_price_is_refused():
    owned = {OTHER: 4}
    order = order_for({COMMON: 1}, owned, [])
    for wrong, cards, decks in (
        (order, {OTHER: 3}, []),
        (order, owned, [{OTHER: 4}]),
        (order._replace(coins=-1), owned, []),
        (order._replace(cards={COMMON: 2}), owned, []),
    ):
        with pytest.raises(OrderChangedError):
            craft(wrong, cards, decks)

"""The shop's wrappers, the collection's sets, and crafting."""

from dataclasses import replace

import pytest

from game.cards.catalogue import catalogue
from game.cards.crafting import price_of
from game.cards.economy import economy
from game.cards.packs import cards_of, wrappers
from game.host.storage import StorageError
from game.profile.holdings import Opening, Pull
from tests.cards.collectors import SETS
from tests.desktop_player import PHONE
from tests.screens.mantimon.test_stall import answer

WHALE = price_of({"lord_whale": 1})


@pytest.fixture
def player(play):
    """At the hub, with the Fire deck and plenty of coins."""
    player = play("mantimon", calm=True)
    player.tap("take", "close")
    give(player, coins=1000)
    return player


def give(player, coins=None, **cards):
    def change(had):
        return replace(had, coins=had.coins if coins is None else coins, cards=had.cards | cards)

    player.change_holdings(change)
    player.settle()


def said(player):
    return " ".join(player.snapshot["texts"])


def offer_the_whale(player):
    player.follow("mantimon=collection")
    player.tap("search")
    answer(player, "lord whale")
    player.tap("card_lord_whale", "craft")


@pytest.mark.parametrize("card_set", SETS)
def test_the_wrapper_that_is_shown_is_the_one_that_is_opened_again_after_a_reload(player, card_set):
    player.tap("shop", f"set_{card_set}")
    while "Metal wrapper" not in said(player):
        player.tap("next")
    assert "At least 2 of its 5 cards are Metal" in said(player)
    player.tap("odds")
    assert "it is Metal 75% of the time" in said(player)
    player.tap("close", "buy")
    player.reload()
    player.tap("skip", "again")
    opening = player.save.mantimon.opening
    assert (opening.pack, player.save.mantimon.statistics.packs) == (f"{card_set}_metal", 2)
    assert {catalogue()[pull.card].set for pull in opening.pulls} == {card_set}


def test_the_shop_promises_no_element_to_a_player_whose_commons_of_it_are_full(player):
    pack = wrappers()[0]
    give(player, **{card.id: economy().keep for card in cards_of(pack.set) if card.element == pack.lean.element})
    player.follow(f"mantimon=shop:{pack.cover.id}")
    assert "At least" not in said(player) and "Every Fire card is found" in said(player)


def test_a_pack_that_an_older_release_sold_is_still_shown(player):
    player.change_holdings(lambda had: replace(had, opening=Opening("night_market", (Pull("lan_cub"),))))
    player.reload()
    player.tap("skip")
    assert "Lân Cub" in player.widgets["pull_1"]["label"]


@pytest.mark.parametrize("card_set", SETS)
def test_the_collection_and_the_builder_show_one_set_and_how_much_of_it_is_owned(player, card_set):
    def shown(prefix):
        return {catalogue()[name.removeprefix(prefix)] for name in player.top.tab_stops() if name.startswith(prefix)}

    cards = cards_of(card_set)
    give(player, **{cards[-1].id: 1})
    owned = {card for card in cards if card.id in player.save.mantimon.cards}
    energy = {card for card in catalogue().values() if card.kind == "energy"}
    player.tap("collection", f"set_{card_set}")
    assert player.widgets[f"set_{card_set}"]["label"].endswith(f"{len(owned)} of {len(cards)}")
    assert shown("card_") == {*cards, *energy}
    player.tap("back", "decks", "new", "filter", f"set_{card_set}", "done")
    assert shown("add_") == owned | energy


def test_a_card_is_crafted_for_just_the_spares_and_coins_that_were_shown(player):
    give(player, lan_cub=4)
    before, spare = player.save.mantimon, economy().spare["common"]
    offer_the_whale(player)
    assert f"You give 2 spares worth {2 * spare}, and {WHALE - 2 * spare} coins." in said(player)
    assert "You give 2" in player.widgets["given_lan_cub"]["label"]
    player.tap("confirm", "done")
    assert "You have 1" in said(player)
    player.reload()
    cards = before.cards | {"lan_cub": 2, "lord_whale": 1}
    assert player.save.mantimon == replace(before, cards=cards, coins=before.coins - WHALE + 2 * spare)


def test_spares_are_kept_by_a_player_who_would_rather_pay(player):
    give(player, lan_cub=4)
    offer_the_whale(player)
    player.tap("with_spares", "confirm")
    assert (player.save.mantimon.cards["lan_cub"], player.save.mantimon.coins) == (4, 1000 - WHALE)


def test_a_finger_that_keeps_tapping_crafts_one_copy_at_most(player):
    player.resize(PHONE)
    offer_the_whale(player)
    point = player.centre("confirm")
    for _ in range(30):
        player.tap_at(point)
        player.wait(0.2)
    assert (player.save.mantimon.cards["lord_whale"], player.save.mantimon.coins) == (1, 1000 - WHALE)


def test_two_tabs_that_craft_the_same_copy_pay_for_it_once(player, play):
    other = play("mantimon", calm=True)
    for tab in (player, other):
        offer_the_whale(tab)
    point = other.centre("confirm")
    player.tap("confirm")
    other.tap_at(point)
    assert (other.save.mantimon.cards["lord_whale"], other.save.mantimon.coins) == (1, 1000 - WHALE)


def test_spares_that_another_tab_has_used_are_not_replaced_by_coins_unasked(player, play):
    give(player, lan_cub=4)
    offer_the_whale(player)
    give(play("mantimon", calm=True), lan_cub=2)
    player.tap("confirm")
    assert "nothing was spent" in player.snapshot["message"] and f"You give {WHALE} coins." in said(player)
    assert player.save.mantimon.coins == 1000


@pytest.mark.parametrize("trouble", ["coins", "storage"])
def test_a_craft_that_cannot_be_paid_or_saved_changes_nothing(player, monkeypatch, trouble):
    def refuse(key, text):
        raise StorageError("full")

    give(player, coins=WHALE - (trouble == "coins"))
    offer_the_whale(player)
    before = player.save
    if trouble == "storage":
        monkeypatch.setattr(player.host.storage, "write", refuse)
    player.tap("confirm")
    assert player.save == before and "coin" in player.snapshot["message"] and "confirm" in player.widgets

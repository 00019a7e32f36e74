"""Orders, free packs and the album, as the player meets them."""

import pytest

from tests.screens.match3.stage_play import clear_road, play_well

DAY = 24 * 3600


@pytest.fixture
def player(play):
    player = play("mantimon", calm=True)
    player.tap("take")
    return player


def orders(player):
    return [text for text in player.snapshot["texts"] if text.startswith("Order:")]


def test_midnight_brings_more_orders_and_missed_days_bank_up_to_three(player):
    player.follow("orders")
    first = orders(player)
    assert len(first) == 3
    player.host.clock += DAY
    player.settle()
    assert orders(player)[:3] == first and len(orders(player)) == 6
    player.host.clock += 10 * DAY
    player.reload()
    assert (len(orders(player)), player.widgets["open_pack"]["label"]) == (9, "Free pack (3)")
    assert not player.cut_texts


def test_the_free_pack_costs_nothing_and_the_next_has_its_price(player):
    player.follow("orders")
    coins = player.save.mantimon.coins
    player.tap("open_pack")
    assert player.widgets["buy"]["label"] == "Open a free pack"
    player.tap("buy")
    assert player.save.mantimon.coins == coins + sum(pull.coins for pull in player.save.mantimon.opening.pulls)
    player.tap("skip", "done")
    assert "free" not in player.widgets["buy"]["label"]
    player.follow("orders")
    assert "open_pack" not in player.widgets


def test_a_result_tells_what_the_game_did_for_an_order(player):
    player.follow("stage=53&seed=1")
    play_well(player)
    worked_on = [order for order in player.save.days.orders if order.done]
    assert worked_on and len([text for text in player.snapshot["texts"] if text.startswith("Order")]) == len(worked_on)


def test_the_album_follows_the_save(player):
    player.follow("album")
    assert "Stargazer. Stars earned: 0 / 15" in player.snapshot["texts"]
    clear_road(player, 8)
    assert "Stargazer, bronze. Stars earned: 16 / 120" in player.snapshot["texts"]

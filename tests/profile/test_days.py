from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.profile import days
from game.profile.dates import date_of, day_number
from game.profile.earnings import Days, Knapsack, Order
from game.profile.gains import Gains, Headway, gains_between
from game.profile.holdings import Holdings
from game.profile.progress import record, settle_duel
from game.profile.save import Save, StageResult, read_save, write_save
from game.rewards.deeds import CARD_DEEDS
from game.rewards.events import DuelFinished, EndlessScored, StageFinished, TilesRemoved
from game.rewards.rates import rates

RATES = rates()
A_DAY = len(RATES.orders)
TODAY = "2026-09-25"
CLEARED = {f"stage_{number}": StageResult("won", 1, 1) for number in range(RATES.days_after_stages)}
SETTLED_IN = Save(stages=CLEARED)
DUELLIST = Save(mantimon=Holdings(starter="fire"))


def day(offset):
    return date_of(day_number(TODAY) + offset)


def with_orders(*orders):
    return replace(SETTLED_IN, days=Days(TODAY, orders), journey=Knapsack(tools={"ladle": 0}))


def packs_taken(save, *offsets):
    """By a player who opens all that there is, on each of those days."""
    taken = []
    for offset in offsets:
        save = days.visit(save, day(offset))
        taken.append(save.days.packs)
        save = read_save(write_save(replace(save, days=replace(save.days, packs=0))).encode(), "save")
    return taken


def test_the_days_wait_for_a_few_stages_or_a_starter_deck():
    assert (days.open_orders(Save(), TODAY), days.free_packs(Save(), TODAY)) == ([], 0)
    for save in (SETTLED_IN, DUELLIST):
        assert (len(days.open_orders(save, TODAY)), days.free_packs(save, TODAY)) == (A_DAY, 1)


@pytest.mark.parametrize("offset", range(30))
def test_a_day_asks_only_for_what_the_player_can_do_and_for_both_games_once_there_is_a_deck(offset):
    assert {order.deed for order in days.open_orders(SETTLED_IN, day(offset))}.isdisjoint(
        {*CARD_DEEDS, "daily", "endless"}
    )
    assert sum(order.deed in CARD_DEEDS for order in days.open_orders(DUELLIST, day(offset))) == 1


@pytest.mark.parametrize(("away", "banked"), [(1, 2), (2, 3), (3, 3), (400, 3)])
def test_missed_days_bank_up_to_three_and_take_no_order_away(away, banked):
    begun = record(SETTLED_IN, TilesRemoved(dict.fromkeys(range(1, 7), 5)), TODAY)
    back = days.turn_to(begun, day(away))
    assert (back.days.packs, len(back.days.orders)) == (banked, banked * A_DAY)
    assert back.days.orders[:A_DAY] == begun.days.orders
    assert len({order.deed for order in back.days.orders}) == banked * A_DAY


@pytest.mark.parametrize("back", [1, 2, days.FAR_BEHIND, 365])
def test_a_clock_that_is_set_back_and_then_right_again_brings_no_day_twice(back):
    assert packs_taken(SETTLED_IN, 0, -back, -back, 0, 1) == [1, 0, 0, 0, 1]


def test_the_days_go_on_after_a_clock_that_was_years_ahead_is_put_right():
    assert packs_taken(SETTLED_IN, 0, 9000, 1, 2, 1, 2, 3) == [1, RATES.days_banked, 0, 1, 0, 0, 1]


@given(st.lists(st.integers(0, days.FAR_BEHIND), min_size=1))
def test_however_the_clock_wanders_there_is_at_most_a_pack_for_each_date(offsets):
    assert 1 <= sum(packs_taken(SETTLED_IN, *offsets)) <= max(offsets) - offsets[0] + 1


def test_an_order_is_paid_once_in_the_write_that_serves_it():
    save = with_orders(Order(TODAY, "dish_5", 60, 20, "ladle"))
    steps = [save]
    for _ in range(3):
        steps.append(record(steps[-1], StageFinished("stage_0", 0, removed={5: 35, 1: 9}), TODAY))
    first, second, third = map(gains_between, steps, steps[1:])
    assert ([each.order.done for each in first.headway], first.coins, first.orders) == ([35], 0, ())
    assert (second.coins, second.tools, second.orders) == (20, {"ladle": 1}, steps[2].days.orders)
    assert not third


def test_a_game_that_ends_after_midnight_counts_for_the_old_orders_and_the_new():
    save = days.visit(SETTLED_IN, TODAY)
    after = record(save, TilesRemoved(dict.fromkeys(range(1, 7), 5)), day(1))
    assert {each.order.date for each in gains_between(save, after).headway} == {TODAY, day(1)}


def test_a_served_order_shows_until_the_next_day():
    served = record(with_orders(Order(TODAY, "stages", 1, 30)), StageFinished("stage_0", 1), TODAY)
    assert [order.is_served for order in days.turn_to(served, TODAY).days.orders] == [True]
    assert {order.date for order in days.turn_to(served, day(1)).days.orders} == {day(1)}


def test_a_duel_that_two_tabs_end_counts_once_and_resigning_is_not_playing():
    save = with_orders(Order(TODAY, "duels", 2, 30))
    for key, event in (("a", DuelFinished("easy", "lost")),) * 2 + (("b", DuelFinished("easy", "lost", True)),):
        save = settle_duel(save, key, event, TODAY)
    assert save.days.orders[0].done == 1


def test_the_gains_of_an_endless_runs_moves_add_up_to_the_runs():
    steps = [with_orders(Order(TODAY, "endless", 5000, 30))]
    for score in (1000, 3000, 6000, 7000):
        steps.append(record(steps[-1], EndlessScored(score), TODAY))
    total = sum(map(gains_between, steps, steps[1:]), Gains())
    assert (total.coins, total.headway) == (30, (Headway(steps[-1].days.orders[0], 0),))


def test_the_badge_counts_orders_only_until_they_have_been_looked_at():
    looked = days.visit(SETTLED_IN, TODAY)
    assert [days.waiting(save, TODAY) for save in (Save(), SETTLED_IN, looked)] == [0, 1 + A_DAY, 1]
    assert days.waiting(looked, day(1)) == 2 + 2 * A_DAY


def test_the_orders_that_were_looked_at_stay_when_a_deck_is_taken():
    looked = days.visit(SETTLED_IN, TODAY)
    assert days.open_orders(replace(looked, mantimon=DUELLIST.mantimon), TODAY) == days.open_orders(SETTLED_IN, TODAY)

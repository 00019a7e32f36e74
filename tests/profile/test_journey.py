from dataclasses import replace

import pytest

from game.match3.pieces import TOOLS
from game.profile import journey
from game.profile.boosters import BoosterError
from game.profile.earnings import Knapsack
from game.profile.gains import Gains, gains_between
from game.profile.progress import record
from game.profile.save import Save
from game.rewards.events import StageFinished
from game.rewards.rates import MOST_TOOLS, rates

RATES = rates()
EQUIPPED = Save(journey=Knapsack(tools={"ladle": 2, "chopsticks": 0, "broom": 1}))


def finish(save, *positions, stars=1, **how):
    """With no date, so that no order adds to what the road pays."""
    for position in positions:
        save = record(save, StageFinished(f"road_{position}", stars, road_position=position, **how), today="")
    return save


def tools_held(save):
    return sum(save.journey.tools.values())


def test_the_tools_come_one_by_one_in_the_first_fifteen_stages_the_ladle_first():
    save, introduced = Save(), []
    for position in range(1, 16):
        before, save = save, finish(save, position)
        introduced += [tools] if (tools := gains_between(before, save).introduced) else []
    assert introduced == [("ladle",), ("chopsticks",), ("broom",)]
    assert save.journey.tools == dict.fromkeys(TOOLS, RATES.first_gift)


def test_a_tool_that_has_run_out_is_not_introduced_again():
    assert finish(EQUIPPED, 15).journey.tools == EQUIPPED.journey.tools


def test_a_player_who_is_already_past_the_introductions_gets_the_tools_with_the_next_win():
    assert finish(Save(), 40, stars=0).journey.tools == {}
    assert set(finish(Save(), 40).journey.tools) == set(TOOLS)


def test_a_tool_is_spent_only_while_there_is_one():
    save = journey.spend_tool(EQUIPPED, "broom")
    with pytest.raises(BoosterError):
        journey.spend_tool(save, "broom")


def test_a_full_belt_takes_no_more():
    assert journey.give_tool(EQUIPPED, "ladle", MOST_TOOLS).journey.tools["ladle"] == MOST_TOOLS


def test_a_boss_gives_the_scarcest_tool_once():
    beaten = finish(EQUIPPED, 12, is_boss=True)
    assert gains_between(EQUIPPED, beaten).tools == {"chopsticks": RATES.boss_tools}
    assert finish(beaten, 12, is_boss=True) == beaten


def test_every_few_new_three_star_wins_give_a_tool():
    almost = finish(EQUIPPED, *range(1, RATES.every_perfect), stars=3)
    assert tools_held(almost) == tools_held(EQUIPPED)
    assert tools_held(finish(almost, RATES.every_perfect, stars=3)) == tools_held(EQUIPPED) + 1


def test_replaying_a_cleared_stage_farms_neither_tools_nor_a_streak():
    once = finish(EQUIPPED, 1, stars=3)
    assert finish(once, *[1] * 20, stars=3).journey == once.journey


def test_wins_in_a_row_give_a_head_start_of_up_to_three():
    wins = (0, *RATES.head_starts, 20)
    assert [journey.head_start(finish(Save(), *range(1, count + 1))) for count in wins] == [0, 1, 2, 3, 3]


def test_a_loss_on_the_road_ends_the_streak_and_the_side_road_leaves_it_alone():
    save = finish(Save(), 1, 2)
    assert finish(save, 3, stars=0).journey.streak == 0
    assert [finish(save, 0, stars=stars).journey for stars in (0, 3)] == [save.journey] * 2


def test_a_rescued_win_earns_one_star_and_no_streak_and_its_tiles_count_once():
    lost = finish(Save(), 1, stars=0, removed={1: 30})
    save = finish(lost, 1, stars=3, unaided=True, rescued=True, removed={1: 32})
    result = save.stages["road_1"]
    assert (result.stars, result.unaided, save.journey.streak, save.totals.dishes) == (1, False, 0, 30)


def test_a_chest_pays_once():
    opened = journey.open_chest(EQUIPPED, "wharf")
    gains = gains_between(EQUIPPED, opened)
    assert (gains.coins, sum(gains.tools.values()), gains.packs) == RATES.chest
    assert journey.open_chest(opened, "wharf") == opened


def test_a_chest_holds_no_tool_that_the_player_has_not_met():
    assert journey.open_chest(Save(), "wharf").journey.tools == {}


def test_what_has_been_seen_is_listed_once():
    assert journey.mark_seen(journey.mark_seen(Save(), "hello"), "hello").journey.seen == ("hello",)


def test_spending_is_no_gain():
    rich = replace(EQUIPPED, mantimon=replace(EQUIPPED.mantimon, coins=50))
    gains = gains_between(rich, journey.spend_tool(EQUIPPED, "ladle"))
    assert gains == Gains() and not gains

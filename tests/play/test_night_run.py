"""A run in the save: resuming, paying once, two tabs, and damage."""

import json
from dataclasses import replace

import pytest

from game.cards.economy import economy
from game.core.chance import Chance
from game.core.checked import ContentError
from game.host.desktop_files import FolderStorage
from game.play import night_run
from game.play.night_run import STOPS
from game.profile.keeper import Keeper
from game.profile.night import SEEDS_KEPT, Night, with_run
from game.profile.save import Save, read_save, write_save
from game.rewards.events import RunFinished
from game.routing.addresses import address_of, route_of
from game.routing.routes import NewRun
from game.run import actions, saving
from game.run.actions import Refused
from game.run.content import shipped
from tests.screens.run.staging import at, at_the_last_boss, finish, store

TODAY = "2026-09-25"


@pytest.fixture
def tab(tmp_path):
    """Each call is another tab, or the same one reloaded."""
    return lambda: Keeper(FolderStorage(tmp_path), lambda: TODAY)


def set_out(keeper, seed=7):
    session = night_run.look_at(keeper, NewRun(seed))
    session.apply(actions.take(0))
    return session


def test_a_run_reloaded_after_every_action_is_the_run_that_was_never_closed(tab):
    unbroken, chance = set_out(tab()).run, Chance(1)
    for _ in range(80):
        if unbroken.is_over:
            break
        action, session = chance.choice(unbroken.legal_actions()), night_run.resume(tab())
        unbroken.apply(action)
        session.apply(action)
        assert saving.to_json(night_run.resume(tab()).run) == saving.to_json(unbroken)
    assert unbroken.tally.swaps > 5


def test_looking_at_another_run_replaces_nothing_until_its_first_choice(tab):
    keeper = tab()
    store(keeper, kept := at("shop"))
    other = night_run.look_at(keeper, NewRun(999))
    assert (other.replaces_a_run, other.address) == (True, "run=999")
    assert night_run.resume(tab()).run.seed == kept.seed
    other.apply(actions.take(0))
    assert (night_run.resume(tab()).run.seed, other.address) == (999, "run")
    assert (keeper.save.night.runs, keeper.save.mantimon.coins) == (1, kept.stops_passed * economy().run_stop)


def test_a_win_pays_coins_and_a_card_and_opens_a_level_once(tab):
    keeper = tab()
    session = finish(keeper, at_the_last_boss(), wins=True)
    paid, ending = keeper.save, session.ending
    assert ending.coins == paid.mantimon.coins == STOPS * economy().run_stop + economy().run_win
    assert paid.mantimon.cards == {ending.card: 1}
    assert ending.card in [member.creature.id for member in session.run.party.team]
    assert (ending.level_opened, night_run.highest_level(paid), paid.night.wins) == (2, 2, 1)

    again = night_run.resume(tab())
    again.give_up()
    with pytest.raises(Refused):
        again.apply(actions.LEAVE)
    assert (again.ending, tab().save) == (ending, paid)


def test_a_seed_pays_only_for_stops_that_it_has_not_paid_for(tab):
    keeper, rate = tab(), economy().run_stop
    late = at_the_last_boss()
    assert finish(keeper, late, wins=False).ending.coins == (STOPS - 1) * rate
    assert finish(keeper, late, wins=True).ending.coins == rate + economy().run_win
    ending = finish(keeper, late, wins=True).ending
    assert (ending.coins, ending.card, ending.stops_before) == (0, "", STOPS)


def test_a_tab_that_has_fallen_behind_writes_nothing_and_is_not_paid(tab):
    store(tab(), at("reward"))
    first, second = night_run.resume(tab()), night_run.resume(tab())
    first.apply(actions.LEAVE)
    first.give_up()
    paid = tab().save
    second.apply(second.run.legal_actions()[-1])
    second.give_up()
    assert (second.is_stale, second.ending, tab().save) == (True, None, paid)


@pytest.mark.parametrize("damage", [{"scene": "nowhere"}, {"scene": "start"}, {"team": []}, {"ending": {"coins": -1}}])
def test_a_damaged_run_is_dropped_and_costs_nothing_else(tab, damage):
    keeper = tab()
    finish(keeper, at_the_last_boss(), wins=True)
    before, document = keeper.save, saving.to_json(at("street")) | damage
    keeper.change(lambda save: replace(save, night=replace(save.night, run=document)))
    with pytest.raises(ContentError):
        night_run.resume(tab())
    assert tab().save == replace(before, night=replace(before.night, run={}))


@pytest.mark.parametrize("junk", [7, "run", [1]])
def test_a_save_opens_whatever_stands_in_the_place_of_its_run(junk):
    document = json.loads(write_save(Save(endless_best=5)))
    document["night"]["run"] = junk
    assert read_save(json.dumps(document).encode(), "save.json").endless_best == 5


def test_a_link_gives_the_same_first_choice_whatever_its_reader_owns(tab):
    guest = next(each for each in shipped().leaders if each not in shipped().tuning.starters)
    owner = Save()
    owner = replace(owner, mantimon=replace(owner.mantimon, cards={guest: 1}))
    link = night_run.new_run(owner, 7, 1)
    offers = night_run.look_at(tab(), route_of(address_of(link))).run.offers
    assert (link.guest, link.teaches, offers[-1].id) == (guest, True, guest)
    assert night_run.look_at(tab(), NewRun(7)).run.offers == offers[:-1]


def test_only_the_plain_run_of_a_day_that_has_come_is_a_daily_one():
    daily = night_run.daily_run(TODAY)
    assert [night_run.day_of(daily, today) for today in ("2026-09-24", TODAY, "2026-09-26")] == ["", TODAY, TODAY]
    assert night_run.day_of(replace(daily, level=2), TODAY) == night_run.day_of(NewRun(20261399), "2027-01-01") == ""


def test_the_save_remembers_a_bounded_number_of_seeds():
    night = Night()
    for seed in range(SEEDS_KEPT + 1):
        night = with_run(night, RunFinished(seed, 1, 2, False, 1, 10))
    assert (len(night.reached), night.stops_on(0), night.stops_on(SEEDS_KEPT)) == (SEEDS_KEPT, 0, 2)

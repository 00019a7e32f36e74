"""All that happens between fights."""

from itertools import product

import pytest

from game.core.chance import Chance
from game.core.words import Words, languages
from game.run import actions, hints, offers, saving, turns
from game.run.actions import LEAVE, Refused
from game.run.content import shipped
from game.run.gains import Gains
from game.run.lesson import TOPICS
from game.run.model import NIGHTS
from game.run.run import Run
from game.run.street import ROWS, Place, lay_out
from game.run.wording import Wording
from game.tools.night_run.bots import BOTS


def started(seed=0, *, coins=0, charms=(), **keys):
    run = Run(seed, **keys)
    run.apply(actions.take(0))
    run.party.coins = coins
    for name in charms:
        Gains(run.content, run.party, []).charm(run.content.charms[name])
    return run


def arrive(run, kind, name=""):
    row = len(run.path)
    run.street = (*run.street[:row], (Place(kind, name, (0,)),) * 3, *run.street[row + 1 :])
    run.apply(actions.go(run.ways[0]))
    return run


def win(run):
    run.fight.rival_hp, run.fight.rival_shield = 1, 0
    run.apply(actions.swap(hints.hint(run.fight)))
    return run


def refusal(run, action):
    before = saving.to_json(run)
    with pytest.raises(Refused) as refused:
        run.apply(action)
    assert saving.to_json(run) == before
    return refused.value.reason


@pytest.mark.parametrize("night", range(1, NIGHTS + 1))
def test_every_stop_can_be_reached_and_leads_to_the_boss(night):
    for seed in range(30):
        street, lanes = lay_out(shipped(), night, Chance(seed), ()), {0, 1, 2}
        for row in street:
            assert lanes == set(range(len(row)))
            lanes = {lane for place in row for lane in place.onward}
        assert (len(street), [place.kind for place in street[-1]]) == (ROWS, ["boss"])
        assert {"rest", "shop"} <= {place.kind for row in street for place in row}


def test_a_way_seldom_meets_one_rival_twice():
    repeats = 0
    for seed in range(200):
        chance = Chance(seed)
        lane, met = chance.below(3), []
        for row in lay_out(shipped(), 1 + seed % NIGHTS, chance, ())[:-1]:
            met += filter(None, [row[lane].id])
            lane = chance.choice(row[lane].onward)
        repeats += len(met) - len(set(met))
    assert repeats <= 2


def test_the_third_creature_brings_the_charm_that_its_offer_names():
    run = started()
    run.apply(actions.go(0))
    gifts = [run.content.charms[offer.gift] for offer in win(run).offers]
    assert len({charm.id for charm in gifts}) == 3
    assert gifts[1].name["en"] in Wording(Words("en"), run.content).offer(run, 1)[1]
    run.apply(actions.take(1))
    assert (run.party.charms, run.scene) == ((gifts[1],), "street")


def test_a_charm_is_not_offered_after_its_last_night():
    run = started()

    def last_nights(night):
        wares = (offer for seed in range(99) for offer in offers.shop(run.content, run.party, night, Chance(seed)))
        return {run.content.charms[offer.id].last_night for offer in wares if offer.kind == "charm"}

    assert (last_nights(2), last_nights(3)) == ({2, 3}, {3})


def test_the_collection_adds_a_fourth_leader_and_changes_no_other():
    content = shipped()
    guest = next(each for each in content.leaders if each not in content.tuning.starters)
    plain, widened = Run(5), Run(5, pool=["no_such_card", guest])
    assert (widened.offers[:3], widened.street) == (plain.offers, plain.street)
    assert [offer.id for offer in widened.offers[3:]] == widened.pool == [guest]


def test_how_a_fight_is_played_does_not_change_its_reward():
    quick, slow = started(), started()
    for run in quick, slow:
        run.apply(actions.go(0))
    slow.apply(actions.swap(hints.hint(slow.fight)))
    assert win(quick).offers == win(slow).offers
    assert [offer.kind for offer in quick.offers] == ["creature"] * 3


def test_leaving_a_reward_pays_and_a_shop_does_not():
    run = win(arrive(started(), "fight", shipped().rival_ids(1, "fight")[0]))
    coins = run.party.coins + run.content.tuning.numbers["skipCoins"]
    run.apply(LEAVE)
    arrive(run, "shop").apply(LEAVE)
    assert (run.party.coins, run.trail) == (coins, ["fight", "shop"])


def test_a_shop_sells_each_thing_once_to_one_who_can_pay():
    run = arrive(started(), "shop")
    assert refusal(run, actions.take(0)) == "coins"
    run.party.coins = 999
    run.apply(actions.take(0))
    assert (run.party.coins, run.party.has(run.offers[0].id)) == (999 - run.price(0), True)
    assert refusal(run, actions.take(0)) == "gone"
    assert refusal(run, actions.take(len(run.offers) - 1)) == "unhurt"


def test_training_needs_a_creature_and_outlasts_its_evolution():
    run = arrive(started(coins=999), "rest")
    assert refusal(run, actions.take(1)) == refusal(run, actions.take(1, 2)) == "whom"
    run.apply(actions.take(1, 0))
    member = run.party.team[0]
    member.hp, form = 1, run.content.evolutions(member.creature)[0]
    Gains(run.content, run.party, []).evolve(0, form)
    assert (member.damage, member.hp) == (form.damage * 140 // 100, form.card.hp + 15)


def test_a_rest_that_would_heal_nothing_is_refused():
    run = arrive(started(charms=["bottomless_pot"]), "rest")
    assert refusal(run, actions.take(0)) == "nothing"
    assert "Rests no longer heal." in Wording(Words("en"), run.content).charm(run.party.charms[0])


def test_a_full_team_is_offered_no_basic_creature_and_none_of_its_own_lines():
    run, content = started(), shipped()
    Gains(content, run.party, []).join(content.creatures[content.leaders[-1]])
    lines = {content.line_of(member.creature) for member in run.party.team}
    for seed in range(40):
        offered = offers.shop(content, run.party, 1, Chance(seed))
        [recruit] = [content.creatures[offer.id] for offer in offered if offer.kind == "creature"]
        assert offers.tier(recruit) == 1
        assert content.line_of(recruit) not in lines


@pytest.mark.parametrize("tale", shipped().tales.values(), ids=lambda tale: tale.id)
def test_a_tale_has_something_for_anyone_and_kills_nobody(tale):
    poor = arrive(started(), "tale", tale.id)
    assert any(choice.effects and not poor.offer_refusal(number) for number, choice in enumerate(tale.choices))
    for number, seed in product(range(len(tale.choices)), range(3)):
        run = arrive(started(seed, coins=99, charms=["hand_drum", "heavy_sack"]), "tale", tale.id)
        run.party.team[0].hp = 1
        for language in languages():
            assert "{" not in "".join(Wording(Words(language), run.content).offer(run, number))
        if not run.offer_refusal(number):
            run.apply(actions.take(number))
            assert run.scene in ("street", "reward", "fight")
            assert all(member.hp for member in run.party.team)


def test_actions_out_of_their_place_are_refused():
    run = started()
    assert {refusal(run, each) for each in (LEAVE, actions.go(3), actions.take(0), actions.attack(0))} == {"not_now"}
    run.apply(actions.go(0))
    assert refusal(run, actions.attack(0)) == "hungry"
    assert refusal(run, actions.from_code("s0099")) == "no_match"
    assert {refusal(run, each) for each in (LEAVE, actions.go(0), actions.front(1), actions.attack(2))} == {"not_now"}


def test_each_level_keeps_the_one_before_and_adds_to_it():
    levels = shipped().tuning.levels
    assert all(power.bends or power.triggers for power in levels[1:])
    assert Run(0, len(levels)).party.powers == list(levels)
    with pytest.raises(ValueError, match="no level"):
        Run(0, len(levels) + 1)


@pytest.mark.parametrize("seed", range(12))
def test_the_lesson_is_won_by_following_its_tips(seed):
    run, shown = started(seed, teaches=True), []
    on_the_map = run.rival_at(0, run.street[0][seed % 3].id)
    run.apply(actions.go(seed % 3))
    assert run.fight.rival == on_the_map
    while run.scene == "fight":
        tip = run.tip
        shown += [tip.topic] if tip else []
        run.apply((tip and tip.action) or BOTS["greedy"](run, Chance(seed)))
    assert run.scene == "reward"
    assert list(dict.fromkeys(shown))[:3] == list(TOPICS[:3])


@pytest.mark.parametrize("language", languages())
def test_a_lost_run_says_why(language):
    run = started()
    run.apply(actions.go(0))
    wording, fight = Wording(Words(language), run.content), run.fight
    assert wording.loss(run) == []
    fight.rival_hp = fight.max_hp = 10**6
    while not run.is_over:
        run.apply(actions.swap(fight.board.legal_moves()[0]))
    assert fight.fury >= turns.LAP_FURY
    said = wording.loss(run)
    assert "99%" in said[0]
    assert str(max(run.losses.values())) in said[1]

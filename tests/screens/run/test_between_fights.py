"""The Night Run's screens outside the fight, by taps and keys."""

from dataclasses import replace
from functools import partial

import pytest

from game.core.words import languages
from game.host.events import StorageChanged
from game.play import features, night_run
from game.run import saving
from game.run.content import shipped
from game.run.offers import Offer
from game.run.party import Member
from game.run.street import Place
from game.screens.run.lists import RivalSheet
from tests.desktop_player import PORTAL, TINY_PHONE
from tests.filming import FILM_RATE, MOST_AREA, film, flashing_area, with_lights
from tests.screens.match3.stage_play import clear_road
from tests.screens.run.staging import after_the_boss, at, at_the_last_boss, finish, run_of, run_until, stand_at, visit

DAY = 24 * 60 * 60


def said(player):
    return " ".join(player.snapshot["texts"])


def full_team(scene, *offers):
    run = run_until(lambda run: run.scene == scene and len(run.party.team) == 3)
    run.offers = list(offers) or run.offers
    return run


def test_the_menu_gains_the_run_early_in_the_journey_and_the_cat_tells_of_it(play):
    player, due = play(calm=True), features.STAGES_BEFORE["night"]
    clear_road(player, due - 1)
    player.follow("")
    assert "night" not in player.widgets
    clear_road(player, due)
    player.follow("")
    player.tap("night")
    assert player.screen == "night"
    told = frozenset(features.seen_key(each) for each in features.FEATURES if each != "night")
    assert features.news(replace(player.save, journey=replace(player.save.journey, seen=told))) == "night"


def test_a_link_opens_its_run_at_the_first_choice_and_later_resumes_it(play):
    player = play("run=7", calm=True)
    assert (player.screen, player.save.night.run) == ("run_start", {})
    player.tap("offer_1", "take")
    assert player.screen == "street"
    player.follow("run=7")
    assert (player.screen, run_of(player).actions[0].code) == ("street", "t1")


def test_setting_out_asks_before_it_gives_up_the_run_in_progress(play):
    player = visit(play(calm=True), "shop")
    kept = player.save.night.run
    player.follow("run=999")
    player.tap("take", "cancel")
    assert player.save.night.run == kept
    player.tap("take", "confirm")
    assert (player.screen, run_of(player).seed, player.save.night.runs) == ("street", 999, 1)


def test_a_level_says_what_it_adds_and_opens_only_after_a_win(play):
    player = play("night", calm=True)
    player.tap("level_2", "new")
    assert player.screen == "night"
    assert "Win level 1" in player.snapshot["message"]
    finish(player.app.keeper, at_the_last_boss(), wins=True)
    player.follow("night")
    assert player.widgets["level_2"]["pressed"]
    player.tap("new")
    assert run_of(player).level == 2


def test_a_daily_run_stays_its_own_days_after_midnight(play):
    player = play("night", calm=True)
    today = player.host.today()
    player.tap("daily", "take")
    player.host.clock += DAY
    player.reload()
    player.tap("pause", "give_up", "confirm")
    assert f"Daily run {today}" in said(player)
    player.tap("done", "daily")
    assert run_of(player).seed == night_run.daily_run(player.host.today()).seed != night_run.daily_run(today).seed


def test_any_stop_can_be_looked_at_but_only_a_lit_one_walked_to(play):
    player = visit(play(calm=True), "street")
    player.tap("stop_5_0", "go")
    assert (player.screen, run_of(player).path) == ("street", [])
    assert "further on" in player.snapshot["message"]
    player.tap(player.snapshot["ways"][-1], "go")
    assert (player.screen, run_of(player).path) == ("fight", [2])


def test_training_goes_to_the_creature_that_was_tapped_and_does_what_the_note_said(play):
    player = stand_at(play(calm=True), full_team("reward", Offer("train")))
    player.tap("member_2")
    note, before = said(player), run_of(player).party.copy()
    player.tap("take")
    party = run_of(player).party
    old, new = before.team[2], party.team[2]
    assert [after.stars - each.stars for each, after in zip(before.team, party.team, strict=True)] == [0, 0, 1]
    assert f"from {old.damage} to {new.damage}, HP from {before.max_hp(old)} to {party.max_hp(new)}" in note


def test_a_newcomer_to_a_full_team_takes_the_place_that_was_chosen(play):
    run = full_team("reward")
    team = [member.creature.id for member in run.party.team]
    run.offers = [Offer("creature", next(each for each in shipped().creatures if each not in team))]
    player = stand_at(play(), run)
    player.tap("member_1", "take")
    assert [member.creature.id for member in run_of(player).party.team] == [team[0], run.offers[0].id, team[2]]


def test_an_evolution_is_saved_before_its_show_which_a_double_tap_does_not_skip_and_a_later_tap_does(play, tmp_path):
    player = visit(play(), "reward", "evolve")
    form, take = run_of(player).offers[0].id, player.centre("take")
    player.tap_at(take)
    player.tap_at(take)
    player.wait(1)
    assert (player.screen, player.snapshot["busy"], player.widgets) == ("reward", True, {})
    twin = player.twin(tmp_path / "twin")
    assert twin.screen == "street"
    assert form in [member.creature.id for member in run_of(twin).party.team]
    player.tap_at(take)
    assert player.app.director.changing
    player.settle()
    assert saving.to_json(run_of(player)) == saving.to_json(run_of(twin))


def test_an_evolution_does_not_flash(play):
    player = visit(with_lights(partial(play, size=TINY_PHONE), ""), "reward", "evolve")
    player.tap_at(player.centre("take"))
    frames = film(player, lambda _: player.top.busy)
    assert len(frames) > 3 * FILM_RATE
    assert flashing_area(frames) < MOST_AREA


@pytest.mark.parametrize("scene", ["reward", "shop", "rest", "tale"])
def test_a_reload_shows_the_same_offers(play, scene):
    player = visit(play(calm=True), scene)
    before = player.snapshot
    player.reload()
    assert player.snapshot == before


def test_the_shop_sells_a_ware_once_and_says_why_another_cannot_be_had(play):
    run = at("shop")
    run.party.coins = run.price(0)
    player = stand_at(play(calm=True), run)
    player.tap("offer_0", "take", "take")
    party = run_of(player).party
    assert (player.screen, party.coins, len(party.charms)) == ("run_shop", 0, len(run.party.charms) + 1)
    assert player.widgets["offer_0"]["label"].startswith("Sold")
    player.tap("offer_1")
    assert "Not enough coins" in said(player)
    player.tap("skip")
    assert player.screen == "street"


def test_a_tale_tells_how_it_ended_until_the_player_goes_on(play):
    player = visit(play(), "tale")
    story = said(player)
    player.tap("member_1")
    assert run_of(player).party.front == 1
    player.tap("take")
    told = player.app.router.night_run.outing.session.events[0].text["en"]
    assert (player.screen, told in said(player), told in story) == ("tale", True, False)
    player.tap("onward")
    assert player.screen in ("street", "fight", "reward")


def test_a_boss_whose_art_cannot_be_fetched_has_a_stand_in_outside_the_fight(play, monkeypatch):
    monkeypatch.setattr("game.render.atlas._fetched", {})
    monkeypatch.setattr("game.render.atlas._decoded", {})
    player = play()
    fetch = player.host.fetch

    def fetch_near(name):
        if "boss_" in name:
            raise OSError(name)
        return fetch(name)

    player.host.fetch = fetch_near
    visit(player, "street").tap("stop_5_0", "about")
    assert player.screen == "run_rival"
    finish(player.app.keeper, at_the_last_boss(), wins=True)
    player.follow("run")
    assert player.screen == "summary"


def test_a_street_asks_for_the_scenery_of_what_it_leads_to(play):
    player, came = play(), []
    fetch = player.host.fetch
    player.host.fetch = lambda name: came.append((path := fetch(name)).stem) or path
    visit(player, "street").wait(1)
    assert {"run_night_1", "run_shop", "run_rest", "run_dawn", "run_street_2"} <= set(came)


def test_dawn_comes_after_a_boss_and_shows_the_healing(play):
    run = after_the_boss()
    run.party.team[0].hp = 1
    player = stand_at(play(calm=True), run)
    player.tap_at(player.centre("skip"))
    while player.screen != "dawn":
        player.frame()
    assert player.top.line_up.party.team[0].hp == 1
    player.settle()
    assert player.top.line_up.party.team[0].hp == run_of(player).party.team[0].hp > 1
    player.tap("onward")
    assert player.snapshot["title"] == "Night 2"


def test_the_team_sheet_puts_a_creature_in_front(play):
    player = visit(play(calm=True), "street")
    player.tap("team", "member_1", "close")
    assert "in front" in player.widgets["member_1"]["label"]
    assert player.save.night.run["front"] == 1


def test_a_second_tab_follows_the_first_and_cannot_take_the_reward_again(play):
    first = visit(play(calm=True), "reward")
    second = play("run", calm=True)
    first.tap("skip")
    taken = first.save.night.run
    second.tap("take")
    assert (second.screen, second.save.night.run) == ("street", taken)
    first.tap("pause", "give_up", "confirm")
    second.send(StorageChanged())
    second.settle()
    assert (second.screen, second.save.night.runs) == ("summary", 1)


def test_the_summary_says_what_beat_the_team_and_shares_a_link_to_the_same_run(play):
    player = play(calm=True)
    session = finish(player.app.keeper, at("fight", night=2), wins=False)
    player.follow("run")
    beaten = f"Beaten by {session.run.fight.rival.name['en']}"
    assert beaten in said(player)
    assert f"+{player.save.mantimon.coins} coins" in said(player)
    player.tap("share")
    assert beaten in player.host.clipboard
    player.follow(player.host.clipboard.rpartition("#")[2])
    assert (player.screen, run_of(player).seed) == ("run_start", session.run.seed)


def test_a_damaged_run_says_so_over_the_front_page(play):
    player = play(calm=True)
    player.app.keeper.change(lambda save: replace(save, night=replace(save.night, run={"scene": 3})))
    player.follow("run")
    assert (player.screen, player.app.director.base.name) == ("notice", "night")


def test_a_run_sets_out_and_picks_its_way_by_keys_alone(play):
    player = play("run=7", calm=True)
    for target in ("offer_2", "take", "stop_0_0", "go"):
        while player.snapshot["focus"] != target:
            player.press("Tab")
        player.press("Enter")
        player.settle()
    assert [action.code for action in run_of(player).actions] == ["t2", "g0"]


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [TINY_PHONE, PORTAL])
def test_every_charm_creature_rival_and_tale_fits(play, language, size):
    player, content = play(size=size, language=language, calm=True, ratio=2), shipped()

    def look(*numbers):
        for number in numbers:
            player.top.select(number)
            player.host.painter.record(player.top.draw)

    wares = [Offer("charm", each) for each in content.charms] + [Offer("creature", each) for each in content.creatures]
    for scene in ("reward", "shop"):
        run = run_of(stand_at(player, full_team(scene)))
        for ware in wares:
            run.offers = [ware] * 3
            look(0)
        for form in (each for each in content.creatures.values() if each.card.evolves_from):
            run.party.team[0] = Member(content.creatures[form.card.evolves_from], 10, stars=3)
            run.offers = [Offer("evolve", form.id)] * 3
            look(0)
    run = run_of(visit(player, "reward"))
    longest = max(content.creatures.values(), key=lambda each: len(each.card.name[language]))
    for gift in (each for each in content.charms.values() if each.rarity == "common"):
        run.offers = [Offer("creature", longest.id, gift=gift.id)] * 3
        look(0)
    for rival in content.rivals.values():
        sheet = RivalSheet(player.app.router.night_run.outing, rival)
        sheet.refresh()
        for row in range(len(sheet.list.rows)):
            sheet.list.reveal(row)
            player.host.painter.record(sheet.draw)
    run = full_team("tale")
    for tale in content.tales.values():
        row = tuple(Place("tale", tale.id, place.onward) for place in run.street[len(run.path) - 1])
        run.street = (*run.street[: len(run.path) - 1], row, *run.street[len(run.path) :])
        run.offers, run.party.coins = [Offer("choice")] * len(tale.choices), 500
        for number in range(len(tale.choices)):
            stand_at(player, run)
            look(number)
            player.tap("take")
            rects = [player.top.sheet[name].rect for name in ("scroll", "team", "offers", "onward")]
            assert all(len(rect.collidelistall(rects)) <= 1 for rect in rects), tale.id
    assert not player.cut_texts

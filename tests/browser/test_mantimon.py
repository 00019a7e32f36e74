"""Mantimon, played as a player does. A start takes seconds, so each test is a whole visit."""

import json
import re

import pytest

from game.cards.catalogue import catalogue
from game.cards.economy import economy
from game.cards.field import good_decks
from game.profile.save import Save
from game.tools.bench.loading import ASKED_FOR_BEFORE_THE_MENU
from game.tools.browser.duels import play_duel
from game.tools.browser.plays import HURRY, follow, store_save, tap
from tests.browser.test_match3 import assert_accessible, widget
from tests.duel_player import play_duel as play_duel_on_the_desktop
from tests.duel_player import secret_cards, with_near_miss

TOLD = "JSON.stringify(phoLogic.snapshot()) + document.getElementById('pho-main').innerHTML"


def stored(game):
    return json.loads(game.page.evaluate("localStorage.getItem('pho-logic.save')"))


@pytest.mark.slow
def test_a_whole_duel_by_taps_ends_as_on_the_desktop_and_never_tells_a_hidden_card(open_game, play):
    twin, secrets = play("duel=easy&seed=7", calm=True), []
    ended = play_duel_on_the_desktop(twin, lambda _: secrets.append(secret_cards(twin)))
    assert len(secrets[0]) > 10
    game, turns = open_game("duel=easy&seed=7", (320, 568), init_script=HURRY, reduced_motion=True), iter(secrets)

    def watch(now):
        told = game.page.evaluate(TOLD)
        assert [card for card in next(turns) if card.id in told or card.name["en"] in told] == []

    over = play_duel(game, watch)
    assert (over["screen"], over["duel"], over["result"]) == ("duel_over", ended["duel"], ended["result"])


@pytest.mark.slow
def test_a_missed_win_is_offered_after_the_loss_and_solved_after_a_reload(open_game):
    game = open_game(init_script=HURRY)
    game.wait_for("menu")
    store_save(game, with_near_miss(Save()))
    follow(game, "duel", "duel")
    tap(game, "end_turn")
    game.page.wait_for_function("phoLogic.snapshot().widgets.some((widget) => widget.id === 'retake')")
    assert widget(game.wait_for("duel_over"), "retake")["label"].startswith("You could have won on turn 7")
    assert_accessible(game)
    paid = stored(game)["mantimon"]
    tap(game, "retake")
    game.wait_for("duel")
    game.page.reload()
    game.wait_for("duel")
    assert play_duel(game)["result"] == "won"
    assert (stored(game)["mantimon"], stored(game)["duels"]) == (paid, {})


@pytest.mark.slow
def test_a_pack_survives_a_reload_and_its_new_card_goes_into_a_deck_and_a_duel(open_game):
    game = open_game(init_script=HURRY)
    game.wait_for("menu")
    assert not [address for address in game.page.evaluate(ASKED_FOR_BEFORE_THE_MENU) if "/cards/" in address]
    tap(game, "show_all", "mantimon", "take", "close")
    assert_accessible(game)
    coins = stored(game)["mantimon"]["coins"]
    tap(game, "shop", "buy", "reveal")  # the day's free one
    bought = stored(game)["mantimon"]
    game.reload()
    game.wait_for("opening")
    spares = sum(pull["coins"] for pull in bought["opening"]["pulls"])
    assert stored(game)["mantimon"] == bought
    assert (bought["coins"], len(bought["opening"]["pulls"])) == (coins + spares, 5)
    # Not an evolution, which filling drops unless its earlier stage is owned. A starter's card stands in for bad luck.
    pulled = [catalogue()[pull["card"]] for pull in bought["opening"]["pulls"] if pull["new"]]
    new = next((card for card in pulled if not card.stage), catalogue()["lan_cub"])
    tap(game, "skip", "done", "back", "decks", "new", "search")
    game.page.get_by_role("textbox").fill(new.name["vi"])
    game.page.keyboard.press("Enter")
    game.wait_for()
    assert "Ready" in widget(tap(game, f"add_{new.id}", "fill"), "status")["label"]
    assert_accessible(game)
    tap(game, "use", "back")
    game.reload()
    game.wait_for("decks")
    tap(game, "back", "free", "duel")
    assert play_duel(game, lambda now: now["duel"]["turn"] > 1)["screen"] == "duel"
    assert stored(game)["duels"]["duel"]["bout"]["decks"][0][new.id] >= 1


def test_a_puzzle_is_solved_across_a_reload_in_a_choice_and_a_list_is_pasted(open_game):
    game = open_game("puzzle=across_the_river", (1366, 768), touch=False, init_script=HURRY, reduced_motion=True)

    def named(name):
        return next(each["id"] for each in game.wait_for()["widgets"] if name in each["label"])

    game.drag(game.widget_centre(named("Ferry Rower")), (680, 300))
    assert game.wait_for()["duel"]["choice"]["reason"] == "lure"
    assert_accessible(game)
    game.reload()
    over = tap(game, named("Rain Tadpole"), "attack_1")
    assert (over["screen"], over["coins"]) == ("duel_over", economy().puzzle["easy"])

    follow(game, "mantimon", "starter")
    tap(game, "take", "close", "decks", "paste")
    game.page.get_by_role("textbox").fill("2 lan con\n28\tEmber")
    game.page.get_by_role("button", name="OK").click()
    assert "2 creatures" in widget(game.wait_for("builder"), "status")["label"]
    widgets = follow(game, "mantimon=collection", "collection")["widgets"]
    first = next(each["id"] for each in widgets if each["id"].startswith("card_"))
    game.page.mouse.move(680, 400)
    game.page.mouse.wheel(0, 600)
    game.page.wait_for_function("id => !phoLogic.snapshot().widgets.some((each) => each.id === id)", arg=first)


@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.slow
def test_holding_an_attack_explains_it_and_only_a_tap_fires_it(open_game, touch):
    game = open_game("puzzle=one_more_ember", touch=touch, reduced_motion=True)
    before = game.wait_for("duel")
    assert game.page.get_by_role("button", name=re.compile(r"Attack: Pounce.*Does \d+ damage")).count() == 1
    explained = 'phoLogic.snapshot().texts.includes("Tap its button to use it.")'
    game.hold(game.widget_centre("attack_1"), lambda: game.page.wait_for_function(explained))
    # Input is taken in order, so the end of the hold has been seen once this tap has.
    assert tap(game, "dismiss")["duel"] == before["duel"]
    assert tap(game, "attack_1")["duel"]["theirs"] != before["duel"]["theirs"]


@pytest.mark.slow
def test_a_card_is_crafted_and_a_good_deck_is_made(open_game):
    game = open_game(init_script=HURRY)
    game.wait_for("menu")
    tap(game, "show_all", "mantimon", "take", "close", "collection", "card_lan_cub", "craft")
    assert_accessible(game)
    tap(game, "confirm", "done")
    good = good_decks()[0]
    follow(game, f"mantimon=good_decks:{good.id}", "good_deck")
    assert_accessible(game)
    tap(game, "make")
    game.wait_for("builder")
    kept = stored(game)["mantimon"]
    assert (kept["cards"]["lan_cub"], list(kept["decks"].values())[-1]["cards"]) == (3, good.cards)

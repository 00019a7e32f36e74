"""The stall's own screens, on an account. tests/browser/test_online.py plays through the page's own line."""

import json
from dataclasses import replace

import pytest

from game.cards.crafting import order_for, price_of
from game.cards.decks import starters
from game.cards.economy import economy
from game.cards.field import good_decks
from game.cards.formats import formats
from game.host.events import TextEntered
from game.host.line import Status
from game.server.secret_luck import SecretLuck
from game.tools.browser.duels import next_tap
from tests.duel_player import near_miss, play_duel
from tests.online.steps import befriend, hear, until
from tests.server.players import PASSWORD


def ready(now):
    return now["screen"].startswith("duel") and not now["busy"]


def test_scripts_that_cannot_be_had_are_told_and_tried_again(visit):
    player = visit("mantimon", way=None)
    player.host.dial = lambda address: player.line.dial(address, Status("missing"))
    player.follow("online")
    hear(player, "could not be downloaded")
    player.host.dial = player.line.dial
    player.tap("retry")
    assert "guest" in player.widgets


def test_a_refused_form_stays_open_and_names_its_field(visit):
    player = visit(way=None)
    player.tap("register")
    player.line.submit(name="Someone", password="short")
    player.settle()
    assert (player.screen, player.line.problem) == ("sign_in", ("password", "A password has 8 to 128 characters."))


def test_the_shop_the_builder_and_puzzles_work_on_the_account_and_leave_the_save_alone(visit):
    player = visit()
    player.tap("shop", "buy", "skip", "done", "buy")
    assert "more coins" in player.snapshot["message"]
    player.tap("back", "decks", "deck_fire", "remove_lan_cub", "more", "rename")
    player.send(TextEntered("Lửa"))
    player.settle()
    player.tap("back", "back", "puzzles", "puzzle_one_more_ember")
    coins = player.app.router.mantimon.visit.holdings.coins
    assert play_duel(player)["result"] == "won"
    player.reload()
    player.follow("online=decks")
    assert player.widgets["deck_fire"]["label"].startswith("Lửa, Quick · 29/30")
    player.tap("back")
    assert player.snapshot["coins"] == coins + economy().puzzle["easy"]
    assert (player.save.mantimon.coins, player.save.mantimon.cards) == (0, {})


@pytest.mark.slow
def test_a_duel_against_the_servers_ai_is_left_rejoined_finished_and_watched_again(visit):
    player = visit()
    player.tap("cat")
    player.tap_at(player.centre("level_easy"))
    taps = 0
    while until(player, ready)["screen"] == "duel":
        table, taps = player.snapshot["duel"], taps + 1
        if taps == 8:
            player.tap("pause", "leave", "resume")
            assert player.snapshot["duel"]["mine"] == table["mine"]
            player.reload()
            until(player, ready)
            assert player.snapshot["duel"]["mine"] == table["mine"]
        player.tap_at(player.centre(next_tap(player.snapshot)))
    ended = player.snapshot
    player.tap("leave", "history")
    player.settle()
    player.tap_at(player.centre(list(player.widgets)[-1]))
    until(player, lambda now: now["screen"] == "duel_over")
    assert (player.snapshot["duel"], player.snapshot["result"]) == (ended["duel"], ended["result"])


@pytest.mark.slow
def test_a_win_missed_online_is_offered_solved_after_a_reload_and_leads_back_online(visit, server, sql):
    player = visit()
    player.tap("cat")
    player.tap_at(player.centre("level_easy"))
    while until(player, ready)["duel"]["choice"]:
        player.tap_at(player.centre(next_tap(player.snapshot)))
    swap = """UPDATE matches SET state = json_set(state, '$.duel', json(:duel)), opening = '{}', log = '',
        version = version + 100 WHERE id = :id"""
    position = near_miss()["now"] | {"luck": SecretLuck().to_json()}
    sql(server, swap, duel=json.dumps(position), id=player.top.session.match)
    player.reload()
    until(player, ready)
    player.tap("pause", "resign")
    player.tap_at(player.centre("confirm"))
    until(player, lambda now: ready(now) and "retake" in player.widgets)
    player.tap("retake")
    player.reload()
    assert play_duel(player)["result"] == "won"
    player.tap_at(player.centre("done"))
    until(player, lambda _: "cat" in player.widgets)


def test_leaving_the_online_screens_hangs_up_and_deleting_the_account_signs_out(visit):
    player = visit()
    player.tap("back")
    assert player.line.socket is None
    player.follow("online")
    player.tap("account", "delete")
    player.line.submit(password=PASSWORD)
    player.settle()
    assert (player.screen, player.line.token) == ("sign_in", None)


def test_late_news_of_an_earlier_match_leaves_the_player_at_the_new_one(visit, server, new_player):
    player, friend = visit(), new_player(server).connect()

    earlier = befriend(player, friend)
    friend.send("game:resign", {"match": earlier})
    until(player, lambda now: ready(now) and now["screen"] == "duel_over")
    player.tap("leave")
    befriend(player, friend)
    table = player.top
    assert player.line.socket.call("game:sync", {"match": earlier})["ok"]
    player.settle()
    assert player.top is table


def test_a_card_is_crafted_on_the_account_once_even_if_the_first_answer_is_lost(visit):
    player = visit()
    player.tap("collection", "card_lan_cub", "craft")
    before = player.app.router.mantimon.visit.holdings
    player.line.call("POST", "/api/craft", order_for({"lan_cub": 3}, before.cards, [])._asdict())
    player.tap("confirm")
    after = player.app.router.mantimon.visit.holdings
    assert (after.cards["lan_cub"], after.coins) == (3, before.coins - price_of({"lan_cub": 1}))
    assert "done" in player.widgets and not player.save.mantimon.cards


def test_a_good_deck_is_made_on_the_account(visit):
    player, good = visit(), good_decks()[0]
    player.follow(f"online=good_decks:{good.id}")
    player.tap("make")
    player.reload()
    until(player, lambda now: now["screen"] == "builder")
    assert player.top.deck.cards == good.cards


def test_after_a_rule_has_changed_an_accounts_decks_keep_their_cards_and_say_what_they_need(visit, monkeypatch):
    player = visit()
    monkeypatch.setitem(formats(), "quick", replace(formats()["quick"], copies=1))
    player.tap("decks")
    assert "2 copies, but 1 is the most allowed" in player.widgets["deck_fire"]["label"]
    player.tap("deck_fire", "back")
    player.reload()
    until(player, lambda now: now["screen"] == "decks")
    assert player.top.stall.holdings.decks["fire"].cards == starters("quick")[0].cards


@pytest.mark.parametrize("damage", ["{", "7", '[{"kind": "keep_deck", "id": "../me", "body": []}]', '{"setup": [1]}'])
def test_damaged_notes_on_the_device_are_passed_over(visit, damage):
    player = visit()
    player.tap("format_classic", "decks", "deck_fire", "remove_lan_cub")
    storage = player.host.storage
    notes = [path.stem for path in storage.folder.glob("online.*")]
    assert len(notes) == 2
    for key in (*notes, "entry.puzzle", "save.set-aside"):
        storage.write(key, damage)
    player.reload()
    for place, screen in (("=save", "save"), ("=boards:puzzle", "boards"), ("", "lobby")):
        player.follow(f"online{place}")
        assert player.screen == screen
    assert player.widgets["format_quick"]["pressed"]

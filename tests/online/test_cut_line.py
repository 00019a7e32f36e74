"""After any reconnection the page catches up, and until then it claims nothing that the server has not confirmed."""

import time

import pytest

from game.cards.economy import economy
from game.host.line import Push
from tests.duel_player import play_duel
from tests.online.steps import (
    ask,
    befriend,
    cut,
    hear,
    invite,
    play_against,
    press,
    reach,
    resign,
    stall,
    until,
)
from tests.server.players import refusal
from tests.waiting import eventually


def decks(player, server):
    return {deck["id"]: deck for deck in ask(player, server, "decks")}


def size(deck):
    return sum(deck["cards"].values())


# At the table


def test_a_resignation_that_came_while_the_line_was_down_is_shown_when_it_is_back(visit, server, proxy, new_player):
    player, friend = visit(), new_player(server).connect()
    match = befriend(player, friend)
    cut(player, proxy)
    hear(player, "Reconnecting")
    friend.send("game:resign", {"match": match})
    proxy.mend()
    assert reach(player, "duel_over")["result"] == "won"


def test_resigning_with_no_line_claims_nothing_and_counts_when_it_is_back(visit, server, proxy, new_player):
    player, friend = visit(), new_player(server).connect()
    befriend(player, friend)
    cut(player, proxy)
    resign(player)
    player.wait(3)
    assert (player.screen, friend.ended) == ("duel", None)
    proxy.mend()
    assert reach(player, "duel_over")["result"] == "lost"


@pytest.mark.slow
def test_a_reload_and_a_cut_in_mid_duel_leave_the_log_and_the_damage_whole(visit, server, proxy, new_player):
    player, friend = visit(), new_player(server).connect()
    befriend(player, friend)
    witness = visit(like=player, url=server.url, link="online")
    play_against(player, friend, lambda now: now["duel"]["turn"] >= 5)
    player.tap("log")
    told = player.top.lines
    player.reload()
    reach(player, "duel")
    player.tap("log")
    assert player.top.lines == told and len(told) > 20
    player.tap("close")

    cut(player, proxy)
    play_against(witness, friend, lambda now: now["duel"]["turn"] >= 7)
    friend.send("game:resign", {"match": friend.match})
    proxy.mend()
    ended = reach(player, "duel_over", "watch")
    press(player, "watch")
    reach(player, "duel_over", "done")
    damage = [text for text in player.snapshot["texts"] if text.startswith("Damage")]
    assert damage and damage != ["Damage: 0"] and damage[0] in ended["texts"]


def test_a_reload_after_the_end_shows_the_result_again(visit, server, new_player):
    player, friend = visit(), new_player(server).connect()
    match = befriend(player, friend)
    player.line.hang_up()
    friend.send("game:resign", {"match": match})
    player.reload()
    assert reach(player, "duel_over", "again")["result"] == "won"


def test_a_duel_that_began_and_ended_unseen_is_shown(visit, server, new_player):
    player, friend = visit(), new_player(server).connect()
    match = friend.join(code=invite(player))["match"]
    friend.send("game:resign", {"match": match})
    eventually(lambda: any(getattr(push, "name", "") == "game:ended" for push in player.line.messages))
    player.line.messages.clear()
    player.line.socket.eio.ws.abort()
    assert reach(player, "duel_over")["result"] == "won"


def test_the_clock_warns_runs_on_in_the_menu_and_is_named_in_the_loss(visit, server, new_player, sql):
    def run_out():
        statement = "UPDATE matches SET due_at = :now, state = json_set(state, '$.deadline', :now) WHERE id = :id"
        sql(server, statement, now=time.time(), id=match)

    player, friend = visit(), new_player(server).connect()
    match = befriend(player, friend)
    play_against(player, friend, lambda now: now["duel"]["turn"])
    player.tap("pause")
    assert player.snapshot["title"] == "The duel goes on"
    player.host.clock = stall(player).visit.duel.deadline - 12
    hear(player, "12 seconds are left")
    hear(player, "Your clock is running: 0:10")
    player.tap("resume")

    run_out()
    hear(player, "If it runs out again, you lose")
    play_against(player, friend, lambda _: True)
    player.tap("pause")
    run_out()
    told = " ".join(reach(player, "duel_over")["texts"])
    assert "You ran out of time" in told and "resigned" not in told
    assert player.app.director.base.narrator.log(stall(player).visit.duel.log())[-1].text.startswith("You ran out")
    player.tap("leave", "history")
    assert "Lost on time" in player.widgets[f"match_{match}"]["label"]


def test_a_push_that_cannot_be_read_loses_nothing_that_came_with_it(visit, server, new_player):
    player, friend = visit(), new_player(server).connect()
    match = befriend(player, friend)
    player.line.messages.append(Push("game:state", {"match": match, "version": 99, "view": "torn"}))
    friend.send("game:resign", {"match": match})
    eventually(lambda: any(getattr(push, "name", "") == "game:ended" for push in player.line.messages))
    player.frame()
    assert stall(player).visit.duel.is_over


def test_a_servers_fault_is_told_and_not_tried_again(visit, server, new_player):
    player, friend = visit(), new_player(server).connect()
    befriend(player, friend)
    player.line.forged["game:resign"] = "server_error"
    resign(player)
    hear(player, "Something went wrong on the server")
    player.wait(30)
    assert player.line.sent.count("game:resign") == 1
    reach(player, "duel")


def test_catching_up_with_a_busy_server_slows_down(visit):
    player = visit()
    player.line.forged["GET /api/me"] = "unavailable"
    player.line.sent.clear()
    player.tap("decks")
    for _ in range(120):
        player.frame(1)
    assert 4 <= player.line.sent.count("GET /api/me") <= 7


# Decks


def test_a_second_device_sees_the_newer_deck_on_entering_a_screen(visit):
    first = visit()
    second = visit(like=first)
    first.tap("decks", "deck_fire", "remove_lan_cub")
    second.tap("decks")
    until(second, lambda _: "29/30" in second.widgets["deck_fire"]["label"])


def test_a_tap_on_an_old_deck_leaves_the_newer_one_and_is_kept_beside_it(visit, server):
    first = visit()
    second = visit(like=first, link="online=builder:fire")
    reach(second, "builder")
    first.tap("decks", "deck_fire", "remove_lan_cub", "remove_lan_cub")
    second.tap("remove_drum_lan")
    hear(second, "Your version is kept")
    until(second, lambda _: "lan_cub" not in second.top.deck.cards)
    kept = decks(first, server)
    assert (size(kept["fire"]), [size(deck) for deck in kept.values() if "(2)" in deck["name"]]) == (28, [29])


def test_edits_made_with_no_line_outlast_a_reload_and_are_sent(visit, server, proxy):
    player = visit(link="online=builder:fire")
    proxy.cut_after(b"PUT /api/decks")
    player.tap("remove_lan_cub")
    hear(player, "will be sent")
    player.tap("remove_lan_cub", "remove_drum_lan", "back", "back")
    hear(player, "2 changes to send")
    assert size(decks(player, server)["fire"]) == 29
    player.reload()
    hear(player, "does not answer")
    proxy.mend()
    hear(player, "Connected")
    until(player, lambda _: size(decks(player, server)["fire"]) == 27)
    assert len(decks(player, server)) == 5


def test_the_chosen_deck_and_format_are_remembered(visit):
    player = visit()
    player.tap("deck", "deck_water")
    chosen = player.widgets["deck"]["label"]
    assert reach(other := visit(like=player), "lobby") and other.widgets["deck"]["label"] == chosen
    player.tap("format_classic", "deck", "lent_metal")
    lent = player.widgets["deck"]["label"]
    player.reload()
    reach(player, "lobby")
    assert player.widgets["format_classic"]["pressed"] and player.widgets["deck"]["label"] == lent != chosen


def test_a_deck_whose_name_has_a_joined_emoji_is_saved_again(visit, server):
    player, name = visit(), "Bếp 👩\u200d🍳"
    deck = decks(player, server)["fire"]
    ask(player, server, "decks/fire", "PUT", {"name": name, "format": deck["format"], "cards": deck["cards"]})
    player.tap("decks", "deck_fire", "remove_lan_cub", "remove_lan_cub")
    deck = decks(player, server)["fire"]
    assert (deck["name"], size(deck)) == (name, 28)


def test_an_edit_that_the_server_refuses_blocks_no_later_one(visit, server):
    player = visit(link="online=builder:fire")
    player.line.forged["PUT /api/decks/fire"] = "bad_deck"
    player.tap("remove_lan_cub")
    until(player, lambda _: sum(player.top.deck.cards.values()) == 30)
    player.line.forged.clear()
    player.tap("remove_drum_lan")
    assert size(decks(player, server)["fire"]) == 29


# Coins


def test_a_puzzle_solved_with_no_line_shows_its_coins_only_once_they_are_paid(visit, server, proxy):
    player = visit(link="online=puzzles")
    coins, reward = ask(player, server, "me")["coins"], economy().puzzle["easy"]
    player.tap("puzzle_one_more_ember")
    cut(player, proxy)
    assert play_duel(player)["coins"] == 0
    assert "earned" not in " ".join(hear(player, "It pays once")["texts"])
    proxy.mend()
    hear(player, f"You earned {reward} coins")
    assert ask(player, server, "me")["coins"] == coins + reward


def test_a_puzzle_solved_with_no_line_is_paid_after_a_reload(visit, server, proxy):
    player = visit(link="online=puzzles")
    player.tap("puzzle_one_more_ember")
    cut(player, proxy)
    play_duel(player)
    player.line.hang_up()
    proxy.mend()
    player.reload()
    player.follow("online")
    until(player, lambda _: ask(player, server, "me")["puzzles"] == ["one_more_ember"])


def test_a_pack_whose_answer_is_lost_is_not_called_a_failure_and_opens_later(visit, server, proxy):
    player = visit(link="online=shop")
    proxy.cut_after(b"POST /api/packs")
    press(player, "buy")
    hear(player, "If the pack was bought")
    proxy.mend()
    reach(player, "opening")
    assert ask(player, server, "me")["statistics"]["packs"] == 1
    until(player, lambda _: stall(player).holdings.coins == ask(player, server, "me")["coins"])


def test_a_pack_that_never_reached_the_server_is_not_bought_later(visit, server, proxy):
    player = visit(link="online=shop")
    cut(player, proxy)
    press(player, "buy")
    hear(player, "If the pack was bought")
    proxy.mend()
    hear(player, "no coins were spent")
    assert ask(player, server, "me")["statistics"]["packs"] == 0


# Waiting


def test_an_invitation_starts_no_duel_while_its_host_is_away_and_shows_again_when_they_are_back(visit, server):
    host = visit()
    code = invite(host)
    host.follow("mantimon")
    eventually(lambda: not ask(host, server, f"invites/{code}")["present"])
    guest = visit(f"invite={code}", way=None)
    guest.tap("duel")
    guest.line.submit(name="Minh")
    hear(guest, f"Waiting for {host.name}")
    assert ask(host, server, "matchmaking")["match"] is None

    host.follow("online")
    reach(host, "inviting")
    assert invite(host) == code
    reach(guest, "duel")
    assert "Minh" in " ".join(reach(host, "duel")["texts"])


def test_an_invitation_withdrawn_with_no_line_is_withdrawn_when_it_is_back(visit, server, proxy, new_player):
    host = visit()
    code = invite(host)
    cut(host, proxy)
    hear(host, "Connecting")
    assert "copy" not in host.widgets
    host.tap("cancel")
    proxy.mend()
    until(host, lambda _: stall(host).visit.is_sure)
    assert host.screen == "lobby"
    assert refusal(new_player(server).connect().join(code=code)) == "no_invite"


def test_the_first_of_two_tabs_in_the_queue_is_paired_after_the_second_has_closed(visit, server, new_player):
    first = visit()
    first.tap("queue")
    hear(first, "Looking for")
    second = visit(like=first)
    hear(second, "Looking for")
    second.line.hang_up()
    new_player(server).connect().join()
    assert "Ranked" in reach(first, "duel")["title"]


def test_cancelling_the_queue_in_one_tab_ends_the_wait_in_the_other(visit):
    first = visit()
    first.tap("queue")
    hear(first, "Looking for")
    second = visit(like=first)
    reach(second, "waiting")
    second.tap("cancel")
    reach(first, "lobby")


def test_a_place_in_the_queue_that_lapsed_with_the_line_is_taken_again(visit, server, proxy, sql):
    player = visit()
    player.tap("queue")
    hear(player, "Looking for")
    cut(player, proxy)
    hear(player, "Connecting")
    sql(server, "DELETE FROM tickets WHERE account_id = :id", id=stall(player).account.person.id)
    proxy.mend()
    until(player, lambda _: ask(player, server, "matchmaking")["queued"])
    player.tap("cancel")


def test_signing_out_with_no_line_says_that_the_server_has_yet_to_hear(visit, proxy):
    player = visit()
    cut(player, proxy)
    player.tap("account", "sign_out")
    assert "Signed out here" in player.snapshot["message"] and player.screen == "sign_in"

"""Invitations, guests, rematches, emotes, ratings and replay links."""

from dataclasses import replace

import pytest

from game.cards.decks import starters
from game.cards.field import good_decks
from game.profile.holdings import KeptDeck
from tests.online.steps import ask, befriend, hear, invite, play_against, press, reach, resign, stall, until
from tests.server.players import PASSWORD


def seated_pair(visit):
    host = visit()
    guest = visit(f"invite={invite(host)}", way=None)
    guest.tap("duel")
    guest.line.submit(name="Minh")
    for player in (guest, host):
        reach(player, "duel")
    return host, guest


def test_a_link_names_its_sender_and_seats_a_guest_after_one_tap_and_one_field(visit):
    host = visit()
    guest = visit(f"invite={invite(host)}", way=None)
    assert f"{host.name} invites you to a Quick duel." in guest.snapshot["texts"]
    guest.tap("duel")
    guest.line.submit(name="Minh")
    assert host.name in " ".join(reach(guest, "duel")["texts"])
    guest.reload()
    reach(guest, "duel")


def test_the_deck_that_a_guest_chose_before_giving_a_name_is_the_one_dealt(visit, server, new_player):
    code, water = new_player(server).connect().join(invite=True)["code"], starters("quick")[1]
    guest = visit(f"invite={code}", way=None)
    guest.tap("deck", f"lent_{water.id}", "duel")
    guest.line.submit(name="Minh")
    assert set(reach(guest, "duel")["duel"]["mine"]["cards"]) <= set(water.cards)


def test_a_used_link_says_so_and_ones_own_shows_the_invitation(visit, server, new_player):
    host = visit()
    code = invite(host)
    reach(visit(f"invite={code}", like=host), "inviting")
    new_player(server).connect().join(code=code)
    for link in (f"invite={code}", "invite=../me"):
        late = visit(link, way=None)
        hear(late, "has been used")
        assert "duel" not in late.widgets


@pytest.mark.slow
def test_a_friendly_duel_takes_a_deck_from_this_device_and_house_rules(visit, server):
    host, good = visit(), good_decks()[0]
    host.change_holdings(lambda had: replace(had, decks={"mine": KeptDeck("Mine", "quick", dict(good.cards))}))
    first = invite(host)
    host.tap("deck", "local_mine", "house", "prizes_less", "done")
    hear(host, "The link has changed")
    code = invite(host)
    assert (ask(host, server, f"invites/{code}")["rules"], code != first) == ({"prizes": 2}, True)
    host.reload()
    reach(host, "inviting", "copy")
    assert "Mine" in host.widgets["deck"]["label"]

    guest = visit(f"invite={code}", way=None)
    assert "House rules: 1 changed" in guest.snapshot["texts"]
    guest.tap("duel")
    guest.line.submit(name="Minh")
    reach(guest, "duel")
    assert set(reach(host, "duel", "house")["duel"]["mine"]["cards"]) <= set(good.cards)
    assert host.top.table.view.format.prizes == 2
    resign(host)
    ended = reach(guest, "duel_over")
    assert (ended["coins"], "rating" in ended) == (0, False)


def test_a_rematch_is_asked_for_shown_and_accepted(visit):
    host, guest = seated_pair(visit)
    first = stall(host).visit.duel.match
    resign(host)
    reach(host, "duel_over")
    press(host, "again")
    hear(host, "Waiting for Minh")
    hear(guest, "asks for a friendly rematch")
    press(guest, "again")
    for player in (host, guest):
        reach(player, "duel")
    assert stall(host).visit.duel.match == stall(guest).visit.duel.match != first


def test_a_rematch_reaches_a_rival_in_the_lobby_who_can_decline_it(visit):
    host, guest = seated_pair(visit)
    resign(guest)
    reach(guest, "duel_over")
    guest.tap("leave")
    reach(host, "duel_over")
    press(host, "again")
    hear(host, "Waiting for Minh")
    reach(guest, "confirm")
    guest.tap("cancel")
    hear(host, "Minh has not taken up")
    assert host.widgets["again"]["label"] == "Rematch"


def test_an_emote_shows_on_both_tables_unless_it_is_muted(visit):
    host, guest = seated_pair(visit)
    host.tap("emote", "emote_hello")
    until(host, lambda now: now["emotes"] == {"own_emote": "hello"})
    until(guest, lambda now: now["emotes"] == {"rival_emote": "hello"})
    guest.tap("emote", "mute", "close")
    guest.reload()
    reach(guest, "duel")
    host.tap("emote", "emote_wow")
    until(guest, lambda _: stall(guest).visit.emotes)
    guest.frame()
    assert guest.snapshot["emotes"] == {}


def test_a_ranked_duel_shows_the_change_of_rating_and_a_place_on_the_board(visit, server, new_player):
    player, rival = visit(), new_player(server).connect()
    player.tap("queue")
    hear(player, "Looking for")
    rival.join()
    reach(player, "duel")
    rival.send("game:resign", {"match": rival.reach().match})
    ended, rating = reach(player, "duel_over"), ask(player, server, "me")["rating"]
    assert (ended["rating"], ended["rating_change"]) == (rating, rating - 1000) and rating > 1000
    player.tap("leave")
    assert str(rating) in player.widgets["queue"]["label"]
    player.tap("boards")
    assert any(text.startswith("You: ") and player.name in text for text in player.snapshot["texts"])


@pytest.mark.slow
def test_a_replay_link_is_watched_with_no_account_until_it_is_withdrawn(visit, server, new_player):
    player, friend = visit(), new_player(server).connect()
    befriend(player, friend)
    play_against(player, friend, lambda now: now["duel"]["turn"] >= 2)
    resign(player)
    ended = reach(player, "duel_over")
    player.tap("share", "copy")
    link = player.host.clipboard.rpartition("#")[2]

    stranger = visit(link, way=None)
    watched = reach(stranger, "duel_over")
    told = " ".join(watched["texts"])
    assert (watched["duel"], stranger.host.place) == (ended["duel"], link)
    assert player.name in told and friend.name not in told and "share" not in stranger.widgets
    press(player, "withdraw")
    stranger.reload()
    hear(stranger, "has been withdrawn")


def test_a_guest_becomes_an_account_with_all_that_it_had(visit, server):
    guest = visit(way="guest")
    guest.tap("decks", "deck_fire", "remove_lan_cub", "back", "back", "account", "claim")
    guest.line.submit(name=guest.name, password=PASSWORD)
    hear(guest, "You have an account now")
    until(guest, lambda _: "change_password" in guest.widgets and stall(guest).connection.is_up)
    other = visit(way=None)
    other.name = guest.name
    other.tap("log_in")
    other.line.submit(name=guest.name, password=PASSWORD)
    reach(other, "lobby")
    other.tap("decks")
    assert "29/30" in other.widgets["deck_fire"]["label"]


def test_a_guest_is_warned_before_signing_out(visit):
    guest = visit(way="guest")
    guest.tap("account", "sign_out")
    assert "cannot sign in again" in " ".join(guest.snapshot["texts"]) and guest.line.token
    press(guest, "confirm")
    reach(guest, "sign_in", "guest")


def test_an_account_is_renamed_exported_and_recovered_by_a_code(visit):
    player = visit()
    player.tap("account", "rename")
    player.line.submit(name=(name := player.name.replace("Hà", "Thu")), password=PASSWORD)
    hear(player, f"Your name is now {name}")
    player.tap("export")
    assert name in next(player.host.downloads.glob("pho-logic-account-*")).read_text()
    player.tap("codes")
    player.line.submit(password=PASSWORD)
    reach(player, "codes")
    player.tap("save_file")
    code = (player.host.downloads / "pho-logic-recovery-codes.txt").read_text("utf-8").split()[-1]

    other = visit(way=None)
    other.tap("recover")
    other.line.submit(name=name, code="wrong", new_password="a new password")
    until(other, lambda _: other.line.problem and other.line.problem[0] == "code")
    other.line.submit(name=name, code=code, new_password="a new password")
    assert reach(other, "lobby")["title"] == name
    player.follow("online=decks")
    reach(player, "sign_in")

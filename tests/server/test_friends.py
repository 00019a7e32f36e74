"""Waiting for a rival across tabs, and friendly duels: house rules, rematches, emotes and links to replays."""

import json
from functools import partial

from game.cards.filling import complete_deck
from game.cards.formats import formats, with_house_rules
from game.cards.wire import EMOTES
from tests.server.players import befriend, call, concede, meet, play_out, refusal, starter, step
from tests.waiting import eventually

UNOWNED = complete_deck({"iron_horse": 2}, formats()["quick"])


def is_told(player, **standing):
    return eventually(
        lambda: any(told.items() >= standing.items() for told in player.heard("matchmaking:standing")[-1:])
    )


def test_a_place_in_the_queue_outlasts_the_tab_that_took_it(site, pair, new_player):
    first_tab, rival = pair
    second_tab = new_player(site.second, token=first_tab.token).connect()
    assert first_tab.join("classic")["ok"] and second_tab.join("classic")["ok"]
    second_tab.disconnect()
    rival.join("classic")
    assert first_tab.reach().match == rival.reach().match


def test_every_tab_is_told_when_one_joins_or_leaves(site, new_player):
    first_tab = new_player(site.first).connect()
    second_tab = new_player(site.second, token=first_tab.token).connect()
    first_tab.join("classic")
    assert is_told(second_tab, queued="classic")
    second_tab.send("matchmaking:leave")
    assert is_told(first_tab, queued=None) and is_told(second_tab, queued=None)


def test_an_absent_players_place_starts_no_duel_and_is_lost_in_the_end(site, pair, sql):
    absent, rival = pair
    own = {"id": absent.get("/api/me")["id"]}
    absent.join("classic")
    absent.disconnect()
    eventually(lambda: not sql(site.first, "SELECT present FROM tickets WHERE account_id = :id", **own).scalar())
    assert rival.join("classic")["match"] is None
    rival.send("matchmaking:leave")
    sql(site.first, "UPDATE tickets SET seen_at = 0 WHERE account_id = :id", **own)
    assert absent.connect().get("/api/matchmaking")["queued"] is None


def test_an_invitation_sleeps_while_its_host_is_away_and_keeps_its_code(site, pair):
    host, guest = pair
    code = host.join(invite=True)["code"]
    assert host.join(deck=starter(number=1), invite=True)["code"] == code
    host.disconnect()
    eventually(lambda: not guest.get(f"/api/invites/{code}")["present"])
    assert refusal(guest.join(code=code)) == "host_away"
    assert host.connect(site.second.url).get("/api/matchmaking")["invite"] == code
    eventually(lambda: guest.get(f"/api/invites/{code}")["present"])
    match = guest.join(code=code)["match"]
    assert guest.join(code=code)["details"] == {"match": match} and host.reach().match == match


def test_a_host_is_told_when_an_invitation_expires(server, new_player, sql):
    host = new_player(server).connect()
    code = host.join(invite=True)["code"]
    assert is_told(host, invite=code)
    sql(server, "UPDATE tickets SET expires_at = 1 WHERE code = :code", code=code)
    assert is_told(host, invite=None) and refusal(host.call("GET", f"/api/invites/{code}")) == "no_invite"


def test_of_many_who_accept_at_once_one_gets_the_seat(site, new_player, at_once):
    host, *guests = [new_player((site.first, site.second)[n % 2], way="guest").connect() for n in range(5)]
    code = host.join(invite=True)["code"]
    answers = at_once([partial(guest.join, code=code) for guest in guests])
    assert sorted(answer["code"] or "seated" for answer in answers) == ["no_invite"] * 3 + ["seated"]


def test_a_friendly_duel_takes_any_legal_deck_and_pays_nothing(pair):
    before = pair[0].get("/api/me")
    assert refusal(pair[0].join(deck={"iron_horse": 30}, invite=True)) == "bad_deck"
    play_out(*befriend(*pair, decks=(UNOWNED, UNOWNED)))
    for player in pair:
        assert (player.ended["coins"], player.ended["unpaid"], player.ended["rating"]) == (0, "friendly", None)
        assert [player.get("/api/me")[key] for key in ("coins", "cards")] == [before["coins"], before["cards"]]


def test_house_rules_are_shown_to_the_guest_and_bind_both_decks_and_the_rematch(pair):
    host, guest = pair
    changes = {"deckSize": 20, "prizes": 1}
    rules = with_house_rules(formats()["quick"], changes)
    deck = complete_deck({"lan_cub": 2}, rules)
    for wrong in ({"prizes": 0}, {"prices": 1}, {"hand": [[]]}, {"deckSize": 10, "hand": 9}):
        assert refusal(host.join(invite=True, rules=wrong)) == "bad_rules"
    assert refusal(host.join(rules=changes)) == "invalid"
    assert refusal(host.join(invite=True, rules=changes)) == "bad_deck"
    code = host.join(deck=deck, invite=True, rules=changes | {"hand": rules.hand})["code"]
    assert guest.get(f"/api/invites/{code}")["rules"] == changes
    assert refusal(guest.join(code=code)) == "bad_deck"
    match = guest.join(deck=deck, code=code)["match"]
    play_out(host.reach(), guest.reach())
    assert len(host.get(f"/api/matches/{match}/replay")["steps"]) == host.state["version"] + 1
    again = [player.send("game:rematch", {"match": match})["match"] for player in pair][1]
    eventually(lambda: host.found["match"] == host.match == again)
    assert (host.found["rules"], host.view.format) == (changes, rules)


def test_a_rematch_is_offered_declined_and_then_agreed_and_is_always_friendly(pair, new_player, site, at_once):
    asker, rival = meet(*pair)
    about = {"match": asker.match}
    assert refusal(asker.send("game:rematch", about)) == "in_match"
    concede(*pair)
    assert refusal(new_player(site.first).connect().send("game:rematch", about)) == "not_found"
    assert asker.send("game:rematch", about) == {"ok": True, "match": None}
    assert is_told(asker, rematch=about["match"]) and is_told(rival, offer=about["match"])
    rival.send("matchmaking:leave")
    assert is_told(asker, rematch=None) and is_told(rival, offer=None)
    answers = at_once([partial(player.send, "game:rematch", about | {"deck": UNOWNED}) for player in pair])
    (match,) = filter(None, (answer["match"] for answer in answers))
    eventually(lambda: all(player.found["match"] == player.match == match for player in pair))
    assert rival.found["kind"] == "friend" and "iron_horse" in {card.id for card in rival.view.cards}


def test_a_rival_who_has_moved_on_gives_no_rematch(pair):
    asker, rival = befriend(*pair)
    about = {"match": asker.match}
    concede(*pair)
    asker.send("game:rematch", about)
    assert is_told(asker, rematch=about["match"])
    rival.join(ai="easy")
    assert is_told(asker, rematch=None) and refusal(asker.send("game:rematch", about)) == "rival_gone"


def test_only_the_fixed_emotes_reach_the_table_and_only_from_its_players(site, pair, new_player):
    player, rival = befriend(*pair)
    emote = {"match": player.match, "emote": EMOTES[0]}
    assert refusal(player.send("game:emote", emote | {"emote": "any words"})) == "invalid"
    assert refusal(new_player(site.first).connect().send("game:emote", emote)) == "not_found"
    concede(*pair)
    assert rival.send("game:emote", emote)["ok"]
    assert [eventually(partial(each.heard, "game:emote")) for each in pair] == [[emote | {"seat": 1}]] * 2


def test_a_replay_link_shows_the_sharers_seat_and_not_the_rivals_name_until_it_is_withdrawn(site, pair, new_player):
    rival, sharer = befriend(*pair)
    share = f"/api/matches/{sharer.match}/share"
    step(*pair)
    assert refusal(sharer.call("POST", share)) == "match_running"
    concede(*pair)
    for method in ("POST", "DELETE"):
        assert refusal(new_player(site.first).call(method, share)) == "not_found"
    code = sharer.call("POST", share).json()["code"]
    assert sharer.call("POST", share).json()["code"] == sharer.get("/api/matches")[0]["shared"] == code
    shown = call(site.first.url, "GET", f"/api/replays/{code}").json()
    assert shown == sharer.get(f"/api/matches/{sharer.match}/replay") | {"names": [None, sharer.name]}
    assert rival.name not in json.dumps(shown) and sharer.match not in json.dumps(shown)
    assert rival.get("/api/matches")[0]["shared"] is None
    assert sharer.call("DELETE", share).ok
    assert refusal(call(site.first.url, "GET", f"/api/replays/{code}")) == "not_found"

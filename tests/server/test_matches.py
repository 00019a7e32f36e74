import json
import re
from functools import partial

import psutil
import pytest
import socketio

from game.cards.actions import PASS
from game.cards.economy import economy
from game.cards.filling import complete_deck
from game.cards.formats import formats
from game.server.duels.match import _play, deal
from game.server.duels.settling import FIRST_PAID_TURN
from game.server.secret_luck import SecretLuck
from tests.server.fixtures import TIMES
from tests.server.players import (
    PASSWORD,
    befriend,
    idle_until_turn,
    meet,
    open_socket,
    play_out,
    play_until,
    refusal,
    starter,
)
from tests.waiting import eventually

COINS = economy().starting_coins


def secrets_of(match, seat):
    """For each version, the uids of the cards that the seat has had no sight of so far."""
    opening = json.loads(match.opening) if isinstance(match.opening, str) else match.opening
    duel, _ = deal(opening, formats()[match.format])
    unseen = {piece.uid for each in (0, 1) for piece in duel.state.pieces(each)}
    for line in ["", *match.log.splitlines()]:
        events = _play(duel, line) if line else []
        own, rival = duel.state.sides[seat], duel.state.sides[1 - seat]
        hidden = own.deck + own.prizes + rival.deck + rival.prizes + rival.hand + rival.face_down
        shown = [*(own.choice.cards if own.choice else ())]
        # A search shows what it found, and a recovered card has been on the discard pile.
        shown += [
            piece for event in events if getattr(event, "why", "") in ("search", "recover") for piece in event.cards
        ]
        unseen &= {piece.uid for piece in hidden} - {piece.uid for piece in shown}
        yield unseen.copy(), opening["seed"]


def test_the_official_client_plays_a_match_from_the_queue_and_sees_no_hidden_card(site, pair, sql):
    for player, deck in zip(pair, (starter(number=0), starter(number=4)), strict=True):
        assert player.join(deck=deck)["ok"]
    play_out(*(player.reach() for player in pair))
    match = sql(site.first, "SELECT opening, format, log FROM matches WHERE id = :id", id=pair[0].match).one()
    for player in pair:
        versions = list(secrets_of(match, player.found["seat"]))
        states = [payload for name, payload in player.received if name == "game:state"]
        assert len(versions[0][0]) == 55 and len(states) >= len(versions)
        for state in states:
            faces = {int(uid) for uid in re.findall(r'\[(\d+), "', json.dumps(state))}
            assert faces and not faces & versions[state["version"]][0]
        replay = player.get(f"/api/matches/{player.match}/replay")
        assert [step["view"] for step in replay["steps"]] == list({s["version"]: s["view"] for s in states}.values())
        assert versions[0][1] not in json.dumps([player.received, replay])

        (past,), account = player.get("/api/matches"), player.get("/api/me")
        assert past["opponent"] == next(other.name for other in pair if other is not player)
        assert account["coins"] == player.ended["balance"] == COINS + past["coins"] > COINS
        assert account["statistics"]["against"][past["outcome"]] == {"online": 1}


def test_the_queue_pairs_by_format_and_nobody_twice(site, new_player, at_once):
    loner, *crowd = [new_player((site.first, site.second)[number % 2]).connect() for number in range(7)]
    loner.join("classic")
    at_once([player.join for player in crowd])
    matches = sorted(player.reach().match for player in crowd)
    assert matches[::2] == matches[1::2] and len(set(matches)) == 3
    eventually(lambda: loner.get("/api/matchmaking")["queued"] == "classic")
    assert refusal(crowd[0].join()) == "in_match"
    assert loner.send("matchmaking:leave")["ok"] and loner.get("/api/matchmaking")["queued"] is None


def test_an_invitation_works_once_and_not_for_its_sender(site, pair, new_player):
    host, guest = pair
    code = host.join(invite=True)["code"]
    assert guest.get(f"/api/invites/{code}") == {
        "host": host.name,
        "guest": False,
        "format": "quick",
        "rules": {},
        "present": True,
    }
    assert refusal(host.join(code=code)) == "own_invite"
    assert guest.join(code=code)["match"] == host.reach().match
    assert refusal(new_player(site.first).connect().join(code=code)) == "no_invite"


def test_a_deck_must_fit_its_format_and_be_owned(server, new_player):
    player = new_player(server).connect()
    for deck, reason in (
        ({"lan_cub": 2}, "too_few"),
        (complete_deck({"iron_horse": 1}, formats()["quick"]), "not_owned"),
    ):
        assert player.join(deck=deck)["details"]["reasons"] == [reason]


def test_both_setups_land_when_sent_at_once_and_of_two_attachments_exactly_one(pair, at_once):
    befriend(*pair)
    answers = at_once([partial(player.send, "game:action", player.move()) for player in pair])
    assert sorted(answer["version"] for answer in answers) == [1, 2]

    def attaching(player):
        return [action for action in player.reach(2).view.legal if action.kind == "attach"]

    play_until(lambda: any(map(attaching, pair)), *pair)
    mover, other = sorted(pair, key=lambda player: not attaching(player))
    second_tab = open_socket(other.url, {"token": mover.token})
    sends = (partial(tab.call, "game:action", mover.move(attaching(mover)[0])) for tab in (mover.socket, second_tab))
    assert sorted(answer.get("code", "applied") for answer in at_once(list(sends))) == ["applied", "stale"]
    second_tab.disconnect()


def test_an_action_that_is_sent_again_applies_once(pair):
    player, _ = befriend(*pair)
    move = player.move()
    assert [player.send("game:action", move)["version"] for _ in range(2)] == [1, 1]


def test_a_player_who_drops_during_a_choice_finds_it_waiting_on_another_instance(site, pair):
    # Creatures that cannot attack, so that the duel lasts until the scale is drawn.
    deck = {"coin_turtle": 2, "market_scale": 1, "fire_energy": 27}

    def discarding(player):
        return player.view.choice and player.view.choice.reason == "discard"

    play_until(lambda: any(map(discarding, pair)), *befriend(*pair, decks=(deck, deck)))
    player = next(filter(discarding, pair))
    choice = player.view.choice
    assert (choice.minimum, choice.maximum) == (2, 2)
    assert player.connect(site.first.url if player is pair[1] else site.second.url).reach().view.choice == choice
    player.act()
    assert len(player.view.mine.discard) >= 2


def test_bad_messages_are_refused_with_a_reason_and_change_nothing(site, pair, new_player):
    player, _ = befriend(*pair)
    move, stranger = player.move(), new_player(site.first).connect()
    refused = [
        (player, "game:action", move | {"action": {"kind": "pass"}}, "illegal"),
        (player, "game:action", move | {"action": {"kind": "win", "x": [[]]}}, "illegal"),
        (player, "game:action", move | {"version": 9}, "stale"),
        (player, "game:action", move | {"id": '","'}, "invalid"),
        (player, "game:action", "text", "invalid"),
        (player, "game:cheat", {}, "not_found"),
        (stranger, "game:action", move, "not_found"),
        (stranger, "game:resign", {"match": player.match}, "not_found"),
        (stranger, "game:sync", {"match": player.match}, "not_found"),
    ]
    assert [refusal(who.send(*message)) for who, *message, _ in refused] == [code for *_, code in refused]
    replay = f"/api/matches/{player.match}/replay"
    assert [refusal(who.call("GET", replay)) for who in (player, stranger)] == ["match_running", "not_found"]
    assert (stranger.state, player.act()) == (None, 1)


def test_a_socket_needs_a_token_and_an_allowed_origin_and_small_messages(server, new_player):
    player = new_player(server)
    for auth, options in (
        (None, {}),
        ({"token": "made-up"}, {}),
        ({"token": player.token}, {"origin": "https://x.example"}),
    ):
        with pytest.raises(socketio.exceptions.ConnectionError):
            open_socket(server.url, auth, **options)
    player.connect().socket.emit("game:action", "x" * 20_000)
    eventually(lambda: not player.socket.connected)


def test_resigning_pays_the_winner_once(pair, at_once):
    loser, winner = meet(*pair)
    idle_until_turn(FIRST_PAID_TURN, *pair)
    at_once([partial(loser.send, "game:resign", {"match": loser.match})] * 3)
    eventually(lambda: winner.ended)
    assert refusal(winner.send("game:action", winner.move(PASS))) == "match_over"
    assert [player.get("/api/me")["coins"] for player in pair] == [COINS, COINS + economy().duel_win["online"]]


def test_deleting_an_account_resigns_and_leaves_the_rivals_history(pair):
    leaver, stayer = befriend(*pair)
    assert refusal(leaver.call("POST", "/api/me/delete", {"password": "not the one"})) == "wrong_password"
    assert leaver.call("POST", "/api/me/delete", {"password": PASSWORD}).ok
    assert refusal(leaver.call("GET", "/api/me")) == "signed_out"
    assert [(past["outcome"], past["opponent"]) for past in stayer.get("/api/matches")] == [("won", None)]


def test_easy_and_replays_go_on_while_hard_thinks_in_another_process(own_server, new_player):
    server = own_server()
    player, challenger = (new_player(server).connect() for _ in range(2))
    challenger.join(ai="hard")
    challenger.reach(1)  # Hard has set up
    children = psutil.Process(server.process.pid).children(recursive=True)
    (worker,) = (child for child in children if "--multiprocessing-fork" in child.cmdline())
    worker.suspend()
    try:
        while challenger.to_move:
            challenger.act()
        version = challenger.state["version"]
        player.join(ai="easy")
        play_out(player.reach())
        assert player.get(f"/api/matches/{player.match}/replay")["ai"] == "easy"
        assert challenger.state["version"] == version
    finally:
        worker.resume()
    assert challenger.reach(version + 1).send("game:resign", {"match": challenger.match})["ok"]


def test_the_clock_plays_for_a_slow_player_and_then_gives_up_for_them(server, new_player, sql):
    present, absent = befriend(new_player(server).connect(), new_player(server).connect())
    absent.disconnect()
    run_out = "UPDATE matches SET due_at = 0, state = json_set(state, '$.deadline', 0) WHERE id = :id"
    clocks = []
    while present.running:
        if present.to_move:
            present.act()
        else:
            clocks.append(present.state["seconds_left"])
            version = present.state["version"]
            sql(server, run_out, id=present.match)
            present.reach(version + 1)
    assert clocks == pytest.approx([TIMES["turn_seconds"], TIMES["absent_seconds"]], rel=0.2)
    assert present.view.turn > 0  # so the setup was made for them
    ended = eventually(lambda: present.ended)
    assert (ended["outcome"], ended["reason"]) == ("won", "abandoned")
    assert absent.get("/api/matches")[0]["coins"] == 0


def test_secret_luck_is_even_differs_each_time_and_goes_on_from_its_saved_state():
    luck = SecretLuck("00" * 32)
    assert 450 < sum(luck.flip() for _ in range(1000)) < 550
    assert SecretLuck.from_json(luck.to_json()).below(2**60) == luck.below(2**60)
    assert SecretLuck().key != SecretLuck().key

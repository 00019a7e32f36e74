"""What a client that has been away, or has lost an answer, can learn."""

import pytest

from game.cards.actions import PASS
from game.server.accounts.holdings import PURCHASES_KEPT
from tests.server.players import PASSWORD, befriend, concede, refusal, step
from tests.waiting import eventually

DECK = {"name": "Lửa", "format": "quick", "cards": {"lan_cub": 2}}


@pytest.mark.parametrize("message", ["game:sync", "game:resign", "game:action"])
def test_an_end_that_was_missed_is_told_to_whoever_speaks_of_the_match(pair, message):
    away, rival = befriend(*pair)
    match, move = away.match, away.move(PASS)
    away.disconnect()
    rival.send("game:resign", {"match": match})
    standing = away.connect().get("/api/matchmaking")
    assert (standing["match"], standing["last"]) == (None, match)
    answer = away.send(message, move if message == "game:action" else {"match": match})
    assert answer.get("code") == (None if message == "game:sync" else "match_over")
    assert (away.ended["outcome"], away.view.outcome.winner, away.found["seat"]) == ("won", 0, 0)


def test_a_running_matchs_log_is_all_that_its_seat_was_told(site, pair, new_player):
    befriend(*pair)
    version = [step(*pair) for _ in range(5)][-1]
    for player in pair:
        log = player.get(f"/api/matches/{player.match}/log")
        assert (len(log["steps"]), log["outcome"], log["names"]) == (version + 1, None, player.found["names"])
        assert all(each["events"] for each in log["steps"])
        for state in player.heard("game:state"):
            step_ = log["steps"][state["version"]]
            assert state["view"] == step_["view"] and state["events"] in ([], step_["events"])
    assert refusal(new_player(site.first).call("GET", f"/api/matches/{pair[0].match}/log")) == "not_found"


def test_an_old_device_cannot_overwrite_or_delete_a_newer_deck(site, new_player):
    player = new_player(site.first)

    def put(revision, name):
        return player.call("PUT", "/api/decks/mine", DECK | {"name": name, "revision": revision})

    first = put(0, "First").json()
    newer = put(first["revision"], "Newer").json()
    assert put(first["revision"], "Newer").json() == newer == player.get("/api/me")["decks"][-1]
    old_delete = player.call("DELETE", f"/api/decks/mine?revision={first['revision']}")
    for answer in (put(first["revision"], "Stale"), put(0, "Stale"), old_delete):
        assert (refusal(answer), answer.json()["details"]) == ("deck_changed", {"deck": newer})
    assert player.call("DELETE", f"/api/decks/mine?revision={newer['revision']}").ok
    assert put(newer["revision"], "Stale").json()["details"] == {"deck": None}
    assert put(0, "Anew").json()["revision"] > newer["revision"]


def test_the_chosen_deck_is_kept_until_it_is_deleted(site, new_player):
    player = new_player(site.first)
    assert refusal(player.call("PUT", "/api/me/deck", {"id": "none"})) == "not_found"
    assert player.call("PUT", "/api/me/deck", {"id": "water"}).ok
    assert new_player(site.second, player.name, "login").get("/api/me")["deck"] == "water"
    player.call("DELETE", "/api/decks/water")
    assert player.get("/api/me")["deck"] is None


def test_a_decks_name_keeps_its_emoji_and_loses_its_controls(site, new_player):
    player = new_player(site.first)
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    names = {name: name for name in ("👩\u200d🍳 Bếp", "❤️\u200d🔥", scotland, "\U0001fae8", "…" * 24)}
    names |= {"a\0b\u202ec": "abc", " Lu\u031b\u0309a\n": "Lửa"}
    assert {
        typed: player.call("PUT", "/api/decks/a", DECK | {"name": typed}).json()["name"] for typed in names
    } == names


def test_a_purchase_can_be_looked_up_and_only_the_latest_are_remembered(site, new_player, sql):
    player = new_player(site.first)
    assert refusal(player.call("GET", "/api/purchases/a")) == "not_found"
    assert player.call("POST", "/api/packs/night_market/buy", {"id": "a"}).json() == player.get("/api/purchases/a")
    rich = f"UPDATE accounts SET coins = 9999, packs = {PURCHASES_KEPT - 1} WHERE name = :name"
    sql(site.first, rich, name=player.name)
    for purchase, kept in (("b", ["a", "b"]), ("c", ["b", "c"])):
        player.call("POST", "/api/packs/night_market/buy", {"id": purchase})
        assert sorted(each["id"] for each in player.get("/api/me/export")["purchases"]) == kept
    assert player.get("/api/me")["statistics"]["packs"] == PURCHASES_KEPT + 1


def test_a_history_is_limited_but_its_tally_is_not_and_a_match_stays_while_anyone_has_it(own_server, new_player, sql):
    server = own_server(matches_kept=2)
    busy, other = befriend(new_player(server).connect(), new_player(server).connect())
    concede(busy, other)
    code = busy.call("POST", f"/api/matches/{busy.match}/share").json()["code"]
    played = [busy.join(ai="easy")["match"]]
    for _ in range(2):
        busy.send("game:resign", {"match": played[-1]})
        played.append(busy.join(ai="easy")["match"])
    busy.send("game:resign", {"match": played[-1]})
    history = busy.get("/api/matches")
    assert [past["id"] for past in history] == played[:0:-1]
    assert busy.get(f"/api/matches?before={history[0]['started_at']}") == history[1:]
    assert busy.get("/api/me")["statistics"]["against"]["lost"] == {"online": 1, "easy": 3}
    assert refusal(busy.call("GET", f"/api/replays/{code}")) == "not_found"
    assert other.get("/api/matches")[0]["opponent"] == busy.name
    other.call("POST", "/api/me/delete", {"password": PASSWORD})
    assert set(sql(server, "SELECT id FROM matches").scalars()) == set(played[1:])


def test_a_fault_of_the_servers_is_not_told_as_worth_another_try(own_server, new_player, sql):
    server = own_server()
    player, _ = befriend(new_player(server).connect(), new_player(server).connect())
    sql(server, "UPDATE matches SET state = 'not JSON'")
    sql(server, "UPDATE accounts SET tally = '7'")
    assert refusal(player.send("game:action", player.move())) == "server_error"
    answer = player.call("GET", "/api/me", headers={"Origin": "http://localhost:8000"})
    assert (answer.status_code, refusal(answer)) == (500, "server_error")
    assert "Access-Control-Allow-Origin" in answer.headers


def test_a_match_that_can_no_longer_be_read_is_called_off(own_server, new_player, sql):
    server = own_server()
    player, _ = befriend(new_player(server).connect(), new_player(server).connect())
    match = player.match
    server.stop()
    sql(server, "UPDATE matches SET state = json_set(state, '$.duel.version', 99)")
    server.start()
    assert refusal(player.connect().send("game:sync", {"match": match})) == "old_rules"
    (past,) = eventually(lambda: player.get("/api/matches"))
    assert (past["outcome"], player.get("/api/me")["statistics"]["drawn"], player.join(ai="easy")["ok"]) == (
        "drawn",
        1,
        True,
    )

"""Guests, and what an account can do with itself: its name, its recovery codes, its save and its export."""

import json
from functools import partial

import pytest

from game.profile.save import MAX_SAVE_BYTES
from game.server.accounts.identity import MOST_TOKENS, RECOVERY_CODES
from tests.server.players import PASSWORD, befriend, call, concede, refusal
from tests.waiting import eventually


def test_a_guest_needs_only_a_name_which_may_be_anyones(site, new_player):
    member = new_player(site.first)
    guests = [new_player(instance, member.name, "guest") for instance in (site.first, site.second)]
    befriend(*(guest.connect() for guest in guests))
    assert (guests[0].found["names"], guests[0].found["guests"]) == ([member.name] * 2, [True, True])
    assert new_player(site.first, member.name, "login").get("/api/me")["guest"] is False
    assert refusal(call(site.first.url, "POST", "/api/auth/guest", {"name": " "})) == "bad_name"


def test_a_guest_becomes_an_account_with_all_that_it_has_and_a_new_token(site, new_player):
    guest, rival = befriend(new_player(site.first, way="guest").connect(), new_player(site.second).connect())
    concede(rival, guest)
    guest.call("POST", "/api/packs/night_market/buy", {"id": "a"})
    before, claim = guest.get("/api/me"), partial(guest.call, "POST", "/api/auth/claim")
    assert refusal(guest.call("PUT", "/api/save", {"revision": 0, "data": "{}"})) == "account_needed"
    assert refusal(guest.call("POST", "/api/me/recovery", {})) == "account_needed"
    assert refusal(claim({"name": rival.name, "password": PASSWORD})) == "name_taken"
    assert refusal(claim({"name": guest.name, "password": "short"})) == "bad_password"
    session = claim({"name": guest.name, "password": PASSWORD}).json()
    assert session["account"] == before | {"guest": False, "has_password": True}
    assert refusal(guest.call("GET", "/api/me")) == "signed_out"
    member = new_player(site.second, guest.name, "login")
    assert [past["outcome"] for past in member.get("/api/matches")] == ["won"]
    assert refusal(member.call("POST", "/api/auth/claim", {"name": "Other", "password": PASSWORD})) == "not_guest"


@pytest.mark.slow
def test_guests_are_limited_and_one_who_cannot_return_is_deleted(own_server, new_player, sql):
    server = own_server(most_guests=2)
    member, leaver, visitor = new_player(server), *(new_player(server, way="guest") for _ in range(2))
    assert refusal(call(server.url, "POST", "/api/auth/guest", {"name": "Third"})) == "too_many_guests"
    sql(server, "UPDATE tokens SET expires_at = expires_at - 86400")
    visitor.connect()
    (prolonged,), (as_it_was,) = (player.get("/api/me/export")["sign_ins"] for player in (visitor, leaver))
    assert prolonged["expires_at"] >= as_it_was["expires_at"] + 86400
    for player in (member, leaver):
        player.call("POST", "/api/auth/logout")
    server.stop()
    server.start()
    eventually(lambda: set(sql(server, "SELECT name FROM accounts").scalars()) == {member.name, visitor.name})


def test_a_rename_takes_the_password_and_frees_the_old_name(site, new_player):
    player, other = new_player(site.first), new_player(site.first)
    rename, name = partial(player.call, "POST", "/api/me/name"), player.name.replace("Lan", "Bảy")
    assert refusal(rename({"name": name})) == "wrong_password"
    assert refusal(rename({"name": other.name.upper(), "password": PASSWORD})) == "name_taken"
    assert refusal(rename({"name": "x", "password": PASSWORD})) == "bad_name"
    assert rename({"name": name, "password": PASSWORD}).json() == new_player(site.second, name, "login").get("/api/me")
    assert new_player(site.first, player.name).get("/api/me")["id"] != player.get("/api/me")["id"]
    guest = new_player(site.first, way="guest").call("POST", "/api/me/name", {"name": name}).json()
    assert (guest["name"], guest["guest"]) == (name, True)


def test_a_recovery_code_sets_the_password_once_however_it_is_typed(site, new_player, at_once):
    player, other = new_player(site.first), new_player(site.first)

    def make():
        return player.call("POST", "/api/me/recovery", {"password": PASSWORD}).json()["codes"]

    def recover(code, name=player.name, password=PASSWORD):
        return call(
            site.second.url, "POST", "/api/auth/recover", {"name": name, "code": code, "new_password": password}
        )

    assert refusal(player.call("POST", "/api/me/recovery", {"password": "not the one"})) == "wrong_password"
    replaced, codes = make(), make()
    for wrong in (recover(replaced[0]), recover(codes[0], other.name), recover(codes[0], "Nobody at all"), recover("")):
        assert refusal(wrong) == "wrong_code"
    assert refusal(recover(codes[0], password="short")) == "bad_password"
    answers = at_once([partial(recover, f" {codes[0].upper().replace('-', ' ')}", password="a new password")] * 3)
    (session,) = (answer.json() for answer in answers if answer.ok)
    assert session["account"]["recovery_codes"] == RECOVERY_CODES - 1
    assert refusal(player.call("GET", "/api/me")) == "signed_out"
    assert call(site.first.url, "POST", "/api/auth/login", {"name": player.name, "password": "a new password"}).ok


def test_one_sign_in_too_many_ends_the_oldest(server, new_player, sql):
    player = new_player(server)
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < {MOST_TOKENS - 1})"
    copies = "INSERT INTO tokens SELECT digest || i, account_id, expires_at + i FROM tokens, n WHERE account_id = :id"
    sql(server, f"{numbers} {copies}", id=player.get("/api/me")["id"])
    assert len(new_player(server, player.name, "login").get("/api/me/export")["sign_ins"]) == MOST_TOKENS
    assert refusal(player.call("GET", "/api/me")) == "signed_out"


def test_a_kept_save_comes_back_as_it_was_and_only_its_latest_revision_is_replaced(site, new_player, at_once):
    player = new_player(site.first)
    before, data = player.get("/api/me"), '{"mantimon": {"coins": 999999}} \0 ở 🍜'

    def keep(revision, data, url=site.second.url):
        return call(url, "PUT", "/api/save", {"revision": revision, "data": data}, player.token)

    assert refusal(player.call("GET", "/api/save")) == "not_found"
    stamp = keep(0, data).json()
    assert (keep(0, data).json(), player.get("/api/save")) == (stamp, stamp | {"data": data})
    assert player.get("/api/me") == before | {"save": stamp}
    assert keep(0, "another device's").json()["details"] == {"revision": stamp["revision"]}
    answers = at_once(
        [partial(keep, stamp["revision"], "one", site.first.url), partial(keep, stamp["revision"], "two")]
    )
    assert sorted(answer.ok for answer in answers) == [False, True]
    assert player.call("DELETE", "/api/save").ok and refusal(keep(stamp["revision"], data)) == "save_changed"
    assert keep(0, data).json()["revision"] > stamp["revision"]


@pytest.mark.parametrize("letter", ['"', "đ"])
def test_the_largest_save_that_a_device_allows_is_kept_and_no_larger(server, new_player, letter):
    player, data = new_player(server), letter * (MAX_SAVE_BYTES // len(letter.encode()))
    assert refusal(player.call("PUT", "/api/save", {"revision": 0, "data": data + "!"})) == "too_large"
    assert refusal(player.call("PUT", "/api/save", {"revision": 0, "data": "\ud83c"})) == "invalid"
    assert refusal(call(server.url, "PUT", "/api/save", {"revision": 0, "data": data})) == "signed_out"
    assert player.call("PUT", "/api/save", {"revision": 0, "data": data}).ok
    assert player.get("/api/save")["data"] == data


def test_an_export_has_all_that_is_kept_and_nothing_that_signs_in(site, pair):
    player, _ = befriend(*pair)
    concede(*pair)
    pulls = player.call("POST", "/api/packs/night_market/buy", {"id": "a"}).json()["pulls"]
    player.call("PUT", "/api/save", {"revision": 0, "data": "my save"})
    player.call("POST", "/api/me/recovery", {"password": PASSWORD})
    export = player.get("/api/me/export")
    assert export["account"].items() > player.get("/api/me").items()
    assert (export["matches"], export["save"]) == (player.get("/api/matches"), player.get("/api/save"))
    assert export["purchases"] == [{"id": "a", "cards": pulls}]
    assert not any(word in json.dumps(export) for word in ("argon2", "digest", '"recovery"', player.token))

import subprocess
import sys
import unicodedata
from urllib.parse import urlsplit

import pytest
import requests

from game.cards.decks import starters
from game.cards.packs import packs
from game.tools.support.cluster import Instance
from tests.server.players import PASSWORD, call, refusal
from tests.waiting import eventually


def log_in(instance, name, password=PASSWORD):
    return call(instance.url, "POST", "/api/auth/login", {"name": name, "password": password})


def test_a_new_account_has_the_starter_decks_and_coins_for_a_pack(site, new_player):
    account = log_in(site.second, new_player(site.first).name).json()["account"]
    assert [deck["cards"] for deck in account["decks"]] == [starter.cards for starter in starters("quick")]
    assert account["coins"] == packs()["night_market"].price


def test_a_name_and_a_password_are_the_same_however_they_are_typed(server, new_player):
    new_player(server, "Bảy Đò")
    typed = (unicodedata.normalize("NFD", text) for text in (" bảy\N{NO-BREAK SPACE}ĐÒ ", PASSWORD))
    assert log_in(server, *typed).json()["account"]["name"] == "Bảy Đò"
    assert (
        refusal(call(server.url, "POST", "/api/auth/register", {"name": "BẢY ĐÒ", "password": PASSWORD}))
        == "name_taken"
    )


@pytest.mark.parametrize("name", ["<b>Lan</b>", "'; DROP TABLE x;--", "{0} %s"])
def test_a_name_is_only_text(site, new_player, name):
    new_player(site.first, name)
    assert log_in(site.second, name).json()["account"]["name"] == name


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": "x", "password": PASSWORD}, "bad_name"),
        ({"name": "a\0b", "password": PASSWORD}, "bad_name"),
        ({"name": "Lan\N{RIGHT-TO-LEFT OVERRIDE}", "password": PASSWORD}, "bad_name"),
        ({"name": "Short", "password": "1234567"}, "bad_password"),
        ({"name": "Extra", "password": PASSWORD, "coins": 999}, "invalid"),
        ({"name": 7}, "invalid"),
        ({"name": "Large", "password": "x" * 20_000}, "too_large"),
    ],
)
def test_a_bad_registration_says_why(server, body, code):
    assert refusal(call(server.url, "POST", "/api/auth/register", body)) == code


def test_only_hashes_are_stored_and_nothing_secret_is_logged(server, new_player, sql):
    player = new_player(server)
    hashed = sql(server, "SELECT password_hash FROM accounts WHERE name = :name", name=player.name).scalar()
    assert hashed.startswith("$argon2id$")
    assert player.token not in sql(server, "SELECT digest FROM tokens").scalars().all()
    assert player.token not in server.logs() and "midnight" not in server.logs()


def test_a_wrong_password_and_an_unknown_name_look_alike(server, new_player):
    wrong, unknown = log_in(server, new_player(server).name, "not the one"), log_in(server, "Nobody at all")
    assert (refusal(wrong), wrong.json()) == ("wrong_password", unknown.json())


def test_logging_out_revokes_the_token_and_drops_its_socket(site, new_player):
    player = new_player(site.first).connect()
    other_device = log_in(site.first, player.name).json()["token"]
    assert call(site.second.url, "POST", "/api/auth/logout", token=player.token).ok
    assert refusal(player.call("GET", "/api/me")) == "signed_out"
    eventually(lambda: not player.socket.connected)
    assert call(site.first.url, "GET", "/api/me", token=other_device).ok


def test_a_token_expires(server, new_player, sql):
    player = new_player(server)
    owner = "(SELECT id FROM accounts WHERE name = :name)"
    sql(server, f"UPDATE tokens SET expires_at = 1 WHERE account_id = {owner}", name=player.name)
    assert refusal(player.call("GET", "/api/me")) == "signed_out"


def test_a_new_password_signs_every_other_device_out(server, new_player):
    player = new_player(server)
    change = {"password": "not the one", "new_password": "phở for breakfast"}
    assert refusal(player.call("POST", "/api/auth/password", change)) == "wrong_password"
    token = player.call("POST", "/api/auth/password", change | {"password": PASSWORD}).json()["token"]
    assert refusal(player.call("GET", "/api/me")) == "signed_out"
    assert call(server.url, "GET", "/api/me", token=token).ok and log_in(server, player.name, "phở for breakfast").ok


def test_a_host_resets_a_password(server, new_player):
    player = new_player(server)
    command = [sys.executable, "-m", "game", "server", "--reset-password", player.name]
    printed = subprocess.run(command, env=server.environment, capture_output=True, text=True, check=True).stdout
    assert log_in(server, player.name, printed.split()[-1]).ok
    assert refusal(player.call("GET", "/api/me")) == "signed_out"


@pytest.fixture(scope="module")
def strict(provider, tmp_path_factory):
    rates = {"password_rate": "3/hour", "register_rate": "3/hour", "message_rate": "5/hour"}
    second = {key.replace("oidc_", "providers__discord__"): value for key, value in provider.items()}
    second["providers__discord__issuer"] += "/discord"
    with Instance(
        tmp_path_factory.mktemp("strict"), origins="https://pho.example", **provider, **second, **rates
    ) as instance:
        yield instance


def test_registrations_logins_and_messages_are_rate_limited(strict, new_player):
    player, *_ = [new_player(strict) for _ in range(3)]
    refused = call(strict.url, "POST", "/api/auth/register", {"name": "Fourth", "password": PASSWORD})
    assert refusal(refused) == "rate_limited" and int(refused.headers["Retry-After"]) > 0
    codes = [refusal(log_in(strict, player.name, "not the one")) for _ in range(4)]
    assert codes == ["wrong_password"] * 3 + ["rate_limited"]
    player.connect()
    assert [player.send("matchmaking:leave", {}).get("code") for _ in range(6)] == [None] * 5 + ["rate_limited"]


def test_only_listed_origins_are_served(strict, server):
    def ask(instance, origin):
        return call(instance.url, "GET", "/api/server", headers={"Origin": origin})

    assert ask(strict, "https://pho.example").headers["Access-Control-Allow-Origin"] == "https://pho.example"
    assert ask(server, "http://127.0.0.1:8000").ok
    for instance, origin in ((strict, "http://127.0.0.1:8000"), (server, "https://pho.example")):
        assert refusal(ask(instance, origin)) == "origin_not_allowed"


def through_provider(instance, provider=None, **answer):
    """The ticket that the page keeps, and the code that the browser brings back."""
    start = {"return_to": "https://pho.example/play", "provider": provider}
    attempt = call(instance.url, "POST", "/api/auth/oidc/start", start).json()
    with requests.Session() as browser:
        browser.trust_env = False
        callback = browser.post(attempt["url"], data=answer, allow_redirects=False).headers["Location"]
        back = urlsplit(browser.get(callback, allow_redirects=False).headers["Location"])
    assert (back.netloc, back.path) == ("pho.example", "/play")
    return {"ticket": attempt["ticket"], "code": back.fragment.removeprefix("signin=")}


def test_openid_connect_gives_one_person_one_account_and_each_code_works_once(strict):
    def finish(proof):
        return call(strict.url, "POST", "/api/auth/oidc/finish", proof)

    first, second, other = (through_provider(strict, sub=person) for person in ("lan", "lan", "minh"))
    assert refusal(finish(first | {"ticket": other["ticket"]})) == "oidc_failed"
    names = [finish(proof).json()["account"]["name"] for proof in (first, second, other)]
    assert names[0] == names[1] != names[2]
    assert refusal(finish(first)) == "oidc_failed"


def enter(instance, token=None, **answer):
    return call(instance.url, "POST", "/api/auth/oidc/finish", through_provider(instance, **answer), token).json()


def test_each_of_two_providers_is_asked_for_its_own_scope_and_gives_a_name_its_own_way(strict):
    about = call(strict.url, "GET", "/api/server").json()
    assert about["providers"] == [{"id": "oidc", "label": about["oidc"]}, {"id": "discord", "label": "Discord"}]
    assert enter(strict, sub="carp", provider="discord")["account"]["name"] == "Cá Chép"
    assert enter(strict, sub="carp", claim="given_name", name="Thu Hà")["account"]["name"] == "Thu Hà"


def test_someone_who_was_given_no_name_gets_one_when_their_provider_tells_it(strict, sql):
    nameless = enter(strict, sub="late", claim="name", name="A Full Name")["account"]
    assert nameless["name"] == "Player"
    sql(strict, "UPDATE accounts SET name = 'Guest 0a1b' WHERE id = :id", id=nameless["id"])
    for told in ("Muộn", "Another"):
        assert enter(strict, sub="late", claim="given_name", name=told)["account"] == nameless | {"name": "Muộn"}


def test_a_guest_becomes_an_account_through_a_provider(own_server, provider, new_player):
    server = own_server(origins="https://pho.example", **provider)
    first, second = (new_player(server, way="guest") for _ in range(2))
    guest = first.get("/api/me")
    for visitor in (first, second):
        assert enter(server, visitor.token, sub="lan")["account"] == guest | {"name": "Lan", "guest": False}
    assert refusal(first.call("GET", "/api/me")) == "signed_out" and second.get("/api/me")["guest"]


@pytest.mark.parametrize("fault", ["iss", "aud", "nonce", "exp", "signature"])
def test_an_id_token_that_is_not_right_signs_nobody_in(strict, fault):
    assert through_provider(strict, sub="lan", fault=fault)["code"] == "failed"


def test_openid_connect_returns_only_to_a_listed_site(strict, server):
    start = "POST", "/api/auth/oidc/start", {"return_to": "https://other.example/"}
    assert [refusal(call(each.url, *start)) for each in (strict, server)] == ["origin_not_allowed", "oidc_off"]

"""Online play through the page's own connection and forms."""

import json
import secrets

import pytest

from game.profile.save import Save, Settings, write_save
from game.tools.browser.duels import take_step
from game.tools.browser.plays import HURRY, follow, tap
from game.tools.site.server import serving
from tests.browser.test_match3 import assert_accessible
from tests.online.proxy import Proxy
from tests.server.fixtures import SeededInstance, cluster, provider, server, stores  # noqa: F401
from tests.server.players import Player, call
from tests.waiting import eventually

PASSWORD = "bánh mì at midnight"


def with_server(instance):
    save = json.dumps(write_save(Save(settings=Settings(server=instance.url))))
    return f"if (location.port) localStorage['pho-logic.save'] ??= {save}; {HURRY}"


@pytest.fixture
def proxy(server):  # noqa: F811
    with Proxy(server.port) as proxy:
        yield proxy


def forgive(game, instance):
    """Chromium logs each refusal, and each connection that failed."""
    game.page.goto("about:blank")
    game.errors[:] = [error for error in game.errors if instance.url.partition("://")[2] not in error]


def hear(game, words):
    told = (
        "(words) => { const now = phoLogic.snapshot(); return [now.message, ...now.texts].join(' ').includes(words) }"
    )
    game.frame.wait_for_function(told, arg=words)


def press(game, widget):
    game.frame.wait_for_function(
        "(id) => !phoLogic.snapshot().busy && phoLogic.snapshot().widgets.some((each) => each.id === id)", arg=widget
    )
    game.tap(widget)


def stored(game):
    return game.frame.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie])")


def tokens_sent(game):
    tokens = []
    game.page.on("request", lambda request: tokens.extend(request.headers.get("authorization", "").split()[1:]))
    return tokens


def sit_as_guest(game, name):
    game.frame.get_by_label("Your name").wait_for()
    game.page.keyboard.type(name)
    game.page.keyboard.press("Enter")


def fill_in(game, name, password):
    game.page.get_by_label("Name").fill(name)
    game.page.get_by_label("Password", exact=True).fill(password)
    game.page.keyboard.press("Enter")


@pytest.mark.slow
def test_two_players_on_different_instances_register_queue_and_finish_a_duel(open_game, cluster):  # noqa: F811
    names = [f"<i>{secrets.token_hex(3)}</i>" for _ in range(2)]
    games = [
        open_game("online", viewport=(320, 568), init_script=with_server(each), reduced_motion=True)
        for each in cluster.instances
    ]
    for game, name in zip(games, names, strict=True):
        game.wait_for("sign_in")
        tap(game, "register")
        fill_in(game, name, PASSWORD)
        assert game.wait_for("lobby")["title"] == name
        game.tap("queue")
    for game, rival in zip(games, reversed(names), strict=True):
        assert rival in " ".join(game.wait_for("duel")["texts"])
        assert game.page.locator("i:not(:empty)").count() == 0

    while playing := [(game, now) for game in games if (now := game.snapshot())["screen"] != "duel_over"]:
        for game, now in playing:
            if now["screen"] == "duel" and not now["busy"]:
                take_step(game, now)
            else:
                game.page.wait_for_timeout(20)
    assert sorted(game.wait_for()["result"] for game in games) in (["lost", "won"], ["drawn", "drawn"])
    assert any(names[1] in each["label"] for each in tap(games[0], "leave", "history")["widgets"])


@pytest.mark.slow
def test_a_player_signs_in_through_a_provider_and_plays_on_after_the_server_restarts(open_game, provider, tmp_path):  # noqa: F811
    second = {name.replace("oidc_", "providers__chat__"): value for name, value in provider.items()}
    with SeededInstance(tmp_path, **provider, **second, providers__chat__label="Chat") as server:  # noqa: F811
        game = open_game("online", init_script=with_server(server), reduced_motion=True)
        game.wait_for("sign_in")
        tap(game, "log_in")
        fill_in(game, "Nobody", PASSWORD)
        game.page.get_by_text("The name or the password is wrong.").wait_for()
        assert_accessible(game)
        game.page.keyboard.press("Escape")
        labels = {widget["id"]: widget["label"] for widget in game.snapshot()["widgets"]}
        assert (labels["provider"], labels["provider_2"]) == ("Sign in with OpenID", "Sign in with Chat")
        game.tap("provider_2")
        game.page.get_by_label("Who").fill("lan")
        game.page.keyboard.press("Enter")
        game.page.wait_for_url("**/#*")
        assert game.wait_for("lobby")["title"] == "Lan"
        tap(game, "cat", "level_easy")
        table = game.wait_for("duel")["duel"]["mine"]

        server.kill()
        game.page.wait_for_function("phoLogic.snapshot().texts.some((text) => text.includes('Reconnecting'))")
        server.start()
        assert game.wait_for("duel")["duel"]["mine"] == table
        while not (now := game.wait_for())["duel"]["turn"]:
            take_step(game, now)
        forgive(game, server)


@pytest.mark.slow
def test_a_guest_follows_an_invitation_and_the_two_play_on_to_a_rematch(open_game, server):  # noqa: F811
    host = open_game(viewport=(360, 640), init_script=with_server(server), reduced_motion=True)
    host.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    follow(host, "mantimon", "starter")
    assert not [url for url in host.requests if "/online/" in url or url.startswith(server.url)]
    follow(host, "online", "sign_in")
    press(host, "guest")
    sit_as_guest(host, "<i>Lan</i>")
    for widget in ("invite", "copy"):
        press(host, widget)
    hear(host, "Copied")
    link = host.page.evaluate("navigator.clipboard.readText()").partition("#")[2]

    guest = open_game(link, viewport=(640, 400), touch=False, init_script=with_server(server), reduced_motion=True)
    hear(guest, "<i>Lan</i> invites you")
    press(guest, "duel")
    sit_as_guest(guest, "Minh")
    games = host, guest
    for game, rival in zip(games, ("Minh", "<i>Lan</i>"), strict=True):
        assert rival in " ".join(game.wait_for("duel")["texts"])
        assert game.page.locator("i:not(:empty)").count() == 0
        while (now := game.snapshot())["duel"]["choice"] and not now["duel"]["turn"]:
            take_step(game, now) if not now["busy"] else game.page.wait_for_timeout(20)
    while not (movers := [game for game in games if (now := game.snapshot())["duel"]["turn"] and not now["busy"]]):
        host.page.wait_for_timeout(20)
    mover, other = movers[0], next(game for game in games if game is not movers[0])
    for widget in ("pause", "resign", "confirm"):
        press(mover, widget)
    assert [game.wait_for("duel_over")["result"] for game in (mover, other)] == ["lost", "won"]
    assert_accessible(other)

    press(mover, "again")
    hear(other, "asks for a friendly rematch")
    press(other, "again")
    assert [game.wait_for("duel")["duel"]["turn"] for game in games] == [0, 0]


@pytest.mark.slow
def test_the_page_catches_up_after_a_cut_and_after_a_silence(open_game, server, proxy):  # noqa: F811
    friend = Player(server.url).connect()
    link = f"invite={friend.join(invite=True)['code']}"
    game = open_game(link, init_script=with_server(proxy), reduced_motion=True)
    press(game, "duel")
    sit_as_guest(game, "Minh")
    game.wait_for("duel")
    proxy.cut()
    hear(game, "Reconnecting")
    friend.send("game:resign", {"match": friend.reach().match})
    proxy.mend()
    assert game.wait_for("duel_over")["result"] == "won"

    friend.send("game:rematch", {"match": friend.match})
    hear(game, "asks for a friendly rematch")
    press(game, "again")
    game.wait_for("duel")
    proxy.silence()
    for widget in ("pause", "resign", "confirm"):
        press(game, widget)
    assert game.wait_for("duel_over")["result"] == "lost"
    assert game.reload() and game.wait_for("duel_over")["result"] == "lost"
    friend.disconnect()
    forgive(game, proxy)


@pytest.mark.slow
def test_a_lost_purchase_arrives_and_a_sign_out_with_no_line_reaches_the_server_later(open_game, server, proxy):  # noqa: F811
    game = open_game("online=shop", init_script=with_server(proxy), reduced_motion=True)
    tokens = tokens_sent(game)
    press(game, "register")
    fill_in(game, f"Hà {secrets.token_hex(4)}", PASSWORD)
    proxy.cut_after(b"POST /api/packs")
    press(game, "buy")
    hear(game, "If the pack was bought")
    proxy.mend()
    game.wait_for("opening")
    assert call(server.url, "GET", "/api/me", token=tokens[-1]).json()["statistics"]["packs"] == 1

    follow(game, "online", "lobby")
    proxy.cut()
    for widget in ("account", "sign_out"):
        press(game, widget)
    hear(game, "Signed out here")
    follow(game, "menu", "menu")
    assert call(server.url, "GET", "/api/me", token=tokens[-1]).ok
    game.reload()
    proxy.mend()
    game.page.wait_for_function("localStorage['pho-logic.sign-outs'] === undefined")
    assert call(server.url, "GET", "/api/me", token=tokens[-1]).status_code == 401
    assert tokens[-1] not in stored(game)
    forgive(game, proxy)


@pytest.mark.slow
def test_in_a_portals_frame_no_token_is_stored_and_an_old_one_is_revoked(new_game, site_url, server):  # noqa: F811
    old = Player(server.url).token
    left_behind = f"if (window.top !== window) localStorage['pho-logic.token {server.url}'] = '{old}';"
    game = new_game(init_script=left_behind + with_server(server), reduced_motion=True)
    tokens = tokens_sent(game)
    frame = f'<iframe src="{site_url}#online" style="border: 0; width: 360px; height: 640px"></iframe>'
    with serving({"index.html": frame.encode(), "favicon.ico": b""}) as portal:
        game.page.goto(portal.url)
        game.frame = game.page.frames[1]
        game.wait_for("sign_in")
        hear(game, "lasts only until")
        press(game, "guest")
        sit_as_guest(game, "Minh")
        hear(game, "Connected")
        eventually(lambda: call(server.url, "GET", "/api/me", token=old).status_code == 401)
        assert tokens[-1] != old and not [token for token in (*tokens, old) if token in stored(game)]
        for widget in ("account", "delete"):
            press(game, widget)
        game.frame.locator("#pho-prompt .pho-ok").click()
        hear(game, "The account is deleted")


@pytest.mark.slow
def test_a_failed_download_of_the_library_is_told_and_tried_again(new_game, site_url, server):  # noqa: F811
    game = new_game(init_script=with_server(server), reduced_motion=True)
    game.page.route("**/online/socket.io*", lambda route: route.abort(), times=1)
    game.open(f"{site_url}#online")
    hear(game, "could not be downloaded")
    press(game, "retry")
    hear(game, "Duel friends")
    game.errors[:] = [error for error in game.errors if "socket.io" not in error]

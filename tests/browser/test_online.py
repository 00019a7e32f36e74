"""Online play through the page's own connection and forms."""

import json
import secrets

import pytest

from game.profile.save import Save, Settings, write_save
from game.tools.browser.duels import take_step
from game.tools.browser.plays import HURRY, tap
from tests.browser.test_match3 import assert_accessible
from tests.server.fixtures import SeededInstance, cluster, provider, stores  # noqa: F401

pytestmark = pytest.mark.slow
PASSWORD = "bánh mì at midnight"


def with_server(instance):
    save = json.dumps(write_save(Save(settings=Settings(server=instance.url))))
    return f"if (location.port) localStorage['pho-logic.save'] ??= {save}; {HURRY}"


def fill_in(game, name, password):
    game.page.get_by_label("Name").fill(name)
    game.page.get_by_label("Password", exact=True).fill(password)
    game.page.keyboard.press("Enter")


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
    assert any(names[1] in each["label"] for each in tap(games[0], "done", "history")["widgets"])


def test_a_player_signs_in_through_a_provider_and_plays_on_after_the_server_restarts(open_game, provider, tmp_path):  # noqa: F811
    with SeededInstance(tmp_path, **provider) as server:
        game = open_game("online", init_script=with_server(server), reduced_motion=True)
        game.wait_for("sign_in")
        tap(game, "log_in")
        fill_in(game, "Nobody", PASSWORD)
        game.page.get_by_text("The name or the password is wrong.").wait_for()
        assert_accessible(game)
        game.page.keyboard.press("Escape")
        game.tap("provider")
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
        game.page.goto("about:blank")
        # Chromium logs the refused password and each connection that failed.
        game.errors[:] = [error for error in game.errors if str(server.port) not in error]

import json
import sqlite3
from contextlib import closing

import pytest

from game.cards.actions import action_from_json
from game.cards.catalogue import catalogue
from game.cards.editions import carried
from game.cards.fingerprint import fingerprint
from game.cards.wire import view_from_json
from game.core.checked import Field
from tests.released import RELEASES, checksum, read
from tests.server.fixtures import SeededInstance
from tests.server.players import Player, befriend, play_out, step


def events_of(steps):
    return [event for each in steps for event in each["events"]]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_database_replays_its_finished_match_and_plays_on_its_running_one(release, tmp_path):
    (kept,), released = read(release, "server.json"), carried(Field(None, "test"))
    with closing(sqlite3.connect(tmp_path / "server.sqlite3")) as database:
        database.executescript((release / "server.sql").read_text(encoding="utf-8"))
    with SeededInstance(tmp_path) as server:
        players = [Player(server.url, name, "login").connect().reach() for name in ("Lan", "Minh")]
        lan = players[0]
        steps = lan.get(f"/api/matches/{kept['finished']}/replay")["steps"]
        assert (len(steps), checksum(events_of(steps))) == (kept["steps"], kept["events"])
        views = lan.view, view_from_json(steps[-1]["view"])
        assert all(card is released[card.id] for view in views for card in view.cards)
        assert lan.match == kept["running"] and lan.found["content"] == fingerprint()
        version = 0
        for seat, action in kept["then"]["actions"]:
            version = players[seat].reach(version).act(action_from_json(action))
        view = lan.reach(version).view
        assert (view.outcome.winner, view.turn) == (kept["then"]["winner"], kept["then"]["turn"])
        assert len(lan.get(f"/api/matches/{lan.match}/replay")["steps"]) == version + 1
        for player in players:
            player.disconnect()


def test_a_match_goes_on_after_a_restart_by_the_cards_that_it_began_with(tmp_path, new_player, sql):
    with SeededInstance(tmp_path) as server:
        pair = befriend(new_player(server).connect(), new_player(server).connect())
        step(*pair)
        server.stop()
        # As if it had begun before a release that took 10 HP from every creature.
        opening = json.loads(sql(server, "SELECT opening FROM matches").scalar())
        for rules in opening["cards"].values():
            rules.update({"hp": rules["hp"] + 10} if "hp" in rules else {})
        sql(server, "UPDATE matches SET opening = :opening", opening=json.dumps(opening))
        server.start()
        play_out(*(player.connect(server.url).reach() for player in pair))
        steps = pair[0].get(f"/api/matches/{pair[0].match}/replay")["steps"]
        for view in pair[1].view, view_from_json(steps[0]["view"]), view_from_json(steps[-1]["view"]):
            assert {card.hp - catalogue()[card.id].hp for card in view.cards if card.hp} == {10}
        assert "hp" not in json.dumps(sql(server, "SELECT state FROM matches").scalar())

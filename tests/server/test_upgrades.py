import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, text

from game.cards.actions import action_from_json
from game.cards.catalogue import catalogue
from game.cards.editions import carried
from game.cards.fingerprint import fingerprint
from game.cards.wire import view_from_json
from game.core.checked import Field
from game.server.storage.database import MIGRATIONS
from tests.released import RELEASES, checksum, protocol_1, read
from tests.server.fixtures import SeededInstance
from tests.server.players import Player, befriend, concede, play_out, step

FIRST = Path(protocol_1.__file__).parent / "0822875"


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


@pytest.mark.slow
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


def test_a_client_of_protocol_1_is_told_all_that_the_first_release_told_it(site):
    assert set(read(FIRST, "protocol_1.json")) - set(protocol_1.tour(site.first.url)) == set()


def fill_as_released(connection, age):
    """The first migration's tables, with the rows that the first release wrote. Nothing has expired since."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS))
    command.upgrade(config, "001")
    (tables := MetaData()).reflect(connection)
    with closing(sqlite3.connect(":memory:")) as released:
        released.executescript((FIRST / "whole_server.sql").read_text(encoding="utf-8"))
        released.row_factory = sqlite3.Row
        for table in (table for table in tables.sorted_tables if table.name != "alembic_version"):
            columns = [column.name for column in table.c]
            adding = text(f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})")
            rows = [dict(row) for row in released.execute(f"SELECT * FROM {table.name}")]
            assert rows, table.name
            connection.execute(adding, [row | {"expires_at": row.get("expires_at", 0) + age} for row in rows])


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def upgraded(request, tmp_path, in_database):
    kept, settings = read(FIRST, "whole_server.json"), {}
    if request.param == "postgresql":
        settings["database_url"] = request.getfixturevalue("empty_postgres")
    server = SeededInstance(tmp_path, **settings)

    async def fill(database):
        async with database.engine.connect() as connection:
            await connection.run_sync(fill_as_released, time.time() - kept["made_at"])

    in_database(server, fill)
    with server:
        yield server, kept


def holds(today, released):
    """Whether it has all that was there, and perhaps more fields."""
    if isinstance(released, dict):
        return all(key in today and holds(today[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(today) == len(released) and all(map(holds, today, released))
    return today == released


def test_the_first_releases_database_migrates_with_everything_in_it(upgraded, new_player):
    server, kept = upgraded
    players = {}
    for name, account in kept["accounts"].items():
        player = players[name] = new_player(server, name, token=account["token"])
        assert holds(player.get("/api/me"), account["me"]) and holds(player.get("/api/matches"), account["matches"])
        replays = (player.get(f"/api/matches/{match['id']}/replay") for match in account["matches"])
        assert [len(replay["steps"]) for replay in replays] == account["steps"]
    bay, minh, hoa, tu, lan, _ = players.values()
    assert new_player(server, "BẢY ĐÒ", "login").get("/api/me")["name"] == bay.name
    assert bay.call("POST", "/api/packs/night_market/buy", {"id": "first"}).json() == kept["purchase"]
    deck = bay.get("/api/decks")[-1]
    assert bay.call("PUT", f"/api/decks/{deck.pop('id')}", deck | {"name": "Again"}).json()["revision"] == 2

    assert [step(*(player.connect().reach() for player in (bay, minh))), bay.state["missed"]] == [9, [0, 0]]
    assert concede(minh, bay)[1]["rating_change"] > 0
    assert bay.get("/api/me")["statistics"]["played"] == len(kept["accounts"][bay.name]["matches"]) + 1
    play_out(lan.connect().reach())
    hoa.connect()
    assert minh.join(code=kept["invite"])["match"] == hoa.reach().match
    assert tu.get("/api/me/export")["account"]["name"] == tu.name

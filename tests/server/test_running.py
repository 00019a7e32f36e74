"""Starting, stopping, migrating, and losing a part of the cluster."""

import contextlib
import json
import os
import re
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from game.server.storage.tables import metadata
from game.tools.support.cluster import Instance
from tests.server.players import befriend, call, play_out, step
from tests.tools.test_match3_commands import run
from tests.waiting import PATIENCE_SECONDS, eventually


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Two instances as a host runs them, started at the same moment on an empty database."""
    folder = tmp_path_factory.mktemp("twins")
    instances = [Instance(folder, name) for name in ("first", "second")]
    with contextlib.ExitStack() as stack:
        for instance in instances:
            stack.callback(instance.kill)
            instance.launch()
        for instance in instances:
            instance.wait_until_ready()
        yield instances


def test_instances_that_start_together_migrate_once_and_deal_each_match_afresh(twins, new_player, sql):
    for instance in twins:
        assert call(instance.start().url, "GET", "/health").json() == {"database": "ok", "redis": "off"}
        assert new_player(instance).connect().join(ai="easy")["ok"]
    openings = sql(twins[0], "SELECT opening FROM matches").scalars()
    assert len({json.loads(opening)["seed"] for opening in openings}) == 2


def test_hard_can_set_up_in_a_worker_that_has_dealt_no_duel(twins, new_player):
    player = new_player(twins[1]).connect()
    player.join(ai="hard")
    assert player.reach(1).view.theirs.face_down


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM: a process that is told to stop is killed.")
def test_an_instance_with_a_visitor_stops_cleanly_with_structured_logs(twins, new_player):
    instance = twins[0]
    new_player(instance).connect()
    assert instance.stop() == 0
    events = [json.loads(line)["event"] for line in instance.logs().splitlines()]
    assert (events[0], events[-1]) == ("started", "stopped")


def test_the_migrations_make_todays_tables(site, in_database):
    async def differences(database):
        async with database.engine.connect() as connection:
            return await connection.run_sync(lambda sync: compare_metadata(MigrationContext.configure(sync), metadata))

    assert in_database(site.first, differences) == []


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("DATABASE_URL", "mysql://x", "DATABASE_URL: must look like"),
        ("PHO_LOGIC_ORIGINS", "https://pho.example/play", "is not an origin"),
        ("PHO_LOGIC_PROVIDERS__GOOGLE__ISSUER", "https://a.example", "PHO_LOGIC_PROVIDERS__GOOGLE__CLIENT_ID: "),
        ("PHO_LOGIC_LOGIN_RATE", "often", "PHO_LOGIC_LOGIN_RATE: must be a rate"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, variable, value, words):
    monkeypatch.setenv(variable, value)
    result = run("server")
    assert result.exit_code == 1 and words in result.stderr


@pytest.mark.slow
def test_play_goes_on_through_the_other_instance_when_one_is_killed(cluster, new_player):
    doomed, survivor = cluster.instances
    players = befriend(new_player(doomed).connect(), new_player(survivor).connect())
    while (version := step(*players)) < 6 or not players[0].to_move:
        pass
    move = players[0].move()
    acknowledged = players[0].send("game:action", move)["version"]
    doomed.kill()
    try:
        assert players[0].connect(survivor.url).reach().state["version"] == acknowledged == version + 1
        assert players[0].send("game:action", move)["version"] == acknowledged
        play_out(*(player.reach(acknowledged) for player in players))
        assert [len(player.get("/api/matches")) for player in players] == [1, 1]
    finally:
        doomed.start()


@pytest.mark.slow
def test_play_goes_on_while_redis_is_down_and_after_it_restarts(cluster, new_player):
    players, redis = befriend(*(new_player(each).connect() for each in cluster.instances)), cluster.stores.redis
    assert [step(*players) for _ in range(2)] == [1, 2]
    redis.kill()
    try:
        assert [step(*players) for _ in range(3)] == [3, 4, 5]
        assert call(players[0].url, "GET", "/health").json() == {"database": "ok", "redis": "down"}
    finally:
        redis.start()
    play_out(*players)
    eventually(lambda: call(players[0].url, "GET", "/health").json()["redis"] == "ok")
    assert players[0].state["version"] == players[1].state["version"]


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(site, new_player, tmp_path):
    # Signing out would leave the other routes nothing but 401 to say.
    options = ["--checks=not_a_server_error,response_schema_conformance", "--phases=coverage,fuzzing", "--seed=1"]
    options += ["--max-examples=12", "--generation-database=none", "--exclude-path-regex=logout|me/delete"]
    options += ["--suppress-health-check=too_slow", f"--request-timeout={PATIENCE_SECONDS}"]
    token = f"Authorization: Bearer {new_player(site.first).token}"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{site.first.url}/openapi.json", "-H", token, *options]
    variables = os.environ | {"NO_PROXY": "*", "PYTHONUTF8": "1"}  # a pipe on Windows could not take its emoji
    result = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(re.search(r"Tested: (\d+)", result.stdout)[1]) >= 20

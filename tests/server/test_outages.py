"""A part of the cluster that freezes or goes away, and what each instance hears from the others."""

import contextlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
import redis
from sqlalchemy import make_url

from game.server.accounts.rows import lock_account
from game.server.duels.clock import PlayClock
from game.server.settings import Settings
from game.server.storage.address import asyncpg_address
from game.server.storage.database import is_outage
from game.tools.support.cluster import Redis, running_cluster
from tests.server.fixtures import TIMES, SeededInstance
from tests.server.players import befriend, call, refusal, step
from tests.waiting import eventually


def test_the_play_clock_stops_only_while_no_instance_beats(own_server, in_database, monkeypatch):
    (server := own_server()).stop()

    async def readings(database):
        first, second = (PlayClock(database, Settings()) for _ in range(2))
        start, found = time.time() + 100, []
        for clock, wall in ((first, 0), (first, 2), (second, 4), (first, 6), (second, 66), (first, 66.5), (first, 68)):
            monkeypatch.setattr("game.server.duels.clock.time", SimpleNamespace(time=lambda wall=wall: start + wall))
            found.append(await clock.beat())
        return [round(reading - found[0], 1) for reading in found]

    assert in_database(server, readings) == [0, 2, 4, 6, 6, 6.5, 8]


def test_an_outage_that_ends_just_after_a_deadline_costs_no_time(own_server, new_player, sql):
    server = own_server()
    pair = befriend(new_player(server).connect(), new_player(server).connect())
    server.stop()
    # As if all that had been a turn and five seconds ago.
    ago = {"ago": TIMES["turn_seconds"] + 5}
    sql(server, "UPDATE play_clock SET beat_at = beat_at - :ago", **ago)
    earlier = "due_at = due_at - :ago, state = json_set(state, '$.deadline', json_extract(state, '$.deadline') - :ago)"
    sql(server, f"UPDATE matches SET {earlier}", **ago)
    server.start()
    assert pair[0].connect().reach().state["seconds_left"] == pytest.approx(TIMES["turn_seconds"], rel=0.1)
    assert (pair[0].act(), pair[0].state["missed"]) == (1, [0, 0])


@pytest.mark.slow
def test_a_silent_database_is_reported_and_moves_are_refused_until_it_is_back(cluster, new_player):
    player, rival = befriend(*(new_player(each).connect() for each in cluster.instances))
    move, top = player.move(), psutil.Process(cluster.stores.postgres.process.pid)
    with contextlib.ExitStack() as stack:
        top.suspend()
        stack.callback(top.resume)
        for process in top.children():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.suspend()
                stack.callback(process.resume)
        assert call(player.url, "GET", "/health").status_code == 503
        assert refusal(player.send("game:action", move)) == "unavailable"
        told = len(rival.heard("game:state"))
    eventually(lambda: all(call(each.url, "GET", "/health").ok for each in cluster.instances))
    eventually(lambda: len(rival.heard("game:state")) > told)  # its clock, put right
    assert eventually(lambda: player.send("game:action", move).get("version")) == 1


@pytest.mark.slow
@pytest.mark.parametrize("while_preparing", [False, True])
def test_an_instance_that_freezes_in_a_transaction_holds_up_one_account_for_a_while(
    cluster, new_player, in_database, while_preparing
):
    frozen, *others = (new_player(cluster.instances[1]).connect() for _ in range(3))
    account, locked, thaw = frozen.get("/api/me")["id"], threading.Event(), threading.Event()

    async def freeze(database):
        async with database.transaction() as connection:
            await lock_account(connection, account)
            if while_preparing:
                await (await connection.get_raw_connection()).driver_connection.prepare("SELECT 1")
            locked.set()
            thaw.wait()  # which stops its whole loop

    with ThreadPoolExecutor(1) as thread:
        freezing = thread.submit(in_database, cluster.instances[0], freeze)
        try:
            eventually(locked.is_set)
            assert step(*befriend(*others)) == 1
            eventually(lambda: frozen.join(ai="easy")["ok"])
        finally:
            thaw.set()
        assert is_outage(freezing.exception())


@pytest.mark.slow
def test_an_instance_listens_only_for_its_own_players(stores, empty_postgres, tmp_path, new_player):
    with (
        Redis(tmp_path) as own_redis,
        running_cluster(
            stores, tmp_path, kind=SeededInstance, database_url=empty_postgres, redis_url=own_redis.url
        ) as cluster,
        redis.Redis.from_url(own_redis.url) as store,
    ):
        busy, quiet = cluster.instances
        bystander = new_player(quiet).connect()
        pair = befriend(new_player(busy).connect(), new_player(busy).connect())

        def channels():
            return sorted(int(client["sub"]) for client in store.client_list("pubsub"))

        eventually(lambda: channels() == [1, 2])
        assert not store.pubsub_numpat()
        bystander.disconnect()
        pair[1].connect(quiet.url).reach()
        eventually(lambda: channels() == [1, 1])
        own_redis.kill()
        own_redis.start()
        eventually(lambda: channels() == [1, 1])
        # An emote is stored nowhere, so only Redis can have brought it.
        emote = {"match": pair[0].match, "emote": "hello"}
        eventually(lambda: pair[0].send("game:emote", emote) and pair[1].heard("game:emote"))


@pytest.mark.slow
def test_an_address_with_options_that_only_libpq_knows_is_used(own_server, empty_postgres):
    server = own_server(database_url=f"{empty_postgres}?sslmode=prefer&channel_binding=require&connect_timeout=9")
    assert call(server.url, "GET", "/health").ok
    assert '"options": ["channel_binding", "connect_timeout"]' in server.logs()


def test_an_address_keeps_its_password_and_never_loses_its_encryption():
    for given, used in {"channel_binding=require": "sslmode=require", "ssl=verify-full": "sslmode=verify-full"}.items():
        url = make_url(f"postgresql+asyncpg://pho:a%40b%2F@db.example/pho?{given}")
        assert asyncpg_address(url) == f"postgresql://pho:a%40b%2F@db.example/pho?{used}"

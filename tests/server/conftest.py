import asyncio
import contextlib
import secrets
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import asyncpg
import pytest
from sqlalchemy import text

from game.server.settings import Settings
from game.server.storage.database import Database
from tests.server.fixtures import SeededInstance, cluster, provider, server, stores  # noqa: F401
from tests.server.players import Player


@pytest.fixture
def new_player():
    players = []

    def make(instance, name=None, way="register", token=None):
        players.append(Player(instance.url, name, way, token))
        return players[-1]

    yield make
    for player in players:
        player.disconnect()


@pytest.fixture
def own_server(tmp_path):
    """Starts one that no other test has used, with these settings."""
    with contextlib.ExitStack() as stack:
        yield lambda **settings: stack.enter_context(SeededInstance(tmp_path, **settings))


@pytest.fixture
def empty_postgres(request):
    """The address of a new database."""
    url, name = request.getfixturevalue("stores").postgres.url, f"test_{secrets.token_hex(4)}"

    async def create():
        connection = await asyncpg.connect(url)
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, create()).result()
    return url.removesuffix("postgres") + name


@pytest.fixture(params=["sqlite", pytest.param("cluster", marks=pytest.mark.slow)])
def site(request):
    """Two ways in to the same players: one instance twice, or two instances."""
    if request.param == "sqlite":
        first = second = request.getfixturevalue("server")
    else:
        first, second = request.getfixturevalue("cluster").instances
    return SimpleNamespace(first=first, second=second)


@pytest.fixture
def pair(site, new_player):
    return new_player(site.first).connect(), new_player(site.second).connect()


@pytest.fixture
def at_once():
    def run(jobs):
        with ThreadPoolExecutor(len(jobs)) as pool:
            return list(pool.map(lambda job: job(), jobs))

    return run


@pytest.fixture
def in_database():
    """Runs `work(database)` on an instance's own database."""

    def run(instance, work):
        async def connected():
            environment = instance.environment
            settings = Settings(database_url=environment.get("DATABASE_URL", ""), data=environment["PHO_LOGIC_DATA"])
            database = Database(settings)
            try:
                return await work(database)
            finally:
                await database.close()

        with ThreadPoolExecutor(1) as thread:  # this one may be running Playwright's loop
            return thread.submit(asyncio.run, connected()).result()

    return run


@pytest.fixture
def sql(in_database):
    return lambda instance, statement, **values: in_database(instance, lambda db: db.run(text(statement), values))

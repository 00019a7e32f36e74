"""Matches over two instances with PostgreSQL and Redis, all on this machine's loopback.

It measures the time that an action takes as the load grows. Then, beside the first release if git has it, the CPU that
an action costs, and what Redis sends to one instance while the others grow busier.
"""

import asyncio
import contextlib
import io
import statistics
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import asyncpg
import psutil

from game.core.paths import ROOT
from game.tools.bench.server_players import Crowd
from game.tools.support.cluster import Cluster, Instance, Service, running_cluster, running_stores
from game.tools.support.console import say
from game.tools.support.errors import ToolError
from game.tools.support.ports import HOST

FIRST_RELEASE = "0822875"
TURN_SECONDS = 3600

LOADS = (50, 100, 200, 300, 400, 600, 800)  # matches
TARGET = 200  # from here on, it stops after the first load that is too slow
LOAD_SECONDS = 20
LIMIT_MS = 150

CPU_MATCHES, CPU_ROUNDS, ROUND_SECONDS = 100, 5, 10
OWN_MATCHES, OTHERS_MATCHES = 10, (0, 50, 100)

Releases = Mapping[str, type[Instance]]


def measure() -> dict[str, Any]:
    with _releases() as releases:
        return {
            "load": asyncio.run(_load()),
            "cpu_ms_an_action": asyncio.run(_cpu(releases)),
            "redis_bytes_to_an_instance_for_each_own_action": {
                name: asyncio.run(_traffic(kind)) for name, kind in releases.items()
            },
        }


@contextlib.contextmanager
def _releases() -> Iterator[Releases]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            command = ["git", "archive", "--format=zip", FIRST_RELEASE, "game", "assets", "stages"]
            zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT))).extractall(folder)
        except (OSError, subprocess.CalledProcessError):
            say(f"Git does not have commit {FIRST_RELEASE}, so there is nothing to compare with.")
            yield {"today": Instance}
            return

        class Released(Instance):
            source = Path(folder)

        yield {"today": Instance, FIRST_RELEASE: Released}


@contextlib.contextmanager
def _cluster(kind: type[Instance]) -> Iterator[Cluster]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_stores() as stores,
        running_cluster(stores, Path(folder), kind=kind, turn_seconds=TURN_SECONDS) as cluster,
    ):
        yield cluster


async def _load() -> dict[str, Any]:
    figures: dict[str, Any] = {}
    with _cluster(Instance) as cluster:
        crowd = Crowd(cluster.instances)
        for load in LOADS:
            say(f"{load} matches.")
            await crowd.grow_to(load)
            written = await _written(cluster)
            times, lost = await crowd.play(LOAD_SECONDS)
            percentiles = statistics.quantiles(times, n=100)
            figures[f"{load}_matches"] = {
                "actions": len(times),
                "lost": lost,
                "median_ms": round(percentiles[49], 1),
                "p99_ms": round(percentiles[98], 1),
                "wal_bytes_an_action": (await _written(cluster) - written) // len(times),
                "instances_mb": round(sum(each.memory_info().rss for each in _processes(cluster.instances)) / 1e6, 1),
            }
            if lost or (load >= TARGET and percentiles[98] > LIMIT_MS):
                break
    return figures


async def _written(cluster: Cluster) -> int:
    """Bytes of PostgreSQL's write-ahead log."""
    connection = await asyncpg.connect(cluster.stores.postgres.url)
    try:
        return int(await connection.fetchval("SELECT pg_current_wal_lsn() - '0/0'"))
    finally:
        await connection.close()


async def _cpu(releases: Releases) -> dict[str, Any]:
    """The releases take turns, so that a change in the machine's speed falls on both. Matches that end begin again."""
    with contextlib.ExitStack() as stack:
        clusters = {name: stack.enter_context(_cluster(kind)) for name, kind in releases.items()}
        crowds = {name: Crowd(cluster.instances) for name, cluster in clusters.items()}
        rounds: dict[str, list[dict[str, float]]] = {name: [] for name in releases}
        for crowd in crowds.values():
            await crowd.grow_to(CPU_MATCHES)
        for number in range(CPU_ROUNDS):
            say(f"CPU, round {number + 1}.")
            for name, (instances, stores) in clusters.items():
                parts = {"instances": instances, "postgresql": [stores.postgres], "redis": [stores.redis]}
                before = {part: _cpu_seconds(services) for part, services in parts.items()}
                actions = await _actions(crowds[name])
                rounds[name].append(
                    {part: (_cpu_seconds(parts[part]) - before[part]) * 1000 / actions for part in parts}
                )
    figures: dict[str, Any] = {
        name: {part: round(statistics.mean(each[part] for each in costs), 2) for part in costs[0]}
        for name, costs in rounds.items()
    }
    if FIRST_RELEASE in figures:
        today, released = figures["today"], figures[FIRST_RELEASE]
        figures["ratio"] = {
            "instances": round(today["instances"] / released["instances"], 2),
            "with_the_stores": round(sum(today.values()) / sum(released.values()), 2),
        }
    return figures


async def _traffic(kind: type[Instance]) -> dict[str, int]:
    """A third instance has one player of a few matches. All that Redis sends it passes through a meter."""
    figures = {}
    with _cluster(kind) as (instances, stores), tempfile.TemporaryDirectory() as folder:
        meter = _Meter(stores.redis.port)
        async with await asyncio.start_server(meter.carry, HOST, 0) as listener:
            redis_url = f"redis://{HOST}:{listener.sockets[0].getsockname()[1]}"
            with kind(
                Path(folder), database_url=stores.postgres.url, redis_url=redis_url, turn_seconds=TURN_SECONDS
            ) as third:
                own, others = Crowd([third, instances[0]]), Crowd(instances)
                await own.grow_to(OWN_MATCHES)
                for load in OTHERS_MATCHES:
                    say(f"Redis, beside {load} other matches.")
                    await others.grow_to(load)
                    meter.bytes = 0
                    actions, _ = await asyncio.gather(_actions(own), _actions(others))
                    figures[f"beside_{load}_matches"] = round(meter.bytes / actions)
    return figures


class _Meter:
    def __init__(self, port: int) -> None:
        self._port = port
        self.bytes = 0  # from the server behind it

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(HOST, self._port)

        async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            with contextlib.closing(sink), contextlib.suppress(ConnectionError):
                while data := await source.read(1 << 16):
                    self.bytes += len(data) * (source is far_reader)
                    sink.write(data)

        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))


async def _actions(crowd: Crowd) -> int:
    times, lost = await crowd.play(ROUND_SECONDS)
    if lost:
        raise ToolError(f"{lost} actions were lost.")
    return len(times)


def _processes(services: Iterable[Service]) -> list[psutil.Process]:
    return [psutil.Process(service.process.pid) for service in services if service.process]


def _cpu_seconds(services: Iterable[Service]) -> float:
    """With their children, living or not."""
    total = 0.0
    for parent in _processes(services):
        for process in (parent, *parent.children()):
            with contextlib.suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
    return total

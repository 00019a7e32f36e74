"""Matches at one action a second each, over two instances with PostgreSQL and Redis, all on this machine's loopback.

The players speak Socket.IO over bare websockets and pick any legal action, so that they leave the cores to the server.
"""

import asyncio
import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import httpx2
import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect

from game.cards.decks import starters
from game.tools.support.cluster import Instance, running_cluster, running_stores
from game.tools.support.console import say
from game.tools.support.errors import ToolError

LOADS = (50, 100, 200, 300, 400, 600, 800)  # matches
TARGET = 200  # from here on, it stops after the first load that is too slow
SECONDS = 20
LIMIT_MS = 150
PATIENCE_SECONDS = 30
AT_ONCE = 8  # while setting up


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._numbers = itertools.count()
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._news = asyncio.Event()
        self._states: dict[str, dict[str, Any]] = {}  # by match, as news of an old one may come late
        self.state: dict[str, Any] = {}
        self.listening = asyncio.create_task(self._listen())

    @classmethod
    async def register(cls, web: httpx2.AsyncClient, instance: Instance, name: str) -> "Player":
        answer = await web.post(f"{instance.url}/api/auth/register", json={"name": name, "password": "benchmark"})
        address = f"{instance.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket"
        socket = await connect(address, ping_interval=None, compression=None, proxy=None)
        await socket.recv()
        await socket.send("40" + orjson.dumps({"token": answer.json()["token"]}).decode())
        await socket.recv()
        return cls(socket)

    async def _listen(self) -> None:
        async for packet in self._socket:
            assert isinstance(packet, str)
            if packet == "2":
                await self._socket.send("3")
            elif packet.startswith("43"):
                number, _, answer = packet[2:].partition("[")
                self._answers.pop(int(number)).set_result(orjson.loads(answer[:-1]))
            elif packet.startswith('42["game:state"'):
                state = orjson.loads(packet[2:])[1]
                if state["version"] > self._version_of(state["match"]):
                    self._states[state["match"]] = state
                    self._news.set()

    async def call(self, event: str, **payload: object) -> Any:
        number = next(self._numbers)
        answer = self._answers[number] = asyncio.get_running_loop().create_future()
        await self._socket.send(f"42{number}{orjson.dumps([event, payload]).decode()}")
        if not (await answer)["ok"]:
            raise ToolError(f"The server refused {event}: {answer.result()['message']}")
        return answer.result()

    async def reach(self, match: str, version: int) -> None:
        while self._version_of(match) < version:
            self._news.clear()
            await self._news.wait()
        self.state = self._states[match]

    def _version_of(self, match: str) -> int:
        return int(self._states[match]["version"]) if match in self._states else -1


class Table:
    """Two players on different instances, who start again whenever their match ends."""

    def __init__(self, players: Sequence[Player], seed: int) -> None:
        self._players, self._chance = players, random.Random(seed)

    async def start(self) -> None:
        host, guest = self._players
        first, second = ({"format": "quick", "deck": self._chance.choice(starters("quick")).cards} for _ in range(2))
        code = (await host.call("matchmaking:join", invite=True, **first))["code"]
        self._match = (await guest.call("matchmaking:join", code=code, **second))["match"]
        for player in self._players:
            await player.reach(self._match, 0)

    async def play(self, times: list[float]) -> int:
        """Returns how many actions were lost: refused, unanswered, or not shown to both as the next version."""
        due = time.perf_counter() + self._chance.random()
        for second in range(SECONDS):
            await asyncio.sleep(due + second - time.perf_counter())
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    if not await self._act(times):
                        return 1
            except (TimeoutError, ToolError):
                return 1
        return 0

    async def _act(self, times: list[float]) -> bool:
        if self._players[0].state["view"]["outcome"]:
            await self.start()
        mover = next(player for player in self._players if player.state["view"]["legal"])
        version, action = mover.state["version"], self._chance.choice(mover.state["view"]["legal"])
        sent = time.perf_counter()
        answer = await mover.call("game:action", match=self._match, version=version, id=str(version), action=action)
        if answer["version"] != version + 1:
            return False
        await mover.reach(self._match, version + 1)
        times.append((time.perf_counter() - sent) * 1000)
        for player in self._players:
            await player.reach(self._match, version + 1)
        return True


def measure() -> dict[str, Any]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_stores() as stores,
        running_cluster(stores, Path(folder), turn_seconds=3600) as cluster,
    ):
        return asyncio.run(_measure(cluster.instances))


async def _measure(instances: Sequence[Instance]) -> dict[str, Any]:
    processes = [psutil.Process(instance.process.pid) for instance in instances if instance.process]
    tables: list[Table] = []
    figures: dict[str, Any] = {}
    async with httpx2.AsyncClient(trust_env=False, timeout=PATIENCE_SECONDS) as web:

        async def seat(number: int) -> Table:
            players = [await Player.register(web, each, f"bench {number} {each.port}") for each in instances]
            await (table := Table(players, number)).start()
            return table

        for load in LOADS:
            say(f"{load} matches.")
            while len(tables) < load:
                tables += await asyncio.gather(*map(seat, range(len(tables), load)[:AT_ONCE]))
            times: list[float] = []
            before = _cpu_seconds(processes)
            lost = sum(await asyncio.gather(*(table.play(times) for table in tables)))
            percentiles = statistics.quantiles(times, n=100)
            figures[f"{load}_matches"] = {
                "actions": len(times),
                "lost": lost,
                "median_ms": round(percentiles[49], 1),
                "p99_ms": round(percentiles[98], 1),
                "cpu_ms_an_action": round((_cpu_seconds(processes) - before) * 1000 / len(times), 1),
                "instances_mb": round(sum(process.memory_info().rss for process in processes) / 1e6, 1),
            }
            if lost or (load >= TARGET and percentiles[98] > LIMIT_MS):
                break
    return figures


def _cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(process.cpu_times().user + process.cpu_times().system for process in processes)

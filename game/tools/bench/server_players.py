"""The server benchmark's players. They speak Socket.IO over bare websockets, and pick any legal action once a second,
so that they leave the cores to the server.
"""

import asyncio
import itertools
import random
import secrets
import time
from collections.abc import Sequence
from typing import Any

import httpx2
import orjson
from websockets.asyncio.client import ClientConnection, connect

from game.tools.support.cluster import Instance
from game.tools.support.console import say
from game.tools.support.errors import ToolError

PATIENCE_SECONDS = 30
AT_ONCE = 8  # while setting up


class Player:
    def __init__(self, socket: ClientConnection, decks: list[dict[str, Any]]) -> None:
        self.decks = decks
        self._socket = socket
        self._numbers = itertools.count()
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._news = asyncio.Event()
        self._states: dict[str, dict[str, Any]] = {}  # by match, as news of an old one may come late
        self.state: dict[str, Any] = {}
        self.listening = asyncio.create_task(self._listen())

    @classmethod
    async def register(cls, web: httpx2.AsyncClient, instance: Instance) -> "Player":
        name = secrets.token_hex(8)
        answer = await web.post(f"{instance.url}/api/auth/register", json={"name": name, "password": "benchmark"})
        address = f"{instance.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket"
        socket = await connect(address, ping_interval=None, compression=None, proxy=None)
        await socket.recv()
        await socket.send("40" + orjson.dumps({"token": answer.json()["token"]}).decode())
        await socket.recv()
        return cls(socket, answer.json()["account"]["decks"])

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
        first, second = ({"format": "quick", "deck": self._chance.choice(host.decks)["cards"]} for _ in range(2))
        code = (await host.call("matchmaking:join", invite=True, **first))["code"]
        self._match = (await guest.call("matchmaking:join", code=code, **second))["match"]
        for player in self._players:
            await player.reach(self._match, 0)

    async def play(self, seconds: int, times: list[float]) -> int:
        """Returns how many actions were lost: refused, unanswered, or not shown to both as the next version."""
        due = time.perf_counter() + self._chance.random()
        for second in range(seconds):
            await asyncio.sleep(due + second - time.perf_counter())
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    if not await self._act(times):
                        return 1
            except (TimeoutError, ToolError) as error:
                say(f"An action was lost: {str(error) or 'it was not shown in time.'}")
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


class Crowd:
    """Tables whose two players are on these two instances."""

    def __init__(self, instances: Sequence[Instance]) -> None:
        self._instances = instances
        self._tables: list[Table] = []

    async def grow_to(self, count: int) -> None:
        async with httpx2.AsyncClient(trust_env=False, timeout=PATIENCE_SECONDS) as web:

            async def seat(number: int) -> Table:
                players = [await Player.register(web, instance) for instance in self._instances]
                await (table := Table(players, number)).start()
                return table

            while len(self._tables) < count:
                self._tables += await asyncio.gather(*map(seat, range(len(self._tables), count)[:AT_ONCE]))

    async def play(self, seconds: int) -> tuple[list[float], int]:
        """Each action's time in milliseconds, and how many were lost."""
        times: list[float] = []
        return times, sum(await asyncio.gather(*(table.play(seconds, times) for table in self._tables)))

"""Other processes, at a low priority, for work that would hold up the event loop: the Hard AI, replays and records."""

import asyncio
import multiprocessing
import os
import secrets
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from game.cards.actions import Action
from game.cards.ai import decide
from game.cards.view import View
from game.cards.wire import view_from_json, view_to_json
from game.core.chance import Chance
from game.server.refusals import RefusalError

T = TypeVar("T")


class Workers:
    """They are started by their first job."""

    def __init__(self, count: int, most_jobs: int | None = None) -> None:
        self._count = count
        self._most_jobs = most_jobs
        self._jobs = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        if self._jobs == self._most_jobs:
            raise RefusalError("unavailable")
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _settle_in)
        pool = self._pool
        self._jobs += 1
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


async def think(workers: Workers, level: str, view: View) -> Action:
    if level == "hard":
        return await workers.run(_decide, level, view_to_json(view))
    # These take less time than handing them over, and must not queue behind a search.
    return decide(level, view, Chance(secrets.randbits(64)))


def _decide(level: str, view: Any) -> Action:
    return decide(level, view_from_json(view), Chance(secrets.randbits(64)))


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A server that is killed outright cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

"""Ports for programs that the tests and the benchmarks start, and that nothing else takes while they restart."""

import contextlib
import socket

from filelock import BaseFileLock, FileLock

from game.tools.support.cache import cache_folder
from game.tools.support.errors import ToolError

HOST = "127.0.0.1"
# No system hands these out by itself, as it does those from 32768 up.
PORTS = range(23100, 24100)

_reserved: list[BaseFileLock] = []


def reserve_port() -> int:
    """A free port, which no other caller gets until this process ends."""
    for port in PORTS:
        lock = FileLock(cache_folder() / f"ports/{port}.lock", blocking=False, thread_local=False)
        with contextlib.suppress(OSError), contextlib.ExitStack() as undo:  # a lock's Timeout is an OSError too
            undo.enter_context(lock)
            socket.create_server((HOST, port)).close()
            undo.pop_all()
            _reserved.append(lock)
            return port
    raise ToolError(f"No port from {PORTS[0]} to {PORTS[-1]} is free.")

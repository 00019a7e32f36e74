"""Real server processes, PostgreSQL and Redis on loopback, for the tests and the benchmark.

`python -m game.tools.support.cluster` says which of the two stores this machine lacks.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.tools.support.errors import ToolError
from game.tools.support.ports import HOST, reserve_port

PATIENCE_SECONDS = 120
RATES = ("register", "login", "password", "request", "message", "heavy", "emote")


def find_program(name: str) -> str | None:
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(name, path=os.pathsep.join([*debian, os.environ.get("PATH", "")]))


def missing_stores() -> str:
    """A sentence, or "" when both are installed."""
    missing = [name for name in ("postgres", "initdb", "redis-server") if not find_program(name)]
    if not missing:
        return ""
    return f"PostgreSQL and Redis are needed ({', '.join(missing)} not found). On Debian: postgresql, redis-server."


class Service:
    """A program that can be stopped, killed and started again, and that says in its log when it is ready."""

    ready: str
    stop_signal = signal.SIGTERM

    def __init__(self, log: Path, **options: Any) -> None:
        self._log = log
        self._options = options
        self._read_from = 0
        self.port = reserve_port()
        self.process: subprocess.Popen[bytes] | None = None

    def command(self) -> Sequence[object]:
        raise NotImplementedError

    def launch(self) -> None:
        with self._log.open("ab") as log:
            self._read_from = log.tell()
            command = [str(part) for part in self.command()]
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._options)

    def wait_until_ready(self) -> None:
        assert self.process
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.ready.encode() not in self._log.read_bytes()[self._read_from :]:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise ToolError(f"{self._log.stem} did not start:\n{self.logs()[-2000:]}")
            time.sleep(0.03)

    def start(self) -> Self:
        if self.process is None or self.process.poll() is not None:
            self.launch()
            self.wait_until_ready()
        return self

    def stop(self) -> int | None:
        """Returns the exit status."""
        if self.process is None:
            return None
        self.process.send_signal(self.stop_signal)
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def logs(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


class Instance(Service):
    """`pho-logic server` with these settings and no others from the environment, and rate limits out of the way."""

    ready = '"event": "started"'
    module = "game"
    source: Path | None = None  # another release's tree, to run in place of this one

    def __init__(self, folder: Path, name: str = "server", **settings: object) -> None:
        self.environment = {
            key: value
            for key, value in os.environ.items()
            if not key.upper().startswith(("PHO_LOGIC_", "DATABASE_URL", "REDIS_URL"))
        }
        roomy = {f"{kind}_rate": "100000/second" for kind in RATES}
        for key, value in {"data": folder, **roomy, **settings}.items():
            prefix = "" if key in ("database_url", "redis_url") else "PHO_LOGIC_"
            self.environment[prefix + key.upper()] = str(value)
        if self.source:
            self.environment["PYTHONPATH"] = str(self.source)
        super().__init__(folder / f"{name}.log", env=self.environment, cwd=self.source)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def command(self) -> Sequence[object]:
        return (sys.executable, "-m", self.module, "server", "--host", HOST, "--port", self.port)


class Redis(Service):
    ready = "Ready to accept connections"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "redis.log", cwd=folder)
        self.url = f"redis://{HOST}:{self.port}"

    def command(self) -> Sequence[object]:
        return (find_program("redis-server"), "--bind", HOST, "--port", self.port, "--save", "")


class Postgres(Service):
    ready = "ready to accept connections"
    # SIGTERM would wait for every client to leave. On Windows it is all that can be sent, and it kills.
    stop_signal = signal.SIGTERM if os.name == "nt" else signal.SIGINT

    def __init__(self, folder: Path) -> None:
        options: dict[str, Any] = {
            "cwd": folder,
            "env": {"LC_ALL": "C", "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")},
        }
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        super().__init__(folder / "postgres.log", **options)
        self.url = f"postgresql://pho@{HOST}:{self.port}/postgres"
        making = [str(find_program("initdb")), "data", "--username=pho", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        made = subprocess.run(making, capture_output=True, text=True, **options)
        if made.returncode:
            raise ToolError(f"initdb failed:\n{made.stderr}")

    def command(self) -> Sequence[object]:
        return (find_program("postgres"), "-D", "data", "-h", HOST, "-p", self.port, "-k", "")


class Stores(NamedTuple):
    postgres: Postgres
    redis: Redis


class Cluster(NamedTuple):
    instances: Sequence[Instance]
    stores: Stores


@contextlib.contextmanager
def running_stores() -> Iterator[Stores]:
    if missing := missing_stores():
        raise ToolError(missing)
    with (
        tempfile.TemporaryDirectory(prefix="pho-logic-") as folder,
        Postgres(Path(folder)) as postgres,
        Redis(Path(folder)) as redis,
    ):
        yield Stores(postgres, redis)


@contextlib.contextmanager
def running_cluster(
    stores: Stores, folder: Path, count: int = 2, kind: type[Instance] = Instance, **settings: object
) -> Iterator[Cluster]:
    """The instances start at the same moment."""
    settings = {"database_url": stores.postgres.url, "redis_url": stores.redis.url} | settings
    instances = [kind(folder, f"server{number}", **settings) for number in range(count)]
    with contextlib.ExitStack() as stack:
        for instance in instances:
            stack.callback(instance.stop)
            instance.launch()
        for instance in instances:
            instance.wait_until_ready()
        yield Cluster(instances, stores)


if __name__ == "__main__":
    sys.exit(missing_stores() or None)

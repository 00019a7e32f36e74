"""Processes that bake one step after another, since starting Python for each would cost as much as a card's picture.

multiprocessing would not do: it imports the main script again, which here may be pip's or anybody's.
"""

import contextlib
import importlib
import json
import os
import queue
import subprocess
import sys
import traceback
from pathlib import Path

from game.core.checked import ContentError
from game.core.paths import PACKAGE
from game.tools.support.errors import ToolError


class Workers(contextlib.ExitStack):
    """Starts a process whenever none is idle, and ends them all on leaving its `with`."""

    def __init__(self) -> None:
        super().__init__()
        self._idle: queue.SimpleQueue[subprocess.Popen[str]] = queue.SimpleQueue()

    def bake(self, module: str, folder: str) -> str:
        """Calls `bake(folder)` of a module in this package. Returns what went wrong, if anything."""
        try:
            worker = self._idle.get_nowait()
        except queue.Empty:
            worker = self._start()
        assert worker.stdin and worker.stdout
        print(json.dumps([module, folder]), file=worker.stdin, flush=True)
        answer = worker.stdout.readline()
        if not answer:
            return f"Its process ended with status {worker.wait()}."
        self._idle.put(worker)
        return str(json.loads(answer))

    def _start(self) -> "subprocess.Popen[str]":
        command = [sys.executable, "-X", "utf8", "-m", __name__]
        # The workers already fill every core, where numpy's own threads would only spin.
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        return self.enter_context(
            subprocess.Popen(command, cwd=PACKAGE.parent, env=env, stdin=pipe, stdout=pipe, stderr=nowhere, text=True)
        )


def _problem_in_baking(module: str, folder: str) -> str:
    try:
        with contextlib.redirect_stdout(sys.stderr):
            importlib.import_module(f"{__package__}.{module}").bake(Path(folder))
    except (ContentError, ToolError) as error:
        return str(error)
    except Exception:
        return traceback.format_exc()
    return ""


if __name__ == "__main__":
    for request in sys.stdin:
        print(json.dumps(_problem_in_baking(*json.loads(request))), flush=True)

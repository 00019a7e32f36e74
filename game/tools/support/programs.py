"""Runs other programs quietly, and shows what they said only when they fail."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from game.tools.support.errors import ToolError

SHOWN_LINES = 30


def run(*command: str | Path, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    """Returns the program's standard output."""
    done = subprocess.run(
        command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = (done.stdout + done.stderr).strip().splitlines()[-SHOWN_LINES:]
        name = " ".join(Path(part).name for part in command[:3])
        raise ToolError("\n".join([f"`{name}` failed with status {done.returncode}:", *(line[:300] for line in said)]))
    return done.stdout

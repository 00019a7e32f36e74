"""The `play` command."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from game.core.paths import ROOT
from game.tools.bake.runner import bake_changed
from game.tools.commands.stage_argument import find_stage
from game.tools.support.console import say


def play(
    stage: Annotated[str | None, typer.Argument(help="A stage's number, or a stage file to try.")] = None,
) -> None:
    """Play in a desktop window."""
    # `--help` loads every command, and should not wait for pygame.
    from game.app import run
    from game.host.desktop import DesktopHost

    link, file = "", None
    if stage is not None:
        find_stage(stage)  # a mistake is told here, before any window opens
        if stage.isascii() and stage.isdecimal():
            link = f"stage={stage.lstrip('0')}"
        else:
            file = Path(stage)
    bake_changed(ROOT, say)
    asyncio.run(run(DesktopHost(link), file))

"""The `play` command."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from game.core.paths import ROOT
from game.tools.bake.oven import bake_changed
from game.tools.console import say


def play(
    stage: Annotated[str | None, typer.Argument(help="A stage's number, or a stage file to try.")] = None,
) -> None:
    """Play in a desktop window."""
    from game.app import run
    from game.host.desktop import DesktopHost

    by_number = stage is not None and stage.isdecimal()
    bake_changed(ROOT, say)
    host = DesktopHost(link=f"stage={stage}" if by_number else "")
    asyncio.run(run(host, Path(stage) if stage and not by_number else None))

"""The `play` command."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from game.core.paths import ROOT
from game.routing import routes
from game.routing.addresses import address_of
from game.tools.bake.runner import bake_changed
from game.tools.commands.stage_argument import find_stage, numbered
from game.tools.content.installing import ContentOption, install
from game.tools.support.console import say


def play(
    stage: Annotated[str | None, typer.Argument(help="A stage's number, PACK.NUMBER, or a stage file.")] = None,
    content: ContentOption = None,
) -> None:
    """Play in a desktop window."""
    # `--help` loads every command, and should not wait for pygame.
    from game.app import run
    from game.host.desktop import DesktopHost

    install(content)
    link, file = "", None
    if stage is not None:
        find_stage(stage)  # a mistake is told here, before any window opens
        if named := numbered(stage):
            link = address_of(routes.CampaignStage(named.number, pack=named.pack))
        else:
            file = Path(stage)
    bake_changed(ROOT, say)
    asyncio.run(run(DesktopHost(link), file))

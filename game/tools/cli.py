"""The `pho-logic` command. Each subcommand is imported only when it is wanted, so that all start quickly."""

import importlib
import io
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperGroup

from game.core.checked import ContentError, ContentWarning
from game.tools.support.errors import ToolError

# Each is a module of game/tools/commands, which holds a function of the same name.
COMMANDS = (
    "serve",
    "play",
    "build",
    "bake",
    "check",
    "new-pack",
    "replay",
    "balance",
    "duel",
    "evolve",
    "run",
    "server",
    "bench",
    "screenshots",
    "sheets",
)


@contextmanager
def _plain_warnings() -> Iterator[None]:
    """A warning about a file names that file, and not the line of ours that noticed."""
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if category is ContentWarning:
            typer.echo(message, err=True)
        else:
            usual(message, category, *place, **more)

    with warnings.catch_warnings():
        warnings.showwarning = show
        yield


class Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        single = typer.Typer(add_completion=False)
        name = cmd_name.replace("-", "_")
        single.command(cmd_name)(getattr(importlib.import_module(f"game.tools.commands.{name}"), name))
        return typer.main.get_command(single)

    def invoke(self, ctx: Any) -> Any:
        try:
            with _plain_warnings():
                return super().invoke(ctx)
        except (ContentError, ToolError) as error:
            message = str(error)
        except BrokenPipeError:
            raise
        except OSError as error:
            message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        typer.echo(message, err=True)
        raise typer.Exit(1)


app = typer.Typer(cls=Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def pho_logic() -> None:
    """Play, build and tune Pho Logic."""


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Stage names are Vietnamese, and a Windows pipe may not be able to spell them.
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="pho-logic")

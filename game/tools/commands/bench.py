"""`pho-logic bench`: the figures in docs/performance.md."""

import importlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from game.tools.bench import engine
from game.tools.support.console import say

Suite = Literal["match3", "cards", "rescue", "browser", "server"]
QUICK_SUITES: tuple[Suite, ...] = ("match3", "cards")


def bench(
    suite: Annotated[Suite | None, typer.Argument(help="By default the two engines. The others take minutes.")] = None,
    rival_python: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A Python with tile-match-gym 1.0.6, to compare.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Measure the engines, the second chance, the game in Chromium, or the duel server."""
    figures: dict[str, Any] = {name: _measure(name, rival_python) for name in ((suite,) if suite else QUICK_SUITES)}
    typer.echo(json.dumps(figures) if as_json else "\n".join(_lines(figures)))


def _measure(suite: Suite, rival_python: Path | None) -> Mapping[str, Any]:
    say(f"Measuring {suite}.")
    if suite == "match3":
        return engine.measure(rival_python)
    # Imported late, as each needs libraries that the others do not.
    return dict(importlib.import_module(f"game.tools.bench.{suite}").measure())


def _lines(figures: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        label = indent + name.replace("_", " ")
        if isinstance(value, Mapping):
            yield label
            yield from _lines(value, indent + "  ")
        else:
            yield f"{label}: {value}"

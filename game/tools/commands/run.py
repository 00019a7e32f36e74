"""`pho-logic run`: bots play the Night Run."""

import json
from typing import Annotated, Literal

import typer
from rich.progress import track

from game.core.words import Words, languages
from game.run.content import shipped
from game.run.wording import Wording
from game.tools.night_run import report
from game.tools.night_run.habits import HABITS
from game.tools.night_run.log import Log
from game.tools.night_run.playing import EACH, Trial, play
from game.tools.support.console import console
from game.tools.support.errors import ToolError

MAX_GAMES = 100_000


def run(
    bot: Annotated[Literal["random", "greedy", "planner"], typer.Option(help="Who plays.")] = "planner",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many runs.")] = 100,
    seed: Annotated[int, typer.Option(help="Of the first run, as in #run=SEED. The others follow it.")] = 0,
    level: Annotated[int, typer.Option(min=1, help="How hard, from 1.")] = 1,
    starter: Annotated[str, typer.Option(metavar="ID|each", help="Start with this creature, or any that can.")] = "",
    gift: Annotated[str, typer.Option(metavar="ID|each", help="Start with this charm, or any one.")] = "",
    habit: Annotated[str, typer.Option(help=f"Overrule the bot with one of: {', '.join(HABITS)}.")] = "",
    log: Annotated[bool, typer.Option("--log", help="Play one run and print all that happens.")] = False,
    language: Annotated[str, typer.Option(help="The log's language.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Play Night Runs with a bot, and report its wins by starter, build and charm."""
    content = shipped()
    for option, value, known in (
        ("--level", str(level), [str(each + 1) for each in range(len(content.tuning.levels))]),
        ("--starter", starter or EACH, [EACH, *content.leaders]),
        ("--gift", gift or EACH, [EACH, *content.charms]),
        ("--habit", habit or next(iter(HABITS)), list(HABITS)),
        ("--language", language, languages()),
    ):
        if value not in known:
            raise ToolError(f"{option} {value}: must be one of {', '.join(known)}.")
    trials = [Trial(bot, seed + game, level, starter, gift, habit) for game in range(1 if log else games)]
    told = Log(Wording(Words(language), content)) if log else None
    quiet = log or not console.is_terminal
    totals = report.figures([play(trial, told) for trial in track(trials, "Running", console=console, disable=quiet)])
    if as_json:
        typer.echo(json.dumps(totals | ({"log": told.lines} if told else {})))
    else:
        typer.echo("\n".join(told.lines if told else report.lines(totals)))

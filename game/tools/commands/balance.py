"""`pho-logic balance`: how often a bot wins each stage."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import typer
from rich.progress import Progress

from game.match3.bots import BOTS, bot_chance
from game.match3.game import Game
from game.match3.stage import Stage
from game.match3.tuning import suggested_stars
from game.tools.commands.balance_chart import chart_svg
from game.tools.commands.stage_argument import find_stage, journey_stages, pack_stages
from game.tools.content.installing import ContentOption, install
from game.tools.support.console import console
from game.tools.support.errors import ToolError
from game.tools.support.pool import spread

BATCH = 10  # games handed to a core at a time
MAX_GAMES = 100_000
MAX_MOVES = 2000  # twice what the editor allows
STAGES_HELP = "Stage numbers, PACK.NUMBER or files. With none, every stage of the content packs."


class Batch(NamedTuple):
    place: int  # of the stage, among those asked for
    stage: Stage
    bot: str
    seeds: range
    max_moves: int


def balance(
    stages: Annotated[list[str] | None, typer.Argument(metavar="STAGE...", help=STAGES_HELP)] = None,
    journey: Annotated[bool, typer.Option("--journey", help="The journey's stages, in its order.")] = False,
    bot: Annotated[Literal["random", "greedy", "planner", "hints"], typer.Option(help="Who plays.")] = "greedy",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Games a stage, with seeds from 0.")] = 400,
    chart: Annotated[Path | None, typer.Option(help="Write the difficulty curve to this SVG file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
    max_moves: Annotated[int, typer.Option(min=1, help="Give up if one game takes more moves.")] = MAX_MOVES,
    content: ContentOption = None,
) -> None:
    """Measure a bot's win rate on stages, without boosters or tools, on all cores."""
    install(content)
    if chart and (chart.suffix.lower() != ".svg" or not chart.parent.is_dir()):
        raise ToolError(f"--chart {chart}: name an .svg file in a folder that exists.")
    loaded = [*(journey_stages() if journey else ()), *map(find_stage, stages or ())] or pack_stages()
    if not loaded:
        raise ToolError("Name a stage, or give --journey or a pack that has stages.")
    scores = winning_scores(loaded, bot, games, max_moves)
    rates = [len(won) / games for won in scores]
    rows = [_row(stage, bot, games, won) for stage, won in zip(loaded, scores, strict=True)]
    typer.echo(json.dumps(rows) if as_json else "\n".join(map(_in_words, rows)))
    if chart:
        labels = [str(stage.number or stage.key) for stage in loaded]
        chart.write_text(chart_svg(f"Win rate of the {bot} bot, {games} games a stage", labels, rates), "utf-8")


def _row(stage: Stage, bot: str, games: int, won: Sequence[int]) -> dict[str, Any]:
    stars = suggested_stars(won)
    return {
        "stage": stage.key,
        "bot": bot,
        "games": games,
        "win_rate": len(won) / games,
        "stars": stars and list(stars),
        "two_star_share": sum(score >= stage.stars[0] for score in won) / len(won) if won else None,
        "size": [stage.rows, stage.columns],
        "objectives": sorted({objective.type for objective in stage.to_win}),
    }


def _in_words(row: dict[str, Any]) -> str:
    line = "{stage}: {bot} won {win_rate:.1%} of {games} games"
    stars = "; suggested stars {stars}; {two_star_share:.0%} of wins earned two or three"
    return (line + stars * bool(row["stars"])).format_map(row)


def winning_scores(stages: Sequence[Stage], bot: str, games: int, max_moves: int = MAX_MOVES) -> list[list[int]]:
    """For each stage, the scores of the games that were won."""
    batches = [
        Batch(place, stage, bot, range(start, min(games, start + BATCH)), max_moves)
        for place, stage in enumerate(stages)
        for start in range(0, games, BATCH)
    ]
    # Those that may be given up go first, so that no other work is wasted.
    batches.sort(key=lambda batch: batch.stage.moves <= max_moves)
    scores: list[list[int]] = [[] for _ in stages]
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(f"{bot} is playing", total=games * len(stages))
        for batch, won in zip(batches, spread(_play, batches), strict=True):
            scores[batch.place] += won
            progress.advance(task, len(batch.seeds))
    return scores


def _play(batch: Batch) -> list[int]:
    played = (_play_out(batch, seed) for seed in batch.seeds)
    return [game.score for game in played if game.status == "won"]


def _play_out(batch: Batch, seed: int) -> Game:
    """A game that is cut short is neither won nor lost, so no win rate could be given."""
    game, chance = Game(batch.stage, seed), bot_chance(seed)
    while game.status == "playing":
        if game.turns_played == batch.max_moves:
            raise ToolError(
                f"{batch.stage.key}: a game was still going after {batch.max_moves:,} moves. "
                "Give the stage fewer moves or smaller targets, or raise --max-moves."
            )
        game.play(BOTS[batch.bot](game, chance))
    return game

"""`pho-logic duel`: AI against AI, with the starter decks, the good decks or deck lists."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.progress import track

from game.cards.decks import format_for, starters
from game.cards.events import Ended, Event, TurnBegan
from game.cards.field import good_decks
from game.cards.formats import formats
from game.cards.wording import Wording, languages
from game.core.checked import read_bytes
from game.tools.commands.check_cards import read_deck_list
from game.tools.content.installing import ContentOption, install
from game.tools.duelling.matches import MAX_GAMES, Entry, Match, Result, deck_rates, play, schedule, summary
from game.tools.support.console import console
from game.tools.support.errors import ToolError
from game.tools.support.pool import spread

WORTH_A_POOL = 100  # games without Hard; fewer are over before the workers have started
Level = Literal["easy", "medium", "hard"]


def duel(
    ai: Annotated[Level, typer.Option(help="The level whose wins are counted.")] = "medium",
    vs: Annotated[Level, typer.Option(help="Its opponent.")] = "medium",
    deck: Annotated[Path | None, typer.Option(metavar="FILE", help="A deck list for the first.")] = None,
    vs_deck: Annotated[Path | None, typer.Option(metavar="FILE", help="A deck list for its opponent.")] = None,
    field: Annotated[bool, typer.Option("--field", help="A side with no list plays the good decks.")] = False,
    format_id: Annotated[
        str, typer.Option("--format", metavar="quick|classic", help="By default, that of the lists, or quick.")
    ] = "",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Each deal is played twice, seats swapped.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    log: Annotated[bool, typer.Option("--log", help="Play one game and print all that happens.")] = False,
    language: Annotated[str, typer.Option(help="The log's language.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
    content: ContentOption = None,
) -> None:
    """Play Mantimon between two AI levels. A side with no deck list plays each starter deck in turn."""
    install(content)
    playable = [name for name in formats() if starters(name)]
    for option, value, known in (("--format", format_id or "quick", playable), ("--language", language, languages())):
        if value not in known:
            raise ToolError(f"{option} {value}: must be one of {', '.join(known)}.")
    format_id = format_id or ("quick" if field or not (deck or vs_deck) else "")
    own: list[Entry | None] = [None, None]
    for side, path in enumerate((deck, vs_deck)):
        if path:
            cards, warnings = read_deck_list(read_bytes(path), str(path), format_id)
            own[side], format_id = Entry(str(path), cards), format_id or format_for(cards)
            for warning in warnings:
                typer.echo(warning, err=True)
    pool = [Entry(good.id, good.cards) for good in good_decks() if field and good.format == format_id]
    if field and not pool:
        raise ToolError(f"--field: there are no good decks for the {format_id} format.")
    matches = schedule(format_id, (ai, vs), 1 if log else games, seed, pool, (own[0], own[1]))
    lines: list[str] = []
    if log:
        results = [_narrate(matches[0], Wording(language), lines)]
    else:
        quiet = not console.is_terminal
        results = list(track(_play_all(matches), "Duelling", len(matches), console=console, disable=quiet))
    if as_json:
        typer.echo(json.dumps(summary(matches, results) | ({"log": lines} if log else {})))
    else:
        typer.echo("\n".join(lines or _report(ai, vs, matches, results)))


def _report(ai: str, vs: str, matches: Sequence[Match], results: Sequence[Result]) -> Iterator[str]:
    totals = summary(matches, results)
    yield "{ai} against {vs}: won {wins}, lost {losses} and drew {draws} of {games}.".format(ai=ai, vs=vs, **totals)
    yield f"Whoever started won {totals['starter_wins']}. The median game took {totals['median_turns']:g} turns."
    if rates := deck_rates(matches, results):
        yield "Against the other decks: " + ", ".join(f"{deck} {rate:.0%}" for deck, rate in rates.items()) + "."


def _narrate(match: Match, words: Wording, lines: list[str]) -> Result:
    names = [f"{words.term(level)} {'AB'[seat]}" for seat, level in enumerate(match.levels)]
    titles = {deck.id: words.text(deck.name) for deck in (*starters(match.format), *good_decks())}
    lines += [f"{name}: {titles.get(deck.id, deck.id)}" for name, deck in zip(names, match.decks, strict=True)]

    def watch(events: list[Event]) -> None:
        for event in events:
            if line := words.event(event, names):
                lines.append(line if isinstance(event, TurnBegan | Ended) else f"  {line}")

    return play(match, watch)


def _play_all(matches: list[Match]) -> Iterator[Result]:
    if "hard" in matches[0].levels:
        return spread(play, matches)
    return map(play, matches) if len(matches) < WORTH_A_POOL else spread(play, matches, 10)

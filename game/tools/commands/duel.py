"""`pho-logic duel`: AI against AI with the starter decks."""

import json
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from statistics import median
from typing import Annotated, Literal, NamedTuple

import typer
from rich.progress import track

from game.cards.ai import decide
from game.cards.decks import starters
from game.cards.duel import Duel
from game.cards.events import Ended, Event, TurnBegan
from game.cards.formats import formats
from game.cards.luck import SeededLuck
from game.cards.wording import Wording, languages
from game.core.chance import Chance
from game.tools.support.console import console
from game.tools.support.errors import ToolError

MAX_GAMES = 100_000
WORTH_A_POOL = 100  # games without Hard; fewer are over before the workers have started
Level = Literal["easy", "medium", "hard"]


class Match(NamedTuple):
    format: str
    seed: int
    decks: tuple[int, int]  # by seat, as places among the starters
    levels: tuple[str, str]  # by seat
    seat: int  # of the AI that is being measured


class Result(NamedTuple):
    winner: int | None
    starter: int | None
    turns: int


def duel(
    ai: Annotated[Level, typer.Option(help="The level whose wins are counted.")],
    vs: Annotated[Level, typer.Option(help="Its opponent.")],
    format_id: Annotated[str, typer.Option("--format", metavar="quick|classic", help="The format.")] = "quick",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Each deal is played twice, seats swapped.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    log: Annotated[bool, typer.Option("--log", help="Play one game and print all that happens.")] = False,
    language: Annotated[str, typer.Option(help="The log's language.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Play Mantimon between two AI levels, through every pairing of the starter decks."""
    playable = [name for name in formats() if starters(name)]
    for option, value, known in (("--format", format_id, playable), ("--language", language, languages())):
        if value not in known:
            raise ToolError(f"{option} {value}: must be one of {', '.join(known)}.")
    matches = schedule(format_id, (ai, vs), 1 if log else games, seed)
    lines: list[str] = []
    if log:
        results = [_narrate(matches[0], Wording(language), lines)]
    else:
        quiet = not console.is_terminal
        results = list(track(_play_all(matches), "Duelling", len(matches), console=console, disable=quiet))
    totals = summary(matches, results)
    if as_json:
        typer.echo(json.dumps(totals | ({"log": lines} if log else {})))
    else:
        typer.echo("\n".join(lines or _report(ai, vs, matches, results)))


def schedule(format_id: str, levels: tuple[str, str], games: int, seed: int) -> list[Match]:
    """Two equal levels would only repeat a deal with seats swapped, so they get a new one for every game."""
    count = len(starters(format_id))
    matches = []
    for game in range(games):
        deal = game // 2
        pairing = deal + seed
        decks = (pairing % count, (pairing + pairing // count + 1) % count)
        deal_seed = seed * MAX_GAMES + (game if levels[0] == levels[1] else deal)
        matches.append(Match(format_id, deal_seed, decks, levels[::-1] if game % 2 else levels, game % 2))
    return matches


def play(match: Match, watch: Callable[[list[Event]], object] = lambda events: None) -> Result:
    decks = [starters(match.format)[place].cards for place in match.decks]
    game, events = Duel.deal(decks, formats()[match.format], SeededLuck(match.seed))
    watch(events)
    chance = Chance(~match.seed)
    while not game.outcome:
        seat = game.waiting[0]
        watch(game.apply(seat, decide(match.levels[seat], game.view(seat), chance)))
    return Result(game.outcome.winner, game.view(0).starter, game.turn)


def summary(matches: Sequence[Match], results: Sequence[Result]) -> dict[str, object]:
    wins = sum(result.winner == match.seat for match, result in zip(matches, results, strict=True))
    draws = sum(result.winner is None for result in results)
    return {
        "games": len(results),
        "wins": wins,
        "losses": len(results) - wins - draws,
        "draws": draws,
        "starter_wins": sum(result.winner == result.starter for result in results),
        "median_turns": median(result.turns for result in results),
        "deck_win_rates": _deck_rates(matches, results),
    }


def _deck_rates(matches: Sequence[Match], results: Sequence[Result]) -> dict[str, float]:
    """Against the other decks."""
    played, won = Counter[int](), Counter[int]()
    for match, result in zip(matches, results, strict=True):
        if match.decks[0] != match.decks[1]:
            played.update(match.decks)
            won.update([] if result.winner is None else [match.decks[result.winner]])
    decks = starters(matches[0].format)
    return {decks[place].id: round(won[place] / played[place], 3) for place in sorted(played)}


def _report(ai: str, vs: str, matches: Sequence[Match], results: Sequence[Result]) -> Iterator[str]:
    totals = summary(matches, results)
    yield "{ai} against {vs}: won {wins}, lost {losses} and drew {draws} of {games}.".format(ai=ai, vs=vs, **totals)
    yield f"Whoever started won {totals['starter_wins']}. The median game took {totals['median_turns']:g} turns."
    if rates := _deck_rates(matches, results):
        yield "Against the other decks: " + ", ".join(f"{deck} {rate:.0%}" for deck, rate in rates.items()) + "."


def _narrate(match: Match, words: Wording, lines: list[str]) -> Result:
    names = [f"{words.term(level)} {'AB'[seat]}" for seat, level in enumerate(match.levels)]
    decks = [starters(match.format)[place] for place in match.decks]
    lines += [f"{name}: {words.text(deck.name)}" for name, deck in zip(names, decks, strict=True)]

    def watch(events: list[Event]) -> None:
        for event in events:
            if line := words.event(event, names):
                lines.append(line if isinstance(event, TurnBegan | Ended) else f"  {line}")

    return play(match, watch)


def _play_all(matches: list[Match]) -> Iterator[Result]:
    slow = "hard" in matches[0].levels
    cores = min(len(matches), os.cpu_count() or 1)
    if cores == 1 or (len(matches) < WORTH_A_POOL and not slow):
        yield from map(play, matches)
        return
    # Workers leave Ctrl-C to this process, which ends them without a traceback from each.
    with get_context("spawn").Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, matches, 1 if slow else 10)

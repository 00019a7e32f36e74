"""Duels between two AI levels, each of which sees only its view, and what they add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

from game.cards.ai import decide
from game.cards.decks import Deck, starters
from game.cards.duel import Duel
from game.cards.events import Event
from game.cards.formats import formats
from game.cards.luck import SeededLuck
from game.core.chance import Chance

MAX_GAMES = 100_000


class Entry(NamedTuple):
    id: str
    cards: Deck


class Match(NamedTuple):
    format: str
    seed: int
    decks: tuple[Entry, Entry]  # by seat
    levels: tuple[str, str]  # by seat
    seat: int  # of the AI that is being measured


class Result(NamedTuple):
    winner: int | None
    starter: int | None
    turns: int


def schedule(
    format_id: str,
    levels: tuple[str, str],
    games: int,
    seed: int,
    pool: Sequence[Entry] = (),
    own: tuple[Entry | None, Entry | None] = (None, None),
) -> list[Match]:
    """A side with no deck of its `own` takes those of the pool in turn, which are the starters unless given.

    Two equal levels would only repeat a deal with seats swapped, so they get a new one for every game.
    """
    pool = pool or [Entry(starter.id, starter.cards) for starter in starters(format_id)]
    matches = []
    for game in range(games):
        deal, seat = divmod(game, 2)
        pairing = deal + seed
        decks = (pool[pairing % len(pool)], pool[(pairing + pairing // len(pool) + 1) % len(pool)])
        if any(own):
            ours, theirs = (entry or decks[0] for entry in own)
            decks = (theirs, ours) if seat else (ours, theirs)
        deal_seed = seed * MAX_GAMES + (game if levels[0] == levels[1] else deal)
        matches.append(Match(format_id, deal_seed, decks, levels[::-1] if seat else levels, seat))
    return matches


def play(match: Match, watch: Callable[[list[Event]], object] = lambda events: None) -> Result:
    game, events = Duel.deal([deck.cards for deck in match.decks], formats()[match.format], SeededLuck(match.seed))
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
        "deck_win_rates": deck_rates(matches, results),
    }


def deck_rates(matches: Sequence[Match], results: Sequence[Result]) -> dict[str, float]:
    """Against the other decks."""
    played, won = Counter[str](), Counter[str]()
    for match, result in zip(matches, results, strict=True):
        names = [deck.id for deck in match.decks]
        if names[0] != names[1]:
            played.update(names)
            won.update([] if result.winner is None else [names[result.winner]])
    return {name: round(won[name] / played[name], 3) for name in played}

"""The figures of many runs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from statistics import median
from typing import Any

from game.tools.night_run.playing import Outcome


def figures(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    won = [each for each in outcomes if each.is_won]
    swaps = sorted(each.swaps for each in won)
    offered = Counter(charm for each in outcomes for charm in each.offered)
    taken = Counter(charm for each in outcomes for charm in each.taken)
    held = _grouped(outcomes, lambda each: each.charms)
    return {
        "games": len(outcomes),
        "wins": len(won),
        "median_stops": median(each.stops for each in outcomes),
        "won_swaps": _spread(swaps) if won else None,
        "best_blow": max(each.best_blow for each in outcomes),
        "starters": _grouped(outcomes, lambda each: [each.starter]),
        "builds": _grouped(outcomes, lambda each: [each.build]),
        "gifts": _grouped(outcomes, lambda each: [each.gift] * bool(each.gift)),
        "charms": {
            charm: {"offered": offered[charm], "taken": taken[charm], **held.get(charm, {"games": 0, "wins": 0})}
            for charm in sorted({*offered, *held})
        },
        "ended_by": dict(Counter(each.ended_by for each in outcomes if each.ended_by).most_common()),
    }


def _spread(ordered: Sequence[int]) -> dict[str, float]:
    """Nine in ten lie from `low` to `high`."""
    tail = len(ordered) // 20
    low, high = ordered[tail], ordered[-1 - tail]
    return {"least": ordered[0], "low": low, "median": median(ordered), "high": high, "most": ordered[-1]}


def _grouped(outcomes: Sequence[Outcome], groups: Callable[[Outcome], Iterable[str]]) -> dict[str, dict[str, int]]:
    games = Counter(group for each in outcomes for group in groups(each))
    wins = Counter(group for each in outcomes if each.is_won for group in groups(each))
    return {group: {"games": games[group], "wins": wins[group]} for group in sorted(games)}


def lines(totals: dict[str, Any]) -> Iterator[str]:
    yield f"Won {_share(totals['wins'], totals['games'])}. The median run passed {totals['median_stops']:g} stops."
    if swaps := totals["won_swaps"]:
        yield "Won runs took {least} to {most} swaps: nine in ten {low} to {high}, median {median:g}.".format(**swaps)
    for title in ("starters", "builds", "gifts"):
        if totals[title]:
            yield f"\nWins by {title[:-1]}"
            yield from (f"  {name:<22}{_share(row['wins'], row['games'])}" for name, row in totals[title].items())
    if totals["charms"]:
        yield f"\n{'Charms':<24}{'taken as a reward':<24}wins with it"
        for name, row in totals["charms"].items():
            yield f"  {name:<22}{_share(row['taken'], row['offered']):<24}{_share(row['wins'], row['games'])}"
    if totals["ended_by"]:
        yield "\nLost to: " + ", ".join(f"{rival} {count}" for rival, count in totals["ended_by"].items())


def _share(part: int, whole: int) -> str:
    """With its standard error, found as if there had been two more of each kind, so that it is never 0."""
    eased = (part + 2) / (whole + 4)
    error = 100 * sqrt(eased * (1 - eased) / (whole + 4))
    return f"{part} of {whole} ({part / whole:.0%} ±{error:.0f})" if whole else "-"

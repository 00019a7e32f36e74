"""What a finished duel does to the save. It is settled once, in one write."""

from collections.abc import Callable
from dataclasses import replace

from game.profile.holdings import Holdings, earn
from game.profile.save import Save
from game.profile.unfinished import drop_duel

SETTLED_KEPT = 24


def settle_duel(save: Save, key: str, reward: Callable[[Holdings], Holdings]) -> Save:
    if key in save.settled:
        return save
    return replace(drop_duel(save, key), mantimon=reward(save.mantimon), settled=(*save.settled, key)[-SETTLED_KEPT:])


def count_duel(holdings: Holdings, opponent: str, result: str, *, knockouts: int, damage: int) -> Holdings:
    """`result` is won, lost or drawn."""
    before = holdings.statistics
    results = {"won": before.won, "lost": before.lost, "drawn": before.drawn}
    results[result] = _one_more(results[result], opponent)
    streak = before.streak + 1 if result == "won" else 0
    after = replace(before, won=results["won"], lost=results["lost"], drawn=results["drawn"], streak=streak)
    after = replace(after, knockouts=before.knockouts + knockouts, damage=before.damage + damage)
    return replace(holdings, statistics=replace(after, best_streak=max(before.best_streak, streak)))


def beat_rival(holdings: Holdings, rival: str, first_prize: int) -> Holdings:
    paid = earn(holdings, 0 if holdings.rivals.get(rival) else first_prize)
    return replace(paid, rivals=_one_more(holdings.rivals, rival))


def solve_puzzle(holdings: Holdings, puzzle: str, coins: int) -> Holdings:
    if puzzle in holdings.puzzles:
        return holdings
    return replace(earn(holdings, coins), puzzles=(*holdings.puzzles, puzzle))


def finish_lesson(holdings: Holdings, coins: int) -> Holdings:
    return holdings if holdings.taught else replace(earn(holdings, coins), taught=True)


def _one_more(counts: dict[str, int], key: str) -> dict[str, int]:
    return counts | {key: counts.get(key, 0) + 1}

"""The album's stamps. They are worked out from the save and never kept, so an older save has those that it earned."""

from __future__ import annotations

from typing import NamedTuple

from game.profile.save import Save
from game.rewards.rates import STAMPS, StampKind, rates


class Stamp(NamedTuple):
    kind: StampKind
    amount: int
    tiers: tuple[int, ...]

    @property
    def tier(self) -> int:
        """0 until it is earned; then bronze, silver and gold."""
        return sum(self.amount >= needed for needed in self.tiers)

    @property
    def goal(self) -> int:
        """What the next tier takes, or the last one took."""
        return self.tiers[min(self.tier, len(self.tiers) - 1)]


def stamps(save: Save) -> list[Stamp]:
    totals, cards, results = save.totals, save.mantimon, save.stages.values()
    amounts: dict[StampKind, int] = {
        "stars": sum(result.stars for result in results),
        "perfect": sum(result.stars == 3 for result in results),
        "streak": totals.best_streak,
        "bosses": totals.bosses,
        "dishes": totals.dishes,
        "specials": totals.specials,
        "daily": max(totals.best_daily_streak, save.daily.streak),
        "endless": save.endless_best,
        "orders": totals.orders,
        "duels": sum(cards.statistics.won.values()),
        "cards": sum(count > 0 for count in cards.cards.values()),
        "puzzles": len(cards.puzzles),
    }
    return [Stamp(kind, amounts[kind], rates().stamps[kind]) for kind in STAMPS]

"""The facts of a run that are worth telling."""

from collections import Counter
from dataclasses import dataclass

from game.run.model import FAMILIES, Family
from game.run.party import Party


@dataclass(slots=True)
class Tally:
    swaps: int = 0
    attacks: int = 0
    fights_won: int = 0
    bosses_beaten: int = 0
    damage: int = 0
    longest_cascade: int = 0  # in passes
    best_blow: int = 0  # the most damage from one tap or swap, with all that it set off
    best_blow_by: str = ""  # the creature that attacked, or nobody for a swap
    best_blow_on: str = ""  # the rival


def build_of(party: Party) -> Family:
    """The family of which it has most, a charm counting for two creatures. Its name is "run.build.FAMILY"."""
    counts = Counter(member.creature.family for member in party.team)
    counts.update(2 * [charm.family for charm in party.charms if charm.rarity != "burden"])
    return max(FAMILIES, key=counts.__getitem__)

"""The numbers that a duel is played by, and house rules that change them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import get_args

from game.cards.events import Win
from game.core.checked import Field, read_json
from game.core.near_miss import closest
from game.core.paths import ASSETS

CARDS = ASSETS / "cards"
WINS: tuple[Win, ...] = get_args(Win)
MOST_PRIZES = 6
OUTNUMBERING = 10  # damage added to hits on a short-handed player, for each extra prize that they must take
HOUSE_RULES = {
    "deckSize": (10, 100),
    "copies": (1, 10),
    "hand": (1, 10),
    "bench": (1, 5),
    "prizes": (1, MOST_PRIZES),
    "turnLimit": (2, 200),
    "weakness": (1, 4),
    "resistance": (0, 100),
}


@dataclass(frozen=True, slots=True)
class Format:
    id: str
    deck_size: int
    copies: int
    hand: int
    bench: int
    prizes: int
    turn_limit: int
    weakness: int
    resistance: int
    open_mulligans: bool
    wins: tuple[Win, ...]
    team: int = 0  # creatures, in a deck that is not short-handed

    @property
    def full_team(self) -> int:
        """House rules may make a deck too small for the format's."""
        return min(self.team, self.deck_size // 3)

    def prizes_for(self, creatures: int, rivals: int | None = None) -> int:
        """For every two creatures that a deck is short, a prize moves from its rival's pile to its own."""
        own, theirs = ((max(0, self.full_team - count) + 1) // 2 for count in (creatures, rivals or self.team))
        most = min(MOST_PRIZES, self.deck_size - self.hand - 1)
        return max(1, min(most, self.prizes + own - theirs))

    def to_json(self) -> dict[str, object]:
        numbers = (self.deck_size, self.copies, self.hand, self.bench, self.prizes, self.turn_limit)
        named = dict(zip(HOUSE_RULES, (*numbers, self.weakness, self.resistance), strict=True))
        team = {"team": self.team} if self.team else {}
        return {**named, "openMulligans": self.open_mulligans, "wins": list(self.wins), **team}


@cache
def formats() -> Mapping[str, Format]:
    return parse_formats(read_json(CARDS / "formats.json"))


def parse_formats(document: Field) -> dict[str, Format]:
    found = {name: read_format(name, rules) for name, rules in document["formats"].entries().items()}
    document.raise_problems()
    return found


def with_house_rules(base: Format, changes: Mapping[str, object]) -> Format:
    document = Field(base.to_json() | dict(changes), "house rules")
    changed = read_format(base.id, document)
    document.raise_problems()
    return changed


def read_format(name: str, rules: Field) -> Format:
    known = (*HOUSE_RULES, "openMulligans", "wins", "team")
    for key in rules.entries():
        if key not in known:
            meant = closest(key, known)
            rules[key].report(f'is not a rule; did you mean "{meant}"?' if meant else "is not a rule")
    size, copies, hand, bench, prizes, turns, weakness, resistance = (
        rules[key].integer(*bounds) for key, bounds in HOUSE_RULES.items()
    )
    if hand + prizes >= size:
        rules["deckSize"].report("must be more than the hand and the prizes together")
    listed = [win.choice(WINS) for win in rules["wins"].items()]
    wins = tuple(win for win in WINS if win in listed)
    shown, team = rules["openMulligans"].flag(), rules["team"].integer(0, 30, default=0)
    return Format(name, size, copies, hand, bench, prizes, turns, weakness, resistance, shown, wins, team)

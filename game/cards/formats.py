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
HOUSE_RULES = {
    "deckSize": (10, 100),
    "copies": (1, 10),
    "hand": (1, 10),
    "bench": (1, 5),
    "prizes": (1, 6),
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

    def to_json(self) -> dict[str, object]:
        numbers = (self.deck_size, self.copies, self.hand, self.bench, self.prizes, self.turn_limit)
        named = dict(zip(HOUSE_RULES, (*numbers, self.weakness, self.resistance), strict=True))
        return {**named, "openMulligans": self.open_mulligans, "wins": list(self.wins)}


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
    known = (*HOUSE_RULES, "openMulligans", "wins")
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
    shown = rules["openMulligans"].flag()
    return Format(name, size, copies, hand, bench, prizes, turns, weakness, resistance, shown, wins)

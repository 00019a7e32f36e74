"""The good decks of the quick format, which `pho-logic evolve` finds and measures."""

from functools import cache

from game.cards.decks import Starter, parse_starters
from game.cards.formats import CARDS
from game.core.checked import Field, read_json

FIELD = CARDS / "field.json"


@cache
def good_decks() -> tuple[Starter, ...]:
    return parse_field(read_json(FIELD))


def parse_field(document: Field) -> tuple[Starter, ...]:
    return tuple(parse_starters(document, "decks"))

"""Every card in the game, from the files in assets/cards/sets."""

from collections.abc import Mapping
from functools import cache

from game.cards.card import Card
from game.cards.card_file import parse_set
from game.cards.formats import CARDS
from game.core.checked import Field, read_json

SETS = CARDS / "sets"


@cache
def catalogue() -> Mapping[str, Card]:
    """Sets are read in the order of their file names, and may evolve the creatures of earlier ones."""
    cards: dict[str, Card] = {}
    for path in sorted(SETS.glob("*.json")):
        document = read_json(path)
        found = parse_set(document, cards)
        if any(card.set == document["set"].value for card in cards.values()):
            document["set"].report("is already the name of another file's set")
            document.raise_problems()
        cards |= found
    return cards


def read_card(field: Field) -> Card:
    """The card that a file names by its id."""
    cards = catalogue()
    name = field.text(40)
    if name not in cards and isinstance(field.value, str):
        field.report(f"must be the id of a card, not {name!r}")
    return cards.get(name) or next(iter(cards.values()))

"""The ladder of market rivals, from assets/tuning/ladder.json. Their names and talk are in the texts."""

from dataclasses import dataclass
from functools import cache

from game.cards.ai import LEVELS
from game.cards.card import Card
from game.cards.catalogue import read_card
from game.cards.decks import read_deck
from game.cards.formats import formats
from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.profile.holdings import Holdings


@dataclass(frozen=True)
class Rival:
    id: str
    level: str
    ace: Card
    deck: dict[str, int]


@cache
def ladder() -> dict[str, Rival]:
    document = read_json(ASSETS / "tuning" / "ladder.json")
    rivals = [_rival(field) for field in document["rivals"].items()]
    document.raise_problems()
    return {rival.id: rival for rival in rivals}


def _rival(field: Field) -> Rival:
    deck = read_deck(field["deck"], formats()["quick"])
    return Rival(field["id"].text(), field["level"].choice(LEVELS), read_card(field["ace"]), deck)


def next_rival(holdings: Holdings) -> Rival | None:
    """The first who has not been beaten. Those after are locked."""
    return next((rival for rival in ladder().values() if not holdings.rivals.get(rival.id)), None)


def beaten(holdings: Holdings) -> int:
    return sum(bool(holdings.rivals.get(rival)) for rival in ladder())


def is_open(holdings: Holdings, rival: Rival) -> bool:
    return bool(holdings.rivals.get(rival.id)) or rival is next_rival(holdings)

"""The ladder of market rivals, from assets/tuning/ladder.json. Their names and talk are in the texts."""

from dataclasses import dataclass
from functools import cache

from game.cards.ai import LEVELS
from game.cards.card import Card, Text
from game.cards.catalogue import read_card
from game.cards.decks import read_deck
from game.cards.field import good_decks
from game.cards.formats import formats
from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.profile.holdings import Holdings

ROUNDS = (1, 2)


@dataclass(frozen=True)
class Rival:
    """One person in one round."""

    person: str
    round: int
    level: str
    ace: Card
    deck: dict[str, int]
    good_deck: Text | None = None  # its name, if the deck is one of those

    @property
    def id(self) -> str:
        """Wins are kept under it, and so is the rival's talk."""
        return self.person if self.round == 1 else f"{self.person}.{self.round}"


@cache
def ladder() -> dict[str, Rival]:
    """Both rounds, in order."""
    return parse_ladder(read_json(ASSETS / "tuning" / "ladder.json"))


def parse_ladder(document: Field) -> dict[str, Rival]:
    first, second = [], []
    for entry in document["rivals"].items():
        person, level = entry["id"].text(), entry["level"].choice(LEVELS[:-1])
        if isinstance(entry["deck"].value, str):
            first.append(_with_good_deck(person, 1, level, entry["deck"]))
        else:
            first.append(Rival(person, 1, level, read_card(entry["ace"]), read_deck(entry["deck"], formats()["quick"])))
        second.append(_with_good_deck(person, 2, LEVELS[LEVELS.index(level) + 1], entry["rematch"]))
    document.raise_problems()
    return {rival.id: rival for rival in (*first, *second)}


def _with_good_deck(person: str, number: int, level: str, name: Field) -> Rival:
    decks = {deck.id: deck for deck in good_decks()}
    deck = decks[name.choice(decks)]
    return Rival(person, number, level, deck.cover, dict(deck.cards), deck.name)


def rivals_in(number: int) -> list[Rival]:
    return [rival for rival in ladder().values() if rival.round == number]


def next_rival(holdings: Holdings) -> Rival | None:
    """The first who has not been beaten."""
    return next((rival for rival in ladder().values() if not holdings.rivals.get(rival.id)), None)


def round_reached(holdings: Holdings) -> int:
    rival = next_rival(holdings)
    return rival.round if rival else ROUNDS[-1]


def beaten(holdings: Holdings, number: int) -> int:
    return sum(bool(holdings.rivals.get(rival.id)) for rival in rivals_in(number))


def is_open(holdings: Holdings, rival: Rival) -> bool:
    """The first round is climbed in order, and the second opens all at once."""
    if rival.round > 1:
        return round_reached(holdings) >= rival.round
    return bool(holdings.rivals.get(rival.id)) or rival is next_rival(holdings)

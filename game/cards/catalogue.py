"""Every card in the game: its own, from the files in assets/cards/sets, and those of content packs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from game.cards.card import Card
from game.cards.card_file import parse_set, read_set
from game.cards.formats import CARDS
from game.core.checked import Field, read_json
from game.core.content_packs import content_folder, content_packs, qualified

SETS = CARDS / "sets"


@cache
def own_cards() -> Mapping[str, Card]:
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


@cache
def catalogue() -> Mapping[str, Card]:
    cards = dict(own_cards())
    for pack in content_packs():
        cards |= read_pack_cards(pack.id, pack_files(pack.id, "set"))
    return cards


def pack_files(pack: str, kind: str) -> list[Field]:
    """They were checked as they were laid out."""
    return [read_json(path) for path in sorted((content_folder() / "cards" / pack).glob(f"{kind}_*.json"))]


def set_of(pack: str) -> str:
    """All of a content pack's cards make one set, which the shop sells under the same id."""
    return qualified(pack, "cards")


def read_pack_cards(pack: str, documents: Iterable[Field]) -> dict[str, Card]:
    """Leaves each file's problems in it."""
    written: dict[str, Card] = {}
    for document in documents:
        written |= read_set(document, written, {**own_cards(), **written})
    cards = (
        replace(
            card,
            id=qualified(pack, card.id),
            set=set_of(pack),
            number=number,
            art=qualified(pack, card.art),
            evolves_from=qualified(pack, card.evolves_from) if card.evolves_from in written else card.evolves_from,
        )
        for number, card in enumerate(written.values(), 1)
    )
    return {card.id: card for card in cards}


def as_named_in(pack: str, cards: Mapping[str, Card]) -> dict[str, Card]:
    """In a content pack's files a bare id means the pack's card, or else the game's."""
    inside = {name: card for name, card in cards.items() if card.set == set_of(pack)}
    return {**own_cards(), **inside, **{name.removeprefix(qualified(pack, "")): card for name, card in inside.items()}}


def read_card(field: Field, cards: Mapping[str, Card] | None = None) -> Card:
    """The card that a file names by its id: one of `cards`, or of the game's own."""
    cards = cards or own_cards()
    name = field.text(64)
    if name not in cards and isinstance(field.value, str):
        field.report(f"must be the id of a card, not {name!r}")
    return cards.get(name) or next(iter(cards.values()))

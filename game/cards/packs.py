"""How a collection grows: the starter grant, packs and their odds, and spare copies turning into coins."""

from collections.abc import Iterable, Mapping
from functools import cache
from math import prod
from typing import NamedTuple

from game.cards.card import RARITIES, Card, Text
from game.cards.card_file import only_keys, read_id, read_text
from game.cards.catalogue import catalogue, read_card
from game.cards.decks import Deck, Starter, starters
from game.cards.economy import MOST, economy, economy_file
from game.cards.formats import formats
from game.cards.luck import Luck
from game.core.checked import Field

MAX_SLOTS = 10


class Pack(NamedTuple):
    id: str
    name: Text
    set: str
    cover: Card
    price: int
    slots: tuple[Mapping[str, int], ...]  # for each card, weights by rarity


class Pull(NamedTuple):
    card: Card
    new: bool  # the first copy
    coins: int  # if it was a spare


class Haul(NamedTuple):
    owned: dict[str, int]
    coins: int
    pulls: list[Pull]


@cache
def packs() -> Mapping[str, Pack]:
    return parse_packs(economy_file())


def parse_packs(document: Field) -> dict[str, Pack]:
    found = {}
    sets = list(dict.fromkeys(card.set for card in catalogue().values()))
    for entry in document["packs"].items():
        only_keys(entry, Pack._fields)
        name, card_set = read_id(entry["id"]), entry["set"].choice(sets)
        slots = tuple(_slot(slot, card_set) for slot in entry["slots"].items())
        if not 1 <= len(slots) <= MAX_SLOTS:
            entry["slots"].report(f"must hold 1 to {MAX_SLOTS} slots")
        price = entry["price"].integer(1, MOST)
        found[name] = Pack(name, read_text(entry["name"]), card_set, read_card(entry["cover"]), price, slots)
    document.raise_problems()
    return found


def _slot(field: Field, card_set: str) -> dict[str, int]:
    only_keys(field, RARITIES)
    weights: dict[str, int] = {rarity: field[rarity].integer(1, 10_000) for rarity in RARITIES if field[rarity].present}
    if not weights:
        field.report("must give a weight to at least one rarity")
    for rarity in weights:
        if not _pool(card_set, rarity):
            field[rarity].report("is a rarity that the set has no card of")
    return weights


def _pool(card_set: str, rarity: str) -> list[Card]:
    cards = catalogue().values()
    return [card for card in cards if card.set == card_set and card.rarity == rarity and card.kind != "energy"]


def odds(pack: Pack) -> list[dict[str, float]]:
    """For each slot, each rarity's share. Within a rarity, all cards are equally likely."""
    return [{rarity: weight / sum(slot.values()) for rarity, weight in slot.items()} for slot in pack.slots]


def chance_of(pack: Pack, rarity: str) -> float:
    """Of at least one such card in a pack."""
    return 1 - prod(1 - slot.get(rarity, 0) for slot in odds(pack))


def open_pack(pack: Pack, luck: Luck) -> list[Card]:
    """The rarest comes last."""
    cards: list[Card] = []
    for slot in pack.slots:
        tickets = [rarity for rarity, weight in slot.items() for _ in range(weight)]
        pool = _pool(pack.set, tickets[luck.below(len(tickets))])
        fresh = [card for card in pool if card not in cards] or pool
        cards.append(fresh[luck.below(len(fresh))])
    return sorted(cards, key=lambda card: RARITIES.index(card.rarity))


def collect(owned: Deck, cards: Iterable[Card]) -> Haul:
    after = dict(owned)
    pulls = []
    for card in cards:
        copies = after.get(card.id, 0)
        spare = copies >= economy().keep
        after[card.id] = copies + (not spare)
        pulls.append(Pull(card, not copies, economy().spare[card.rarity] if spare else 0))
    return Haul(after, sum(pull.coins for pull in pulls), pulls)


@cache
def granted_decks() -> tuple[Starter, ...]:
    """Those that a new online account is given."""
    document = economy_file()
    name = document["starterGrant"]["decks"].choice(formats())
    document.raise_problems()
    return starters(name)


def starter_collection() -> dict[str, int]:
    """Enough to build any one of the granted starter decks."""
    decks = [starter.cards for starter in granted_decks()]
    most = {card.id: max(deck.get(card.id, 0) for deck in decks) for card in catalogue().values()}
    return {name: count for name, count in most.items() if count and catalogue()[name].kind != "energy"}

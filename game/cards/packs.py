"""How a collection grows: the starter grant, packs and their odds, and spare copies turning into coins."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import ceil, prod
from typing import NamedTuple

from game.cards.card import ELEMENTS, RARITIES, Card, Text
from game.cards.card_file import only_keys, read_id
from game.cards.catalogue import catalogue, own_cards, read_card, set_of
from game.cards.decks import Deck, Starter, starters
from game.cards.economy import MOST, economy, economy_file
from game.cards.formats import formats
from game.cards.luck import Luck
from game.core.checked import Field
from game.core.content_packs import ContentPack, content_packs
from game.core.words import read_text

MAX_SLOTS = 10
SPARES_SHARE = 0.75  # of a content pack's price, at most, that comes back on average if every card is a spare


class Lean(NamedTuple):
    """How a wrapper favours its element."""

    element: str = ""
    sure: int = 0  # so many of the first cards are of it, unless they would only turn into coins
    percent: int = 0  # the chance of it, where its cards and others are lacked alike


class Pack(NamedTuple):
    id: str
    name: Text
    set: str
    cover: Card
    price: int
    slots: tuple[Mapping[str, int], ...]  # for each card, weights by rarity
    foil: str  # the group of art that holds a wrapper for each element
    lean: Lean = Lean()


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
    """Each pack of the file, which favours no element, and after it its wrappers, such as night_market_fire.

    Last come those of the content packs.
    """
    found = parse_packs(economy_file())
    model = next(iter(found.values()))
    return found | {set_of(each.id): _pack_for(each, model) for each in content_packs() if cards_of(set_of(each.id))}


def _pack_for(content: ContentPack, model: Pack) -> Pack:
    """It has the model's odds, but a rarity that the set lacks gives way to the nearest that it has."""
    name, rank = set_of(content.id), RARITIES.index
    cards = cards_of(name)
    rarities = sorted({card.rarity for card in cards}, key=rank)
    slots = tuple(Counter[str]() for _ in model.slots)
    for slot, usual in zip(slots, model.slots, strict=True):
        for rarity in (each for each in RARITIES if each in usual):
            slot[min(rarities, key=lambda other: abs(rank(other) - rank(rarity)))] += usual[rarity]
    cover = max(cards, key=lambda card: (card.id == content.cover, rank(card.rarity), card.stage))
    pack = Pack(name, content.name, name, cover, model.price, slots, model.foil)
    # A set of nothing but legendary cards would otherwise pay more in spares than its pack costs.
    spares = sum(economy().spare[rarity] * share for slot in odds(pack) for rarity, share in slot.items())
    return pack._replace(price=max(model.price, 10 * ceil(spares / SPARES_SHARE / 10)))


def wrappers() -> list[Pack]:
    """What the shop offers: a pack as it is only if it has no wrappers."""
    every = packs().values()
    wrapped = {pack.id.removesuffix(f"_{pack.lean.element}") for pack in every if pack.lean.element}
    return [pack for pack in every if pack.id not in wrapped]


def parse_packs(document: Field) -> dict[str, Pack]:
    found = {}
    sets = list(dict.fromkeys(card.set for card in own_cards().values()))
    for entry in document["packs"].items():
        only_keys(entry, Pack._fields)
        name, card_set = read_id(entry["id"]), entry["set"].choice(sets)
        slots = tuple(_slot(slot, card_set) for slot in entry["slots"].items())
        if not 1 <= len(slots) <= MAX_SLOTS:
            entry["slots"].report(f"must hold 1 to {MAX_SLOTS} slots")
        cover, price = read_card(entry["cover"]), entry["price"].integer(1, MOST)
        foil = entry["foil"].text(40, default="wrappers")
        pack = found[name] = Pack(name, read_text(entry["name"]), card_set, cover, price, slots, foil)
        if entry["lean"].present:
            found |= {each.id: each for each in _wrapped(pack, entry["lean"])}
    document.raise_problems()
    return found


def _wrapped(pack: Pack, lean: Field) -> Iterator[Pack]:
    """One for each element of the set. It shows the pack's cover, or else that element's grandest creature."""
    only_keys(lean, ("sure", "percent"))
    sure, percent = lean["sure"].integer(0, len(pack.slots)), lean["percent"].integer(1, 100)
    for element in ELEMENTS:
        if cards := [card for card in cards_of(pack.set) if card.element == element]:
            cover = max(cards, key=lambda card: (card is pack.cover, RARITIES.index(card.rarity), card.stage))
            yield pack._replace(id=f"{pack.id}_{element}", cover=cover, lean=Lean(element, sure, percent))


def _slot(field: Field, card_set: str) -> dict[str, int]:
    only_keys(field, RARITIES)
    weights: dict[str, int] = {rarity: field[rarity].integer(1, 10_000) for rarity in RARITIES if field[rarity].present}
    if not weights:
        field.report("must give a weight to at least one rarity")
    for rarity in weights:
        if not any(card.rarity == rarity for card in cards_of(card_set)):
            field[rarity].report("is a rarity that the set has no card of")
    return weights


def cards_of(card_set: str) -> list[Card]:
    """Those that are collected: energy is free."""
    return [card for card in catalogue().values() if card.set == card_set and card.kind != "energy"]


def odds(pack: Pack) -> list[dict[str, float]]:
    """For each slot, each rarity's share."""
    return [{rarity: weight / sum(slot.values()) for rarity, weight in slot.items()} for slot in pack.slots]


def chance_of(pack: Pack, rarity: str) -> float:
    """Of at least one such card in a pack."""
    return 1 - prod(1 - slot.get(rarity, 0) for slot in odds(pack))


def open_pack(pack: Pack, owned: Deck, luck: Luck) -> list[Card]:
    """Luck picks each card's rarity, and then one of it that the player has fewest of. The rarest comes last."""
    have, cards = Counter(owned), list[Card]()
    for at, slot in enumerate(pack.slots):
        tickets = [rarity for rarity, weight in slot.items() for _ in range(weight)]
        pool = _pool(pack.set, tickets[luck.below(len(tickets))], have)
        if at < pack.lean.sure:
            pool = _sure_of(pack.lean.element, pool, have) or pool
        fewest = min((have[card.id], card in cards) for card in pool)
        pool = [card for card in pool if (have[card.id], card in cards) == fewest]
        if pack.lean.element:
            favoured = luck.below(100) < pack.lean.percent
            pool = [card for card in pool if (card.element == pack.lean.element) == favoured] or pool
        cards.append(pool[luck.below(len(pool))])
        have[cards[-1].id] += 1
    return sorted(cards, key=lambda card: RARITIES.index(card.rarity))


def promised(pack: Pack, owned: Deck) -> int:
    """How many cards of the wrapper's element this player's next pack is certain to hold."""
    have = Counter(owned)
    for at, slot in enumerate(pack.slots[: pack.lean.sure]):
        pools = [_sure_of(pack.lean.element, _pool(pack.set, rarity, have), have) for rarity in slot]
        if not all(pools):
            return at
        have.update(min(pool, key=lambda card: have[card.id]).id for pool in pools)
    return pack.lean.sure


def _pool(card_set: str, rarity: str, have: Counter[str]) -> list[Card]:
    """No evolution comes before its earlier stages. One from another set joins this one while it is lacked."""
    cards = cards_of(card_set)
    firsts = {card: _first_lacked(card, have) for card in cards}
    lent = [first for first in dict.fromkeys(firsts.values()) if first.set != card_set]
    ready = [card for card in (*cards, *lent) if card.rarity == rarity and firsts.get(card, card) is card]
    return ready or [firsts[card] for card in cards if card.rarity == rarity]


def _first_lacked(card: Card, have: Counter[str]) -> Card:
    """The earliest of its earlier stages that the player lacks, or else the card itself."""
    first = card
    while card.evolves_from:
        card = catalogue()[card.evolves_from]
        first = first if have[card.id] else card
    return first


def _sure_of(element: str, pool: list[Card], have: Counter[str]) -> list[Card]:
    kept = [card for card in pool if have[card.id] < economy().keep]
    return [card for card in kept or pool if card.element == element]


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

"""Cards as they were when a duel began. A duel carries their rules, so retuning a card never changes one.

Cards are compared by identity, so the same rules always give the same `Card`: today's, unless it has been retuned.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from game.cards.card import Card, Effect
from game.cards.catalogue import catalogue
from game.cards.codec import Cards, decode_fields, encode_fields
from game.cards.effects import EFFECTS
from game.cards.formats import CARDS
from game.core.checked import Field, read_json

# These are always today's. All other fields of a card are its rules.
LOOKS = ("id", "name", "set", "number", "art", "flavour")


def cards_to_json(cards: Iterable[Card]) -> dict[str, Any]:
    return {card.id: json.loads(_written(card)) for card in sorted(set(cards), key=lambda card: card.id)}


def cards_from_json(data: Field) -> dict[str, Card]:
    entries = data.entries()
    for name in entries.keys() - catalogue().keys():
        entries[name].report("is not a card that this version knows")
    data.raise_problems()
    return {name: _card(catalogue()[name], entry) for name, entry in entries.items()}


def carried(data: Field) -> Cards:
    """The cards of a stored duel. One that has none is from before duels carried them."""
    return cards_from_json(data if data.present else Field(_released(), "released.json"))


def retuned(cards: Iterable[Card]) -> list[Card]:
    today = catalogue()
    return [card for card in cards if card is not today.get(card.id)]


def edition_of(seen: Iterable[Card]) -> Cards:
    """Every card, as far as someone who has seen only these of a duel can tell."""
    earlier = {card.id: card for card in retuned(seen)}
    if not earlier:
        return catalogue()
    released = cards_from_json(Field(_released(), "released.json"))
    all_released = all(released.get(name) is card for name, card in earlier.items())
    return {**catalogue(), **(released if all_released else earlier)}


def rules_of(card: Card) -> dict[str, Any]:
    """All that affects play, so not the names of its attacks and abilities."""
    rules: dict[str, Any] = json.loads(_written(card))
    for row in (*rules.get("attacks", ()), *rules.get("abilities", ())):
        del row["name"]
    return rules


@cache
def _released() -> object:
    return read_json(CARDS / "released.json").value


@cache
def _written(card: Card) -> str:
    return json.dumps(encode_fields(card, set(), but=LOOKS))


_known: dict[tuple[Card, str], Card] = {}  # by today's card, and the rules as they were written


def _card(today: Card, entry: Field) -> Card:
    key = today, repr(entry.value)
    if key not in _known:
        card = _read(today, entry)
        same = today if rules_of(card) == rules_of(today) else card
        _known[key] = _known.setdefault((today, _written(card)), same)
    return _known[key]


def _read(today: Card, entry: Field) -> Card:
    """Asks only that the engine can run it. What a card file may say can narrow, and this must still open."""
    card = Card(**{name: getattr(today, name) for name in LOOKS}, **decode_fields(Card, entry, {}, but=LOOKS))
    card = replace(
        card,
        effects=_effects(card.effects, entry),
        attacks=tuple(replace(one, effects=_effects(one.effects, entry)) for one in card.attacks),
        abilities=tuple(replace(one, effects=_effects(one.effects, entry)) for one in card.abilities),
    )
    if not _is_whole(card):
        entry.report(f"is not a whole {card.kind}")
    entry.raise_problems()
    return card


def _effects(effects: Iterable[Effect], entry: Field) -> tuple[Effect, ...]:
    return tuple(_effect(effect, entry) for effect in effects)


def _effect(effect: Effect, entry: Field) -> Effect:
    if effect.name not in EFFECTS:
        entry.report("has an effect that this version does not know")
        return effect
    values: dict[str, Any] = {}
    for param in EFFECTS[effect.name].params:
        value = getattr(effect, param.field)
        if not param.allowed:
            value = _effects(value, entry)
        elif value not in param.allowed:
            if value or param.default is None:
                entry.report(f"has a {param.key} that {effect.name} cannot have")
            value = param.default  # the effect has gained this key since
        values[param.field] = value
    return replace(effect, **values)


def _is_whole(card: Card) -> bool:
    needs = {
        "creature": card.element and card.hp > 0 and card.attacks,
        "energy": card.element,
        "stadium": card.abilities,
        "tool": card.abilities,
    }
    evolves = card.evolves_from in catalogue() if card.stage in (1, 2) else not (card.stage or card.evolves_from)
    return bool(needs.get(card.kind, card.effects)) and evolves and all(one.effects for one in card.abilities)

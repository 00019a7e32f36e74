"""Reads a set of cards, and reports every problem with the card and the field."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from game.cards.card import COSTS, ELEMENTS, KINDS, RARITIES, TRIGGERS, Ability, Attack, Card, Effect, Kind, When
from game.cards.effects import EFFECTS, Param, Site
from game.cards.spelling import fold
from game.core.checked import Field
from game.core.near_miss import closest
from game.core.words import read_text

MAX_ROWS = 2  # attacks and abilities that fit on a card
MAX_STEPS = 4
MAX_DEPTH = 3
MAX_COST = 5
MAX_PRIZES = 3
FUTILE = "could never matter: "
ID = re.compile(r"[a-z][a-z0-9_]{0,39}")

COMMON_KEYS = ("id", "name", "kind", "rarity", "art", "flavour")
KEYS: dict[Kind, tuple[str, ...]] = {
    "creature": (
        "element", "stage", "evolvesFrom", "hp", "attacks", "abilities", "retreat", "prizes",
        "weakness", "weaknessAmount", "resistance", "resistanceAmount",
    ),
    "item": ("effects",),
    "supporter": ("effects",),
    "stadium": ("abilities",),
    "tool": ("abilities",),
    "energy": ("element",),
}  # fmt: skip
TRIGGERS_OF: dict[Kind, tuple[When, ...]] = {
    "creature": TRIGGERS,
    "stadium": ("use", "always", "between"),
    "tool": ("always", "hit", "between"),
}


def parse_set(document: Field, others: Mapping[str, Card]) -> dict[str, Card]:
    """`others` are the cards of other sets: these may evolve from them, but not share an id or a name."""
    others = {key: card for key, card in others.items() if card.set != document["set"].value}
    cards = read_set(document, others, others)
    document.raise_problems()
    return cards


def read_set(document: Field, taken: Mapping[str, Card], bases: Mapping[str, Card]) -> dict[str, Card]:
    """Leaves its problems in the document. Its cards may evolve from `bases`, and must differ from `taken`."""
    name = read_id(document["set"])
    spellings = {fold(text): card.id for card in taken.values() for text in card.name.values()}
    cards: dict[str, Card] = {}
    entries = document["cards"].items()
    for number, entry in enumerate(entries, 1):
        if isinstance(entry.value, dict) and ID.fullmatch(str(entry.value.get("id"))):
            entry.name = f"cards[{entry.value['id']}]"
        card = _card(entry, name, number)
        if card.id and (card.id in cards or card.id in taken):
            entry["id"].report("is already another card's")
        for text in card.name.values():
            if text and spellings.setdefault(fold(text), card.id) != card.id:
                entry["name"].report(f"reads the same as the name of {spellings[fold(text)]} in a deck list")
        cards[card.id] = card
    for card in cards.values():
        base = cards.get(card.evolves_from) or bases.get(card.evolves_from)
        if card.stage and not (base and base.kind == "creature" and base.stage == card.stage - 1):
            entries[card.number - 1]["evolvesFrom"].report(f"must be the id of a stage {card.stage - 1} creature")
    return cards


def read_id(field: Field) -> str:
    text = field.text(40)
    if isinstance(field.value, str) and not ID.fullmatch(text):
        field.report("must be small letters, digits and _, starting with a letter")
    return text


def only_keys(field: Field, allowed: Collection[str]) -> None:
    for key in field.entries():
        if key not in allowed:
            meant = closest(key, allowed)
            advice = f'; did you mean "{meant}"?' if meant else f" ({', '.join(allowed)})"
            field[key].report(f"is not a key that belongs here{advice}")


def _card(entry: Field, set_name: str, number: int) -> Card:
    kind = entry["kind"].choice(KINDS)
    name = read_id(entry["id"])
    parts: dict[str, Any] = {}
    if entry["kind"].value == kind:
        only_keys(entry, COMMON_KEYS + KEYS[kind])
        parts = _parts(entry, kind)
    return Card(
        name,
        read_text(entry["name"]),
        kind,
        set_name,
        number,
        entry["rarity"].choice(RARITIES),
        read_id(entry["art"]) if entry["art"].present else name,
        read_text(entry["flavour"], 120, optional=True),
        **parts,
    )


def _parts(entry: Field, kind: Kind) -> dict[str, Any]:
    if kind == "energy":
        return {"element": entry["element"].choice(ELEMENTS)}
    if kind in ("item", "supporter"):
        return {"effects": _effects(entry["effects"], Site(kind, "played"), required=True)}
    site = Site(kind, "attack")
    if kind == "creature":
        site = site._replace(
            stage=entry["stage"].integer(0, 2, default=0), retreat=entry["retreat"].integer(0, MAX_COST)
        )
    abilities = tuple(_ability(ability, site) for ability in entry["abilities"].items(optional=True))
    if len(abilities) > 1 or not (abilities or kind == "creature"):
        entry["abilities"].report("must hold one ability")
    if kind != "creature":
        return {"abilities": abilities}
    attacks = tuple(_attack(attack, site) for attack in entry["attacks"].items())
    if entry["attacks"].present and not 1 <= len(attacks) <= MAX_ROWS - len(abilities[:1]):
        entry["attacks"].report("must hold one or two attacks, or one beside an ability")
    if not site.stage and entry["evolvesFrom"].present:
        entry["evolvesFrom"].report("needs a stage of 1 or 2")
    return {
        "element": entry["element"].choice(ELEMENTS),
        "stage": site.stage,
        "evolves_from": entry["evolvesFrom"].text(40, default=""),
        "hp": _number(entry["hp"], range(10, 310, 10)),
        "attacks": attacks,
        "abilities": abilities,
        "retreat": site.retreat,
        "prizes": entry["prizes"].integer(1, MAX_PRIZES, default=1),
        **_matchup(entry, "weakness"),
        **_matchup(entry, "resistance"),
    }


def _matchup(entry: Field, key: str) -> dict[str, Any]:
    element, amount = entry[key], entry[f"{key}Amount"]
    if amount.present and not element.present:
        amount.report(f"needs a {key}")
    return {
        key: element.choice(ELEMENTS) if element.present else "",
        f"{key}_amount": _number(amount, range(10, 110, 10)) if amount.present else 0,
    }


def _attack(entry: Field, site: Site) -> Attack:
    only_keys(entry, ("name", "cost", "damage", "effects"))
    cost = tuple(energy.choice(COSTS) for energy in entry["cost"].items())
    if len(cost) > MAX_COST:
        entry["cost"].report(f"is over the limit of {MAX_COST} energy")
    damage = _number(entry["damage"], range(0, 310, 10), 0)
    name, effects = read_text(entry["name"]), _effects(entry["effects"], site)
    steps = {step.name for effect in effects for step in effect.walk()}
    if "miss" in steps and not (damage or "bonus" in steps):
        entry["effects"].report(f"{FUTILE}the attack has no damage to miss with")
    return Attack(name, cost, damage, effects)


def _ability(entry: Field, site: Site) -> Ability:
    only_keys(entry, ("name", "when", "effects"))
    when = entry["when"].choice(TRIGGERS_OF[site.kind])
    effects = _effects(entry["effects"], site._replace(when=when), required=True)
    return Ability(read_text(entry["name"], optional=site.kind != "creature"), when, effects)


def _effects(field: Field, site: Site, depth: int = 1, *, required: bool = False) -> tuple[Effect, ...]:
    entries = field.items(optional=True)
    if required and not entries:
        field.report("must hold at least one effect")
    if len(entries) > MAX_STEPS or (entries and depth > MAX_DEPTH):
        field.report(f"is over the limit of {MAX_STEPS} effects in a list, nested {MAX_DEPTH} deep")
        return ()
    effects = []
    for entry in entries:
        effects.append(_effect(entry, site, depth))
        site = site._replace(earlier=site.earlier | {step.name for step in effects[-1].walk()})
    return tuple(effects)


def _effect(entry: Field, site: Site, depth: int) -> Effect:
    places = ("anywhere", "attack") if site.place == "attack" else (site.place,)
    name = entry["effect"].choice(sorted(name for name, handler in EFFECTS.items() if handler.place in places))
    if entry["effect"].value != name:
        return Effect(name)
    params = EFFECTS[name].params
    only_keys(entry, ("effect", *(param.key for param in params)))
    values: dict[str, Any] = {
        param.field: _value(entry[param.key], param)
        if param.allowed
        else _effects(entry[param.key], site, depth + 1, required=param.key == "then")
        for param in params
    }
    effect = Effect(name, **values)
    if effect.target == "self" and site.kind not in ("creature", "tool"):
        entry["target"].report("must be given, and cannot be self: this card is not on a creature")
    if name == "flip" and not (effect.then or effect.otherwise):
        entry.report("needs effects for heads or for tails")
    if reason := EFFECTS[name].futile(effect, site):
        entry.report(FUTILE + reason)
    return effect


def _value(field: Field, param: Param) -> int | str:
    if isinstance(param.allowed, range):
        return _number(field, param.allowed, param.default if isinstance(param.default, int) else None)
    return field.choice(param.allowed, default=param.default if isinstance(param.default, str) else None)


def _number(field: Field, allowed: range, default: int | None = None) -> int:
    value = field.integer(allowed[0], allowed[-1], default=default)
    if value not in allowed:
        field.report(f"must be a multiple of {allowed.step}, not {value}")
    return value

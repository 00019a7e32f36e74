"""Reads the files of assets/run. Each reader raises with every problem of its file."""

import re
from collections.abc import Collection, Iterator, Mapping

from game.cards.card import ELEMENTS, Card, Text
from game.core.checked import Field
from game.core.phrases import languages
from game.match3.pieces import BOSS_KINDS
from game.run.effect_files import read_bends, read_effects, read_gains, read_id, read_power
from game.run.model import (
    FAMILIES,
    NIGHTS,
    RANKS,
    RARITIES,
    WHENS,
    Charm,
    Choice,
    Creature,
    Phase,
    Rival,
    RivalMove,
    Stop,
    Tale,
    Tuning,
)
from game.run.party import LEAST_COST
from game.run.stats import ATTACK_STATS

NAME, LABEL, STORY = 32, 48, 320  # characters
PERCENTAGES = ("rowHp", "restHeal", "shopHeal", "dawnHeal")
SUMS = (
    "startCoins", "fightCoins", "eliteCoins", "bossCoins", "lessonCoins", "skipCoins", "commonPrice", "uncommonPrice",
    "rarePrice", "evolvePrice", "trainPrice", "creaturePrice", "healPrice",
)  # fmt: skip
CERTAIN_GAINS = ("coins", "heal", "wound", "vigour", "frailty", "train", "draw", "recruit", "fight", "gamble")


def _text(field: Field, longest: int) -> Text:
    text = field.labels(longest)
    if isinstance(field.value, dict) and (missing := [each for each in languages() if not text.get(each)]):
        field.report(f"lacks a text in {', '.join(missing)}")
    return text


def _entries(field: Field) -> Iterator[tuple[str, Field]]:
    seen = set()
    for entry in field.items():
        name = entry["id"].text(40)
        if isinstance(entry["id"].value, str) and not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            entry["id"].report("must be small letters, digits and underscores")
        elif name and name in seen:
            entry["id"].report(f"{name!r} is listed twice")
        seen.add(name)
        yield name, entry


def _some(field: Field, least: int, most: int) -> list[Field]:
    items = field.items()
    if isinstance(field.value, list) and not least <= len(items) <= most:
        field.report(f"must have from {least} to {most} entries")
    return items


def _creatures(cards: Mapping[str, Card]) -> dict[str, Card]:
    return {card.id: card for card in cards.values() if card.kind == "creature"}


def parse_attacks(document: Field, cards: Mapping[str, Card]) -> dict[str, Creature]:
    """An attack has the name of its card's last."""
    found, creatures = {}, _creatures(cards)
    for _, entry in _entries(document["boardAttacks"]):
        card = creatures[read_id(entry["id"], creatures, "creatures")]
        found[card.id] = Creature(
            card,
            card.element or ELEMENTS[0],
            card.attacks[-1].name if card.attacks else card.name,
            entry["cost"].integer(LEAST_COST, 20),
            entry["damage"].integer(1, 999),
            entry["hits"].integer(1, 9, default=1),
            read_bends(entry["bends"], ATTACK_STATS),
            read_effects(entry["effects"]),
            entry["family"].choice(FAMILIES),
        )
    document.raise_problems()
    return found


def parse_charms(document: Field) -> dict[str, Charm]:
    charms = {}
    for name, entry in _entries(document["charms"]):
        rarity, family = entry["rarity"].choice(RARITIES), entry["family"].choice(FAMILIES)
        last_night = entry["lastNight"].integer(1, NIGHTS, default=NIGHTS)
        charms[name] = Charm(name, _text(entry["name"], NAME), rarity, family, read_power(entry, name), last_night)
        if not (entry["bends"].value or entry["triggers"].value):
            entry.report("does nothing: it needs bends or triggers")
    document.raise_problems()
    return charms


def parse_rivals(document: Field, cards: Mapping[str, Card]) -> dict[str, Rival]:
    rivals = {}
    for name, entry in _entries(document["runRivals"]):
        boss = entry["boss"].choice(BOSS_KINDS) if entry["boss"].present else ""
        phases: list[Phase] = []
        for each in _some(entry["phases"], 1, 4):
            phases.append(_phase(each, name, phases))
        rivals[name] = Rival(
            name,
            _text(entry["name"], NAME),
            "" if boss else read_id(entry["card"], cards, "cards"),
            boss,
            entry["rank"].choice(RANKS),
            entry["night"].integer(1, NIGHTS),
            entry["element"].choice(ELEMENTS),
            entry["weakness"].choice(ELEMENTS),
            entry["hp"].integer(1, 99_999),
            tuple(phases),
            entry["art"].text(NAME, default=""),
        )
    met = {(rival.night, rival.rank) for rival in rivals.values()}
    for night, rank in [(1, "lesson"), *((night + 1, rank) for night in range(NIGHTS) for rank in RANKS[:-1])]:
        if (night, rank) not in met:
            document["runRivals"].report(f"night {night} needs a rival of the rank {rank}")
    document.raise_problems()
    return rivals


def _phase(field: Field, rival: str, earlier: list[Phase]) -> Phase:
    moves = tuple(map(_move, _some(field["moves"], 1, 6)))
    blows = [effect for move in moves if not move.stop for effect in move.effects if effect.name == "blow"]
    if moves and all(blow.by for blow in blows):
        field["moves"].report("needs a blow that cannot be stopped and goes by no measure, so that the fight ends")
    return Phase(
        _text(field["name"], NAME) if earlier or field["name"].present else {},
        field["below"].integer(1, max(1, earlier[-1].below - 1)) if earlier else 100,
        read_power(field, f"{rival}:{len(earlier)}", is_trait=True),
        read_effects(field["entrance"], optional=True),
        moves,
    )


def _move(field: Field) -> RivalMove:
    stop = field["stop"]
    until = Stop(stop["when"].choice(WHENS), stop["amount"].integer(1, 9999)) if stop.present else None
    return RivalMove(_text(field["name"], NAME), field["wait"].integer(1, 9), read_effects(field["effects"]), until)


def parse_tales(
    document: Field, cards: Mapping[str, Card], charms: Collection[str], rivals: Mapping[str, Rival]
) -> dict[str, Tale]:
    words = {
        "whom": ("front", "all"),
        "gifts": ("newest", "burden"),
        "rarities": ("common", "uncommon", "rare"),
        "charms": charms,
        "creatures": _creatures(cards),
        "rivals": [rival.id for rival in rivals.values() if rival.rank in ("fight", "elite")],
    }
    tales = {}
    for name, entry in _entries(document["tales"]):
        choices = tuple(_choice(each, words) for each in _some(entry["choices"], 2, 3))
        steps = ([step.name for effect in choice.effects for step in effect.walk()] for choice in choices)
        if choices and not any(set(names) <= set(CERTAIN_GAINS) for names in steps):
            entry["choices"].report("needs a choice that every party can make")
        nights = tuple(each.integer(1, NIGHTS) for each in _some(entry["nights"], 1, NIGHTS))
        card = read_id(entry["card"], cards, "cards")
        tales[name] = Tale(name, _text(entry["name"], NAME), card, _text(entry["text"], STORY), nights, choices)
    for night in range(1, NIGHTS + 1):
        if not any(night in tale.nights for tale in tales.values()):
            document["tales"].report(f"night {night} needs a tale")
    document.raise_problems()
    return tales


def _choice(field: Field, words: Mapping[str, Collection[str]]) -> Choice:
    effects = read_gains(field["effects"], words)
    names = [step.name for effect in effects for step in effect.walk()]
    for name in ("gamble", "evolve", "give"):
        if names.count(name) > 1:
            field["effects"].report(f"may have only one {name}")
    otherwise = _text(field["otherwise"], STORY) if "gamble" in names else {}
    return Choice(_text(field["label"], LABEL), effects, _text(field["after"], STORY), otherwise)


def parse_tuning(document: Field, cards: Mapping[str, Card]) -> Tuning:
    basics = [card.id for card in _creatures(cards).values() if not card.stage]
    listed = _some(document["firstChoice"], 3, 20)
    starters = tuple(read_id(each, basics, "basic creatures") for each in listed)
    for at, each in enumerate(listed):
        if each.value in basics and any(each.value == earlier.value for earlier in listed[:at]):
            each.report(f"{each.value!r} is listed twice")
    numbers = {key: document[key].integer(0, 100 if key in PERCENTAGES else 999) for key in (*PERCENTAGES, *SUMS)}
    levels = [read_power(each, f"level:{at}") for at, each in enumerate(_some(document["levels"], 1, 9), 1)]
    document.raise_problems()
    return Tuning(starters, numbers, tuple(levels))

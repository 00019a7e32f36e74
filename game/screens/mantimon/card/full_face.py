"""What is printed on a card that is large enough to read."""

from typing import NamedTuple

from pygame import Rect

from game.cards.card import ANY, Card
from game.cards.catalogue import catalogue
from game.cards.wording import Wording
from game.screens.mantimon.card.looks import look_of, symbol
from game.screens.mantimon.card.press import Press
from game.ui.screen import Steps
from game.ui.words import Words

RIBBON = Rect(84, 418, 332, 26)
RULES = Rect(44, 444, 412, 163)
FOOT = Rect(40, 608, 420, 29)
FLAVOUR = Rect(44, 641, 372, 42)
RULES_SIZES = (23, 21, 20, 19, 18, 17, 16)  # the first that fits
HEADING = 34
PIP = 31
TAG = 96
HAIRLINE = "#E6D2AA"


class Row(NamedTuple):
    """An attack, or with no cost an ability."""

    name: str
    text: str
    cost: tuple[str, ...] | None = None
    damage: str = ""


def print_full(press: Press, card: Card, wording: Wording, words: Words) -> Steps:
    _header(press, card, wording)
    yield
    press.line(_lineage(card, wording, words), "light", 19, RIBBON)
    if card.kind == "creature":
        yield from _rows(press, card, wording)
        _statistics(press, card, wording)
    else:
        _plain_rules(press, card, wording)
    yield
    flavour = wording.text(card.flavour)
    if press.measure(flavour, "light", 18) < FLAVOUR.width * 1.2:
        press.line(flavour, "light", 18, FLAVOUR, align=0)
    else:
        press.text(flavour, "light", 16, FLAVOUR, align=0)
    press.sprite(f"mantimon/rarity_{card.rarity}", 441, 660, 42)


def _header(press: Press, card: Card, wording: Wording) -> None:
    press.sprite(symbol(look_of(card)), 447, 48, 58)
    right = 412.0
    if card.hp:
        for text, size, lowered in ((str(card.hp), 46, 0), (wording.term("hp"), 18, 8)):
            press.line(text, "title", size, Rect(right - 120, 18 + lowered, 120, 60), align=1)
            right -= press.measure(text, "title", size) + 7
    style = "gold" if card.rarity == "legendary" else "title"
    press.line(wording.name(card), style, 38, Rect(34, 25, right - 44, 48), align=0)


def _lineage(card: Card, wording: Wording, words: Words) -> str:
    stage = wording.term(f"stage{card.stage}" if card.kind == "creature" else card.kind)
    stage = stage[:1].upper() + stage[1:]
    if card.evolves_from:
        return words("face.evolves", stage=stage, name=wording.name(catalogue()[card.evolves_from]))
    return stage


def _rows(press: Press, card: Card, wording: Wording) -> Steps:
    rows = [Row(wording.text(ability.name), wording.ability_text(ability)) for ability in card.abilities]
    rows += [Row(wording.text(each.name), wording.attack_text(each), each.cost, each.label) for each in card.attacks]
    for size in RULES_SIZES:
        heights = [press.height_of(row.text, "body", size, RULES.width) for row in rows]
        spare = RULES.height - sum(heights) - HEADING * len(rows)
        if spare >= 0:
            break
        yield
    else:  # share out what there is; each text shrinks further, and is reported if it must be cut
        heights, spare = [height * (1 + spare / sum(heights)) for height in heights], 0
    top = float(RULES.top)
    for row, height in zip(rows, heights, strict=True):
        if row is not rows[0]:
            press.rule(RULES.left, RULES.right, top - 1, HAIRLINE)
        margin = spare / len(rows) / 2
        _heading(press, row, wording, Rect(RULES.left, top + margin, RULES.width, HEADING))
        top += margin + HEADING
        press.text(row.text, "body", size, Rect(RULES.left, top - 2, RULES.width, height + 1), align=0)
        top += height + margin
        yield


def _heading(press: Press, row: Row, wording: Wording, box: Rect) -> None:
    if row.cost is None:
        press.sprite("mantimon/tag", box.left + TAG / 2 - 2, box.centery, TAG, 29)
        press.line(wording.term("ability"), "light", 17, Rect(box.left + 8, box.centery - 11, TAG - 20, 22))
    for place, element in enumerate(row.cost or ()):
        press.sprite(symbol(element), box.left + (place + 0.45) * PIP, box.centery, PIP)
    left = box.left + max(TAG, len(row.cost or ()) * PIP) + 6
    right = box.right - press.measure(row.damage, "ink", 34) - 8
    press.line(row.name, "ink", 27, Rect(left, box.top, right - left, box.height), align=0)
    press.line(row.damage, "ink", 34, box, align=1)


def _statistics(press: Press, card: Card, wording: Wording) -> None:
    """Each label with its symbols, spread evenly. Formats differ in how much a weakness or a resistance counts."""
    size, pip = 17, 24
    columns: list[tuple[str, list[str]]] = [
        (wording.term("weakness"), [card.weakness] * bool(card.weakness)),
        (wording.term("resistance"), [card.resistance] * bool(card.resistance)),
        (wording.term("retreat"), [ANY] * card.retreat),
    ]
    widths = [press.measure(label, "body", size) + 5 for label, _ in columns]
    gap = (FOOT.width - sum(widths) - pip * sum(len(elements) or 1 for _, elements in columns)) / len(columns)
    left = FOOT.left + gap / 2
    for (label, elements), width in zip(columns, widths, strict=True):
        press.line(label, "body", size, Rect(left, FOOT.top, width, FOOT.height), align=0)
        left += width
        for place, element in enumerate(elements):
            press.sprite(symbol(element), left + (place + 0.5) * pip, FOOT.centery, pip)
        if not elements:
            press.line("\N{EN DASH}", "body", size, Rect(left, FOOT.top, pip, FOOT.height))
        left += pip * (len(elements) or 1) + gap


def _plain_rules(press: Press, card: Card, wording: Wording) -> None:
    box = RULES.inflate(-12, -8)
    if card.kind == "energy":
        press.sprite(symbol(card.element), box.centerx, box.top + 46, 88)
        box = Rect(box.left, box.top + 92, box.width, box.height - 92)
    press.text(wording.card_text(card), "body", 31, box)
    press.line(wording.kind_rule(card), "body", 18, FOOT)

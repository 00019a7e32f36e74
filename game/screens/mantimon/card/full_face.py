"""What is printed on a card that is large enough to read."""

from typing import NamedTuple

from pygame import Rect

from game.cards.card import ANY, Card
from game.cards.catalogue import catalogue
from game.cards.wording import Wording
from game.core.words import Words
from game.render.composer import Composer
from game.render.painter import Steps
from game.screens.mantimon.card.looks import look_of, symbol
from game.screens.mantimon.card.small_face import print_prizes

RIBBON = Rect(84, 418, 332, 26)
PRICE = Rect(96, 376, 190, 28)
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


def print_full(composer: Composer, card: Card, wording: Wording, words: Words) -> Steps:
    _header(composer, card, wording)
    yield
    composer.line(_lineage(card, wording, words), "light", 19, RIBBON)
    if card.prizes > 1:
        _price(composer, card, words)
    if card.kind == "creature":
        yield from _rows(composer, card, wording)
        _statistics(composer, card, wording)
    else:
        _plain_rules(composer, card, wording)
    yield
    flavour = wording.text(card.flavour)
    if composer.measure(flavour, "light", 18) < FLAVOUR.width * 1.2:
        composer.line(flavour, "light", 18, FLAVOUR, align=0)
    else:
        composer.text(flavour, "light", 16, FLAVOUR, align=0)
    composer.sprite(f"mantimon/rarity_{card.rarity}", 441, 660, 42)


def _header(composer: Composer, card: Card, wording: Wording) -> None:
    composer.sprite(symbol(look_of(card)), 447, 48, 58)
    right = 412.0
    if card.hp:
        for text, size, lowered in ((str(card.hp), 46, 0), (wording.term("hp"), 18, 8)):
            composer.line(text, "title", size, Rect(right - 120, 18 + lowered, 120, 60), align=1)
            right -= composer.measure(text, "title", size) + 7
    style = "gold" if card.rarity == "legendary" else "title"
    composer.line(wording.name(card), style, 38, Rect(34, 25, right - 44, 48), align=0)


def _lineage(card: Card, wording: Wording, words: Words) -> str:
    stage = wording.term(f"stage{card.stage}" if card.kind == "creature" else card.kind)
    stage = stage[:1].upper() + stage[1:]
    if card.evolves_from:
        return words("face.evolves", stage=stage, name=wording.name(catalogue()[card.evolves_from]))
    return stage


def _rows(composer: Composer, card: Card, wording: Wording) -> Steps:
    rows = [Row(wording.text(ability.name), wording.ability_text(ability)) for ability in card.abilities]
    rows += [Row(wording.text(each.name), wording.attack_text(each), each.cost, each.label) for each in card.attacks]
    for size in RULES_SIZES:
        heights = [composer.height_of(row.text, "body", size, RULES.width) for row in rows]
        spare = RULES.height - sum(heights) - HEADING * len(rows)
        if spare >= 0:
            break
        yield
    else:  # share out what there is; each text shrinks further, and is reported if it must be cut
        heights, spare = [height * (1 + spare / sum(heights)) for height in heights], 0
    top = float(RULES.top)
    for row, height in zip(rows, heights, strict=True):
        if row is not rows[0]:
            composer.fill(HAIRLINE, Rect(RULES.left, top - 1, RULES.width, 2))
        margin = spare / len(rows) / 2
        _heading(composer, row, wording, Rect(RULES.left, top + margin, RULES.width, HEADING))
        top += margin + HEADING
        composer.text(row.text, "body", size, Rect(RULES.left, top - 2, RULES.width, height + 1), align=0)
        top += height + margin
        yield


def _heading(composer: Composer, row: Row, wording: Wording, box: Rect) -> None:
    if row.cost is None:
        composer.sprite("mantimon/tag", box.left + TAG / 2 - 2, box.centery, TAG, 29)
        composer.line(wording.term("ability"), "light", 17, Rect(box.left + 8, box.centery - 11, TAG - 20, 22))
    for place, element in enumerate(row.cost or ()):
        composer.sprite(symbol(element), box.left + (place + 0.45) * PIP, box.centery, PIP)
    left = box.left + max(TAG, len(row.cost or ()) * PIP) + 6
    right = box.right - composer.measure(row.damage, "ink", 34) - 8
    composer.line(row.name, "ink", 27, Rect(left, box.top, right - left, box.height), align=0)
    composer.line(row.damage, "ink", 34, box, align=1)


def _statistics(composer: Composer, card: Card, wording: Wording) -> None:
    """Each label with its symbols, spread evenly. An amount shows only if it is the card's own, not the format's."""
    size, pip = 17, 24
    more, less = card.weakness_amount, card.resistance_amount
    columns: list[tuple[str, list[str], str]] = [
        (wording.term("weakness"), [card.weakness] * bool(card.weakness), f"+{more}" if more else ""),
        (wording.term("resistance"), [card.resistance] * bool(card.resistance), f"–{less}" if less else ""),
        (wording.term("retreat"), [ANY] * card.retreat, ""),
    ]
    wanted = sum(
        composer.measure(label, "body", size) + 11 + pip * (len(elements) or 1) + composer.measure(own, "ink", size)
        for label, elements, own in columns
    )
    share, gap = min(1, FOOT.width / wanted), max(0, FOOT.width - wanted) / len(columns) + 6
    left = FOOT.left + gap / 2

    def write(text: str, style: str) -> float:
        width = composer.measure(text, style, size) * share
        composer.line(text, style, size, Rect(left, FOOT.top, width + 2, FOOT.height), align=0)
        return width

    for label, elements, own in columns:
        left += write(label, "body") + 5 * share
        for place, element in enumerate(elements):
            composer.sprite(symbol(element), left + (place + 0.5) * pip * share, FOOT.centery, pip)
        if not elements:
            composer.line("\N{EN DASH}", "body", size, Rect(left, FOOT.top, pip, FOOT.height))
        left += pip * share * (len(elements) or 1)
        left += write(own, "ink") + gap * share


def _price(composer: Composer, card: Card, words: Words) -> None:
    composer.sprite("mantimon/tag", *PRICE.center, PRICE.width + 70, 40)
    composer.line(words("face.prizes", count=card.prizes), "light", 20, PRICE.move(8, 0))
    print_prizes(composer, card, PRICE.left - 28, PRICE.centery - 4, 68)


def _plain_rules(composer: Composer, card: Card, wording: Wording) -> None:
    box = RULES.inflate(-12, -8)
    if card.kind == "energy":
        composer.sprite(symbol(card.element), box.centerx, box.top + 46, 88)
        box = Rect(box.left, box.top + 92, box.width, box.height - 92)
    composer.text(wording.card_text(card), "body", 31, box)
    composer.line(wording.kind_rule(card), "body", 18, FOOT)

"""What is printed on a card that is too small for its rules."""

from typing import NamedTuple

from pygame import Rect

from game.cards.card import Card
from game.cards.wording import Wording
from game.render.composer import Composer
from game.screens.mantimon.card.geometry import Detail
from game.screens.mantimon.card.looks import look_of, symbol

NAME = Rect(0, 506, 500, 166)


class Proportions(NamedTuple):
    symbol: int
    one_line: int
    two_lines: int
    name_width: int


# The smaller the card, the more of it its words take.
PROPORTIONS = {
    "narrow": Proportions(150, 108, 88, 428),
    "table": Proportions(140, 86, 72, 412),
    "large": Proportions(96, 68, 58, 384),
}


def print_thumb(composer: Composer, card: Card) -> None:
    composer.sprite(symbol(look_of(card)), 250, 566, 220)
    if card.prizes > 1:
        print_prizes(composer, card, 110, 120, 200)


def print_table(composer: Composer, card: Card, wording: Wording, detail: Detail, *, hp: bool) -> None:
    proportions = PROPORTIONS[detail]
    side = proportions.symbol
    x, y = 8 + side * 0.49, 8 + side * 1.27
    if card.stage:
        composer.sprite("mantimon/stage", x, y, side * 0.8)
        composer.line(str(card.stage), "ink", side * 0.52, Rect(0, 0, side, side).move_to(center=(x, y)))
    if card.prizes > 1:
        print_prizes(composer, card, x, y + side * (0.8 if card.stage else 0.14), side)
    composer.sprite(symbol(look_of(card)), x, x, side)
    if hp and card.hp:
        composer.line(str(card.hp), "title", side * 0.77, Rect(200, 12, 264, side), align=1)
    _name(composer, wording.name(card), proportions)


def print_prizes(composer: Composer, card: Card, x: float, y: float, side: float) -> None:
    """The mark of a creature whose knockout gives more than one."""
    composer.sprite("mantimon/prizes", x, y, side)
    composer.line(str(card.prizes), "title", side * 0.56, Rect(0, 0, side, side).move_to(center=(x, y - side * 0.12)))


def _name(composer: Composer, name: str, proportions: Proportions) -> None:
    """On one line if it nearly fits, and else on the two that are most alike."""
    words, (_, one_line, two_lines, width) = name.split(), proportions
    box = NAME.inflate(width - NAME.width, 0)
    if len(words) < 2 or composer.measure(name, "title", one_line) < width * 1.12:
        composer.line(name, "title", one_line, box)
        return
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    apart = min(42, two_lines * 0.53)
    for line, down in zip(min(splits, key=lambda lines: max(map(len, lines))), (-apart, apart), strict=True):
        composer.line(line, "title", two_lines, box.move(0, down))

"""What is printed on a card that is too small for its rules."""

from pygame import Rect

from game.cards.card import Card
from game.cards.wording import Wording
from game.render.composer import Composer
from game.screens.mantimon.card.looks import look_of, symbol

NAME = Rect(44, 506, 412, 166)
ONE_LINE, TWO_LINES = 86, 72  # sizes


def print_thumb(composer: Composer, card: Card) -> None:
    composer.sprite(symbol(look_of(card)), 250, 566, 220)


def print_table(composer: Composer, card: Card, wording: Wording, *, hp: bool) -> None:
    if card.stage:
        composer.sprite("mantimon/stage", 76, 186, 112)
        composer.line(str(card.stage), "ink", 72, Rect(36, 142, 80, 90))
    composer.sprite(symbol(look_of(card)), 76, 76, 140)
    if hp and card.hp:
        composer.line(str(card.hp), "title", 108, Rect(200, 12, 264, 140), align=1)
    _name(composer, wording.name(card))


def _name(composer: Composer, name: str) -> None:
    """On one line if it nearly fits, and else on the two that are most alike."""
    words = name.split()
    if len(words) < 2 or composer.measure(name, "title", ONE_LINE) < NAME.width * 1.12:
        composer.line(name, "title", ONE_LINE, NAME)
        return
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    upper, lower = min(splits, key=lambda lines: max(map(len, lines)))
    composer.line(upper, "title", TWO_LINES, NAME.move(0, -38))
    composer.line(lower, "title", TWO_LINES, NAME.move(0, 38))

"""What is printed on a card that is too small for its rules."""

from pygame import Rect

from game.cards.card import Card
from game.cards.wording import Wording
from game.screens.mantimon.card.looks import look_of, symbol
from game.screens.mantimon.card.press import Press

NAME = Rect(38, 508, 424, 166)
NAME_SIZE = 88


def print_thumb(press: Press, card: Card) -> None:
    press.sprite(symbol(look_of(card)), 250, 566, 220)


def print_table(press: Press, card: Card, wording: Wording, *, hp: bool) -> None:
    if card.stage:
        press.sprite("mantimon/stage", 76, 186, 112)
        press.text(str(card.stage), "ink", 72, Rect(36, 142, 80, 90))
    press.sprite(symbol(look_of(card)), 76, 76, 140)
    if hp and card.hp:
        press.text(str(card.hp), "title", 116, Rect(200, 16, 264, 140), align=1)
    press.text(wording.name(card), "title", NAME_SIZE, NAME)

"""A card's face and its back, as compositions for the painter to make and keep."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from game.cards.card import Card
from game.cards.wording import Wording
from game.core.words import Words
from game.render.composer import Composer
from game.render.painter import Steps
from game.screens.mantimon.card.full_face import print_full
from game.screens.mantimon.card.geometry import CORNER, FULL_WINDOW, HEIGHT, SMALL_WINDOW, WIDTH, Detail, card_height
from game.screens.mantimon.card.looks import ELEMENT_COLOURS, look_of, symbol
from game.screens.mantimon.card.small_face import print_table, print_thumb

WHOLE = pygame.Rect(0, 0, WIDTH, HEIGHT)


class Face(NamedTuple):
    card: Card
    width: int
    detail: Detail
    language: str
    dim: bool
    hp: bool

    @property
    def units(self) -> tuple[int, int]:
        return WHOLE.size

    @property
    def size(self) -> tuple[int, int]:
        return self.width, card_height(self.width)

    @property
    def likeness(self) -> object:
        return self.card, self.dim

    @property
    def photo(self) -> tuple[str, pygame.Rect]:
        return f"cards/{self.card.art}", FULL_WINDOW if self.detail == "full" else SMALL_WINDOW

    def sketch(self, composer: Composer) -> None:
        light, main, dark = ELEMENT_COLOURS["metal" if self.dim else look_of(self.card)]
        for colour, rect in ((light, WHOLE.inflate(-16, -16)), (dark, WHOLE.inflate(-50, -50)), (main, SMALL_WINDOW)):
            composer.fill(colour, rect)
        composer.sprite(symbol(look_of(self.card)), *SMALL_WINDOW.center, 200)
        composer.round_corners(CORNER)

    def compose(self, composer: Composer) -> Steps:
        card, wording = self.card, Wording(self.language)
        yield from composer.layer(f"frames/ground_{look_of(card)}")
        if not composer.photo(self.photo[1]):
            composer.sprite(symbol(look_of(card)), 250, 256, 190)
        yield from composer.layer(f"frames/{'full' if self.detail == 'full' else 'small'}_{card.rarity}")
        yield
        if self.detail == "full":
            yield from print_full(composer, card, wording, Words(self.language))
        elif self.detail == "thumb":
            print_thumb(composer, card)
        else:
            print_table(composer, card, wording, self.detail, hp=self.hp)
        yield
        if self.dim:
            composer.dim()
            yield
        composer.round_corners(CORNER)


class Back(NamedTuple):
    width: int

    @property
    def units(self) -> tuple[int, int]:
        return WHOLE.size

    @property
    def size(self) -> tuple[int, int]:
        return self.width, card_height(self.width)

    @property
    def likeness(self) -> object:
        return "back"

    @property
    def photo(self) -> None:
        return None

    def sketch(self, composer: Composer) -> None:
        for _ in self.compose(composer):
            pass

    def compose(self, composer: Composer) -> Steps:
        yield from composer.layer("mantimon/back")
        composer.round_corners(CORNER)

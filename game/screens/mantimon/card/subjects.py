"""What the easel can make: a card's face, the back, and a rival's portrait. Each is also its own key in a cache."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

import pygame

from game.cards.card import Card
from game.cards.wording import Wording
from game.screens.mantimon.card.full_face import print_full
from game.screens.mantimon.card.geometry import FULL_WINDOW, SMALL_WINDOW, Detail, card_height, in_pixels
from game.screens.mantimon.card.looks import ELEMENT_COLOURS, OUTLINE, look_of, symbol
from game.screens.mantimon.card.press import Making, Press, blend, disc, rounded
from game.screens.mantimon.card.small_face import print_table, print_thumb
from game.screens.mantimon.card.store import Store
from game.ui.atlas import drawing
from game.ui.context import Ui
from game.ui.scaling import blank, scaled

Order = tuple[str, tuple[int, int]]  # a picture of the site, and the size to have it at

SKETCH_WIDTH = 100


class Subject(Hashable, Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def likeness(self) -> object:
        """The same for all that may stand in for one another."""

    @property
    def order(self) -> Order | None: ...

    def sketch(self) -> pygame.Surface:
        """A stand-in of any size, quick enough to make in the frame that wants it."""

    def make(self, ui: Ui, store: Store, picture: pygame.Surface | None) -> Making:
        """`picture` is None when what was ordered has not come. `store` may keep parts."""


class Face(NamedTuple):
    card: Card
    width: int
    detail: Detail
    language: str
    dim: bool
    hp: bool

    @property
    def size(self) -> tuple[int, int]:
        return self.width, card_height(self.width)

    @property
    def likeness(self) -> object:
        return self.card, self.dim

    @property
    def order(self) -> Order | None:
        return f"cards/{self.card.art}", in_pixels(self._window, self.width).size

    @property
    def _window(self) -> pygame.Rect:
        return FULL_WINDOW if self.detail == "full" else SMALL_WINDOW

    def sketch(self) -> pygame.Surface:
        return _sketch(ELEMENT_COLOURS["metal" if self.dim else look_of(self.card)], symbol(look_of(self.card)))

    def make(self, ui: Ui, store: Store, picture: pygame.Surface | None) -> Making:
        card, press, wording = self.card, Press(ui, store, self.width), Wording(self.language)
        yield from press.layer(f"frames/ground_{look_of(card)}")
        if picture:
            press.picture(picture, self._window)
        else:
            press.sprite(symbol(look_of(card)), 250, 256, 190)
        yield from press.layer(f"frames/{'full' if self.detail == 'full' else 'small'}_{card.rarity}")
        if self.detail == "full":
            yield from print_full(press, card, wording, ui.words)
        elif self.detail == "table":
            print_table(press, card, wording, hp=self.hp)
        else:
            print_thumb(press, card)
        yield
        if self.dim:
            press.dim()
            yield
        return rounded(press.card)


class Back(NamedTuple):
    width: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, card_height(self.width)

    @property
    def likeness(self) -> object:
        return "back"

    @property
    def order(self) -> Order | None:
        return None

    def sketch(self) -> pygame.Surface:
        return pygame.transform.scale(drawing("mantimon/back"), (SKETCH_WIDTH, card_height(SKETCH_WIDTH)))

    def make(self, ui: Ui, store: Store, picture: pygame.Surface | None) -> Making:
        yield
        return scaled("mantimon/back", *self.size)


class Portrait(NamedTuple):
    rival: str
    width: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.width

    @property
    def likeness(self) -> object:
        return "rival", self.rival

    @property
    def order(self) -> Order | None:
        return f"rivals/{self.rival}", self.size

    def sketch(self) -> pygame.Surface:
        return pygame.transform.scale(drawing("mantimon/ring"), (SKETCH_WIDTH, SKETCH_WIDTH))

    def make(self, ui: Ui, store: Store, picture: pygame.Surface | None) -> Making:
        portrait = pygame.Surface(self.size, 0, ui.host.surface)
        if picture:
            portrait.blit(picture, (0, 0))
        else:
            blend(portrait, scaled(symbol("supporter"), self.width), (0, 0))
        blend(portrait, scaled("mantimon/ring", self.width), (0, 0))
        yield
        portrait = portrait.convert_alpha()
        portrait.blit(disc(self.width), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        return portrait


def _sketch(colours: tuple[str, str, str], emblem: str) -> pygame.Surface:
    light, main, dark = colours
    picture = blank((SKETCH_WIDTH, card_height(SKETCH_WIDTH)))
    rect = picture.get_rect()
    for colour, inset in ((OUTLINE, 0), (light, 3), (dark, 10)):
        pygame.draw.rect(picture, colour, rect.inflate(-inset, -inset), border_radius=6)
    window = picture.fill(main, in_pixels(SMALL_WINDOW, SKETCH_WIDTH))
    mark = pygame.transform.smoothscale(drawing(emblem), (40, 40))
    blend(picture, mark, mark.get_rect(center=window.center))
    return picture

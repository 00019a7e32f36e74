"""A pack as it looks: foil in its element's colour, with its cover's picture in a round window."""

from typing import Literal, NamedTuple

import pygame

from game.cards.card import ELEMENTS
from game.cards.packs import Pack, wrappers
from game.render.composer import Composer
from game.render.painter import Steps
from game.render.scene import Look
from game.screens.mantimon.card.looks import ELEMENT_COLOURS
from game.screens.mantimon.stall import Stall

# In the units of the drawings in assets/art/wrappers.
WIDTH, HEIGHT = 480, 800
WINDOW = pygame.Rect(54, 224, 372, 372)
LOGO = pygame.Rect(40, 84, 400, 186)
NAME = pygame.Rect(84, 620, 312, 64)
BADGE = pygame.Rect(198, 694, 84, 84)
SHAPE = HEIGHT / WIDTH
SEAL = 0.11  # the share of its height that is torn off

Piece = Literal["whole", "lid", "body"]


def wrapper_with(cover: str) -> Pack | None:
    """Links name a wrapper by the card on it."""
    return next((pack for pack in wrappers() if pack.cover.id == cover), None)


class Wrapper(NamedTuple):
    """A composition for the painter to make and keep."""

    foil: str
    element: str
    art: str
    name: str
    width: int
    piece: Piece

    @property
    def units(self) -> tuple[int, int]:
        return WIDTH, HEIGHT

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self._cut[1]

    @property
    def likeness(self) -> object:
        return "wrapper", self.art, self.piece

    @property
    def photo(self) -> tuple[str, pygame.Rect]:
        return f"cards/{self.art}", WINDOW

    @property
    def _cut(self) -> tuple[int, int]:
        """The piece's top and height, in pixels."""
        height = round(HEIGHT * (self.width / WIDTH))
        seam = round(height * SEAL)
        return {"whole": (0, height), "lid": (0, seam), "body": (seam, height - seam)}[self.piece]

    def sketch(self, composer: Composer) -> None:
        composer.fill(ELEMENT_COLOURS[self.element][1], pygame.Rect(0, 0, WIDTH, HEIGHT))
        composer.round_corners(30)

    def compose(self, composer: Composer) -> Steps:
        foil = f"{self.foil}/{self.element}"
        if not composer.photo(WINDOW):
            composer.fill(ELEMENT_COLOURS[self.element][2], WINDOW)
        yield from composer.layer(foil)
        yield
        composer.sprite("mantimon/logo", *LOGO.center, *LOGO.size)
        composer.sprite(f"mantimon/element_{self.element}", *BADGE.center, *BADGE.size)
        yield
        composer.line(self.name, "gold", NAME.height * 0.7, NAME)
        yield
        yield from composer.cut_to(foil, WINDOW)
        composer.crop(*self._cut)


class Wrappers:
    """Each piece is drawn where it lies in a whole pack that is centred on x and y."""

    def __init__(self, stall: Stall) -> None:
        self._stall = stall
        self._ui = stall.ui

    def _wrapper(self, pack: Pack, width: int, piece: Piece = "whole") -> Wrapper:
        name = self._stall.wording.text(pack.name)
        return Wrapper(pack.foil, pack.cover.element or ELEMENTS[0], pack.cover.art, name, width, piece)

    def expect_pieces(self, pack: Pack, width: int) -> None:
        self._ui.painter.expect(self._wrapper(pack, width, "body"))
        self._ui.painter.expect(self._wrapper(pack, width, "lid"))

    def draw(self, pack: Pack, x: float, y: float, width: int, angle: float = 0, zoom: float = 1) -> None:
        self._ui.painter.composed(self._wrapper(pack, width), x, y, Look(zoom, zoom, angle))

    def draw_body(self, pack: Pack, x: float, y: float, width: int) -> None:
        self._ui.painter.composed(self._wrapper(pack, width, "body"), x, y + width * SHAPE * SEAL / 2)

    def draw_lid(self, pack: Pack, x: float, y: float, width: int, angle: float) -> None:
        lid = self._wrapper(pack, width, "lid")
        self._ui.painter.composed(lid, x, y - width * SHAPE * (1 - SEAL) / 2, Look(angle=angle))

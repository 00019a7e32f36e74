"""A pack as it looks: foil in its element's colour, with its cover's picture in a round window."""

from typing import Literal, NamedTuple

import pygame

from game.cards.card import ELEMENTS, Card
from game.cards.catalogue import catalogue
from game.cards.packs import Pack
from game.screens.mantimon.card.faces import faces_of
from game.screens.mantimon.card.looks import ELEMENT_COLOURS
from game.screens.mantimon.card.press import Making, blend
from game.screens.mantimon.card.store import Store
from game.screens.mantimon.stall import Stall
from game.ui.atlas import drawing_once
from game.ui.context import Ui
from game.ui.scaling import blank, scaled, wash
from game.ui.screen import Steps

# Places in the units of the drawings in assets/art/wrappers.
WIDTH, HEIGHT = 480, 800
WINDOW = pygame.Rect(54, 224, 372, 372)
LOGO = pygame.Rect(40, 84, 400, 186)
NAME = pygame.Rect(84, 620, 312, 64)
SHAPE = HEIGHT / WIDTH
SEAL = 0.11  # the share of its height that is torn off

Piece = Literal["whole", "lid", "body"]


class Wrapped(NamedTuple):
    """A pack in one of its wrappers. The wrapper has no bearing on what is inside."""

    pack: Pack
    cover: Card


def wrappings(pack: Pack) -> list[Wrapped]:
    """Its own cover, and a legendary creature of each other element."""
    cards = [card for card in catalogue().values() if card.set == pack.set and card.rarity == "legendary"]
    covers = {pack.cover.element: pack.cover}
    for card in cards:
        covers.setdefault(card.element, card)
    return [Wrapped(pack, cover) for cover in covers.values()]


class Wrapper(NamedTuple):
    """Something for the card painter's easel to make and keep."""

    foil: str
    art: str
    name: str
    width: int
    piece: Piece

    @property
    def size(self) -> tuple[int, int]:
        return self._cut(self.width).size

    @property
    def likeness(self) -> object:
        return "wrapper", self.art, self.piece

    @property
    def order(self) -> tuple[str, tuple[int, int]]:
        return f"cards/{self.art}", self._scaled(WINDOW).size

    def _cut(self, width: int) -> pygame.Rect:
        height = round(width * SHAPE)
        seam = round(height * SEAL)
        top, bottom = {"whole": (0, height), "lid": (0, seam), "body": (seam, height)}[self.piece]
        return pygame.Rect(0, top, width, bottom - top)

    def _scaled(self, place: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([max(1, round(value * self.width / WIDTH)) for value in place])

    def sketch(self) -> pygame.Surface:
        picture = blank((48, 80))
        pygame.draw.rect(picture, ELEMENT_COLOURS[self.foil][1], picture.get_rect(), border_radius=3)
        return picture

    def make(self, ui: Ui, store: Store, picture: pygame.Surface | None) -> Making:
        source = drawing_once(f"wrappers/{self.foil}")
        yield
        foil = pygame.transform.smoothscale(source, (self.width, round(self.width * SHAPE)))
        yield
        window = self._scaled(WINDOW)
        inside = picture.convert_alpha() if picture else blank(window.size)
        if not picture:
            inside.fill(ELEMENT_COLOURS[self.foil][2])
        blend(inside, foil, (-window.x, -window.y))
        wash(inside, (0, 0, 0, 255), pygame.BLEND_RGBA_MAX)
        foil.fill((0, 0, 0, 0), window)
        foil.blit(inside, window, special_flags=pygame.BLEND_RGBA_MAX)
        yield
        logo, name, typesetter = self._scaled(LOGO), self._scaled(NAME), ui.painter.typesetter
        blend(foil, scaled("mantimon/logo", logo.width), logo)
        yield
        size, lines, _ = typesetter.fit(self.name, "gold", round(name.height * 0.7), name.width, name.height)
        line = typesetter.render(" ".join(lines), "gold", size)
        blend(foil, line, line.get_rect(centerx=name.centerx, top=name.centery - size * 0.82))
        return foil.subsurface(self._cut(self.width)).copy()


class Wrappers:
    """Each piece is drawn where it lies in a whole pack that is centred on x and y."""

    def __init__(self, stall: Stall) -> None:
        self._stall = stall
        self._faces = faces_of(stall.market.ui)

    def _wrapper(self, pack: Wrapped, width: int, piece: Piece = "whole") -> Wrapper:
        name = self._stall.wording.text(pack.pack.name)
        return Wrapper(pack.cover.element or ELEMENTS[0], pack.cover.art, name, width, piece)

    def prepare(self, pack: Wrapped, width: int, *pieces: Piece) -> Steps:
        return self._faces.easel.prepare([self._wrapper(pack, width, piece) for piece in pieces or ("whole",)])

    def draw(self, pack: Wrapped, x: float, y: float, width: int, angle: int = 0, zoom: float = 1) -> None:
        self._faces.show(self._wrapper(pack, width), x, y, angle, zoom)

    def draw_body(self, pack: Wrapped, x: float, y: float, width: int) -> None:
        self._faces.show(self._wrapper(pack, width, "body"), x, y + width * SHAPE * SEAL / 2, 0, 1)

    def draw_lid(self, pack: Wrapped, x: float, y: float, width: int, angle: int) -> None:
        self._faces.show(self._wrapper(pack, width, "lid"), x, y - width * SHAPE * (1 - SEAL) / 2, angle, 1)

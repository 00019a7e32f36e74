"""A card's shape, and where its picture lies. Places are in the units of the drawings in assets/art/frames."""

from typing import Literal

import pygame

Detail = Literal["thumb", "narrow", "table", "large", "full"]  # the middle three differ only in proportions

WIDTH, HEIGHT = 500, 700
CORNER = 28
TABLE_FROM, FULL_FROM = 52, 190  # widths in CSS pixels
SMALL_WINDOW = pygame.Rect(26, 26, 448, 472)
FULL_WINDOW = pygame.Rect(28, 82, 444, 348)


def card_height(width: int) -> int:
    return round(width * HEIGHT / WIDTH)


def card_rect(x: float, y: float, width: int) -> pygame.Rect:
    """Centred on x and y."""
    height = card_height(width)
    return pygame.Rect(int(x - width // 2), int(y - height // 2), width, height)


def fit_width(rect: pygame.Rect) -> int:
    """The width of the largest card that the rectangle holds."""
    return max(1, min(rect.width, rect.height * WIDTH // HEIGHT))


def detail_for(css_width: float) -> Detail:
    return "thumb" if css_width < TABLE_FROM else "table" if css_width < FULL_FROM else "full"

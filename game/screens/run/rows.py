"""A list of cards with a picture and words: offers, teammates, charms, a rival's moves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.render.typesetter import LINE_HEIGHT, set_block, width_of
from game.screens.run.cast import DIM, Cast, Subject
from game.ui.shelf import Cell, Shelf
from game.ui.widgets import Widget

SHORTEST, TALLEST, WIDEST_PICTURE, CHIPS_HEIGHT = 222, 330, 250, 46  # design units, like the next
LONG_TEXT = 115  # characters, which take room from the picture
TITLE_SIZE, TEXT_SIZE, CHIP_SIZE = 50, 43, 38


class Chip(NamedTuple):
    """A small fact: words, icons, and more words."""

    before: str
    icons: tuple[str, ...]
    after: str = ""


class Row(NamedTuple):
    id: str
    picture: Subject
    title: str
    text: str
    tag: str = ""  # its kind, beside the title
    chips: tuple[Chip, ...] = ()
    facts: str = ""  # what the chips say, for a screen reader
    is_dim: bool = False

    @property
    def spoken(self) -> str:
        parts = filter(None, (self.title, self.tag, self.facts, self.text))
        return " ".join(part if part.rstrip("”").endswith((".", "!", "?")) else f"{part}." for part in parts)


def draw_row(cast: Cast, row: Row, rect: pygame.Rect, *, is_chosen: bool = False) -> None:
    painter, px = cast.ui.painter, cast.ui.space.px
    rect = rect.inflate(-px(16), -px(14))
    if is_chosen:
        painter.fill("#2B1233", rect.inflate(px(16), px(14)), px(48))
        painter.fill("#FFC83C", rect.inflate(px(11), px(9)), px(45))
        painter.fill("#FFFBEA", rect.inflate(-px(12), -px(12)), px(34))
    else:
        painter.fill("#2B1233", rect.inflate(px(4), px(4)), px(42))
        painter.fill("#B9AFC6" if row.is_dim else "#F1DFBF", rect.inflate(-px(4), -px(4)), px(38))
    side = min(px(WIDEST_PICTURE), rect.height - px(36), rect.width // (6 if len(row.text) > LONG_TEXT else 4))
    window = pygame.Rect(rect.left + px(18), 0, side, side).move_to(centery=rect.centery)
    painter.fill("#4B2C86" if is_chosen else "#2E2260", window, px(28))
    cast.picture(row.picture, window.inflate(-px(8), -px(8)), DIM if row.is_dim else "")

    left = window.right + px(22)
    line = pygame.Rect(left, rect.top + px(14), rect.right - left - px(24), px(62))
    header = line.height + px(CHIPS_HEIGHT) * bool(row.chips)
    body = pygame.Rect(left, line.top + header, line.width, rect.bottom - line.top - header - px(14))
    lines, _ = set_block(row.text, "body", px(TEXT_SIZE), *body.size, "left")
    line.top += max(0, round(body.height - len(lines) * px(TEXT_SIZE) * LINE_HEIGHT) // 2 - px(6))
    tag_width = min(width_of(row.tag, "ink", px(32)) + px(34), line.width * 2 // 5) if row.tag else 0
    if row.tag:
        tag = pygame.Rect(0, 0, tag_width, px(48)).move_to(midright=line.midright)
        painter.fill("#A81E2E", tag, tag.height // 2)
        painter.text(row.tag, "light", px(32), tag.inflate(-px(20), 0))
    painter.text(row.title, "ink", px(TITLE_SIZE), line.move_to(width=line.width - tag_width, left=left), "left")
    if row.chips:
        _draw_chips(cast, row.chips, pygame.Rect(left, line.bottom - px(4), line.width, px(CHIPS_HEIGHT + 4)))
    painter.text(row.text, "body", px(TEXT_SIZE), body, "left")


def _draw_chips(cast: Cast, chips: Sequence[Chip], line: pygame.Rect) -> None:
    painter, px = cast.ui.painter, cast.ui.space.px
    words = sum(
        width_of(text, "ink", px(CHIP_SIZE)) + px(6) for chip in chips for text in (chip.before, chip.after) if text
    )
    share = min(1, line.width / (words + sum(len(chip.icons) * line.height + px(20) for chip in chips)))
    x, size, side = line.left, int(px(CHIP_SIZE) * share), int(line.height * share)

    def write(text: str, x: int) -> int:
        width = width_of(text, "ink", size) + px(6) if text else 0
        if text:
            painter.text(text, "ink", size, pygame.Rect(x, line.top, width, line.height))
        return x + width

    for before, icons, after in chips:
        x = write(before, x)
        for icon in icons:
            painter.sprite(icon, x + side / 2, line.centery, side)
            x += side
        x = write(after, x) + int(px(20) * share)


class Rows(Shelf):
    """They share the area's height, and scroll if that would make them too short."""

    def __init__(self, area: Widget, cast: Cast, press: Callable[[int], object], shortest: int = SHORTEST) -> None:
        super().__init__(area, self._draw_cell, self._dress_cell, press)
        self.cast, self._shortest = cast, shortest
        self.rows: Sequence[Row] = ()
        self.chosen: int | None = None

    def show(self, rows: Sequence[Row], chosen: int | None = None) -> None:
        self.rows, self.chosen = rows, chosen
        self.fill([row.id for row in rows])
        self.arrange()

    def arrange(self) -> None:
        px, height = self.ui.space.px, self.area.rect.height
        share = height // max(1, len(self.rows))
        # A list that scrolls ends in part of a row, which shows that there is more.
        fitting = share if share >= px(self._shortest) else height / (int(height / px(self._shortest) - 0.5) + 0.5)
        self.shape(1, min(px(TALLEST), fitting))

    def _dress_cell(self, cell: Cell) -> None:
        cell.label = self.rows[cell.index].spoken
        cell.chosen = None if self.chosen is None else cell.index == self.chosen

    def _draw_cell(self, cell: Cell) -> None:
        draw_row(self.cast, self.rows[cell.index], cell.whole, is_chosen=bool(cell.chosen))

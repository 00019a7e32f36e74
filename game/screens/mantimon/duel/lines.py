"""Paragraphs with pictures beside them, flowed into a box."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.render.typesetter import LINE_HEIGHT, fit
from game.ui.context import Ui

GAP = 0.3  # between paragraphs, in ems
TALL = 10_000
SHRINKING = (1, 0.86, 0.75, 0.66, 0.58)


class Line(NamedTuple):
    text: str
    pictures: Sequence[str] = ()
    heading: bool = False


class Look(NamedTuple):
    body: str
    heading: str
    picture: float = 1.1  # in ems
    gap: float = GAP


class Paragraph(NamedTuple):
    line: Line
    style: str
    size: int
    picture: int
    indent: int
    height: int


def measure(ui: Ui, line: Line, look: Look, size: int, width: int) -> Paragraph:
    style, picture = look.heading if line.heading else look.body, round(size * look.picture)
    indent = len(line.pictures) * picture + (picture // 4 if line.pictures else 0)
    rows = len(fit(line.text, style, size, width - indent, TALL).lines)
    height = max(round(rows * size * LINE_HEIGHT) + 1, picture if line.pictures else 0)
    return Paragraph(line, style, size, picture, indent, height + round(size * look.gap))


def fitted(ui: Ui, lines: Sequence[Line], look: Look, size: int, box: pygame.Rect) -> list[Paragraph]:
    """All of the lines, as large as the box allows."""
    for share in SHRINKING:
        paragraphs = [measure(ui, line, look, round(size * share), box.width) for line in lines]
        if sum(paragraph.height for paragraph in paragraphs) <= box.height:
            return paragraphs
    ui.painter.cut_texts.add(lines[-1].text)
    return paragraphs


def leading(ui: Ui, lines: Sequence[Line], look: Look, size: int, box: pygame.Rect) -> list[Paragraph]:
    """As many of the lines as fit."""
    paragraphs: list[Paragraph] = []
    room = box.height
    for line in lines:
        paragraph = measure(ui, line, look, size, box.width)
        room -= paragraph.height
        if room < 0 and paragraphs:
            break
        paragraphs.append(paragraph)
    return paragraphs


def draw_paragraphs(ui: Ui, paragraphs: Sequence[Paragraph], box: pygame.Rect) -> None:
    top = box.top
    for line, style, size, picture, indent, height in paragraphs:
        for index, name in enumerate(line.pictures):
            ui.painter.picture(name, pygame.Rect(box.left + index * picture, top, picture, height))
        ui.painter.text(line.text, style, size, pygame.Rect(box.left + indent, top, box.width - indent, height), "left")
        top += height

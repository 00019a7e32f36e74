"""The buttons beside the player's active creature. Each is as tall as its words need."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.render.typesetter import width_of
from game.screens.mantimon.duel.badges import element_picture
from game.screens.mantimon.duel.lines import Line, Look, Paragraph, draw_paragraphs, measure
from game.screens.mantimon.duel.moves import RETREAT, Move
from game.ui.context import Ui
from game.ui.sheet import Sheet
from game.ui.widgets import PRESSED_SCALE

LOOK = Look("light", "gold", picture=1.3, gap=0.06)
SHRINKING = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64)
TEXT = 0.82  # of the name's size
HEADING = 1.25  # its height, in ems
MARGIN, GAP, TALLEST = (26, 14), 6, 270  # design units


class MoveButton(NamedTuple):
    move: Move
    rect: pygame.Rect
    size: int
    paragraphs: Sequence[Paragraph] = ()


def lay_out(ui: Ui, moves: Sequence[Move], sheet: Sheet) -> list[MoveButton]:
    if not moves:
        return []
    *listed, retreat = moves
    area, px = sheet["moves"], ui.space.px
    width, room = area.rect.width - 2 * px(MARGIN[0]), area.rect.height - px(GAP) * (len(listed) - 1)
    for share in SHRINKING:
        size, small = round(area.font_size * max(share, 0.88)), round(area.font_size * TEXT * share)
        bodies = [[measure(ui, line, LOOK, small, width) for line in _lines(ui, move, small, width)] for move in listed]
        heights = [size * HEADING + 2 * px(MARGIN[1]) + sum(part.height for part in body) for body in bodies]
        if sum(heights) <= room:
            break
    else:
        ui.painter.cut_texts.add(listed[-1].text)
    buttons, bottom, spare = [], area.rect.bottom, (room - sum(heights)) / len(listed)
    for move, body, height in reversed(list(zip(listed, bodies, heights, strict=True))):
        rect = area.rect.move_to(height=min(height + spare, max(height, px(TALLEST)))).move_to(bottom=bottom)
        buttons.append(MoveButton(move, rect, size, body))
        bottom = rect.top - px(GAP)
    return [*reversed(buttons), MoveButton(retreat, sheet[RETREAT].rect, sheet[RETREAT].font_size)]


def _lines(ui: Ui, move: Move, size: int, width: int) -> list[Line]:
    """Its cost with what bears on its damage, and then its text."""
    if move.action.kind == "ability":
        return [Line(move.text)]
    notes = [ui.words("duel.move.missing", count=move.missing)] if move.missing else []
    if move.damage and move.damage.knocks_out and not move.missing:
        notes.append(ui.words("duel.move.knockout"))
    notes += move.damage.reasons if move.damage else ()
    rows, room = notes[:1], width - (len(move.cost) + 0.5) * size * LOOK.picture
    for note in notes[1:]:  # a line never breaks inside one
        joined = f"{rows[-1]} · {note}"
        rows[-1:] = [joined] if width_of(joined, LOOK.heading, size) <= room else [rows[-1], note]
    said = "\n".join(row[:1].upper() + row[1:] for row in rows)
    lines = Line(said, [element_picture(cost) for cost in move.cost], heading=True), Line(move.text)
    return [line for line in lines if line.text or line.pictures]


def draw_button(ui: Ui, button: MoveButton, ready: bool, held: bool) -> None:
    (move, rect, size, paragraphs), painter, px = button, ui.painter, ui.space.px
    plate = "duel/move_idle" if not ready else "duel/move_ready" if move.action.kind == "attack" else "duel/move_other"
    painter.picture(plate, rect.scale_by(PRESSED_SCALE) if held else rect)
    height = round(size * HEADING) + sum(paragraph.height for paragraph in paragraphs)
    face = rect.move_to(size=(rect.width - 2 * px(MARGIN[0]), height), center=rect.center).move(0, -px(3))
    name, pip = face.move_to(height=round(size * HEADING)), round(size * 1.1)
    draw_paragraphs(ui, paragraphs, face.move(0, name.height))
    if icon := {"ability": "duel/ability", RETREAT: "duel/icon_retreat"}.get(move.id):
        painter.sprite(icon, name.left + pip / 2, name.centery, round(pip * 1.15))
        name.update(name.left + pip * 1.25, name.top, name.width - pip * 1.25, name.height)
    if move.id == RETREAT:
        for index, cost in enumerate(move.cost):
            painter.sprite(element_picture(cost), face.right - pip * (0.5 + index * 0.8), name.centery, pip)
        name.width -= round(pip * 0.8 * len(move.cost))
    if number := str(move.damage or move.printed):
        large = round(size * (1.45 if len(number) < 5 else 1.15))
        across = width_of(number, "title", large) + large // 4
        style = "title" if number == move.printed else "gold"
        painter.text(number, style, large, name.move_to(width=across, right=face.right).inflate(0, large), "right")
        name.width -= across
    painter.text(move.name, "title", size, name, "left")

"""How a stage and a pack look in the Workshop's lists."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from game.core.checked import ContentError, Field
from game.core.words import Words
from game.play.side_roads import WorkshopRoad
from game.profile import stage_packs
from game.profile.save import Document, Save
from game.screens.board import art
from game.screens.editor.draft import Draft, read_draft
from game.screens.editor.miniature import Miniature
from game.ui.context import Ui

GOALS_SHOWN = 3
MARGIN, NAME_HEIGHT, NAME_GAP, FACTS_WIDTH = 24, 84, 98, 156  # design units; the gap is for the Delete button


class Preview(NamedTuple):
    name: str
    board: Miniature | None
    figure: int  # shown large, over its caption
    caption: str
    detail: str
    icons: tuple[str, ...]
    spoken: str


def stage_name(words: Words, document: Document) -> str:
    return Field(document, "save")["name"].text() or words("editor.unnamed")


def preview_stage(ui: Ui, document: Document) -> Preview:
    words = ui.words
    name = stage_name(words, document)
    if (draft := _readable(document)) is None:
        return Preview(name, None, 0, words("stage.moves"), "", ("icons/warning",), name)
    goals: list[art.GoalKey] = [("collect", dish) for dish in draft.targets]
    goals += [(goal, 0) for goal in draft.obstacle_goals]
    icons = tuple(art.goal_picture(goal) for goal in goals[:GOALS_SHOWN])
    spoken = words("workshop.about", name=name, columns=draft.columns, rows=draft.rows, count=draft.moves)
    size = f"{draft.columns} × {draft.rows}"
    return Preview(name, Miniature(ui, draft), draft.moves, words("stage.moves"), size, icons, spoken)


def preview_pack(ui: Ui, save: Save, key: str) -> Preview:
    """Its first stage is its cover."""
    words, road = ui.words, WorkshopRoad(save, key)
    name, count = words.choose(save.stage_packs[key].name), len(road.entries)
    cover = next(filter(None, map(_readable, stage_packs.stages_of(save, key).values())), None)
    stars, total = road.stars(save), road.most_stars
    spoken = ", ".join((name, words("roads.stages", count=count), words("map.stars", number=stars, total=total)))
    board = Miniature(ui, cover) if cover else None
    return Preview(name, board, count, words("workshop.stages"), f"{stars}/{total}", ("kit/star",), spoken)


def _readable(document: Document) -> Draft | None:
    """A damaged stage is listed all the same, so that it can be deleted."""
    try:
        return read_draft(Field(document, "save"))
    except ContentError:
        return None


def draw_preview(ui: Ui, preview: Preview, tile: pygame.Rect) -> None:
    painter, px = ui.painter, ui.space.px
    inside = tile.inflate(-2 * px(MARGIN), -2 * px(MARGIN))
    name = pygame.Rect(inside.left + px(8), inside.top - px(8), inside.width - px(NAME_GAP), px(NAME_HEIGHT))
    painter.text(preview.name, "title", px(42), name, "left")
    frame = pygame.Rect(inside.left, name.bottom, inside.width - px(FACTS_WIDTH), inside.bottom - name.bottom - px(6))
    if preview.board:
        preview.board.draw(frame.inflate(-px(20), -px(20)))
    else:
        painter.picture("icons/map", frame.scale_by(0.6), alpha=0.5)
    _draw_facts(ui, preview, pygame.Rect(frame.right + px(8), frame.top, px(FACTS_WIDTH - 10), frame.height))


def _draw_facts(ui: Ui, preview: Preview, column: pygame.Rect) -> None:
    painter, px = ui.painter, ui.space.px

    def line(share: float, units: int) -> pygame.Rect:
        return pygame.Rect(0, 0, column.width, px(units)).move_to(
            center=(column.centerx, column.top + column.height * share)
        )

    painter.text(str(preview.figure), "gold", px(72), line(0.17, 90))
    painter.text(preview.caption, "light", px(34), line(0.37, 46))
    side = min(px(72), column.width // max(1, len(preview.icons)))
    for at, icon in enumerate(preview.icons):
        x = column.centerx + (at - (len(preview.icons) - 1) / 2) * side
        painter.sprite(icon, x, column.top + column.height * 0.63, side)
    painter.text(preview.detail, "light", px(36), line(0.88, 48))

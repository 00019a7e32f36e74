"""The dialog in which a Workshop pack is named, filled, played and exported."""

from __future__ import annotations

import math
from functools import partial

import pygame

from game.cards.spelling import file_stem
from game.core.checked import ContentError
from game.core.content_packs import LONGEST_NAME
from game.host.events import Event, TextEntered
from game.play.side_roads import WorkshopRoad
from game.profile import stage_packs
from game.profile.keeper import Change, Keeper
from game.profile.save import Document
from game.routing import routes
from game.routing.routes import Go
from game.screens.board.looks import LATE
from game.screens.editor.pack_file import write_pack
from game.screens.editor.previews import Preview, preview_stage, stage_name
from game.screens.notice import Confirm, Dialog, accept_name, complain
from game.screens.sharing import offer_file
from game.ui.director import Director
from game.ui.shelf import Cell, Shelf, Shelved

ROW_UNITS = 230


class PackDialog(Shelved, Dialog):
    name = "stage_pack"
    first_focus = "play"
    art = (LATE,)

    def __init__(self, director: Director, go: Go, keeper: Keeper, key: str) -> None:
        super().__init__(director)
        self._keeper, self._key = keeper, key
        self._inside: list[str] = []
        self._stages: dict[str, Document] = {}  # of the rows, whose order stays while it is open
        self._previews: dict[str, Preview] = {}  # each made when its row first comes into view
        self._shelf = Shelf(self.sheet["shelf"], self._draw_row, self._dress, self._toggle)
        self.shelves = [self._shelf]
        self.sheet.bind(play=partial(go, routes.Map(pack=stage_packs.road_of(key))))
        self.sheet.bind(export=self._export, rename=self._ask_for_name)

    def refresh(self) -> None:
        save, sheet, words = self._keeper.save, self.sheet, self.ui.words
        inside = stage_packs.stages_of(save, self._key)
        stages = inside | save.drafts
        self._previews = {key: each for key, each in self._previews.items() if stages.get(key) == self._stages[key]}
        rows = [key for key in dict.fromkeys((*self._stages, *stages)) if key in stages]
        self._stages = {key: stages[key] for key in rows}
        self._inside = list(inside)
        self._shelf.fill([f"stage_{key}" for key in rows])
        if pack := save.stage_packs.get(self._key):
            sheet["title"].text = words.choose(pack.name)
        sheet["advice"].text = words("packs.advice" if rows else "packs.no_drafts")
        sheet.show("play", "export", when=bool(inside))
        self.arrange()

    def arrange(self) -> None:
        super().arrange()
        columns, row_height = 2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS)
        self.close_up("shelf", math.ceil(len(self._stages) / columns) * row_height)
        self._shelf.shape(columns, row_height)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._key not in self._keeper.save.stage_packs and self.director.top is self:
            self.back()

    def _change(self, change: Change) -> None:
        self._keeper.change(change)
        self.director.refresh()

    def _toggle(self, index: int) -> None:
        stage = list(self._stages)[index]
        take_out = partial(self._change, partial(stage_packs.take_out, key=self._key, stage=stage))
        if stage not in self._keeper.save.drafts:
            self.director.open(Confirm(self.director, "packs.take_out", take_out))
        elif stage in self._inside:
            take_out()
        elif len(self._inside) < stage_packs.MOST_STAGES:
            self._change(partial(stage_packs.put_in, key=self._key, draft=stage))
        else:
            self.director.say("packs.crowded", count=stage_packs.MOST_STAGES)

    def _ask_for_name(self) -> None:
        words = self.ui.words
        self.ui.host.ask_text(words("packs.name"), self.title, LONGEST_NAME, words("ok"), words("cancel"))

    def on_answer(self, event: Event) -> None:
        name = " ".join(event.text.split()) if isinstance(event, TextEntered) and event.text else ""
        if name and accept_name(self.director, name):
            self._change(partial(stage_packs.rename, key=self._key, name=name[:LONGEST_NAME]))
        super().on_answer(event)

    def _export(self) -> None:
        """A pack that a friend could not import is not handed out."""
        save = self._keeper.save
        entries = zip(WorkshopRoad(save, self._key).entries, self._inside, strict=True)
        broken = [(key, entry.content) for entry, key in entries if isinstance(entry.content, ContentError)]
        if broken:
            words = self.ui.words
            firsts = (error.problems[0]._replace(file=stage_name(words, self._stages[key])) for key, error in broken)
            complain(self.director, "packs.unfinished", ContentError(*firsts))
            return
        text = write_pack(self._key, save.stage_packs[self._key].name, stage_packs.stages_of(save, self._key).values())
        offer_file(self.director, f"{file_stem(self.title) or self._key}.pack.json", text)

    def _place(self, cell: Cell) -> int:
        """In the pack, from 1; or else 0."""
        stage = list(self._stages)[cell.index]
        return self._inside.index(stage) + 1 if stage in self._inside else 0

    def _dress(self, cell: Cell) -> None:
        name, place = stage_name(self.ui.words, list(self._stages.values())[cell.index]), self._place(cell)
        cell.label = f"{name}, {self.ui.words('stage.title', number=place)}" if place else name
        cell.chosen = bool(place)

    def _draw_row(self, cell: Cell) -> None:
        painter, px, place = self.ui.painter, self.ui.space.px, self._place(cell)
        row = cell.whole.inflate(-px(14), -px(12)).move(0, px(4) * cell.held)
        painter.picture("kit/well", row)
        badge = pygame.Rect(0, 0, px(96), px(96)).move_to(center=(row.right - px(72), row.centery))
        painter.picture("kit/round_green" if place else "kit/round_blue", badge)
        if place:
            painter.text(str(place), "title", px(52), badge.move(0, -px(4)))
        else:
            painter.picture("icons/plus", badge.scale_by(0.5).move(0, -px(4)))
        preview = self._preview(list(self._stages)[cell.index])
        window = pygame.Rect(row.topleft, (row.height, row.height)).inflate(-px(24), -px(24))
        painter.fill("#2E2260", window, px(22))
        if preview.board:
            with painter.group(*window.topleft):  # so that scrolling does not lay the board out again
                preview.board.draw(window.move_to(topleft=(0, 0)).inflate(-px(20), -px(20)))
        name = pygame.Rect(window.right + px(22), window.top, badge.left - window.right - px(32), px(116))
        painter.text(preview.name, "ink", px(46), name, "left")
        for at, icon in enumerate(preview.icons):
            painter.sprite(icon, name.left + px(36 + 80 * at), name.bottom + px(36), px(72))

    def _preview(self, stage: str) -> Preview:
        if stage not in self._previews:
            self._previews[stage] = preview_stage(self.ui, self._stages[stage])
        return self._previews[stage]

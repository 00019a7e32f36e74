"""The list of the player's own stages."""

import itertools
from functools import partial

from game.core.checked import MAX_BYTES, ContentError, Field
from game.host.events import Event, FileChosen
from game.match3.stage_file import read_stage
from game.profile import drafts
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.editor.draft import Draft, read_draft
from game.screens.editor.draft_file import read_export
from game.screens.notice import Confirm, complain
from game.screens.sharing import ask_for_file
from game.ui.director import Director
from game.ui.screen import Screen

PAGE_LENGTH = 5


class Workshop(Screen):
    name = "workshop"
    first_focus = "new"
    music = "menu"

    def __init__(self, director: Director, go: Go, keeper: Keeper) -> None:
        super().__init__(director.ui)
        self._director, self._go, self._keeper = director, go, keeper
        self._page = 0
        self.sheet.bind(
            back=self.back, new=lambda: self._add(Draft()), import_stage=lambda: ask_for_file(director, MAX_BYTES)
        )
        self.sheet.bind(previous_page=partial(self._turn, -1), next_page=partial(self._turn, 1))

    @property
    def address(self) -> str:
        return address_of(routes.Workshop())

    def refresh(self) -> None:
        sheet, words, drafts = self.sheet, self.ui.words, self._keeper.save.drafts
        last_page = max(0, len(drafts) - 1) // PAGE_LENGTH
        self._page = min(self._page, last_page)
        keys = list(reversed(drafts))[self._page * PAGE_LENGTH :][:PAGE_LENGTH]
        for row, key in itertools.zip_longest(range(1, PAGE_LENGTH + 1), keys):
            sheet.show(f"open_{row}", f"delete_{row}", when=key is not None)
            if key is not None:
                name = Field(drafts[key], "save")["name"].text() or words("editor.unnamed")
                sheet[f"open_{row}"].text = name
                sheet.button(f"delete_{row}").label = words("workshop.delete", name=name)
                sheet.button(f"open_{row}").action = partial(self._go, routes.Editor(key))
                sheet.button(f"delete_{row}").action = partial(self._ask_to_delete, key)
        sheet.show("empty", "cat", when=not drafts)
        sheet.show("previous_page", when=self._page > 0)
        sheet.show("next_page", when=self._page < last_page)
        sheet["page"].text = words("map.page", number=self._page + 1, total=last_page + 1) if last_page else ""

    def _turn(self, direction: int) -> None:
        self._page += direction
        self.refresh()

    def _add(self, draft: Draft) -> None:
        if len(self._keeper.save.drafts) >= drafts.DRAFTS_KEPT:
            self._director.say("workshop.full", count=drafts.DRAFTS_KEPT)
            return
        # Random, so that two tabs never choose the same.
        key = f"{self.ui.host.fresh_seed():08x}"
        self._keeper.change(lambda save: drafts.keep_draft(save, key, draft.to_document()))
        self._go(routes.Editor(key))

    def _ask_to_delete(self, key: str) -> None:
        def delete() -> None:
            self._keeper.change(lambda save: drafts.drop_draft(save, key))
            self.refresh()

        self._director.open(Confirm(self._director, "delete", delete))

    def on_answer(self, event: Event) -> None:
        if not isinstance(event, FileChosen):
            return
        try:
            stage = read_stage(event.data, event.name)
        except ContentError as error:
            if unfinished := read_export(event.data):
                self._add(unfinished)
            else:
                complain(self._director, "import.failed", error)
        else:
            self._add(read_draft(Field(stage.to_json(), event.name)))
            if stage.warnings:
                complain(self._director, "stage.doubtful", ContentError(*stage.warnings))

    def back(self) -> None:
        self._go(routes.Menu())

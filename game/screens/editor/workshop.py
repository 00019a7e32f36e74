"""The list of the player's own stages."""

import itertools
from functools import partial

from game.core.checked import MAX_BYTES, ContentError, Field
from game.host.events import Event, FileChosen
from game.match3.stage_file import read_stage
from game.profile import changes
from game.routing import routes
from game.routing.addresses import address_of
from game.screens.editor.draft import Draft, read_draft
from game.screens.editor.draft_file import read_export
from game.screens.market import Market
from game.screens.notice import Confirm
from game.ui.screen import Screen

PAGE_LENGTH = 5


class Workshop(Screen):
    name = "workshop"
    first_focus = "new"
    music = "menu"

    def __init__(self, market: Market) -> None:
        super().__init__(market.ui)
        self._market = market
        self._page = 0
        self.sheet.bind(
            back=self.back, new=lambda: self._add(Draft()), import_stage=lambda: market.ask_for_file(MAX_BYTES)
        )
        self.sheet.bind(previous_page=partial(self._turn, -1), next_page=partial(self._turn, 1))

    @property
    def address(self) -> str:
        return address_of(routes.Workshop())

    def refresh(self) -> None:
        sheet, words, drafts = self.sheet, self.ui.words, self._market.save.drafts
        last_page = max(0, len(drafts) - 1) // PAGE_LENGTH
        self._page = min(self._page, last_page)
        keys = list(reversed(drafts))[self._page * PAGE_LENGTH :][:PAGE_LENGTH]
        for row, key in itertools.zip_longest(range(1, PAGE_LENGTH + 1), keys):
            sheet.show(f"open_{row}", f"delete_{row}", when=key is not None)
            if key is not None:
                name = Field(drafts[key], "save")["name"].text() or words("editor.unnamed")
                sheet[f"open_{row}"].text = name
                sheet.button(f"delete_{row}").label = words("workshop.delete", name=name)
                sheet.button(f"open_{row}").action = partial(self._market.go, routes.Editor(key))
                sheet.button(f"delete_{row}").action = partial(self._ask_to_delete, key)
        sheet.show("empty", "cat", when=not drafts)
        sheet.show("previous_page", when=self._page > 0)
        sheet.show("next_page", when=self._page < last_page)
        sheet["page"].text = words("map.page", number=self._page + 1, total=last_page + 1) if last_page else ""

    def _turn(self, direction: int) -> None:
        self._page += direction
        self.refresh()

    def _add(self, draft: Draft) -> None:
        market = self._market
        if len(market.save.drafts) >= changes.DRAFTS_KEPT:
            market.say("workshop.full", count=changes.DRAFTS_KEPT)
            return
        # Random, so that two tabs never choose the same.
        key = f"{market.host.fresh_seed():08x}"
        market.keeper.change(lambda save: changes.keep_draft(save, key, draft.to_document()))
        market.go(routes.Editor(key))

    def _ask_to_delete(self, key: str) -> None:
        def delete() -> None:
            self._market.keeper.change(lambda save: changes.drop_draft(save, key))
            self.refresh()

        self._market.director.open(Confirm(self._market.director, "delete", delete))

    def on_answer(self, event: Event) -> None:
        if not isinstance(event, FileChosen):
            return
        try:
            stage = read_stage(event.data, event.name)
        except ContentError as error:
            if unfinished := read_export(event.data):
                self._add(unfinished)
            else:
                self._market.complain("import.failed", error)
        else:
            self._add(read_draft(Field(stage.to_json(), event.name)))
            if stage.warnings:
                self._market.complain("stage.doubtful", ContentError(*stage.warnings))

    def back(self) -> None:
        self._market.go(routes.Menu())

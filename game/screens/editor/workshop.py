"""The lists of the player's own stages, and of their packs."""

import itertools
from functools import partial

from game.core.checked import MAX_BYTES, ContentError, Field, parse_json
from game.core.file_kinds import kind_of
from game.host.events import Event, FileChosen
from game.host.storage import StorageError
from game.match3.stage_file import parse_stage
from game.profile import drafts, stage_packs
from game.profile.keeper import Keeper
from game.profile.save import Save, StagePack
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board.looks import LATE
from game.screens.editor.draft import Draft, read_draft
from game.screens.editor.draft_file import read_export
from game.screens.editor.pack_dialog import PackDialog
from game.screens.editor.pack_file import read_pack
from game.screens.editor.previews import Preview, draw_preview, preview_pack, preview_stage
from game.screens.notice import Confirm, complain
from game.screens.sharing import ask_for_file
from game.ui.director import Director
from game.ui.screen import Screen
from game.ui.widgets import Widget

PAGE_LENGTH = 6


class Workshop(Screen):
    """Either list imports both kinds of file."""

    name = "workshop"
    first_focus = "new"
    music = "menu"
    art = (LATE, "stall")
    route: routes.Workshop
    texts: str  # how the keys of its own words begin

    def __init__(self, director: Director, go: Go, keeper: Keeper) -> None:
        super().__init__(director.ui)
        self._director, self._go, self._keeper = director, go, keeper
        self._page = 0
        self._previews: list[Preview] = []
        for place in range(PAGE_LENGTH):
            self.sheet[f"open_{place + 1}"].paint = partial(self._draw_preview, place)
        self.sheet.bind(back=self.back, new=self._begin, import_stage=lambda: ask_for_file(director, MAX_BYTES))
        self.sheet.bind(previous_page=partial(self._turn, -1), next_page=partial(self._turn, 1))
        for tab, route in (("stages", StageList.route), ("packs", PackList.route)):
            button = self.sheet.button(tab)
            button.action, button.chosen = partial(go, route), route == self.route
            button.image = "kit/button_gold" if button.chosen else "kit/button_violet"

    def _keys(self) -> list[str]:
        """The oldest first."""
        raise NotImplementedError

    def _preview(self, key: str) -> Preview:
        raise NotImplementedError

    def _begin(self) -> None:
        raise NotImplementedError

    def _open(self, key: str) -> None:
        raise NotImplementedError

    def _without(self, save: Save, key: str) -> Save:
        raise NotImplementedError

    @property
    def address(self) -> str:
        return address_of(self.route)

    def refresh(self) -> None:
        sheet, words, kept = self.sheet, self.ui.words, self._keys()
        last_page = max(0, len(kept) - 1) // PAGE_LENGTH
        self._page = min(self._page, last_page)
        keys = kept[::-1][self._page * PAGE_LENGTH :][:PAGE_LENGTH]
        self._previews = [self._preview(key) for key in keys]
        for row, key in itertools.zip_longest(range(1, PAGE_LENGTH + 1), keys):
            sheet.show(f"open_{row}", f"delete_{row}", when=key is not None)
            sheet.show(f"place_{row}", when=key is None and bool(kept))
            if key is not None:
                name = sheet.button(f"open_{row}").label = self._previews[row - 1].name
                sheet.button(f"delete_{row}").label = words("workshop.delete", name=name)
                sheet.button(f"open_{row}").action = partial(self._open, key)
                sheet.button(f"delete_{row}").action = partial(self._ask_to_delete, key)
        for part in ("title", "empty", "new"):
            sheet[part].text = words(f"{self.texts}.{part}")
        sheet.show("empty", "cat", when=not kept)
        sheet.show("previous_page", when=self._page > 0)
        sheet.show("next_page", when=self._page < last_page)
        sheet["page"].text = words("map.page", number=self._page + 1, total=last_page + 1) if last_page else ""

    def describe(self) -> dict[str, object]:
        texts = [text for text in self.sheet.texts() if text and text != self.title]
        return super().describe() | {"texts": [*(preview.spoken for preview in self._previews), *texts]}

    def _draw_preview(self, place: int, button: Widget) -> None:
        draw_preview(self.ui, self._previews[place], button.rect)

    def _turn(self, direction: int) -> None:
        self._page += direction
        self.refresh()

    def _fresh_key(self) -> str:
        """Random, so that two tabs never choose the same."""
        return f"{self.ui.host.fresh_seed():08x}"

    def _add_draft(self, draft: Draft) -> None:
        if len(self._keeper.save.drafts) >= drafts.DRAFTS_KEPT:
            self._director.say("workshop.full", count=drafts.DRAFTS_KEPT)
            return
        key = self._fresh_key()
        self._keeper.change(lambda save: drafts.keep_draft(save, key, draft.to_document()))
        self._go(routes.Editor(key))

    def _has_room_for_pack(self) -> bool:
        if len(self._keeper.save.stage_packs) >= stage_packs.PACKS_KEPT:
            self._director.say("packs.full", count=stage_packs.PACKS_KEPT)
            return False
        return True

    def _ask_to_delete(self, key: str) -> None:
        def delete() -> None:
            self._keeper.change(partial(self._without, key=key))
            self.refresh()

        self._director.open(Confirm(self._director, f"{self.texts}.drop", delete))

    def on_answer(self, event: Event) -> None:
        if not isinstance(event, FileChosen):
            return
        try:
            document = parse_json(event.data, event.name, kind="stage")
            if kind_of(document.value) == "pack":
                self._import_pack(*read_pack(document))
                return
            stage = parse_stage(document, "custom")
        except ContentError as error:
            if unfinished := read_export(event.data):
                self._add_draft(unfinished)
            else:
                complain(self._director, "import.failed", error)
        else:
            self._add_draft(read_draft(Field(stage.to_json(), event.name)))
            if stage.warnings:
                complain(self._director, "stage.doubtful", ContentError(*stage.warnings))

    def _import_pack(self, key: str, pack: StagePack) -> None:
        def keep() -> None:
            try:
                self._keeper.commit(partial(stage_packs.keep_pack, key=key, pack=pack))
            except StorageError:
                self._director.say("save.refused")
            else:
                self._go(routes.Map(pack=stage_packs.road_of(key)))

        if earlier := self._keeper.save.stage_packs.get(key):
            self._director.open(Confirm(self._director, "packs.replace", keep, name=self.ui.words.choose(earlier.name)))
        elif self._has_room_for_pack():
            keep()

    def back(self) -> None:
        self._go(routes.Menu())


class StageList(Workshop):
    route = routes.Workshop()
    texts = "workshop"

    def _keys(self) -> list[str]:
        return list(self._keeper.save.drafts)

    def _preview(self, key: str) -> Preview:
        return preview_stage(self.ui, self._keeper.save.drafts[key])

    def _begin(self) -> None:
        self._add_draft(Draft())

    def _open(self, key: str) -> None:
        self._go(routes.Editor(key))

    def _without(self, save: Save, key: str) -> Save:
        return drafts.drop_draft(save, key)


class PackList(Workshop):
    route = routes.Workshop(packs=True)
    texts = "packs"

    def _keys(self) -> list[str]:
        return list(self._keeper.save.stage_packs)

    def _preview(self, key: str) -> Preview:
        return preview_pack(self.ui, self._keeper.save, key)

    def _begin(self) -> None:
        if self._has_room_for_pack():
            key, number = f"p{self._fresh_key()}", len(self._keeper.save.stage_packs) + 1
            pack = StagePack({"en": self.ui.words("packs.unnamed", number=number)})
            self._keeper.change(partial(stage_packs.keep_pack, key=key, pack=pack))
            self._page = 0
            self.refresh()
            self._open(key)

    def _open(self, key: str) -> None:
        self._director.open(PackDialog(self._director, self._go, self._keeper, key))

    def _without(self, save: Save, key: str) -> Save:
        return stage_packs.drop_pack(save, key)

"""The settings dialog, with the save's export, import and reset."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.checked import ContentError
from game.core.words import Words, best_language, languages
from game.host.events import Event, FileChosen, TextEntered
from game.host.storage import StorageError
from game.profile.keeper import Change, Keeper
from game.profile.save import LONGEST_ADDRESS, MAX_SAVE_BYTES, Save, read_save, server_address
from game.profile.save import Settings as Chosen
from game.routing import pasted, routes
from game.routing.routes import Go
from game.screens.notice import Confirm, Dialog, complain
from game.screens.report import Report
from game.screens.sharing import ask_for_file, export_save
from game.ui.director import Director
from game.ui.widgets import Slider, Switch

SWITCHES = ("music", "sound", "reduced_motion", "hints", "festival_rules")
SLIDERS = ("music_volume", "sound_volume")


def apply_settings(director: Director, settings: Chosen) -> None:
    ui = director.ui
    language = best_language((settings.language, *ui.host.languages))
    calm = ui.host.prefers_reduced_motion if settings.reduced_motion is None else settings.reduced_motion
    ui.sounds.set_levels(settings.music * settings.music_volume / 100, settings.sound * settings.sound_volume / 100)
    if (language, calm) != (ui.words.language, ui.calm):
        ui.words, ui.calm = Words(language), calm
        director.refresh()


class Settings(Dialog):
    name = "settings"
    first_focus = "language"

    def __init__(self, director: Director, go: Go, keeper: Keeper) -> None:
        super().__init__(director)
        self._go, self._keeper = go, keeper
        self.sheet.bind(**{setting: partial(self._flip, setting) for setting in SWITCHES})
        self.sheet.bind(**{setting: partial(self._slide, setting) for setting in SLIDERS})
        self.sheet.bind(
            language=self._next_language,
            export_save=partial(export_save, director, keeper),
            import_save=self._ask_for_save,
        )
        self.sheet.bind(
            reset=self._ask_to_reset, feedback=lambda: director.ui.host.open_url(director.ui.host.feedback_url)
        )
        self.sheet.bind(server=self._ask_for_server, keep_offline=director.ui.host.keep_far_art)
        self.sheet.bind(open_link=self._ask_for_link, report=lambda: director.open(Report(director, keeper)))
        self._take_text: Callable[[str], None] = self._set_server
        self._far_art = director.ui.host.far_art
        self.sheet.show("feedback", when=bool(director.ui.host.feedback_url))

    def refresh(self) -> None:
        settings = replace(self._keeper.save.settings, reduced_motion=self.ui.calm)
        for setting in SWITCHES:
            self.sheet.get(setting, Switch).on = getattr(settings, setting)
        for setting in SLIDERS:
            self.sheet.get(setting, Slider).value = getattr(settings, setting)
        self.sheet.button("language").label = f"{self.ui.words('settings.language')}: {self.ui.words('language')}"

        self.sheet.show("keep_offline", when=self._far_art != "unneeded")
        if self._far_art != "unneeded":
            self.sheet["keep_offline"].text = self.ui.words(f"offline.{self._far_art}")

    def update(self, seconds: float) -> None:
        if self._far_art != (now := self.ui.host.far_art):
            self._far_art = now
            self.director.refresh()

    @property
    def _server(self) -> str:
        return self._keeper.save.settings.server or self.ui.host.server_url

    def _change(self, **values: Any) -> None:
        self._keeper.change(lambda save: replace(save, settings=replace(save.settings, **values)))
        apply_settings(self.director, self._keeper.save.settings)

    def _flip(self, setting: str) -> None:
        self._change(**{setting: not self.sheet.get(setting, Switch).on})
        self.refresh()

    def _slide(self, setting: str) -> None:
        self._change(**{setting: self.sheet.get(setting, Slider).value})

    def _next_language(self) -> None:
        known = languages()
        self._change(language=known[(known.index(self.ui.words.language) + 1) % len(known)])

    def _ask_for_save(self) -> None:
        ask_for_file(self.director, MAX_SAVE_BYTES)

    def _ask_for_server(self) -> None:
        words = self.ui.words
        if self.ui.host.site_url:
            question = words("settings.server_address"), self._server, LONGEST_ADDRESS
            self._take_text = self._set_server
            self.ui.host.ask_text(*question, words("ok"), words("cancel"))
        else:
            self.director.say("online.browser_only")

    def _set_server(self, typed: str) -> None:
        address = server_address(typed) if typed.strip() else ""
        if address is None:
            self.director.say("settings.server_refused")
            return
        self._change(server="" if address == self.ui.host.server_url else address)
        self.director.say("settings.server_set" if self._server else "settings.server_cleared")
        self.director.refresh()

    def _ask_for_link(self) -> None:
        words, self._take_text = self.ui.words, self._open_link
        self.ui.host.ask_text(words("link.paste"), "", pasted.LONGEST, words("link.open"), words("cancel"), lines=True)

    def _open_link(self, text: str) -> None:
        try:
            route = pasted.route_in(text)
        except ContentError as error:
            complain(self.director, "link.broken", error)
            return
        if route:
            self._go(route)
        elif text.strip():
            self.director.say("link.none")

    def on_answer(self, event: Event) -> None:
        if isinstance(event, TextEntered) and event.text is not None:
            self._take_text(event.text)
        if not isinstance(event, FileChosen):
            return
        try:
            save = read_save(event.data, event.name)
        except ContentError as error:
            complain(self.director, "import.failed", error)
        else:
            self.director.open(Confirm(self.director, "import", lambda: self._replace(lambda _: save, "import.done")))

    def _ask_to_reset(self) -> None:
        def reset(save: Save) -> Save:
            packs = {key: replace(pack, results={}) for key, pack in save.stage_packs.items()}
            return Save(settings=save.settings, drafts=save.drafts, stage_packs=packs)

        self.director.open(Confirm(self.director, "reset", lambda: self._replace(reset, "reset.done")))

    def _replace(self, change: Change, done: str) -> None:
        try:
            self._keeper.commit(change)
        except StorageError:
            self.director.say("save.refused")
            return
        apply_settings(self.director, self._keeper.save.settings)
        self.director.say(done)
        # A game under this dialog belongs to the save that has gone.
        self._go(routes.Menu())

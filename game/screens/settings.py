"""The settings dialog, with the save's export, import and reset."""

from dataclasses import replace
from functools import partial

from game.core.checked import ContentError
from game.host.events import Event, FileChosen, TextEntered
from game.host.storage import StorageError
from game.profile.keeper import Change
from game.profile.save import LONGEST_ADDRESS, MAX_SAVE_BYTES, Save, read_save, server_address
from game.routing import routes
from game.screens.market import Market
from game.screens.notice import Confirm, Dialog
from game.ui.widgets import Slider, Switch
from game.ui.words import languages

SWITCHES = ("music", "sound", "reduced_motion", "hints", "festival_rules")
SLIDERS = ("music_volume", "sound_volume")


class Settings(Dialog):
    name = "settings"
    first_focus = "language"

    def __init__(self, market: Market) -> None:
        super().__init__(market.director)
        self._market = market
        self.sheet.bind(**{setting: partial(self._flip, setting) for setting in SWITCHES})
        self.sheet.bind(**{setting: partial(self._slide, setting) for setting in SLIDERS})
        self.sheet.bind(language=self._next_language, export_save=market.export_save, import_save=self._ask_for_save)
        self.sheet.bind(reset=self._ask_to_reset, feedback=lambda: market.host.open_url(market.host.feedback_url))
        self.sheet.bind(server=self._ask_for_server)
        self.sheet.show("feedback", when=bool(market.host.feedback_url))

    def refresh(self) -> None:
        settings = replace(self._market.save.settings, reduced_motion=self.ui.calm)
        for setting in SWITCHES:
            self.sheet.get(setting, Switch).on = getattr(settings, setting)
        for setting in SLIDERS:
            self.sheet.get(setting, Slider).value = getattr(settings, setting)
        self.sheet.button("language").label = f"{self.ui.words('settings.language')}: {self.ui.words('language')}"

    def _flip(self, setting: str) -> None:
        self._market.change_settings(**{setting: not self.sheet.get(setting, Switch).on})
        self.refresh()

    def _slide(self, setting: str) -> None:
        self._market.change_settings(**{setting: self.sheet.get(setting, Slider).value})

    def _next_language(self) -> None:
        known = languages()
        self._market.change_settings(language=known[(known.index(self.ui.words.language) + 1) % len(known)])

    def _ask_for_save(self) -> None:
        self._market.ask_for_file(MAX_SAVE_BYTES)

    def _ask_for_server(self) -> None:
        market, words = self._market, self.ui.words
        if market.host.site_url:
            question = words("settings.server_address"), market.server_address, LONGEST_ADDRESS
            market.host.ask_text(*question, words("ok"), words("cancel"))
        else:
            market.say("online.browser_only")

    def _set_server(self, typed: str) -> None:
        market, address = self._market, server_address(typed) if typed.strip() else ""
        if address is None:
            market.say("settings.server_refused")
            return
        market.change_settings(server="" if address == market.host.server_url else address)
        market.say("settings.server_set" if market.server_address else "settings.server_cleared")
        self.director.refresh()

    def on_answer(self, event: Event) -> None:
        if isinstance(event, TextEntered) and event.text is not None:
            self._set_server(event.text)
        if not isinstance(event, FileChosen):
            return
        try:
            save = read_save(event.data, event.name)
        except ContentError as error:
            self._market.complain("import.failed", error)
        else:
            self.director.open(Confirm(self.director, "import", lambda: self._replace(lambda _: save, "import.done")))

    def _ask_to_reset(self) -> None:
        def reset(save: Save) -> Save:
            return Save(settings=save.settings, drafts=save.drafts)

        self.director.open(Confirm(self.director, "reset", lambda: self._replace(reset, "reset.done")))

    def _replace(self, change: Change, done: str) -> None:
        try:
            self._market.keeper.commit(change)
        except StorageError:
            self._market.say("save.refused")
            return
        self._market.apply_settings()
        self._market.say(done)
        # A game under this dialog belongs to the save that has gone.
        self._market.go(routes.Menu())

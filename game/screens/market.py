"""What all screens share: the ui, the save and the campaign, and the ways from one screen to another."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from game.core.checked import ContentError
from game.play.campaign import Campaign
from game.profile import backups
from game.profile.keeper import Keeper
from game.profile.save import Save, write_save
from game.routing.addresses import address_of, route_of
from game.routing.routes import Go, Route
from game.screens.notice import Notice
from game.ui.context import Ui
from game.ui.director import Director
from game.ui.words import Words, best_language


class Market:
    def __init__(self, ui: Ui, campaign: Campaign, go: Go) -> None:
        self.ui = ui
        self.go = go
        self.host = ui.host
        self.campaign = campaign
        self.director = Director(ui)
        self.keeper = Keeper(ui.host.storage)
        self.warning = ""  # a key of the texts: what went wrong with the save, for the menu to keep showing
        self._applied: object = None
        self.apply_settings()

    @property
    def save(self) -> Save:
        return self.keeper.save

    @property
    def server_address(self) -> str:
        """Of the duel server: the player's own choice, or else the site's."""
        return self.save.settings.server or self.host.server_url

    def say(self, key: str, **values: object) -> None:
        self.director.toast.say(self.ui.words(key, **values))

    def complain(self, title_key: str, error: ContentError) -> None:
        """A line of advice leads the problems, where there is one."""
        words, advice = self.ui.words, f"{title_key}.advice"
        self.director.open(
            Notice.of_problems(self.director, words(title_key), error, words(advice) if advice in words else "")
        )

    def share(self, route: Route, caption: str = "") -> None:
        address = address_of(route)
        try:
            route_of(address)
        except ContentError:
            self.say("link.too_large")
        else:
            self.host.copy_text(f"{caption}\n{self.host.site_url}#{address}".strip())

    def offer_file(self, name: str, text: str) -> bool:
        try:
            self.say("file.saved", place=self.host.offer_file(name, text))
        except OSError as error:
            self.say("file.not_saved", reason=error.strerror or error)
            return False
        return True

    def export_save(self) -> None:
        self.keeper.reload()
        if self.offer_file(f"pho-logic-save-{self.host.today()}.json", write_save(self.save)):
            backups.note_answer(self.host.storage, self.save)

    def ask_for_file(self, limit: int) -> None:
        if not self.host.ask_for_file(limit):
            self.say("file.drop")

    def change_settings(self, **values: Any) -> None:
        self.keeper.change(lambda save: replace(save, settings=replace(save.settings, **values)))
        self.apply_settings()

    def apply_settings(self) -> None:
        ui, settings = self.ui, self.save.settings
        language = best_language((settings.language, *self.host.languages))
        calm = self.host.prefers_reduced_motion if settings.reduced_motion is None else settings.reduced_motion
        if (settings, language, calm) == self._applied:
            return
        self._applied = settings, language, calm
        ui.sounds.set_levels(settings.music * settings.music_volume / 100, settings.sound * settings.sound_volume / 100)
        if (language, calm) != (ui.words.language, ui.calm):
            ui.words, ui.calm = Words(language), calm
            self.director.refresh()

    def pass_on_notices(self) -> None:
        if self.keeper.notices and self.director.stack:
            notice = self.keeper.notices[-1]
            self.keeper.notices.clear()
            self.say(f"save.{notice}")
            if notice != "refused":
                self.warning = f"save.{notice}"
            self.director.refresh()
        elif self.warning == "save.not_kept" and self.keeper.is_kept:
            self.warning = ""

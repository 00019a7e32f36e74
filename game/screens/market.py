"""What all screens share: the ui, the save and the campaign, and the ways from one screen to another."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from game.core.checked import ContentError
from game.match3.game import Game
from game.match3.stage import Stage
from game.profile.keeper import Keeper
from game.profile.save import Save
from game.screens.campaign import Campaign, Entry
from game.screens.notice import Notice
from game.ui.context import Ui
from game.ui.director import Director
from game.ui.words import Words, best_language

if TYPE_CHECKING:
    from game.screens.stage.modes import Mode


class Routes(Protocol):
    """Implemented in `routes.py`, so that screens need not import each other."""

    def menu(self) -> None: ...

    def map(self, page: int | None = None, slide: int = 0) -> None: ...

    def stage(self, entry: Entry, seed: int | None = None) -> None: ...

    def daily(self) -> None: ...

    def endless(self) -> None: ...

    def custom(self, stage: Stage, draft_key: str = "") -> None: ...

    def replay(self, game: Game, origin: Mode | None = None) -> None: ...

    def workshop(self) -> None: ...

    def editor(self, draft_key: str) -> None: ...

    def mantimon(self, fragment: str = "mantimon") -> None: ...

    def help(self) -> None: ...

    def settings(self) -> None: ...


class Market:
    routes: Routes

    def __init__(self, ui: Ui, campaign: Campaign) -> None:
        self.ui = ui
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

    def share(self, fragment: str, caption: str = "") -> None:
        self.host.copy_text(f"{caption}\n{self.host.site_url}#{fragment}".strip())

    def offer_file(self, name: str, text: str) -> None:
        try:
            self.say("file.saved", place=self.host.offer_file(name, text))
        except OSError as error:
            self.say("file.not_saved", reason=error.strerror or error)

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
            self.warning = f"save.{self.keeper.notices[-1]}"
            self.keeper.notices.clear()
            self.say(self.warning)
            self.director.refresh()
        elif self.warning == "save.not_kept" and self.keeper.is_kept:
            self.warning = ""

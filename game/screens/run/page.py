"""What the screens between a run's fights share: the way out, the coins, the team and its charms."""

from __future__ import annotations

import pygame

from game.host.events import Key, Pointer
from game.run.actions import Action, Refused
from game.run.events import Event, Gained
from game.screens.fireflies import Fireflies
from game.screens.mantimon.lighting import Lighting
from game.screens.rewards.wallet import CoinCounter
from game.screens.run.cast import ART, Cast
from game.screens.run.line_up import LineUp
from game.screens.run.outing import Outing
from game.ui.context import Ui
from game.ui.motion import Script, Timeline
from game.ui.shelf import Shelved
from game.ui.widgets import Control, Widget

UNSKIPPABLE_SECONDS = 0.45  # so that the second half of a double tap skips nothing


class NightScreen(Shelved):
    """Any of the mode's screens that has a cast."""

    art: tuple[str, ...] = ART
    music: str | None = "night"

    def __init__(self, ui: Ui, layout: str) -> None:
        super().__init__(ui, layout)
        self.cast, self.lighting = Cast(ui), Lighting(ui)
        self._fireflies = Fireflies(ui)

    def stretch(self, area: str, *, under: str = "", over: str = "") -> None:
        """On a long phone an area takes the room up to a neighbour that has followed the screen's edge."""
        if not self.ui.space.wide:
            sheet, rect = self.sheet, self.sheet[area].rect
            top, bottom = sheet[under].rect.bottom if under else rect.top, sheet[over].rect.top if over else rect.bottom
            sheet[area].rect = pygame.Rect(rect.left, top, rect.width, bottom - top)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.cast.update(seconds)
        self.lighting.update(seconds)
        if self.ui.has_rich_motion:
            self._fireflies.update(seconds)

    def draw(self) -> None:
        if self.ui.has_rich_motion:
            self._fireflies.draw()
        self.lighting.draw_behind()
        self.sheet.draw()
        self.lighting.draw()


class RunPage(NightScreen):
    """The run moves on at once, so a page draws only its own copies, and stops reading the run when it `is_done`."""

    def __init__(self, outing: Outing, layout: str) -> None:
        super().__init__(outing.director.ui, layout)
        self.outing, self.run = outing, outing.run
        self.line_up = LineUp(self.sheet, self.cast, self.run.party.copy(), self.press_member)
        self.coins = CoinCounter(self.sheet["coins"], lambda: self.run.party.coins, self.coins_owed())
        self.timeline = Timeline()
        self.is_done = False
        self._show_began = 0.0
        self.sheet.bind(pause=outing.pause, team=outing.show_team)
        self.sheet["team"].paint = self._draw_charms

    @property
    def address(self) -> str:
        return self.outing.session.address

    @property
    def is_stale(self) -> bool:
        return self.outing.session.is_stale

    @property
    def busy(self) -> bool:
        return self.timeline.running or super().busy

    def coins_owed(self) -> int:
        """Just won, and still to be counted."""
        return 0

    def press_member(self, place: int) -> None:
        self.outing.show_team()

    def back(self) -> None:
        self.outing.pause()

    def act(self, action: Action) -> list[Event] | None:
        """None if nothing came of it: the player is told why, or another tab has played on."""
        try:
            events = self.outing.session.apply(action)
        except Refused as refusal:
            self.ui.sounds.play("refuse")
            self.outing.director.toast.say(self.outing.wording.say(f"refused.{refusal.reason}"))
            return None
        return None if self.is_stale else events

    def tell(self, events: list[Event]) -> list[str]:
        wording = self.outing.wording
        return [wording.event(event, self.run.party, {}) for event in events if isinstance(event, Gained)]

    def play(self, script: Script) -> None:
        """It holds input, and a tap or a key skips it."""
        self._show_began = self.timeline.now
        self.timeline.run(script)
        self.ui.changed()

    def _skip(self) -> None:
        if self.timeline.now > self._show_began + UNSKIPPABLE_SECONDS:
            with self.ui.sounds.hushed():
                self.timeline.finish()
            self.lighting.clear()

    def controls(self) -> list[Control]:
        return [] if self.timeline.running else super().controls()

    def on_pointer(self, pointer: Pointer) -> bool:
        if not self.timeline.running:
            return super().on_pointer(pointer)
        if pointer.phase == "up":
            self._skip()
        return True

    def on_key(self, key: Key) -> None:
        if self.timeline.running:
            self._skip()
        else:
            super().on_key(key)

    def refresh(self) -> None:
        if not self.is_done and not self.timeline.running:
            self.line_up.party = self.run.party.copy()
        self.line_up.party.front = self.run.party.front
        wording, charms = self.outing.wording, self.line_up.party.charms
        self.line_up.refresh(wording)
        self.sheet["team"].text = "" if charms else self.ui.words("night.team")
        self.sheet.button("team").label = self.ui.words("night.team.spoken", count=len(charms))

    def arrange(self) -> None:
        super().arrange()
        self.fit_areas()
        self.line_up.arrange()
        for shelf in self.shelves:
            shelf.arrange()

    def fit_areas(self) -> None:
        """After the layout has placed them, and before they are filled."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.timeline.advance(seconds)
        self.line_up.update(seconds)
        self.coins.update(seconds)

    def describe(self) -> dict[str, object]:
        run = self.run
        facts = {"night": run.night, "stops": run.stops_passed, "coins": run.party.coins}
        return with_texts(super().describe(), self.ui.words("wallet", count=run.party.coins)) | {"run": facts}

    def _draw_charms(self, button: Widget) -> None:
        margin = self.ui.space.px(14)
        self.cast.charm_row(self.line_up.party.charms, button.rect.inflate(-2 * margin, -margin))


def with_texts(described: dict[str, object], *more: str) -> dict[str, object]:
    """Adds what is drawn by code, and not by a text of the layout."""
    texts = described["texts"]
    return described | {"texts": [*(texts if isinstance(texts, list) else ()), *filter(None, more)]}

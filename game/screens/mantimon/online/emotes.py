"""The few things that two players can say to each other."""

from functools import partial

from game.cards.wire import EMOTES
from game.online.remote import RemoteDuel
from game.online.visit import Emote
from game.screens.mantimon.online.stall import OnlinePopup, OnlineStall
from game.screens.mantimon.page import part
from game.ui.motion import overshoot
from game.ui.sheet import Sheet
from game.ui.widgets import Switch, Widget

SHOWN_SECONDS, POP_SECONDS = 3.2, 0.25


class Bubbles:
    """Fills a sheet's areas `own_emote` and `rival_emote` with what the server has passed on."""

    def __init__(self, stall: OnlineStall, duel: RemoteDuel, sheet: Sheet) -> None:
        self._stall, self._ui, self._duel = stall, stall.ui, duel
        self._shown: dict[int, Emote] = {}
        self._areas = {duel.opening.seat: sheet["own_emote"], 1 - duel.opening.seat: sheet["rival_emote"]}

    @property
    def names(self) -> dict[str, str]:
        return {self._areas[seat].id: emote.name for seat, emote in self._shown.items()}

    def update(self) -> None:
        stall, now, own = self._stall, self._ui.host.now(), self._duel.opening.seat
        heard = stall.visit.emotes.items() if stall.visit.duel is self._duel else ()
        shown = {
            seat: emote
            for seat, emote in heard
            if now - emote.at < SHOWN_SECONDS and (seat == own or not stall.choices.muted)
        }
        for seat, emote in shown.items() - self._shown.items():
            self._ui.sounds.play("talk")
            self._ui.host.announce(f"{self._duel.pairing.names[seat]}: {self._ui.words(f'emote.{emote.name}')}")
        if shown != self._shown:
            self._shown = shown
            self._ui.changed()

    def draw(self) -> None:
        ui = self._ui
        for seat, emote in self._shown.items():
            area, age = self._areas[seat], ui.host.now() - emote.at
            share = max(0.01, min(1, age / POP_SECONDS, (SHOWN_SECONDS - age) / POP_SECONDS))
            side = min(area.rect.size)
            rect = area.rect.move_to(size=(side, side), center=area.rect.center)
            with ui.painter.group(zoom=overshoot(share) if ui.has_rich_motion else 1, about=rect.center):
                ui.painter.picture("kit/bubble", rect)
                ui.painter.picture(f"online/emote_{emote.name}", part(rect, 0.1, -0.06, 0.8, 0.8))
                ui.painter.text(
                    ui.words(f"emote.{emote.name}"), "ink", area.font_size, part(rect, 0.08, 0.7, 0.84, 0.2)
                )


class EmotePicker(OnlinePopup):
    name = "emotes"
    first_focus = f"emote_{EMOTES[0]}"

    def __init__(self, stall: OnlineStall, match: str) -> None:
        super().__init__(stall)
        self._match = match
        self.offer("emote", EMOTES, self._send)
        self.sheet.bind(mute=self._flip)
        for emote in EMOTES:
            self.sheet[f"emote_{emote}"].paint = partial(self._draw_emote, emote)

    def refresh(self) -> None:
        self.sheet.get("mute", Switch).on = self.stall.choices.muted

    def _flip(self) -> None:
        self.stall.choose(muted=not self.stall.choices.muted)
        self.refresh()

    def _send(self, emote: str) -> None:
        connection, about = self.stall.connection, {"match": self._match, "emote": emote}
        connection.expect(connection.line.emit("game:emote", about, False), refused=self.stall.refuse)
        self.back()

    def _draw_emote(self, emote: str, tile: Widget) -> None:
        face = self.sheet.button(tile.id).face
        self.ui.painter.picture(f"online/emote_{emote}", part(face, 0.08, -0.02, 0.84, 0.76))
        self.write(self.ui.words(f"emote.{emote}"), "title", 40, part(face, 0.08, 0.7, 0.84, 0.2))

"""The duel screen for a duel that a server decides, or has kept: its clock cannot be paused, and its rival can talk."""

from collections.abc import Callable
from functools import partial

from game.online.remote import Pairing, RemoteDuel
from game.play.duels.session import Ending, Session
from game.routing import routes
from game.routing.addresses import address_of
from game.screens.mantimon import retake
from game.screens.mantimon.duel.dialogs import Pause
from game.screens.mantimon.duel.occasion import HUMAN_PORTRAIT, Occasion, Seat
from game.screens.mantimon.duel.result import Result
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.online.clock import clock_text
from game.screens.mantimon.online.emotes import Bubbles, EmotePicker
from game.screens.mantimon.online.result import OnlineResult
from game.screens.mantimon.online.stall import OnlineStall


class OnlineTable(DuelScreen):
    art = (*DuelScreen.art, "online")
    overlay = "online_table"

    def __init__(self, stall: OnlineStall, session: Session, pairing: Pairing, home: routes.Stall) -> None:
        """A shared replay is given its own link as `home`."""
        self._stall, self._pairing, self._home = stall, pairing, home
        session.shared = home.page == "watch"  # so that both players are told of by name
        super().__init__(stall.director, stall.navigate, session, _occasion(stall, session, pairing, home))
        self._bubbles = Bubbles(stall, session, self.sheet) if isinstance(session, RemoteDuel) else None
        if isinstance(session, RemoteDuel):
            stall.keeper.last_game.copy("online", {"match": pairing.match})
        self.sheet.bind(emote=lambda: self.director.open(EmotePicker(stall, pairing.match)))
        self.sheet.show("emote", when=self._bubbles is not None and not pairing.ai)

    @property
    def address(self) -> str:
        return address_of(self._home) if self._home.page == "watch" else super().address

    def _result(self, ending: Ending) -> Result:
        view = self.table.view
        return OnlineResult(self._stall, self.session, self._pairing, ending, view, self.occasion, self._play)

    def _pause_dialog(self, resign: Callable[[], None] | None) -> Pause:
        if isinstance(self.session, RemoteDuel) and not self.session.is_over:
            return RunningPause(self._stall, self.occasion, self.session, resign)
        return super()._pause_dialog(resign)

    def _play(self, session: Session) -> None:
        self._stall.sit_down(session, self._pairing, self._home)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._bubbles:
            self._bubbles.update()

    def draw(self) -> None:
        super().draw()
        if self._bubbles:
            self._bubbles.draw()

    def describe(self) -> dict[str, object]:
        return super().describe() | {"emotes": self._bubbles.names if self._bubbles else {}}


class RunningPause(Pause):
    """Nothing is paused, so it shows the clock, and gets out of the way of the duel's end."""

    def __init__(
        self, stall: OnlineStall, occasion: Occasion, duel: RemoteDuel, resign: Callable[[], None] | None
    ) -> None:
        super().__init__(stall.director, stall.navigate, occasion, duel.opening.format, resign)
        self._duel = duel
        self.sheet["title"].text = self.ui.words("online.goes_on")

    @property
    def _heading(self) -> str:
        duel = self._duel
        left = clock_text((duel.deadline or 0) - self.ui.host.now())
        return self.ui.words("online.your_clock" if duel.is_my_move else "online.their_clock", time=left)

    def refresh(self) -> None:
        self.sheet["heading"].text = self._heading

    def update(self, seconds: float) -> None:
        if self._duel.is_over:
            self.back()
        elif self.sheet["heading"].text != self._heading:
            self.refresh()
            self.ui.changed()


def _occasion(stall: OnlineStall, session: Session, pairing: Pairing, home: routes.Stall) -> Occasion:
    words, own, is_shared = stall.ui.words, session.opening.seat, home.page == "watch"
    nameless = words("online.a_rival" if is_shared else "online.nobody")
    names = [name or nameless for name in pairing.names]
    if pairing.ai:
        rival, kind = Seat(words("stall.cat")), stall.wording.term(pairing.ai)
    else:
        rival, kind = Seat(names[1 - own], HUMAN_PORTRAIT), words(f"online.kind.{pairing.kind}")
    seats = (Seat(names[own]), rival) if own == 0 else (rival, Seat(names[own]))
    heading = f"{kind} · {stall.wording.term(session.opening.format.id)}"
    if is_shared:
        return Occasion(heading, seats, stall.route())
    return Occasion(heading, seats, home, stall.route("duel", pairing.match), retake=partial(retake.begin, stall))

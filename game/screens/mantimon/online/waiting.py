"""Before a duel: waiting in the queue or for a friend, and being invited. The stall opens the duel when it begins."""

from game.core.checked import Field
from game.profile.account import Answer
from game.screens.mantimon.deck_choice import DeckPicker, Offer, draw_offer
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.page import Popup
from game.screens.mascot import Mascot
from game.screens.sharing import share

LONG_WAIT = 20  # seconds


class Waiting(Popup):
    name = "waiting"
    first_focus = "cancel"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall, offer: Offer, *, invite: bool) -> None:
        super().__init__(stall)
        self._wish = {"format": stall.table.format, "deck": offer.cards, "invite": invite}
        self._invite = invite
        self._code = ""
        self._waited = 0.0
        self._joining: Answer[Field] | None = None
        self._joined = False
        self._cat = Mascot(self.ui)
        self.sheet.bind(cancel=self.back, copy=lambda: share(stall.director, stall.route("invite", self._code)))
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    def refresh(self) -> None:
        sheet, words, seconds = self.sheet, self.ui.words, int(self._waited)
        connected = self.stall.connection.state == "connected"
        if not connected and not self._invite:
            self._joined = False  # a place in the queue goes with its connection
        message = "send_link" if self._invite else "quiet" if seconds >= LONG_WAIT else "searching"
        sheet["title"].text = words("online.invite" if self._invite else "online.queue")
        sheet["message"].text = words(f"online.{message}" if connected else "online.connecting")
        sheet["clock"].text = f"{seconds // 60}:{seconds % 60:02}"
        sheet.show("clock", when=not self._invite)
        sheet.show("copy", when=bool(self._code))

    def back(self) -> None:
        self.stall.connection.emit("matchmaking:leave")
        super().back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._cat.update(seconds)
        before, self._waited = int(self._waited), self._waited + seconds
        if not (self._joined or self._joining) and self.stall.connection.state == "connected":
            self._joining = self.stall.connection.emit("matchmaking:join", **self._wish)
        if self._joining and self._joining.arrived:
            answer, self._joining, self._joined = self._joining, None, True
            self.ask(answer, self._take_code, self.director.close)
        elif before != int(self._waited) and not self._invite:
            self.refresh()
            self.ui.changed()

    def _take_code(self, answer: Field) -> None:
        self._code = answer["code"].text(default="")
        self.refresh()


class Invitation(Popup):
    name = "invitation"
    first_focus = "duel"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall, host: str, code: str, offers: list[Offer], offer: Offer) -> None:
        super().__init__(stall)
        self._host, self._code, self._offer = host, code, offer
        self.sheet.bind(duel=self._accept)
        self.sheet.bind(deck=lambda: self.director.open(DeckPicker(stall, offers, self._offer, self._take)))
        self.sheet["deck"].paint = lambda row: draw_offer(self, self._offer, row.rect, changeable=True)

    def refresh(self) -> None:
        words, format_name = self.ui.words, self.stall.wording.term(self.stall.table.format)
        self.sheet["message"].text = words("online.invited", name=self._host, format=format_name)
        self.sheet.button("deck").label = f"{words('stall.your_deck')}: {self._offer.name}"

    def _take(self, offer: Offer) -> None:
        self._offer = offer

    def _accept(self) -> None:
        deck = {"format": self.stall.table.format, "deck": self._offer.cards}
        self.ask(self.stall.connection.emit("matchmaking:join", code=self._code, **deck))

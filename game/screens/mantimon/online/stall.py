"""A visit to a duel server. It lasts while one of its screens shows, and opens a duel whenever one begins."""

from functools import partial

from game.cards.fingerprint import fingerprint
from game.core.checked import ContentError, Field
from game.host.line import Line
from game.online.account import OnlineAccount
from game.online.connection import Connection
from game.online.remote import RemoteDuel
from game.play.duels.session import Session
from game.profile.account import Answer
from game.routing import routes
from game.screens.mantimon import retake
from game.screens.mantimon.duel.occasion import HUMAN_PORTRAIT, Occasion, Seat
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.page import Page
from game.screens.mantimon.stall import Stall


class OnlineStall(Stall):
    online = True
    account: OnlineAccount

    def __init__(self, home: Stall, line: Line) -> None:
        self.connection = Connection(line, self._hear, self._note_state)
        account = OnlineAccount(self.connection, lambda: home.ui.words.language, home.ui.host.fresh_seed)
        super().__init__(home.director, home.navigate, home.keeper, account)
        self.address = home.server_address
        self.duel: RemoteDuel | None = None
        self.errands: list[Answer[None]] = []  # that no screen waits for; a refusal is still told
        self._found: Field | None = None
        self._past_matches: list[str] = []  # a busy server may send one again after the next has begun
        home.ui.every_frame.append(self._attend)

    @property
    def is_open(self) -> bool:
        return self._attend in self.ui.every_frame

    def close(self) -> None:
        if self.is_open:
            self.ui.every_frame.remove(self._attend)
            self.connection.line.hang_up()

    def _attend(self) -> None:
        if self.director.stack and not self.director.changing and not self._shows():
            self.close()
            return
        try:
            self.connection.pump()
        except ContentError:
            self.director.say("refused.out_of_step")
        for errand in [errand for errand in self.errands if errand.arrived]:
            self.errands.remove(errand)
            if errand.refusal:
                self.director.toast.say(errand.refusal.explain(self.ui.words))

    def _shows(self) -> bool:
        screen = self.director.base
        if isinstance(screen, DuelScreen):
            return isinstance(screen.occasion.home, routes.Stall) and screen.occasion.home.online
        return isinstance(screen, Page) and screen.stall is self

    def _note_state(self) -> None:
        if self.connection.state == "signed_out" and self.account.name:
            self.forget_player()
            self.director.say("refused.signed_out")
        else:
            self.director.refresh()

    def forget_player(self) -> None:
        self.account.name, self.duel = "", None
        self.connection.line.sign_out()
        self.go()

    def _hear(self, name: str, body: Field, age: float) -> None:
        match, found = body["match"].value, self._found
        if match in self._past_matches:
            return
        duel = self.duel if self.duel and self.duel.match == match else None
        if name == "matchmaking:found":
            self._found = body
            if body["content"].value != fingerprint():  # the server has been upgraded since signing in
                self.director.say("refused.out_of_step")
        elif name == "game:state":
            if duel is None and found and found["match"].value == match:
                if self.duel and self.duel.ending:
                    self._past_matches.append(self.duel.match)
                duel = self.duel = RemoteDuel(self.connection, found, body, self.ui.host.fresh_seed)
                self.ui.sounds.play("gong")
                self.sit_down(duel, duel.names, duel.ai)
            if duel:
                duel.take_state(body, self.ui.host.now() - age)
        elif name == "game:ended" and duel:
            abandoned = body["reason"].value == "abandoned"
            duel.take_ending(body["coins"].integer(0), "online.abandoned" * abandoned)
            self.account.fetch()

    def sit_down(self, session: Session, names: list[str], ai: str, home: routes.StallPage = "") -> None:
        words, own = self.ui.words, session.opening.seat
        rival = Seat(words("stall.cat")) if ai else Seat(names[1 - own] or words("online.nobody"), HUMAN_PORTRAIT)
        seats = (Seat(self.account.name), rival) if own == 0 else (rival, Seat(self.account.name))
        heading = f"{words('stall.online')} · {self.wording.term(ai or session.opening.format.id)}"
        occasion = Occasion(heading, seats, self.route(home), retake=partial(retake.begin, self))
        self.director.go(DuelScreen(self.director, self.navigate, session, occasion))

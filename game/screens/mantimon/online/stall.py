"""A visit to a duel server. It lasts while one of its screens shows, and opens a duel whenever one begins."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.checked import Field
from game.host.line import Line
from game.online.account import OnlineAccount
from game.online.choices import read_choices, write_choices
from game.online.device import Device
from game.online.kept_save import KeptSave
from game.online.remote import Pairing, RemoteDuel
from game.online.visit import Visit
from game.play.duels.session import Session
from game.profile.account import RefusedError
from game.profile.save import TableSetup
from game.routing import routes
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.free_play import playable
from game.screens.mantimon.online.clock import ClockWarnings
from game.screens.mantimon.opening import PackOpening
from game.screens.mantimon.page import Page, Popup
from game.screens.mantimon.stall import Stall
from game.ui.screen import Screen

ART = (*Page.art, "online")


class Provider(NamedTuple):
    id: str
    label: str


class OnlineStall(Stall):
    online = True
    account: OnlineAccount

    def __init__(
        self, home: Stall, line: Line, table: Callable[["OnlineStall", Session, Pairing, routes.Stall], Screen]
    ) -> None:
        """`table` makes the duel screen, which in its turn needs the stall."""
        self.address, self._table = home.server_address, table
        device = Device(home.ui.host, self.address, lambda: home.ui.words.language, home.director.say, self.refuse)
        self.visit = Visit(line, device, self._seat, self._lose_player)
        self.connection = self.visit.connection
        super().__init__(home.director, home.navigate, home.keeper, self.visit.account)
        self.kept_save = KeptSave(self.connection, self.account, device, home.keeper)
        self.providers: list[Provider] | None = None  # once the server has been greeted
        self._note = device.note("choices")
        self.choices = read_choices(self._note)
        self._warnings = ClockWarnings(home.director)
        self._state: object = None
        self._chosen_deck: str | None = None
        home.ui.every_frame.append(self._attend)

    @property
    def host_name(self) -> str:
        return self.address.partition("://")[2]

    @property
    def is_open(self) -> bool:
        return self._attend in self.ui.every_frame

    def close(self) -> None:
        if self.is_open:
            self.ui.every_frame.remove(self._attend)
            self.connection.line.hang_up()

    def refuse(self, refusal: RefusedError) -> None:
        self.director.toast.say(refusal.explain(self.ui.words))

    @property
    def setup(self) -> TableSetup:
        return playable(self.choices.setup)

    def choose(self, **values: Any) -> None:
        self.choices = replace(self.choices, **values)
        write_choices(self._note, self.choices)

    def set_up(self, **values: Any) -> None:
        self.choose(setup=replace(self.setup, **values))

    # Each frame

    def _attend(self) -> None:
        director, visit = self.director, self.visit
        if director.stack and not director.changing and not self._shows():
            self.close()
            return
        visit.update()
        if visit.duel:
            self._warnings.update(visit.duel)
        if not director.stack or director.changing:
            return
        self._follow_chosen_deck()
        self._open_late_pack()
        state = self.connection.state, visit.standing, visit.is_sure, self.account.person, len(self.account.unsent)
        if (now := (*state, visit.duel and visit.duel.is_over)) != self._state:
            self._state = now
            director.top.refresh()
            self.ui.changed()

    def _shows(self) -> bool:
        screen = self.director.base
        if isinstance(screen, DuelScreen):
            return isinstance(screen.occasion.home, routes.Stall) and screen.occasion.home.online
        return isinstance(screen, Page) and screen.stall is self

    def _follow_chosen_deck(self) -> None:
        """One that has just been chosen anywhere takes the place of a lent one."""
        if self.account.person.name:
            before, self._chosen_deck = self._chosen_deck, self.holdings.deck
            if before not in (None, self._chosen_deck):
                self.set_up(decks=("", self.setup.decks[1]))

    def _open_late_pack(self) -> None:
        opening, top = self.holdings.opening, self.director.top
        if opening and self.account.has_late_pack and top.name in ("lobby", "shop"):
            self.account.has_late_pack = False
            self.director.say("online.pack_found")
            self.director.go(PackOpening(self, opening))

    # Who plays

    def enter(self, session: Field) -> None:
        """Takes the answer to any way of signing in."""
        self.account.read(session["account"])
        self.begin()

    def begin(self) -> None:
        self.connection.line.connect()
        self.kept_save.bring_up_to_date()

    def sign_out(self) -> None:
        self._forget_player()
        signed_out = self.connection.line.sign_out()
        self.connection.expect(signed_out, refused=lambda _: self.director.say("online.signed_out_here"))

    def _lose_player(self) -> None:
        self.director.say("refused.signed_out")
        self._forget_player()

    def _forget_player(self) -> None:
        self.visit.forget()
        self._chosen_deck = None
        self.go()

    # Duels

    def _seat(self, duel: RemoteDuel) -> None:
        if not duel.is_over:
            self.ui.sounds.play("gong")
            if duel.pairing.ratings and not duel.opening.turn:
                rival = 1 - duel.opening.seat
                self.director.say("online.paired", name=duel.pairing.names[rival], rating=duel.pairing.ratings[rival])
        self.connection.line.close_form()
        self.sit_down(duel, duel.pairing, self.route())

    def sit_down(self, session: Session, pairing: Pairing, home: routes.Stall) -> None:
        self.director.go(self._table(self, session, pairing, home))

    def return_to(self, duel: RemoteDuel) -> None:
        duel.rejoin()
        self.sit_down(duel, duel.pairing, self.route())


class OnlinePage(Page):
    art = ART
    stall: OnlineStall


class OnlinePopup(Popup):
    art = ART
    stall: OnlineStall

"""All that the page knows of a server, and the one way in which it catches up.

That happens after each connection, on entering a screen, and some time after any answer or push has been lost.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.cards.fingerprint import fingerprint
from game.cards.wire import EMOTES
from game.core.checked import Field
from game.host.line import Line
from game.online.account import OnlineAccount
from game.online.connection import Connection
from game.online.device import Device
from game.online.remote import Pairing, RemoteDuel, read_pairing
from game.profile.account import Answer, RefusedError

FIRST_PAUSE, LONGEST_PAUSE = 2, 60  # seconds before catching up after trouble; each pause is twice the last


class Standing(NamedTuple):
    """What the account waits for. Each part is empty if it does not apply."""

    queued: str = ""  # a format
    invite: str = ""  # a code
    rematch: str = ""  # the match after which the player has asked for another
    offer: str = ""  # likewise, the rival
    match: str = ""
    last: str = ""


class Emote(NamedTuple):
    name: str
    at: float


class Visit:
    def __init__(
        self, line: Line, device: Device, seated: Callable[[RemoteDuel], None], signed_out: Callable[[], None]
    ) -> None:
        self.device, self._seated, self._signed_out = device, seated, signed_out
        self.connection = Connection(line, self)
        self.account = OnlineAccount(self.connection, device)
        self.duel: RemoteDuel | None = None
        self.emotes: dict[int, Emote] = {}  # the latest of each seat
        self._standing: Standing | None = None
        self._is_current = False  # nothing has happened since the standing was asked for
        self._asking: Answer[None] | None = None  # the latest question about it
        self._wishes: list[Answer[Field]] = []  # which will change it
        self._pairings: dict[str, Pairing] = {}
        self._wanted = ""  # a match to be shown even if it has ended
        self._due_at: float | None = None
        self._pause = FIRST_PAUSE

    @property
    def standing(self) -> Standing:
        return self._standing or Standing()

    @property
    def is_sure(self) -> bool:
        """The standing is the server's answer to all that the page has sent."""
        is_answered = self._asking is not None and self._asking.arrived and not self._asking.refusal
        return is_answered and self._is_current and self.connection.is_up and not self._wishes

    def update(self) -> None:
        self.connection.pump()
        if any(wish.arrived for wish in self._wishes):
            self._wishes, self._is_current = [wish for wish in self._wishes if not wish.arrived], False
        if not (self.connection.is_up and self.account.person.name):
            return
        if self._due_at is not None and self.device.host.now() >= self._due_at:
            self.catch_up()
        if not self._is_current and (self._asking is None or self._asking.arrived):
            self._is_current = True
            self._asking = self.connection.call("GET", "matchmaking", read=self._read_standing)

    def catch_up(self) -> None:
        """With no line it waits, as connecting calls it."""
        if not (self.connection.is_up and self.account.person.name):
            return
        self._due_at, self._is_current = None, False
        self.account.fetch()
        if self.duel:
            self.duel.catch_up()
        if self._wanted:
            self.show(self._wanted)

    def _read_standing(self, body: Field) -> None:
        standing = Standing(*(body[part].text(default="") for part in Standing._fields))
        body.raise_problems()
        before, self._standing = self._standing, standing
        # A match may have begun, and even ended, with all its pushes lost.
        unseen = standing.match or (standing.last if before and before.last != standing.last else "")
        if unseen and not (self.duel and self.duel.match == unseen):
            self.show(unseen)

    def show(self, match: str) -> None:
        """Asks the server for it, and seats the player when it comes."""

        def refused(refusal: RefusedError) -> None:
            if refusal.reason in ("not_found", "old_rules", "invalid") and self._wanted == match:
                self._wanted = ""
                self.device.refuse(refusal)

        self._wanted = match
        if self.connection.is_up:
            self.connection.expect(self.connection.line.emit("game:sync", {"match": match}, False), refused=refused)

    # What the player asks for

    def join(self, **wish: object) -> Answer[Field]:
        return self._wish(self.connection.expect(self.connection.line.emit("matchmaking:join", wish, False)))

    def ask_for_rematch(self, match: str) -> Answer[Field]:
        return self._wish(self.connection.emit("game:rematch", match=match))

    def leave(self) -> None:
        """Gives up a place in the queue, an invitation and a rematch, whichever side asked for it."""
        self._wish(self.connection.emit("matchmaking:leave", lasting=True))

    def _wish(self, answer: Answer[Field]) -> Answer[Field]:
        self._wishes.append(answer)
        return answer

    def forget(self) -> None:
        self.connection.forget()
        self.account.forget()
        self.duel, self._standing, self._asking, self._wanted, self._wishes = None, None, None, "", []

    # What the line says

    def hear_state(self) -> None:
        if self.connection.state == "signed_out" and self.account.person.name:
            self._signed_out()
        self._pause = FIRST_PAUSE
        self.catch_up()

    def hear_trouble(self) -> None:
        if self._due_at is None:
            self._due_at, self._pause = self.device.host.now() + self._pause, min(LONGEST_PAUSE, 2 * self._pause)

    def hear_push(self, name: str, body: Field, age: float) -> None:
        match, sent_at = body["match"].text(default=""), self.device.host.now() - age
        duel = self.duel if self.duel and self.duel.match == match else None
        if not self.account.person.name:
            return
        if name == "matchmaking:standing":
            self._is_current = False  # it may be older than an answer that has come, so it is asked for again
        elif name == "matchmaking:found":
            self._pairings[match] = read_pairing(body, match)
            if body["content"].value != fingerprint():  # the server has been upgraded since signing in
                self.device.say("refused.out_of_step")
        elif name == "game:state" and duel:
            duel.take_state(body, sent_at)
        elif name == "game:state" and match in self._pairings:
            self._begin(RemoteDuel(self.connection, self.device, self._pairings[match], body), body, sent_at)
        elif name == "game:ended" and duel:
            duel.take_ending(body)
            self.account.fetch()
        elif name == "game:emote" and duel and body["emote"].value in EMOTES:
            self.emotes[body["seat"].integer(0, 1)] = Emote(body["emote"].text(), sent_at)

    def _begin(self, duel: RemoteDuel, state: Field, sent_at: float) -> None:
        """News of an earlier match may come after the next has begun."""
        order = list(self._pairings)
        is_earlier = self.duel is not None and order.index(duel.match) < order.index(self.duel.match)
        if duel.match != self._wanted and (duel.is_over or is_earlier):
            return
        if duel.is_over and self.duel and not self.duel.is_over:
            self._wanted = ""
            return
        duel.take_state(state, sent_at)
        self.duel, self.emotes, self._wanted, self._is_current = duel, {}, "", False
        self._seated(duel)

"""Hands each of the line's messages to whoever is waiting for it."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from game.core.checked import ContentError, Field
from game.core.words import Words
from game.host.line import Form, Line, LineState, Message, Push, Reply, Status, Submitted
from game.profile.account import Answer, RefusedError

# The field of a form that a refusal is about.
BLAMED = {"bad_name": "name", "name_taken": "name", "wrong_password": "password", "wrong_code": "code"}
# After one of these the request may or may not have been carried out, and a later try may be answered.
PASSING = ("unreachable", "unavailable", "rate_limited")

Read = Callable[[Field], Any]
Refused = Callable[[RefusedError], object]


class Listener(Protocol):
    def hear_push(self, name: str, body: Field, age: float) -> None: ...

    def hear_state(self) -> None: ...

    def hear_trouble(self) -> None:
        """An answer or a push was lost, so what the page knows may be out of date."""


class Connection:
    def __init__(self, line: Line, listener: Listener) -> None:
        self.line = line
        self.state: LineState = "loading"
        self._listener = listener
        self._awaited: dict[int, Callable[[Reply], None]] = {}
        self._form_answered: Callable[[Reply], None] = lambda _: None

    @property
    def is_up(self) -> bool:
        return self.state == "connected"

    def forget(self) -> None:
        """The player has gone, and answers that are still to come were theirs."""
        self.state = "signed_out"
        self._awaited.clear()

    def pump(self) -> None:
        for message in self.line.poll():
            try:
                self._take(message)
            except ContentError:
                self._listener.hear_trouble()

    def _take(self, message: Message) -> None:
        match message:
            case Reply() if message.number in self._awaited:
                self._awaited.pop(message.number)(message)
            case Submitted():
                self._awaited[message.number] = self._form_answered
            case Status():
                self.state = message.state
                self._listener.hear_state()
            case Push():
                self._listener.hear_push(message.name, Field(message.body, "server"), message.age)

    def expect(self, number: int, read: Read = lambda body: body, refused: Refused | None = None) -> Answer[Any]:
        """`read` makes the answer's value of the reply's body. It, or `refused`, runs in the frame of its arrival."""
        answer = Answer[Any]()

        def answered(reply: Reply) -> None:
            _settle(answer, reply, read)
            if answer.refusal and answer.refusal.reason in PASSING:
                self._listener.hear_trouble()
            if answer.refusal and refused:
                refused(answer.refusal)

        self._awaited[number] = answered
        return answer

    def call(
        self,
        method: str,
        path: str,
        body: Mapping[str, object] | None = None,
        read: Read = lambda body: body,
        refused: Refused | None = None,
    ) -> Answer[Any]:
        return self.expect(self.line.call(method, f"/api/{path}", body), read, refused)

    def emit(self, event: str, *, lasting: bool = False, **payload: object) -> Answer[Field]:
        return self.expect(self.line.emit(event, payload, lasting))

    def fill_in(self, form: Form, words: Words, then: Read) -> None:
        """The form stays open, and says what was wrong, until the server accepts it or the player cancels."""

        def answered(reply: Reply) -> None:
            answer = Answer[object]()
            _settle(answer, reply, then)
            if refusal := answer.refusal:
                newest_password = form.fields[-1].name if refusal.reason == "bad_password" else ""
                self.line.correct_form(refusal.explain(words), BLAMED.get(refusal.reason, newest_password))
            else:
                self.line.close_form()

        self._form_answered = answered
        self.line.open_form(form)


def is_id(text: str) -> bool:
    """Only such text may become part of a path."""
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", text))


def _settle(answer: Answer[Any], reply: Reply, read: Read) -> None:
    body = Field(reply.body, "server")
    if not reply.ok:
        answer.refuse(_refusal(body))
        return
    try:
        value = read(body)
        body.raise_problems()
    except ContentError:
        answer.refuse(RefusedError("garbled"))
    else:
        answer.grant(value)


def _refusal(body: Field) -> RefusedError:
    code, details = body["code"].text(40), body["details"]
    if code == "not_enough_coins":
        return RefusedError("coins", count=details["price"].integer() - details["coins"].integer())
    count = details["retry_after" if code == "rate_limited" else "limit"].integer(default=0)
    return RefusedError(code, count=count, refusal=details["refusal"].value)

"""Hands each of the line's messages to whoever is waiting for it."""

from collections.abc import Callable, Mapping
from typing import Any

from game.core.checked import ContentError, Field
from game.core.words import Words
from game.host.line import Form, Line, Push, Reply, Status, Submitted
from game.profile.account import Answer, RefusedError

# The field of a form that a refusal is about.
BLAMED = {"bad_name": "name", "name_taken": "name", "wrong_password": "password"}


class Connection:
    def __init__(self, line: Line, on_push: Callable[[str, Field, float], None], on_state: Callable[[], None]) -> None:
        self.line = line
        self.state = "reconnecting"  # or connected, signed_out
        self._on_push, self._on_state = on_push, on_state
        self._awaited: dict[int, Callable[[Reply], None]] = {}
        self._form_answered: Callable[[Reply], None] = lambda _: None

    def pump(self) -> None:
        for message in self.line.poll():
            match message:
                case Reply() if message.number in self._awaited:
                    self._awaited.pop(message.number)(message)
                case Submitted():
                    self._awaited[message.number] = self._form_answered
                case Status():
                    self.state = message.state
                    self._on_state()
                case Push():
                    self._on_push(message.name, Field(message.body, "server"), message.age)

    def expect(self, number: int, read: Callable[[Field], Any] = lambda body: body) -> Answer[Any]:
        """`read` makes the answer's value of the reply's body, in the frame in which that arrives."""
        answer = Answer[Any]()
        self._awaited[number] = lambda reply: _settle(answer, reply, read)
        return answer

    def call(
        self,
        method: str,
        path: str,
        body: Mapping[str, object] | None = None,
        read: Callable[[Field], Any] = lambda body: body,
    ) -> Answer[Any]:
        return self.expect(self.line.call(method, f"/api/{path}", body), read)

    def emit(self, event: str, **payload: object) -> Answer[Field]:
        return self.expect(self.line.emit(event, payload))

    def fill_in(self, form: Form, words: Words, then: Callable[[Field], object]) -> None:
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


def _settle(answer: Answer[Any], reply: Reply, read: Callable[[Field], Any]) -> None:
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

"""The line to a duel server. The page holds the connection, the token and all passwords: see online/line.js."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Literal

from game.core.paths import BAKED
from game.host.bridge import Page

# Its scripts are on their way, cannot be had, or are here; then the socket is up or down, or the token has died.
LineState = Literal["loading", "missing", "ready", "connected", "reconnecting", "signed_out"]


@dataclass(frozen=True)
class Reply:
    """The answer to a call, an emit or a form. Unless it is ok, its body is a refusal with a code."""

    number: int
    ok: bool
    body: object
    age: float = 0  # seconds since it reached the page


@dataclass(frozen=True)
class Push:
    """What the server said unasked."""

    name: str
    body: object
    age: float = 0


@dataclass(frozen=True)
class Status:
    """A line that is up says so again when the player comes back to the page."""

    state: LineState
    age: float = 0


@dataclass(frozen=True)
class Submitted:
    """The open form has been sent, and its Reply will have this number."""

    number: int
    age: float = 0


Message = Reply | Push | Status | Submitted
MESSAGES: dict[str, Callable[..., Message]] = {kind.__name__: kind for kind in (Reply, Push, Status, Submitted)}


@dataclass(frozen=True)
class Blank:
    name: str  # in the request's body
    label: str
    autocomplete: str  # as in HTML; one that ends in "password" is hidden
    hint: str = ""
    value: str = ""  # with one, it is neither shown nor sent


@dataclass(frozen=True)
class Form:
    """All of it is shown as plain text."""

    path: str
    title: str
    note: str
    fields: tuple[Blank, ...]
    submit: str
    cancel: str
    reveal: str  # the switch that shows passwords
    missing: str  # said of an empty field
    grave: bool = False


class Line:
    """Nothing here waits. A method that returns a number is answered by a Reply.

    Dialling hangs up any earlier line. Until its Status is "ready", it can only be polled and hung up.
    """

    def __init__(self, page: Page, address: str) -> None:
        self._page = page
        page.ask("line", "dial", address)

    @property
    def has_token(self) -> bool:
        return bool(self._page.ask("line", "has_token"))

    @property
    def keeps_token(self) -> bool:
        """In a frame a reload signs the player out, since other games there could read what was stored."""
        return bool(self._page.ask("line", "keeps_token"))

    def poll(self) -> list[Message]:
        return [MESSAGES[fields.pop("kind")](**fields) for fields in self._page.ask("line", "take")]

    def call(self, method: str, path: str, body: Mapping[str, object] | None = None) -> int:
        """It is tried again while the server is out of reach, so it must do no harm when it arrives twice."""
        return int(self._page.ask("line", "call", method, path, body, True))

    def connect(self) -> None:
        """Opens the socket, which then reconnects by itself."""
        self._page.ask("line", "connect")

    def emit(self, event: str, payload: Mapping[str, object], lasting: bool) -> int:
        """A lasting one is sent on each new connection until it is answered. Any other is refused with no line."""
        return int(self._page.ask("line", "emit", event, payload, lasting))

    def open_form(self, form: Form) -> None:
        """It takes all input until it is cancelled or closed."""
        self._page.ask("line", "open_form", asdict(form), str(BAKED / "body.ttf"))

    def correct_form(self, problem: str, field: str = "") -> None:
        self._page.ask("line", "correct_form", problem, field)

    def close_form(self) -> None:
        self._page.ask("line", "close_form")

    def visit_provider(self, provider: str, place: str) -> int:
        """Leaves the page for the OpenID Connect provider's. `place` comes back in `return_from_provider`'s Reply."""
        return int(self._page.ask("line", "visit_provider", provider, place))

    def return_from_provider(self, code: str) -> int:
        return int(self._page.ask("line", "return_from_provider", code))

    def sign_out(self) -> int:
        """It is refused if the server has not heard, which the page then goes on trying to tell."""
        return int(self._page.ask("line", "sign_out"))

    def hang_up(self) -> None:
        self._page.ask("line", "hang_up")

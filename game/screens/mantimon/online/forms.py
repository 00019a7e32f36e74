"""The forms for names and passwords. The page shows them, and sends what is typed straight to the server."""

from game.host.line import Blank, Form
from game.online.connection import Read
from game.screens.mantimon.online.stall import OnlineStall


class Forms:
    """Each method opens one. Its `then` is given the server's answer."""

    def __init__(self, stall: OnlineStall) -> None:
        self._stall, self._words = stall, stall.ui.words

    def guest(self, then: Read, title: str = "", submit: str = "") -> None:
        name = self._name("nickname", "online.your_name")
        self._open("guest", "auth/guest", then, name, title=title, submit=submit)

    def log_in(self, then: Read) -> None:
        self._open("log_in", "auth/login", then, self._known_name(), self._password())

    def register(self, then: Read) -> None:
        self._open("register", "auth/register", then, self._name(), self._new_password("password"))

    def claim(self, then: Read) -> None:
        self._open("claim", "auth/claim", then, self._name(), self._new_password("password"))

    def recover(self, then: Read) -> None:
        code = Blank("code", self._words("online.code"), "one-time-code")
        self._open("recover", "auth/recover", then, self._known_name(), code, self._new_password("new_password"))

    def rename(self, then: Read) -> None:
        self._open("rename", "me/name", then, self._name("nickname"), *self._proof()[1:])

    def change_password(self, then: Read) -> None:
        self._open("change_password", "auth/password", then, *self._proof(), self._new_password("new_password"))

    def recovery_codes(self, then: Read) -> None:
        self._open("codes", "me/recovery", then, *self._proof())

    def delete(self, then: Read) -> None:
        self._open("delete", "me/delete", then, *self._proof(), grave=True)

    def _name(self, autocomplete: str = "username", label: str = "online.name") -> Blank:
        return Blank("name", self._words(label), autocomplete, self._words("online.name_hint"))

    def _known_name(self, value: str = "") -> Blank:
        return Blank("name", self._words("online.name"), "username", value=value)

    def _password(self) -> Blank:
        return Blank("password", self._words("online.password"), "current-password")

    def _new_password(self, name: str) -> Blank:
        return Blank(name, self._words(f"online.{name}"), "new-password", self._words("online.password_hint"))

    def _proof(self) -> list[Blank]:
        person = self._stall.account.person
        return [self._known_name(person.name), self._password()] * person.has_password

    def _open(
        self, name: str, path: str, then: Read, *fields: Blank, title: str = "", submit: str = "", grave: bool = False
    ) -> None:
        words, heading, note = self._words, self._words(f"online.{name}"), f"online.{name}_note"
        others = words("cancel"), words("online.reveal"), words("online.missing")
        said = words(note) if note in words else ""
        form = Form(f"/api/{path}", title or heading, said, fields, submit or heading, *others, grave)
        self._stall.connection.fill_in(form, words, then)

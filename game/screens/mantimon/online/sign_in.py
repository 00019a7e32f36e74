"""Signing in."""

from functools import partial

from game.cards.fingerprint import fingerprint
from game.cards.wire import PROTOCOL
from game.core.checked import Field
from game.core.words import Words
from game.host.line import Blank, Form
from game.routing import routes
from game.routing.addresses import read_stall, spell_stall
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.page import Page


def form(words: Words, name: str, path: str, *fields: Blank, note: str = "", grave: bool = False) -> Form:
    title = words(f"online.{name}")
    others = words("cancel"), words("online.reveal"), words("online.missing")
    return Form(f"/api/{path}", title, note, fields, title, *others, grave)


def new_password(words: Words, name: str) -> Blank:
    return Blank(name, words(f"online.{name}"), "new-password", words("online.password_hint"))


class SignIn(Page):
    name = "sign_in"
    first_focus = "log_in"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall, wanted: routes.Stall, code: str = "") -> None:
        """`wanted` is the place to go on to. `code` is what an OpenID Connect provider sent the player back with."""
        super().__init__(stall)
        self._wanted, self._code = wanted, code
        self._trouble = ""  # a key of the texts
        self._provider = ""
        self._open = False
        self.sheet.bind(log_in=self._log_in, register=self._register, provider=self._visit_provider, retry=self.shown)

    @property
    def route(self) -> routes.Stall:
        return self._wanted

    def refresh(self) -> None:
        sheet, words = self.sheet, self.ui.words
        sheet["address"].text = self.stall.address.partition("://")[2]
        sheet["message"].text = words(self._trouble or ("online.welcome" if self._open else "online.connecting"))
        sheet["provider"].text = words("online.provider", name=self._provider)
        sheet["cat"].image = "cat/worried" if self._trouble else "cat/happy"
        sheet.show("log_in", "register", when=self._open)
        sheet.show("provider", when=self._open and bool(self._provider))
        sheet.show("retry", when=bool(self._trouble))

    def back(self) -> None:
        self.stall.navigate(routes.Stall())

    def shown(self) -> None:
        self._become()
        self.ask(self.stall.connection.call("GET", "server"), self._greet, partial(self._become, "online.no_answer"))

    def _become(self, trouble: str = "", *, is_open: bool = False) -> None:
        self._trouble, self._open = trouble, is_open
        self.refresh()
        self.ui.changed()

    def _greet(self, about: Field) -> None:
        connection, offer_forms = self.stall.connection, partial(self._become, is_open=True)
        self._provider = about["oidc"].text(40, default="")
        if (about["protocol"].value, about["content"].value) != (PROTOCOL, fingerprint()):
            self._become("refused.out_of_step")
        elif self._code:
            code, self._code = self._code, ""
            self.ask(connection.expect(connection.line.return_from_provider(code), self._enter), refused=offer_forms)
        elif connection.line.has_token:
            self.ask(self.stall.account.fetch(), self._go_in, offer_forms)
        else:
            offer_forms()

    def _enter(self, session: Field) -> None:
        self.stall.account.read(session["account"])
        self._wanted = read_stall(session["place"].text(default=spell_stall(self._wanted)), online=True)
        self._go_in()

    def _go_in(self, _: None = None) -> None:
        self.stall.connection.line.connect()
        self.stall.navigate(self._wanted)

    def _log_in(self) -> None:
        words = self.ui.words
        name = Blank("name", words("online.name"), "username")
        password = Blank("password", words("online.password"), "current-password")
        self.stall.connection.fill_in(form(words, "log_in", "auth/login", name, password), words, self._enter)

    def _register(self) -> None:
        words = self.ui.words
        fields = (
            Blank("name", words("online.name"), "username", words("online.name_hint")),
            new_password(words, "password"),
        )
        self.stall.connection.fill_in(form(words, "register", "auth/register", *fields), words, self._enter)

    def _visit_provider(self) -> None:
        connection = self.stall.connection
        self.ask(connection.expect(connection.line.visit_provider(spell_stall(self._wanted))))

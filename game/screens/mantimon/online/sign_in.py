"""Greets the server, and offers the ways to sign in."""

from collections.abc import Callable
from functools import partial

from game.cards.fingerprint import fingerprint
from game.cards.wire import PROTOCOL
from game.core.checked import Field
from game.online.connection import PASSING
from game.profile.account import Answer
from game.routing import routes
from game.routing.addresses import read_stall, spell_stall
from game.screens.mantimon.online.buttons import Buttons, Choice
from game.screens.mantimon.online.forms import Forms
from game.screens.mantimon.online.stall import OnlinePage, OnlineStall, Provider
from game.screens.mantimon.page import Page

PUBLIC_PAGES = ("invite", "watch", "boards")
RETRY_SECONDS = 5


def provider_choices(page: Page, stall: OnlineStall, place: routes.Stall) -> list[Choice]:
    def visit(provider: str) -> None:
        connection = stall.connection
        page.ask(connection.expect(connection.line.visit_provider(provider, spell_stall(place))))

    return [
        Choice(f"provider_{at}" if at > 1 else "provider", text, partial(visit, provider.id))
        for at, provider in enumerate(stall.providers or (), 1)
        for text in [stall.ui.words("online.provider", name=provider.label)]
    ]


class SignIn(OnlinePage):
    name = "sign_in"
    first_focus = "guest"

    def __init__(self, stall: OnlineStall, wanted: routes.Stall, code: str = "", *, insists: bool = False) -> None:
        """`wanted` is the place to go on to. `code` is what an OpenID Connect provider sent the player back with.

        If it `insists`, the player has asked for an account from a page that needs none.
        """
        super().__init__(stall)
        self._wanted, self._code, self._insists = wanted, code, insists
        self._trouble = ""  # a key of the texts
        self._open = self._begun = False
        self._troubled_for = 0.0
        self._buttons = Buttons(self.sheet["ways"])
        self.shelves = [self._buttons]
        self.sheet.bind(retry=self._retry)

    @property
    def route(self) -> routes.Stall:
        return self._wanted

    @property
    def busy(self) -> bool:
        return not self._begun or super().busy

    def refresh(self) -> None:
        sheet, words, forms = self.sheet, self.ui.words, Forms(self.stall)
        welcome = "online.welcome" if not self._open or self.stall.connection.line.keeps_token else "online.framed"
        sheet["address"].text = self.stall.host_name
        sheet["message"].text = words(self._trouble or (welcome if self._open else "online.connecting"))
        sheet["cat"].image = "cat/worried" if self._trouble else "cat/happy"
        sheet.show("retry", when=bool(self._trouble))
        ways = [
            Choice("guest", words("online.guest"), partial(forms.guest, self._enter), "green", "icons/play"),
            Choice("log_in", words("online.log_in"), partial(forms.log_in, self._enter), "gold"),
            Choice("register", words("online.register"), partial(forms.register, self._enter), "gold"),
            *provider_choices(self, self.stall, self._wanted),
            Choice("recover", words("online.forgot"), partial(forms.recover, self._enter)),
        ]
        self._buttons.show(ways[self._insists :] if self._open else [])

    def back(self) -> None:
        self.stall.navigate(self._wanted if self._insists else routes.Stall())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        state = self.stall.connection.state
        if not self._begun and state != "loading":
            self._begun = True
            if state == "missing":
                self._become("online.no_scripts")
            else:
                self._knock()
        self._troubled_for = self._troubled_for + seconds if self._trouble == "online.no_answer" else 0
        if self._troubled_for > RETRY_SECONDS and not self.busy:
            self._troubled_for = 0
            self._await(self.stall.connection.call("GET", "server"), self._greet)

    def refuse(self, why: str) -> None:
        """Trouble in greeting the server is told on the page itself."""
        if self._open:
            super().refuse(why)

    def _retry(self) -> None:
        if self.stall.connection.state == "missing":
            self.stall.close()
            self.stall.navigate(self._wanted)
        else:
            self._knock()

    def _knock(self) -> None:
        self._become()
        self._await(self.stall.connection.call("GET", "server"), self._greet)

    def _await(self, answer: Answer[Field], then: Callable[[Field], object]) -> None:
        def refused() -> None:
            assert answer.refusal
            if answer.refusal.reason in (*PASSING, "garbled", "server_error", "origin_not_allowed"):
                self._become("online.no_answer")
            else:
                self.stall.refuse(answer.refusal)
                # A guest whose visit to a provider has failed is still a guest.
                is_guest = answer.refusal.reason == "oidc_failed" and self.stall.connection.line.has_token
                (self._knock if is_guest else self._offer_forms)()

        self.ask(answer, then, refused)

    def _become(self, trouble: str = "", *, is_open: bool = False) -> None:
        self._trouble, self._open = trouble, is_open
        self.refresh()
        self.ui.changed()

    def _greet(self, about: Field) -> None:
        stall, connection = self.stall, self.stall.connection
        if (about["protocol"].value, about["content"].value) != (PROTOCOL, fingerprint()):
            self._become("refused.out_of_step")
            return
        listed = about["providers"].items(optional=True)
        stall.providers = [Provider(each["id"].text(), each["label"].text(40)) for each in listed]
        if self._code:
            code, self._code = self._code, ""
            self._await(connection.expect(connection.line.return_from_provider(code), self._enter), lambda _: None)
        elif connection.line.has_token:
            self._await(connection.call("GET", "me", read=stall.account.read), self._go_in)
        else:
            self._offer_forms()

    def _offer_forms(self) -> None:
        if self._wanted.page in PUBLIC_PAGES and not self._insists:
            self.stall.navigate(self._wanted)
        else:
            self._become(is_open=True)

    def _enter(self, session: Field) -> None:
        self.stall.enter(session)
        self.stall.navigate(read_stall(session["place"].text(default=spell_stall(self._wanted)), online=True))

    def _go_in(self, _: object) -> None:
        self.stall.begin()
        self.stall.navigate(self._wanted)

"""What a friend's link opens. It needs no account: a name is enough to sit down."""

from typing import NamedTuple

from game.cards.formats import Format, formats, with_house_rules
from game.core.checked import Field
from game.online.connection import PASSING, is_id
from game.profile.account import Answer, RefusedError
from game.routing import routes
from game.screens.fireflies import Fireflies
from game.screens.mantimon.deck_choice import Offer, draw_offer, fitted, spoken_offer
from game.screens.mantimon.duel.house_rules import changes
from game.screens.mantimon.duel.rules_help import RulesHelp
from game.screens.mantimon.free_play import FORMATS
from game.screens.mantimon.online.decks import friendly_offer, pick_friendly
from game.screens.mantimon.online.forms import Forms
from game.screens.mantimon.online.sign_in import SignIn
from game.screens.mantimon.online.stall import OnlinePage, OnlineStall
from game.ui.widgets import Widget

ASKING_SECONDS = 2.5  # between questions, while the host or the server is away


class Terms(NamedTuple):
    host: str
    rules: Format
    is_present: bool


class Invitation(OnlinePage):
    name = "invitation"
    first_focus = "duel"

    def __init__(self, stall: OnlineStall, code: str) -> None:
        super().__init__(stall)
        self._code = code
        self._terms: Terms | None = None
        self._offer: Offer | None = None
        self._trouble = "" if is_id(code) else self.ui.words("refused.no_invite")
        self._accepted = False
        self._asking: Answer[None] | None = None
        self._joining: Answer[Field] | None = None
        self._since_asked = ASKING_SECONDS
        self._fireflies = Fireflies(self.ui)
        self.sheet.bind(duel=self._accept, cancel=self._withdraw, deck=self._pick, rules=self._explain)
        self.sheet.bind(log_in=lambda: self.director.go(SignIn(stall, self.route, insists=True)), onward=stall.go)
        self.sheet["deck"].paint = self._draw_deck

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("invite", self._code)

    @property
    def busy(self) -> bool:
        return not (self._terms or self._trouble or (self._asking and self._asking.arrived)) or super().busy

    def back(self) -> None:
        self.stall.navigate(self.stall.route() if self.stall.account.person.name else routes.Menu())

    def refresh(self) -> None:
        stall, sheet, words = self.stall, self.sheet, self.ui.words
        terms = None if self._trouble else self._terms
        is_open = terms is not None and not self._accepted
        sheet.show("duel", "rules", when=is_open)
        sheet.show("deck", when=terms is not None)
        sheet.show("log_in", when=is_open and not stall.account.person.name)
        sheet.show("cancel", when=terms is not None and self._accepted)
        sheet.show("onward", when=bool(self._trouble))
        sheet["friends"].image = "cat/worried" if self._trouble else "stall/pair"
        sheet["host"].text = terms.host if terms else ""
        sheet["message"].text, sheet["note"].text = self._trouble or words("online.connecting"), ""
        if terms is None:
            return
        self._offer, house = friendly_offer(stall, terms.rules.id), changes(terms.rules, words)
        sheet["message"].text = words("online.invited", format=stall.wording.term(terms.rules.id))
        sheet["note"].text = words("stall.house_changed", count=len(house)) if house else words("online.friendly")
        if self._accepted:
            is_away = stall.connection.is_up and not terms.is_present
            sheet["note"].text = words("online.host_away" if is_away else "online.connecting", name=terms.host)
        sheet.button("deck").label = f"{words('stall.your_deck')}: {spoken_offer(self._offer)}"

    @property
    def _sentence(self) -> str:
        return f"{self.sheet['host'].text} {self.sheet['message'].text}".strip()

    def describe(self) -> dict[str, object]:
        return super().describe() | {"texts": list(filter(None, (self._sentence, self.sheet["note"].text)))}

    def _accept(self) -> None:
        def enter(session: Field) -> None:
            self.stall.enter(session)
            self._accept()

        if self._offer:  # or signing in might change which is the usual one
            self.stall.set_up(decks=(self.stall.setup.decks[0], self._offer.id))
        if self.stall.account.person.name:
            self._accepted = True
            self._changed()
        else:
            Forms(self.stall).guest(enter, self._sentence, self.ui.words("stall.duel"))

    def _withdraw(self) -> None:
        self._accepted = False
        self._changed()

    def _pick(self) -> None:
        if self._terms:
            pick_friendly(self.stall, self._terms.rules.id)

    def _explain(self) -> None:
        if self._terms:
            self.director.open(RulesHelp(self.director, self._terms.rules))

    def _changed(self) -> None:
        self.refresh()
        self.ui.changed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireflies.update(seconds)
        self._since_asked += seconds
        stall, terms = self.stall, self._terms
        if stall.visit.standing.invite == self._code:
            stall.go()
        elif self._trouble or stall.visit.standing.match:
            return
        elif self._joining:
            if self._joining.refusal:
                self._refused(self._joining.refusal)
        elif self._accepted and not stall.visit.is_sure:
            return  # a join whose answer was lost may have begun the duel
        elif terms is None or (self._accepted and not terms.is_present):
            self._ask_for_terms()
        elif self._accepted and self._offer:
            deck = fitted(self._offer.cards, terms.rules)
            self._joining = stall.visit.join(format=terms.rules.id, deck=deck, code=self._code)

    def _ask_for_terms(self) -> None:
        def read(invitation: Field) -> None:
            house = {rule: value.value for rule, value in invitation["rules"].entries().items()}
            rules = with_house_rules(formats()[invitation["format"].choice(FORMATS)], house)
            self._terms = Terms(invitation["host"].text(), rules, invitation["present"].flag())
            self._changed()

        if self._since_asked >= ASKING_SECONDS and (self._asking is None or self._asking.arrived):
            self._since_asked = 0
            self._asking = self.stall.connection.call("GET", f"invites/{self._code}", None, read, self._refused)

    def _refused(self, refusal: RefusedError) -> None:
        self._joining = None
        if refusal.reason in ("host_away", *PASSING):
            self._terms = self._terms and self._terms._replace(is_present=False)
        elif refusal.reason in ("bad_deck", "in_match"):
            self._accepted = False
            self.stall.refuse(refusal)
        else:
            self._trouble = refusal.explain(self.ui.words)
        self._changed()

    def draw(self) -> None:
        self._fireflies.draw()
        super().draw()

    def _draw_deck(self, row: Widget) -> None:
        if self._offer:
            draw_offer(self, self._offer, row.rect, changeable=True)

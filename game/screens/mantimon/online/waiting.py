"""Waiting in the queue, or for a friend. The stall opens the duel when it begins."""

from collections.abc import Callable

from game.core.checked import Field
from game.profile.account import Answer
from game.profile.save import TableSetup
from game.screens.mantimon.deck_choice import draw_offer, fitted, spoken_offer
from game.screens.mantimon.free_play import FORMATS, HouseRules, rules_of
from game.screens.mantimon.online.clock import clock_text
from game.screens.mantimon.online.decks import friendly_offer, pick_friendly, ranked_offer
from game.screens.mantimon.online.stall import OnlinePopup, OnlineStall
from game.screens.mascot import Mascot
from game.screens.sharing import share

LONG_WAIT = 35  # seconds; by then the server would have paired the player with anyone

Wish = dict[str, object]


class Waiting(OnlinePopup):
    """It shows for as long as the server says that the account is waiting."""

    first_focus = "cancel"

    def __init__(self, stall: OnlineStall, *, found: bool) -> None:
        """It was `found` if another tab or an earlier page asked for it."""
        super().__init__(stall)
        self._found = found
        self._wish: Wish = {}
        self._sent: Wish | None = None
        self._joining: Answer[Field] | None = None
        self._was_cut = False
        self.sheet.bind(cancel=self.back)

    @property
    def _holds(self) -> bool:
        raise NotImplementedError

    @property
    def _is_confirmed(self) -> bool:
        return self.stall.visit.is_sure and self._holds and (self._sent == self._wish) and not self._joining

    def _joined(self, answer: Field) -> None:
        pass

    def back(self) -> None:
        self.stall.visit.leave()
        super().back()

    def shown(self) -> None:
        if self._found:
            self._sent = self._wish

    def update(self, seconds: float) -> None:
        super().update(seconds)
        visit = self.stall.visit
        self._was_cut |= not self.stall.connection.is_up
        if self._joining and self._joining.arrived:
            self._take(self._joining)
        elif self._joining or self.busy or not visit.is_sure or visit.standing.match:
            return
        elif self._sent != self._wish or (self._was_cut and not self._holds and not self._found):
            self._sent, self._joining, self._was_cut = self._wish, visit.join(**self._wish), False
        elif self._holds:
            self._was_cut = False
        else:
            self.director.say("online.wait_over")
            self.director.close()

    def _take(self, answer: Answer[Field]) -> None:
        self._joining, reason = None, answer.refusal and answer.refusal.reason
        if reason == "unreachable":
            self._sent = None
        elif reason != "in_match":
            self.ask(answer, self._joined, self.director.close)


class Queueing(Waiting):
    name = "waiting"

    def __init__(self, stall: OnlineStall, *, found: bool = False) -> None:
        super().__init__(stall, found=found)
        self._wish = {"format": stall.setup.format, "deck": ranked_offer(stall).cards}
        self._waited = 0.0
        self._cat = Mascot(self.ui)
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)

    @property
    def _holds(self) -> bool:
        return bool(self.stall.visit.standing.queued)

    def refresh(self) -> None:
        message = "quiet" if self._waited >= LONG_WAIT else "searching"
        is_waiting = self.stall.connection.is_up and self._holds
        self.sheet["message"].text = self.ui.words(f"online.{message}" if is_waiting else "online.connecting")
        self.sheet["clock"].text = clock_text(int(self._waited))

    def update(self, seconds: float) -> None:
        self._cat.update(seconds)
        before, self._waited = int(self._waited), self._waited + seconds
        if before != int(self._waited):
            self.refresh()
            self.ui.changed()
        super().update(seconds)


class Inviting(Waiting):
    """The link is made at once. The deck and the house rules can be changed while it waits."""

    name = "inviting"
    art = (*Waiting.art, "duel")
    first_focus = "copy"

    def __init__(self, stall: OnlineStall, *, found: bool = False) -> None:
        super().__init__(stall, found=found)
        self._code = stall.visit.standing.invite if found else ""
        self._is_foreign = found and self._code != stall.choices.invite  # its deck is not known here
        self._offer = friendly_offer(stall, stall.setup.format)
        self.sheet.bind(copy=self._copy, house=lambda: self.director.open(FriendlyRules(stall)))
        self.sheet.bind(deck=lambda: pick_friendly(stall, stall.setup.format))
        self.sheet["deck"].paint = lambda row: draw_offer(self, self._offer, row.rect, changeable=True)

    @property
    def _holds(self) -> bool:
        return bool(self.stall.visit.standing.invite)

    def shown(self) -> None:
        super().shown()
        if self._found:
            self.ask(self.stall.connection.call("GET", f"invites/{self._code}"), self._take_terms)

    def _take_terms(self, invitation: Field) -> None:
        format_id = invitation["format"].choice(FORMATS)
        rules = {rule: value.value for rule, value in invitation["rules"].entries().items()}
        self.stall.set_up(format=format_id, house=self.stall.setup.house | {format_id: rules})
        self.refresh()
        self._sent = self._wish
        self.refresh()

    def refresh(self) -> None:
        stall, sheet, words, setup = self.stall, self.sheet, self.ui.words, self.stall.setup
        self._offer, house = friendly_offer(stall, setup.format), setup.house[setup.format]
        deck = fitted(self._offer.cards, rules_of(setup))
        self._wish = {"format": setup.format, "deck": deck, "invite": True, "rules": house}
        if self._is_foreign:
            self._sent = self._wish
        sheet["message"].text = words("online.send_link" if self._is_confirmed else "online.connecting")
        sheet["house"].text = words("stall.house_changed", count=len(house)) if house else words("stall.house")
        sheet.button("deck").label = f"{words('stall.your_deck')}: {spoken_offer(self._offer)}"
        sheet.show("copy", when=self._is_confirmed)
        sheet.show("deck", "house", when=not self._is_foreign)
        sheet.show("elsewhere", when=self._is_foreign)

    def _joined(self, answer: Field) -> None:
        before, self._code = self._code, answer["code"].text(default="")
        self.stall.choose(invite=self._code)
        if before not in ("", self._code):
            self.director.say("online.new_link")

    def _copy(self) -> None:
        share(self.director, self.stall.route("invite", self.stall.visit.standing.invite))


class FriendlyRules(HouseRules):
    stall: OnlineStall

    @property
    def setup(self) -> TableSetup:
        return self.stall.setup

    def change(self, change: Callable[[TableSetup], TableSetup]) -> None:
        self.stall.choose(setup=change(self.setup))
        self.refresh()

"""The dialog after an online duel, with its rating, a rematch and a link to its replay."""

from collections.abc import Callable

from game.cards.view import View
from game.core.checked import Field
from game.online.remote import Pairing, RemoteDuel
from game.play.duels.session import Ending, Session
from game.profile.account import Answer
from game.screens.mantimon.duel.occasion import Occasion
from game.screens.mantimon.duel.result import Result
from game.screens.mantimon.online.decks import ranked_offer
from game.screens.mantimon.online.emotes import Bubbles, EmotePicker
from game.screens.mantimon.online.stall import OnlinePopup, OnlineStall
from game.screens.mantimon.page import part
from game.screens.sharing import share
from game.ui.widgets import Widget


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "\u2013")


class OnlineResult(Result):
    overlay = "online_over"
    art = ("online", "stall")

    def __init__(
        self,
        stall: OnlineStall,
        session: Session,
        pairing: Pairing,
        ending: Ending,
        view: View,
        occasion: Occasion,
        play: Callable[[Session], None],
    ) -> None:
        super().__init__(stall.director, stall.navigate, session, ending, view, occasion, play)
        self._stall, self._pairing, sheet = stall, pairing, self.sheet
        self._duel = duel = session if isinstance(session, RemoteDuel) else None
        self._bubbles = Bubbles(stall, duel, sheet) if duel else None
        self._asking: Answer[Field] | None = None
        self._was_asking = self._was_offered = False
        self.knows_feats = duel is None or duel.is_whole
        sheet.bind(again=self._again, share=lambda: self.director.open(ReplayLink(stall, pairing.match)))
        sheet.bind(emote=lambda: self.director.open(EmotePicker(stall, pairing.match)))
        sheet.show("share", "share_name", when=bool(pairing.match))
        sheet.show("emote", "emote_name", when=duel is not None and not pairing.ai)
        sheet.show("rating", when=bool(duel and duel.rating))
        sheet.show("again", when=duel is not None)
        sheet.show("done", when=duel is None)
        sheet["rating"].paint = self._draw_rating
        self.first_focus = "again" if duel else "done"

    @property
    def _is_asking(self) -> bool:
        return bool(self._duel) and self._stall.visit.standing.rematch == self._pairing.match

    @property
    def _is_offered(self) -> bool:
        return bool(self._duel) and self._stall.visit.standing.offer == self._pairing.match

    def refresh(self) -> None:
        super().refresh()
        sheet, words, rival = self.sheet, self.ui.words, self._rival.name
        state = "withdraw" if self._is_asking else "accept" if self._is_offered else "ask"
        sheet["again"].text = words("duel.again" if self._pairing.ai else f"online.rematch.{state}")
        sheet["again"].image = {"ask": "kit/button_green", "accept": "kit/button_gold"}.get(state, "kit/button_blue")
        sheet["again"].icon = "icons/close" if self._is_asking else "icons/retry"
        if state != "ask":
            sheet["note"].text = words(f"online.rematch.{state}.note", name=rival)
        if self._duel and not self._stall.connection.is_up:
            sheet["note"].text = words("duel.reconnecting")

    def _again(self) -> None:
        stall, visit = self._stall, self._stall.visit
        if self._asking:
            return
        if self._pairing.ai:
            self._asking = visit.join(ai=self._pairing.ai, format=stall.setup.format, deck=ranked_offer(stall).cards)
        elif self._is_asking:
            self._was_asking = False
            visit.leave()
        else:
            self._asking = visit.ask_for_rematch(self._pairing.match)

    def back(self) -> None:
        if self._asking or self._is_asking or self._is_offered:
            self._stall.visit.leave()
        super().back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        visit = self._stall.visit
        if self._bubbles:
            self._bubbles.update()
        if self._asking and self._asking.arrived:
            if refusal := self._asking.refusal:
                self._stall.refuse(refusal)
            self._asking, self._was_asking = None, not (refusal or self._pairing.ai)
        if not visit.is_sure or visit.standing.match:
            return
        if self._was_asking and not self._is_asking:
            self._was_asking = False
            self.director.say("online.rematch.declined", name=self._rival.name)
        if self._is_offered and not self._was_offered:
            self.ui.sounds.play("prize")
            self.ui.host.announce(self.ui.words("online.rematch.accept.note", name=self._rival.name))
        self._was_offered = self._is_offered

    def describe(self) -> dict[str, object]:
        described = super().describe() | {"emotes": self._bubbles.names if self._bubbles else {}}
        if self._duel and self._duel.rating:
            (rating, change), texts = self._duel.rating, described["texts"]
            assert isinstance(texts, list)
            texts.append(f"{self.ui.words('online.rating')} {rating} ({signed(change)})")
            described |= {"rating": rating, "rating_change": change}
        return described

    def draw(self) -> None:
        super().draw()
        if self._bubbles:
            self._bubbles.draw()

    def _draw_rating(self, plate: Widget) -> None:
        """It counts from the old rating to the new."""
        assert self._duel and self._duel.rating
        (rating, change), painter, rect, size = self._duel.rating, self.ui.painter, plate.rect, plate.font_size
        painter.picture("online/crest", part(rect, 0.01, -0.14, 0.24, 1.28))
        painter.text(self.ui.words("online.rating"), "light", size * 3 // 5, part(rect, 0.25, 0.1, 0.4, 0.3))
        counted = rating - round(change * (1 - self._counted))
        painter.number(str(counted), "gold", size, *part(rect, 0.25, 0.36, 0.4, 0.52).center)
        painter.picture("stall/count_green" if change >= 0 else "stall/tag", pill := part(rect, 0.68, 0.22, 0.26, 0.54))
        painter.text(signed(change), "title", size * 4 // 5, pill)


class ReplayLink(OnlinePopup):
    """A link is only as public as the player makes it, and can be withdrawn."""

    name = "replay_link"
    first_focus = "copy"

    def __init__(self, stall: OnlineStall, match: str) -> None:
        super().__init__(stall)
        self._path, self._code = f"matches/{match}/share", ""
        self.sheet.bind(copy=lambda: share(self.director, stall.route("watch", self._code)), withdraw=self._withdraw)

    def shown(self) -> None:
        def take(code: str) -> None:
            self._code = code

        self.ask(self.stall.connection.call("POST", self._path, read=lambda link: link["code"].text()), take, self.back)

    def _withdraw(self) -> None:
        def withdrawn(_: object) -> None:
            self.director.say("online.withdrawn")
            self.back()

        self.ask(self.stall.connection.call("DELETE", self._path), withdrawn)

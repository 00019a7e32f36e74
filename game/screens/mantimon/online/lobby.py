"""The front page of online play."""

from functools import partial

from game.cards.ai import LEVELS
from game.core.checked import Field
from game.rewards.events import DuelFinished
from game.rewards.pay import coins_for
from game.routing import routes
from game.screens.mantimon.deck_choice import (
    DeckPicker,
    Offer,
    draw_offer,
    lent_offers,
    own_offers,
    spoken_offer,
    usual_offer,
)
from game.screens.mantimon.free_play import FORMATS
from game.screens.mantimon.hub import draw_tile
from game.screens.mantimon.online.account_menu import AccountMenu
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.online.waiting import Invitation, Waiting
from game.screens.mantimon.page import Page, Popup

TILES: dict[routes.StallPage, str] = {
    "shop": "icons/gift",
    "collection": "stall/album",
    "decks": "stall/decks",
    "puzzles": "stall/puzzle",
    "history": "icons/watch",
    "profile": "stall/profile",
}


class Lobby(Page):
    name = "lobby"
    first_focus = "queue"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall, invite: str = "") -> None:
        super().__init__(stall)
        self._invite = invite
        self._offer = usual_offer(stall, stall.table.format)
        sheet = self.sheet
        self.offer("format", FORMATS, self._choose_format)
        sheet.bind(**{place: partial(stall.go, place) for place in TILES}, resume=self._resume, deck=self._pick)
        sheet.bind(queue=partial(self._wait, invite=False), invite=partial(self._wait, invite=True))
        sheet.bind(cat=lambda: self.director.open(Sparring(stall, self._offer)))
        sheet.bind(account=lambda: self.director.open(AccountMenu(stall)))
        sheet["deck"].paint = lambda row: draw_offer(self, self._offer, row.rect, changeable=True)
        for tile, picture in TILES.items():
            sheet[tile].paint = partial(draw_tile, self, picture)

    def _on_offer(self) -> list[Offer]:
        own, lent = (offers(self.stall, self.stall.table.format) for offers in (own_offers, lent_offers))
        return own + [offer for offer in lent if all(offer.cards != mine.cards for mine in own)]

    def refresh(self) -> None:
        stall, sheet, words = self.stall, self.sheet, self.ui.words
        ready = {offer.id: offer for offer in self._on_offer() if not offer.problem}
        self._offer = ready.get(stall.table.decks[0]) or usual_offer(stall, stall.table.format)
        connected, playing = stall.connection.state == "connected", bool(stall.duel and not stall.duel.ending)
        sheet["title"].text = stall.account.name
        sheet["state"].text = words("online.connected" if connected else "online.connecting")
        sheet["light"].image = "kit/badge_green" if connected else "icons/warning"
        sheet.show("resume", when=playing)
        sheet.show("queue", "invite", "cat", when=not playing)
        sheet.button("deck").label = f"{words('stall.your_deck')}: {spoken_offer(self._offer)}"
        self.mark("format", FORMATS, stall.table.format)
        for format_id in FORMATS:
            sheet[f"format_{format_id}"].text = stall.wording.term(format_id)
        for tile in TILES:
            sheet.button(tile).label = words(f"stall.{tile}")

    def shown(self) -> None:
        if self._invite:
            self.ask(self.stall.connection.call("GET", f"invites/{self._invite}"), self._show_invitation)

    def _show_invitation(self, invitation: Field) -> None:
        self._choose_format(invitation["format"].choice(FORMATS))
        self.director.open(
            Invitation(self.stall, invitation["host"].text(), self._invite, self._on_offer(), self._offer)
        )

    def back(self) -> None:
        self.stall.navigate(routes.Stall())

    def _choose_format(self, format_id: str) -> None:
        self.stall.table.format = format_id
        self.refresh()

    def _pick(self) -> None:
        def take(offer: Offer) -> None:
            self.stall.table.decks[0] = offer.id

        self.director.open(DeckPicker(self.stall, self._on_offer(), self._offer, take))

    def _wait(self, *, invite: bool) -> None:
        self.director.open(Waiting(self.stall, self._offer, invite=invite))

    def _resume(self) -> None:
        if duel := self.stall.duel:
            duel.rejoin()
            self.stall.sit_down(duel, duel.names, duel.ai)


class Sparring(Popup):
    """A duel against the server's AI."""

    name = "sparring"
    first_focus = "level_medium"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall, offer: Offer) -> None:
        super().__init__(stall)
        self._deck = {"format": stall.table.format, "deck": offer.cards}
        self.offer("level", LEVELS, self._challenge)

    def refresh(self) -> None:
        for level in LEVELS:
            self.sheet[f"level_{level}"].text = self.ui.words(
                "online.level", level=self.stall.wording.term(level), count=coins_for(DuelFinished(level, "won"))
            )

    def _challenge(self, level: str) -> None:
        self.ask(self.stall.connection.emit("matchmaking:join", ai=level, **self._deck))

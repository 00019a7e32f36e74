"""The front page of online play."""

from functools import partial

from game.cards.ai import LEVELS
from game.rewards.events import DuelFinished
from game.rewards.pay import coins_for
from game.routing import routes
from game.screens.mantimon.deck_choice import draw_offer, spoken_offer
from game.screens.mantimon.free_play import FORMATS
from game.screens.mantimon.hub import draw_tile
from game.screens.mantimon.online.account_menu import AccountMenu
from game.screens.mantimon.online.decks import pick_ranked, ranked_offer
from game.screens.mantimon.online.stall import OnlinePage, OnlinePopup, OnlineStall
from game.screens.mantimon.online.waiting import Inviting, Queueing
from game.screens.mantimon.page import part
from game.screens.notice import Confirm
from game.ui.widgets import Widget

TILES: dict[routes.StallPage, str] = {
    "shop": "icons/gift",
    "collection": "stall/album",
    "decks": "stall/decks",
    "puzzles": "stall/puzzle",
    "boards": "online/podium",
    "history": "icons/watch",
    "profile": "stall/profile",
    "save": "online/cloud",
}


class Lobby(OnlinePage):
    name = "lobby"
    first_focus = "queue"

    def __init__(self, stall: OnlineStall, match: str = "") -> None:
        """It goes on to `match`, once the server has sent that."""
        super().__init__(stall)
        self._match = match
        self._offer = ranked_offer(stall)
        self._save_differs = False
        sheet, open_dialog = self.sheet, self.director.open
        self.offer("format", FORMATS, self._choose_format)
        sheet.bind(**{place: partial(stall.go, place) for place in TILES})
        sheet.bind(resume=self._resume, deck=partial(pick_ranked, stall))
        sheet.bind(queue=lambda: open_dialog(Queueing(stall)), invite=lambda: open_dialog(Inviting(stall)))
        sheet.bind(cat=lambda: open_dialog(Sparring(stall)), account=lambda: open_dialog(AccountMenu(stall)))
        sheet["deck"].paint = lambda row: draw_offer(self, self._offer, row.rect, changeable=True)
        sheet["queue"].paint = self._draw_queue
        for tile in TILES:
            sheet[tile].paint = self._draw_tile

    def refresh(self) -> None:
        stall, sheet, words, person = self.stall, self.sheet, self.ui.words, self.stall.account.person
        self._offer, self._save_differs = ranked_offer(stall), stall.kept_save.state == "differs"
        duel, unsent = stall.visit.duel, len(stall.account.unsent)
        connected, playing = stall.connection.is_up, bool(duel and not duel.is_over)
        state = "online.waiting_to_send" if unsent else "online.connected" if connected else "online.connecting"
        sheet["title"].text = person.name
        sheet["state"].text = words(state, count=unsent)
        sheet["light"].image = "kit/badge_green" if connected and not unsent else "icons/warning"
        sheet["account"].text = words("online.guest_account" if person.is_guest else "online.account")
        sheet.show("resume", when=playing)
        sheet.show("queue", "invite", "cat", when=not playing)
        sheet.button("queue").label = f"{words('online.queue')}, {self._ranked_line}"
        sheet.button("deck").label = f"{words('stall.your_deck')}: {spoken_offer(self._offer)}"
        self.mark("format", FORMATS, stall.setup.format)
        for format_id in FORMATS:
            sheet[f"format_{format_id}"].text = stall.wording.term(format_id)
        for tile in TILES:
            sheet.button(tile).label = words(f"stall.{tile}")
        if self._save_differs:
            sheet.button("save").label += f", {words('online.save.differs')}"

    @property
    def _ranked_line(self) -> str:
        return self.ui.words("online.ranked_line", rating=self.stall.account.person.rating)

    def shown(self) -> None:
        if self._match:
            self.stall.visit.show(self._match)

    def update(self, seconds: float) -> None:
        """Whatever the account is waiting for is shown, whichever tab began it."""
        super().update(seconds)
        stall, standing = self.stall, self.stall.visit.standing
        if not stall.visit.is_sure or standing.match:
            return
        if standing.invite:
            self.director.open(Inviting(stall, found=True))
        elif standing.queued:
            self.director.open(Queueing(stall, found=True))
        elif standing.rematch:
            self._show_match(standing.rematch)
        elif standing.offer:
            self.director.open(RematchOffer(stall, standing.offer))

    def _show_match(self, match: str) -> None:
        duel = self.stall.visit.duel
        if duel and duel.match == match:
            self.stall.return_to(duel)
        elif self._match != match:
            self._match = match
            self.shown()

    def back(self) -> None:
        self.stall.navigate(routes.Stall())

    def _choose_format(self, format_id: str) -> None:
        self.stall.set_up(format=format_id)
        self.refresh()

    def _resume(self) -> None:
        if duel := self.stall.visit.duel:
            self.stall.return_to(duel)

    def _draw_queue(self, button: Widget) -> None:
        face = self.sheet.button(button.id).face
        self.ui.painter.picture("online/crest", part(face, 0.05, 0.08, 0.2, 0.84))
        self.write(self.ui.words("online.queue"), "title", 76, part(face, 0.25, 0.12, 0.66, 0.46))
        self.write(self._ranked_line, "title", 42, part(face, 0.25, 0.57, 0.66, 0.26))

    def _draw_tile(self, tile: Widget) -> None:
        picture = next(picture for page, picture in TILES.items() if page == tile.id)
        draw_tile(self, picture, tile)
        if tile.id == "save" and self._save_differs:
            self.ui.painter.picture("icons/warning", part(tile.rect, 0.68, -0.06, 0.36, 0.36))


class RematchOffer(Confirm):
    """For a player who had left the table by the time that their rival asked."""

    def __init__(self, stall: OnlineStall, match: str) -> None:
        super().__init__(stall.director, "online.offer", partial(stall.visit.ask_for_rematch, match))
        self._visit = stall.visit
        self.sheet["confirm"].image = "kit/button_green"

    def _confirm(self) -> None:
        self._action()
        super().back()

    def back(self) -> None:
        self._visit.leave()
        super().back()

    def update(self, seconds: float) -> None:
        if self._visit.is_sure and not self._visit.standing.offer:
            super().back()


class Sparring(OnlinePopup):
    """A duel against the server's AI."""

    name = "sparring"
    first_focus = "level_medium"

    def __init__(self, stall: OnlineStall) -> None:
        super().__init__(stall)
        self.offer("level", LEVELS, self._challenge)

    def refresh(self) -> None:
        for level in LEVELS:
            self.sheet[f"level_{level}"].text = self.ui.words(
                "online.level", level=self.stall.wording.term(level), count=coins_for(DuelFinished(level, "won"))
            )

    def _challenge(self, level: str) -> None:
        self.ask(self.stall.visit.join(ai=level, format=self.stall.setup.format, deck=ranked_offer(self.stall).cards))

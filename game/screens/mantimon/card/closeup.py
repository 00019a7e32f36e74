"""The dialog that enlarges a card."""

import math
from collections.abc import Callable, Sequence

from game.cards.card import Card
from game.cards.wording import Wording
from game.host.events import Key, Pointer
from game.screens.mantimon.card.faces import ART, Faces
from game.screens.mantimon.card.geometry import card_rect, fit_width
from game.screens.mantimon.card.speech import spoken
from game.screens.notice import Dialog
from game.ui.director import Director
from game.ui.motion import ease_both, ease_out

SWIPE_UNITS = 110
TAP_UNITS = 30
SLIDE_SECONDS = 0.22
SLIDE_SHARE = 0.3  # of the card's width
SHEEN_DELAY, SHEEN_SECONDS, SHEEN_EVERY = 0.25, 1.3, 4.0
TURNS = {"ArrowLeft": -1, "ArrowRight": 1}


class Closeup(Dialog):
    name = "card"
    first_focus = "close"
    art = ART
    layout = "card"

    def __init__(
        self, director: Director, card: Card, among: Sequence[Card] = (), note: str | Callable[[Card], str] = ""
    ) -> None:
        """With `among`, the player can leaf through those cards. `note` is a line shown with each."""
        super().__init__(director, self.layout)
        self._cards = list(dict.fromkeys(among)) if card in among else [card]
        self._at = self._cards.index(card)
        self._note = note
        self._faces = Faces(self.ui)
        self._age = 0.0  # since this card came into view
        self._came_from = 0
        self._pressed_at: tuple[float, float] | None = None
        self.sheet.bind(previous=lambda: self._turn(-1), next=lambda: self._turn(1))
        self.sheet["card"].paint = lambda _: self._draw_card()

    @property
    def card(self) -> Card:
        return self._cards[self._at]

    @property
    def title(self) -> str:
        return Wording(self.ui.words.language).name(self.card)

    @property
    def _width(self) -> int:
        return fit_width(self.sheet["card"].rect)

    def refresh(self) -> None:
        card = self.card
        self.sheet["note"].text = self._note if isinstance(self._note, str) else self._note(card)
        self.sheet.show("previous", when=self._at > 0)
        self.sheet.show("next", when=self._at < len(self._cards) - 1)

    def update(self, seconds: float) -> None:
        self._age += seconds

    @property
    def _phase(self) -> float:
        return (self._age - SHEEN_DELAY) % SHEEN_EVERY / SHEEN_SECONDS

    def _draw_card(self) -> None:
        width, (x, y) = self._width, self.sheet["card"].rect.center
        if not self.ui.calm:
            x += round(self._came_from * width * SLIDE_SHARE * (1 - ease_out(min(1, self._age / SLIDE_SECONDS))))
        self._faces.halo(self.card, x, y, width, self._age)
        self._faces.draw(self.card, x, y, width, detail="full")
        self._faces.sheen(self.card, x, y, width, ease_both(min(1, self._phase)))

    def _turn(self, direction: int) -> None:
        if 0 <= self._at + direction < len(self._cards):
            self._at += direction
            self._age, self._came_from = 0, direction
            self.refresh()
            self.ui.sounds.play("page")
            self.ui.host.announce(spoken(self.card, self.ui.words))
            self.ui.changed()

    def on_key(self, key: Key) -> None:
        if key.name in TURNS:
            self._turn(TURNS[key.name])
        else:
            super().on_key(key)

    def on_pointer(self, pointer: Pointer) -> bool:
        if super().on_pointer(pointer):
            return True
        point = pointer.x, pointer.y
        if pointer.phase == "down":
            self._pressed_at = point
        elif pointer.phase == "up" and self._pressed_at:  # not the end of the long press that opened it
            start, self._pressed_at = self._pressed_at, None
            on_card = card_rect(*self.sheet["card"].rect.center, self._width).collidepoint(point)
            if abs(pointer.x - start[0]) > self.ui.space.px(SWIPE_UNITS):
                self._turn(1 if pointer.x < start[0] else -1)
            elif math.dist(start, point) < self.ui.space.px(TAP_UNITS) and not on_card:
                self.back()
        return True

    def describe(self) -> dict[str, object]:
        texts = [spoken(self.card, self.ui.words), self.sheet["note"].text]
        return super().describe() | {"texts": [text for text in texts if text], "card": self.card.id}

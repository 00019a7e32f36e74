"""Asks before "Fill it for me" takes cards out of a deck, and says which and why."""

from collections.abc import Callable, Mapping

from game.cards.catalogue import catalogue
from game.profile.holdings import KeptDeck
from game.screens.mantimon.deck_choice import format_of
from game.screens.mantimon.page import Popup
from game.screens.mantimon.stall import Stall

MOST_NAMED = 24  # shared among the reasons


class FillQuestion(Popup):
    name = "fill"
    first_focus = "close"

    def __init__(self, stall: Stall, deck: KeptDeck, dropped: Mapping[str, int], fill: Callable[[], None]) -> None:
        super().__init__(stall)
        self._fill = fill
        by_reason: dict[str, list[str]] = {}
        for card_id, count in dropped.items():
            card = catalogue().get(card_id)
            named = f"{count} {stall.wording.name(card) if card else card_id}"
            by_reason.setdefault(self._reason(deck, card_id, count), []).append(named)
        most = MOST_NAMED // len(by_reason)
        self.sheet["message"].text = "\n".join(self._line(reason, names, most) for reason, names in by_reason.items())
        self.sheet.bind(confirm=self._confirm)

    def _reason(self, deck: KeptDeck, card_id: str, dropped: int) -> str:
        card, kept = catalogue().get(card_id), deck.cards[card_id] - dropped
        if card and card.kind == "energy":
            return "room" if kept else "energy"
        if card and kept == format_of(deck).copies:
            return "copies"
        return "unowned" if not card or kept == self.stall.holdings.cards.get(card_id, 0) else "room"

    def _line(self, reason: str, names: list[str], most: int) -> str:
        words, more = self.ui.words, len(names[most:])
        shown = [*names[:most], *([words("stall.dropped.more", count=more)] if more else [])]
        return words(f"stall.dropped.{reason}", cards=", ".join(shown))

    def _confirm(self) -> None:
        self.back()
        self._fill()

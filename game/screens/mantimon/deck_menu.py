"""All that can be done to a deck as a whole."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.cards.decks import format_for
from game.cards.formats import formats
from game.host.events import Event, TextEntered
from game.profile.holdings import LONGEST_NAME, KeptDeck
from game.screens.mantimon import deck_transfer
from game.screens.mantimon.page import Popup
from game.screens.mantimon.stall import Stall
from game.screens.notice import Confirm, accept_name


class DeckMenu(Popup):
    name = "deck_menu"
    first_focus = "rename"

    def __init__(
        self, stall: Stall, deck: KeptDeck, change: Callable[[KeptDeck], None], delete: Callable[[], None]
    ) -> None:
        super().__init__(stall)
        self._deck, self._change, self._delete = deck, change, delete
        self._renaming = False
        self.offer("format", tuple(formats()), lambda format_id: self._finish(replace(deck, format=format_id)))
        self.sheet.bind(rename=self._ask_for_name, empty=lambda: self._replace("stall.empty", replace(deck, cards={})))
        self.sheet.bind(copy=lambda: deck_transfer.copy_list(stall, deck), delete=self._ask_to_delete)
        self.sheet.bind(save_file=lambda: deck_transfer.save_list(stall, deck))
        self.sheet.bind(paste=lambda: deck_transfer.ask_for_list(stall))
        self.sheet.bind(open_file=lambda: deck_transfer.ask_for_file(stall))

    def refresh(self) -> None:
        self.sheet["title"].text = self._deck.name
        self.mark("format", tuple(formats()), self._deck.format)
        for rules in formats().values():
            self.sheet[f"format_{rules.id}"].text = f"{self.stall.wording.term(rules.id)} · {rules.deck_size}"

    def _finish(self, deck: KeptDeck) -> None:
        self._change(deck)
        self.back()

    def _replace(self, question: str, deck: KeptDeck) -> None:
        """Asks first, if that would take any card out."""
        if Counter(self._deck.cards) - Counter(deck.cards):
            self.back()
            self.director.open(Confirm(self.director, question, lambda: self._change(deck)))
        else:
            self._finish(deck)

    def _ask_for_name(self) -> None:
        words, self._renaming = self.ui.words, True
        self.ui.host.ask_text(words("stall.rename"), self._deck.name, LONGEST_NAME, words("ok"), words("cancel"))

    def _ask_to_delete(self) -> None:
        self.back()
        self.director.open(Confirm(self.director, "stall.delete", self._delete))

    def _take_list(self, cards: dict[str, int]) -> None:
        self._replace("stall.replace", replace(self._deck, cards=cards, format=format_for(cards)))

    def on_answer(self, event: Event) -> None:
        if self._renaming and isinstance(event, TextEntered):
            self._renaming = False
            if event.text and event.text.strip() and accept_name(self.director, event.text):
                self._finish(replace(self._deck, name=event.text.strip()[:LONGEST_NAME]))
        else:
            deck_transfer.receive(self.stall, event, self._take_list)

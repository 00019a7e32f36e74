"""Deck lists on their way in and out as text: pasted, or in a file."""

from collections.abc import Callable

from game.cards.deck_problem import DeckProblem
from game.cards.deck_text import MAX_BYTES, MAX_CHARACTERS, deck_from_file, deck_from_text, deck_to_text
from game.cards.formats import formats
from game.cards.spelling import file_stem
from game.host.events import Event, FileChosen, TextEntered
from game.profile.holdings import KeptDeck
from game.screens import sharing
from game.screens.mantimon.stall import Stall
from game.screens.notice import PROBLEMS_SHOWN, Confirm, Notice


def copy_list(stall: Stall, deck: KeptDeck) -> None:
    stall.director.copy(deck_to_text(deck.cards, stall.ui.words.language), "copy.done")


def save_list(stall: Stall, deck: KeptDeck) -> None:
    name = file_stem(deck.name) or "deck"
    sharing.offer_file(stall.director, f"{name}.txt", deck_to_text(deck.cards, stall.ui.words.language))


def ask_for_list(stall: Stall) -> None:
    words = stall.ui.words
    stall.ui.host.ask_text(words("stall.paste_here"), "", MAX_CHARACTERS + 1, words("ok"), words("cancel"), lines=True)


def ask_for_file(stall: Stall) -> None:
    sharing.ask_for_file(stall.director, MAX_BYTES)


def receive(stall: Stall, event: Event, take: Callable[[dict[str, int]], None]) -> None:
    """A list with any line that cannot be read is refused whole, with the lines named."""
    if isinstance(event, TextEntered) and event.text is not None:
        cards, problems, sideboard = deck_from_text(event.text)
    elif isinstance(event, FileChosen):
        cards, problems, sideboard = deck_from_file(event.data)
    else:
        return
    most = max(rules.deck_size for rules in formats().values())
    if not problems and sum(cards.values()) > most:
        problems = [DeckProblem("too_many", amount=sum(cards.values()), limit=most)]
    if problems or not cards:
        lines = [stall.wording.deck_problem(problem) for problem in problems]
        tell_problems(stall, "stall.list_refused", lines or [stall.ui.words("stall.list_empty")])
    elif sideboard:
        left_out = stall.wording.deck_problem(DeckProblem("sideboard", amount=sideboard))
        stall.director.open(Confirm(stall.director, "stall.sideboard", lambda: take(cards), left_out=left_out))
    else:
        take(cards)


def tell_problems(stall: Stall, title_key: str, problems: list[str]) -> None:
    words, more = stall.ui.words, len(problems[PROBLEMS_SHOWN:])
    lines = [*problems[:PROBLEMS_SHOWN], *([words("notice.more", count=more)] if more else [])]
    stall.director.open(Notice(stall.director, words(title_key), "\n".join(lines)))

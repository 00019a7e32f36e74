"""Deck lists on their way in and out as text: pasted, or in a file."""

import codecs
from collections.abc import Callable, Mapping

from game.cards.deck_text import deck_from_text, deck_to_text
from game.cards.formats import formats
from game.cards.spelling import fold
from game.host.events import Event, FileChosen, TextEntered
from game.profile.holdings import KeptDeck
from game.screens.mantimon.stall import Stall
from game.screens.notice import PROBLEMS_SHOWN, Notice

LONGEST_LIST = 16 * 1024  # bytes of a file, or characters pasted


def copy_list(stall: Stall, deck: KeptDeck) -> None:
    stall.market.host.copy_text(deck_to_text(deck.cards, stall.market.ui.words.language))


def save_list(stall: Stall, deck: KeptDeck) -> None:
    name = "-".join(filter(None, map(fold, deck.name.split()))) or "deck"
    stall.market.offer_file(f"{name}.txt", deck_to_text(deck.cards, stall.market.ui.words.language))


def ask_for_list(stall: Stall) -> None:
    words = stall.market.ui.words
    stall.market.host.ask_text(words("stall.paste_here"), "", LONGEST_LIST, words("ok"), words("cancel"), lines=True)


def ask_for_file(stall: Stall) -> None:
    stall.market.ask_for_file(LONGEST_LIST)


def format_for(cards: Mapping[str, int]) -> str:
    size = sum(cards.values())
    return min(formats().values(), key=lambda rules: abs(rules.deck_size - size)).id


def receive(stall: Stall, event: Event, take: Callable[[dict[str, int]], None]) -> None:
    """A list with any line that cannot be read is refused whole, with the lines named."""
    words = stall.market.ui.words
    if isinstance(event, TextEntered) and event.text is not None:
        text = event.text
    elif not isinstance(event, FileChosen):
        return
    elif len(event.data) > LONGEST_LIST:
        return _complain(stall, [words("stall.list_too_long", count=LONGEST_LIST // 1024)])
    else:
        try:
            text = event.data.removeprefix(codecs.BOM_UTF8).decode()
        except UnicodeDecodeError:
            return _complain(stall, [words("stall.list_not_utf8")])
    cards, problems = deck_from_text(text)
    if problems or not cards:
        _complain(stall, [stall.wording.deck_problem(problem) for problem in problems] or [words("stall.list_empty")])
    else:
        take(dict(cards))


def tell_problems(stall: Stall, title_key: str, problems: list[str]) -> None:
    words, more = stall.market.ui.words, len(problems[PROBLEMS_SHOWN:])
    lines = [*problems[:PROBLEMS_SHOWN], *([words("notice.more", count=more)] if more else [])]
    stall.director.open(Notice(stall.director, words(title_key), "\n".join(lines)))


def _complain(stall: Stall, problems: list[str]) -> None:
    tell_problems(stall, "stall.list_refused", problems)

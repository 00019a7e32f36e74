"""Finds the card and the number of copies in one line of a deck list."""

import re
from functools import cache
from typing import NamedTuple

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.spelling import fold
from game.core.content_packs import pack_of
from game.core.near_miss import closest

LONGEST_LINE = 200
SIDEBOARD_MARK = re.compile(r"(SB|Sideboard): ?(?=\d+x? [^\W\d])(?!\d+ cards)", re.IGNORECASE)
CELL_END = re.compile(r"[,;\t|]")
NUMBER = re.compile(r"[x×]?\d+(?:\.0+)?[x×]?", re.IGNORECASE)

# "2 Name", "2x Name" or "- 2 × Name". In "2 Xôi", the x is the name's.
COUNT_FIRST = re.compile(r"(?:[-*•] ?)?(?:[x×] ?)?(?P<count>\d+(?:\.\d+)?)(?: ?[x×*](?= )| ?×)?(?P<name>.*)", re.I)
# "Name 2", "Name x2", "Name: 2" or "Name (2)".
COUNT_LAST = re.compile(r"(?P<name>.*?)[ :(]+(?:- )?(?:[x×*] ?)?(?P<count>-?\d+(?:\.\d+)?)[x×]?\)?", re.I)
# What deck sites add to a name: "PHO 1", "(PHO) 1", "PHO-001", "[Creature]", "*F*" or a remark.
PRINTING = re.compile(
    r" ?[(\[][^()\[\]]*[^\W\d_][^()\[\]]*[)\]]( #?\d+[a-z]?(/\d+)?\b)?"
    r"| [a-z]\w{1,4}[ -]#?\d+[a-z]?(/\d+)?( [a-z]{1,2})?$"
    r"| \*\w+\*| (#|//).*",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    copies: str  # as written; empty if there is no number
    name: str
    aside: bool = False  # marked as of the sideboard
    ambiguous: bool = False  # it has more than one number that could be the count


def card_named(name: str) -> Card | None:
    return next(iter(_by_spelling().get(fold(name), ())), None)


def is_ambiguous(name: str) -> bool:
    """Cards of several content packs have it. A name that one of the game's own cards has means that card."""
    cards = _by_spelling().get(fold(name), [])
    return len(cards) > 1 and bool(pack_of(cards[0].id))


def suggest(name: str) -> Card | None:
    return card_named(closest(fold(name), _by_spelling()) or "")


def read_line(line: str) -> Entry:
    line = re.sub(r"[^\S\t]+", " ", line.strip())[:LONGEST_LINE]
    if mark := SIDEBOARD_MARK.match(line):
        return read_line(line[mark.end() :])._replace(aside=True)
    cells = [cell.strip().strip('"') for cell in CELL_END.split(line)]
    text = " ".join(" ".join(cells).split())
    plain = _split(text)
    if card_named(plain.name):
        return plain
    bare = text
    while (shorter := PRINTING.sub("", bare, 1)) != bare:
        bare = shorter
        if card_named((entry := _split(bare)).name):
            return entry
    unknown = _split(bare) if fold(_split(bare).name) else plain
    return _among_others(cells) or _among_others([plain.copies, *_split(plain.name)[:2]]) or unknown


def _split(text: str) -> Entry:
    found = None if card_named(text) else COUNT_FIRST.fullmatch(text) or COUNT_LAST.fullmatch(text)
    return Entry(found["count"], found["name"].strip()) if found else Entry("", text)


def _among_others(cells: list[str]) -> Entry | None:
    """From a row with more columns and no header."""
    names, numbers = list(filter(card_named, cells)), list(filter(NUMBER.fullmatch, cells))
    if len({card_named(name) for name in names}) != 1:
        return None
    return Entry(numbers[0] if len(numbers) == 1 else "", names[0], ambiguous=len(numbers) > 1)


@cache
def _by_spelling() -> dict[str, list[Card]]:
    """Names come before ids, and the game's own cards before those of content packs."""
    cards = catalogue().values()
    found: dict[str, list[Card]] = {fold(card.id): [card] for card in cards}
    named: dict[str, list[Card]] = {}
    for card in cards:
        for spelling in set(map(fold, card.name.values())):
            named.setdefault(spelling, []).append(card)
    return found | named

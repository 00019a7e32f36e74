"""Deck lists as text, one `2 Card Name` a line, in any of the cards' languages."""

import re
from functools import cache

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.decks import Deck, DeckProblem
from game.cards.spelling import fold
from game.cards.wording import Wording, languages

MAX_CHARACTERS = 20_000
MAX_BYTES = 20 * 1024
MAX_COUNT = 999
GROUPS = ("creatures", "trainers", "energy")

# "2 Name", "2x Name" or "- 2 × Name". In "2 Xôi", the x is the name's.
COUNT_FIRST = re.compile(r"(?:[-*•]\s*)?(\d+)(?:\s*[x×*](?=\s)|\s*×)?(.*)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(.*)\s[x×] ?(\d+)", re.IGNORECASE)
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"))


def deck_to_text(deck: Deck, language: str = "en") -> str:
    words = Wording(language)
    sections = []
    for group in GROUPS:
        cards = [card for card in catalogue().values() if deck.get(card.id) and _group(card) == group]
        heading = f"{words.say(f'heading.{group}')}: {sum(deck[card.id] for card in cards)}"
        if cards:
            sections.append("\n".join([heading, *(f"{deck[card.id]} {words.name(card)}" for card in cards)]) + "\n")
    return "\n".join(sections)


def deck_from_file(data: bytes) -> tuple[dict[str, int], list[DeckProblem]]:
    if len(data) > MAX_BYTES:
        return {}, [DeckProblem("too_large", limit=MAX_BYTES // 1024)]
    try:
        return deck_from_text(data.decode())
    except UnicodeDecodeError:
        return {}, [DeckProblem("not_utf8")]


def deck_from_text(text: str) -> tuple[dict[str, int], list[DeckProblem]]:
    """The cards that could be read, and a problem for each line that could not."""
    if len(text) > MAX_CHARACTERS:
        return {}, [DeckProblem("too_long", limit=MAX_CHARACTERS)]
    deck: dict[str, int] = {}
    problems = []
    for number, raw in enumerate(text.translate(INVISIBLE).splitlines(), 1):
        line = " ".join(raw.split())
        if not line or line.startswith(("#", "//")) or _is_heading(line):
            continue
        count, name = _split(line)
        card = _by_spelling().get(fold(name))
        if not card:
            problems.append(DeckProblem("unknown" if count else "unreadable", line=number, text=name[:60]))
        elif not count or len(count) > len(str(MAX_COUNT)) or not int(count):
            problems.append(DeckProblem("count", card, line=number))
        else:
            deck[card.id] = deck.get(card.id, 0) + int(count)
    return deck, problems


def _split(line: str) -> tuple[str, str]:
    if found := COUNT_FIRST.fullmatch(line):
        return found[1], found[2].strip()
    if found := COUNT_LAST.fullmatch(line):
        return found[2], found[1]
    return "", line


def _is_heading(line: str) -> bool:
    """Such as "Creatures: 13", "Trainers (8)" or anything that ends in a colon."""
    return not line[0].isdigit() and (line.endswith(":") or fold(line).rstrip("0123456789") in _headings())


def _group(card: Card) -> str:
    return {"creature": "creatures", "energy": "energy"}.get(card.kind, "trainers")


@cache
def _headings() -> set[str]:
    every = [Wording(language) for language in languages()]
    named = {fold(words.say(f"heading.{group}")) for words in every for group in GROUPS}
    return named | {fold(word) for words in every for word in words.say("heading.others").split(",")} | {""}


@cache
def _by_spelling() -> dict[str, Card]:
    cards = catalogue().values()
    return {fold(card.id): card for card in cards} | {fold(text): card for card in cards for text in card.name.values()}

"""Deck lists as text, in any of the cards' languages: as we write them, and as deck sites and spreadsheets do."""

import codecs
import csv
import re
import string
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.deck_line import Entry, card_named, is_ambiguous, read_line, suggest
from game.cards.deck_problem import DeckProblem
from game.cards.decks import Deck
from game.cards.spelling import fold
from game.cards.wording import Wording, languages
from game.core.checked import MOST_LISTED

MAX_CHARACTERS = 20_000
MAX_BYTES = 20 * 1024
GROUPS = ("creatures", "trainers", "energy")
HEADINGS = (*GROUPS, "others", "main", "sideboard")
TITLE_LINES = 5
NOTHING = Entry("", "")
DELIMITERS = ",;\t|"
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"))
COUNT = re.compile(r"[x×]?\s*(\d{1,3})(?:[.,]0{1,2})?\s*[x×]?", re.IGNORECASE)  # a spreadsheet may write 2.0
CELL_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")  # such as #REF!
OTHER_FILE = re.compile(r'\s*(\{\s*["\\]|<[a-z?!]|%PDF)', re.IGNORECASE)  # JSON, RTF, SVG, HTML, PDF


class DeckText(NamedTuple):
    cards: dict[str, int]
    problems: list[DeckProblem]  # one for each line that could not be read
    sideboard: int = 0  # cards that were left out, as Mantimon has no sideboard


class Columns(NamedTuple):
    line: int  # of the header row
    delimiter: str
    copies: int
    name: int


def deck_to_text(deck: Deck, language: str = "en") -> str:
    words = Wording(language)
    sections = []
    for group in GROUPS:
        cards = [card for card in catalogue().values() if deck.get(card.id) and _group(card) == group]
        heading = f"{words.say(f'heading.{group}')}: {sum(deck[card.id] for card in cards)}"
        if cards:
            sections.append("\n".join([heading, *(f"{deck[card.id]} {_listed(card, words)}" for card in cards)]) + "\n")
    return "\n".join(sections)


def _listed(card: Card, words: Wording) -> str:
    """Its id, if a line with its name would not be read as this card."""
    name = words.name(card)
    entry = read_line(f"1 {name}")
    return name if card_named(entry.name) is card and not is_ambiguous(entry.name) else card.id


def deck_from_file(data: bytes) -> DeckText:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in data and not is_utf16:
        return DeckText({}, [DeckProblem("other_file")])
    if len(data) > MAX_BYTES:
        return DeckText({}, [DeckProblem("too_large", limit=MAX_BYTES // 1024)])
    try:
        return deck_from_text(data.decode())
    except UnicodeDecodeError:
        return DeckText({}, [DeckProblem("not_utf8")])


def deck_from_text(text: str) -> DeckText:
    text = text.translate(INVISIBLE)
    if OTHER_FILE.match(text):
        return DeckText({}, [DeckProblem("other_file")])
    if len(text) > MAX_CHARACTERS:
        return DeckText({}, [DeckProblem("too_long", limit=MAX_CHARACTERS)])
    try:
        return _read(text.splitlines())
    except csv.Error:
        return DeckText({}, [DeckProblem("quotes")])


def _read(lines: list[str]) -> DeckText:
    deck: Counter[str] = Counter()
    problems: list[DeckProblem] = []
    sideboard, aside = 0, False
    for number, line, entry in _entries(lines):
        card, copies = card_named(entry.name), _copies(entry.copies)
        if not (card and copies) and _is_heading(line, entry):
            # "Creatures:" under a sideboard is part of it, unless the deck itself is still to come.
            aside = _says(line, "sideboard") or (aside and not _says(line, "main", *(() if deck else GROUPS)))
        elif aside or entry.aside:
            sideboard += copies
        elif card and is_ambiguous(entry.name):
            problems.append(DeckProblem("ambiguous", card, line=number, text=card.id))
        elif card and copies:
            deck[card.id] += copies
        elif deck or problems or number > TITLE_LINES or not _is_title(entry):
            problems.append(_problem(number, entry, card, helpful=len(problems) < MOST_LISTED))
    return DeckText(dict(deck), problems, sideboard)


def _problem(line: int, entry: Entry, card: Card | None, *, helpful: bool) -> DeckProblem:
    if card:
        return DeckProblem("two_numbers" if entry.ambiguous else "count", card, line=line)
    text = "".join(filter(str.isprintable, entry.name[:60]))
    if helpful and (meant := suggest(entry.name)):
        return DeckProblem("misspelt", meant, line=line, text=text)
    return DeckProblem("unknown" if entry.copies else "unreadable", line=line, text=text)


def _entries(lines: list[str]) -> Iterator[tuple[int, str, Entry]]:
    """Each line with its number and what it lists. Below a header row, the columns that it names are read."""
    columns = next(filter(None, (_header(number, line) for number, line in enumerate(lines, 1))), None)
    for number, line in enumerate(lines[: columns.line - 1] if columns else lines, 1):
        entry = NOTHING if _is_comment(line) else read_line(line)
        yield number, line, entry if not columns or card_named(entry.name) else NOTHING
    if not columns:
        return
    rows = csv.reader(lines[columns.line :], delimiter=columns.delimiter, skipinitialspace=True, strict=True)
    for cells in rows:
        line = columns.delimiter.join(cells)
        if (_is_comment(line) and not CELL_ERROR.match(line)) or _header(0, line):
            entry = NOTHING
        elif len(cells) > max(columns.copies, columns.name) and cells[columns.name] and sum(map(bool, cells)) > 1:
            aside = any(_says(cell, "sideboard") for cell in cells) and bool(card_named(cells[columns.name]))
            entry = Entry(cells[columns.copies].strip(), cells[columns.name].strip(), aside)
        else:
            entry = read_line(line)
        yield columns.line + rows.line_num, line, entry


def _header(number: int, line: str) -> Columns | None:
    for delimiter in DELIMITERS:
        cells = [fold(cell) for cell in line.split(delimiter)]
        copies, name = ([cells.index(word) for word in _words(key) if word in cells] for key in ("count", "name"))
        if copies and name:
            return Columns(number, delimiter, copies[0], name[0])
    return None


def _copies(count: str) -> int:
    found = COUNT.fullmatch(count)
    return int(found[1]) if found else 0


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//"))


def _is_heading(line: str, entry: Entry) -> bool:
    """Such as "Creatures: 13", "Trainers (8)", a row of totals, or anything that ends in a colon."""
    if line.rstrip().endswith(":") and not line.lstrip()[0].isdigit():
        return True
    return any(not fold(text).strip(string.digits) or _says(text, *HEADINGS) for text in (line, entry.name))


def _is_title(entry: Entry) -> bool:
    return not entry.copies and not suggest(entry.name)


def _says(text: str, *keys: str) -> bool:
    """Whatever numbers or remark in brackets come with it."""
    said = {fold(re.sub(extra, "", text)).removesuffix("cards") for extra in (r"\d", r"\d|\([^()]*\)")}
    return any(not said.isdisjoint(_words(key)) for key in keys)


def _group(card: Card) -> str:
    return {"creature": "creatures", "energy": "energy"}.get(card.kind, "trainers")


@cache
def _words(key: str) -> list[str]:
    """The headings of one kind in every language, the likeliest first."""
    return [fold(word) for language in languages() for word in Wording(language).say(f"heading.{key}").split(",")]

"""Decks and collections are both counts by card id. Energy is free, so no collection holds any."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.cards.card import Card, Text
from game.cards.card_file import only_keys, read_id
from game.cards.catalogue import catalogue, read_card
from game.cards.deck_problem import DeckProblem
from game.cards.formats import CARDS, Format, formats
from game.cards.wording import Wording
from game.core.checked import Field, read_json
from game.core.words import read_text

Deck = Mapping[str, int]


class Starter(NamedTuple):
    id: str
    name: Text
    blurb: Text
    cover: Card
    format: str
    cards: Deck


def deck_problems(deck: Deck, rules: Format, owned: Deck | None = None) -> list[DeckProblem]:
    cards = catalogue()
    problems = []
    size = basics = 0
    for name, count in deck.items():
        card = cards.get(name)
        if not card:
            problems.append(DeckProblem("unknown", text=str(name)[:60]))
        elif type(count) is not int or count < 0:
            problems.append(DeckProblem("count", card))
        else:
            size += count
            basics += count * card.basic
            if card.kind != "energy" and count > rules.copies:
                problems.append(DeckProblem("copies", card, count, rules.copies))
            elif card.kind != "energy" and owned is not None and count > owned.get(name, 0):
                problems.append(DeckProblem("not_owned", card, count, owned.get(name, 0)))
    if size != rules.deck_size:
        problems.append(DeckProblem("too_few" if size < rules.deck_size else "too_many", None, size, rules.deck_size))
    if not basics:
        problems.append(DeckProblem("no_basic"))
    return problems


def format_for(deck: Deck) -> str:
    """The one whose size is nearest."""
    size = sum(deck.values())
    return min(formats().values(), key=lambda rules: abs(rules.deck_size - size)).id


def starters(format_id: str) -> tuple[Starter, ...]:
    return tuple(starter for starter in _all_starters() if starter.format == format_id)


@cache
def _all_starters() -> list[Starter]:
    return parse_starters(read_json(CARDS / "starters.json"))


def parse_starters(document: Field, key: str = "starters") -> list[Starter]:
    found = []
    for entry in document[key].items():
        only_keys(entry, ("id", "name", "blurb", "cover", *formats()))
        about = (read_id(entry["id"]), read_text(entry["name"]), read_text(entry["blurb"], 120))
        cover = read_card(entry["cover"])
        for name, rules in formats().items():
            if entry[name].present:
                found.append(Starter(*about, cover, name, read_deck(entry[name], rules)))
    document.raise_problems()
    return found


def read_deck(field: Field, rules: Format) -> dict[str, int]:
    deck = {name: count.integer(1, rules.deck_size) for name, count in field.entries().items()}
    for problem in deck_problems(deck, rules):
        field.report(Wording("en").deck_problem(problem))
    return deck

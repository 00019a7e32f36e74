"""Reads a position in the middle of a duel, as puzzles give it. Seat 0 is about to play, and has drawn."""

from collections.abc import Iterator, Mapping
from itertools import count

from game.cards.card import CONDITIONS, ELEMENTS, Card, Piece
from game.cards.card_file import only_keys
from game.cards.catalogue import own_cards, read_card
from game.cards.formats import Format, formats
from game.cards.luck import FixedLuck
from game.cards.state import Creature, Side, State
from game.cards.table import RIVALLING_CONDITIONS
from game.core.checked import Field

KEYS = ("format", "flips", "stadium", "you", "rival")
TURN = 7
UNLISTED_DECK = 8
MAX_PILE = 20
MAX_ENERGY = 8

Cards = Mapping[str, Card]  # by the names that the file may use


def read_position(entry: Field, cards: Cards) -> State:
    rules = formats()[entry["format"].choice(formats(), default="quick")]
    flips = [flip.choice(("heads", "tails")) == "heads" for flip in _few(entry["flips"], MAX_PILE)]
    uids = count()
    you, rival = (_side(seat, entry[key], uids, rules, cards) for seat, key in enumerate(("you", "rival")))
    state = State(rules, FixedLuck(flips), (you, rival), TURN)
    if entry["stadium"].present:
        state.stadium = Piece(next(uids), _of_kind(entry["stadium"], "stadium", cards))
    return state


def _side(seat: int, entry: Field, uids: Iterator[int], rules: Format, cards: Cards) -> Side:
    only_keys(entry, ("active", "bench", "hand", "deck", "discard", "prizes", "faceUp"))
    active = _creature(entry["active"], uids, cards, True)
    benched = [_creature(creature, uids, cards, False) for creature in _few(entry["bench"], rules.bench)]
    deck, hand, discard = (
        [Piece(next(uids), read_card(card, cards)) for card in _few(entry[zone], MAX_PILE)]
        for zone in ("deck", "hand", "discard")
    )
    # Cards that the puzzle does not care about are energy.
    filler = _energy(active.card.element or ELEMENTS[0])
    if not entry["deck"].present:
        deck = [Piece(next(uids), filler) for _ in range(UNLISTED_DECK)]
    left = [Piece(next(uids), filler) for _ in range(entry["prizes"].integer(1, rules.prizes, default=rules.prizes))]
    shown = [read_card(card, cards) for card in _few(entry["faceUp"], len(left))]
    left[: len(shown)] = [Piece(piece.uid, card) for piece, card in zip(left, shown, strict=False)]
    return Side(seat, deck[::-1], hand, left, discard, active=active, bench=benched, face_up=len(shown))


def _creature(entry: Field, uids: Iterator[int], cards: Cards, active: bool) -> Creature:
    only_keys(entry, ("card", "damage", "energy", "tool", "new", *(["conditions"] if active else [])))
    card = _of_kind(entry["card"], "creature", cards)
    line = [card]
    # A set with problems of its own may have lines that lead nowhere, or round in a circle.
    while len(line) <= card.stage and line[0].evolves_from in cards:
        line.insert(0, own_cards().get(line[0].evolves_from) or cards[line[0].evolves_from])
    stack = tuple(Piece(next(uids), stage) for stage in line)
    energy = tuple(Piece(next(uids), _energy(one.choice(ELEMENTS))) for one in _few(entry["energy"], MAX_ENERGY))
    tool = Piece(next(uids), _of_kind(entry["tool"], "tool", cards)) if entry["tool"].present else None
    conditions = tuple(dict.fromkeys(one.choice(CONDITIONS) for one in entry["conditions"].items(optional=True)))
    if sum(condition in RIVALLING_CONDITIONS for condition in conditions) > 1:
        entry["conditions"].report(f"can hold only one of {', '.join(RIVALLING_CONDITIONS)}")
    damage = entry["damage"].integer(0, max(0, card.hp - 10), default=0)
    since = TURN if entry["new"].flag(default=False) else 0
    return Creature(stack[0].uid, card, stack, since, energy, tool, damage, conditions)


def _few(field: Field, most: int) -> list[Field]:
    items = field.items(optional=True)
    if len(items) > most:
        field.report(f"is over the limit of {most} items")
    return items[:most]


def _of_kind(field: Field, kind: str, cards: Cards) -> Card:
    card = read_card(field, cards)
    if field.value in list(cards) and card.kind != kind:
        field.report(f"must be a {kind}, and {field.value} is not")
    return card


def _energy(element: str) -> Card:
    return next(card for card in own_cards().values() if card.kind == "energy" and card.element == element)

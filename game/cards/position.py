"""Reads a position in the middle of a duel, as puzzles give it. Seat 0 is about to play, and has drawn."""

from collections.abc import Iterator
from itertools import count

from game.cards.card import CONDITIONS, ELEMENTS, Card, Piece
from game.cards.card_file import only_keys
from game.cards.catalogue import catalogue, read_card
from game.cards.formats import formats
from game.cards.luck import FixedLuck
from game.cards.state import Creature, Side, State
from game.cards.table import RIVALLING_CONDITIONS
from game.core.checked import Field

KEYS = ("format", "flips", "stadium", "you", "rival")
TURN = 7
UNLISTED_DECK = 8
MAX_PILE = 20
MAX_ENERGY = 8


def read_position(entry: Field) -> State:
    rules = formats()[entry["format"].choice(formats(), default="quick")]
    flips = [flip.choice(("heads", "tails")) == "heads" for flip in _few(entry["flips"], MAX_PILE)]
    uids = count()
    you, rival = (_side(seat, entry[key], uids, rules.bench, rules.prizes) for seat, key in enumerate(("you", "rival")))
    state = State(rules, FixedLuck(flips), (you, rival), TURN)
    if entry["stadium"].present:
        state.stadium = Piece(next(uids), _of_kind(entry["stadium"], "stadium"))
    return state


def _side(seat: int, entry: Field, uids: Iterator[int], bench: int, prizes: int) -> Side:
    only_keys(entry, ("active", "bench", "hand", "deck", "discard", "prizes", "faceUp"))
    active = _creature(entry["active"], uids, True)
    benched = [_creature(creature, uids, False) for creature in _few(entry["bench"], bench)]
    deck, hand, discard = (
        [Piece(next(uids), read_card(card)) for card in _few(entry[zone], MAX_PILE)]
        for zone in ("deck", "hand", "discard")
    )
    # Cards that the puzzle does not care about are energy.
    filler = _energy(active.card.element or ELEMENTS[0])
    if not entry["deck"].present:
        deck = [Piece(next(uids), filler) for _ in range(UNLISTED_DECK)]
    left = [Piece(next(uids), filler) for _ in range(entry["prizes"].integer(1, prizes, default=prizes))]
    shown = [read_card(card) for card in _few(entry["faceUp"], len(left))]
    left[: len(shown)] = [Piece(piece.uid, card) for piece, card in zip(left, shown, strict=False)]
    return Side(seat, deck[::-1], hand, left, discard, active=active, bench=benched, face_up=len(shown))


def _creature(entry: Field, uids: Iterator[int], active: bool) -> Creature:
    only_keys(entry, ("card", "damage", "energy", "tool", "new", *(["conditions"] if active else [])))
    card = _of_kind(entry["card"], "creature")
    line = [card]
    while line[0].evolves_from:
        line.insert(0, catalogue()[line[0].evolves_from])
    stack = tuple(Piece(next(uids), stage) for stage in line)
    energy = tuple(Piece(next(uids), _energy(one.choice(ELEMENTS))) for one in _few(entry["energy"], MAX_ENERGY))
    tool = Piece(next(uids), _of_kind(entry["tool"], "tool")) if entry["tool"].present else None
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


def _of_kind(field: Field, kind: str) -> Card:
    card = read_card(field)
    if card.id == field.value and card.kind != kind:
        field.report(f"must be a {kind}, and {card.id} is not")
    return card


def _energy(element: str) -> Card:
    return next(card for card in catalogue().values() if card.kind == "energy" and card.element == element)

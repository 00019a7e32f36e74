"""Makes a whole state from a view, by guessing the hidden cards."""

from collections import Counter
from typing import TypeVar

from game.cards.card import Card, Piece
from game.cards.catalogue import catalogue
from game.cards.decks import Starter, starters
from game.cards.editions import edition_of
from game.cards.field import good_decks
from game.cards.luck import SeededLuck
from game.cards.state import Choice, Side, State
from game.cards.view import SideView, View
from game.core.chance import Chance

T = TypeVar("T")
FIRST_GUESSED_UID = 200  # above every real one


class SteadyLuck(SeededLuck):
    """A guessed deck is in a random order already. Left in it, two lines of play meet the same cards."""

    def reshuffle(self, cards: list[T], known: int) -> None:
        for card in [cards.pop() for _ in range(known)]:
            cards.insert(self.below(len(cards) + 1), card)

    def copy(self) -> "SteadyLuck":
        return SteadyLuck(self.chance.copy())


class Imagination:
    """The viewer's own unseen cards are known, but not their order. The rival's list is a guess from what has shown."""

    def __init__(self, view: View) -> None:
        self.view = view
        choice = view.choice
        self.shown = list(choice.cards) if choice and choice.zone == "deck" else []
        own = Counter(view.unseen) - Counter(piece.card for piece in self.shown)
        self.own = [Piece(FIRST_GUESSED_UID + place, card) for place, card in enumerate(own.elements())]
        self.rival = [Piece(2 * FIRST_GUESSED_UID + place, card) for place, card in enumerate(_rival_cards(view))]

    def state(self, chance: Chance) -> State:
        view = self.view
        luck = SteadyLuck(chance.below(2**47))
        own, rival = self.own[:], self.rival[:]
        luck.shuffle(own)
        luck.shuffle(rival)
        mine = _side(view.seat, view.mine, own)
        mine.choice = view.choice
        # Cards that are being looked at stay on top of the deck, in their order.
        mine.deck = own + self.shown[::-1]
        if view.choice and view.choice.reason != "look":
            luck.reshuffle(mine.deck, len(self.shown))
        theirs = _side(1 - view.seat, view.theirs, rival)
        theirs.deck = rival[: view.theirs.deck]
        if view.choice and theirs.seat in view.waiting:
            theirs.choice = _setup_choice(theirs, view.format.bench)
        return State(
            view.format,
            luck,
            (mine, theirs) if view.seat == 0 else (theirs, mine),
            view.turn,
            view.current,
            view.stadium,
            view.stadium_owner,
            view.done,
            view.used,
            view.bonus,
            list(view.agenda),
            view.outcome,
        )


def _side(seat: int, seen: SideView, unseen: list[Piece]) -> Side:
    face_down = [piece or _a_basic(unseen) for piece in seen.face_down]
    return Side(
        seat,
        [],
        [piece or unseen.pop() for piece in seen.hand],
        [*seen.face_up, *(unseen.pop() for _ in range(seen.prizes - len(seen.face_up)))],
        list(seen.discard),
        face_down,
        list(seen.playing),
        seen.active.copy() if seen.active else None,
        [creature.copy() for creature in seen.bench],
        face_up=len(seen.face_up),
        handicap=seen.handicap,
    )


def _a_basic(pile: list[Piece]) -> Piece:
    place = next((place for place, piece in enumerate(pile) if piece.card.basic), -1)
    piece = pile.pop(place)
    return piece if piece.card.basic else Piece(piece.uid, next(card for card in catalogue().values() if card.basic))


def _setup_choice(side: Side, bench: int) -> Choice:
    side.hand.append(_a_basic(side.hand))
    uids = tuple(piece.uid for piece in side.hand if piece.card.basic)
    return Choice(side.seat, "setup", "hand", uids, 1, min(len(uids), bench + 1))


def _rival_cards(view: View) -> list[Card]:
    """The rest of whichever starter or good deck is most like the cards seen, repeated if that is too few."""
    side = view.theirs
    pieces = [*side.discard, *side.playing, *side.face_up]
    pieces += [piece for creature in side.creatures for piece in creature.pieces]
    if view.stadium and view.stadium_owner != view.seat:
        pieces.append(view.stadium)
    cards = edition_of(view.cards)
    seen = Counter(piece.card.id for piece in pieces)
    elements = Counter(piece.card.element for piece in pieces)
    decks = starters(view.format.id) or starters("quick")
    decks += tuple(deck for deck in good_decks() if deck.format == view.format.id and deck.cards.keys() <= cards.keys())

    def likeness(deck: Starter) -> tuple[int, int]:
        shared = sum(
            min(count, deck.cards.get(name, 0)) * (1 + 3 * bool(cards[name].hp)) for name, count in seen.items()
        )
        return shared, elements[deck.cover.element]

    likeliest = max(decks, key=likeness)
    guess = Counter(likeliest.cards)
    for card in cards.values():
        if seen[card.evolves_from]:
            guess[card.id] = max(guess[card.id], 1)
    rest = [cards[name] for name in (guess - seen).elements()]
    hidden = len(side.hand) + len(side.face_down) + side.deck + side.prizes
    while len(rest) < hidden:
        rest += [cards[name] for name in guess.elements()]
    return rest

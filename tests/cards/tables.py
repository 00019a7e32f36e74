"""A position in a line of text, and actions by the cards' ids."""

from dataclasses import replace

import pytest

from game.cards.actions import PASS, Action, Refused
from game.cards.card import CONDITIONS, ELEMENTS
from game.cards.card_file import parse_set
from game.cards.catalogue import catalogue
from game.cards.duel import Duel
from game.cards.position import read_position
from game.cards.refusals import attempt
from game.core.checked import Field


def creature(text):
    """Such as "lan_cub fire fire -20 asleep conical_hat new"."""
    card, *words = text.split()
    found = {"card": card, "energy": [word for word in words if word in ELEMENTS]}
    for word in words:
        if word.startswith("-"):
            found["damage"] = -int(word)
        elif word in CONDITIONS:
            found.setdefault("conditions", []).append(word)
        elif word == "new":
            found["new"] = True
        elif word not in ELEMENTS:
            found["tool"] = word
    return found


def side(text):
    """Creatures, the active one first, then piles: "lan_cub fire, hearth_cat; hand iced_tea; prizes 1"."""
    creatures, *piles = text.split(";")
    active, *bench = map(creature, creatures.split(","))
    found = {"active": active, "bench": bench}
    for zone, *cards in map(str.split, piles):
        found[zone] = int(cards[0]) if zone == "prizes" else cards
    return found


def invent(**fields):
    """A card that is in no set."""
    card = {"id": "invented", "name": {"en": "Invented"}, "kind": "item", "rarity": "common"} | fields
    return parse_set(Field({"set": "trial", "cards": [card]}, "trial.json"), catalogue())[card["id"]]


def ids(pieces):
    return [piece.card.id for piece in pieces]


class Table:
    """Seat 0 is to play, on turn 7. Each action is made by whoever is waited for."""

    def __init__(self, you, rival="lord_whale, bowl_carp", flips="", turn=7, rules=None, **more):
        document = Field({"you": side(you), "rival": side(rival), "flips": flips.split(), **more}, "test")
        self.state = read_position(document, catalogue())
        document.raise_problems()
        self.state.turn = turn
        self.state.format = replace(self.state.format, **rules or {})
        self.you, self.rival = self.state.sides
        self.events = []

    @property
    def duel(self):
        return Duel(self.state)

    @property
    def view(self):
        return self.duel.view((*self.duel.waiting, 0)[0])

    def do(self, action):
        self.events = self.duel.apply(self.view.seat, action)
        return self

    def uid(self, card):
        view = self.view
        stadium = [view.stadium] if view.stadium else []
        return next(each.uid for each in (*view.mine.creatures, *stadium) if each.card.id == card)

    def play(self, card, on=None):
        held = next(piece for piece in self.view.mine.hand if piece.card.id == card)
        return self.do(attempt(self.view, held.uid, on and self.uid(on)))

    def use(self, card):
        return self.do(Action("ability", self.uid(card)))

    def attack(self, number=0):
        return self.do(Action("attack", attack=number))

    def retreat(self, to):
        return self.do(Action("retreat", target=self.uid(to)))

    def end_turn(self):
        return self.do(PASS)

    def choose(self, *cards):
        choice = self.view.choice
        pieces = choice.cards or [one.piece for each in self.view.sides for one in each.creatures]
        offered = [piece for piece in pieces if piece.uid in choice.options]
        picks = [offered.pop(ids(offered).index(card)).uid for card in cards]
        return self.do(Action("choose", picks=tuple(picks)))

    def refuses(self, deed, *arguments):
        """The reason, having checked that nothing changed."""
        before = self.duel.to_json()
        with pytest.raises(Refused) as refused:
            getattr(self, deed)(*arguments)
        assert self.duel.to_json() == before
        return refused.value.refusal.reason

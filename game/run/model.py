"""What the files in assets/run describe. None of it changes during a run."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, get_args

from game.cards.card import Card, Element, Text

DISH_OF: dict[Element, int] = {"fire": 1, "earth": 2, "metal": 3, "water": 5, "wood": 6}
ELEMENT_OF = {dish: element for element, dish in DISH_OF.items()}
ROLL = 4  # gỏi cuốn, the dish that heals
TEAM_SIZE = 3
NIGHTS = 3

Rank = Literal["fight", "elite", "boss", "lesson"]
Rarity = Literal["common", "uncommon", "rare", "boss", "burden"]
Family = Literal[
    "fireworks", "flies", "cascade", "burn", "shield", "feast", "kin", "coins", "flurry", "heavy", "grit"
]  # fmt: skip
When = Literal[
    "start", "swap", "attack", "made", "square", "blast", "fly", "cascade", "spare", "roll", "broke", "damage",
    "move", "struck", "faint", "win", "fire", "earth", "metal", "water", "wood",
]  # fmt: skip

RANKS: tuple[Rank, ...] = get_args(Rank)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
FAMILIES: tuple[Family, ...] = get_args(Family)
WHENS: tuple[When, ...] = get_args(When)


class Effect(NamedTuple):
    """One step of an attack, a move, a charm or a tale. Its definition says which parameters it takes."""

    name: str
    amount: int = 0
    what: str = ""
    by: str = ""  # a measure that multiplies the amount
    hits: int = 1
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()

    def walk(self) -> Iterator[Effect]:
        yield self
        for effect in self.then + self.otherwise:
            yield from effect.walk()


class Trigger(NamedTuple):
    when: When
    effects: tuple[Effect, ...]
    every: int = 1
    once: bool = False  # in a fight


class Bend(NamedTuple):
    """A standing change to one of the rules' numbers."""

    stat: str
    amount: int
    by: str = ""


class Power(NamedTuple):
    """What a charm, a rival's trait or a level does."""

    id: str
    bends: tuple[Bend, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Charm(NamedTuple):
    id: str
    name: Text
    rarity: Rarity
    family: Family
    power: Power
    last_night: int = NIGHTS  # on which rewards and shops offer it


class Creature(NamedTuple):
    card: Card
    element: Element
    attack: Text  # its name
    cost: int  # in dishes
    damage: int  # of each hit
    hits: int
    bends: tuple[Bend, ...]  # for this attack alone
    effects: tuple[Effect, ...]
    family: Family

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def dish(self) -> int:
        return DISH_OF[self.element]


class Stop(NamedTuple):
    """So many of these before a move lands call it off."""

    when: When
    amount: int


class RivalMove(NamedTuple):
    name: Text
    wait: int  # in swaps
    effects: tuple[Effect, ...]
    stop: Stop | None = None


class Phase(NamedTuple):
    name: Text  # empty for a rival that has only one
    below: int  # it begins at this percentage of the rival's HP
    trait: Power
    entrance: tuple[Effect, ...]
    moves: tuple[RivalMove, ...]  # made in turn


class Rival(NamedTuple):
    id: str
    name: Text
    card: str  # whose picture it has, or else
    boss: str  # the kind of match-3 boss whose poses it has
    rank: Rank
    night: int  # from 1
    element: Element
    weakness: Element
    hp: int
    phases: tuple[Phase, ...]
    art: str = ""  # a drawing of its own, in place of its card's


class Choice(NamedTuple):
    label: Text
    effects: tuple[Effect, ...]
    after: Text
    otherwise: Text  # told in place of `after` when its gamble is lost


class Tale(NamedTuple):
    id: str
    name: Text
    card: str  # whose picture it has
    text: Text
    nights: tuple[int, ...]
    choices: tuple[Choice, ...]


class Tuning(NamedTuple):
    starters: tuple[str, ...]  # offered to everyone
    numbers: Mapping[str, int]
    levels: tuple[Power, ...]  # each adds to those before it

"""What is printed on a card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, get_args

Text = Mapping[str, str]  # by language

Element = Literal["fire", "water", "wood", "earth", "metal"]
Cost = Literal[Element, "any"]
Rarity = Literal["common", "uncommon", "rare", "legendary"]
Trainer = Literal["item", "supporter", "stadium", "tool"]
Kind = Literal["creature", Trainer, "energy"]
Condition = Literal["poisoned", "burned", "asleep", "paralysed", "confused"]
MarkName = Literal["guarded", "pumped", "tired", "trapped"]
Status = Literal[Condition, MarkName]
When = Literal["use", "always", "arrival", "hit", "between", "entrance"]
Target = Literal[
    "self", "own_active", "own_any", "own_benched", "own_bench", "own_all",
    "rival", "rival_any", "rival_benched", "rival_bench", "rival_all",
]  # fmt: skip
Pile = Literal["deck", "hand", "discard"]

ELEMENTS: tuple[Element, ...] = get_args(Element)
ANY: Final = "any"
COSTS: tuple[Cost, ...] = get_args(Cost)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
TRAINERS: tuple[Trainer, ...] = get_args(Trainer)
KINDS: tuple[Kind, ...] = get_args(Kind)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
MARKS: tuple[MarkName, ...] = get_args(MarkName)
TRIGGERS: tuple[When, ...] = get_args(When)


@dataclass(frozen=True, slots=True)
class Effect:
    """One step of a card's text. The registry says which parameters each name takes."""

    name: str
    amount: int = 0
    count: int = 0
    target: Literal[Target, ""] = ""
    what: str = ""  # a word from the vocabulary of its own handler
    zone: Literal[Pile, ""] = ""
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()

    def walk(self) -> Iterator[Effect]:
        yield self
        for effect in self.then + self.otherwise:
            yield from effect.walk()

    @property
    def shapes_damage(self) -> bool:
        return self.name in ("bonus", "miss") or any(step.shapes_damage for step in self.then + self.otherwise)


@dataclass(slots=True, eq=False)
class Attack:
    name: Text
    cost: tuple[Cost, ...]
    damage: int
    effects: tuple[Effect, ...] = ()
    needs: tuple[tuple[Element, int], ...] = field(init=False)  # the part of the cost that names an element
    shaping: tuple[Effect, ...] = field(init=False)  # the effects that bear on the size of the hit
    steps: tuple[Effect, ...] = field(init=False)  # the effects in the order they happen, around the hit itself

    def __post_init__(self) -> None:
        self.needs = tuple((element, self.cost.count(element)) for element in ELEMENTS if element in self.cost)
        self.shaping = tuple(effect for effect in self.effects if effect.shapes_damage)
        after = [effect for effect in self.effects if not effect.shapes_damage]
        self.steps = (*self.shaping, Effect("hit", self.damage), *after)

    @property
    def label(self) -> str:
        """The number beside the attack's name."""
        bonuses = [step.amount for effect in self.effects for step in effect.walk() if step.name == "bonus"]
        if bonuses:
            return f"{self.damage}+" if self.damage else f"{bonuses[0]}×"
        return str(self.damage or "")


@dataclass(slots=True, eq=False)
class Ability:
    name: Text
    when: When
    effects: tuple[Effect, ...]


@dataclass(slots=True, eq=False, repr=False)
class Card:
    id: str
    name: Text
    kind: Kind
    set: str = ""
    number: int = 0
    rarity: Rarity = "common"
    art: str = ""
    flavour: Text = field(default_factory=dict)
    element: Literal[Element, ""] = ""
    stage: int = 0
    evolves_from: str = ""
    hp: int = 0
    attacks: tuple[Attack, ...] = ()
    abilities: tuple[Ability, ...] = ()
    effects: tuple[Effect, ...] = ()
    weakness: Literal[Element, ""] = ""
    resistance: Literal[Element, ""] = ""
    retreat: int = 0
    weakness_amount: int = 0  # more damage, in place of the format's multiplier
    resistance_amount: int = 0  # in place of the format's
    prizes: int = 1  # that its knockout gives
    basic: bool = field(init=False)
    triggers: dict[When, tuple[Effect, ...]] = field(init=False)  # the abilities' effects, by when they happen

    def __post_init__(self) -> None:
        self.basic = self.kind == "creature" and self.stage == 0
        self.triggers = {ability.when: ability.effects for ability in self.abilities}

    @property
    def deals_damage(self) -> bool:
        """Other than by an attack."""
        lists = (self.effects, *self.triggers.values())
        return any(step.name == "damage" for effects in lists for effect in effects for step in effect.walk())

    def __repr__(self) -> str:
        return f"<{self.id}>"


class Piece(NamedTuple):
    """One physical card. Its uid is dealt at random, so it says nothing about the card or its place in the deck."""

    uid: int
    card: Card

"""Numbers that depend on the table: what an attack costs and does, and what retreating costs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.cards.card import Attack, Card, Effect, MarkName
from game.cards.formats import OUTNUMBERING, Format
from game.cards.state import Creature, Side, State

Stat = Literal["power", "armour", "lightness", "immunity", "shelter", "parched"]


class Blow(NamedTuple):
    amount: int
    weak: bool = False
    resisted: bool = False
    blocked: int = 0


def boost(state: State, side: Side, creature: Creature, stat: Stat) -> int:
    """The sum of the standing abilities that give a creature that stat."""
    total = 0
    for friend in side.creatures:
        if "always" in friend.card.triggers:
            total += _given(friend.card.triggers["always"], stat, friend is creature)
        if friend.tool:
            total += _given(friend.tool.card.triggers.get("always", ()), stat, friend is creature)
    if state.stadium:
        total += _given(state.stadium.card.triggers.get("always", ()), stat, False)
    return total


def _given(effects: tuple[Effect, ...], stat: Stat, to_itself: bool) -> int:
    total = 0
    for effect in effects:
        if effect.name == stat and (to_itself or effect.target == "own_all"):
            total += effect.amount or 1
    return total


def retreat_cost(state: State, side: Side) -> int:
    active = side.active
    return max(0, active.card.retreat - boost(state, side, active, "lightness")) if active else 0


def shortfall(creature: Creature, attack: Attack) -> int:
    """How many more energy cards the attack needs."""
    return lacking([piece.card.element for piece in creature.energy], attack)


def lacking(energy: Sequence[str], attack: Attack) -> int:
    """Likewise, with energy of those elements."""
    missing = 0
    for element, needed in attack.needs:
        needed -= energy.count(element)
        if needed > 0:
            missing += needed
    overall = len(attack.cost) - len(energy)
    return overall if overall > missing else missing


def is_weak(rules: Format, element: str, defender: Card) -> bool:
    return defender.weakness == element and rules.weakness > 1


def resists(rules: Format, element: str, defender: Card) -> bool:
    return defender.resistance == element and rules.resistance > 0


def against(rules: Format, element: str, defender: Card, amount: int) -> int:
    """After weakness and resistance. House rules that turn those off turn off a card's own amounts too."""
    if amount and is_weak(rules, element, defender):
        amount = amount + defender.weakness_amount if defender.weakness_amount else amount * rules.weakness
    if resists(rules, element, defender):
        amount = max(0, amount - (defender.resistance_amount or rules.resistance))
    return amount


def power(state: State, seat: int) -> int:
    """What is added to a hit by the seat's active creature."""
    side = state.sides[seat]
    if not side.active:
        return 0
    outnumbering = OUTNUMBERING * max(0, state.sides[1 - seat].handicap)
    return boost(state, side, side.active, "power") + _marked(side.active, "pumped") + outnumbering


def blow(state: State, seat: int, base: int) -> Blow:
    """What an attack of that size by the seat's active creature does to the other's."""
    side, other = state.sides[seat], state.sides[1 - seat]
    attacker, defender = side.active, other.active
    if not (base and attacker and defender):
        return Blow(0)
    amount = base + power(state, seat)
    rules, element = state.format, attacker.card.element
    amount = against(rules, element, defender.card, amount)
    weak, resisted = is_weak(rules, element, defender.card), resists(rules, element, defender.card)
    blocked = min(amount, boost(state, other, defender, "armour") + _marked(defender, "guarded"))
    return Blow(amount - blocked, weak, resisted, blocked)


def _marked(creature: Creature, name: MarkName) -> int:
    for mark in creature.marks:
        if mark.name == name:
            return mark.amount
    return 0

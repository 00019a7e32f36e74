"""Rules of thumb about attacks, creatures and cards, in points of damage."""

from functools import cache

from game.cards.card import Attack, Card
from game.cards.effects.judging import KNOCKOUT
from game.cards.effects.readings import sizes
from game.cards.effects.registry import worth_of
from game.cards.state import Creature, Side, State
from game.cards.stats import blow, shortfall


@cache
def gamble(attack: Attack) -> float:
    """The damage that its coins add on average."""
    return sum(
        coins.count * step.amount / 2 if step.name == "bonus" else -attack.damage / 2
        for coins in attack.effects
        if coins.name == "flip"
        for step in coins.then + coins.otherwise
        if step.name in ("bonus", "miss")
    )


@cache
def side_effects(attack: Attack) -> float:
    return worth_of(attack.effects)


def expected_damage(state: State, seat: int, attack: Attack) -> float:
    return sum([blow(state, seat, size).amount * chance for size, chance in sizes(state, seat, attack).items()])


def punch(creature: Creature, defender: Creature | None, spare_energy: int = 0) -> float:
    """Roughly the worth of its best attack, if it were active and had that much more energy."""
    best = 0.0
    for attack in creature.card.attacks:
        if shortfall(creature, attack) <= spare_energy:
            damage = _typical(attack)
            if defender:
                damage *= 2 if defender.card.weakness == creature.card.element else 1
                left = defender.card.hp - defender.damage
                damage = left + KNOCKOUT if damage >= left else damage
            best = max(best, damage + side_effects(attack) / 2)
    return best


@cache
def _typical(attack: Attack) -> float:
    scaling = sum(2 * effect.amount for effect in attack.effects if effect.name == "bonus")
    return attack.damage + gamble(attack) + scaling


@cache
def appetite(card: Card) -> int:
    """How much energy it can use."""
    scales = any(effect.what == "energy" and effect.name == "bonus" for one in card.attacks for effect in one.effects)
    return max(len(attack.cost) for attack in card.attacks) + 3 * scales


def fitness(creature: Creature, defender: Creature | None, spare_energy: int = 1) -> float:
    """How well it would do as the active creature."""
    exposed = defender is not None and creature.card.weakness == defender.card.element
    return punch(creature, defender, spare_energy) + (creature.card.hp - creature.damage) * (0.15 if exposed else 0.3)


def hunger(side: Side, creature: Creature, element: str = "") -> float:
    """How much good one more energy would do it."""
    card = creature.card
    missing = appetite(card) - len(creature.energy)
    if element and element != card.element and not any(element in attack.cost for attack in card.attacks):
        missing -= max(sum(count for _, count in attack.needs) for attack in card.attacks)
    else:
        missing = max(missing, *(shortfall(creature, attack) for attack in card.attacks))
    growing = any(piece.card.evolves_from == card.id for piece in side.hand)
    worth = 2.0 * card.stage + 3 * growing + (card.hp - creature.damage) / 40
    if missing > 0:
        return worth + (20 if creature is side.active else 10)
    return worth + (8 if growing and len(creature.energy) < 3 else 0) - len(creature.energy)


def want(state: State, side: Side, card: Card) -> float:
    """How much the player wants a card in hand."""
    hand = [piece.card for piece in side.hand]
    if card.kind == "energy":
        return 26 - 7 * sum(held.kind == "energy" for held in hand)
    if card.basic:
        crowd = len(side.bench) + sum(held.basic for held in hand)
        return 2 if len(side.bench) >= state.format.bench else 28 - 9 * crowd + card.hp / 20
    if card.kind == "creature":
        in_play = sum(creature.card.id == card.evolves_from for creature in side.creatures)
        leads = side.active is not None and side.active.card.id == card.evolves_from
        soon = any(held.id == card.evolves_from for held in hand)
        return (26 + 4 * leads + card.stage if in_play else 14 if soon else 4) - 8 * hand.count(card)
    return 18 if card.kind == "supporter" else 12

"""Rules of thumb about attacks, creatures and cards, in points of damage."""

from functools import lru_cache
from typing import NamedTuple

from game.cards.card import Attack, Card
from game.cards.effects.judging import KNOCKOUT
from game.cards.effects.readings import sizes, sure_bonus
from game.cards.effects.registry import worth_of
from game.cards.state import Creature, Side, State
from game.cards.stats import against, blow, is_weak, lacking, shortfall

REMEMBERED = 4096  # a server meets the cards of many editions


class Traits(NamedTuple):
    """What can be said of an attack without a look at the table."""

    gamble: float  # the damage that its coins add on average
    direct: int  # damage that its effects can do to the rival's active creature
    recoil: int
    extras: float  # the worth of its effects


@lru_cache(REMEMBERED)
def traits(attack: Attack) -> Traits:
    def damage(*targets: str) -> int:
        return sum(step.amount for step in attack.effects if step.name == "damage" and step.target in targets)

    gamble = sum(
        coins.count * step.amount / 2 if step.name == "bonus" else -attack.damage / 2
        for coins in attack.effects
        if coins.name == "flip"
        for step in coins.then + coins.otherwise
        if step.name in ("bonus", "miss")
    )
    direct, recoil = damage("rival", "rival_any", "rival_all"), damage("self", "own_active", "own_all")
    return Traits(gamble, direct, recoil, worth_of(attack.effects))


def expected_damage(state: State, seat: int, attack: Attack) -> float:
    total = 0.0
    for size, chance in sizes(state, seat, attack).items():
        total += blow(state, seat, size).amount * chance
    return total


def is_decisive(state: State, owner: Side, creature: Creature) -> bool:
    """Whether its knockout would lose its owner the duel."""
    wins = state.format.wins
    last_prize = len(state.sides[1 - owner.seat].prizes) <= creature.card.prizes and "prizes" in wins
    return last_prize or (not owner.bench and "creatures" in wins)


def punch(state: State, side: Side, creature: Creature, defender: Creature | None, spare_energy: int = 0) -> float:
    """Roughly the worth of its best attack, if it were active and had that much more energy."""
    best = 0.0
    held = len(creature.energy) + spare_energy
    for attack in creature.card.attacks:
        if len(attack.cost) <= held and shortfall(creature, attack) <= spare_energy:
            gamble, direct, _, extras = traits(attack)
            damage = attack.damage
            if attack.shaping:
                damage = max(0, damage + int(gamble) + sure_bonus(state, side.seat, attack.shaping, creature))
            if defender:
                damage = against(state.format, creature.card.element, defender.card, damage)
                left = defender.card.hp - defender.damage
                if damage + direct >= left:
                    damage = left + KNOCKOUT * defender.card.prizes
            worth = damage + extras / 2 + direct * 0.4
            if worth > best:
                best = worth
    return best


def _has(card: Card, name: str, what: str) -> bool:
    steps = (step for attack in card.attacks for effect in attack.effects for step in effect.walk())
    return any((step.name, step.what) == (name, what) for step in steps)


@lru_cache(REMEMBERED)
def appetite(card: Card) -> int:
    """How much energy it can use."""
    return max(len(attack.cost) for attack in card.attacks) + 3 * _has(card, "bonus", "energy")


def fitness(state: State, side: Side, creature: Creature, defender: Creature | None, spare_energy: int = 1) -> float:
    """How well it would do as the active creature."""
    exposed = defender is not None and is_weak(state.format, defender.card.element, creature.card)
    body = (creature.card.hp - creature.damage) * (0.15 if exposed else 0.3) / creature.card.prizes
    return punch(state, side, creature, defender, spare_energy) + body


@lru_cache(REMEMBERED)
def _use_of(card: Card, held: tuple[str, ...], element: str) -> float:
    """From 0, if one more energy of that element, or of any, brings no attack nearer."""
    elements = [element] if element else [card.element, *(need for one in card.attacks for need, _ in one.needs)]
    nearer = any(lacking((*held, new), one) < lacking(held, one) for one in card.attacks for new in elements)
    if not nearer and not max(len(one.cost) for one in card.attacks) <= len(held) < appetite(card):
        return 0
    named = any(held.count(need) < count for one in card.attacks for need, count in one.needs if need == element)
    return 1 + named + (_has(card, "if", "harmony") and len({*held}) == 1 and element not in held)


def hunger(side: Side, creature: Creature, element: str = "") -> float:
    """How much good one more energy would do it."""
    card, held = creature.card, tuple([piece.card.element for piece in creature.energy])
    grown = None
    for piece in side.hand:
        if piece.card.evolves_from == card.id:
            grown = piece.card
    worth = 2.0 * card.stage + (card.hp - creature.damage) / 40
    later = _use_of(grown, held, element) if grown else 0
    if grown:
        worth += 3 + later / 2
    if now := _use_of(card, held, element):
        return worth + (19 if creature is side.active else 9) + now
    return worth + (8 if later else 0) - len(held)


def want(state: State, side: Side, card: Card) -> float:
    """How much the player wants a card in hand."""
    hand = [piece.card for piece in side.hand]
    if card.kind == "energy":
        active = side.active
        use = _use_of(active.card, tuple([one.card.element for one in active.energy]), card.element) if active else 0
        return 25 + use - 4 * sum([held.kind == "energy" for held in hand]) - 3 * hand.count(card)
    if card.basic:
        crowd = len(side.bench) + sum([held.basic for held in hand])
        return 2 if len(side.bench) >= state.format.bench else 28 - 9 * crowd + card.hp / 20
    if card.kind == "creature":
        in_play = sum([creature.card.id == card.evolves_from for creature in side.creatures])
        leads = side.active is not None and side.active.card.id == card.evolves_from
        soon = any(held.id == card.evolves_from for held in hand)
        return (26 + 4 * leads + card.stage if in_play else 14 if soon else 4) - 8 * hand.count(card)
    return 18 if card.kind == "supporter" else 12

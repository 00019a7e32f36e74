"""A board attack for a creature that has no entry of its own, from what its card does."""

from game.cards.card import Card, Element
from game.run.model import Creature, Effect, Family

DAMAGE_PER_DISH = (3, 5, 7)  # by stage; a legendary creature counts as the last
BOARD_EFFECTS: dict[Element, tuple[str, str, Family]] = {
    "fire": ("make", "firecracker", "fireworks"),
    "water": ("fire", "row", "cascade"),
    "wood": ("fire", "fly", "flies"),
    "earth": ("fire", "column", "cascade"),
    "metal": ("make", "popper", "fireworks"),
}
# What the first of these effects on its card becomes, at the first stage.
ECHOES = {
    "heal": Effect("heal", 6, "neediest"),
    "guarded": Effect("shield", 8),
    "condition": Effect("burn", 2),
    "charge": Effect("feed", 1, "others"),
    "pumped": Effect("might", 1),
}


def derive(card: Card, element: Element) -> Creature:
    tier = 2 if card.rarity == "legendary" else min(2, card.stage)
    attack = card.attacks[-1] if card.attacks else None
    cost = min(12, 7 + (len(attack.cost) if attack else 1))
    name, what, family = BOARD_EFFECTS[element]
    steps = (step.name for each in card.attacks for effect in each.effects for step in effect.walk())
    echoes = [ECHOES[step]._replace(amount=ECHOES[step].amount * (tier + 1)) for step in steps if step in ECHOES][:1]
    effects = (Effect(name, 3 if what == "fly" else 1, what), *echoes)
    damage = DAMAGE_PER_DISH[tier] * (cost - 3 - len(echoes))
    return Creature(card, element, attack.name if attack else card.name, cost, damage, 1, (), effects, family)

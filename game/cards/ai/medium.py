"""Scores each action by rules of thumb: build the board, then attack. It misses no sure win, and makes no sure loss."""

from collections.abc import Sequence

from game.cards import setup  # noqa: F401  (its rules, for a process that is given views and deals no duel)
from game.cards.actions import Action
from game.cards.ai.certainty import sound_actions
from game.cards.ai.imagine import Imagination
from game.cards.ai.judgement import expected_damage, fitness, hunger, is_decisive, punch, traits, want
from game.cards.card import Card
from game.cards.effects import HANDLERS
from game.cards.effects.judging import ATTACH, BENCH, EVOLVE, HELP, KNOCKOUT, POINTLESS, SWITCH
from game.cards.effects.registry import priority_of, worth_of
from game.cards.legal import legal_actions
from game.cards.state import Choice, Creature, Side, State
from game.cards.stats import retreat_cost
from game.cards.view import View
from game.core.chance import Chance


class Situation:
    """The `Judge` that effects consult."""

    __slots__ = ("rival", "side", "source", "state")

    def __init__(self, state: State, side: Side, source: Creature | None = None) -> None:
        self.state = state
        self.source = source
        self.side = side
        self.rival = state.sides[1 - side.seat]

    def want(self, card: Card) -> float:
        return want(self.state, self.side, card)

    def hunger(self, creature: Creature) -> float:
        return hunger(self.side, creature)

    def fitness(self, creature: Creature) -> float:
        return fitness(self.state, self.side, creature, self.rival.active)

    def prey(self, creature: Creature) -> float:
        active = self.side.active
        return (punch(self.state, self.side, active, creature) if active else 0) - 5 * len(creature.energy)

    def can_attack(self) -> bool:
        return any(action.kind == "attack" for action in legal_actions(self.state, self.side.seat))

    def switch_priority(self, incoming: Creature | None, price: float) -> float:
        return _switch_gain(self.state, self.side, incoming, price)


def choose(view: View, chance: Chance) -> Action:
    state = Imagination(view).state(chance)
    return best(state, view.seat, sound_actions(state, view.seat, view.legal))


def best(state: State, seat: int, actions: Sequence[Action]) -> Action:
    if len(actions) == 1:
        return actions[0]
    points = scores(state, seat, actions)
    return actions[points.index(max(points))]


def scores(state: State, seat: int, actions: Sequence[Action]) -> list[float]:
    side = state.sides[seat]
    if side.choice:
        return _answers(state, side, side.choice, actions)
    cards = dict(side.hand)
    return [_score(state, side, cards, action) for action in actions]


def _score(state: State, side: Side, cards: dict[int, Card], action: Action) -> float:
    kind = action.kind
    if kind == "pass":
        return 0
    if action.attack is not None:
        return _attack(state, side, action.attack)
    target = side.creature(action.target) if action.target is not None else None
    if action.card is None:
        return _switch_gain(state, side, target, 15 * retreat_cost(state, side))
    card = cards.get(action.card)
    if not card:
        creature = side.creature(action.card)
        holder = creature or state.stadium
        return priority_of(holder.card.triggers["use"], Situation(state, side, creature)) if holder else 0
    if kind == "play":
        return BENCH + card.hp / 10
    if not target:
        return priority_of(card.effects, Situation(state, side)) if card.effects else HELP
    if kind == "attach":
        return ATTACH + hunger(side, target, card.element)
    return (EVOLVE if kind == "evolve" else HELP) + 10 * (target is side.active) + len(target.energy)


def _attack(state: State, side: Side, number: int) -> float:
    rival = state.sides[1 - side.seat]
    attacker, defender = side.active, rival.active
    assert attacker and defender
    attack = attacker.card.attacks[number]
    _, direct, recoil, extras = traits(attack)
    damage, left = expected_damage(state, side.seat, attack), defender.card.hp - defender.damage
    if damage + direct >= left and is_decisive(state, rival, defender):
        return SWITCH - 100 + min(0.0, extras) / 2
    if recoil >= attacker.hp_left and is_decisive(state, side, attacker):
        return POINTLESS
    if damage + direct >= left:
        return min(left, 100) + KNOCKOUT * defender.card.prizes + min(0.0, extras) / 2
    return max(1.0, min(damage, 200) + extras)


def _switch_gain(state: State, side: Side, incoming: Creature | None, price: float) -> float:
    active, defender = side.active, state.sides[1 - side.seat].active
    if not (active and incoming):
        return POINTLESS
    spare = "attach" not in state.done and any(piece.card.kind == "energy" for piece in side.hand)
    staying = fitness(state, side, active, defender, spare) - 15 * len(active.conditions)
    gain = fitness(state, side, incoming, defender, spare) + _entrance(state, incoming) - staying - price - 10
    return SWITCH + gain / 10 if gain > 0 else max(POINTLESS, gain - 1)


def _entrance(state: State, creature: Creature) -> float:
    effects = creature.card.triggers.get("entrance")
    return worth_of(effects) if effects and creature.uid not in state.used else 0


def _answers(state: State, side: Side, choice: Choice, actions: Sequence[Action]) -> list[float]:
    worth = _options(state, side, choice)
    if choice.reason == "setup":
        return [worth[action.picks[0]] + 100 * len(action.picks) for action in actions]
    if choice.maximum == 1:
        return [worth[action.picks[0]] if action.picks else 0 for action in actions]
    cards = dict(choice.cards)
    return [
        sum(worth[pick] for pick in action.picks) + 3 * len({cards[pick] for pick in action.picks})
        for action in actions
    ]


def _options(state: State, side: Side, choice: Choice) -> dict[int, float]:
    asker, judge = HANDLERS[state.agenda[-1].effect.name], Situation(state, side)
    if choice.zone == "number":
        return {option: option if len(side.deck) - option > 10 else -option for option in choice.options}
    if choice.zone == "play":
        options = [
            (one, owner) for owner in (side, judge.rival) for one in owner.creatures if one.uid in choice.options
        ]
        return {one.uid: asker.rate_creature(judge, choice, one, owner is side) for one, owner in options}
    cards = {piece.uid: piece.card for piece in choice.cards or side.hand}
    if choice.reason == "setup":
        growing = {piece.card.evolves_from for piece in side.hand}
        return {uid: card.hp / 10 + 3 * (card.id in growing) - len(card.abilities) for uid, card in cards.items()}
    return {uid: asker.rate_card(judge, card) for uid, card in cards.items()}

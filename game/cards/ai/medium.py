"""Scores each action by rules of thumb: build the board first, then attack, and never miss a win."""

from collections.abc import Sequence

from game.cards.acting import perform
from game.cards.actions import Action
from game.cards.ai.imagine import Imagination
from game.cards.ai.judgement import KNOCKOUT, expected_damage, fitness, hunger, side_effects, want
from game.cards.card import Card, Effect
from game.cards.effects.creatures import RIVAL
from game.cards.legal import legal_actions
from game.cards.luck import FixedLuck
from game.cards.state import Choice, Creature, Side, State
from game.cards.stats import retreat_cost
from game.cards.view import View
from game.core.chance import Chance

# What comes first in a turn. Attacks score from 0 up to SWITCH, passing 0, and what is better not done below that.
WIN, DRAW, EVOLVE, BENCH, ATTACH, HELP, SWITCH = 2000, 900, 800, 700, 600, 500, 400
POINTLESS = -50
LOW_DECK = 4
DIGGING = ("draw", "look", "search", "summon")


def choose(view: View, chance: Chance) -> Action:
    state = Imagination(view).state(chance)
    return sure_win(state, view.seat, view.legal) or best(state, view.seat, view.legal)


def best(state: State, seat: int, actions: Sequence[Action]) -> Action:
    if len(actions) == 1:
        return actions[0]
    points = scores(state, seat, actions)
    return actions[points.index(max(points))]


def sure_win(state: State, seat: int, actions: Sequence[Action]) -> Action | None:
    """An attack, or an answer in the middle of one, that wins whether the coins fall all heads or all tails."""
    for action in actions:
        if action.kind == "attack" or (action.kind == "choose" and state.agenda[-1].effect.name == "damage"):
            trials = (state.copy(), state.copy())
            trials[0].luck, trials[1].luck = FixedLuck(), FixedLuck([True] * 20)
            if all(_wins(trial, seat, action) for trial in trials):
                return action
    return None


def _wins(state: State, seat: int, action: Action) -> bool:
    perform(state, seat, action)
    if state.outcome:
        return state.outcome.winner == seat
    choice = state.sides[seat].choice
    if not choice:
        return False
    answers = legal_actions(state, seat)
    return any(_wins(state.copy(), seat, answer) for answer in (answers if choice.zone == "play" else answers[:1]))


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
        holder = side.creature(action.card) or state.stadium
        return _effects(state, side, holder.card.triggers["use"]) if holder else 0
    if kind == "play":
        return BENCH + card.hp / 10
    if not target:
        return _effects(state, side, card.effects) if card.effects else HELP
    if kind == "attach":
        return ATTACH + hunger(side, target, card.element)
    return (EVOLVE if kind == "evolve" else HELP) + 10 * (target is side.active) + len(target.energy)


def _attack(state: State, side: Side, number: int) -> float:
    rival = state.sides[1 - side.seat]
    assert side.active and rival.active
    attack = side.active.card.attacks[number]
    damage, left = expected_damage(state, side.seat, attack), rival.active.card.hp - rival.active.damage
    if damage >= left:
        last = len(side.prizes) == 1 or not rival.bench
        return (SWITCH - 100 if last else left + KNOCKOUT) + min(0.0, side_effects(attack)) / 2
    return max(1.0, damage + side_effects(attack))


def _switch_gain(state: State, side: Side, incoming: Creature | None, price: float) -> float:
    active, defender = side.active, state.sides[1 - side.seat].active
    if not (active and incoming):
        return POINTLESS
    spare = "attach" not in state.done and any(piece.card.kind == "energy" for piece in side.hand)
    staying = fitness(active, defender, spare) - 15 * len(active.conditions)
    gain = fitness(incoming, defender, spare) - staying - price - 10
    return SWITCH + gain / 10 if gain > 0 else max(POINTLESS, gain - 1)


def _effects(state: State, side: Side, effects: Sequence[Effect]) -> float:
    """A trainer or an ability is judged by its first effect."""
    effect = effects[0]
    name, rival = effect.name, state.sides[1 - side.seat]
    if name == "flip":
        return _effects(state, side, effect.then or effect.otherwise)
    if name == "discard":
        junk = sum(want(state, side, piece.card) < 13 for piece in side.hand)
        return min(HELP, _effects(state, side, effect.then)) if junk > effect.count else POINTLESS / 2
    if name in DIGGING:
        return DRAW - 10 * (name == "search") if len(side.deck) > LOW_DECK else POINTLESS
    if name == "heal":
        worst = max((creature.damage for creature in side.creatures), default=0)
        return HELP if worst >= min(20, effect.amount) or not effect.target.endswith(("any", "all")) else -1
    if name == "switch" and effect.target in RIVAL:
        if not (side.active and rival.active):
            return POINTLESS
        gain = max(_prey(side, creature) for creature in rival.bench) - _prey(side, rival.active)
        return HELP if gain > 30 else -5
    if name == "switch":
        return max(_switch_gain(state, side, creature, 5) for creature in side.bench) + 5
    if name == "move_energy":
        return HELP if side.active and hunger(side, side.active) >= 20 and side.active.hp_left > 30 else -5
    return HELP


def _prey(side: Side, creature: Creature) -> float:
    """How good it would be to face this creature."""
    return (fitness(side.active, creature, 0) if side.active else 0) - 5 * len(creature.energy)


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
    reason = choice.reason
    if choice.zone == "number":
        return {option: option if len(side.deck) - option > 10 else -option for option in choice.options}
    if choice.zone == "play":
        rival = state.sides[1 - side.seat]
        options = [(one, owner) for owner in (side, rival) for one in owner.creatures if one.uid in choice.options]
        return {one.uid: _creature(side, rival, choice, one, owner is side) for one, owner in options}
    cards = {piece.uid: piece.card for piece in choice.cards or side.hand}
    if reason == "setup":
        growing = {piece.card.evolves_from for piece in side.hand}
        return {uid: card.hp / 10 + 3 * (card.id in growing) - len(card.abilities) for uid, card in cards.items()}
    if choice.zone == "attached":
        element = side.active.card.element if side.active else ""
        return {
            uid: 2 + (card.element == element) * (1 if reason == "move_energy" else -1) for uid, card in cards.items()
        }
    if reason == "discard":
        return {uid: -want(state, side, card) for uid, card in cards.items()}
    return {uid: max(1, want(state, side, card)) for uid, card in cards.items()}


def _creature(side: Side, rival: Side, choice: Choice, creature: Creature, own: bool) -> float:
    reason = choice.reason
    if reason == "damage":
        threat = KNOCKOUT * 2 * (creature.hp_left <= choice.amount) + 10 * len(creature.energy) - creature.hp_left / 5
        return threat if not own else creature.hp_left
    if reason == "heal":
        return min(creature.damage, choice.amount) + 10 * (creature is side.active) + creature.card.stage
    if reason == "charge":
        return hunger(side, creature)
    return fitness(creature, rival.active) if own else _prey(side, creature)

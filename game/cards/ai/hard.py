"""Monte Carlo tree search over guesses at the hidden cards.

The tree holds the rest of the player's own turn. Medium plays on from its leaves, until `prospects` can judge.
At the root every action meets the same guesses and coins, so that luck cancels out, and the worse half is dropped
after each round. Below the root, actions are tried by their upper confidence bound.
"""

import math
from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, field

from game.cards.acting import perform
from game.cards.actions import Action
from game.cards.ai import medium
from game.cards.ai.certainty import sound_actions
from game.cards.ai.imagine import Imagination
from game.cards.ai.prospects import chance_of_winning
from game.cards.effects.judging import BENCH
from game.cards.legal import legal_actions, waiting
from game.cards.state import State
from game.cards.view import View
from game.core.chance import Chance

ITERATIONS = 300
TURNS_AHEAD = 6
WIDEST_ROOT = 8
WIDEST_BRANCH = 3
EXPLORATION = 0.1
TRUST_IN_MEDIUM = 0.005  # how much better than Medium's choice another must look


@dataclass(slots=True)
class Node:
    visits: int = 0
    total: float = 0
    children: dict[Hashable, "Node"] = field(default_factory=dict)

    @property
    def mean(self) -> float:
        return self.total / self.visits


def search(view: View, chance: Chance, iterations: int = ITERATIONS) -> Generator[None, None, Action]:
    imagination, seat = Imagination(view), view.seat
    world = imagination.state(chance)
    sound = sound_actions(world, seat, view.legal)
    nodes = {
        action: Node() for action in _candidates(world, seat, _worth_weighing(world, seat, sound), WIDEST_ROOT).values()
    }
    contenders = list(nodes)
    usual, rounds = contenders[0], (len(contenders) - 1).bit_length()
    while len(contenders) > 1:
        for _ in range(max(1, iterations // max(rounds, 2) // len(contenders))):
            world = imagination.state(chance)
            for action in contenders:
                yield
                state = world.copy()
                perform(state, seat, action)
                _visit(nodes[action], state, seat, view.turn)
        contenders.sort(key=lambda action: -nodes[action].mean - TRUST_IN_MEDIUM * (action == usual))
        del contenders[(len(contenders) + 1) // 2 :]
    return contenders[0]


def _worth_weighing(state: State, seat: int, actions: Sequence[Action]) -> Sequence[Action]:
    """Drawing, evolving and benching cost nothing, so they are weighed only against what they would rule out."""
    side, points = state.sides[seat], medium.scores(state, seat, actions)
    if side.choice or max(points) < BENCH:
        return actions
    first = actions[points.index(max(points))]
    kinds: dict[int | None, str] = {piece.uid: piece.card.kind for piece in side.hand}
    if kinds.get(first.card) == "supporter":
        return [action for action in actions if kinds.get(action.card) == "supporter"]
    if first.kind == "play" and len(side.bench) + 1 == state.format.bench:
        return [action for action in actions if action.kind == "play"]
    return [action for action in actions if action.card == first.card]


def _visit(node: Node, state: State, seat: int, turn: int) -> float:
    if node.visits and state.turn == turn and waiting(state) == (seat,):
        candidates = _candidates(state, seat, legal_actions(state, seat), WIDEST_BRANCH)
        key = max(candidates, key=lambda key: _promise(node, key))
        perform(state, seat, candidates[key])
        value = _visit(node.children.setdefault(key, Node()), state, seat, turn)
    else:
        value = _roll_out(state, seat, max(turn, 1) + TURNS_AHEAD)
    node.visits += 1
    node.total += value
    return value


def _promise(node: Node, key: Hashable) -> float:
    """The more often a node is visited, the more of its actions are tried, in Medium's order."""
    if child := node.children.get(key):
        return child.mean + EXPLORATION * math.sqrt(node.visits) / (1 + child.visits)
    return math.inf if node.visits > 12 * len(node.children) else -1


def _roll_out(state: State, seat: int, last_turn: int) -> float:
    while state.turn < last_turn and not state.outcome:
        mover = waiting(state)[0]
        perform(state, mover, medium.best(state, mover, legal_actions(state, mover)))
    return chance_of_winning(state, seat)


def _candidates(state: State, seat: int, actions: Sequence[Action], most: int) -> dict[Hashable, Action]:
    """Medium's favourites first. A key names cards by their faces, so it means the same in every guess."""
    side = state.sides[seat]
    offered = side.choice.cards if side.choice and side.choice.zone != "attached" else ()
    faces: dict[int | None, str] = {piece.uid: piece.card.id for piece in (*side.hand, *offered)}
    found: dict[Hashable, Action] = {}
    for _, action in sorted(zip(medium.scores(state, seat, actions), actions, strict=True), key=lambda pair: -pair[0]):
        picks = tuple([faces.get(pick, pick) for pick in action.picks])
        found.setdefault(
            (action.kind, faces.get(action.card, action.card), action.target, action.attack, picks), action
        )
        if len(found) == most:
            break
    return found

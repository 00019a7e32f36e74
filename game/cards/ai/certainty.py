"""Actions that end the duel at once, however the coins fall."""

from collections.abc import Sequence

from game.cards.acting import perform
from game.cards.actions import Action
from game.cards.legal import legal_actions
from game.cards.luck import FixedLuck
from game.cards.state import State

WON, OPEN, LOST = 1, 0, -1
COINS = (FixedLuck(), FixedLuck([True] * 20))


def sound_actions(state: State, seat: int, actions: Sequence[Action]) -> Sequence[Action]:
    """A sure win alone, if there is one. Otherwise all but those that surely lose, unless all do."""
    fates = [fate(state, seat, action) for action in actions]
    if WON in fates:
        return [actions[fates.index(WON)]]
    return [action for action, end in zip(actions, fates, strict=True) if end != LOST] or actions


def fate(state: State, seat: int, action: Action) -> int:
    """With the coins all heads, and all tails."""
    if not _may_end(state, seat, action):
        return OPEN
    ends = set()
    for coins in COINS:
        trial = state.copy()
        trial.luck = coins.copy()
        ends.add(_play_out(trial, seat, action))
        if OPEN in ends:
            return OPEN
    return ends.pop() if len(ends) == 1 else OPEN


def _may_end(state: State, seat: int, action: Action) -> bool:
    if action.kind == "choose":
        return state.agenda[-1].effect.name == "damage"
    if action.kind in ("attack", "pass"):
        return True
    side = state.sides[seat]
    held = (piece.card for piece in (*side.hand, state.stadium) if piece and piece.uid == action.card)
    creature = side.creature(action.target if action.kind == "retreat" else action.card)
    card = creature.card if creature else next(held, None)
    return card is not None and card.deals_damage


def _play_out(state: State, seat: int, action: Action) -> int:
    perform(state, seat, action)
    if state.outcome:
        return {seat: WON, 1 - seat: LOST, None: OPEN}[state.outcome.winner]
    choice = state.sides[seat].choice
    if not choice or choice.reason == "promote":
        return OPEN
    answers = legal_actions(state, seat)
    return max(_play_out(state.copy(), seat, answer) for answer in (answers if choice.zone == "play" else answers[:1]))

"""A whole duel as JSON, secrets and all."""

from collections.abc import Callable, Mapping
from typing import get_type_hints

from game.cards.card import Card
from game.cards.codec import decode, encode
from game.cards.editions import cards_to_json, carried
from game.cards.effects import HANDLERS
from game.cards.luck import Luck
from game.cards.state import Side, State
from game.core.checked import Field

VERSION = 1
PARTS = {name: kind for name, kind in get_type_hints(State).items() if name not in ("luck", "events")}


def position_to_json(state: State) -> dict[str, object]:
    """The part that play changes. Add `cards` to make a whole document of it."""
    met: set[Card] = set()
    parts = {name: encode(getattr(state, name), met) for name in PARTS}
    return {"version": VERSION, "luck": state.luck.to_json(), **parts}


def cards_of(state: State) -> dict[str, object]:
    """The part that never changes: the rules of the cards in both decks."""
    return cards_to_json(piece.card for seat in (0, 1) for piece in state.pieces(seat))


def state_from_json(data: object, revive_luck: Callable[[Mapping[str, object]], Luck]) -> State:
    saved = Field(data, "saved duel")
    if saved["version"].integer(1) > VERSION:
        saved["version"].report("is from a newer version of the game")
    luck = {key: part.value for key, part in saved["luck"].entries().items()}
    saved.raise_problems()
    cards = carried(saved["cards"])
    state = State(luck=revive_luck(luck), **{name: decode(kind, saved[name], cards) for name, kind in PARTS.items()})
    if fault := _fault(state):
        saved.report(fault)
    saved.raise_problems()
    return state


def _fault(state: State) -> str:
    """Catches what is well typed but could not have come from play."""
    seats = [state.current, state.stadium_owner, *(task.seat for task in state.agenda)]
    if [side.seat for side in state.sides] != [0, 1] or not set(seats) <= {0, 1}:
        return "names a seat that is not 0 or 1"
    uids = [piece.uid for seat in (0, 1) for piece in state.pieces(seat)]
    if len(set(uids)) != len(uids):
        return "has one card in two places"
    if any(step.name not in HANDLERS for task in state.agenda for step in task.effect.walk()):
        return "waits on an effect that this version does not know"
    if bool(state.agenda) != any(side.choice for side in state.sides):
        return "has an effect without its choice, or a choice without its effect"
    for side in state.sides:
        if any(not one.stack or one.stack[-1].card is not one.card or not one.card.hp for one in side.creatures):
            return "has a creature that is not its top card"
        if not 0 <= side.face_up <= len(side.prizes):
            return "has more prizes face up than it has prizes"
        if not _answerable(state, side):
            return "has a choice that cannot be answered"
    return ""


def _answerable(state: State, side: Side) -> bool:
    choice = side.choice
    if not choice:
        return True
    in_play = [creature for each in state.sides for creature in each.creatures]
    zones = {
        "play": [creature.uid for creature in in_play],
        "attached": [piece.uid for creature in in_play for piece in creature.energy],
        "number": list(range(len(side.deck) + 1)),
        **{zone: [piece.uid for piece in getattr(side, zone)] for zone in ("hand", "deck", "discard", "prizes")},
    }
    sized = 0 <= choice.minimum <= choice.maximum <= min(len(choice.options), 6)
    return sized and choice.seat == side.seat and set(choice.options) <= set(zones.get(choice.zone, ()))

"""The one list of what a player may do. Validation, screens and every AI use it."""

from functools import cache
from itertools import combinations

from game.cards.actions import PASS, Action
from game.cards.effects import useful
from game.cards.state import Choice, Creature, Side, State
from game.cards.stats import retreat_cost, shortfall

# Finding an action again is several times quicker than making it, and uids are few.
_action = cache(Action)


def waiting(state: State) -> tuple[int, ...]:
    first, second = state.sides
    if first.choice:
        return (0, 1) if second.choice else (0,)
    if second.choice:
        return (1,)
    return () if state.outcome else (state.current,)


def legal_actions(state: State, seat: int) -> list[Action]:
    side = state.sides[seat]
    if side.choice:
        return _answers(side.choice)
    if state.agenda or state.outcome or seat != state.current:
        return []
    creatures = side.creatures
    actions = _from_hand(state, side, creatures)
    for creature in creatures:
        effects = creature.card.triggers.get("use")
        if effects and creature.uid not in state.used and useful(state, effects, seat, creature.piece):
            actions.append(_action("ability", creature.uid))
    if stadium := state.stadium:
        effects = stadium.card.triggers.get("use")
        if effects and stadium.uid not in state.used and useful(state, effects, seat, stadium):
            actions.append(_action("ability", stadium.uid))
    active = side.active
    if active and "asleep" not in active.conditions and "paralysed" not in active.conditions:
        if _can_retreat(state, side, active):
            for creature in side.bench:
                actions.append(_action("retreat", None, creature.uid))
        if state.turn > 1 and state.sides[1 - seat].active and not (active.marks and active.marked("tired")):
            for number, attack in enumerate(active.card.attacks):
                if len(attack.cost) <= len(active.energy) and not shortfall(active, attack):
                    actions.append(_action("attack", None, None, number))
    actions.append(PASS)
    return actions


def in_listed_order(choice: Choice, picks: tuple[int, ...]) -> tuple[int, ...]:
    """Picks may come in any order, but the first in setup is the active creature."""
    fixed = 1 if choice.reason == "setup" else 0
    places = {option: place for place, option in enumerate(choice.options)}
    return picks[:fixed] + tuple(sorted(picks[fixed:], key=lambda pick: places.get(pick, -1)))


def _answers(choice: Choice) -> list[Action]:
    options, sizes = choice.options, range(choice.minimum, choice.maximum + 1)
    if choice.reason == "setup":
        return [
            Action("choose", None, None, None, (first, *rest))
            for first in options
            for size in sizes
            for rest in combinations([other for other in options if other != first], size - 1)
        ]
    return [Action("choose", None, None, None, picks) for size in sizes for picks in combinations(options, size)]


def _from_hand(state: State, side: Side, creatures: list[Creature]) -> list[Action]:
    actions = []
    done, turn = state.done, state.turn
    for piece in side.hand:
        uid, card = piece
        kind = card.kind
        if kind == "energy":
            if "attach" not in done:
                for creature in creatures:
                    actions.append(_action("attach", uid, creature.uid))
        elif card.basic:
            if len(side.bench) < state.format.bench:
                actions.append(_action("play", uid))
        elif kind == "creature":
            for creature in creatures:
                if creature.card.id == card.evolves_from and creature.since < turn and turn > 2:
                    actions.append(_action("evolve", uid, creature.uid))
        elif kind == "tool":
            for creature in creatures:
                if not creature.tool:
                    actions.append(_action("trainer", uid, creature.uid))
        elif kind == "stadium":
            if kind not in done and not (state.stadium and state.stadium.card is card):
                actions.append(_action("trainer", uid))
        elif (kind == "item" or (kind not in done and turn > 1)) and useful(state, card.effects, side.seat, piece):
            actions.append(_action("trainer", uid))
    return actions


def _can_retreat(state: State, side: Side, active: Creature) -> bool:
    if not side.bench or "retreat" in state.done or (active.marks and active.marked("trapped")):
        return False
    return len(active.energy) >= active.card.retreat or len(active.energy) >= retreat_cost(state, side)

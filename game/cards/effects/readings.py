"""What a card can count or test on the table, and the damage that follows from it."""

from collections.abc import Callable, Iterable

from game.cards.card import Attack, Effect
from game.cards.state import Creature, Side, State
from game.cards.stats import blow

CROWD = 2  # benched creatures
MISSED = -(10**6)  # no bonus brings it back above 0

# Each is given the state, the player's side, the other, and the player's active creature or one that might become it.
Reading = Callable[[State, Side, Side, Creature], int]

COUNTS: dict[str, Reading] = {
    "once": lambda state, own, rival, lead: 1,
    "energy": lambda state, own, rival, lead: len(lead.energy),
    "rival_energy": lambda state, own, rival, lead: len(rival.active.energy) if rival.active else 0,
    "benched": lambda state, own, rival, lead: len(own.bench),
    "wounds": lambda state, own, rival, lead: lead.damage // 20,
    "ashes": lambda state, own, rival, lead: sum([piece.card.kind == "energy" for piece in own.discard]),
    "evolved": lambda state, own, rival, lead: sum([one.card.stage > 0 for one in own.creatures]),
    "tools": lambda state, own, rival, lead: sum([one.tool is not None for one in own.creatures]),
    "elements": lambda state, own, rival, lead: len({one.card.element for one in own.creatures}),
    "rivals_hurt": lambda state, own, rival, lead: sum([one.damage > 0 for one in rival.creatures]),
    "face_up": lambda state, own, rival, lead: own.face_up + rival.face_up,
}
TESTS: dict[str, Reading] = {
    "rival_afflicted": lambda state, own, rival, lead: bool(rival.active and rival.active.conditions),
    "rival_hurt": lambda state, own, rival, lead: bool(rival.active and rival.active.damage),
    "rival_legendary": lambda state, own, rival, lead: bool(rival.active and rival.active.card.rarity == "legendary"),
    "has_tool": lambda state, own, rival, lead: lead.tool is not None,
    "stepped_in": lambda state, own, rival, lead: (
        lead is not own.active or (own.seat == state.current and "switch" in state.done)
    ),
    "behind": lambda state, own, rival, lead: len(own.prizes) - own.handicap > len(rival.prizes) - rival.handicap,
    "stadium": lambda state, own, rival, lead: state.stadium is not None,
    "crowd": lambda state, own, rival, lead: len(own.bench) >= CROWD,
    "harmony": lambda state, own, rival, lead: len({piece.card.element for piece in lead.energy}) > 1,
    "full_moon": lambda state, own, rival, lead: own.face_up == len(own.prizes),
}


def _read(reading: Reading, state: State, seat: int, lead: Creature | None) -> int:
    own = state.sides[seat]
    lead = lead or own.active
    return reading(state, own, state.sides[1 - seat], lead) if lead else 0


def branch(state: State, seat: int, test: Effect, lead: Creature | None = None) -> tuple[Effect, ...]:
    return test.then if _read(TESTS[test.what], state, seat, lead) else test.otherwise


def bonus_of(state: State, seat: int, bonus: Effect, lead: Creature | None = None) -> int:
    return bonus.amount * _read(COUNTS[bonus.what], state, seat, lead)


def sizes(state: State, seat: int, attack: Attack, lead: Creature | None = None) -> dict[int, float]:
    """Each size that the attack can have before it meets the defender, with its chance."""
    if not attack.shaping:
        return {attack.damage: 1.0}
    found: dict[int, float] = {}
    for size, chance in _add(state, seat, attack.shaping, lead, {attack.damage: 1.0}).items():
        found[max(0, size)] = found.get(max(0, size), 0) + chance
    return found


def _add(
    state: State, seat: int, effects: Iterable[Effect], lead: Creature | None, odds: dict[int, float]
) -> dict[int, float]:
    for step in effects:
        if step.name in ("bonus", "miss"):
            more = MISSED if step.name == "miss" else bonus_of(state, seat, step, lead)
            odds = {size + more: chance for size, chance in odds.items()}
        elif step.name == "flip":
            for _ in range(step.count):
                faces = [_add(state, seat, steps, lead, odds) for steps in (step.then, step.otherwise)]
                odds = {size: (faces[0].get(size, 0) + faces[1].get(size, 0)) / 2 for size in (*faces[0], *faces[1])}
        else:
            odds = _add(state, seat, _certain(state, seat, step, lead), lead, odds)
    return odds


def _certain(state: State, seat: int, step: Effect, lead: Creature | None) -> tuple[Effect, ...]:
    """The effects that are sure to follow from one that branches with no coin."""
    if step.name == "if":
        return branch(state, seat, step, lead)
    return step.then if step.name == "discard" and len(state.sides[seat].hand) >= step.count else ()


def forecast(state: State, seat: int, attack: Attack) -> int:
    """The attack's damage to the active creature before any coin is flipped."""
    return blow(state, seat, max(0, attack.damage + sure_bonus(state, seat, attack.shaping))).amount


def sure_bonus(state: State, seat: int, effects: Iterable[Effect], lead: Creature | None = None) -> int:
    total = 0
    for step in effects:
        if step.name in ("bonus", "miss"):
            total += MISSED if step.name == "miss" else bonus_of(state, seat, step, lead)
        else:
            total += sure_bonus(state, seat, _certain(state, seat, step, lead), lead)
    return total

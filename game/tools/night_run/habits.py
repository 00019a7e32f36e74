"""Rules of thumb that overrule the planner, to show whether any of them beats weighing each choice."""

from collections.abc import Callable, Mapping

from game.run import actions, hints, preview
from game.run.actions import Action
from game.run.model import ROLL, TEAM_SIZE
from game.run.run import Run
from game.tools.night_run.choosing import health

Habit = Callable[[Run], Action | None]  # None leaves the choice to the bot

HEALING_A_SWAP = 4  # about what matching only gỏi cuốn restores


def heal(run: Run) -> Action | None:
    """Matches gỏi cuốn whenever it is hurt, goes to every rest, and heals there."""
    if fight := run.fight:
        is_idle = not any(map(fight.can_attack, fight.standing))
        move = hints.swap_for(fight, ROLL) if is_idle and health(run.party) < 0.9 else None
        return actions.swap(move) if move else None
    return next(iter(_taking(run, "heal")), None) if run.scene == "rest" else _way(run, {"rest": 1})


def stall(run: Run) -> Action | None:
    """Keeps a finishing attack back and heals, for as long as the rival's next move would cost less than that gains."""
    fight = run.fight
    if not fight or health(run.party) > 0.95 or fight.rival.rank == "boss":
        return None
    if not any(fight.can_attack(place) and preview.of_attack(fight, place).finishes for place in fight.standing):
        return None
    if fight.wait == 1 and sum(preview.of_move(fight).losses) > HEALING_A_SWAP * fight.move.wait:
        return None
    return actions.swap(hints.swap_for(fight, ROLL) or hints.hint(fight))


def one_element(run: Run) -> Action | None:
    """Takes every creature of its leader's element, in the place of one of another."""
    team = run.party.team
    for action in _taking(run, "creature"):
        number, *place = action.values
        element = team[0].creature.element
        is_kin = run.content.creatures[run.offers[number].id].element == element
        if is_kin and not (place and team[place[0]].creature.element == element):
            return action
    return None


def skip(run: Run) -> Action | None:
    """Once it has a full team, leaves each plain fight's reward for the coins."""
    is_plain = run.scene == "reward" and run.place and run.place.kind == "fight"
    return actions.LEAVE if is_plain and len(run.party.team) == TEAM_SIZE else None


def evolve(run: Run) -> Action | None:
    """Takes every evolution."""
    return next(iter(_taking(run, "evolve")), None)


def charms(run: Run) -> Action | None:
    """Takes the first charm of any reward that has other things too."""
    offered = _taking(run, "charm") if run.scene == "reward" else []
    return offered[0] if len(offered) < len(run.offers) and offered else None


def elites(run: Run) -> Action | None:
    """Takes the way with most elites."""
    return _way(run, {"elite": 3, "fight": 1})


def hide(run: Run) -> Action | None:
    """Takes the way with fewest fights."""
    return _way(run, {"elite": -3, "fight": -2})


def _taking(run: Run, kind: str) -> list[Action]:
    legal = run.legal_actions() if run.offers else []
    return [action for action in legal if action.verb == "take" and run.offers[action.values[0]].kind == kind]


def _way(run: Run, liking: Mapping[str, int]) -> Action | None:
    """None if it likes all ways alike."""

    def ahead(row: int, lane: int) -> int:
        place = run.street[row][lane]
        return liking.get(place.kind, 0) + max((ahead(row + 1, each) for each in place.onward), default=0)

    ways = {lane: ahead(len(run.path), lane) for lane in run.ways} if run.scene == "street" else {}
    return actions.go(max(ways, key=ways.__getitem__)) if len(set(ways.values())) > 1 else None


HABITS: dict[str, Habit] = {
    each.__name__: each for each in (heal, stall, one_element, skip, evolve, charms, elites, hide)
}

"""What an attack or the rival's move would do now. Each is found by playing it on a copy, so neither can be wrong."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.match3.pieces import Cell
from game.run import turns
from game.run.events import Blow, Changed, Event, Hurt, Note, Played
from game.run.fight import Fight


class AttackPreview(NamedTuple):
    blow: Blow
    hits: int
    damage: int  # of all the hits; the board and the charms add to it
    finishes: bool  # by those hits alone
    cells: Sequence[Cell]  # that its first effect on the board takes or changes


class MovePreview(NamedTuple):
    losses: tuple[int, ...]  # HP, by place in the team
    shielded: int
    faints: tuple[int, ...]  # places


def of_attack(fight: Fight, place: int) -> AttackPreview:
    """As if it were charged. It shows nothing that has yet to fall in."""
    trial, events = _trial(fight)
    turns.attack(trial, place)
    own = list(takewhile(lambda event: not (isinstance(event, Note) and event.kind in ("power", "phase")), events))
    hits = [event for event in own if isinstance(event, Hurt) and event.blow]
    blow = hits[0].blow if hits and hits[0].blow else Blow(0, 100, False, ())
    finishes = any(not hit.meters.rival_hp for hit in hits)
    cells = next((_cells(event) for event in own if isinstance(event, Changed | Played)), [])
    return AttackPreview(blow, len(hits), blow.damage * len(hits), finishes, cells)


def of_move(fight: Fight) -> MovePreview:
    """Its blows, with the team and the board as they stand."""
    trial, events = _trial(fight)
    turns.make_move(trial)
    losses, shielded, faints = [0] * len(fight.party.team), 0, []
    for event in events:
        if isinstance(event, Hurt) and event.cause == "blow":
            losses[event.who] += event.amount - event.shielded
            shielded += event.shielded
            faints += [event.who] * (not event.meters.hp[event.who])
    return MovePreview(tuple(losses), shielded, tuple(faints))


def _trial(fight: Fight) -> tuple[Fight, list[Event]]:
    trial = fight.copy()
    trial.events = []
    return trial, trial.events


def _cells(event: Changed | Played) -> list[Cell]:
    if isinstance(event, Changed):
        return sorted([*(each.cell for each in event.replaced), *(each.end for each in event.spreads)])
    return sorted({cell for step in event.turn.passes[:1] for cell in (*step.cleared, *(h.cell for h in step.hits))})

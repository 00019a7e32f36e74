"""What surrounds a duel on its screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.play.duels.missed_win import MissedWin
from game.play.duels.session import Reward
from game.routing.routes import Route

HUMAN_PORTRAIT = "stall/profile"


class Seat(NamedTuple):
    name: str
    portrait: str = ""  # rivals/NAME, a sprite, or nothing for the cat


@dataclass(frozen=True)
class Occasion:
    """Who plays, and where the ways out lead."""

    heading: str
    seats: tuple[Seat, Seat]
    home: Route  # where leaving it leads
    route: Route | None = None  # back to it, while it lasts
    is_stale: Callable[[], bool] = lambda: False  # it has gone on in another tab
    coins: Callable[[], int] | None = None  # in the wallet that it pays into
    reward: Callable[[], Reward] | None = None  # for a win that someone else pays, who may be slow to say so
    again: Callable[[], object] | None = None
    onward: Callable[[], object] | None = None
    retake: Callable[[MissedWin, Seat, Route], object] | None = None  # given the rival, and `home`
    parting: tuple[str, str] = ("", "")  # what the rival says when the player has won, and lost

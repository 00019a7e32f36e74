"""Warns of a turn's clock, whichever screen or dialog shows."""

import math

from game.online.remote import RemoteDuel
from game.ui.director import Director

WARNING_SECONDS = 15


def clock_text(seconds: float) -> str:
    whole = max(0, math.ceil(seconds))
    return f"{whole // 60}:{whole % 60:02}"


class ClockWarnings:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._missed: tuple[str, tuple[int, int]] = "", (0, 0)
        self._warned = False

    def update(self, duel: RemoteDuel) -> None:
        director, seat = self._director, duel.opening.seat
        (match, before), self._missed = self._missed, (duel.match, duel.missed)
        before = before if match == duel.match else (0, 0)
        if duel.deadline is None:
            return
        left = duel.deadline - director.ui.host.now()
        is_short = duel.is_my_move and 0 < left <= WARNING_SECONDS
        if duel.missed[seat] > before[seat]:
            self._alarm("online.missed.yours")
        elif duel.missed[1 - seat] > before[1 - seat]:
            director.say("online.missed", name=duel.pairing.names[1 - seat])
        elif is_short and not self._warned:
            self._alarm("online.hurry.last" if duel.missed[seat] else "online.hurry", count=math.ceil(left))
        self._warned = is_short

    def _alarm(self, key: str, **values: object) -> None:
        self._director.ui.sounds.play("low_moves")
        self._director.say(key, **values)

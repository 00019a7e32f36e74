"""Easing, and a timeline that gives the same result however time is cut into frames."""

import heapq
import itertools
import math
from collections.abc import Callable, Iterator

Action = Callable[[], object]
Script = Iterator[float]  # yields the seconds to wait before it goes on


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_both(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float, by: float = 1.7) -> float:
    return 1 + (by + 1) * (t - 1) ** 3 + by * (t - 1) ** 2


def hump(t: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(t * math.pi)


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self._order = itertools.count()
        self._cues: list[tuple[float, int, Action]] = []
        self._tweens: dict[int, tuple[float, float, Callable[[float], object]]] = {}

    @property
    def running(self) -> bool:
        return bool(self._cues)

    def after(self, delay: float, action: Action) -> None:
        heapq.heappush(self._cues, (self.now + delay, next(self._order), action))

    def tween(self, seconds: float, apply: Callable[[float], object], then: Action | None = None) -> None:
        """Calls `apply` with a share of the time on every frame, first with 0 and last with exactly 1."""
        key = next(self._order)
        self._tweens[key] = self.now, seconds, apply
        apply(0)

        def finish() -> None:
            del self._tweens[key]
            apply(1)
            if then:
                then()

        self.after(seconds, finish)

    def run(self, script: Script) -> None:
        wait = next(script, None)
        if wait is not None:
            self.after(wait, lambda: self.run(script))

    def advance(self, seconds: float) -> None:
        end = self.now + seconds
        while self._cues and self._cues[0][0] <= end:
            self.now, _, action = heapq.heappop(self._cues)
            action()
        self.now = end
        for start, length, apply in self._tweens.values():
            apply((end - start) / length)

    def finish(self) -> None:
        while self._cues:
            self.advance(max(self._cues)[0] - self.now + 1e-6)

    def clear(self) -> None:
        self._cues.clear()
        self._tweens.clear()

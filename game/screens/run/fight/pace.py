"""How fast a show runs. One that goes on speeds up, and so does one that the player touches or waits behind."""

PATIENCE, DOUBLE_TAP = 0.8, 0.25  # seconds
ACCELERATION = 0.6  # a second
BRISK, HURRIED, FASTEST = 1.3, 1.8, 2.4


class Pace:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._least = 1.0
        self._is_urged = False

    def begin(self) -> None:
        self._seconds, self._least, self._is_urged = 0, 1, False

    def be_brisk(self) -> None:
        self._least = BRISK

    def slow_down(self) -> None:
        """For something that must be seen, however long the show has been."""
        self._seconds, self._least = min(self._seconds, DOUBLE_TAP), 1

    def urge(self) -> None:
        self._is_urged |= self._seconds >= DOUBLE_TAP

    def advance(self, seconds: float, *, is_awaited: bool) -> float:
        """Returns how much of the show passes in that time."""
        self._seconds += seconds
        pace = self._least + max(0, self._seconds - PATIENCE) * ACCELERATION
        return seconds * min(FASTEST, max(pace, HURRIED if is_awaited or self._is_urged else 1))

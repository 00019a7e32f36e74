"""A creature's attack, read without using it: while the creature is held, or after a tap that it cannot answer."""

import math
from collections.abc import Sequence

from game.match3.pieces import Cell
from game.ui.sheet import Sheet

SECONDS = 4
PARTS = "peek", "peek_heading", "peek_text"


class Peek:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._left = 0.0
        self.cells: Sequence[Cell] = ()  # that the attack would take or change
        self.close()

    def open(self, heading: str, text: str, refusal: str = "", cells: Sequence[Cell] = ()) -> None:
        """With a refusal it closes by itself."""
        text = f"{text} {refusal}".strip()
        self._sheet["peek_heading"].text, self._sheet["peek_text"].text = heading, text
        self._sheet.show(*PARTS, when=True)
        self._left, self.cells = SECONDS if refusal else math.inf, cells
        self._sheet.ui.host.announce(f"{heading}. {text}")
        self._sheet.ui.changed()

    def close(self) -> None:
        self._sheet.show(*PARTS, when=False)
        self._left, self.cells = 0, ()
        self._sheet.ui.changed()

    def release(self) -> None:
        """The finger has lifted."""
        if self._left == math.inf:
            self.close()

    def update(self, seconds: float) -> None:
        if self._left:
            self._left -= seconds
            if self._left <= 0:
                self.close()

"""What is said over any board in play: cries of praise, and the no-moves notice."""

from game.match3.orders import MOVES_PAID
from game.match3.pieces import Cell
from game.screens.board.audience import Audience
from game.screens.board.view import BoardView
from game.screens.stage.cry import Cry
from game.ui.sheet import Sheet

CRY_SCALES = {"praise.1": 0.76, "praise.2": 0.84, "praise.3": 0.92}


class Herald(Audience):
    def __init__(self, sheet: Sheet, view: BoardView) -> None:
        self._ui, self._sheet, self._view = sheet.ui, sheet, view
        self._notice = Sheet(sheet.ui, "no_moves")
        self._cry = Cry(sheet.ui, sheet["cry"])
        self.shuffling = False

    def arrange(self) -> None:
        self._notice.place()

    def cried(self, text_key: str, colour: str, clear_of: Cell | None = None) -> None:
        area, geometry, lowered = self._sheet["cry"].rect, self._view.geometry, 0.0
        if clear_of:
            row = 0.9 if clear_of[0] >= geometry.rows // 2 else geometry.rows - 0.7
            lowered = (geometry.frame.at(0, row)[1] - area.centery) / area.height
        self._cry.start(
            self._ui.words(text_key, count=MOVES_PAID),
            colour,
            CRY_SCALES.get(text_key, 0.88 if clear_of else 1),
            lowered,
        )

    def out_of_swaps(self, showing: bool) -> None:
        self.shuffling = showing
        self._ui.changed()

    def update(self, seconds: float) -> None:
        self._cry.update(seconds)

    def spoken(self) -> list[str]:
        return self._notice.texts() * self.shuffling

    def draw_over_board(self) -> None:
        if self.shuffling:
            self._notice.draw()
        else:
            self._cry.draw()

"""After a loss: looks for a way back between frames, and winds the board back to it."""

from game.match3.game import Game
from game.match3.rescue import Rescue, WayBack, search_in_slices
from game.screens.board import lights
from game.screens.board.view import BoardView
from game.screens.stage.hud import Hud
from game.ui.motion import Script
from game.ui.particles import SpriteState

REWIND_SECONDS = 1.2


class Search:
    def __init__(self, lost: Game, known: Rescue | None) -> None:
        self._slices = search_in_slices(lost, known)
        self.is_over = False
        self.found: WayBack | None = None

    def go_on(self) -> None:
        try:
            next(self._slices)
        except StopIteration as end:
            self.is_over, self.found = True, end.value


def rewind(view: BoardView, hud: Hud, way: WayBack) -> Script:
    centre, seconds = (view.columns / 2, view.rows / 2), 0 if view.ui.calm else REWIND_SECONDS
    view.ui.sounds.play("rewind")
    view.darken(0.8, seconds)
    swirl = lights.SWIRL._replace(seconds=REWIND_SECONDS, turn=720)
    view.particles.flare(swirl, *centre, lights.BLUE, view.columns / swirl.width)
    view.overlay.show(seconds, lambda share: SpriteState("icons/undo", *centre, 2.6, 1, 360 * share))
    for position in way.positions:
        yield seconds / len(way.positions)
        view.show_game(position)
        hud.show_game(position)

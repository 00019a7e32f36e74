"""The pause dialog, which is the only way out of a stage."""

from collections.abc import Callable

from game.screens.free_boost import FreeBoost
from game.screens.notice import Dialog
from game.screens.stage.modes import Mode


class Pause(Dialog):
    name = "pause"
    first_focus = "resume"

    def __init__(self, mode: Mode, restart: Callable[[], None], finish: Callable[[], None] | None) -> None:
        """A game that never ends by itself has `finish`."""
        market = mode.market
        super().__init__(market.director)
        self._mode = mode
        self._finish = finish
        self._boost = FreeBoost(market, self.sheet.button("free_boost"))
        self.sheet.bind(resume=self.back, restart=restart, finish=self._end_game, map=mode.leave)
        self.sheet.bind(help=market.routes.help, settings=market.routes.settings)
        self.sheet.show("finish", when=finish is not None)
        self.sheet.show("restart", when=finish is None)

    def refresh(self) -> None:
        self.sheet["heading"].text = self._mode.heading
        self.sheet["map"].text = self.ui.words(self._mode.way_out)
        self.sheet["map"].icon = "icons/map" if self._mode.boosters else "icons/back"
        self._boost.update()

    def update(self, seconds: float) -> None:
        self._boost.update()

    def _end_game(self) -> None:
        self.back()
        if self._finish:
            self._finish()

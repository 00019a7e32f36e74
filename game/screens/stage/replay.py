"""The stage screen, playing a finished game's actions by itself."""

from game.match3.pieces import Action, Move, Tool
from game.play.modes.replay import ReplayMode
from game.profile.keeper import Keeper
from game.routing.routes import Go
from game.screens.board import art
from game.screens.stage.screen import StageScreen
from game.ui.director import Director


class ReplayScreen(StageScreen):
    name = "replay"
    first_focus = "pause"
    GAP_SECONDS = 0.6
    FAST = 3

    def __init__(self, director: Director, go: Go, keeper: Keeper, mode: ReplayMode) -> None:
        super().__init__(director, go, keeper, mode)
        self._actions = iter(mode.watched.actions)
        self.art += (art.TOOLS,) * any(isinstance(action, Tool) for action in mode.watched.actions)
        self._speed = 1
        self._rested = 0.0
        self._coming = next(self._actions, None)
        self.sheet.show("hint", when=False)
        self.sheet.show("fast", when=True)
        self.sheet.bind(fast=self._change_speed)
        self.sheet.button("fast").chosen = False

    def _change_speed(self) -> None:
        self._speed = self.FAST if self._speed == 1 else 1
        button = self.sheet.button("fast")
        button.chosen = self._speed > 1
        button.image = "kit/round_green" if button.chosen else "kit/round_blue"

    def act(self, action: Action) -> None:
        """The watcher's own moves do nothing."""

    def keep(self) -> bool:
        return True

    def restart(self) -> None:
        self._go(self.mode.route)

    def update(self, seconds: float) -> None:
        self.gestures.selected = None
        super().update(seconds * self._speed)

    def idle(self, seconds: float) -> None:
        self._rested += seconds
        if isinstance(self._coming, Move) and self.coach.hinted != self._coming:
            self.coach.hinted = self._coming
        if self._rested < self.GAP_SECONDS:
            return
        action, self._coming, self._rested = self._coming, next(self._actions, None), 0
        if action and (turn := self.game.apply(action)).valid:
            self.perform(turn)
        else:
            self.end()

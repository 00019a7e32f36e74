"""The pause dialog, which is the only way out of a stage."""

from collections.abc import Callable
from functools import partial

from game.match3.game import Game
from game.play.modes.base import Mode
from game.play.modes.daily import DailyMode
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Go
from game.screens.free_boost import FreeBoost
from game.screens.notice import Dialog
from game.screens.stage.exits import exit_look
from game.ui.director import Director


class Pause(Dialog):
    name = "pause"
    first_focus = "resume"

    def __init__(
        self,
        director: Director,
        go: Go,
        keeper: Keeper,
        mode: Mode,
        game: Game,
        restart: Callable[[], None],
        finish: Callable[[], None] | None,
    ) -> None:
        """A game that never ends by itself has `finish`."""
        super().__init__(director)
        self._mode, self._game = mode, game
        self._finish = finish
        self._boost = FreeBoost(director, keeper, self.sheet.button("free_boost"))
        self.sheet.bind(resume=self.back, restart=restart, finish=self._end_game, map=partial(go, mode.exit))
        self.sheet.bind(help=partial(go, routes.Help()), settings=partial(go, routes.Settings()))
        self.sheet.show("free_boost", when=mode.belt != "tools")
        self.sheet.show("streak", when=mode.belt == "tools")
        self.sheet.show("finish", when=finish is not None)
        self.sheet.show("restart", when=finish is None)

    def refresh(self) -> None:
        words = self.ui.words
        self.sheet["heading"].text = self._mode.heading(words)
        name, self.sheet["map"].icon = exit_look(self._mode.exit)
        self.sheet["map"].text = words(name)
        streak = self._mode.streak_at_stake(self._game)
        self.sheet["streak"].text = words("streak.at_stake" if streak else "streak.how", count=streak)
        is_earlier = isinstance(self._mode, DailyMode) and self._mode.date != self.ui.host.today()
        self.sheet["restart"].text = words("daily.today" if is_earlier else "pause.restart")
        self._boost.update()

    def update(self, seconds: float) -> None:
        self._boost.update()

    def _end_game(self) -> None:
        self.back()
        if self._finish:
            self._finish()

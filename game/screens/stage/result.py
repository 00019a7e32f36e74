"""What the dialogs after a game share: the ways on from it, and what it earned."""

from functools import partial

from game.match3.game import Game
from game.play.modes.base import Mode
from game.play.modes.replay import ReplayMode
from game.routing import routes
from game.routing.routes import Go, Route
from game.screens.ending import EndingDialog
from game.screens.rewards.tidings import Tidings
from game.screens.sharing import share
from game.screens.stage.exits import exit_look
from game.ui.director import Director


class Result(EndingDialog):
    particle_unit = 150
    retry_label = "retry"  # the widget that names that button

    def __init__(self, director: Director, go: Go, mode: Mode, game: Game, mood: str, layout: str = "") -> None:
        super().__init__(director, mood, layout)
        self._go, self.mode, self.game = go, mode, game
        self._tidings = Tidings(self.sheet["tidings"], mode.gains)
        replay = routes.Replay(game, mode.exit, mode.following() if game.status == "won" else None, mode.is_rescued)
        self.sheet.bind(retry=partial(self.leave, mode.try_it if isinstance(mode, ReplayMode) else mode.route))
        self.sheet.bind(map=self.back, watch=partial(self.leave, replay), share=partial(share, director, replay))

    def leave(self, route: Route) -> None:
        self._go(route)

    def back(self) -> None:
        self.leave(self.mode.exit)

    def refresh(self) -> None:
        words, sheet = self.ui.words, self.sheet
        sheet["heading"].text = self.mode.heading(words)
        name, sheet["map"].icon = exit_look(self.mode.exit)
        sheet["map_name"].text = sheet.button("map").label = words(name)
        if isinstance(self.mode, ReplayMode):
            sheet.button("retry").label = sheet[self.retry_label].text = words("result.try_it")

    def facts(self) -> list[str]:
        """For a screen reader."""
        raise NotImplementedError

    def describe(self) -> dict[str, object]:
        texts = [self.sheet["heading"].text, *self.facts(), *self._tidings.spoken()]
        return super().describe() | {"texts": list(filter(None, texts))}

    def update(self, seconds: float) -> None:
        self._tidings.update(seconds)
        super().update(seconds)

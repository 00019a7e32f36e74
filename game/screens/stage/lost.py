"""The dialog after a loss, with the cat's offer of a second chance."""

from collections.abc import Callable
from functools import partial

from game.match3.game import Game
from game.match3.rescue import WayBack
from game.play.modes.base import Mode
from game.routing import routes
from game.routing.routes import Go, Route
from game.screens.sharing import share
from game.screens.stage.goals import GoalCounters
from game.screens.stage.result import Result
from game.ui.director import Director


class Lost(Result):
    name = "lost"

    def __init__(
        self,
        director: Director,
        go: Go,
        mode: Mode,
        game: Game,
        way: WayBack | None,
        go_back: Callable[[WayBack], None],
    ) -> None:
        super().__init__(director, go, mode, game, "wow" if way else "sad", "second_chance" if way else "lost")
        self._way = way
        self._goals = GoalCounters(self.ui, [self.sheet["goals"]], game)
        self.first_focus = "go_back" if way else "retry"
        if way:
            self.retry_label = "retry_name"
            puzzle = routes.SharedPosition(way.won, way.rescue.keep)
            self.sheet.bind(go_back=partial(go_back, way), share_puzzle=partial(share, director, puzzle))

    def leave(self, route: Route) -> None:
        if not self.mode.is_over:
            self.mode.give_up(self.game)
        super().leave(route)

    def refresh(self) -> None:
        super().refresh()
        if self._way:
            moves = self.game.turns_played - self._way.start.turns_played
            self.sheet["go_back"].text = self.ui.words("rescue.go_back", count=moves)

    def facts(self) -> list[str]:
        words = self.ui.words
        offer = [self.sheet[name].text for name in ("offer", "terms")] if self._way else []
        return [*self._goals.spoken(), words("result.score", score=words.number(self.game.score)), *offer]

    def shown(self) -> None:
        self.ui.sounds.play("meow" if self._way else "lose")

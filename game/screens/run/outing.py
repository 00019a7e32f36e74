"""What every screen of one run is given."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.play.night_run import RunSession
from game.profile.keeper import Keeper
from game.routing.routes import Go
from game.run.run import Run
from game.run.wording import Wording
from game.ui.director import Director


@dataclass(frozen=True)
class Outing:
    director: Director
    go: Go
    keeper: Keeper
    session: RunSession
    onward: Callable[[], None]  # opens the screen for the scene that the run has come to
    pause: Callable[[], None]
    show_team: Callable[[], None]

    @property
    def run(self) -> Run:
        return self.session.run

    @property
    def wording(self) -> Wording:
        """In the language of this moment."""
        return Wording(self.director.ui.words, self.run.content)

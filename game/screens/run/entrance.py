"""Opens the Night Run's screen that a route or a run's scene calls for. The router loads it when it is first wanted."""

from __future__ import annotations

from functools import partial

from game.cards.catalogue import catalogue
from game.core.checked import ContentError
from game.play import night_run
from game.play.night_run import RunSession
from game.profile.keeper import Keeper
from game.render.painter import Steps
from game.routing import routes
from game.routing.routes import Go
from game.run.content import shipped
from game.screens.notice import complain
from game.screens.run.outing import Outing
from game.ui.director import Director


def read_content() -> Steps:
    for read in (catalogue, shipped):
        read()
        yield


class RunEntrance:
    def __init__(self, director: Director, go: Go, keeper: Keeper) -> None:
        self._director, self._go, self._keeper = director, go, keeper
        self.outing: Outing | None = None

    def open(self, route: routes.RunRoute) -> None:
        """A link to the run in progress resumes it, and one that makes no sense opens the menu."""
        if isinstance(route, routes.NewRun) and not 1 <= route.level <= night_run.levels():
            self._go(routes.Menu())
            return
        try:
            kept, damage = night_run.resume(self._keeper), None
        except ContentError as error:
            kept, damage = None, error
        if isinstance(route, routes.NewRun):
            linked = night_run.look_at(self._keeper, route)
            self._enter(kept if kept and not kept.ending and kept.link == linked.link else linked)
        elif kept and isinstance(route, routes.RunInProgress):
            self._enter(kept)
        else:
            self._go(routes.Menu())
        if damage:
            complain(self._director, "night.damaged", damage)

    def _enter(self, session: RunSession) -> None:
        leave = partial(self._go, routes.NightRun())
        self.outing = Outing(self._director, self._go, self._keeper, session, self._show_scene, leave, leave)
        self._show_scene()

    def _show_scene(self) -> None:
        self._go(routes.Menu())

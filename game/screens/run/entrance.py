"""Opens the Night Run's screen that a route or a run's scene calls for. The router loads it when it is first wanted."""

from __future__ import annotations

import gc
from collections.abc import Callable
from functools import cache

from game.cards.catalogue import catalogue
from game.core.checked import ContentError
from game.play import night_run
from game.play.night_run import RunSession
from game.profile.keeper import Keeper
from game.render.painter import Steps
from game.routing import routes
from game.routing.routes import Go
from game.run.content import shipped
from game.run.run import Scene
from game.screens.notice import complain
from game.screens.run.dawn import Dawn
from game.screens.run.fight.screen import FightScreen
from game.screens.run.home import Home
from game.screens.run.lists import TeamSheet
from game.screens.run.offers import Rest, Reward
from game.screens.run.outing import Outing
from game.screens.run.pause import RunPause
from game.screens.run.shop import Shop
from game.screens.run.start import Start
from game.screens.run.street import Street
from game.screens.run.summary import Summary
from game.screens.run.tale import Tale
from game.ui.director import Director
from game.ui.screen import Screen

SCENES: dict[Scene, Callable[[Outing], Screen]] = {
    "start": Start,
    "street": Street,
    "fight": FightScreen,
    "reward": Reward,
    "shop": Shop,
    "rest": Rest,
}


@cache
def _freeze_heap() -> None:
    """Or a full collection would stop a fight for several frames, to look through all the code and content."""
    gc.freeze()


def read_content() -> Steps:
    for read in (catalogue, shipped, _freeze_heap):
        read()
        yield


class RunEntrance:
    def __init__(self, director: Director, go: Go, keeper: Keeper) -> None:
        self._director, self._go, self._keeper = director, go, keeper
        self.outing: Outing | None = None
        self._night = 1  # the latest that has been shown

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
            self._director.go(Home(self._director, self._go, self._keeper, kept))
        if damage:
            complain(self._director, "night.damaged", damage)

    def _enter(self, session: RunSession) -> None:
        director = self._director
        outing = Outing(
            director,
            self._go,
            self._keeper,
            session,
            onward=lambda: self._show_scene(outing),
            pause=lambda: director.open(RunPause(outing)),
            show_team=lambda: director.open(TeamSheet(outing)),
        )
        self.outing, self._night = outing, session.run.night
        self._show_scene(outing)

    def _show_scene(self, outing: Outing) -> None:
        if outing.session.is_stale:
            self.open(routes.RunInProgress())
        else:
            self._director.go(self._screen_for(outing))

    def _screen_for(self, outing: Outing) -> Screen:
        run = outing.run
        if outing.session.ending:
            return Summary(outing, outing.session.ending)
        if run.night != self._night:
            self._night = run.night
            return Dawn(outing)
        return Tale(outing, run.tale) if run.tale else SCENES[run.scene](outing)

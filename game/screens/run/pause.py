"""The pause dialog, which is the only way out of a run."""

from functools import partial

from game.routing import routes
from game.screens.notice import Confirm, Dialog
from game.screens.run.lists import Guide
from game.screens.run.outing import Outing


class RunPause(Dialog):
    name = "pause"
    first_focus = "resume"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing.director, "run_pause")
        self._outing, director = outing, outing.director
        self.sheet.bind(resume=self.back, team=outing.show_team, leave=partial(outing.go, routes.NightRun()))
        self.sheet.bind(help=lambda: director.open(Guide(director)), settings=partial(outing.go, routes.Settings()))
        self.sheet.bind(give_up=lambda: director.open(Confirm(director, "night.give_up", self._give_up)))

    def refresh(self) -> None:
        run = self._outing.run
        self.sheet["heading"].text = self.ui.words("night.whereabouts", night=run.night, level=run.level)

    def _give_up(self) -> None:
        self._outing.session.give_up()
        self._outing.onward()

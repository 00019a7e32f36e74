"""Between two nights the sun comes up, and the team sleeps off some of its wounds."""

from __future__ import annotations

from game.run.model import NIGHTS
from game.screens.run.outing import Outing
from game.screens.run.page import RunPage
from game.screens.run.shows import GainShow, before_dawn
from game.ui.motion import Script


class Dawn(RunPage):
    name = "dawn"
    first_focus = "onward"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing, "run_dawn")
        self.is_done = True
        self.line_up.party, _, self._healing = before_dawn(self.run.party, outing.session.events)
        self._show = GainShow(self.cast, self.lighting, self.timeline, self.line_up, self.sheet["line_up"])
        self.sheet.bind(onward=outing.onward)

    def shown(self) -> None:
        self.ui.sounds.play("dawn")
        self.play(self._wake())

    def _wake(self) -> Script:
        yield 0.7
        yield from self._show.play(self._healing, self.run.party, self.outing.wording)
        self.refresh()
        self.ui.changed()

    def refresh(self) -> None:
        super().refresh()
        run, words, wording = self.run, self.ui.words, self.outing.wording
        boss = wording.text(run.content.rivals[run.street[-1][0].id].name)
        self.sheet["heading"].text = words("night.dawn.heading", count=run.night - 1, nights=NIGHTS)
        self.sheet["text"].text = words("night.dawn.text", count=run.content.tuning.numbers["dawnHeal"], boss=boss)
        self.sheet["onward"].text = words("night.night", count=run.night)

    def draw(self) -> None:
        canvas = self.ui.space.canvas
        if self.ui.has_rich_motion:
            sun = canvas.centerx, canvas.height * 0.4
            self.ui.painter.light(
                "rays", *sun, max(canvas.size) * 1.3, 0, self.cast.now * 3, colour="#FFC878", alpha=0.3
            )
        super().draw()

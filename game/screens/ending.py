"""What the dialogs after a stage and after a duel share: the cat, a script and confetti."""

from game.screens.mascot import Mascot
from game.screens.notice import Dialog
from game.ui.director import Director
from game.ui.motion import Timeline
from game.ui.particles import Flare, Frame, Particles, Point, Spray


class EndingDialog(Dialog):
    particle_unit: int  # design units to one of the particles' own

    def __init__(self, director: Director, mood: str, layout: str = "") -> None:
        super().__init__(director, layout)
        self.cat = Mascot(self.ui, mood)
        self.timeline = Timeline()
        self._particles = Particles(self.ui)
        self.sheet["cat"].paint = lambda area: self.cat.draw(area.rect)

    @property
    def frame(self) -> Frame:
        return Frame(*self.ui.space.safe.center, self.ui.space.px(self.particle_unit))

    def in_units(self, point: Point) -> Point:
        left, top, unit = self.frame
        return (point[0] - left) / unit, (point[1] - top) / unit

    def burst(self, spray: Spray, point: Point) -> None:
        self._particles.burst(spray, *self.in_units(point), 6)

    def flare(self, flare: Flare, point: Point, colour: str, scale: float = 1) -> None:
        self._particles.flare(flare, *self.in_units(point), colour, scale)

    def update(self, seconds: float) -> None:
        self.cat.update(seconds)
        self._particles.advance(seconds)
        self.timeline.advance(seconds)

    def draw(self) -> None:
        self.sheet.draw()
        self._particles.draw(self.frame)

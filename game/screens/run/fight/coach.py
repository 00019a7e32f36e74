"""The first fight's tips, and hints. They point, and never stand in the way."""

from game.match3.pieces import Cell, Move
from game.run import hints
from game.run.fight import Fight
from game.run.lesson import Tip
from game.screens.board.pointing import IDLE_SECONDS, draw_hand, nudges
from game.screens.board.view import BoardView
from game.screens.run.fight.arena import Arena
from game.screens.run.outing import Outing

HOP_EVERY = 1.3  # seconds


class Coach:
    def __init__(self, outing: Outing, fight: Fight, arena: Arena, view: BoardView) -> None:
        self._outing, self._fight, self._arena, self._view = outing, fight, arena, view
        self._ui, self._sheet = arena.ui, arena.sheet
        self._tip: Tip | None = None
        self._idle = self._pointing_for = 0.0
        self.hinted: Move | None = None
        self.fall_silent()

    @property
    def shown(self) -> Move | None:
        """By the hand."""
        action = self._tip.action if self._tip else None
        return action.move if action and action.verb == "swap" else None

    @property
    def marked(self) -> list[Cell]:
        return list(self.hinted or self.shown or ())

    @property
    def text(self) -> str:
        return self._sheet["lesson"].text

    def review(self) -> None:
        self._say(self._outing.run.tip)

    def _say(self, tip: Tip | None) -> None:
        self._tip = tip
        self._sheet.show("bubble", "lesson", when=tip is not None)
        self._sheet.show("title", when=not (tip and self._sheet["title"].rect.colliderect(self._sheet["bubble"].rect)))
        self._sheet["lesson"].text = self._outing.wording.tip(tip, self._fight) if tip else ""
        self._ui.changed()

    def interrupt(self) -> None:
        self._idle, self.hinted, self._view.nudges = 0, None, {}

    def fall_silent(self) -> None:
        self.interrupt()
        self._pointing_for = 0
        self._say(None)

    def give_hint(self) -> Move:
        self.hinted, self._idle = self.shown or hints.hint(self._fight), 0
        self._ui.changed()
        return self.hinted

    def wait(self, seconds: float) -> None:
        """The fight is still. With a hint, whoever could attack hops too."""
        before, self._idle = self._idle, self._idle + seconds
        is_pointing = self.hinted or (self._tip and self._tip.action)
        if self._outing.keeper.save.settings.hints and not is_pointing and self._idle >= IDLE_SECONDS:
            self.give_hint()
        if self._ui.calm:
            return
        self._pointing_for += seconds
        if self.hinted:
            self._view.nudges = nudges(self.hinted, self._idle)
            for actor in self._arena.team.actors:
                if actor.is_eager and before // HOP_EVERY != self._idle // HOP_EVERY:
                    actor.hop()

    def draw(self) -> None:
        tip, centre = self._tip, self._view.geometry.centre
        if self.shown:
            draw_hand(self._ui, self._pointing_for, centre(self.shown.first), centre(self.shown.second))
        elif tip and tip.action:
            x, y = self._arena.team.bowl(tip.place).midright
            x -= self._ui.space.px(50)
            draw_hand(self._ui, self._pointing_for, (x, y), (x, y))
        elif tip and tip.topic in ("intent", "weakness"):
            area = self._sheet["countdown" if tip.topic == "intent" else "statuses"].rect
            spot = area.left + area.height * 0.85, area.bottom - area.height * 0.15
            draw_hand(self._ui, self._pointing_for, spot, spot)

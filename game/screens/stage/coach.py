"""Lessons and hints. They point, and never stand in the way."""

from functools import partial

import pygame

from game.match3.bots import hint
from game.match3.game import Game
from game.match3.pieces import DISHES, TOOLS, Cell, Move
from game.play.modes.base import Mode
from game.profile.journey import mark_seen
from game.profile.keeper import Keeper
from game.screens.board.lights import AMBER
from game.screens.board.view import BoardView
from game.screens.stage.belt import Belt
from game.screens.stage.lessons import Advice, advice_for
from game.ui.motion import ease_both, hump
from game.ui.sheet import Sheet

IDLE_SECONDS = 5
NUDGE_SECONDS = 1.3
POINT_SECONDS = 1.7
HAND_UNITS = 190
FINGERTIP = (0.25, 0.375)  # from the middle of the hand's drawing, up and to the left, as shares of its size


class Coach:
    def __init__(self, sheet: Sheet, view: BoardView, belt: Belt, mode: Mode, keeper: Keeper) -> None:
        self._ui = sheet.ui
        self._sheet = sheet
        self._view = view
        self._belt = belt
        self._mode = mode
        self._keeper = keeper
        self._idle = 0.0
        self._pointing_for = 0.0
        self._advice = Advice()
        self._prompt = ""
        self.hinted: Move | None = None

    @property
    def shown(self) -> Move | None:
        """By the hand."""
        return self._advice.move

    def review(self, game: Game) -> None:
        """Decides what to say of this position."""
        self._prompt = self._belt.prompt
        self._say(Advice(self._prompt) if self._prompt else advice_for(game, self._mode, self._keeper.save))

    def _say(self, advice: Advice) -> None:
        self._advice = advice
        self._sheet.show("bubble", "lesson", when=bool(advice.key))
        self._sheet["lesson"].text = self._ui.words(advice.key, **advice.values) if advice.key else ""
        self._ui.changed()

    def interrupt(self) -> None:
        """The player did something."""
        self._idle, self.hinted = 0, None
        self._view.nudges = {}

    def fall_silent(self) -> None:
        """The player has acted, so a tool that was being shown is known from now on."""
        if self._advice.item in TOOLS:
            self._keeper.change(partial(mark_seen, key=f"tool.{self._advice.item}"))
        self.interrupt()
        self._pointing_for = 0
        self._say(Advice())

    def give_hint(self, game: Game) -> Move:
        line = self._mode.line_ahead(game)
        self.hinted, self._idle = line[0] if line else hint(game), 0
        self._ui.changed()
        return self.hinted

    def wait(self, seconds: float, game: Game, *, offer_hints: bool) -> None:
        """The board is still. With reduced motion a hint only marks its cells."""
        if self._prompt != self._belt.prompt:
            self.review(game)
            self._ui.host.announce(self._sheet["lesson"].text)
        self._idle += seconds
        if (
            offer_hints
            and not (self.hinted or self.shown or self._prompt or self._mode.is_puzzle)
            and self._idle >= IDLE_SECONDS
        ):
            self.give_hint(game)
        if self._ui.calm:
            return
        self._pointing_for += seconds
        if self.hinted:
            first, second = self.hinted
            lean = hump(min(1, self._idle % NUDGE_SECONDS / 0.7) * 2 % 1) * 0.13
            across, down = (second[1] - first[1]) * lean, (second[0] - first[0]) * lean
            self._view.nudges = (
                {first: (across, down), second: (-across, -down)} if first != second else {first: (0, -lean)}
            )

    @property
    def marked(self) -> list[Cell]:
        return list(self.hinted or self.shown or ())

    def draw(self) -> None:
        centre = self._view.geometry.centre
        if self.shown:
            self._draw_hand(centre(self.shown.first), centre(self.shown.second))
        elif (item := self._advice.item) and item in self._belt.slots:
            dishes = sorted(cell for cell in self._view.tiles if self._view.kind_at(cell) in DISHES)
            if dishes:
                self._draw_hand(self._belt.slots[item].rect.center, centre(dishes[len(dishes) // 2]))
        elif control := self._advice.control:
            self._draw_hand(self._sheet[control].rect.center, self._sheet[control].rect.center)

    def _draw_hand(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        share = 0.4 if self._ui.calm else self._pointing_for % POINT_SECONDS / POINT_SECONDS
        out, back = (
            ease_both(pygame.math.clamp((share - begin) / length, 0, 1))
            for begin, length in ((0.25, 0.35), (0.78, 0.22))
        )
        x, y = pygame.Vector2(start).lerp(end, max(0, out - back))
        size = self._ui.space.px(HAND_UNITS)
        if self._ui.has_rich_motion and 0.15 < share < 0.45:
            spread = (share - 0.15) / 0.3
            self._ui.painter.light("shock", *start, size * (0.4 + spread), colour=AMBER, alpha=1 - spread, adds=False)
        name = "effects/hand_pressed" if 0.15 < share < 0.7 else "effects/hand"
        self._ui.painter.sprite(name, x + size * FINGERTIP[0], y + size * FINGERTIP[1], size)

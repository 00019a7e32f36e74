"""Lessons and hints. They point, and never stand in the way."""

import pygame

from game.match3.bots import hint
from game.match3.game import Game
from game.match3.pieces import DISHES, SPECIALS, Cell, Move
from game.screens.board.lights import AMBER
from game.screens.board.view import BoardView
from game.screens.stage.belt import Belt
from game.ui.motion import ease_both, hump
from game.ui.sheet import Sheet

IDLE_SECONDS = 5
NUDGE_SECONDS = 1.3
POINT_SECONDS = 1.7
HAND_UNITS = 190
FINGERTIP = (0.25, 0.375)  # from the middle of the hand's drawing, up and to the left, as shares of its size
MAKES_A_SPECIAL = ("popper", "firecracker", "rice_bomb", "dragon_fly")
TURNS_TAUGHT = 3


class Coach:
    def __init__(self, sheet: Sheet, view: BoardView, belt: Belt) -> None:
        self._ui = sheet.ui
        self._sheet = sheet
        self._view = view
        self._belt = belt
        self._idle = 0.0
        self._pointing_for = 0.0
        self._teaches_boosters = False
        self.shown: Move | None = None  # by the hand
        self.hinted: Move | None = None

    def review(self, game: Game, *, teach: bool) -> None:
        """Decides what to say of this position."""
        lesson = game.stage.lesson if teach and game.status == "playing" else None
        key, self.shown, self._teaches_boosters = "", None, False
        if lesson and lesson.topic == "booster":
            self._teaches_boosters = not game.boosters_used and game.turns_played < TURNS_TAUGHT
            if self._teaches_boosters:
                key = "lesson.booster" if self._first_booster() else "lesson.free_boost"
        elif lesson and not game.actions:
            key, self.shown = f"lesson.{lesson.topic}", lesson.move
        elif lesson and lesson.topic in MAKES_A_SPECIAL and game.turns_played == 1:
            self.shown = move_of_a_special(game)
            key = f"lesson.{lesson.topic}.fire" if self.shown else ""
        self._say(key)

    def _say(self, key: str) -> None:
        self._sheet.show("bubble", "lesson", when=bool(key))
        self._sheet["lesson"].text = self._ui.words(key) if key else ""
        self._ui.changed()

    def _first_booster(self) -> int:
        return next(filter(self._belt.count, SPECIALS), 0)

    def interrupt(self) -> None:
        """The player did something."""
        self._idle, self.hinted = 0, None
        self._view.nudges = {}

    def fall_silent(self) -> None:
        self.interrupt()
        self.shown, self._teaches_boosters, self._pointing_for = None, False, 0
        self._say("")

    def give_hint(self, game: Game) -> Move:
        self.hinted, self._idle = hint(game), 0
        self._ui.changed()
        return self.hinted

    def wait(self, seconds: float, game: Game, *, offer_hints: bool) -> None:
        """The board is still. With reduced motion a hint only marks its cells."""
        self._idle += seconds
        if offer_hints and not (self.hinted or self.shown) and self._idle >= IDLE_SECONDS:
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
        elif self._teaches_boosters and (kind := self._first_booster()):
            dishes = sorted(cell for cell in self._view.tiles if self._view.kind_at(cell) in DISHES)
            if dishes:
                self._draw_hand(self._belt.slots[kind].rect.center, centre(dishes[len(dishes) // 2]))
        elif self._teaches_boosters:
            self._draw_hand(self._sheet["pause"].rect.center, self._sheet["pause"].rect.center)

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


def move_of_a_special(game: Game) -> Move | None:
    board = game.board
    for first, second in game.legal_moves():
        for start, end in ((first, second), (second, first)):
            if board[start[0]][start[1]] in SPECIALS and board[end[0]][end[1]] in DISHES:
                return Move(start, end)
    return None

"""Lessons and hints. They point, and never stand in the way."""

from functools import partial

from game.match3.bots import hint
from game.match3.game import Game
from game.match3.pieces import DISHES, TOOLS, Cell, Move
from game.play.modes.base import Mode
from game.profile.journey import mark_seen
from game.profile.keeper import Keeper
from game.screens.board.pointing import IDLE_SECONDS, draw_hand, nudges
from game.screens.board.view import BoardView
from game.screens.stage.belt import Belt
from game.screens.stage.lessons import Advice, advice_for
from game.ui.sheet import Sheet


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
            self._view.nudges = nudges(self.hinted, self._idle)

    @property
    def marked(self) -> list[Cell]:
        return list(self.hinted or self.shown or ())

    def draw(self) -> None:
        centre = self._view.geometry.centre
        if self.shown:
            draw_hand(self._ui, self._pointing_for, centre(self.shown.first), centre(self.shown.second))
        elif (item := self._advice.item) and item in self._belt.slots:
            dishes = sorted(cell for cell in self._view.tiles if self._view.kind_at(cell) in DISHES)
            if dishes:
                draw_hand(
                    self._ui, self._pointing_for, self._belt.slots[item].rect.center, centre(dishes[len(dishes) // 2])
                )
        elif control := self._advice.control:
            draw_hand(self._ui, self._pointing_for, self._sheet[control].rect.center, self._sheet[control].rect.center)

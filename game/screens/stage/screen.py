"""The stage screen. The game and the save change the moment that a move is made; the board then catches up."""

from game.host.events import Key, Pointer
from game.host.storage import StorageError
from game.match3.events import Turn
from game.match3.pieces import SPECIALS, Action, Booster, Cell, Move
from game.play.modes import EndlessMode, Mode
from game.profile import boosters
from game.profile.keeper import Keeper
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board import art, narration
from game.screens.board.choreography import Choreography
from game.screens.board.screen import BoardScreen
from game.screens.board.view import BoardView
from game.screens.stage.belt import Belt
from game.screens.stage.coach import Coach
from game.screens.stage.finale import finale
from game.screens.stage.gestures import Gestures, Seen, resting_tile
from game.screens.stage.hud import FEW_MOVES, Hud
from game.screens.stage.pause import Pause
from game.screens.stage.result import Result
from game.ui.director import Director
from game.ui.motion import Script
from game.ui.widgets import Control

BOOSTER_KEYS = dict(zip("12345", SPECIALS, strict=True))
LOSS_SECONDS = 0.6


class StageScreen(BoardScreen):
    name = "stage"

    def __init__(self, director: Director, go: Go, keeper: Keeper, mode: Mode) -> None:
        game = mode.game.copy()
        super().__init__(director.ui, BoardView(director.ui, game.board), layout="stage")
        self.director, self._go, self._keeper = director, go, keeper
        self.mode, self.game = mode, game
        self.scenery, self.art = mode.scenery, art.late_groups(game.stage)
        self.music = "festival" if mode.scenery == "stage_festival" else "stage"
        self.view.show_game(game)
        self.hud = Hud(self.sheet, self.view, game)
        self.choreography = Choreography(self.view, self.hud, pairs_merge=game.rules.strong_pairs)
        self.gestures = Gestures(self.view, self.attempt, taps_fire=game.rules.taps)
        self.belt = Belt(director, keeper, self.sheet, self.view, self._attempt_booster)
        self.coach = Coach(self.sheet, self.view, self.belt)
        self._address = address_of(mode.route)
        self._coins_won = 0
        self.ended = False
        self._waiting: tuple[Action, Seen] | None = None  # made during an animation
        self._celebrating = False
        self.sheet.bind(pause=self.back, hint=self.ask_for_hint)
        self.sheet.show("belt", *(slot.id for slot in self.belt.slots.values()), when=mode.boosters)
        self.sheet.show("fast", when=False)

    @property
    def busy(self) -> bool:
        return self.choreography.timeline.running

    @property
    def address(self) -> str:
        is_on = self.game.status == "playing" and not self.ended
        return self._address if is_on or self.mode.outlasts_game or self.is_stale else ""

    @property
    def is_stale(self) -> bool:
        return self.mode.is_stale

    def refresh(self) -> None:
        self.sheet["title"].text = self.mode.heading(self.ui.words)
        self.sheet["caption"].text = self.mode.caption(self.ui.words)
        self.sheet.show("caption_plate", "caption", when=bool(self.sheet["caption"].text))
        self.belt.refresh()
        if not self.busy:
            self.coach.review(self.game, teach=self.mode.boosters)

    def arrange(self) -> None:
        super().arrange()
        self.hud.arrange()

    def shown(self) -> None:
        self.keep()
        if self.mode.notice:
            self.director.say(self.mode.notice)

    def keep(self) -> bool:
        """False if another tab has played on meanwhile."""
        coins = self.mode.keep(self.game)
        self._coins_won = coins or 0
        return coins is not None

    # Playing

    def attempt(self, action: Action, seen: Seen) -> None:
        """It waits for an animation to end, and is played only on the very tiles that the player chose it for."""
        if self.busy:
            self._waiting = action, seen
        elif all(self.game.tiles().get(cell) == tile for cell, tile in seen.items()):
            self.act(action)

    def _attempt_booster(self, booster: Booster) -> None:
        self.attempt(booster, {booster.cell: resting_tile(self.view, booster.cell)})

    def act(self, action: Action) -> None:
        if self.game.status != "playing":
            return
        turn = self._place(action) if isinstance(action, Booster) else self.game.apply(action)
        if turn.valid:
            if not turn.move or self.keep():
                self.perform(turn)
        elif isinstance(action, Move):
            self.coach.interrupt()
            self.ui.host.announce(self.ui.words("turn.refused"))
            self.choreography.timeline.run(self.choreography.refuse(action))

    def _place(self, booster: Booster) -> Turn:
        """The board changes only if the same write has paid for it."""
        trial = self.game.copy()
        turn = trial.apply(booster)
        if not turn.valid:
            self.ui.sounds.play("refuse")
            self.director.say("belt.not_there")
            return turn
        try:
            is_paid = self.mode.keep_boosted(trial, booster.kind)
        except (StorageError, boosters.BoosterError) as error:
            self.director.say("save.refused" if isinstance(error, StorageError) else "belt.empty")
            is_paid = False
        if is_paid:
            self.game = trial
        self.belt.refresh()
        return turn if is_paid else Turn(valid=False)

    def perform(self, turn: Turn) -> None:
        self.coach.fall_silent()
        self.gestures.selected = None
        self.hud.count_moves(self.game)
        self.choreography.timeline.run(self._script(turn))

    def _script(self, turn: Turn) -> Script:
        yield from self.choreography.play(turn)
        game, hud = self.game, self.hud
        hud.goals.settle(game.goals)
        self.ui.host.announce(". ".join([*narration.tell_turn(self.ui.words, turn), *hud.spoken()]))
        if game.status == "playing":
            if turn.move and game.moves_left == FEW_MOVES:
                self.ui.sounds.play("low_moves")
            return
        if game.status == "lost":
            hud.cat.mood = "sad"
            yield LOSS_SECONDS
        elif not self.ui.calm:
            self._celebrating = True
            yield from finale(self.view, hud, self.view.geometry.in_cells(*self.sheet["moves"].rect.center), turn.bonus)
        self.end()

    def end(self) -> None:
        """Shows the result, cutting short a finale."""
        self.choreography.timeline.clear()
        self.view.end_effects()
        self.hud.come_to_rest(self.game)
        self._celebrating, self.ended = False, True
        self.director.open(Result(self.director, self._go, self.mode, self.game, self._coins_won))

    def _end_endless_game(self) -> None:
        self.mode.give_up()
        self.choreography.timeline.finish()
        self.end()

    def restart(self) -> None:
        self.mode.give_up()
        self._go(self.mode.route)

    def ask_for_hint(self) -> None:
        if not self.busy and self.game.status == "playing":
            self.ui.host.announce(narration.tell_hint(self.ui.words, self.coach.give_hint(self.game)))

    def back(self) -> None:
        if self._celebrating:
            self.end()
        elif not self.ended:
            self._waiting = None
            finish = self._end_endless_game if isinstance(self.mode, EndlessMode) else None
            self.director.open(Pause(self.director, self._go, self._keeper, self.mode, self.restart, finish))

    # Input

    @property
    def cursor(self) -> Cell:
        return self.gestures.cursor

    def move_cursor(self, cell: Cell) -> None:
        self.gestures.cursor = cell

    def press_cell(self, cell: Cell) -> None:
        if self.belt.chosen:
            self.belt.drop(self.belt.chosen, cell)
        else:
            self.gestures.pick(cell)

    def on_arrow(self, key: Key) -> None:
        self.gestures.on_arrow(key)

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.phase == "down":
            self.coach.interrupt()
            if self._celebrating:
                self.end()
                return True
            # The controls come first, because a new press makes the screen let go of all that it holds.
            on_control = super().on_pointer(pointer)
            if self.belt.on_pointer(pointer, self.control_at(pointer.x, pointer.y)):
                self.gestures.selected = None
            elif not on_control:
                self.gestures.on_pointer(pointer)
        elif self.belt.on_pointer(pointer, None):
            super().let_go()
            self.gestures.selected = None
        elif not super().on_pointer(pointer):
            self.gestures.on_pointer(pointer)
        return True

    def control_at(self, x: float, y: float) -> Control | None:
        """A control's finger-sized margin gives way to the board."""
        return None if self.view.geometry.cell_at(x, y) else super().control_at(x, y)

    def let_go(self) -> None:
        super().let_go()
        self.gestures.let_go()
        self.belt.let_go()

    def activate(self, target: str) -> None:
        if self._celebrating:
            self.end()
            return
        super().activate(target)
        if self.belt.chosen:
            self.focus = narration.BOARD

    def on_key(self, key: Key) -> None:
        if key.name == "Escape" and (self.gestures.selected or self.belt.chosen):
            self.gestures.selected = None
            self.belt.choose(0)
        elif key.name.lower() == "h" and self.sheet["hint"].visible:
            self.ask_for_hint()
        elif key.name in BOOSTER_KEYS and self.mode.boosters:
            self.belt.choose(BOOSTER_KEYS[key.name])
            self.focus = narration.BOARD
        else:
            super().on_key(key)

    # Each frame

    def update(self, seconds: float) -> None:
        was_busy = self.busy
        self.choreography.update(seconds)
        self.hud.update(seconds)
        if self.busy or self.ended:
            return
        if was_busy:
            self.refresh()
        if self._waiting:
            waiting, self._waiting = self._waiting, None
            self.attempt(*waiting)
            self.ui.changed()
        else:
            self.idle(seconds)

    def idle(self, seconds: float) -> None:
        self.coach.wait(seconds, self.game, offer_hints=self._keeper.save.settings.hints)

    def draw(self) -> None:
        self.view.marked = [self.gestures.selected] if self.gestures.selected else self.coach.marked
        self.view.draw()
        self.sheet.draw()
        self.view.draw_effects()
        self.hud.draw_over_board()
        self.coach.draw()
        self.belt.draw_dragged()

    def describe(self) -> dict[str, object]:
        texts = [*self.hud.spoken(), *filter(None, (self.sheet["lesson"].text, self.sheet["caption"].text))]
        return super().describe() | {"texts": texts}

    def describe_board(self) -> dict[str, object]:
        selected, hinted = self.gestures.selected, self.coach.hinted or self.coach.shown
        return narration.describe_board(self.view, self.game.board, self.game.leaves()) | {
            "moves_left": self.game.moves_left,
            "score": self.game.score,
            "selected": selected and list(selected),
            "hint": hinted and [list(cell) for cell in hinted],
        }

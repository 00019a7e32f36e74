"""The stage screen. The game and the save change the moment that a move is made; the board then catches up."""

from game.host.events import Key, Pointer
from game.host.storage import StorageError
from game.match3.events import Turn
from game.match3.pieces import Action, Booster, Cell, Move, Tool
from game.match3.rescue import WayBack
from game.play.modes.base import Mode
from game.profile import boosters
from game.profile.keeper import Keeper
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board import art, lights, narration
from game.screens.board.choreography import Choreography
from game.screens.board.screen import BoardScreen
from game.screens.board.view import BoardView
from game.screens.stage.belt import Belt
from game.screens.stage.coach import Coach
from game.screens.stage.finale import finale
from game.screens.stage.gestures import Gestures, Seen, resting_tile
from game.screens.stage.hud import FEW_MOVES, FLIGHT_SECONDS, Hud
from game.screens.stage.lost import Lost
from game.screens.stage.pause import Pause
from game.screens.stage.second_chance import Search, rewind
from game.screens.stage.won import Won
from game.ui.director import Director
from game.ui.motion import Script
from game.ui.widgets import Control

BELT_KEYS = "12345"
LOSS_SECONDS = 0.6


class StageScreen(BoardScreen):
    name = "stage"

    def __init__(self, director: Director, go: Go, keeper: Keeper, mode: Mode) -> None:
        game = mode.game.copy()
        super().__init__(director.ui, BoardView(director.ui, game.board), layout="stage")
        self.director, self._go, self._keeper = director, go, keeper
        self.mode, self.game = mode, game
        self.scenery, self.music = mode.scenery, mode.music
        self.view.show_game(game)
        self.hud = Hud(self.sheet, self.view, game, mode)
        self.choreography = Choreography(self.view, self.hud, pairs_merge=game.rules.strong_pairs)
        self.gestures = Gestures(self.view, self.attempt, taps_fire=game.rules.taps)
        self.belt = Belt(director, keeper, self.sheet, self.view, mode.belt, self._attempt_from_belt)
        self.coach = Coach(self.sheet, self.view, self.belt, mode, keeper)
        self.art = art.late_groups(game.stage) + (art.TOOLS,) * (self.belt.kind == "tools")
        self.spare_art = art.boss_groups(game.stage)
        self._address = address_of(mode.route)
        self.ended = False
        self._waiting: tuple[Action, Seen] | None = None  # made during an animation
        self._celebrating = False
        self._search: Search | None = None
        self.sheet.bind(pause=self.back, hint=self.ask_for_hint)
        self.sheet.show("fast", when=False)

    @property
    def busy(self) -> bool:
        return self.choreography.timeline.running or self._search is not None

    @property
    def address(self) -> str:
        return self._address if not self.mode.is_over or self.mode.outlasts_game or self.is_stale else ""

    @property
    def is_stale(self) -> bool:
        return self.mode.is_stale

    def refresh(self) -> None:
        self.sheet["title"].text = self.mode.heading(self.ui.words)
        self.sheet["caption"].text = self.mode.caption(self.ui.words)
        self.sheet.show("caption_plate", "caption", when=bool(self.sheet["caption"].text))
        self.belt.refresh()
        if not self.busy:
            self.coach.review(self.game)

    def arrange(self) -> None:
        super().arrange()
        self.hud.arrange()

    def shown(self) -> None:
        if self.game.status == "lost":  # it was left with its second chance on offer
            self._mourn()
        else:
            self.keep()
        if self.view.boss and not self.game.actions:
            self.ui.sounds.play("boss_enter")
        if self.mode.notice:
            self.director.say(self.mode.notice)
        elif not self.game.actions and (greeting := self.mode.greeting(self.ui.words)):
            self.director.toast.say(greeting)

    def keep(self) -> bool:
        """False if another tab has played on meanwhile."""
        return self.mode.keep(self.game)

    # Playing

    def attempt(self, action: Action, seen: Seen) -> None:
        """It waits for an animation to end, and is played only on the very tiles that the player chose it for."""
        if self.busy:
            self._waiting = action, seen
        elif all(self.game.tiles().get(cell) == tile for cell, tile in seen.items()):
            self.act(action)

    def _attempt_from_belt(self, action: Booster | Tool) -> None:
        cells = filter(None, action[1:])
        self.attempt(action, {cell: resting_tile(self.view, cell) for cell in cells})

    def act(self, action: Action) -> None:
        if self.game.status != "playing":
            return
        turn = (
            self.game.play(self.mode.as_planned(self.game, action)) if isinstance(action, Move) else self._spend(action)
        )
        if turn.valid:
            if not turn.move or self.keep():
                self.perform(turn)
        elif isinstance(action, Move):
            self.coach.interrupt()
            self.ui.host.announce(self.ui.words("turn.refused"))
            self.choreography.timeline.run(self.choreography.refuse(action))

    def _spend(self, action: Booster | Tool) -> Turn:
        """The board changes only if the same write has paid for it."""
        trial, is_paid = self.game.copy(), False
        turn = trial.apply(action)
        try:
            is_paid = turn.valid and self.mode.keep_paid(trial, action)
        except StorageError:
            self.director.say("save.refused")
        except boosters.BoosterError:
            self.belt.say_empty(action.kind)
        if not turn.valid:
            self.ui.sounds.play("refuse")
            self.director.say(f"tool.{action.kind}.not_there" if isinstance(action, Tool) else "belt.not_there")
        if is_paid:
            self.game = trial
        self.belt.refresh()
        return turn if is_paid else Turn(valid=False)

    def perform(self, turn: Turn) -> None:
        self.coach.fall_silent()
        self.gestures.selected = None
        self.hud.count_moves(self.game, turn.paid)
        self.choreography.timeline.run(self._script(turn))

    def _script(self, turn: Turn) -> Script:
        yield from self.choreography.play(turn)
        game, hud = self.game, self.hud
        if turn.paid:
            yield FLIGHT_SECONDS * (not self.ui.calm)
            self.ui.sounds.play("order")
            hud.cried("endless.paid", lights.GREEN)
            hud.show_game(game)
        hud.goals.settle(game.goals)
        self.ui.host.announce(". ".join([*narration.tell_turn(self.ui.words, turn), *self._spoken()]))
        if game.status == "lost":
            self._mourn()
        elif game.status == "won":
            if not self.ui.calm:
                self._celebrating = True
                counter = self.view.geometry.in_cells(*self.sheet["moves"].rect.center)
                yield from finale(self.choreography, hud, counter, turn)
            self.end()
        elif turn.move and game.moves_left == FEW_MOVES:
            self.ui.sounds.play("low_moves")

    def _mourn(self) -> None:
        self.hud.cat.mood = "sad"
        if self.mode.has_second_chance:
            self._search = Search(self.game, self.mode.rescue)
        self.choreography.timeline.after(LOSS_SECONDS, self._end_unless_searching)

    def _end_unless_searching(self) -> None:
        if not self._search:
            self.end()

    def _look_for_a_way_back(self, search: Search) -> None:
        if not search.is_over:
            search.go_on()
        elif not self.choreography.timeline.running:
            self._search = None
            if not search.found:
                self.mode.give_up(self.game)
            self.end(search.found)

    def _go_back(self, way: WayBack) -> None:
        if self.mode.go_back(self.game, way):
            self.director.close()
            self.game, self.ended = way.start.copy(), False
            self.choreography.timeline.run(rewind(self.view, self.hud, way))

    def _skip_finale(self) -> None:
        with self.ui.sounds.hushed():
            self.choreography.timeline.finish()

    def end(self, way: WayBack | None = None) -> None:
        self.view.end_effects()
        self.hud.come_to_rest(self.game)
        self._celebrating, self.ended, self._waiting = False, True, None
        director, mode, game = self.director, self.mode, self.game
        if game.status == "lost" and not game.endless:
            director.open(Lost(director, self._go, mode, game, way, self._go_back))
        else:
            director.open(Won(director, self._go, self._keeper, mode, game))

    def _end_endless_game(self) -> None:
        self.choreography.timeline.finish()
        if not self.ended:
            self.mode.give_up(self.game)
            self.end()

    def restart(self) -> None:
        self.mode.give_up(self.game)
        self._go(self.mode.route)

    def ask_for_hint(self) -> None:
        if not self.busy and self.game.status == "playing":
            self.ui.host.announce(narration.tell_hint(self.ui.words, self.coach.give_hint(self.game)))

    def back(self) -> None:
        if self._celebrating:
            self._skip_finale()
        elif not self.ended:
            self._waiting = None
            finish = self._end_endless_game if self.game.endless and self.mode.slot else None
            self.director.open(Pause(self.director, self._go, self._keeper, self.mode, self.game, self.restart, finish))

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
                self._skip_finale()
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
            self._skip_finale()
            return
        super().activate(target)
        if self.belt.chosen:
            self.focus = narration.BOARD

    def on_key(self, key: Key) -> None:
        if key.name == "Escape" and (self.gestures.selected or self.belt.chosen):
            self.gestures.selected = None
            self.belt.choose(None)
        elif key.name.lower() == "h" and self.sheet["hint"].visible:
            self.ask_for_hint()
        elif item := dict(zip(BELT_KEYS, self.belt.slots, strict=False)).get(key.name):
            self.belt.choose(item)
            self.focus = narration.BOARD
        else:
            super().on_key(key)

    # Each frame

    def update(self, seconds: float) -> None:
        was_busy = self.busy
        self.choreography.update(seconds)
        self.hud.update(seconds)
        if self._search:
            self._look_for_a_way_back(self._search)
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
        selected = self.belt.pinched or self.gestures.selected
        self.view.marked = [selected] if selected else self.coach.marked
        self.view.draw()
        self.sheet.draw()
        self.view.draw_effects()
        self.hud.draw_over_board()
        self.coach.draw()
        self.belt.draw_dragged()

    def _spoken(self) -> list[str]:
        return [*self.hud.spoken(), *narration.tell_boss(self.view)]

    def describe(self) -> dict[str, object]:
        texts = [*self._spoken(), *filter(None, (self.sheet["lesson"].text, self.sheet["caption"].text))]
        return super().describe() | {"texts": texts}

    def describe_board(self) -> dict[str, object]:
        selected, hinted = self.belt.pinched or self.gestures.selected, self.coach.hinted or self.coach.shown
        return narration.describe_board(self.view, self.game.board) | {
            "moves_left": self.game.moves_left,
            "score": self.game.score,
            "selected": selected and list(selected),
            "hint": hinted and [list(cell) for cell in hinted],
        }

"""The fight's screen. The run and the save change the moment that an action is made; the show then catches up."""

from collections.abc import Sequence
from functools import partial

from game.host.events import Key, Pointer
from game.match3.pieces import Cell, Move
from game.run import actions
from game.run.actions import Action
from game.run.events import Began, Event
from game.screens.board import narration
from game.screens.board.choreography import Choreography
from game.screens.board.looks import LATE
from game.screens.board.screen import BoardScreen
from game.screens.board.view import BoardView
from game.screens.run import cast
from game.screens.run.fight import occasions
from game.screens.run.fight.about import AboutCreature, AboutRival
from game.screens.run.fight.arena import Arena
from game.screens.run.fight.coach import Coach
from game.screens.run.fight.feeding import Feeding
from game.screens.run.fight.peek import Peek
from game.screens.run.fight.show import Show
from game.screens.run.fight.telling import Telling
from game.screens.run.outing import Outing
from game.screens.stage.gestures import Gestures, Seen
from game.ui.hold import Hold
from game.ui.motion import Script, Timeline
from game.ui.widgets import Control

ATTACK_KEYS = "123"
DUSK = "#120E3358"  # over the scenery, so that all in front of it stands out


class FightScreen(BoardScreen):
    name = "fight"
    art = (*cast.ART, "fight", "duel", LATE)

    def __init__(self, outing: Outing) -> None:
        run, ui, events = outing.run, outing.director.ui, outing.session.events
        if run.fight is None:
            raise ValueError("the run is not in a fight")
        super().__init__(ui, BoardView(ui, run.fight.board.board), layout="run_fight")
        self.outing, self.fight = outing, run.fight
        fight, sheet = run.fight, self.sheet
        self.scenery, self.music = f"run_night_{run.night}", "boss" if fight.rival.rank == "boss" else "fight"
        self.spare_art = cast.boss_art(fight.rival)
        began = next((event for event in events if isinstance(event, Began)), None)
        self._opening: Sequence[Event] = events[events.index(began) :] if began else ()
        self.view.show_board(began.board if began else fight.board.position)
        self._timeline = timeline = Timeline()
        self.arena = Arena(sheet, timeline, fight, run.content, began.meters if began else fight.meters())
        self._feeding = Feeding(self.arena, self.view, timeline)
        merges = fight.board.rules.strong_pairs
        self.choreography = Choreography(self.view, self._feeding, pairs_merge=merges, timeline=timeline)
        self.arena.rival.actor.is_away = began is not None
        self._show = Show(self.arena, self.choreography, self._feeding, fight, run.content)
        self.gestures = Gestures(self.view, self._attempt_swap, taps_fire=fight.board.rules.taps)
        self.coach = Coach(outing, fight, self.arena, self.view)
        self.peek, self._hold = Peek(sheet), Hold(ui)
        self._pressed: int | None = None  # the place of a creature that a finger is on, until it is a hold
        self._waiting: list[tuple[Action, Seen]] = []  # made during a show
        self._has_ended = False
        self._bind()
        if not began:
            self._show.foresee()

    def _bind(self) -> None:
        sheet = self.sheet
        sheet.bind(pause=self.back, hint=self.ask_for_hint, rival=self._explain, intent=self._explain)
        sheet.bind(charms=self.outing.show_team)
        sheet.show("charms", when=bool(self.fight.party.charms))
        for place in self.arena.team.places:
            sheet.bind(**{f"creature_{place}": partial(self._call, place)})
            sheet.bind(**{f"about_{place}": partial(self._explain, place)})

    @property
    def busy(self) -> bool:
        return self._timeline.running or bool(self._opening or self._waiting)

    @property
    def address(self) -> str:
        return self.outing.session.address

    @property
    def is_stale(self) -> bool:
        return self.outing.session.is_stale

    @property
    def _telling(self) -> Telling:
        return Telling(self.outing.wording, self.fight)

    def refresh(self) -> None:
        sheet, words, telling, arena = self.sheet, self.ui.words, self._telling, self.arena
        sheet["title"].text = self.outing.wording.text(self.fight.rival.name)
        sheet.button("rival").label = telling.rival()
        intent = arena.rival.intent
        sheet.button("intent").label = telling.intent(intent) if intent and not self.busy else words("fight.next_move")
        for place in arena.team.places:
            blow = arena.team.blows.get(place)
            sheet.button(f"creature_{place}").label = telling.creature(place, blow.damage if blow else None)
            sheet.button(f"about_{place}").label = words("fight.about", name=telling.name(place))
        arena.refresh()
        if not self.busy:
            self.coach.review()
        self.ui.changed()

    def arrange(self) -> None:
        super().arrange()
        self.arena.arrange()
        self._feeding.arrange()

    def draw_stills(self) -> None:
        self.ui.painter.fill(DUSK, self.ui.space.canvas)
        self.arena.rival.draw_ground()
        super().draw_stills()

    def shown(self) -> None:
        if self._opening:
            opening, self._opening = self._opening, ()
            self._timeline.run(self._script(opening, enters=True))
        elif self.fight.status != "playing":
            self._end()

    # Playing

    def _attempt_swap(self, move: Move, seen: Seen) -> None:
        """It waits for a show to end, and is played only on the very tiles that the player chose it for."""
        self._waiting = [each for each in self._waiting if each[0].verb != "swap"]
        self._waiting.append((actions.swap(move), seen))
        self._take_up_waiting()

    def _call(self, place: int) -> None:
        """During a show only a creature that is seen to be full answers, and it answers once."""
        attack = actions.attack(place)
        if self._has_ended:
            self._end()
        elif not self.busy and self.fight.status == "playing" and (reason := self.outing.run.refusal(attack)):
            self.ui.sounds.play("refuse")
            self.arena.team.actors[place].flinch(0.3)
            entry, why = self._telling.attack(place), self.outing.wording.say(f"refused.{reason}")
            self.peek.open(*entry, why)
        elif self.arena.team.is_ready(place) and (attack, {}) not in self._waiting:
            self._waiting.append((attack, {}))
            self._take_up_waiting()

    def _take_up_waiting(self) -> None:
        while self._waiting and not (self._timeline.running or self._opening):
            action, seen = self._waiting.pop(0)
            tiles = self.fight.board.tiles() if seen else {}
            if self.fight.status == "playing" and all(tiles.get(cell) == tile for cell, tile in seen.items()):
                self._act(action)
            self.ui.changed()

    def _act(self, action: Action) -> None:
        session = self.outing.session
        if session.run.refusal(action):
            if action.verb == "swap":
                self.coach.interrupt()
                self.ui.host.announce(self.ui.words("turn.refused"))
                self._show.pace.begin()
                self._timeline.run(self.choreography.refuse(action.move))
            return
        events = session.apply(action)
        if session.is_stale:
            return
        self.coach.fall_silent()
        self.peek.close()
        self.gestures.selected = None
        if action.verb == "swap":
            self.arena.team.resting.clear()
        self._timeline.run(self._script(events))

    def _script(self, events: Sequence[Event], *, enters: bool = False) -> Script:
        fight = self.fight
        self._show.pace.begin()
        if enters:
            yield from occasions.entrance(self.arena, fight.rival.rank, self.title)
        yield from self._show.play(events)
        said = self._telling.events(events)
        if fight.status == "playing":
            self.arena.show(fight.meters())
            self.coach.review()
            said += [self._telling.summary(), self.coach.text]
        self.ui.host.announce(" ".join(filter(None, said)))

    def _end(self) -> None:
        """The next screen stays shut if its art cannot be fetched, so a tap then tries again."""
        self._has_ended, self._waiting = True, []
        self.outing.onward()

    def ask_for_hint(self) -> None:
        if not self.busy and self.fight.status == "playing":
            self.ui.host.announce(narration.tell_hint(self.ui.words, self.coach.give_hint()))

    def _explain(self, place: int | None = None) -> None:
        """The rival, or the creature in this place."""
        outing, fight = self.outing, self.fight
        if not self.busy and fight.status == "playing":
            self.peek.close()
            outing.director.open(AboutRival(outing, fight) if place is None else AboutCreature(outing, fight, place))

    def back(self) -> None:
        self._waiting = []
        if self.fight.status == "playing" or self._has_ended:
            self.outing.pause()
        else:
            with self.ui.sounds.hushed():
                self._timeline.finish()
            self._end()

    # Input

    @property
    def cursor(self) -> Cell:
        return self.gestures.cursor

    def move_cursor(self, cell: Cell) -> None:
        self.gestures.cursor = cell

    def press_cell(self, cell: Cell) -> None:
        self.gestures.pick(cell)

    def on_arrow(self, key: Key) -> None:
        self.gestures.on_arrow(key)

    def on_pointer(self, pointer: Pointer) -> bool:
        if not super().on_pointer(pointer):
            self.gestures.on_pointer(pointer)
            if self._has_ended and pointer.phase == "up":
                self._end()
        if pointer.phase == "down":
            self.coach.interrupt()
            self.peek.close()
            self._hold.begin()
            buttons = {self.sheet.button(f"creature_{place}"): place for place in self.arena.team.places}
            self._pressed = next((place for button, place in buttons.items() if button.held), None)
            self._show.pace.urge()
        elif pointer.phase != "move":
            self.peek.release()
        return True

    def _read_attack(self, place: int) -> None:
        """The press is given up, so that lifting the finger does not attack."""
        self.let_go()
        blow = None if self.busy else self.arena.team.blows.get(place)
        self.peek.open(*self._telling.attack(place), cells=blow.cells if blow else ())

    def control_at(self, x: float, y: float) -> Control | None:
        """A control's finger-sized margin gives way to the board, and a creature to the button that lies on it."""
        if self.view.geometry.cell_at(x, y):
            return None
        abouts = (self.sheet.button(f"about_{place}") for place in self.arena.team.places)
        about = next((each for each in abouts if self.ui.space.target(each.rect).collidepoint(x, y)), None)
        return about or super().control_at(x, y)

    def let_go(self) -> None:
        super().let_go()
        self.gestures.let_go()
        self._pressed = None

    def on_key(self, key: Key) -> None:
        self.peek.close()
        if key.name == "Escape" and self.gestures.selected:
            self.gestures.selected = None
        elif key.name.lower() == "h":
            self.ask_for_hint()
        elif key.name in list(ATTACK_KEYS[: len(self.arena.team.places)]):
            self._call(ATTACK_KEYS.index(key.name))
        else:
            super().on_key(key)

    # Each frame

    def update(self, seconds: float) -> None:
        was_busy, is_awaited = self.busy, bool(self._waiting) and self.fight.status == "playing"
        paced = self._show.pace.advance(seconds, is_awaited=is_awaited) if was_busy else seconds
        self.arena.update(paced)
        self.choreography.update(paced)
        self._feeding.update(paced)
        self.peek.update(seconds)
        if self._pressed is not None and self.fight.status == "playing" and self._hold.count_frame():
            self._read_attack(self._pressed)
        self._take_up_waiting()
        if self.busy or self._has_ended or self.is_stale:
            return
        if self.fight.status != "playing":
            self._end()
            return
        if was_busy:
            self.refresh()
        self.coach.wait(seconds)

    def draw(self) -> None:
        selected = self.gestures.selected
        self.view.marked = self.peek.cells or ([selected] if selected else self.coach.marked)
        self.view.draw()
        self.arena.draw()
        self.sheet.draw()
        self.view.draw_effects()
        self._feeding.draw_over_board()
        self.arena.draw_over_board()
        self.coach.draw()

    def describe(self) -> dict[str, object]:
        fight, meters, team = self.fight, self.arena.meters, self.arena.team
        state = {
            "rival": fight.rival.id,
            "rival_hp": meters.rival_hp,
            "wait": meters.wait,
            "hp": list(meters.hp),
            "food": list(meters.charge),
            "front": meters.front,
            "ready": list(filter(team.is_ready, team.places)),
        }
        return super().describe() | {"fight": state}

    def describe_board(self) -> dict[str, object]:
        selected, hinted = self.gestures.selected, self.coach.hinted or self.coach.shown
        return narration.describe_board(self.view, self.fight.board.board) | {
            "selected": selected and list(selected),
            "hint": hinted and [list(cell) for cell in hinted],
        }

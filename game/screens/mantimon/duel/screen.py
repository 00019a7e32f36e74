"""The duel screen. It sends the player's actions to a session, and shows the news that comes back."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.cards.actions import PASS, Action, Refusal
from game.cards.card import Card
from game.cards.events import Event
from game.cards.view import View
from game.host.events import Key, Pointer
from game.play.duels.session import Ending, Handover, News, Session, Update
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.faces import ART
from game.screens.mantimon.duel.choreography import Choreography
from game.screens.mantimon.duel.coach import Coach
from game.screens.mantimon.duel.dialogs import Briefing, Pause, Privacy
from game.screens.mantimon.duel.gestures import Gestures
from game.screens.mantimon.duel.house_rules import changes
from game.screens.mantimon.duel.hud import Hud
from game.screens.mantimon.duel.intent import Intent
from game.screens.mantimon.duel.narration import Narrator, describe_view
from game.screens.mantimon.duel.occasion import Occasion
from game.screens.mantimon.duel.pages import Log
from game.screens.mantimon.duel.result import Result
from game.screens.mantimon.duel.rules_help import RulesHelp
from game.screens.mantimon.duel.spots import Spots
from game.screens.mantimon.duel.table import Table
from game.screens.mantimon.duel.table_layout import TableLayout, TableSheet
from game.screens.mantimon.duel.zones import draw_places
from game.ui.director import Director
from game.ui.motion import Script
from game.ui.screen import Screen
from game.ui.widgets import Control

HURRY = 3
COMPLAINT_SECONDS = 2.5  # for which the cat makes way for one
SHORTCUTS = {"e": "end_turn", "1": "attack_1", "2": "attack_2", "a": "ability", "r": "retreat", "l": "log", "h": "hint"}


class DuelScreen(Screen):
    name = "duel"
    music = "festival"
    plays_by_itself = True
    art: tuple[str, ...] = (*ART, "duel")
    overlay = ""  # a layout that a subclass adds

    def __init__(self, director: Director, go: Go, session: Session, occasion: Occasion) -> None:
        super().__init__(director.ui)
        ui = self.ui
        self.director, self._go, self.session, self.occasion = director, go, session, occasion
        self.sheet = sheet = TableSheet(ui, self.name)
        if self.overlay:
            sheet.lay_over(self.overlay)
        self.narrator = Narrator(ui, session, occasion.seats)
        opening = _hands_down(session.opening) if session.shared and not session.watched else session.opening
        self.table = Table(ui, TableLayout(self.sheet, opening.format), opening)
        self.intent = Intent(ui, session, self.narrator, self._send)
        self.spots = Spots(sheet, self.table, self.intent, self.narrator, self.enlarge)
        self.gestures = Gestures(self.table, self.intent, self.spots, self._inquire)
        self.choreography = Choreography(self.table, self.narrator, self._tell)
        self.hud = Hud(self.sheet, session, occasion.seats, self.table, self.intent, self.narrator)
        self.coach = Coach(ui, self.narrator)
        self._events: list[Event] = list(session.past)
        self._unspoken: list[str] = []
        self._news: deque[News] = deque()
        self._polled = self._unanswered = False
        self._hurried = self._ended = self._stale = False
        self._size = ui.space.canvas.size
        self.sheet.bind(pause=self._pause, log=self._open_log, hint=self._brief, fast=self._switch_speed)
        self.sheet.bind(retry=lambda: self._play(session.retry() or session))
        self.sheet.show("hint", "retry", when=session.puzzle is not None)
        self.sheet.bind(house=lambda: director.open(RulesHelp(director, opening.format)))
        self.sheet.show("house", when=session.puzzle is None and bool(changes(opening.format, ui.words)))
        self.sheet.show("fast", when=session.watched)

    @property
    def title(self) -> str:
        return self.occasion.heading

    @property
    def animating(self) -> bool:
        return self.choreography.timeline.running

    @property
    def busy(self) -> bool:
        return self.animating or self.table.moving or not self.intent.live

    @property
    def address(self) -> str:
        if self.session.watched:
            return address_of(self.occasion.home)
        is_over = self.session.ending and not (self.is_stale or self.session.outlives_result)
        return "" if is_over else address_of(self.occasion.route or self.occasion.home)

    @property
    def is_stale(self) -> bool:
        return self.occasion.is_stale()

    def refresh(self) -> None:
        self._stale = False
        self.intent.live = self._may_act()
        self.spots.refresh()
        self.hud.refresh(self.animating)
        advice = self.session.advice if self.intent.live and not self.animating else None
        self.coach.teach(advice and advice.say, self.controls(), advice and self._finisher(advice.action))
        self.ui.changed()

    def _may_act(self) -> bool:
        """The player need not wait for the animation of their own move, unless a question follows it."""
        latest, shown = self.intent.view, self.table.view
        held_up = self._unanswered or self._news or self.session.connection == "reconnecting"
        if held_up or self.session.ending or not self._polled:
            return False
        caught_up = not self.animating or (latest.choice is None and latest.turn == shown.turn > 0)
        return latest.seat in latest.waiting and caught_up and (shown is latest or self.animating)

    def _finisher(self, wanted: Action) -> Control | None:
        if wanted == PASS:
            return self.sheet.button("end_turn")
        if self.intent.offer() and self.spots.inspector.card:
            return self.spots.inspector.sheet.button("use")
        return self.sheet.button("confirm") if self.intent.allows(self.intent.answer) else None

    def arrange(self) -> None:
        super().arrange()
        self.spots.arrange()
        self.coach.sheet.place()
        if self._size != self.ui.space.canvas.size:
            self._size = self.ui.space.canvas.size
            with self.ui.sounds.hushed():
                self.choreography.timeline.finish()
            self.choreography.effects.clear()
        self.table.lay(at_once=not self.animating)
        self.refresh()

    def draw_stills(self) -> None:
        draw_places(self.ui, self.table.layout)
        super().draw_stills()

    # The session

    def _send(self, action: Action) -> None:
        self._unanswered = True
        self.intent.live = False
        self.session.send(action)

    def _resign(self) -> None:
        self._unanswered = True
        self.session.resign()

    def _follow_session(self) -> None:
        self._news.extend(self.session.poll())
        if self._news:
            self._take(self._news.popleft())
        elif self.session.ending and not self._ended:
            self._ended = True
            self.director.open(self._result(self.session.ending))
        if not self._polled:
            self._polled = self._stale = True

    def _result(self, ending: Ending) -> Result:
        return Result(self.director, self._go, self.session, ending, self.table.view, self.occasion, self._play)

    def _take(self, news: News) -> None:
        self._unanswered, self._stale = False, True
        match news:
            case Refusal():
                self.intent.complain(self.narrator.wording.refusal(news))
            case Update(events, view):
                if view.choice != self.intent.view.choice or view.choice is None:
                    self.intent.picks = []
                self.intent.view = view
                self.choreography.timeline.run(self._perform(events, view))
            case Handover(view):
                self.spots.dismiss()
                self._show_at_once(_hands_down(view))
                seat = self.occasion.seats[view.seat]
                self.director.open(Privacy(self.director, seat, lambda: self._show_at_once(view), self._pause))

    def _perform(self, events: Sequence[Event], view: View) -> Script:
        yield from self.choreography.play(events)
        self.table.show(view)
        if view.choice or view.current != view.seat:
            self.intent.retreating = False
        if view.choice:
            self.spots.dismiss()
            self._unspoken.append(self.narrator.wording.prompt(view.choice))
        if self._unspoken:
            self.ui.host.announce(" ".join(self._unspoken))
            self._unspoken.clear()
        self._stale = True

    def _show_at_once(self, view: View) -> None:
        self.intent.view, self.intent.picks = view, []
        self.table.show(view)
        self.table.lay(at_once=True)
        self.refresh()
        if view.choice:
            self.ui.host.announce(self.narrator.wording.prompt(view.choice))

    def _tell(self, event: Event) -> None:
        self._events.append(event)
        self._stale = True
        if text := self.narrator.event(event):
            self.hud.caption = text
            self._unspoken.append(text)

    # Dialogs

    def back(self) -> None:
        intent = self.intent
        if intent.selected is not None or intent.retreating or intent.asked_about or self.spots.browsed:
            self.spots.dismiss()
            self._stale = True
        else:
            self._pause()

    def _pause(self) -> None:
        may_resign = not (self.session.ending or self.session.watched or self.session.puzzle)
        self.director.open(self._pause_dialog(self._resign if may_resign else None))

    def _pause_dialog(self, resign: Callable[[], None] | None) -> Pause:
        return Pause(self.director, self._go, self.occasion, self.table.view.format, resign)

    def _open_log(self) -> None:
        self.director.open(Log(self.director, self.narrator.log(self.session.log() or self._events)))

    def _brief(self) -> None:
        if puzzle := self.session.puzzle:
            self.director.open(Briefing(self.director, self.session, puzzle, self.narrator))

    def _play(self, session: Session) -> None:
        self.director.go(DuelScreen(self.director, self._go, session, self.occasion))

    def _switch_speed(self) -> None:
        self._hurried = self.sheet.button("fast").chosen = not self._hurried
        self.sheet["fast"].image = "kit/round_gold" if self._hurried else "kit/round_blue"

    def enlarge(self, card: Card, among: Sequence[Card] = ()) -> None:
        closeup = Closeup(self.director, card, among=list(dict.fromkeys(among)))
        closeup.name = self.name
        self.director.open(closeup)

    def _inquire(self, control: Control) -> None:
        """A hold asks about a card or a button. It ends the press, so letting go does nothing."""
        self.let_go()
        if card := self.spots.cards.get(control.id):
            self.enlarge(card)
        else:
            self.spots.explain(control)
            self.refresh()

    # Input

    def controls(self) -> list[Control]:
        return [*self.spots.controls, *super().controls()]

    def control_at(self, x: float, y: float) -> Control | None:
        control = super().control_at(x, y)
        hidden = control and self.spots.covers((x, y)) and not self.spots.covers(control.rect.center)
        return None if hidden else control

    def on_pointer(self, pointer: Pointer) -> bool:
        was_dragging = self.spots.dragging
        if pointer.phase == "down":
            taken = super().on_pointer(pointer)
            self.gestures.begin(pointer, self._held)
            if not taken and not self.spots.tray.covers((pointer.x, pointer.y)):
                self._hurried |= not self.session.watched and self.busy and self.intent.selected is None
                self.spots.dismiss()
        elif self.gestures.follow(pointer):
            super().let_go()
        else:
            super().on_pointer(pointer)
        if pointer.phase != "move" or was_dragging != self.spots.dragging:
            self.refresh()
        return True

    def let_go(self) -> None:
        super().let_go()
        self.gestures.let_go()

    def activate(self, target: str) -> None:
        super().activate(target)
        self.refresh()
        if target.startswith(("hand:", "retreat")) and not self.intent.choice:
            self.focus = self.spots.next_step() or self.focus

    def on_key(self, key: Key) -> None:
        shortcut = SHORTCUTS.get(key.name.lower())
        if shortcut in self.tab_stops():
            self.activate(str(shortcut))
        elif key.name.lower() == "z" and self.spots.inspector.card and self.focus not in self.spots.cards:
            self.enlarge(self.spots.inspector.card)
        elif key.name.lower() == "z" and (control := self.focused()):
            self._inquire(control)
        else:
            super().on_key(key)

    # Each frame

    def update(self, seconds: float) -> None:
        self.gestures.update()
        self.coach.update(seconds)
        self._stale |= self.hud.update(seconds, waiting=not self.animating and not self.intent.live)
        seconds *= HURRY if self._hurried else 1
        self.table.update(seconds)
        if not self.session.thinking:  # which leaves no time in the frame to paint
            self.table.breathe(seconds)
        self.choreography.effects.update(seconds)
        self.choreography.timeline.advance(seconds)
        lingering = self.choreography.effects.lingering or self.table.moving
        if not (self.animating or (self.session.thinking and lingering)):
            self._follow_session()
        if self._stale:
            self.refresh()
        self._hurried &= self.busy

    def draw(self) -> None:
        spots, effects, painter = self.spots, self.choreography.effects, self.ui.painter
        with painter.group(*effects.jolt):
            self.table.draw()
        self.hud.draw()
        self.sheet.draw()
        spots.draw(self._held)
        effects.draw_behind()
        if effects.is_shaded:
            self.sheet["message"].draw()
        if not spots.dragging:
            with painter.group(*effects.jolt):
                self.table.draw_aloft()
                effects.draw()
        if not (self.intent.complaint and self.ui.host.now() - self.intent.complained_at < COMPLAINT_SECONDS):
            self.coach.draw_bubble()
        if spots.tray.open:
            spots.tray.draw()
        spots.inspector.draw()
        if spots.dragging:
            effects.draw()
            self.table.draw_aloft()
        else:
            self.coach.draw_hand()

    def describe(self) -> dict[str, object]:
        texts = [self.sheet["message"].text, self.coach.saying, *self.spots.inspector.texts()]
        texts += self.narrator.summary(self.table.view)
        return super().describe() | {"texts": list(filter(None, texts))} | self.describe_beneath()

    def describe_beneath(self) -> dict[str, object]:
        pointed = self.coach.pointed
        return {
            "duel": describe_view(self.table.view) | {"picked": len(self.intent.picks), "hint": pointed and pointed.id}
        }


def _hands_down(view: View) -> View:
    first, second = (
        replace(side, hand=(None,) * len(side.hand), face_down=(None,) * len(side.face_down)) for side in view.sides
    )
    return replace(view, sides=(first, second), waiting=(), legal=(), choice=None)

"""Keeps the stack of screens, changes between them without a long frame, and says what each frame shows."""

import time
from collections.abc import Callable, Generator

from game.host import late_code
from game.host.events import Activate, Back, Event, Focus, Key, Pointer
from game.render import atlas
from game.render.backdrop import Backdrop
from game.render.painter import Steps
from game.render.pixels import Bitmap
from game.render.scene import DIM_ALPHA, DIM_COLOUR, Scene
from game.ui.context import Ui
from game.ui.dialog_motion import CLOSE_SECONDS, DIM_SECONDS, OPEN_SECONDS, draw_closing, draw_opening
from game.ui.screen import Screen
from game.ui.space import Space
from game.ui.toast import Toast
from game.ui.transitions import Blind, Transition

# Seconds of a frame for work ahead: when something is drawn in it too, and when nothing is.
BUSY_BUDGET, IDLE_BUDGET = 0.001, 0.007
CHANGE_BUDGET = 0.002
SCENERY_PATIENCE = 0.7
# After this many frames that looked the same, the screen is asked what it shows only now and then.
QUIET_FRAMES, QUIET_STRIDE = 30, 4


class Director:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.stack: list[Screen] = []
        self.toast = Toast(ui)
        self.without_art: Callable[[], object] = lambda: None  # a screen stayed shut, as its art or code did not come
        self._copied = "copy.done"  # what to say once the host has copied a text
        self._backdrop: Backdrop | None = None
        self._dimmed: Scene | None = None  # the screen under a dialog, as it stood
        self._dimmed_at = 0.0
        self._quiet = 0  # frames since the last that was painted or had any input
        self._changes: list[Steps] = []  # one at a time, in order; input waits for them
        self._chores: list[Steps] = []
        self._transition: Transition | None = None
        self._waiting = False  # a change has nothing more to do in this frame
        self._now = 0.0
        self._opened_at = -OPEN_SECONDS
        self._leaving: tuple[Screen, float] | None = None
        self._viewport = ui.host.viewport
        self._snapshot: dict[str, object] = {}
        self._described = False, False  # whether it was busy then, and changing

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def base(self) -> Screen:
        """The topmost screen that is not a dialog."""
        return next(screen for screen in reversed(self.stack) if not screen.is_dialog)

    @property
    def changing(self) -> bool:
        return bool(self._changes)

    @property
    def busy(self) -> bool:
        is_arriving = bool(self._changes or self._transition) or self._now < self._opened_at + OPEN_SECONDS
        return is_arriving or self.top.busy or self.top.holds_costly_press

    # Changing screens

    def go(self, screen: Screen, transition: Transition | None = None) -> None:
        """Replaces every screen."""
        self._changes.append(self._change(screen, lambda: [screen], transition))

    def open(self, screen: Screen) -> None:
        """Puts a dialog or a screen on top."""
        self._changes.append(
            self._open_dialog(screen) if screen.is_dialog else self._change(screen, lambda: [*self.stack, screen])
        )

    def go_after(self, work: Steps) -> None:
        """Does work of many frames behind the blind, once the late code is here. It must end by calling `go`."""
        self._changes.append(self._behind_blind(work))

    def _behind_blind(self, work: Steps) -> Steps:
        transition = self._transition = Transition(self.ui) if self.ui.calm or not self.stack else Blind(self.ui)
        while transition.share < 1:
            yield from self._next_frame()
        try:
            while late_code.is_missing():
                archive = self.ui.host.fetch(late_code.ARCHIVE)
                yield from late_code.unpack(archive) if archive else self._next_frame()
        except OSError:
            self.without_art()
            transition.arrive([])
        else:
            yield from work

    def close(self) -> None:
        """Takes the top one away."""
        if self.top.is_dialog:
            self._leaving = None if self.ui.calm else (self.top, self._now)
            self.ui.sounds.play("close")
            self._restack(self.stack[:-1])
        else:
            beneath = self.stack[:-1]
            base = next(screen for screen in reversed(beneath) if not screen.is_dialog)
            self._changes.append(self._change(base, lambda: beneath))

    def say(self, key: str, **values: object) -> None:
        """One of the texts, in a toast. What has happened to the save matters on the next screen too."""
        self.toast.say(self.ui.words(key, **values), is_local=not key.startswith("save."))

    def copy(self, text: str, done: str) -> None:
        """To the clipboard. The text with the key `done` is said once that has worked."""
        self._copied = done
        self.ui.host.copy_text(text)

    def tell_of_copy(self, *, has_worked: bool) -> None:
        self.say(self._copied if has_worked else "copy.failed")

    def refresh(self) -> None:
        for screen in self.stack:
            screen.refresh()
        self._dim_again()
        self.ui.changed()

    def _change(self, base: Screen, stack: Callable[[], list[Screen]], transition: Transition | None = None) -> Steps:
        ui, is_new = self.ui, base not in self.stack
        self.toast.leave_screen()
        if self._transition and self._transition.covers:
            transition = self._transition
        transition = Transition(ui) if ui.calm or not self.stack else transition or Blind(ui)
        self._transition = transition
        backdrop, began = Backdrop(base.scenery), self._now
        scenery = backdrop.fetch(ui.painter)
        while transition.share < 1:
            yield from self._next_frame()
        if not (yield from self._await_art(base)):
            transition.arrive([])
            return
        if transition.covers:
            self._backdrop = self._dimmed = None
        ui.painter.begin_screen()
        viewport, coming = self._viewport, stack()
        for screen in coming[coming.index(base) :]:  # with any dialog that was left open on it
            screen.refresh()
            screen.arrange()
            yield from ui.painter.prepare(screen.draw)
        while not (scenery := scenery or backdrop.fetch(ui.painter)) and self._now < began + SCENERY_PATIENCE:
            yield from self._next_frame()
        yield from backdrop.compose(ui.painter, scenery, ui.painter.record(base.draw_stills))
        yield from ui.painter.prepare(lambda: backdrop.draw(ui.painter))
        leaving = ui.painter.record(self._draw_screens) if self.stack and not transition.covers else []
        self._backdrop = backdrop
        self._dimmed = self._leaving = None
        self._restack(stack())
        atlas.keep_only({*ui.painter.art, *(group for screen in self.stack for group in screen.art + screen.spare_art)})
        if viewport != self._viewport or (backdrop.bitmap and backdrop.bitmap.size != ui.space.canvas.size):
            self._rebuild()
        self._dim_again()
        self._chores = [base.chores()]
        ui.sounds.loop(base.music)
        transition.arrive(leaving)
        if is_new:
            base.shown()

    def _open_dialog(self, dialog: Screen) -> Steps:
        if not (yield from self._await_art(dialog)):
            return
        dialog.refresh()
        dialog.arrange()
        yield from self.ui.painter.prepare(dialog.draw)
        dialog.arrange()
        self._opened_at = self._now - (OPEN_SECONDS if self.ui.calm else 0)
        if self._dimmed is None:
            self._dimmed, self._dimmed_at = self.ui.painter.record(self._draw_base), self._opened_at
        self._restack([*self.stack, dialog])
        self.ui.sounds.play("open")
        dialog.shown()

    def _await_art(self, screen: Screen) -> Generator[None, None, bool]:
        if not (yield from self._await_groups(screen.art)):
            self.without_art()
            return False
        yield from self._await_groups(screen.spare_art)
        return True

    def _await_groups(self, groups: tuple[str, ...]) -> Generator[None, None, bool]:
        try:
            while not atlas.fetch(groups, self.ui.host.fetch):
                yield from self._next_frame()
        except OSError:
            return False
        yield from atlas.decode(groups)
        return True

    def _next_frame(self) -> Steps:
        self._waiting = True
        yield

    def _restack(self, stack: list[Screen]) -> None:
        if self.stack:
            self.top.let_go()
        self.stack = stack
        if not self.top.is_dialog:
            self._dimmed = None
        self.top.refresh()
        self.top.arrange()
        self.ui.changed()

    def _rebuild(self) -> None:
        """Everything at once, after a resize."""
        for screen in self.stack:
            screen.let_go()
            screen.arrange()
        self._leaving = None
        self._compose_backdrop()

    def _compose_backdrop(self, scenery: Bitmap | None = None) -> None:
        if backdrop := self._backdrop:
            painter = self.ui.painter
            list(backdrop.compose(painter, scenery or backdrop.fetch(painter), painter.record(self.base.draw_stills)))
            self._dim_again()

    def _dim_again(self) -> None:
        if self.stack and self.top.is_dialog and self._backdrop:
            self._dimmed = self.ui.painter.record(self._draw_base)

    # A frame

    def notice_resize(self) -> None:
        ui = self.ui
        if ui.host.viewport != self._viewport or ui.host.painter is not ui.painter:
            self._viewport = ui.host.viewport
            ui.space, ui.painter = Space(self._viewport), ui.host.painter
            ui.painter.design_scale = ui.space.scale
            if self.stack:
                self._rebuild()
            ui.changed()

    def handle(self, event: Event) -> None:
        self.ui.drumming.hear(event, self.top.focus_id if self.stack else None, self.ui.space.ratio)
        if not self.stack or (self._changes and isinstance(event, Pointer | Key | Activate | Focus | Back)):
            return
        ui, top = self.ui, self.top
        if isinstance(event, Key | Activate | Back) or (isinstance(event, Pointer) and event.phase == "down"):
            self.toast.note_press()
        match event:
            case Pointer():
                ui.keyboard = False
                top.on_pointer(event)
            case Key():
                ui.keyboard = True
                top.on_key(event)
            case Focus(""):
                ui.keyboard = False
            case Focus():
                ui.keyboard = True
                top.take_focus(event.id)
            case Activate():
                ui.keyboard = True
                top.activate(event.id)
            case Back():
                top.back()
            case _:
                top.on_answer(event)
        self._quiet = 0
        ui.needs_describing |= not (isinstance(event, Pointer) and event.phase == "move")

    def update(self, seconds: float) -> None:
        ui = self.ui
        self._now += seconds
        ui.sounds.advance(seconds)
        ui.drumming.advance(seconds)
        if not self._changes:
            ui.painter.work(IDLE_BUDGET if self._quiet else BUSY_BUDGET)
        for work in ui.every_frame[:]:
            work()
        if self._leaving and self._now >= self._leaving[1] + CLOSE_SECONDS:
            self._leaving = None
        if self._transition:
            self._transition.advance(seconds)
            if self._transition.arriving and self._transition.share == 1:
                self._transition = None
        if self._changes:
            # Nothing shows before the first screen, so there is no frame to spare.
            budget = IDLE_BUDGET if self._quiet and self._transition and self._transition.covers else CHANGE_BUDGET
            self._work(self._changes, budget if self.stack else SCENERY_PATIENCE)
            return
        self.toast.update(seconds)
        self.top.update(seconds)
        self._await_scenery()
        if self._chores and not self._transition:
            self._work(self._chores, IDLE_BUDGET if self._quiet else BUSY_BUDGET)

    def _work(self, jobs: list[Steps], budget: float) -> None:
        deadline = time.perf_counter() + budget
        self._waiting = False
        while jobs and not self._waiting and time.perf_counter() < deadline:
            job = jobs[0]
            if next(job, True):
                jobs.remove(job)

    def _await_scenery(self) -> None:
        if self._backdrop and not self._backdrop.has_scenery and (scenery := self._backdrop.fetch(self.ui.painter)):
            self._compose_backdrop(scenery)

    def present(self) -> None:
        ui = self.ui
        if not self.stack:
            return
        is_news = ui.needs_describing or self._described != (self.busy, self.changing)
        if is_news:
            self._described = self.busy, self.changing
            self._describe()
        ui.needs_describing = False
        is_due = is_news or self.changing or self._quiet < QUIET_FRAMES or self._quiet % QUIET_STRIDE == 0
        self._quiet = 0 if is_due and ui.host.present(ui.painter.record(self._draw)) else self._quiet + 1

    def _draw(self) -> None:
        if self._transition:
            self._transition.draw(self._draw_screens)
        else:
            self._draw_screens()
        self.toast.draw(self.top)

    def _draw_screens(self) -> None:
        ui = self.ui
        if self._dimmed is None:
            self._draw_base()
            self.top.draw_focus()
        else:
            ui.painter.dimmed(self._dimmed, min(1, (self._now - self._dimmed_at) / DIM_SECONDS))
            draw_opening(ui, self.top, self._now - self._opened_at)
        if self._leaving:
            dialog, closed_at = self._leaving
            if self._dimmed is None:
                ui.painter.veil(DIM_COLOUR, DIM_ALPHA * (1 - (self._now - closed_at) / CLOSE_SECONDS))
            draw_closing(ui, dialog, self._now - closed_at)

    def _draw_base(self) -> None:
        if self._backdrop:
            self._backdrop.draw(self.ui.painter)
        self.base.draw()

    def _describe(self) -> None:
        ui, top = self.ui, self.top
        if ui.keyboard:
            top.settle_focus()
        snapshot: dict[str, object] = {"screen": top.name, "language": ui.words.language, "busy": self.busy}
        snapshot["painter"] = ui.painter.name
        snapshot |= {"focus": top.focus_id if ui.keyboard else "", "message": self.toast.text}
        for screen in self.stack[:-1]:
            snapshot |= screen.describe_beneath()
        snapshot |= top.describe()
        if self._changes:
            snapshot["widgets"] = []
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            ui.host.publish(snapshot)

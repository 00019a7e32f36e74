"""Keeps the stack of screens, changes between them without a long frame, and draws only when something changed."""

import time
from collections.abc import Callable, Generator

import pygame

from game.host.events import Activate, Back, Event, Focus, Key, Pointer
from game.ui import atlas
from game.ui.backdrop import Backdrop, Dimmed
from game.ui.context import Ui
from game.ui.drumming import REACH
from game.ui.motion import ease_in, overshoot
from game.ui.screen import PRESS_KEYS, Screen, Steps
from game.ui.space import Space
from game.ui.toast import Toast
from game.ui.transitions import Blind, Transition

# Seconds of a frame for work ahead: when something is drawn in it too, and when nothing is.
BUSY_BUDGET, IDLE_BUDGET = 0.001, 0.007
CHANGE_BUDGET = 0.003
SCENERY_PATIENCE = 0.7
DIALOG_IN = 0.3
DIALOG_OUT = 0.14


class Director:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.stack: list[Screen] = []
        self.toast = Toast(ui)
        self.without_art: Callable[[], object] = lambda: None  # a screen stayed shut, as its art could not be fetched
        self._backdrops: dict[Screen, Backdrop] = {}
        self._dimmed: Dimmed | None = None
        self._changes: list[Steps] = []  # one at a time, in order; input waits for them
        self._chores: list[Steps] = []
        self._transition: Transition | None = None
        self._waiting = False  # a change has nothing more to do in this frame
        self._now = 0.0
        self._opened_at = -DIALOG_IN
        self._leaving: tuple[Screen, float] | None = None
        self._viewport = ui.host.viewport
        self._snapshot: dict[str, object] = {}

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
        is_arriving = bool(self._changes or self._transition) or self._now < self._opened_at + DIALOG_IN
        return is_arriving or self.top.busy or self._holds_costly_press()

    def _holds_costly_press(self) -> bool:
        drumming, space = self.ui.drumming, self.ui.space
        if not drumming.is_recent:
            return False
        costly = [control for control in self.top.controls() if control.element.costly]
        if drumming.point is None:
            return self.top.focused() in costly
        reach = 2 * REACH * space.ratio
        return any(space.target(each.rect).inflate(reach, reach).collidepoint(drumming.point) for each in costly)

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
        """Does work of many frames behind the blind. It must end by calling `go`, which raises the blind again."""
        self._changes.append(self._behind_blind(work))

    def _behind_blind(self, work: Steps) -> Steps:
        transition = self._transition = Transition(self.ui) if self.ui.calm or not self.stack else Blind(self.ui)
        while transition.share < 1:
            yield from self._next_frame()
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

    def refresh(self) -> None:
        for screen in self.stack:
            screen.refresh()
        self._dim_again()
        self.ui.changed()

    def _change(self, base: Screen, stack: Callable[[], list[Screen]], transition: Transition | None = None) -> Steps:
        ui, is_new = self.ui, base not in self.stack
        if self._transition and self._transition.covers:
            transition = self._transition
        transition = Transition(ui) if ui.calm or not self.stack else transition or Blind(ui)
        self._transition = transition
        backdrop, began = Backdrop(ui, base), self._now
        scenery = backdrop.fetch()
        while transition.share < 1:
            yield from self._next_frame()
        if not (yield from self._await_art(base)):
            transition.arrive()
            return
        if transition.covers:
            self._backdrops.clear()
            self._dimmed = None
            if type(base) is not type(self.base):
                ui.painter.forget()
        viewport = self._viewport
        coming = stack()
        for screen in coming[coming.index(base) :]:  # with any dialog that was left open on it
            screen.refresh()
            screen.arrange()
            yield from screen.rehearse()
        while not (scenery := scenery or backdrop.fetch()) and self._now < began + SCENERY_PATIENCE:
            yield from self._next_frame()
        yield from backdrop.paint(scenery)
        if self.stack and not transition.covers:
            self._draw()
        self._backdrops = {base: backdrop}
        self._dimmed = self._leaving = None
        self._restack(stack())
        if viewport != self._viewport or (backdrop.surface and backdrop.surface.size != ui.space.canvas.size):
            self._rebuild()
        self._dim_again()
        self._chores = [base.chores()]
        ui.sounds.loop(base.music)
        transition.arrive()
        if is_new:
            base.shown()

    def _open_dialog(self, dialog: Screen) -> Steps:
        if not (yield from self._await_art(dialog)):
            return
        dialog.refresh()
        dialog.arrange()
        yield from dialog.rehearse()
        dialog.arrange()
        if self._dimmed is None:
            self._draw_base()
            self._dimmed = Dimmed(self.ui.host.surface)
        self._opened_at = self._now - (DIALOG_IN if self.ui.calm else 0)
        self._restack([*self.stack, dialog])
        self._chores.insert(0, dialog.chores())
        self.ui.sounds.play("open")
        dialog.shown()

    def _await_art(self, screen: Screen) -> Generator[None, None, bool]:
        try:
            while screen.art and not atlas.fetch_late_pages(self.ui.host.fetch):
                yield from self._next_frame()
        except OSError:
            self.without_art()
            return False
        for page in atlas.pages(screen.art):
            atlas.page(page)
            yield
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
        self._chores = [self.top.chores(), self.base.chores()] if self.top.is_dialog else [self.base.chores()]
        if backdrop := self._backdrops.get(self.base):
            list(backdrop.paint(backdrop.fetch()))
            self._dim_again()

    def _dim_again(self) -> None:
        if self.stack and self.top.is_dialog and self.base in self._backdrops:
            self._draw_base()
            self._dimmed = Dimmed(self.ui.host.surface)
            self._dimmed.darken(self._dimmed.steps_left)
            self.ui.needs_drawing = True

    # A frame

    def notice_resize(self) -> None:
        ui = self.ui
        if ui.host.viewport != self._viewport or ui.host.surface is not ui.painter.canvas:
            self._viewport = ui.host.viewport
            ui.space = Space(self._viewport)
            ui.painter.use(ui.host.surface, ui.space.scale)
            if self.stack:
                self._rebuild()
            ui.changed()

    def handle(self, event: Event) -> None:
        self._hear_drumming(event)
        if not self.stack or (self._changes and isinstance(event, Pointer | Key | Activate | Focus | Back)):
            return
        ui, top = self.ui, self.top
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
        ui.needs_drawing = True
        ui.needs_describing |= not (isinstance(event, Pointer) and event.phase == "move")

    def _hear_drumming(self, event: Event) -> None:
        drumming, reach = self.ui.drumming, REACH * self.ui.space.ratio
        match event:
            case Pointer("down", x, y):
                drumming.press((x, y), reach)
            case Key(name) if name in PRESS_KEYS:
                drumming.press(None, reach)
            case Activate(target):
                if self.stack and target != self.top.focus_id:
                    drumming.stop()
                drumming.press(None, reach)
            case Key():
                drumming.stop()
            case Focus(target) if self.stack and target not in ("", self.top.focus_id):
                drumming.stop()

    def update(self, seconds: float) -> None:
        ui = self.ui
        ui.needs_drawing |= bool(self._transition or self._leaving) or self._now < self._opened_at + DIALOG_IN
        self._now += seconds
        ui.sounds.advance(seconds)
        ui.drumming.advance(seconds)
        for work in ui.every_frame[:]:
            work()
        if self._leaving and self._now >= self._leaving[1] + DIALOG_OUT:
            self._leaving = None
        if self._transition:
            self._transition.advance(seconds)
            if self._transition.arriving and self._transition.share == 1:
                self._transition = None
        if self._changes:
            # Nothing shows before the first screen, so there is no frame to spare.
            budget = IDLE_BUDGET if self._transition and self._transition.at_rest else CHANGE_BUDGET
            self._work(self._changes, budget if self.stack else SCENERY_PATIENCE)
            ui.changed()  # a rehearsal may have drawn on the canvas
            return
        self.toast.update(seconds)
        self.top.update(seconds)
        self._await_scenery()
        if self._dimmed and self._dimmed.steps_left:
            self._dimmed.darken(self._dimmed.steps_left if ui.calm else 1)
            ui.needs_drawing = True
        elif self._chores and not self._transition and self._now >= self._opened_at + DIALOG_IN:
            canvas = ui.host.surface
            canvas.set_clip((0, 0, 0, 0))
            self._work(self._chores, BUSY_BUDGET if ui.needs_drawing else IDLE_BUDGET)
            canvas.set_clip(None)

    def _work(self, jobs: list[Steps], budget: float) -> None:
        deadline = time.perf_counter() + budget
        self._waiting = False
        while jobs and not self._waiting and time.perf_counter() < deadline:
            job = jobs[0]
            if next(job, True):
                jobs.remove(job)

    def _await_scenery(self) -> None:
        backdrop = self._backdrops[self.base]
        if not backdrop.has_scenery and (scenery := backdrop.fetch()):
            list(backdrop.paint(scenery))
            self._dim_again()
            self.ui.needs_drawing = True

    def present(self) -> None:
        ui = self.ui
        if not self.stack:
            return
        if ui.needs_describing or self._snapshot["busy"] != self.busy:
            self._describe()
        if ui.needs_drawing and not (self._transition and self._transition.at_rest and not self.toast.text):
            self._draw()
            ui.host.present()
        ui.needs_drawing = ui.needs_describing = False

    def _draw_base(self) -> None:
        self.ui.host.surface.blit(self._backdrops[self.base].surface or pygame.Surface((0, 0)), (0, 0))
        self.base.draw()

    def _draw(self) -> None:
        ui = self.ui
        if not (self._transition and self._transition.covers):
            ui.host.surface.set_clip(self._transition.uncovered if self._transition else None)
            if self._dimmed:
                ui.host.surface.blit(self._dimmed.surface, (0, 0))
                self._draw_dialog(self.top, 1 - overshoot(min(1, (self._now - self._opened_at) / DIALOG_IN), 1.1))
            else:
                self._draw_base()
                self.top.draw_focus()
            if self._leaving:
                self._draw_dialog(self._leaving[0], ease_in((self._now - self._leaving[1]) / DIALOG_OUT))
        ui.host.surface.set_clip(None)
        if self._transition:
            self._transition.draw()
        self.toast.draw(self.top)

    def _draw_dialog(self, dialog: Screen, lowered: float) -> None:
        self.ui.painter.drop = round(lowered * self.ui.space.canvas.height * 0.9)
        dialog.draw()
        dialog.draw_focus()
        self.ui.painter.drop = 0

    def _describe(self) -> None:
        ui, top = self.ui, self.top
        if ui.keyboard:
            top.settle_focus()
        snapshot: dict[str, object] = {"screen": top.name, "language": ui.words.language, "busy": self.busy}
        snapshot |= {"focus": top.focus_id if ui.keyboard else "", "message": self.toast.text}
        for screen in self.stack[:-1]:
            snapshot |= screen.describe_beneath()
        snapshot |= top.describe()
        if self._changes:
            snapshot["widgets"] = []
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            ui.host.publish(snapshot)

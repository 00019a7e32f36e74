"""A screen or dialog: its sheet, and how pointers and keys reach the controls on it."""

import math

import pygame

from game.host.events import PRESS_KEYS, Event, Key, Pointer
from game.render.painter import Steps
from game.ui.context import Ui
from game.ui.drumming import REACH
from game.ui.sheet import Sheet
from game.ui.widgets import Control, Text

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
SIGNPOSTS = ("title", "rename", "back", "close", "pause")  # where the player is, and the way out
RING_MARGIN = 26


class Screen:
    name = ""  # in the snapshot, and the layout's unless another is given
    is_dialog = False
    plays_by_itself = False  # it changes the save with no input, as when a rival moves
    first_focus = ""
    music: str | None = None
    art: tuple[str, ...] = ()  # the late groups of sprites that it draws; it shows once they are here
    spare_art: tuple[str, ...] = ()  # likewise, but it shows without them if they cannot be had

    def __init__(self, ui: Ui, layout: str = "") -> None:
        self.ui = ui
        self.sheet = Sheet(ui, layout or self.name)
        self.scenery = self.sheet.layout.background
        self.focus = ""
        self._held: Control | None = None

    # What a screen may override

    @property
    def title(self) -> str:
        return self.sheet["title"].text

    @property
    def busy(self) -> bool:
        """An animation holds input."""
        return False

    @property
    def address(self) -> str:
        """The link that a reload should open."""
        return ""

    @property
    def is_stale(self) -> bool:
        """Another tab has changed what it works on, so it must be opened again from its address."""
        return False

    def refresh(self) -> None:
        """Brings the widgets up to date: before it shows, and after the save or the language has changed."""

    def arrange(self) -> None:
        """Before it shows, and after every resize."""
        self.sheet.place()

    def draw_stills(self) -> None:
        """Whatever never moves. It is drawn once, into the scenery."""
        self.sheet.draw_stills()

    def chores(self) -> Steps:
        """Work for the spare time of frames while it shows."""
        yield from ()

    def shown(self) -> None:
        """It has come into view for the first time."""

    def update(self, seconds: float) -> None:
        """Moves things on. Drawing only reads what this has changed."""

    def draw(self) -> None:
        self.sheet.draw()

    def back(self) -> None:
        """Escape, or the browser's Back button."""

    def on_answer(self, event: Event) -> None:
        """What the host says of a file, a text or the clipboard that this screen asked about."""

    def describe(self) -> dict[str, object]:
        title = self.title
        return {
            "title": title,
            "texts": [text for text in self.sheet.texts() if text and text != title],
            "widgets": [control.describe() for control in self.controls()],
        }

    def keep_clear(self) -> list[tuple[pygame.Rect, int]]:
        """What a toast should not cover, each with how much that would matter."""
        widgets = [
            each for each in self.sheet.widgets.values() if isinstance(each, Text) and each.visible and each.text
        ]
        return [(each.rect, 100 if each.id in SIGNPOSTS else 3) for each in (*widgets, *self.controls())]

    def describe_beneath(self) -> dict[str, object]:
        """What the snapshot still holds of it under a dialog."""
        return {}

    # Input

    def controls(self) -> list[Control]:
        return self.sheet.controls()

    @property
    def holds_costly_press(self) -> bool:
        """A press where the last one fell would reach a costly control, which would take it for drumming."""
        drumming, space = self.ui.drumming, self.ui.space
        if not drumming.is_recent:
            return False
        costly = [control for control in self.controls() if control.element.costly]
        if drumming.point is None:
            return self.focused() in costly
        reach = 2 * REACH * space.ratio
        return any(space.target(each.rect).inflate(reach, reach).collidepoint(drumming.point) for each in costly)

    def control_at(self, x: float, y: float) -> Control | None:
        near = [each for each in self.controls() if self.ui.space.target(each.rect).collidepoint(x, y)]
        return min(near, key=lambda each: math.dist(each.rect.center, (x, y)), default=None)

    def on_pointer(self, pointer: Pointer) -> bool:
        """True when a control took it."""
        if pointer.phase == "down":
            self.let_go()
            self._held = self.control_at(pointer.x, pointer.y)
        control = self._held
        if control is None:
            return False
        control.held = self.ui.space.target(control.rect).scale_by(1.2).collidepoint(pointer.x, pointer.y)
        if pointer.phase in ("down", "move"):
            control.drag(pointer.x)
            return True
        pressed = pointer.phase == "up" and control.held and control.visible
        self.let_go()
        if pressed:
            control.press()
        return True

    def let_go(self) -> None:
        """Ends a press or drag that will not be finished."""
        if self._held:
            self._held.held = False
        self._held = None

    @property
    def focus_id(self) -> str:
        """As the accessibility layer knows it."""
        return self.focus

    def focused(self) -> Control | None:
        return next((control for control in self.controls() if control.id == self.focus), None)

    def tab_stops(self) -> list[str]:
        return [control.id for control in self.controls()]

    def take_focus(self, target: str) -> None:
        self.focus = target

    def settle_focus(self) -> None:
        """Moves a focus that has nothing to rest on."""
        stops = self.tab_stops()
        if stops and self.focus not in stops:
            self.focus = self.first_focus if self.first_focus in stops else stops[0]

    def activate(self, target: str) -> None:
        self.take_focus(target)
        if control := self.focused():
            control.press()

    def on_key(self, key: Key) -> None:
        stops = self.tab_stops()
        if key.name == "Escape":
            self.back()
        elif self.focus not in stops:
            self.settle_focus()
        elif key.name == "Tab":
            self.focus = stops[(stops.index(self.focus) + (-1 if key.shift else 1)) % len(stops)]
        elif key.name in PRESS_KEYS:
            self.activate(self.focus)
        elif key.name in ARROWS and (control := self.focused()):
            across, down = ARROWS[key.name]
            if not (across and control.nudge(across)):
                self._focus_towards(control.rect, across, down)

    def _focus_towards(self, start: pygame.Rect, across: int, down: int) -> None:
        ahead = []
        for control in self.controls():
            x, y = control.rect.centerx - start.centerx, control.rect.centery - start.centery
            if (forward := x * across + y * down) > start.height / 4:
                ahead.append((forward + 2 * abs(x * down + y * across), control.id))
        if ahead:
            self.focus = min(ahead)[1]

    def draw_focus(self) -> None:
        if self.ui.keyboard and (control := self.focused()):
            margin = self.ui.space.px(RING_MARGIN)
            self.ui.painter.picture("kit/focus", control.rect.inflate(margin, margin))

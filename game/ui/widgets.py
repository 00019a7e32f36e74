"""The parts that a layout is made of. A screen changes their attributes; they draw and describe themselves."""

from collections.abc import Callable

import pygame

from game.ui.context import Ui
from game.ui.layout import Element
from game.ui.space import Space

PRESSED_SCALE = 0.94
FACE_LIFT = 0.04  # a button's face is above its lip, by this share of its height


class Widget:
    """By itself an `area`: a place that its screen fills."""

    def __init__(self, ui: Ui, element: Element) -> None:
        self.ui = ui
        self.element = element
        self.id = element.id
        self.image = element.image
        self.icon = element.icon
        self.style = element.style
        self.visible = True
        self.rect = pygame.Rect(0, 0, 1, 1)
        self.font_size = 1
        self.paint: Callable[[Widget], None] | None = None  # drawn over the widget, by its screen
        self._text: str | None = None

    @property
    def text(self) -> str:
        if self._text is None:
            return self.ui.words(self.element.text) if self.element.text else ""
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text

    def place(self, space: Space) -> None:
        self.rect = space.rect(self.element.placement)
        self.font_size = space.px(self.element.font_size)

    def draw(self) -> None:
        pass


class Image(Widget):
    def draw(self) -> None:
        self.ui.painter.picture(self.image, self.rect)


class Strip(Widget):
    def draw(self) -> None:
        self.ui.painter.strip(self.image, self.rect.top, self.rect.height)


class Text(Widget):
    def draw(self) -> None:
        if text := self.text:
            self.ui.painter.text(text, self.style, self.font_size, self.rect, self.element.align)


class Control(Widget):
    """A widget that can be pressed and focused."""

    def __init__(self, ui: Ui, element: Element) -> None:
        super().__init__(ui, element)
        self.action: Callable[[], object] | None = None
        self.label = ""
        self.held = False

    def describe(self) -> dict[str, object]:
        label = self.label or (self.ui.words(self.element.label) if self.element.label else self.text)
        return {"id": self.id, "label": label, "rect": self.ui.space.css(self.ui.space.target(self.rect))}

    def drag(self, x: float) -> None:
        """The pointer is down on it, here."""

    def nudge(self, direction: int) -> bool:
        """A left or right arrow; true if that was used."""
        return False

    def press(self) -> None:
        if self.element.costly and self.ui.drumming.goes_on:
            return
        self.ui.sounds.play("tap")
        if self.action:
            self.action()


class Button(Control):
    chosen: bool | None = None  # for one of several choices

    def describe(self) -> dict[str, object]:
        return super().describe() | ({} if self.chosen is None else {"pressed": self.chosen})

    @property
    def face(self) -> pygame.Rect:
        return self.rect.move(0, self.rect.height * ((FACE_LIFT / 2 if self.held else 0) - FACE_LIFT))

    def draw(self) -> None:
        painter, text, face = self.ui.painter, self.text, self.face
        if self.image:
            painter.picture(self.image, self.rect.scale_by(PRESSED_SCALE) if self.held else self.rect)
        if not text:
            if self.icon:
                painter.picture(self.icon, face.scale_by(0.56))
            return
        face.inflate_ip(-face.height * 0.5, -face.height * 0.24)
        if self.icon:
            side = round(face.height * 0.66)
            painter.sprite(self.icon, face.left + side / 2, face.centery, side)
            face.update(face.left + side, face.top, face.width - side, face.height)
        painter.text(text, self.style, self.font_size, face)


class Switch(Control):
    on = False

    def describe(self) -> dict[str, object]:
        return super().describe() | {"role": "switch", "checked": self.on}

    def draw(self) -> None:
        self.ui.painter.picture("kit/switch_on" if self.on else "kit/switch_off", self.rect)


class Slider(Control):
    """From 0 to 100. Its action is called whenever the value changes."""

    STEP = 10
    value = 0

    def describe(self) -> dict[str, object]:
        return super().describe() | {"role": "slider", "value": self.value}

    def drag(self, x: float) -> None:
        share = (x - self.rect.left - self.rect.height / 2) / max(1, self.rect.width - self.rect.height)
        self._slide(round(share * 100 / self.STEP) * self.STEP)

    def nudge(self, direction: int) -> bool:
        self._slide(self.value + direction * self.STEP)
        return True

    def press(self) -> None:
        pass

    def _slide(self, value: int) -> None:
        value = min(100, max(0, value))
        if value != self.value:
            self.value = value
            if self.action:
                self.action()
            self.ui.sounds.play("tap")

    def draw(self) -> None:
        knob = self.rect.height
        x = self.rect.left + knob / 2 + (self.rect.width - knob) * self.value / 100
        draw_bar(self.ui, self.rect.inflate(0, -knob * 0.45), x)
        self.ui.painter.sprite("kit/knob", x, self.rect.centery, knob)


def draw_bar(ui: Ui, track: pygame.Rect, filled_to: float) -> None:
    painter = ui.painter
    painter.picture("kit/bar_track", track)
    with painter.group(clip=pygame.Rect(track.left, track.top, max(0, filled_to - track.left), track.height)):
        painter.picture("kit/bar_fill", track)


WIDGETS: dict[str, type[Widget]] = {
    "area": Widget,
    "image": Image,
    "strip": Strip,
    "text": Text,
    "button": Button,
    "switch": Switch,
    "slider": Slider,
}

"""The desktop's dialog for text. Several lines can only be pasted, and show as one."""

import re
import unicodedata

import pygame

from game.host.events import TextEntered
from game.render.painter import Painter
from game.render.typesetter import width_of

SIZE = (340, 190)
PAPER, INK, LACQUER, GOLD, OUTLINE = "#FFF4DC", "#4A1F2E", "#A81E2E", "#F0A92B", "#2B1233"
TEXT_SIZE = 20
LABEL = pygame.Rect(22, 12, 296, 44)
FIELD = pygame.Rect(22, 60, 296, 44)
CANCEL = pygame.Rect(22, 122, 142, 46)
OK = pygame.Rect(176, 122, 142, 46)


class Prompt:
    def __init__(
        self, label: str, value: str, limit: int, ok_label: str, cancel_label: str, lines: bool = False
    ) -> None:
        self._label, self._ok_label, self._cancel_label = label, ok_label, cancel_label
        self._limit, self._lines = limit, lines
        self.text = ""
        self._type(value)

    def handle(self, event: pygame.event.Event, window: pygame.Rect) -> TextEntered | None:
        """Returns the answer once there is one."""
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.KEYDOWN:
            return self._press(event.key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            corner = _placed(window).topleft
            if OK.move(corner).collidepoint(event.pos):
                return TextEntered(self.text)
            if CANCEL.move(corner).collidepoint(event.pos):
                return TextEntered(None)
        return None

    def _press(self, key: int, command: bool) -> TextEntered | None:
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return TextEntered(self.text)
        if key == pygame.K_ESCAPE:
            return TextEntered(None)
        if key == pygame.K_BACKSPACE:
            self.text = "" if command else self.text[:-1]
        elif key == pygame.K_v and command:
            self._type(pygame.scrap.get_text())
        return None

    def _type(self, text: str) -> None:
        typed = "".join(letter for letter in text if letter.isprintable() or (self._lines and letter.isspace()))
        self.text = unicodedata.normalize("NFC", self.text + typed)[: self._limit]

    def draw(self, painter: Painter) -> None:
        panel = _placed(pygame.Rect((0, 0), painter.size))
        painter.veil(OUTLINE, 0.6)
        with painter.group(*panel.topleft):
            _plate(painter, panel.move_to(topleft=(0, 0)), PAPER, GOLD)
            painter.text(self._label, "body", TEXT_SIZE, LABEL)
            _plate(painter, CANCEL, GOLD, OUTLINE)
            painter.text(self._cancel_label, "body", TEXT_SIZE, CANCEL)
            _plate(painter, OK, LACQUER, OUTLINE)
            painter.text(self._ok_label, "light", TEXT_SIZE, OK)
            _plate(painter, FIELD, "white", INK)
            room, line = FIELD.inflate(-24, -8), re.sub(r"\s", " ", self.text[-80:]) + "|"
            width = width_of(line, "body", TEXT_SIZE)
            with painter.group(min(0, room.width - width), clip=room):
                painter.text(line, "body", TEXT_SIZE, room.move_to(width=width + 1, left=room.left), "left")


def _placed(window: pygame.Rect) -> pygame.Rect:
    return pygame.Rect((0, 0), SIZE).move_to(center=window.center)


def _plate(painter: Painter, rect: pygame.Rect, fill: str, edge: str) -> None:
    painter.fill(edge, rect, 14)
    painter.fill(fill, rect.inflate(-6, -6), 11)

"""The desktop's dialog for text. Several lines can only be pasted, and show as one."""

import re
import unicodedata

import pygame

from game.core.letters import drawable
from game.core.paths import BAKED
from game.host.events import TextEntered

SIZE = (340, 190)
PAPER, INK, LACQUER, GOLD, OUTLINE = "#FFF4DC", "#4A1F2E", "#A81E2E", "#F0A92B", "#2B1233"
FIELD = pygame.Rect(22, 60, 296, 44)
CANCEL = pygame.Rect(22, 122, 142, 46)
OK = pygame.Rect(176, 122, 142, 46)


class Prompt:
    def __init__(
        self, label: str, value: str, limit: int, ok_label: str, cancel_label: str, lines: bool = False
    ) -> None:
        self._label, self._ok_label, self._cancel_label = label, ok_label, cancel_label
        self._limit, self._lines = limit, lines
        font = BAKED / "body.ttf"
        self._font = pygame.font.Font(font if font.exists() else None, 20)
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

    def draw(self, window: pygame.Surface) -> None:
        panel = pygame.Surface(SIZE, pygame.SRCALPHA)
        _plate(panel, panel.get_rect(), PAPER, GOLD)
        self._write(panel, self._label, INK, (SIZE[0] // 2, 34))
        _plate(panel, CANCEL, GOLD, OUTLINE)
        self._write(panel, self._cancel_label, INK, CANCEL.center)
        _plate(panel, OK, LACQUER, OUTLINE)
        self._write(panel, self._ok_label, PAPER, OK.center)

        _plate(panel, FIELD, "white", INK)
        room = FIELD.inflate(-24, -8)
        line = self._font.render(re.sub(r"\s", " ", drawable(self.text[-80:])) + "|", True, INK)
        panel.set_clip(room)
        panel.blit(line, line.get_rect(midleft=(min(room.left, room.right - line.get_width()), room.centery)))

        window.fill((110, 100, 130), special_flags=pygame.BLEND_RGB_MULT)
        window.blit(panel, _placed(window.get_rect()))

    def _write(self, panel: pygame.Surface, text: str, colour: str, centre: tuple[int, int]) -> None:
        line = self._font.render(text, True, colour)
        panel.blit(line, line.get_rect(center=centre))


def _placed(window: pygame.Rect) -> pygame.Rect:
    return pygame.Rect((0, 0), SIZE).move_to(center=window.center)


def _plate(panel: pygame.Surface, rect: pygame.Rect, fill: str, edge: str) -> None:
    pygame.draw.rect(panel, fill, rect, border_radius=14)
    pygame.draw.rect(panel, edge, rect, width=3, border_radius=14)

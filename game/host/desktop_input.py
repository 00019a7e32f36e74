"""Turns SDL's mouse and key events into the ones that a browser would give."""

import pygame

from game.host.events import Key, Pointer, Wheel

KEY_NAMES = {
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: " ",
    pygame.K_ESCAPE: "Escape",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
}
WHEEL_NOTCH = 100  # pixels, as in a browser
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class Input:
    def __init__(self) -> None:
        self._pointer: tuple[int, int] | None = None  # where it is, while it is down

    def translate(self, event: pygame.event.Event) -> Pointer | Wheel | Key | None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = event.pos
                return Pointer("down", *event.pos)
            case pygame.MOUSEMOTION if self._pointer:
                self._pointer = event.pos
                return Pointer("move", *event.pos)
            case pygame.MOUSEBUTTONUP if self._pointer and event.button == pygame.BUTTON_LEFT:
                self._pointer = None
                return Pointer("up", *event.pos)
            case pygame.MOUSEWHEEL:
                return Wheel(*pygame.mouse.get_pos(), -event.y * WHEEL_NOTCH)
            case pygame.WINDOWFOCUSLOST:
                return self.cancel()
            case pygame.KEYDOWN:
                return _key(event)
        return None

    def cancel(self) -> Pointer | None:
        """Ends a drag whose release will not arrive."""
        last, self._pointer = self._pointer, None
        return Pointer("cancel", *last) if last else None


def _key(event: pygame.event.Event) -> Key | None:
    modifiers = event.dict.get("mod", 0)
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and event.key in (pygame.K_z, pygame.K_y):
        return Key("Redo" if event.key == pygame.K_y or modifiers & pygame.KMOD_SHIFT else "Undo")
    name = KEY_NAMES.get(event.key) or event.dict.get("unicode", "")
    if not name or not name.isprintable() or modifiers & SHORTCUT_MODIFIERS:
        return None
    return Key(name, bool(modifiers & pygame.KMOD_SHIFT))

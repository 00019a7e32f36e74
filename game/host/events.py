"""What a host tells the game. Positions are in canvas pixels."""

from dataclasses import dataclass
from typing import Literal

PRESS_KEYS = ("Enter", " ")


@dataclass(frozen=True)
class Pointer:
    """The first finger, or the mouse with its main button. Moves arrive only while it is down."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float


@dataclass(frozen=True)
class Wheel:
    """The mouse wheel or a trackpad scrolled, with the pointer at x and y."""

    x: float
    y: float
    down: float


@dataclass(frozen=True)
class Key:
    """A key press, by its DOM name: "ArrowLeft", "Enter", " ", "Escape", "Tab", "h". Ctrl+Z is "Undo"."""

    name: str
    shift: bool = False


@dataclass(frozen=True)
class Focus:
    """The accessibility layer's focus moved to this widget or cell; to "" when it left them all."""

    id: str


@dataclass(frozen=True)
class Activate:
    """A widget or cell was pressed through the accessibility layer."""

    id: str


@dataclass(frozen=True)
class Back:
    """The browser's Back button."""


@dataclass(frozen=True)
class Link:
    """The address was changed from outside to this fragment, without its "#"."""

    fragment: str


@dataclass(frozen=True)
class FileChosen:
    """The answer to `Host.ask_for_file`. `data` is cut one byte past the limit, so that a reader can refuse it."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Copied:
    """The answer to `Host.copy_text`."""

    ok: bool


@dataclass(frozen=True)
class TextEntered:
    """The answer to `Host.ask_text`: text in composed form (NFC), or None if the player cancelled."""

    text: str | None


@dataclass(frozen=True)
class StorageChanged:
    """Another tab wrote to the storage."""


@dataclass(frozen=True)
class Quit:
    """The window was closed."""


Event = (
    Pointer | Wheel | Key | Focus | Activate | Back | Link | FileChosen | Copied | TextEntered | StorageChanged | Quit
)

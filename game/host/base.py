"""What the game needs from the machine that it runs on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from game.host.events import Event
from game.host.storage import Storage
from game.render.painter import Painter
from game.render.pixels import Bitmap
from game.render.scene import Scene

if TYPE_CHECKING:
    from game.host.line import Line


@dataclass(frozen=True)
class Viewport:
    """The canvas, in its own pixels."""

    width: int
    height: int
    ratio: float = 1.0  # canvas pixels to one CSS pixel
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)  # top, right, bottom, left: notches and home bars


FarArt = Literal["unneeded", "missing", "coming", "kept", "failed"]


class Audio(Protocol):
    """Never waits and never raises: what cannot be played now is dropped, and music starts when it can."""

    def play(self, name: str, volume: float, pitch: float, delay: float) -> None:
        """Starts a sound over any others. `pitch` multiplies its speed; `delay` is in seconds."""

    def loop(self, name: str | None, volume: float) -> None:
        """Fades over to this music, or to none. Naming the loop that is playing changes only its volume."""


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def audio(self) -> Audio: ...

    @property
    def painter(self) -> Painter:
        """It is another one after the GPU's has failed."""

    @property
    def viewport(self) -> Viewport: ...

    @property
    def languages(self) -> tuple[str, ...]:
        """The player's languages, best first, as tags like "vi-VN"."""

    @property
    def prefers_reduced_motion(self) -> bool: ...

    @property
    def link(self) -> str:
        """The fragment that the game was opened with, without its "#"."""

    @property
    def feedback_url(self) -> str:
        """Where the site's host wants feedback; empty when there is nowhere."""

    @property
    def server_url(self) -> str:
        """The online duel server that the site was built for; empty when there is none."""

    @property
    def site_url(self) -> str:
        """The page's address without its fragment; empty on the desktop."""

    @property
    def share_url(self) -> str:
        """What shared links begin with: the address that the site was built for, or else `site_url`."""

    @property
    def release(self) -> str:
        """The hash of a built site; empty anywhere else."""

    @property
    def may_clear_storage(self) -> bool:
        """The browser has been asked to keep the storage, and would not promise to."""

    def ask_to_keep_storage(self) -> None: ...

    @property
    def far_art(self) -> FarArt:
        """Whether the art of every district is kept for offline play."""

    def keep_far_art(self) -> None: ...

    async def next_frame(self) -> float:
        """Waits for the next display frame and returns the seconds since the last, unclamped."""

    def poll(self) -> list[Event]:
        """Once a frame: brings the viewport up to date and returns what has happened."""

    def present(self, scene: Scene) -> bool:
        """Paints it; false if it shows already. The first call ends the loading screen."""

    def now(self) -> float:
        """The wall clock, in seconds since 1970. The player can set it back."""

    def today(self) -> str:
        """The player's own date, like "2026-09-25"."""

    def fresh_seed(self) -> int:
        """An unpredictable seed below 2**31."""

    def picture(self, name: str, size: tuple[int, int]) -> Bitmap | None:
        """A picture of the site, such as "scenery/menu", scaled to cover `size`, and the caller's to keep.

        It is opaque, unless it is a figure. None means not yet, or never: ask again on a later frame.
        """

    def fetch(self, name: str) -> Path | None:
        """Where a file of the site can be read, or None while it is on its way. Raises OSError when it cannot come."""

    def publish(self, snapshot: Mapping[str, object]) -> None:
        """Describes what is on screen, for the accessibility layer and for tests."""

    def announce(self, text: str) -> None:
        """Says something to a screen reader."""

    def show_place(self, fragment: str, *, can_go_back: bool) -> None:
        """Sets the address that a reload opens, and whether the Back button stays in the game."""

    def offer_file(self, name: str, text: str) -> str:
        """Hands the player a file, and returns where it went, to tell them. Raises OSError when it cannot."""

    def ask_for_file(self, limit: int) -> bool:
        """Opens a file chooser, whose answer is a FileChosen. False where files must be dropped on the window."""

    def open_url(self, url: str) -> None:
        """Opens an http, https or mailto address beside the game, and ignores any other."""

    def copy_text(self, text: str) -> None:
        """Puts text on the clipboard. The answer is a Copied."""

    def dial(self, address: str) -> Line | None:
        """A line to this duel server; None on the desktop, which has no online play."""

    def ask_text(
        self, label: str, value: str, limit: int, ok_label: str, cancel_label: str, lines: bool = False
    ) -> None:
        """Opens a dialog for up to `limit` characters, which takes all input until its answer, a TextEntered."""

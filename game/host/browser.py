"""The game in a web page, on either runtime. docs/browser.md gives the rules that shape it."""

from __future__ import annotations

import asyncio
import binascii
import contextlib
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import pygame

from game.core.paths import BAKED
from game.host import events
from game.host.base import FarArt, Viewport
from game.host.bridge import Bridge, Page, PageError
from game.host.storage import StorageError
from game.render.painter import Painter
from game.render.pixels import CUT_OUTS, Bitmap, read_raw
from game.render.scene import Scene
from game.render.surface_painter import SurfacePainter

if TYPE_CHECKING:
    from game.host.line import Line

TITLE = "Pho Logic"

EVENTS: dict[str, Callable[..., events.Event]] = {
    "Pointer": events.Pointer,
    "Wheel": events.Wheel,
    "Key": events.Key,
    "Focus": events.Focus,
    "Activate": events.Activate,
    "Back": events.Back,
    "Link": events.Link,
    "FileChosen": lambda name, data: events.FileChosen(name, binascii.a2b_base64(data)),
    "Copied": events.Copied,
    "TextEntered": events.TextEntered,
    "StorageChanged": events.StorageChanged,
}


def _without_painter(address: str) -> str:
    """A painter that was forced on this device may not suit a friend's."""
    page, _, query = address.partition("?")
    kept = "&".join(part for part in query.split("&") if not part.startswith("painter="))
    return f"{page}?{kept}" if kept else page


class LocalStorage:
    def __init__(self, page: Page) -> None:
        self._page = page

    def read(self, key: str) -> str | None:
        try:
            text: str | None = self._page.ask("read", key)
        except PageError as error:
            raise StorageError(f"The browser's storage cannot be read: {error}") from error
        return text

    def write(self, key: str, text: str) -> None:
        try:
            self._page.ask("write", key, text)
        except PageError as error:
            raise StorageError(f"The browser's storage cannot be written: {error}") from error


class WebAudio:
    def __init__(self, page: Page) -> None:
        self._page = page

    def play(self, name: str, volume: float, pitch: float, delay: float) -> None:
        with contextlib.suppress(PageError):
            self._page.ask("play", name, volume, pitch, delay)

    def loop(self, name: str | None, volume: float) -> None:
        with contextlib.suppress(PageError):
            self._page.ask("loop", name, volume)


class BrowserHost:
    """Implements `Host`. SDL only shows the picture; input, sound and storage are the page's."""

    def __init__(self, bridge: Bridge) -> None:
        self._page = Page(bridge)
        self.storage = LocalStorage(self._page)
        self.audio = WebAudio(self._page)
        described = self._page.ask("describe_page")
        self.languages: tuple[str, ...] = tuple(described["languages"])
        self.link: str = described["link"]
        self.feedback_url: str = described["feedback_url"]
        self.server_url: str = described["server_url"]
        self.site_url: str = described["site_url"]
        self.share_url: str = described["share_url"] or _without_painter(self.site_url)
        self.release: str = described["release"]
        self._today: str = described["today"]  # only the page knows the player's time zone
        self.prefers_reduced_motion: bool = described["display"]["reduced_motion"]

        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption(TITLE)  # or SDL gives the page a title of its own
        self.viewport = _viewport(described["display"])
        size = self.viewport.width, self.viewport.height
        # If the GPU's fails, here or later, the page starts again with the other.
        self.painter = _gpu_painter(self, size) if described["painter"] == "gpu" else SurfacePainter(self, size)
        self.may_clear_storage = False
        self._shown = False
        self._flipped = False

    async def next_frame(self) -> float:
        self._page.ask("end_frame", self._flipped)
        self._flipped = False
        await asyncio.sleep(0)  # both runtimes turn the event loop once a display frame
        return float(self._page.ask("begin_frame"))

    def poll(self) -> list[events.Event]:
        pygame.event.clear()  # SDL still hears of focus and visibility
        news = self._page.ask("poll")
        self.may_clear_storage = news.get("may_clear_storage", False)
        self._today = news["today"]
        if news["display"]:
            self._follow(news["display"])
        return [EVENTS[fields.pop("kind")](**fields) for fields in news["events"]]

    def _follow(self, display: Mapping[str, Any]) -> None:
        self.prefers_reduced_motion = display["reduced_motion"]
        self.viewport = _viewport(display)
        size = (self.viewport.width, self.viewport.height)
        if size != self.painter.size:
            self.painter.resize(size)
        self.painter.repaint()  # the browser may have dropped the picture of a hidden tab

    def present(self, scene: Scene) -> bool:
        self._flipped = self.painter.show(scene)
        if not self._shown:
            self._shown = True
            self._page.ask("ready")
        return self._flipped

    def ask_to_keep_storage(self) -> None:
        self._page.ask("keep_storage")

    def now(self) -> float:
        return time.time()

    def today(self) -> str:
        return self._today

    def fresh_seed(self) -> int:
        return int(self._page.ask("fresh_seed"))

    def picture(self, name: str, size: tuple[int, int]) -> Bitmap | None:
        path = self._page.ask("picture", name, *size)
        if path is None:
            return None
        picture = read_raw(Path(path), size, is_cut_out=name.startswith(CUT_OUTS))
        Path(path).unlink()
        return picture

    @property
    def far_art(self) -> FarArt:
        return cast(FarArt, self._page.ask("far_art"))

    def keep_far_art(self) -> None:
        self._page.ask("keep_far_art")

    def fetch(self, name: str) -> Path | None:
        try:
            path = self._page.ask("fetch", name)
        except PageError as error:
            raise OSError(f"{name} could not be downloaded: {error}") from error
        return Path(path) if path else None

    def publish(self, snapshot: Mapping[str, object]) -> None:
        self._page.ask("publish", dict(snapshot))

    def announce(self, text: str) -> None:
        self._page.ask("announce", text)

    def show_place(self, fragment: str, *, can_go_back: bool) -> None:
        self._page.ask("show_place", fragment, can_go_back)

    def offer_file(self, name: str, text: str) -> str:
        try:
            self._page.ask("offer_file", name, text)
        except PageError as error:
            raise OSError(f"The browser would not save {name}: {error}") from error
        return name

    def ask_for_file(self, limit: int) -> bool:
        self._page.ask("ask_for_file", limit)
        return True

    def open_url(self, url: str) -> None:
        self._page.ask("open_url", url)

    def copy_text(self, text: str) -> None:
        self._page.ask("copy_text", text)

    def dial(self, address: str) -> Line | None:
        from game.host.line import Line  # the menu does not wait for it

        return Line(self._page, address)

    def ask_text(
        self, label: str, value: str, limit: int, ok_label: str, cancel_label: str, lines: bool = False
    ) -> None:
        question = {"label": label, "value": value, "limit": limit, "ok_label": ok_label, "cancel_label": cancel_label}
        self._page.ask("ask_text", {**question, "lines": lines, "font": str(BAKED / "body.ttf")})


def _gpu_painter(host: BrowserHost, size: tuple[int, int]) -> Painter:
    from game.render.gpu_painter import GpuPainter  # a runtime's pygame may lack the renderer altogether

    return GpuPainter(host, pygame.Window(TITLE, size))


def _viewport(display: Mapping[str, Any]) -> Viewport:
    return Viewport(display["width"], display["height"], float(display["ratio"]), tuple(display["insets"]))

"""The game in a window."""

import asyncio
import datetime
import secrets
import time
import webbrowser
from collections.abc import Mapping
from pathlib import Path

import platformdirs
import pygame

from game.core.checked import MAX_BYTES
from game.core.content_packs import content_folder, pack_of
from game.core.paths import STATIC
from game.host.base import FarArt, Viewport
from game.host.desktop_audio import MixerAudio
from game.host.desktop_files import FolderStorage, default_data_folder, read_dropped_file, write_new_file
from game.host.desktop_input import Input
from game.host.desktop_prompt import Prompt
from game.host.events import Copied, Event, Quit, StorageChanged
from game.host.line import Line
from game.host.storage import Storage
from game.render.desktop_window import open_window, surface_window, window_size
from game.render.gpu_painter import GpuPainter
from game.render.pixels import CUT_OUTS, Bitmap, read_covering
from game.render.scene import Scene

FRAME_RATE = 60


class DesktopHost:
    """Implements `Host`. What a browser would show outside the canvas is kept in attributes."""

    def __init__(self, link: str = "", size: tuple[int, int] | None = None, data_folder: Path | None = None) -> None:
        self.painter = open_window(self, size)
        self.viewport = Viewport(*self.painter.size)
        self.storage: Storage = FolderStorage(data_folder or default_data_folder())
        self.audio = MixerAudio(STATIC)
        self.languages = _system_languages()
        self.prefers_reduced_motion = False
        self.link = link.removeprefix("#")
        self.feedback_url = ""
        self.server_url = ""
        self.site_url = ""
        self.release = ""
        self.may_clear_storage = False
        self.downloads = platformdirs.user_downloads_path()

        self.snapshot: Mapping[str, object] = {}
        self.announcements: list[str] = []
        self.place = self.link
        self.can_go_back = False

        self._clock = pygame.time.Clock()
        self._input = Input()
        self._answers: list[Event] = []
        self._prompt: Prompt | None = None
        self._file_limit = MAX_BYTES
        self._was_away = False

    @property
    def share_url(self) -> str:
        return self.site_url

    def ask_to_keep_storage(self) -> None:
        """Files stay until the player deletes them."""

    async def next_frame(self) -> float:
        await asyncio.sleep(0)
        return self._clock.tick(FRAME_RATE) / 1000

    def poll(self) -> list[Event]:
        events, self._answers = self._answers, []
        events += filter(None, map(self._translate, pygame.event.get()))
        if (size := window_size(self.painter)) != self.painter.size:
            self.painter.resize(size)
            self.viewport = Viewport(*size)
        self.audio.update()
        return events

    def _translate(self, event: pygame.event.Event) -> Event | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Quit()
            case pygame.DROPFILE:
                return read_dropped_file(Path(event.file), self._file_limit)
            case pygame.WINDOWEXPOSED:
                self.painter.repaint()
            case pygame.RENDER_DEVICE_RESET:
                self._fall_back()
            case pygame.WINDOWFOCUSLOST:
                self._was_away = True
            case pygame.WINDOWFOCUSGAINED if self._was_away:
                return StorageChanged()  # the player may have been in another window of the game
        if self._prompt is None:
            return self._input.translate(event)
        answer = self._prompt.handle(event, pygame.Rect((0, 0), self.painter.size))
        if answer:
            self._prompt = None
        return answer

    def present(self, scene: Scene) -> bool:
        if prompt := self._prompt:
            scene = scene + self.painter.record(lambda: prompt.draw(self.painter))
        try:
            return self.painter.show(scene)
        except RuntimeError:
            if not self._fall_back():
                raise
            return True

    def _fall_back(self) -> bool:
        """False if there is nothing to fall back from."""
        failed = self.painter
        if isinstance(failed, GpuPainter):
            failed.window.hide()  # its textures may still be held, and must not outlive it
            self.painter = surface_window(self, failed.size)
        return self.painter is not failed

    def now(self) -> float:
        return time.time()

    def today(self) -> str:
        return datetime.date.fromtimestamp(self.now()).isoformat()

    def fresh_seed(self) -> int:
        return secrets.randbits(31)

    def picture(self, name: str, size: tuple[int, int]) -> Bitmap | None:
        folder = content_folder() / "static" if pack_of(name) else STATIC
        return read_covering(folder / f"{name}.{'webp' if name.startswith(CUT_OUTS) else 'jpg'}", size)

    @property
    def far_art(self) -> FarArt:
        return "unneeded"

    def keep_far_art(self) -> None:
        pass

    def fetch(self, name: str) -> Path | None:
        return (STATIC / name).resolve(strict=True)

    def publish(self, snapshot: Mapping[str, object]) -> None:
        self.snapshot = snapshot

    def announce(self, text: str) -> None:
        self.announcements.append(text)
        del self.announcements[:-200]

    def show_place(self, fragment: str, *, can_go_back: bool) -> None:
        self.place, self.can_go_back = fragment, can_go_back

    def offer_file(self, name: str, text: str) -> str:
        return str(write_new_file(self.downloads, name, text))

    def ask_for_file(self, limit: int) -> bool:
        self._file_limit = limit
        return False

    def open_url(self, url: str) -> None:
        if url.lower().startswith(("http://", "https://", "mailto:")):
            webbrowser.open(url)

    def copy_text(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, ValueError):
            self._answers.append(Copied(ok=False))
        else:
            self._answers.append(Copied(ok=True))

    def dial(self, address: str) -> Line | None:
        return None

    def ask_text(
        self, label: str, value: str, limit: int, ok_label: str, cancel_label: str, lines: bool = False
    ) -> None:
        if cancelled := self._input.cancel():
            self._answers.append(cancelled)
        self._prompt = Prompt(label, value, limit, ok_label, cancel_label, lines)


def _system_languages() -> tuple[str, ...]:
    locales = pygame.system.get_pref_locales()
    return tuple("-".join(filter(None, (each["language"], each["country"]))) for each in locales) or ("en",)

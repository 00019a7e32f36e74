"""The real game on the desktop host, with no screen or sound, on a clock that the test steps."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pygame

from game.app import App
from game.core.paths import STAGES
from game.host.base import Viewport
from game.host.desktop import DesktopHost
from game.host.events import Copied, Key, Link, Pointer
from game.render.gpu_painter import GpuPainter

PHONE, SMALL_PHONE, TINY_PHONE, TABLET, DESKTOP, PORTAL = (
    (390, 844),
    (360, 640),
    (320, 568),
    (768, 1024),
    (1366, 768),
    (836, 470),
)
FRAME = 1 / 60
STRIDE = 0.05  # the longest step that the game takes
NOON = 1_790_337_600.0  # 2026-09-25, in UTC


class Recorder:
    def __init__(self):
        self.played = []
        self.music = None

    def play(self, name, volume, pitch, delay):
        self.played.append(name)

    def loop(self, name, volume):
        self.music = name

    def update(self):
        pass


class SteppedHost(DesktopHost):
    """All that would reach outside the window is kept in attributes."""

    def __init__(self, link, size, folder, ratio):
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["PHO_LOGIC_PAINTER"] = "surface"
        super().__init__(link, (size[0] * ratio, size[1] * ratio), folder / "data")
        self.ratio = ratio
        self.viewport = Viewport(*self.painter.size, ratio)
        self.audio = Recorder()
        self.downloads = folder / "downloads"
        self.clock = NOON
        self.seeds = iter(range(1, 2**31))
        self.inbox = []
        self.flips = 0
        self.clipboard = self.opened_url = ""
        self.question = None

    def poll(self):
        events, self.inbox = self.inbox, []
        return events

    def present(self, scene):
        is_painted = super().present(scene)
        self.flips += is_painted
        return is_painted

    def now(self):
        return self.clock

    def fresh_seed(self):
        return next(self.seeds)

    def open_url(self, url):
        self.opened_url = url

    def copy_text(self, text):
        self.clipboard = text
        self.inbox.append(Copied(ok=True))

    def ask_text(self, label, value, *more, **options):
        self.question = label, value


def on_the_gpu(host):
    """For `prepare`: the GPU painter, on SDL's imitation of a GPU."""
    host.painter = GpuPainter(host, pygame.Window(size=host.painter.size), accelerated=False)


class Player:
    """Sizes and points are in CSS pixels. Each action takes a frame or two; `settle` waits for what it started."""

    def __init__(
        self, folder, link="", size=SMALL_PHONE, language="en", calm=False, ratio=1, stages=STAGES, prepare=None
    ):
        self._opening = Path(folder), language, calm, ratio, stages, prepare
        self._open(link, size)

    def _open(self, link, size, clock=NOON):
        folder, language, calm, ratio, stages, prepare = self._opening
        self.size = size
        self.host = SteppedHost(link, size, folder, ratio)
        self.host.clock = clock
        self.host.languages, self.host.prefers_reduced_motion = (language,), calm
        if prepare:
            prepare(self.host)
        self.app = App(self.host, stages=stages)
        self.app.frame(0)
        self.settle()

    def reload(self):
        self._open(self.host.place, self.size, self.host.clock)

    def twin(self, folder):
        """What a reload would show, on a copy of the save."""
        if self.host.storage.folder.exists():
            shutil.copytree(self.host.storage.folder, folder / "data")
        return Player(folder, self.host.place, self.size, calm=True)

    def follow(self, link):
        self.send(Link(link))
        self.settle()

    def change_settings(self, **values):
        self.app.keeper.change(lambda save: replace(save, settings=replace(save.settings, **values)))

    def change_holdings(self, change):
        self.app.keeper.change(lambda save: replace(save, mantimon=change(save.mantimon)))

    @property
    def snapshot(self):
        return self.host.snapshot

    @property
    def screen(self):
        return self.snapshot["screen"]

    @property
    def top(self):
        return self.app.director.top

    @property
    def save(self):
        return self.app.keeper.save

    @property
    def widgets(self):
        return {widget["id"]: widget for widget in self.snapshot["widgets"]}

    @property
    def cut_texts(self):
        return self.app.ui.painter.cut_texts

    def frame(self, seconds=FRAME):
        self.host.clock += seconds
        self.app.frame(seconds)

    def wait(self, seconds, step=STRIDE):
        for _ in range(round(seconds / step)):
            self.frame(step)

    def settle(self, most_frames=5000):
        for _ in range(most_frames):
            self.frame(STRIDE)
            if self.snapshot and not self.snapshot["busy"]:
                return
        raise AssertionError(f"The game stays busy: {self.snapshot}")

    def send(self, *events):
        for event in events:
            self.host.inbox.append(event)
            self.frame()

    def pointer(self, phase, point):
        self.send(Pointer(phase, point[0] * self.host.ratio, point[1] * self.host.ratio))

    def tap_at(self, point):
        self.pointer("down", point)
        self.pointer("up", point)

    def hold(self, widget_id, seconds=1, step=STRIDE):
        self.pointer("down", point := self.centre(widget_id))
        self.wait(seconds, step)
        self.pointer("up", point)
        self.settle()

    def drag(self, start, end):
        self.pointer("down", start)
        for step in (1, 2, 3, 4):
            self.pointer("move", pygame.Vector2(start).lerp(end, step / 4))
        self.pointer("up", end)

    def centre(self, widget_id):
        assert widget_id in self.widgets, f"{self.screen} has only {list(self.widgets)}"
        return pygame.FRect(self.widgets[widget_id]["rect"]).center

    def cell_centre(self, cell):
        board = self.snapshot["board"]
        x, y, width, _ = board["rect"]
        side = width / len(board["cells"][0])
        return x + (cell[1] + 0.5) * side, y + (cell[0] + 0.5) * side

    def tap(self, *widget_ids):
        """Settles after each."""
        for widget_id in widget_ids:
            self.tap_at(self.centre(widget_id))
            self.settle()

    def tap_cell(self, cell):
        self.tap_at(self.cell_centre(cell))

    def swipe(self, start, end):
        self.drag(self.cell_centre(start), self.cell_centre(end))

    def press(self, *keys, shift=False):
        self.send(*(Key(key, shift) for key in keys))

    def resize(self, size, insets=(0, 0, 0, 0)):
        ratio, self.size = self.host.ratio, size
        self.host.painter.resize((size[0] * ratio, size[1] * ratio))
        self.host.viewport = Viewport(*self.host.painter.size, ratio, insets)
        self.frame()

    def picture(self):
        return self.host.painter.screenshot()

    def screenshot(self, path):
        pygame.image.save(self.picture(), path)

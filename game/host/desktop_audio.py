"""Sound and music through SDL's mixer."""

import contextlib
import functools
import io
import time
import wave
from collections.abc import Callable
from pathlib import Path

import pygame

from game.core.checked import ContentError, read_json

RATE = 32000  # as baked: SDL's resampler would shift the loop points
FRAME_BYTES = 4  # 16-bit stereo
CHANNELS = 32
MUSIC_CHANNELS = 2  # one fades out while the other fades in
FADE_MS = 800


class MixerAudio:
    """Silent when there is no audio device, or a file is missing or damaged."""

    def __init__(self, static: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._static = static
        self._clock = clock
        self._sounds: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._waiting: list[tuple[float, pygame.mixer.Sound, float]] = []
        self._music_channel = 0
        self.music: str | None = None
        self.available = _open_mixer()

    def play(self, name: str, volume: float, pitch: float, delay: float) -> None:
        if not self.available or volume <= 0 or pitch <= 0:
            return
        with contextlib.suppress(OSError, pygame.error):
            self._waiting.append((self._clock() + delay, self.sound(name, pitch), volume))
        self.update()

    def sound(self, name: str, pitch: float) -> pygame.mixer.Sound:
        percent = max(1, round(pitch * 100))
        if (name, percent) not in self._sounds:
            samples = _decode(self._static / "sounds" / f"{name}.ogg")
            self._sounds[name, percent] = _at_rate(samples, RATE * percent // 100)
        return self._sounds[name, percent]

    def update(self) -> None:
        """Once a frame: starts the sounds whose delay is over."""
        now = self._clock()
        for due, sound, volume in self._waiting:
            if due <= now and (channel := sound.play()):
                channel.set_volume(volume)
        self._waiting = [entry for entry in self._waiting if entry[0] > now]

    def loop(self, name: str | None, volume: float) -> None:
        if not self.available:
            return
        if name != self.music:
            self.music = name
            pygame.mixer.Channel(self._music_channel).fadeout(FADE_MS)
            self._music_channel = (self._music_channel + 1) % MUSIC_CHANNELS
            pygame.mixer.Channel(self._music_channel).stop()
            if name is not None:
                with contextlib.suppress(OSError, ContentError, pygame.error):
                    pygame.mixer.Channel(self._music_channel).play(self._cut_loop(name), loops=-1, fade_ms=FADE_MS)
        # A fade owns the channel's volume, so ours goes on the sound.
        if playing := pygame.mixer.Channel(self._music_channel).get_sound():
            playing.set_volume(volume)

    def _cut_loop(self, name: str) -> pygame.mixer.Sound:
        points = read_json(self._static / "sounds" / "index.json")["music"][name]
        start, end = (round(points[key].number(0) * RATE) * FRAME_BYTES for key in ("start", "end"))
        points.raise_problems()
        return pygame.mixer.Sound(buffer=_decode(self._static / "music" / f"{name}.ogg")[start:end])


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(MUSIC_CHANNELS)
    return True


@functools.cache
def _decode(path: Path) -> bytes:
    return pygame.mixer.Sound(path).get_raw()


def _at_rate(samples: bytes, rate: int) -> pygame.mixer.Sound:
    """The mixer has no pitch control, but it resamples a WAV that claims another rate."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, rate, 0, "NONE", ""))
        writer.writeframes(samples)
    file.seek(0)
    return pygame.mixer.Sound(file=file)

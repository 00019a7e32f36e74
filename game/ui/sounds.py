"""Plays sounds and music at the levels of assets/tuning/sound.json and the player's settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.host.base import Audio

TUNING = ASSETS / "tuning" / "sound.json"


class Tuning(NamedTuple):
    volume: float = 1
    cooldown: float = 0
    delay: float = 0
    pitch: float = 1


def _tuning(field: Field, defaults: Tuning) -> Tuning:
    return Tuning(
        volume=field["volume"].number(0, 4, default=defaults.volume),
        cooldown=field["cooldown"].number(0, 10, default=defaults.cooldown),
        delay=field["delay"].number(0, 10, default=defaults.delay),
        pitch=field["pitch"].number(0.25, 4, default=defaults.pitch),
    )


class Sounds:
    def __init__(self, audio: Audio) -> None:
        document = read_json(TUNING)
        defaults = _tuning(document["defaults"], Tuning())
        self._master = document["master"].number(0, 1)
        self._sounds = {name: _tuning(field, defaults) for name, field in document["sounds"].entries().items()}
        self._loops = {name: _tuning(field, Tuning()) for name, field in document["music"].entries().items()}
        document.raise_problems()
        self._audio = audio
        self._sound_level = self._music_level = 1.0
        self._music: str | None = None
        self._now = 0.0
        self._quiet_until: dict[str, float] = {}

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def set_levels(self, music: float, sound: float) -> None:
        self._music_level, self._sound_level = music, sound
        self.loop(self._music)

    @contextmanager
    def hushed(self) -> Iterator[None]:
        level, self._sound_level = self._sound_level, 0
        try:
            yield
        finally:
            self._sound_level = level

    def play(self, name: str, pitch: float = 1) -> None:
        tuning = self._sounds[name]
        if self._sound_level and self._now >= self._quiet_until.get(name, 0):
            self._quiet_until[name] = self._now + tuning.cooldown
            self._audio.play(name, self._master * self._sound_level * tuning.volume, tuning.pitch * pitch, tuning.delay)

    def loop(self, name: str | None) -> None:
        self._music = name
        if name and self._music_level:
            self._audio.loop(name, self._master * self._music_level * self._loops[name].volume)
        else:
            self._audio.loop(None, 0)

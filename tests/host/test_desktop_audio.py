import json

import numpy as np
import pygame
import pytest
import soundfile

from game.host.desktop_audio import CHANNELS, MUSIC_CHANNELS, RATE, MixerAudio


@pytest.fixture
def static(tmp_path):
    tone = 0.3 * np.sin(np.arange(8 * RATE) * 0.1)
    for name in ("sounds/gong", "music/menu", "music/stage"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        soundfile.write(tmp_path / f"{name}.ogg", tone, RATE)
    (tmp_path / "sounds/damaged.ogg").write_text("not sound")
    loops = {"menu": {"start": 0.25, "end": 1.75}, "stage": {"start": 0, "end": 1}}
    (tmp_path / "sounds/index.json").write_text(json.dumps({"music": loops}))
    pygame.mixer.quit()
    yield tmp_path
    pygame.mixer.stop()


def lengths(channels):
    return sorted(sound.get_length() for each in channels if (sound := pygame.mixer.Channel(each).get_sound()))


def effects():
    return lengths(range(MUSIC_CHANNELS, CHANNELS))


def test_sounds_overlap_and_wait_for_their_delay_and_a_higher_pitch_is_shorter(static):
    now = [0]
    audio = MixerAudio(static, lambda: now[0])
    audio.play("gong", 1, 1, 0)
    audio.play("gong", 1, 2, 0.5)
    assert effects() == pytest.approx([8], abs=0.01)
    now[0] = 0.5
    audio.update()
    assert effects() == pytest.approx([4, 8], abs=0.01)


def test_music_is_cut_to_its_loop_and_naming_it_again_changes_only_its_volume(static):
    audio = MixerAudio(static)
    audio.loop("menu", 1)
    audio.loop("menu", 0.5)
    assert lengths(range(MUSIC_CHANNELS)) == [1.5]
    assert pygame.mixer.Channel(1).get_sound().get_volume() == 0.5
    audio.loop("stage", 1)
    assert lengths([0]) == [1]


def test_what_is_missing_or_damaged_is_silence(static):
    audio = MixerAudio(static)
    audio.play("damaged", 1, 1, 0)
    audio.play("unknown", 1, 1, 0)
    audio.loop("unknown", 1)
    assert not pygame.mixer.get_busy()


def test_a_machine_with_no_audio_device_is_silent(static, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = MixerAudio(static)
    audio.play("gong", 1, 1, 0)
    audio.loop("menu", 1)
    assert not audio.available
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert MixerAudio(static).available

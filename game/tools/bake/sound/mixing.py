"""Plays a score in a room, and brings the result to a standard loudness."""

import functools
import zlib

import numpy as np

from game.tools.bake.sound.dsp import RATE, Samples, add, band, clock, convolved, faded, frames, loudness, noise
from game.tools.bake.sound.notation import Note
from game.tools.bake.sound.scores import INSTRUMENTS, Part, Score

MUSIC_LOUDNESS = -21  # dB, over the whole loop
EFFECT_LOUDNESS = -15  # dB, over the loudest EFFECT_WINDOW seconds
EFFECT_WINDOW = 0.1
CEILING = 0.75  # leaves room for the encoders' overshoot
LONGEST_RING = 7  # seconds: a gong, and then the room
INAUDIBLE = 0.005
TAKES = 3  # of each note, so that repeats are not identical


def render_loop(score: Score) -> Samples:
    """One period in stereo. What rings past the end is heard at the start."""
    played = _perform(score, looseness=1, reverberation=1.7)
    period = frames(score.seconds)
    loop = np.zeros((2, period), dtype=np.float32)
    for start in range(0, played.shape[-1], period):
        add(loop, played[:, start:], 0)
    return _levelled(loop, MUSIC_LOUDNESS, score.seconds)


def render_effect(score: Score) -> Samples:
    played = np.trim_zeros(_perform(score, looseness=0, reverberation=0.8)[0], "b")
    samples = _levelled(band(played, 70, 9000), EFFECT_LOUDNESS, EFFECT_WINDOW)
    end = np.flatnonzero(np.abs(samples) > INAUDIBLE)[-1]
    return faded(samples[: end + frames(0.02)], 0.0005, 0.04)


def _perform(score: Score, looseness: float, reverberation: float) -> Samples:
    mix = np.zeros((2, frames(score.seconds + LONGEST_RING)), dtype=np.float32)
    sent = np.zeros_like(mix[0])
    for part in score.parts:
        track = _play(part, len(sent), looseness)
        mix[0] += track * (1 - part.pan) ** 0.5
        mix[1] += track * (1 + part.pan) ** 0.5
        sent += track * part.room
    add(mix, convolved(sent[: np.flatnonzero(mix.any(axis=0))[-1]], _room(reverberation)), 0)
    return mix


def _play(part: Part, length: int, looseness: float) -> Samples:
    """With `looseness`, each note is a little early or late, and loud or soft, as a player's would be."""
    random = np.random.default_rng(zlib.crc32(part.instrument.encode()))
    track = np.zeros(length, dtype=np.float32)
    for start, note, force in part.events:
        sound = _take(part.instrument, note, int(random.integers(TAKES)))
        gain = part.volume * force * (1 + looseness * random.uniform(-0.12, 0.12))
        add(track, gain * sound, start + looseness * random.uniform(-0.005, 0.005))
    return track


@functools.lru_cache(maxsize=256)
def _take(instrument: str, note: Note, number: int) -> Samples:
    return INSTRUMENTS[instrument](note, np.random.default_rng([number, note.steps[0].key]))


@functools.cache
def _room(seconds: float) -> Samples:
    """What each ear hears after a clap: it falls by 60 dB in `seconds`, and the treble sooner."""
    random = np.random.default_rng(0)
    time = clock(seconds)
    ears = np.zeros((2, len(time)), dtype=np.float32)
    for ear in ears:
        for low, high, share in ((200, 1200, 1), (1200, 3500, 0.75), (3500, 7000, 0.4)):
            echoes = noise(len(time), low, high, random) * np.exp(-6.9 * time / (share * seconds))
            add(ear, faded(echoes, 0.02, 0.1), 0.015)
        # A gain of about 1 for the melody's range, where a part of this energy lies.
        ear *= (3500 / RATE * 2 / float(np.sum(ear**2))) ** 0.5
    return ears


def _levelled(samples: Samples, target: float, window: float) -> Samples:
    """Peaks above half the ceiling are rounded off, so that none passes it."""
    samples = samples * 10 ** ((target - loudness(samples, window)) / 20)
    knee = CEILING / 2
    within = np.clip(samples, -knee, knee)
    return np.asarray(within + knee * np.tanh((samples - within) / knee), dtype=np.float32)

"""Strings and flute, built partial by partial so that they can bend and stay in tune."""

import numpy as np

from game.tools.bake.sound.dsp import (
    RATE,
    Random,
    Samples,
    add,
    clock,
    faded,
    frames,
    noise,
    phase_of,
    smoothstep,
    swept_noise,
)
from game.tools.bake.sound.notation import Note

HIGHEST_PARTIAL = 11000
SOUNDBOARD = ((0, 200, 420, 800, 1300, 2600, 5000, 11000), (0.5, 0.8, 1.1, 0.9, 1.1, 1.1, 0.9, 0.3))  # hertz, gain


def tranh(note: Note, random: Random) -> Samples:
    """Đàn tranh: a thin steel string, picked near the bridge and left to ring."""
    seconds = note.seconds + (0.9 if note.seconds > 0.1 else 0.7)
    hertz = note.curve(seconds, slur=0.11, vibrato=0.28)
    time, phase, pitch = clock(seconds), phase_of(hertz), float(hertz[0])
    pick = random.uniform(0.11, 0.15)
    tone = np.zeros_like(time)
    for number in range(1, min(22, int(HIGHEST_PARTIAL / hertz.max())) + 1):
        partial = pitch * number
        gain = float(np.sin(np.pi * number * pick) / number**1.15 * np.interp(partial, *SOUNDBOARD))
        decay = 1.0 + partial / 900 + (partial / 3000) ** 2
        t = time[: frames(8 / decay)]
        # Stiffness sharpens the upper partials, and the string's two planes of motion fade apart and beat.
        angle = number * phase[: len(t)] + 2 * np.pi * partial * 2e-5 * (number**2 - 1) * t + random.uniform(0, 6.3)
        prompt = np.exp(-3.5 * decay * t) * np.sin(angle + random.uniform(-5, 5) * t)
        tone[: len(t)] += gain * (prompt + np.exp(-decay * t) * np.sin(angle))
    nail = clock(0.04)
    add(tone, 0.13 * noise(len(nail), 1200, 5500, random) * np.exp(-nail / 0.005), 0)
    return faded(0.5 * tone, 0.0015, 0.6)


def bau(note: Note, random: Random) -> Samples:
    """Đàn bầu: a round harmonic that the rod bends like a voice, and the palm stops for the next note."""
    seconds = note.seconds + 0.12
    hertz = note.curve(seconds, slur=0.16, vibrato=0.42)
    time = clock(seconds)
    phase = phase_of(hertz * (1 - 0.02 * np.exp(-time / 0.035)))
    tone = np.zeros_like(time)
    for number, gain in enumerate((1, 0.5, 0.3, 0.13, 0.08, 0.04, 0.02), 1):
        if number * hertz.max() < HIGHEST_PARTIAL:
            tone += gain * np.exp(-(0.3 + 0.3 * number) * time) * np.sin(number * phase + random.uniform(0, 6.3))
    return faded(0.5 * tone * (0.8 + 0.35 * np.exp(-time / 0.05)), 0.005, 0.16)


def bass(note: Note, random: Random) -> Samples:
    """A slack silk string. Its overtones carry the line on a speaker that has no bass."""
    seconds = note.seconds + 0.08
    time, phase = clock(seconds), phase_of(note.curve(seconds, slur=0.09))
    tone = np.zeros_like(time)
    for number, gain in enumerate((1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.08, 0.08), 1):
        tone += gain * np.exp(-(0.6 + 0.7 * number) * time) * np.sin(number * phase + random.uniform(0, 6.3))
    return faded(0.4 * tone, 0.006, 0.12)


def flute(note: Note, random: Random) -> Samples:
    """Sáo trúc: the breath sounds first, and the tone brightens as it swells."""
    seconds = note.seconds + 0.04
    time = clock(seconds)
    hertz = note.curve(seconds, slur=0.035, vibrato=0.2) * (1 - 0.015 * np.exp(-time / 0.03))
    phase = phase_of(hertz * (1 + 0.0012 * noise(len(time), 2, 12, random)))
    swell = (0.8 + 0.2 * smoothstep(time / 0.3)) * (1 - 0.35 * smoothstep((time - 0.4) / max(seconds, 0.8)))
    swell *= 1 + 0.04 * noise(len(time), 3, 9, random)
    tone = np.zeros_like(time)
    for number, gain in enumerate((1, 0.28, 0.2, 0.06, 0.035, 0.012), 1):
        if number * hertz.max() < RATE / 2:
            tone += gain * swell**number * np.sin(number * phase)
    breath = 0.05 * swept_noise(hertz, 0.25, random) + 0.014 * noise(len(time), 1800, 5000, random)
    return faded(0.45 * (tone + breath * (1 + 3 * np.exp(-time / 0.04))), 0.035, min(0.14, seconds / 3))

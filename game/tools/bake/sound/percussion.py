"""Things that are struck: each is a few ringing modes and the noise of the blow."""

from dataclasses import dataclass

import numpy as np

from game.tools.bake.sound.dsp import RATE, Random, Samples, add, clock, faded, noise, phase_of
from game.tools.bake.sound.notation import Note

DIES_AWAY = 6  # time constants


@dataclass(frozen=True)
class Struck:
    modes: tuple[tuple[float, float, float], ...]  # ratio to the note's pitch, gain, time constant in seconds
    blow: tuple[float, float, float, float]  # noise: lowest and highest hertz, gain, time constant
    stretch: float = 0  # how sharp a skin is at the moment of the blow

    def __call__(self, note: Note, random: Random) -> Samples:
        seconds = DIES_AWAY * max(ring for _, _, ring in self.modes)
        time = clock(seconds)
        hertz = note.curve(seconds) * (1 + self.stretch * np.exp(-time / 0.02))
        tone = np.zeros_like(time)
        for ratio, gain, ring in self.modes:
            if ratio * hertz.max() < 0.45 * RATE:
                tone += gain * random.uniform(0.85, 1.15) * np.exp(-time / ring) * np.sin(phase_of(ratio * hertz))
        low, high, gain, ring = self.blow
        time = clock(DIES_AWAY * ring)
        add(tone, gain * noise(len(time), low, high, random) * np.exp(-time / ring), 0)
        return faded(0.55 * tone, 0.0008, seconds / 4)


# Đàn t'rưng, the bamboo xylophone.
trung = Struck(((1, 1, 0.13), (2, 0.12, 0.07), (3, 0.3, 0.04), (5.4, 0.12, 0.015)), (700, 3500, 0.16, 0.005))
# Mõ and song loan, hollow wood.
block = Struck(((1, 1, 0.028), (1.58, 0.35, 0.014), (2.7, 0.25, 0.008)), (900, 4500, 0.22, 0.003))
# Phách, a slat of bamboo; also the rim of a drum.
clapper = Struck(((1, 0.7, 0.013), (1.47, 0.55, 0.01), (2.3, 0.4, 0.007), (3.4, 0.2, 0.005)), (1200, 6000, 0.35, 0.004))
drum = Struck(
    (
        *((1, 0.8, 0.13), (1.5, 0.4, 0.1), (2.02, 0.5, 0.1), (2.65, 0.45, 0.085)),
        *((3.2, 0.45, 0.075), (4.1, 0.4, 0.06), (5.05, 0.3, 0.05), (6.3, 0.2, 0.035)),
    ),
    (300, 1800, 0.3, 0.02),
    stretch=0.3,
)
bell = Struck(
    ((1, 1, 0.24), (1.002, 0.3, 0.28), (2, 0.2, 0.14), (3.01, 0.14, 0.08), (4.2, 0.1, 0.04), (5.43, 0.06, 0.02)),
    (3000, 9000, 0.04, 0.002),
)
# Chiêng, a bossed gong: its modes come in close pairs, which throb.
gong = Struck(
    (
        *((1, 1, 0.75), (1.008, 0.35, 0.7), (2, 0.7, 0.6), (2.012, 0.35, 0.55), (2.99, 0.45, 0.45), (3.02, 0.2, 0.4)),
        *((3.76, 0.3, 0.5), (4.52, 0.25, 0.4), (5.31, 0.22, 0.4), (6.7, 0.16, 0.3), (8.2, 0.12, 0.25)),
    ),
    (200, 2200, 0.2, 0.03),
    stretch=0.02,
)


def cymbal(note: Note, random: Random) -> Samples:
    """Chũm choẹ: a crowd of unrelated modes above the note, damped by the end of its length."""
    time = clock(note.seconds + 0.05)
    lowest = float(note.curve(0.01)[0])
    tone = 0.3 * noise(len(time), 2500, 7500, random)
    for hertz in np.geomspace(lowest, 8500, 44) * random.uniform(0.96, 1.04, 44):
        tone += 0.08 * np.sin(2 * np.pi * float(hertz) * time + random.uniform(0, 6.3))
    return faded(0.6 * tone * np.exp(-4.5 * time / time[-1]), 0.002, 0.05)


def shaker(note: Note, random: Random) -> Samples:
    time = clock(0.11)
    middle = float(note.curve(0.01)[0])
    return faded(0.4 * noise(len(time), middle, 1.8 * middle, random) * np.exp(-time / 0.025), 0.012, 0.03)

"""Noises of the market. Each lasts as long as its note, and the pitch sets its tone or its brightness."""

import numpy as np

from game.tools.bake.sound.dsp import (
    Random,
    Samples,
    add,
    band,
    clock,
    faded,
    frames,
    noise,
    phase_of,
    swept_noise,
)
from game.tools.bake.sound.notation import Note

SHORTEST = 0.02


def bubble(note: Note, random: Random) -> Samples:
    hertz, progress = _course(note)
    phase = phase_of(hertz)
    return faded(0.8 * (np.sin(phase) + 0.15 * np.sin(2 * phase)) * np.exp(-3.5 * progress), 0.002, SHORTEST)


def whistle(note: Note, random: Random) -> Samples:
    hertz, _ = _course(note)
    tone = np.sin(phase_of(hertz)) + 0.3 * swept_noise(hertz, 0.15, random)
    return faded(0.4 * tone, note.seconds / 4, note.seconds / 2)


def air(note: Note, random: Random) -> Samples:
    """A whoosh, which swells and passes."""
    hertz, _ = _course(note)
    return faded(0.3 * swept_noise(hertz, 0.9, random), 0.35 * note.seconds, 0.65 * note.seconds)


def burst(note: Note, random: Random) -> Samples:
    """Noise that starts at once and dies away: a crack when short, a hiss or a roar when long."""
    hertz, progress = _course(note)
    return faded(0.45 * swept_noise(hertz, 1.7, random) * np.exp(-5 * progress), 0.001, note.seconds / 4)


def boom(note: Note, random: Random) -> Samples:
    """Overdriven, so that a small speaker has overtones to play."""
    hertz, progress = _course(note)
    thump = np.sin(phase_of(hertz * (1 + 1.6 * np.exp(-progress * note.seconds / 0.025))))
    rumble = swept_noise(hertz * (3 + 9 * np.exp(-7 * progress)), 2, random)
    driven = np.tanh(2.5 * (thump * np.exp(-6 * progress) + 0.55 * rumble * np.exp(-4.5 * progress)))
    return faded(0.7 * band(driven, 60, 5000), 0.002, note.seconds / 2)


def crackle(note: Note, random: Random) -> Samples:
    """Sparks, crumbs or splinters: a scatter of tiny snaps that thins out."""
    return _scatter(note, random, each_second=110, ring=0.0025)


def applause(note: Note, random: Random) -> Samples:
    return faded(_scatter(note, random, each_second=90, ring=0.008), note.seconds / 8, 0)


def slats(note: Note, random: Random) -> Samples:
    """Strips of bamboo that knock one after another."""
    hertz, _ = _course(note)
    track = np.zeros(len(hertz) + frames(0.06), dtype=np.float32)
    time = clock(0.05)
    for at in range(0, len(hertz), frames(0.024)):
        phase = 2 * np.pi * float(hertz[at]) * random.uniform(0.85, 1.2) * time
        knock = np.sin(phase) + 0.5 * np.sin(2.4 * phase) + 0.4 * noise(len(time), 1000, 5000, random)
        force = random.uniform(0.3, 0.5) * (0.5 + float(np.sin(np.pi * at / len(hertz))))
        add(track[at:], faded(force * knock * np.exp(-time / 0.007), 0.0005, 0.01), random.uniform(0, 0.008))
    return track


def horn(note: Note, random: Random) -> Samples:
    hertz, _ = _course(note)
    return faded(_voiced(hertz, [(900, 500, 0.7), (2300, 800, 0.6)]), 0.008, SHORTEST)


def engine(note: Note, random: Random) -> Samples:
    """A two-stroke that passes by; the pitch is its rate of firing."""
    hertz, _ = _course(note)
    hertz = hertz * (1 + 0.025 * noise(len(hertz), 5, 40, random))
    exhaust = noise(len(hertz), 500, 2500, random) * (0.5 + 0.5 * np.cos(phase_of(hertz))) ** 4
    tone = _voiced(hertz, [(330, 200, 1), (850, 400, 0.6), (1900, 600, 0.25)]) + 0.12 * exhaust
    return faded(tone, note.seconds / 5, note.seconds / 2)


def cat(note: Note, random: Random) -> Samples:
    """The mouth opens and closes: m, ee, ah, oo."""
    hertz, progress = _course(note)
    hertz = hertz * (1 + 0.006 * noise(len(hertz), 8, 50, random))
    moments = (0, 0.15, 0.45, 0.75, 1)
    jaw = np.interp(progress, moments, (500, 900, 1600, 1250, 700))
    tongue = np.interp(progress, moments, (3200, 3400, 2700, 1900, 1400))
    opening = np.interp(progress, moments, (0, 0.7, 0.8, 0.4, 0.1))
    tone = _voiced(hertz, [(jaw, 380, 1), (tongue, 450, opening), (4600, 600, 0.15 * opening)])
    return faded(tone, note.seconds / 6, note.seconds / 3)


def crowd(note: Note, random: Random) -> Samples:
    """A shout of "yeah" from people who each start at their own time and pitch."""
    hertz, progress = _course(note)
    track = np.zeros(len(hertz) + frames(0.2), dtype=np.float32)
    jaw = np.interp(progress, (0, 0.15, 0.7, 1), (400, 780, 700, 520))
    tongue = np.interp(progress, (0, 0.15, 0.7, 1), (2400, 1650, 1800, 2200))
    for _ in range(14):
        own = hertz * random.uniform(0.62, 1.35) * (1 + 0.018 * noise(len(hertz), 2, 25, random))
        size = random.uniform(0.9, 1.2)
        voice = _voiced(own, [(size * jaw, 170, 1), (size * tongue, 240, 0.55), (size * 2900, 350, 0.2)])
        add(track, faded(0.35 * voice, 0.1, note.seconds * random.uniform(0.4, 0.8)), random.uniform(0, 0.2))
    breath = swept_noise(jaw, 0.7, random) + 0.6 * swept_noise(tongue, 0.6, random)
    add(track, faded(0.1 * breath, 0.2, 0.7 * note.seconds), 0.05)
    return track


def _course(note: Note) -> tuple[Samples, Samples]:
    """At each sample: the pitch, and how much of the note has passed."""
    hertz = note.curve(max(note.seconds, SHORTEST), slur=0.03)
    return hertz, np.linspace(0, 1, len(hertz), dtype=np.float32)


def _scatter(note: Note, random: Random, each_second: int, ring: float) -> Samples:
    hertz, _ = _course(note)
    time = clock(6 * ring)
    track = np.zeros(len(hertz) + len(time), dtype=np.float32)
    for progress in random.random(max(3, round(each_second * note.seconds))) ** 1.5:
        at = int(progress * len(hertz))
        middle = float(hertz[at]) * random.uniform(0.6, 1.5)
        snap = faded(noise(len(time), middle, 1.3 * middle, random) * np.exp(-time / ring), 0.0003, ring)
        add(track[at:], snap * random.uniform(0.15, 0.55) * (1 - 0.85 * progress), 0)
    return track


def _voiced(hertz: Samples, formants: list[tuple[Samples | float, float, Samples | float]]) -> Samples:
    """A buzz heard through resonances, each given as its middle, its width and its gain."""
    phase = phase_of(hertz)
    tone = np.zeros_like(phase)
    for number in range(1, min(40, int(6000 / hertz.max())) + 1):
        for middle, width, gain in formants:
            response = gain / (1 + ((number * hertz - middle) / width) ** 2)
            tone += response / number**0.5 * np.sin(number * phase + 0.4 * number**2)
    return 0.25 * tone / float(tone.std())

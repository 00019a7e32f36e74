"""Reads a line of notes, such as `G4:1 _A4:.5 C5 E5:2~`. docs/sound.md explains the marks."""

import re
from typing import NamedTuple

import numpy as np

from game.tools.bake.sound.dsp import Samples, clock, smoothstep

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
STRINGS = {SEMITONES[letter] for letter in "GACDE"}  # the đàn tranh's tuning, which a glissando runs across
FORCES = {"!": 1.4, "?": 0.55}
STRUM_SECONDS = 0.018
TREMOLO_SECONDS = 0.075
SHORTEST_NOTE_SECONDS = 0.01
LONGEST_NOTE_SECONDS = 10

PITCH = r"[A-G][1-8]"
TOKEN = re.compile(
    rf"(?:-|(?P<join>[_>])(?P<target>{PITCH})|(?P<run>{PITCH}\.\.{PITCH})|(?P<chord>{PITCH}(?:\+{PITCH})*))"
    r"(?::(?P<beats>\d*\.?\d+))?(?P<marks>[~*!?]*)"
)


class NotationError(ValueError):
    """A line of notes cannot be read."""


class Step(NamedTuple):
    key: int  # as in MIDI: 69 is A4
    seconds: float
    sweeps: bool = False  # takes its whole length to arrive


class Note(NamedTuple):
    """One pluck, breath or blow, and the pitches that it passes through."""

    steps: tuple[Step, ...]
    vibrato: bool = False

    @property
    def seconds(self) -> float:
        return sum(step.seconds for step in self.steps)

    def curve(self, seconds: float, slur: float = 0.05, vibrato: float = 0.3) -> Samples:
        """The pitch in hertz at each sample. A slur takes `slur` seconds; `vibrato` is in semitones."""
        time = clock(seconds)
        keys = np.full_like(time, self.steps[0].key)
        start = 0.0
        for before, step in zip(self.steps, self.steps[1:], strict=False):
            start += before.seconds
            # A player starts a slur early, to arrive near the beat.
            early = min(slur, before.seconds) / 2
            progress = (time - start) / max(step.seconds, 0.001) if step.sweeps else (time - start + early) / slur
            keys += (step.key - before.key) * smoothstep(progress)
        if self.vibrato:
            held = time - start
            keys += vibrato * smoothstep((held - 0.12) / 0.4) * np.sin(2 * np.pi * 5.4 * held)
        return np.asarray(440 * np.exp2((keys - 69) / 12))


class Event(NamedTuple):
    start: float
    note: Note
    force: float


def read_line(line: str, beat: float) -> tuple[list[Event], float]:
    """Its events and its length in seconds, when a beat lasts `beat` seconds."""
    events: list[Event] = []
    now, seconds, resting = 0.0, beat, True
    for token in line.split():
        if token == "|":
            if abs(now / beat - 4 * round(now / beat / 4)) > 1e-6:
                raise NotationError(f"has a bar line after {now / beat:g} beats, but a bar has 4")
            continue
        if not (found := TOKEN.fullmatch(token)):
            raise NotationError(f"has {token[:20]!r}, which is not a note")
        if found["beats"]:
            seconds = float(found["beats"]) * beat
        if seconds > LONGEST_NOTE_SECONDS:
            raise NotationError(f"has {token[:20]!r}, which is over the limit of {LONGEST_NOTE_SECONDS} seconds")
        if not found["join"]:
            events += _strokes(found, now, seconds)
        elif resting:
            raise NotationError(f"has {token!r} with no note to slide from")
        else:
            steps = (*events[-1].note.steps, Step(_key(found["target"]), seconds, found["join"] == ">"))
            events[-1] = events[-1]._replace(note=Note(steps, "~" in found["marks"]))
        now += seconds
        resting = token.startswith("-")
        if events and events[-1].note.seconds > LONGEST_NOTE_SECONDS:
            raise NotationError(f"has a slide to {token[:20]!r} over the limit of {LONGEST_NOTE_SECONDS} seconds")
    if any(event.note.seconds < SHORTEST_NOTE_SECONDS for event in events):
        raise NotationError(f"has a note of no length, or under {SHORTEST_NOTE_SECONDS} seconds")
    return events, now


def _strokes(token: re.Match[str], start: float, seconds: float) -> list[Event]:
    marks = token["marks"]
    force = next((force for mark, force in FORCES.items() if mark in marks), 1.0)

    def stroke(key: int, delay: float, length: float, share: float) -> Event:
        return Event(start + delay, Note((Step(key, length),), "~" in marks), force * share)

    if token["run"]:
        first, last = map(_key, token["run"].split(".."))
        way = 1 if last >= first else -1
        keys = [key for key in range(first, last + way, way) if key % 12 in STRINGS or key == first]
        gap = seconds / len(keys)
        return [stroke(key, at * gap, gap, 0.3 + 0.35 * at / len(keys)) for at, key in enumerate(keys)]
    keys = [_key(name) for name in re.findall(PITCH, token["chord"] or "")]
    if "*" in marks:
        count = max(1, round(seconds / TREMOLO_SECONDS))
        shares = [0.85] + [0.36 if at % 2 else 0.46 for at in range(1, count)]
        gap = seconds / count
        return [stroke(key, at * gap, gap, share) for key in keys for at, share in enumerate(shares)]
    return [stroke(key, at * STRUM_SECONDS, seconds, len(keys) ** -0.4) for at, key in enumerate(keys)]


def _key(name: str) -> int:
    return SEMITONES[name[0]] + 12 * (int(name[1]) + 1)

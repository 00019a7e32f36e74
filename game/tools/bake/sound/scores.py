"""Reads the music and the effects in assets/sound. docs/sound.md describes the files."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.core.checked import Field, read_json
from game.tools.bake.sound import foley, melodic, percussion
from game.tools.bake.sound.dsp import Random, Samples
from game.tools.bake.sound.notation import Event, NotationError, Note, read_line

SECTION_BEATS = 16
LONGEST_LOOP_SECONDS = 120
LONGEST_EFFECT_SECONDS = 10

INSTRUMENTS: dict[str, Callable[[Note, Random], Samples]] = {
    "tranh": melodic.tranh,
    "bau": melodic.bau,
    "bass": melodic.bass,
    "flute": melodic.flute,
    "trung": percussion.trung,
    "block": percussion.block,
    "clapper": percussion.clapper,
    "drum": percussion.drum,
    "bell": percussion.bell,
    "gong": percussion.gong,
    "cymbal": percussion.cymbal,
    "shaker": percussion.shaker,
    "bubble": foley.bubble,
    "whistle": foley.whistle,
    "air": foley.air,
    "burst": foley.burst,
    "boom": foley.boom,
    "crackle": foley.crackle,
    "applause": foley.applause,
    "slats": foley.slats,
    "horn": foley.horn,
    "engine": foley.engine,
    "cat": foley.cat,
    "crowd": foley.crowd,
}


class Part(NamedTuple):
    instrument: str
    events: list[Event]
    volume: float
    pan: float
    room: float


class Score(NamedTuple):
    parts: list[Part]
    seconds: float


def read_effects(path: Path) -> dict[str, Score]:
    document = read_json(path)
    effects = {name: _effect(layers) for name, layers in document.entries().items()}
    for name in effects:
        if not (name.isascii() and name.isidentifier()):
            document[name].report("must be named with letters, digits and underscores")
    document.raise_problems()
    return effects


def read_music(path: Path) -> Score:
    document = read_json(path)
    beat = 60 / document["tempo"].number(40, 240)
    form = [section.text() for section in document["form"].items()]
    # Whole hundredths of a second are whole samples at every common rate, so a resampled loop still joins.
    seconds = round(len(form) * SECTION_BEATS * beat, 2)
    if not 0 < seconds <= LONGEST_LOOP_SECONDS:
        document["form"].report(f"must last up to {LONGEST_LOOP_SECONDS} seconds, not {seconds:g}")
        document.raise_problems()
    parts = [_part(part, _arranged(part["sections"], form, beat)) for part in document["parts"].items()]
    if not document.problems and not any(part.events for part in parts):
        document["parts"].report("must have a note")
    document.raise_problems()
    return Score(parts, seconds)


def _effect(layers: Field) -> Score:
    parts = [_part(layer, _line(layer["notes"], beat=1)[0]) for layer in layers.items()]
    ends = [event.start + event.note.seconds for part in parts for event in part.events]
    if not ends:
        layers.report("must have a note")
    elif max(ends) > LONGEST_EFFECT_SECONDS:
        layers.report(f"is over the limit of {LONGEST_EFFECT_SECONDS} seconds")
    return Score(parts, max(ends, default=0))


def _part(part: Field, events: list[Event]) -> Part:
    return Part(
        part["instrument"].choice(INSTRUMENTS),
        events,
        part["volume"].number(0.01, 2, default=1),
        part["pan"].number(-1, 1, default=0),
        part["room"].number(0, 1, default=0.15),
    )


def _arranged(sections: Field, form: list[str], beat: float) -> list[Event]:
    """Puts each line in the sections that its key names, repeating a line of one or two bars to fill them."""
    events = []
    for names, line in sections.entries().items():
        phrase, seconds = _line(line, beat)
        beats = round(seconds / beat, 6)
        if unknown := set(names.split()) - set(form):
            line.report(f"names {min(unknown)!r}, which is not in the form")
        elif phrase and beats not in (4, 8, SECTION_BEATS):
            line.report(f"must last 4, 8 or {SECTION_BEATS} beats, not {beats:g}")
        elif phrase:
            for start in range(0, len(form) * SECTION_BEATS, int(beats)):
                if form[start // SECTION_BEATS] in names.split():
                    events += [event._replace(start=event.start + start * beat) for event in phrase]
    return events


def _line(notes: Field, beat: float) -> tuple[list[Event], float]:
    try:
        return read_line(notes.text(), beat)
    except NotationError as error:
        notes.report(str(error))
        return [], 0

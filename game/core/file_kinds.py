"""Tells the game's JSON files apart, so that one given in place of another is called what it is."""

import re

from game.core.near_miss import bare
from game.core.phrases import Phrase

# Each kind is known by any of its telltale keys, however they are capitalised. The texts name it as "kind.<kind>".
TELLTALES = {
    "stage": ("stageId", "grid", "tiles", "tileMap", "moves", "objectives"),
    "save": ("boosted_at", "endless_best"),
    "replay": ("actions",),
    "journey": ("districts",),
    "layout": ("designWidth", "designHeight", "elements"),
    "score": ("cascade", "spareMove"),
    "set": ("set", "cards"),
    "puzzles": ("puzzles",),
    "starters": ("starters",),
    "field": ("decks",),
    "formats": ("formats",),
    "lesson": ("steps",),
    "economy": ("rewards", "packs"),
    "run_attacks": ("boardAttacks",),
    "run_charms": ("charms",),
    "run_rivals": ("runRivals",),
    "run_tales": ("tales",),
    "run_tuning": ("firstChoice",),
    "music": ("tempo", "form", "parts"),
    "pack": ("id", "stages"),
}

# The zeros and high bytes are those of a byte order mark, or of UTF-16.
_JSON_START = re.compile(rb'[\s\0\xef\xbb\xbf\xfe\xff]*+(?:$|\{|\[|"[^"\n]*"\s*:|[/#`][^{]*+\{\s*["\n\0])')


def kind_of(value: object) -> str | None:
    keys = set(map(bare, value)) if isinstance(value, dict) else set()
    return next((kind for kind, telltales in TELLTALES.items() if not keys.isdisjoint(map(bare, telltales))), None)


def not_a(kind: str, value: object = None) -> Phrase:
    """Says what it is instead, if that is known."""
    wanted, found = Phrase(f"kind.{kind}"), kind_of(value)
    if found in (None, kind):
        return Phrase("not_a", wanted=wanted)
    return Phrase("other_kind", wanted=wanted, found=Phrase(f"kind.{found}"))


def is_meant_as_json(data: bytes) -> bool:
    """True of JSON with a slip in it, and false of a picture, a spreadsheet or a deck list."""
    return _JSON_START.match(data) is not None

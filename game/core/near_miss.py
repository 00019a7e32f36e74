"""Tells what a misspelt word was meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches

LIKENESS = 0.75  # one wrong or swapped letter in four


def bare(key: str) -> str:
    """The same for tileMap, tilemap and tile_map."""
    return "".join(filter(str.isalnum, key.casefold()))


def closest(word: str, options: Iterable[str]) -> str | None:
    by_spelling = {bare(option): option for option in options}
    found = get_close_matches(bare(word), by_spelling, 1, LIKENESS)
    return by_spelling[found[0]] if found else None

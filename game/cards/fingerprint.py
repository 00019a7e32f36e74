"""Tells whether two installs, such as a site and its server, play the same game."""

import json
import zlib
from functools import cache

from game.cards.catalogue import catalogue
from game.cards.decks import starters
from game.cards.editions import rules_of
from game.cards.formats import formats
from game.cards.puzzles import puzzles
from game.cards.saving import position_to_json


@cache
def fingerprint() -> str:
    """Of the cards' rules, the formats, the starter decks and the puzzles. Not of any words or art."""
    content = (
        {name: rules_of(card) for name, card in catalogue().items()},
        {name: rules.to_json() for name, rules in formats().items()},
        {name: {starter.id: starter.cards for starter in starters(name)} for name in formats()},
        {name: (puzzle.goal, puzzle.prizes, position_to_json(puzzle.start)) for name, puzzle in puzzles().items()},
    )
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"

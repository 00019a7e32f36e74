"""Content packs: reading and checking their folders, laying them out for the game, and their schemas."""

import re

MANIFEST = "pack.json"
FOLDERS = ("stages", "cards", "art", "texts")
TEXT_KEY = re.compile(r"about|(page|stage)\.[1-9][0-9]{0,8}")
LONGEST_TEXT = 120

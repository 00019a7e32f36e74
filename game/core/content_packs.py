"""The content packs that this copy of the game was given. `game/tools/content` checks them, and lays them out so:

    index.json                      each pack's id, name, texts and scenery
    stages/ID/stage_NNN.json
    cards/ID/set_NN.json, puzzles_NN.json
    static/                         their pictures, named as in a site

All that a pack holds is known by the pack's id, a dot and its own id. None of the game's own ids has a dot.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.core.checked import Field
from game.core.paths import ASSETS
from game.core.phrases import Phrase

VARIABLE = "PHO_LOGIC_LAID_OUT"  # names that folder; a variable, so that worker processes have the packs too
IN_A_SITE = ASSETS / "content"
INDEX = "index.json"
PACK_ID = re.compile(r"[a-z][a-z0-9_]{0,19}")
LONGEST_NAME = 30


class ContentPack(NamedTuple):
    id: str
    name: Mapping[str, str]  # by language
    texts: Mapping[str, Mapping[str, str]]  # by key, and then by language
    scenery: tuple[str, ...]  # those of "road" and "stage" that it has a picture for
    cover: str  # the card on its pack in the shop, if it names one


def content_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or IN_A_SITE)


@cache
def content_packs() -> tuple[ContentPack, ...]:
    index = content_folder() / INDEX
    return tuple(ContentPack(**pack) for pack in json.loads(index.read_bytes())) if index.exists() else ()


def qualified(pack: str, name: str) -> str:
    return f"{pack}.{name}" if pack else name


def pack_of(name: str) -> str:
    """Empty for what is the game's own."""
    return name.rpartition(".")[0]


def is_installed(pack: str) -> bool:
    return not pack or any(each.id == pack for each in content_packs())


def read_pack_id(field: Field) -> str:
    text = field.text()
    if isinstance(field.value, str) and not PACK_ID.fullmatch(text):
        field.report(Phrase("pack_id"))
    return text

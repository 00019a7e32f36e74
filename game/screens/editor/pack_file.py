"""A Workshop pack as one file, on its way out of the game and back in. `--content` takes the same file."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable

from game.core.checked import ContentError, Field, Problem
from game.core.content_packs import LONGEST_NAME, read_pack_id
from game.core.phrases import Phrase
from game.core.words import read_text
from game.match3.stage_file import parse_stage
from game.match3.stage_maps import short_list
from game.profile.save import Document, StagePack
from game.profile.stage_packs import MOST_STAGES


def write_pack(key: str, name: dict[str, str], stages: Iterable[Document]) -> str:
    lines = ",\n".join(f"    {json.dumps(stage, ensure_ascii=False)}" for stage in stages)
    head = f'  "id": {json.dumps(key)},\n  "name": {json.dumps(name, ensure_ascii=False)},'
    return f'{{\n{head}\n  "stages": [\n{lines}\n  ]\n}}\n'


def read_pack(document: Field) -> tuple[str, StagePack]:
    key, name = read_pack_id(document["id"]), read_text(document["name"], LONGEST_NAME)
    if document["stages"].value in (None, []):
        document["stages"].report(Phrase("no_stages"))
    stages: dict[str, Document] = {}
    problems: list[Problem] = []
    for entry in short_list(document["stages"], optional=True, limit=MOST_STAGES):
        try:
            stage = parse_stage(Field(entry.value, entry.file, entry.name), "custom").to_json()
        except ContentError as error:
            problems += error.problems
        else:
            # By what it holds, so that a newer edition of the pack can tell which stages have not changed.
            same = f"s{zlib.crc32(json.dumps(stage).encode()):08x}"
            stages[f"{same}_{sum(each.startswith(same) for each in stages)}"] = stage
    document.problems += problems
    document.raise_problems()
    return key, StagePack(name, stages)

"""STAGE on the command line is a number, a content pack's id with a dot and a number, or a file."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.core.content_packs import content_packs, is_installed, qualified
from game.core.paths import STAGES
from game.match3.stage import Stage
from game.match3.stage_file import load_stage
from game.play.campaign import Campaign, pack_folder, stage_files
from game.tools.support.errors import ToolError


class Numbered(NamedTuple):
    pack: str
    number: int


def numbered(argument: str) -> Numbered | None:
    found = re.fullmatch(r"(?:(\w+)\.)?([0-9]{1,100})", argument)
    return Numbered(found[1] or "", int(found[2])) if found and is_installed(found[1] or "") else None


def find_stage(argument: str) -> Stage:
    if not (named := numbered(argument)):
        return load_stage(Path(argument))
    known = dict(stage_files(pack_folder(named.pack) if named.pack else STAGES))
    if named.number not in known:
        whose = f"the pack {named.pack}" if named.pack else "the game"
        raise ToolError(f"There is no stage {argument}: {whose} has {len(known)} stages, numbered from 1.")
    stage = load_stage(known[named.number])
    return replace(stage, key=qualified(named.pack, stage.key))


def journey_stages() -> list[Stage]:
    campaign = Campaign(STAGES)
    if campaign.journey_error:
        raise campaign.journey_error
    return [find_stage(str(place.stage)) for place in campaign.journey.places]


def pack_stages() -> list[Stage]:
    """Of every content pack."""
    named = ((pack.id, number) for pack in content_packs() for number, _ in stage_files(pack_folder(pack.id)))
    return [find_stage(f"{pack}.{number}") for pack, number in named]

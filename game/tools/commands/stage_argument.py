"""STAGE on the command line is a number or a file."""

from pathlib import Path

from game.core.paths import STAGES
from game.match3.stage import Stage
from game.match3.stage_file import load_stage
from game.play.campaign import Campaign
from game.tools.support.errors import ToolError


def find_stage(argument: str) -> Stage:
    if not (argument.isascii() and argument.isdecimal()):
        return load_stage(Path(argument))
    name = f"stage_{argument.lstrip('0'):0>3}.json"
    known = sorted(path.name for path in STAGES.glob("stage_*.json"))
    if name not in known:
        raise ToolError(f"There is no stage {argument}: the game has {len(known)} stages, numbered from 1.")
    return load_stage(STAGES / name)


def journey_stages() -> list[Stage]:
    campaign = Campaign(STAGES)
    if campaign.journey_error:
        raise campaign.journey_error
    return [find_stage(str(place.stage)) for place in campaign.journey.places]

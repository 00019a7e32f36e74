"""How much content ships, for the tests that must not break when more is added."""

from game.core.paths import STAGES

STAGE_COUNT = len(list(STAGES.glob("stage_*.json")))
LAST_STAGE = max(int(path.stem.removeprefix("stage_")) for path in STAGES.glob("stage_*.json"))

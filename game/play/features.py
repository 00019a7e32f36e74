"""What a new player is shown as it comes to matter. A link opens any of it from the start."""

from __future__ import annotations

from typing import Literal, get_args

from game.profile import days
from game.profile.earnings import WHOLE_MENU
from game.profile.save import Save

Feature = Literal["coins", "mantimon", "orders", "night", "daily", "endless", "workshop"]
FEATURES: tuple[Feature, ...] = get_args(Feature)
# Stages cleared. The orders go by assets/tuning/rewards.json.
STAGES_BEFORE: dict[Feature, int] = {"coins": 1, "mantimon": 3, "night": 6, "daily": 7, "endless": 9, "workshop": 11}
ALWAYS_TOLD: tuple[Feature, ...] = ("orders", "night")


def seen_key(feature: Feature) -> str:
    return f"feature.{feature}"


def is_shown(save: Save, feature: Feature) -> bool:
    is_used = {
        "coins": save.mantimon.coins,
        "mantimon": save.mantimon.starter or save.duels or save.settings.server,
        "orders": save.days.date,
        "night": save.night.run or save.night.runs,
        "daily": save.daily.date or "daily" in save.games,
        "endless": save.endless_best or "endless" in save.games,
        "workshop": save.drafts,
    }
    return bool(WHOLE_MENU in save.journey.seen or is_used[feature] or _is_due(save, feature))


def news(save: Save) -> Feature | None:
    """The first that is due and has not been told of. One who has seen the whole menu hears of few."""
    seen = save.journey.seen
    untold = (
        each for each in FEATURES if seen_key(each) not in seen and (each in ALWAYS_TOLD or WHOLE_MENU not in seen)
    )
    return next((feature for feature in untold if _is_due(save, feature)), None)


def _is_due(save: Save, feature: Feature) -> bool:
    cleared = sum(result.cleared for result in save.stages.values())
    return days.have_begun(save) if feature == "orders" else cleared >= STAGES_BEFORE[feature]

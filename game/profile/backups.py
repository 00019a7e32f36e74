"""When to offer a copy of the save, on a device that will not promise to keep it."""

from __future__ import annotations

from contextlib import suppress

from game.host.storage import Storage, StorageError
from game.profile.save import Save

KEY = "backup-answered"  # beside the save, since it is true of this device and not of the player
MILESTONES_BETWEEN = 10


def milestones(save: Save) -> int:
    """A rough count of what a player would be sorry to lose."""
    cards = save.mantimon
    campaign = sum(result.cleared for result in save.stages.values())
    others = len(save.drafts) + save.daily.streak + bool(save.endless_best) + save.night.runs
    return campaign + others + len(cards.decks) + len(cards.puzzles) + len(cards.rivals) + cards.statistics.packs


def is_due(storage: Storage, save: Save) -> bool:
    """At the first milestone, and then once enough has been added since the player last answered."""
    try:
        answered_at = int(storage.read(KEY) or "")
    except (StorageError, ValueError):
        return milestones(save) > 0
    return abs(milestones(save) - answered_at) >= MILESTONES_BETWEEN and milestones(save) > 0


def note_answer(storage: Storage, save: Save) -> None:
    with suppress(StorageError):
        storage.write(KEY, str(milestones(save)))

"""The player's own stages in the save."""

from __future__ import annotations

from dataclasses import replace

from game.profile.save import Document, Save
from game.profile.stage_packs import with_drafts_copied
from game.profile.unfinished import drop_game

DRAFTS_KEPT = 40


def keep_draft(save: Save, key: str, draft: Document) -> Save:
    return replace(save, drafts=save.drafts | {key: draft})


def drop_draft(save: Save, key: str) -> Save:
    drafts = {each: draft for each, draft in save.drafts.items() if each != key}
    return replace(drop_game(with_drafts_copied(save), trial_slot(key)), drafts=drafts)


def trial_slot(draft: str) -> str:
    """Where a draft's test play is kept."""
    return f"trial_{draft}"

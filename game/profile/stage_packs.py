"""The Workshop's packs in the save."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.core.content_packs import qualified
from game.profile.progress import result_after
from game.profile.save import Document, Save, StagePack
from game.rewards.events import StageFinished

PACKS_KEPT = 10
MOST_STAGES = 30
ROAD_PREFIX = "my"


def road_of(pack: str) -> str:
    """It has a dot, as no content pack's id has."""
    return qualified(ROAD_PREFIX, pack)


def stages_of(save: Save, pack: str) -> dict[str, Document]:
    """The player's own stages are as they stand in the editor."""
    kept = save.stage_packs[pack].stages if pack in save.stage_packs else {}
    return {key: save.drafts.get(key, stage) for key, stage in kept.items()}


def keep_pack(save: Save, key: str, pack: StagePack) -> Save:
    """A newer edition of a pack keeps the results on the stages that have not changed."""
    earlier, stages = save.stage_packs.get(key, pack), {qualified(road_of(key), stage) for stage in pack.stages}
    results = {stage: result for stage, result in earlier.results.items() if stage in stages}
    return _with(save, key, replace(pack, results=results))


def drop_pack(save: Save, key: str) -> Save:
    games = {slot: game for slot, game in save.games.items() if not slot.startswith(qualified(road_of(key), ""))}
    return replace(
        save, games=games, stage_packs={each: pack for each, pack in save.stage_packs.items() if each != key}
    )


def rename(save: Save, key: str, name: str) -> Save:
    return _changed(save, key, lambda pack: replace(pack, name={"en": name}))


def put_in(save: Save, key: str, draft: str) -> Save:
    def add(pack: StagePack) -> StagePack:
        has_room = len(pack.stages) < MOST_STAGES and draft in save.drafts
        return replace(pack, stages=pack.stages | {draft: save.drafts[draft]}) if has_room else pack

    return _changed(save, key, add)


def take_out(save: Save, key: str, stage: str) -> Save:
    def remove(pack: StagePack) -> StagePack:
        return replace(pack, stages={each: kept for each, kept in pack.stages.items() if each != stage})

    return _changed(save, key, remove)


def with_drafts_copied(save: Save) -> Save:
    """Before a draft is deleted, so that its packs keep it as it last was."""
    return replace(
        save, stage_packs={key: replace(pack, stages=stages_of(save, key)) for key, pack in save.stage_packs.items()}
    )


def record(save: Save, key: str, event: StageFinished) -> Save:
    def note(pack: StagePack) -> StagePack:
        return replace(pack, results=pack.results | {event.stage: result_after(pack.results.get(event.stage), event)})

    return _changed(save, key, note)


def _changed(save: Save, key: str, change: Callable[[StagePack], StagePack]) -> Save:
    """Another tab may have deleted it."""
    return _with(save, key, change(save.stage_packs[key])) if key in save.stage_packs else save


def _with(save: Save, key: str, pack: StagePack) -> Save:
    return replace(save, stage_packs=save.stage_packs | {key: pack})

"""The match-3 games and the duels in progress. Each has a slot of its own, and the latest comes last."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.profile.save import Document, KeptDuel, Save

T = TypeVar("T")

# The whole save is written after every move, so it cannot grow without end.
GAMES_KEPT = 200
DUELS_KEPT = 30
LOOKS_KEPT = 3  # deals that were only looked at, so that a reload shows the same one
MAIN_DUEL = "duel"  # the slot of the one that was begun from the stall


def played_game(save: Save, slot: str) -> Document | None:
    """None too for a deal that was only looked at."""
    record = save.games.get(slot)
    return record if record and _has_moves(slot, record) else None


def played_games(save: Save) -> list[str]:
    return [slot for slot, record in save.games.items() if _has_moves(slot, record)]


def keep_game(save: Save, slot: str, record: Document) -> Save:
    return replace(save, games=_with_latest(save.games, slot, record, _has_moves, GAMES_KEPT))


def drop_game(save: Save, slot: str) -> Save:
    return replace(save, games={each: record for each, record in save.games.items() if each != slot})


def played_duel(save: Save, slot: str) -> KeptDuel | None:
    duel = save.duels.get(slot)
    return duel if duel and _has_begun(slot, duel) else None


def played_duels(save: Save) -> list[str]:
    return [slot for slot, duel in save.duels.items() if _has_begun(slot, duel)]


def keep_duel(save: Save, slot: str, duel: KeptDuel) -> Save:
    """A duel that has ended in another tab does not come back."""
    if duel.key in save.settled:
        return save
    return replace(save, duels=_with_latest(save.duels, slot, duel, _has_begun, DUELS_KEPT))


def drop_duel(save: Save, key: str) -> Save:
    return replace(save, duels={slot: duel for slot, duel in save.duels.items() if duel.key != key})


def _has_moves(_: str, record: Document) -> bool:
    return bool(record.get("actions"))


def _has_begun(slot: str, duel: KeptDuel) -> bool:
    return bool(slot == MAIN_DUEL or duel.record.get("played") or duel.record.get("hints"))


def _with_latest(
    kept: dict[str, T], slot: str, latest: T, is_played: Callable[[str, T], bool], most: int
) -> dict[str, T]:
    """Looks push out only looks."""
    kept = {each: entry for each, entry in kept.items() if each != slot} | {slot: latest}
    played = [each for each, entry in kept.items() if is_played(each, entry)]
    looks = [each for each, entry in kept.items() if not is_played(each, entry)]
    going = {*played[:-most], *looks[:-LOOKS_KEPT]} - {MAIN_DUEL}
    return {each: entry for each, entry in kept.items() if each not in going}

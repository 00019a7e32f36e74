"""The journey's side of the save: tools, wins in a row, chests, and what has been shown."""

from __future__ import annotations

from dataclasses import replace

from game.match3.pieces import TOOLS, ToolKind
from game.profile.boosters import BoosterError
from game.profile.holdings import earn
from game.profile.save import Save
from game.rewards.events import StageFinished
from game.rewards.rates import MOST_TOOLS, rates


def spend_tool(save: Save, kind: ToolKind) -> Save:
    tools = save.journey.tools
    if not tools.get(kind):
        raise BoosterError("There is none left.")
    return replace(save, journey=replace(save.journey, tools=tools | {kind: tools[kind] - 1}))


def give_tool(save: Save, kind: ToolKind, count: int = 1) -> Save:
    tools = save.journey.tools
    held = min(MOST_TOOLS, tools.get(kind, 0) + count)
    return replace(save, journey=replace(save.journey, tools=tools | {kind: held}))


def known_tools(save: Save) -> list[ToolKind]:
    return [kind for kind in TOOLS if kind in save.journey.tools]


def head_start(save: Save) -> int:
    """How many specials the next stage of the road starts with."""
    return sum(save.journey.streak >= wins for wins in rates().head_starts)


def end_streak(save: Save) -> Save:
    return replace(save, journey=replace(save.journey, streak=0))


def mark_seen(save: Save, key: str) -> Save:
    if key in save.journey.seen:
        return save
    return replace(save, journey=replace(save.journey, seen=(*save.journey.seen, key)))


def open_chest(save: Save, district: str) -> Save:
    """Pays once. Whether the district is finished is for the caller to know."""
    journey, chest = save.journey, rates().chest
    if district in journey.chests:
        return save
    opened = replace(journey, chests=(*journey.chests, district), packs=journey.packs + chest.packs)
    return _give_scarcest(replace(save, journey=opened, mantimon=earn(save.mantimon, chest.coins)), chest.tools)


def after_stage(save: Save, event: StageFinished, stars_before: int) -> Save:
    """Only what is done for the first time pays, so a cleared stage cannot be farmed."""
    if not event.road_position:
        return save
    if not event.stars:
        return end_streak(save)
    save = _introduce_tools(save, event.road_position)
    if event.rescued:
        save = end_streak(save)
    elif not stars_before:
        save = _lengthen_streak(save)
    if event.is_boss and not stars_before:
        save = replace(save, totals=replace(save.totals, bosses=save.totals.bosses + 1))
        save = _give_scarcest(save, rates().boss_tools)
    if stars_before < event.stars == 3:
        save = replace(save, totals=replace(save.totals, perfect=save.totals.perfect + 1))
        save = _give_scarcest(save, save.totals.perfect % rates().every_perfect == 0)
    return save


def _introduce_tools(save: Save, road_position: int) -> Save:
    """A later stage does too, since an older save may have cleared the very one."""
    for kind, position in rates().introduced.items():
        if position <= road_position and kind not in save.journey.tools:
            save = give_tool(save, kind, rates().first_gift)
    return save


def _lengthen_streak(save: Save) -> Save:
    streak = save.journey.streak + 1
    totals = replace(save.totals, best_streak=max(save.totals.best_streak, streak))
    return replace(save, journey=replace(save.journey, streak=streak), totals=totals)


def _give_scarcest(save: Save, count: int) -> Save:
    """One at a time, of the known tools."""
    for _ in range(count if save.journey.tools else 0):
        save = give_tool(save, min(known_tools(save), key=save.journey.tools.__getitem__))
    return save

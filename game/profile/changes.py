"""What can happen to a save. Each function returns the changed save, and one call is one write."""

import datetime
from dataclasses import replace

from game.cards.economy import economy
from game.profile.holdings import earn
from game.profile.save import Daily, Document, Save, StageResult
from game.profile.unfinished import drop_game

DRAFTS_KEPT = 40


def finish_stage(save: Save, key: str, *, stars: int, score: int, unaided: bool) -> Save:
    """No stars means a loss, which takes nothing away. Each star pays coins the first time that it is earned."""
    before = save.stages.get(key, StageResult())
    result = replace(before, latest="lost")
    if stars:
        result = StageResult("won", max(before.best, score), max(before.stars, stars), before.unaided or unaided)
    paid = earn(save.mantimon, (result.stars - before.stars) * economy().star)
    return replace(save, stages=save.stages | {key: result}, mantimon=paid)


def solve_daily(save: Save, date: str, *, stars: int, score: int) -> Save:
    last = save.daily
    if date < last.date:
        return save
    if date == last.date:
        return replace(save, daily=replace(last, best=max(last.best, score), stars=max(last.stars, stars)))
    paid = earn(save.mantimon, economy().daily)
    return replace(save, daily=Daily(date, streak_on(last, date) + 1, score, stars), mantimon=paid)


def streak_on(daily: Daily, date: str) -> int:
    """A streak lives until a whole day has been missed."""
    if not daily.date:
        return 0
    days = (datetime.date.fromisoformat(date) - datetime.date.fromisoformat(daily.date)).days
    return daily.streak if days <= 1 else 0


def reach_endless_score(save: Save, score: int) -> Save:
    return replace(save, endless_best=max(save.endless_best, score))


def keep_draft(save: Save, key: str, draft: Document) -> Save:
    return replace(save, drafts=save.drafts | {key: draft})


def drop_draft(save: Save, key: str) -> Save:
    drafts = {each: draft for each, draft in save.drafts.items() if each != key}
    return replace(drop_game(save, trial_slot(key)), drafts=drafts)


def trial_slot(draft: str) -> str:
    """Where a draft's test play is kept."""
    return f"trial_{draft}"

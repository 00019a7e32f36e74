"""What each thing that a player has done changes in the save. All of them pass through `record`."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from game.profile import days, journey
from game.profile.dates import day_number
from game.profile.holdings import Holdings, earn
from game.profile.night import with_run
from game.profile.save import Daily, Save, StageResult
from game.profile.unfinished import drop_duel
from game.rewards.deeds import deeds_in
from game.rewards.events import (
    DailySolved,
    DuelFinished,
    EndlessScored,
    Event,
    LessonFinished,
    PuzzleSolved,
    RunFinished,
    StageFinished,
    TilesRemoved,
)
from game.rewards.pay import coins_for

SETTLED_KEPT = 24


def record(save: Save, event: Event, today: str) -> Save:
    """Keeps it, pays for it, and counts it for the orders and the album."""
    if isinstance(event, StageFinished) and event.rescued:
        # Its tiles were counted when it was lost.
        event = replace(event, stars=min(event.stars, 1), unaided=False, removed={})
    earlier, deeds = _earlier(save, event), deeds_in(event)
    save = _noted(days.turn_to(save, today), event)
    if isinstance(event, StageFinished):
        save = journey.after_stage(save, event, earlier)
    dishes, specials = save.totals.dishes + deeds.get("dishes", 0), save.totals.specials + deeds.get("specials", 0)
    totals = replace(save.totals, dishes=dishes, specials=specials)
    paid = replace(save, mantimon=earn(save.mantimon, coins_for(event, earlier)), totals=totals)
    return days.work_on_orders(paid, deeds)


def settle_duel(save: Save, key: str, event: Event | None, today: str) -> Save:
    """Ends a duel in progress, and records what came of it only once."""
    if key in save.settled:
        return save
    ended = replace(drop_duel(save, key), settled=(*save.settled, key)[-SETTLED_KEPT:])
    return record(ended, event, today) if event else ended


def streak_on(daily: Daily, date: str) -> int:
    """A streak lives until a whole day has been missed."""
    if not daily.date:
        return 0
    return daily.streak if day_number(date) - day_number(daily.date) <= 1 else 0


def _earlier(save: Save, event: Event) -> int:
    match event:
        case StageFinished(stage):
            return save.stages.get(stage, StageResult()).stars
        case DailySolved(date):
            return date <= save.daily.date  # so a clock that is set back pays nothing
        case DuelFinished(rival=rival):
            return save.mantimon.rivals.get(rival, 0)
        case PuzzleSolved(puzzle):
            return puzzle in save.mantimon.puzzles
        case LessonFinished():
            return save.mantimon.taught
        case RunFinished(seed):
            return save.night.stops_on(seed)
    return 0


def _noted(save: Save, event: Event) -> Save:
    cards = save.mantimon
    match event:
        case StageFinished(stage):
            return replace(save, stages=save.stages | {stage: result_after(save.stages.get(stage), event)})
        case DailySolved():
            daily = _daily(save.daily, event)
            best = max(save.totals.best_daily_streak, save.daily.streak, daily.streak)
            return replace(save, daily=daily, totals=replace(save.totals, best_daily_streak=best))
        case EndlessScored(score, orders):
            totals = replace(save.totals, endless_orders=max(save.totals.endless_orders, orders))
            return replace(save, endless_best=max(save.endless_best, score), totals=totals)
        case TilesRemoved():
            return save
        case DuelFinished():
            return replace(save, mantimon=_with_duel(cards, event))
        case PuzzleSolved(puzzle):
            return replace(save, mantimon=replace(cards, puzzles=tuple(dict.fromkeys((*cards.puzzles, puzzle)))))
        case LessonFinished():
            return replace(save, mantimon=replace(cards, taught=True))
        case RunFinished():
            return replace(save, night=with_run(save.night, event))
        case _:
            assert_never(event)


def result_after(before: StageResult | None, event: StageFinished) -> StageResult:
    """A loss takes nothing away."""
    before = before or StageResult()
    if not event.stars:
        return replace(before, latest="lost")
    return StageResult(
        "won", max(before.best, event.score), max(before.stars, event.stars), before.unaided or event.unaided
    )


def _daily(last: Daily, event: DailySolved) -> Daily:
    if event.date < last.date:
        return last
    if event.date == last.date:
        return replace(last, best=max(last.best, event.score), stars=max(last.stars, event.stars))
    return Daily(event.date, streak_on(last, event.date) + 1, event.score, event.stars)


def _with_duel(holdings: Holdings, duel: DuelFinished) -> Holdings:
    before, is_won = holdings.statistics, duel.result == "won"
    results = {"won": before.won, "lost": before.lost, "drawn": before.drawn}
    results[duel.result] = _one_more(results[duel.result], duel.opponent)
    streak = before.streak + 1 if is_won else 0
    after = replace(before, won=results["won"], lost=results["lost"], drawn=results["drawn"], streak=streak)
    after = replace(after, knockouts=before.knockouts + duel.knockouts, damage=before.damage + duel.damage)
    rivals = _one_more(holdings.rivals, duel.rival) if is_won and duel.rival else holdings.rivals
    return replace(holdings, rivals=rivals, statistics=replace(after, best_streak=max(before.best_streak, streak)))


def _one_more(counts: dict[str, int], key: str) -> dict[str, int]:
    return counts | {key: counts.get(key, 0) + 1}

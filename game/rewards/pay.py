"""The coins that an event pays, at the rates in assets/tuning/economy.json."""

from __future__ import annotations

from typing import assert_never

from game.cards.economy import economy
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


def coins_for(event: Event, earlier: int = 0) -> int:
    """`earlier` is the stage's stars, the seed's stops, or the wins over that rival, puzzle, lesson or day."""
    rates = economy()
    match event:
        case StageFinished(stars=stars):
            return max(0, stars - earlier) * rates.star
        case DailySolved():
            return 0 if earlier else rates.daily
        case EndlessScored() | TilesRemoved():
            return 0
        case DuelFinished(opponent, "won", rival=rival, rematch=rematch):
            first = rates.rematch_win if rematch else rates.first_win
            return rates.duel_win[opponent] + (first if rival and not earlier else 0)
        case DuelFinished(result=result, resigned=resigned):
            return rates.duel_draw if result == "drawn" else 0 if resigned else rates.duel_loss
        case PuzzleSolved(difficulty=difficulty):
            return 0 if earlier else rates.puzzle[difficulty]
        case LessonFinished():
            return 0 if earlier else rates.lesson
        case RunFinished(level=level, stops=stops, is_won=is_won):
            win = rates.run_win + (level - 1) * rates.run_level
            return (stops - earlier) * rates.run_stop + win * is_won if stops > earlier else 0
        case _:
            assert_never(event)

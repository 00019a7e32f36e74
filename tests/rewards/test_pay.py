import pytest

from game.cards.economy import economy
from game.profile.progress import record
from game.profile.save import Save
from game.rewards.events import DailySolved, DuelFinished, EndlessScored, LessonFinished, PuzzleSolved, StageFinished

RATES = economy()
TODAY = "2026-09-25"


@pytest.mark.parametrize(
    ("event", "first", "again"),
    [
        (StageFinished("stage_001", 2), 2 * RATES.star, 0),
        (StageFinished("stage_001", 0), 0, 0),
        (DailySolved("2026-09-25", 1, 1), RATES.daily, 0),
        (EndlessScored(900), 0, 0),
        (DuelFinished("hard", "won"), RATES.duel_win["hard"], RATES.duel_win["hard"]),
        (DuelFinished("easy", "won", rival="be_na"), RATES.duel_win["easy"] + RATES.first_win, RATES.duel_win["easy"]),
        (DuelFinished("easy", "drawn"), RATES.duel_draw, RATES.duel_draw),
        (DuelFinished("easy", "lost", rival="be_na"), RATES.duel_loss, RATES.duel_loss),
        (DuelFinished("online", "lost", resigned=True), 0, 0),
        (PuzzleSolved("any", "hard"), RATES.puzzle["hard"], 0),
        (LessonFinished(), RATES.lesson, 0),
    ],
)
def test_what_an_event_pays_the_first_time_and_again(event, first, again):
    once = record(Save(), event, TODAY)
    assert (once.mantimon.coins, record(once, event, TODAY).mantimon.coins) == (first, first + again)


def test_a_better_result_pays_only_for_its_new_stars():
    save = record(record(Save(), StageFinished("stage_001", 1), TODAY), StageFinished("stage_001", 3), TODAY)
    assert save.mantimon.coins == 3 * RATES.star

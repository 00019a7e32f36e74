from collections import Counter

import pytest

from game.cards.actions import PASS, Refused
from game.cards.ai import decide
from game.cards.lesson import lesson
from game.cards.puzzles import Attempt, puzzles, solves
from game.cards.solver import solve
from game.cards.wording import languages
from game.core.chance import Chance

LEAST_STEPS = {"easy": 2, "medium": 3, "hard": 7}
HARD_NEW_ONES = [one for one in puzzles().values() if one.difficulty == "hard" and one.cover.set != "night_market"]


def test_there_are_at_least_five_of_each_difficulty():
    assert Counter(puzzle.difficulty for puzzle in puzzles().values()) >= Counter(easy=5, medium=5, hard=5)


@pytest.mark.parametrize("puzzle", puzzles().values(), ids=list(puzzles()))
def test_the_solver_proves_each_puzzle_and_finds_no_short_cut(puzzle):
    line = solve(puzzle)
    assert solves(puzzle, line) and not solves(puzzle, line[:-1])
    assert len(line) >= LEAST_STEPS[puzzle.difficulty]
    assert len(puzzle.hints) >= 2
    assert all(set(text) == set(languages()) for text in (puzzle.name, *puzzle.hints))


@pytest.mark.parametrize("puzzle", HARD_NEW_ONES, ids=lambda puzzle: puzzle.id)
def test_rules_of_thumb_do_not_solve_a_hard_puzzle_of_a_later_set(puzzle):
    attempt = Attempt(puzzle)
    while attempt.status == "playing":
        attempt.apply(decide("medium", attempt.duel.view(0), Chance(1)))
    assert attempt.status == "failed"


def test_any_line_that_reaches_the_goal_wins():
    puzzle = puzzles()["rise_and_shine"]
    first, second, last = solve(puzzle)
    assert solves(puzzle, [second, first, last])


def test_ending_the_turn_fails_and_nothing_follows():
    attempt = Attempt(puzzles()["growing_up"])
    attempt.apply(PASS)
    assert attempt.status == "failed"
    with pytest.raises(Refused):
        attempt.apply(PASS)


def test_the_guided_duel_explains_each_step_and_teaches_the_main_actions():
    own = [step for step in lesson().steps if step.seat == 0]
    assert {step.action.kind for step in own} == {"choose", "play", "attach", "evolve", "ability", "trainer", "attack"}
    assert all(set(step.say) == set(languages()) for step in own)

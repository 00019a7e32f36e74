"""What the editor says of a draft: the validator's problems in the player's language, and a bot's rating or tuning."""

import time
from collections.abc import Iterator
from typing import cast

from game.core.checked import ContentError, Problem
from game.core.phrases import Phrase
from game.core.words import Words
from game.match3.pieces import Cell
from game.match3.rating import Rating, rate
from game.match3.stage import Stage
from game.match3.tuning import WIN_RATES, Difficulty, Tuning, tune
from game.screens.editor.draft import Draft

GRADES = ((0.85, "easy"), (0.6, "fair"), (0.3, "hard"), (0.001, "fierce"), (0, "unbeaten"))  # by least win rate
RATING_BUDGET = 0.008  # seconds of each frame


class Verdict:
    def __init__(self, draft: Draft) -> None:
        self.stage: Stage | None = None
        self.problems: tuple[Problem, ...] = ()
        self.rating: Rating | None = None
        self.tuning: Tuning | None = None
        self._work: Iterator[Rating | Tuning | None] | None = None
        try:
            self.stage = draft.to_stage()
        except ContentError as error:
            self.problems = error.problems

    @property
    def is_rating(self) -> bool:
        return self._work is not None

    def start_rating(self, stage: Stage) -> None:
        if not (self.is_rating or self.rating):
            self._work, self.tuning = rate(stage), None

    def start_tuning(self, stage: Stage, difficulty: Difficulty) -> None:
        self._work, self.tuning, self.rating = tune(stage, WIN_RATES[difficulty]), None, None

    def go_on_rating(self) -> None:
        deadline = time.perf_counter() + RATING_BUDGET
        while self._work and time.perf_counter() < deadline:
            match next(self._work):
                case Rating() as rating:
                    self.rating, self._work = rating, None
                case Tuning() as tuning:
                    self.tuning, self._work = tuning, None

    @property
    def cells_at_fault(self) -> list[Cell]:
        said = (problem.message.values for problem in self.problems if isinstance(problem.message, Phrase))
        return [cast(Cell, (values["row"], values["column"])) for values in said if "row" in values]

    def text(self, words: Words) -> str:
        if self.problems:
            return " ".join(dict.fromkeys(_for_the_editor(problem, words) for problem in self.problems))
        if self.tuning:
            return words("editor.cannot_tune")
        if self.rating and not self.rating.games:
            return words("problem.too_long_to_rate")
        if self.rating:
            grade = next(name for least, name in GRADES if self.rating.win_rate >= least)
            percent = round(self.rating.win_rate * 100)
            return words("editor.rating", grade=words(f"grade.{grade}"), percent=percent, count=self.rating.games)
        return words("editor.rating_now" if self.is_rating else "editor.playable")


def _for_the_editor(problem: Problem, words: Words) -> str:
    """What the editor's own controls can cause has words that name no key of the file."""
    key = f"problem.{problem.message.key}.editor" if isinstance(problem.message, Phrase) else ""
    return words(key) if key in words else words.problem(problem)

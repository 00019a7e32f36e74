"""Has the solver prove the puzzles of a file."""

from collections.abc import Mapping

from game.cards.puzzles import Puzzle
from game.cards.solver import MAX_POSITIONS, TooManyLinesError, solve
from game.core.checked import Field


def prove(puzzles: Mapping[str, Puzzle], document: Field) -> None:
    """Leaves its problems in the document."""
    for name, puzzle in puzzles.items():
        entry = Field(None, document.file, f"puzzles[{name.rpartition('.')[2]}]", document.problems)
        try:
            if solve(puzzle) is None:
                entry.report("has no solution")
        except TooManyLinesError:
            entry.report(f"is over the solver's limit of {MAX_POSITIONS:,} positions; give it fewer cards")

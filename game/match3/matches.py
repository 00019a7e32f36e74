"""Decides what the lines and squares on a board clear, and which specials they make."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match3.grid import Grid, indexes
from game.match3.patterns import find_matches
from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER
from game.match3.rules import RuleSet

RANK = {RICE_BOMB: 0, FIRECRACKER: 1, DRAGON_FLY: 2, ROW_POPPER: 3, COLUMN_POPPER: 3}


class Candidate(NamedTuple):
    at: int  # where the special appears
    kind: int
    pattern: int


class Run(NamedTuple):
    cells: range
    mask: int


def resolve_matches(grid: Grid, planes: int, rules: RuleSet, swapped: Sequence[int]) -> tuple[int, list[Candidate]]:
    """The cells that matches clear, and the specials made. `swapped` is (B, A) in a first pass, and empty later."""
    row_starts, column_starts, square_starts = find_matches(grid, planes)
    if not (row_starts or column_starts or square_starts):
        return 0, []
    stride = grid.stride
    in_rows = row_starts | row_starts << 1 | row_starts << 2
    in_columns = column_starts | column_starts << stride | column_starts << 2 * stride
    matched = grid.flatten(in_rows | in_columns)

    candidates = []
    if row_starts & row_starts >> 1 or column_starts & column_starts >> stride or in_rows & in_columns:
        candidates = _line_candidates(_runs(grid, in_rows, 1), _runs(grid, in_columns, stride), rules)
    if square_starts:
        squares = [Candidate(index, DRAGON_FLY, grid.square << index) for index in indexes(grid.flatten(square_starts))]
        if swapped:
            candidates += [each for each in squares if any(each.pattern >> index & 1 for index in swapped)]
        elif rules.generous_patterns:
            candidates += squares
        elif not matched:
            # Squares that overlap would hold a line, so these do not.
            return sum(each.pattern for each in squares), []
    return _choose(candidates, matched, swapped) if candidates else (matched, [])


def _runs(grid: Grid, planes: int, step: int) -> list[Run]:
    runs = []
    for start in indexes(planes & ~(planes << step)):
        length = 3
        while planes >> start + length * step & 1:
            length += 1
        first = start % grid.plane_size
        cells = range(first, first + length * step, step)
        runs.append(Run(cells, sum([1 << index for index in cells])))
    return runs


def _line_candidates(rows: list[Run], columns: list[Run], rules: RuleSet) -> list[Candidate]:
    candidates = []
    for runs, popper in ((rows, ROW_POPPER), (columns, COLUMN_POPPER)):
        for cells, mask in runs:
            if len(cells) == 4:
                candidates.append(Candidate(cells[2], popper, mask))
            elif len(cells) == 5 or (len(cells) > 5 and rules.generous_patterns):
                candidates.append(Candidate(cells[len(cells) // 2], RICE_BOMB, mask))
    for row in rows:
        for column in columns:
            crossing, together = row.mask & column.mask, row.mask | column.mask
            if crossing and (together.bit_count() <= 6 or rules.generous_patterns):
                candidates.append(Candidate(crossing.bit_length() - 1, FIRECRACKER, together))
    return candidates


def _choose(candidates: list[Candidate], matched: int, swapped: Sequence[int]) -> tuple[int, list[Candidate]]:
    taken = kept = 0
    made = []
    for fallback, kind, pattern in sorted(candidates, key=lambda each: (RANK[each.kind], each.at)):
        if not pattern & taken:
            index = next((index for index in swapped if pattern >> index & 1), fallback)
            made.append(Candidate(index, kind, pattern))
            taken |= pattern
            kept |= 1 << index
    made.sort()
    return (matched | taken) & ~kept, made

"""A board and its turns in words, for screen readers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.words import Words
from game.match3.events import Turn
from game.match3.pieces import VOID, Cell, Move
from game.screens.board import art
from game.screens.board.ground import span
from game.screens.board.view import BoardView

BOARD = "board"  # its place among a screen's tab stops


def cell_id(cell: Cell) -> str:
    return f"cell:{cell[0]},{cell[1]}"


def cell_of(target: str) -> Cell | None:
    match = re.fullmatch(r"cell:([0-9]{1,2}),([0-9]{1,2})", target)
    return (int(match[1]), int(match[2])) if match else None


def describe_board(view: BoardView, ids: Sequence[Sequence[int]]) -> dict[str, object]:
    words = view.ui.words
    names = {VOID: "piece.void", 0: "piece.dealt"}
    notes: dict[str, list[str]] = defaultdict(list)
    for (row, column), note in _notes(view):
        notes[f"{row},{column}"].append(note)
    return {
        "rect": view.ui.space.css(view.geometry.rect),
        "cells": [list(row) for row in ids],
        "label": words("board.label"),
        "names": {str(kind): words(names.get(kind) or art.piece_key(kind)) for row in ids for kind in set(row)},
        "notes": {cell: ", ".join(said) for cell, said in notes.items()},
    }


def _notes(view: BoardView) -> Iterator[tuple[Cell, str]]:
    """What the id in a cell does not say of it."""
    words, fixtures = view.ui.words, view.fixtures
    yield from ((cell, words("board.on_leaf", count=layers)) for cell, layers in view.leaves.items())
    yield from ((cell, words("board.in_net")) for cell in view.nets)
    for lane in fixtures.currents:
        for cell, onward in pairwise(lane + lane[:1]):
            yield cell, words("board.in_current", cell=_spoken_cell(words, onward))
    for trail in fixtures.trails:
        yield from ((cell, words("board.on_trail", cell=_spoken_cell(words, on))) for cell, on in pairwise(trail))
        yield trail[-1], words("board.barn")
    for start, end in fixtures.doors:
        yield (span(view.cells, start)[1] - 1, start), words("board.door_in", column=end + 1)
        yield (span(view.cells, end)[0], end), words("board.door_out", column=start + 1)
    for cell in view.cells if view.large else ():
        if large := view.large_at(cell):
            yield cell, words("board.hits_left", count=large.health)


def tell_turn(words: Words, turn: Turn) -> list[str]:
    passes = turn.all_passes
    if turn.placed:
        told = [words("turn.placed", name=words(art.piece_key(turn.placed.tile.kind)))]
    else:
        told = [words("turn.cleared", count=sum(len(step.cleared) for step in passes))]
    if turn.tool:
        told.insert(0, words(f"tool.{turn.tool.kind}"))
    told += [words("turn.made", name=words(art.piece_key(made.tile.kind))) for step in passes for made in step.made]
    if steps := sum(len(step.steps) for step in passes):
        told.append(words("turn.walked", count=steps))
    told += [words(f"turn.{act.name}" if act.has_effect else "turn.missed") for act in turn.acts]
    told += [words(f"turn.spread.{spread.type}") for spread in turn.spreads]
    if turn.paid:
        told.append(words("turn.paid", count=turn.paid))
    if turn.shuffle:
        told.append(words("turn.shuffled"))
    return told


def tell_boss(view: BoardView) -> list[str]:
    boss, words = view.boss, view.ui.words
    if not boss:
        return []
    wait = words("boss.wait", name=words(f"boss.{boss.plan.kind}"), count=boss.wait)
    return [wait, words("boss.guard", dish=words(art.piece_key(boss.guard)))] if boss.guard else [wait]


def _spoken_cell(words: Words, cell: Cell) -> str:
    return words("board.cell", row=cell[0] + 1, column=cell[1] + 1)


def tell_hint(words: Words, move: Move) -> str:
    first, second = (_spoken_cell(words, cell) for cell in move)
    return words("hint.tap" if move.first == move.second else "hint.swap", first=first, second=second)

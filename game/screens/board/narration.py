"""A board and its turns in words, for screen readers."""

import re
from collections.abc import Mapping, Sequence

from game.core.words import Words
from game.match3.events import Turn
from game.match3.pieces import VOID, Cell, Move
from game.screens.board import art
from game.screens.board.view import BoardView

BOARD = "board"  # its place among a screen's tab stops


def cell_id(cell: Cell) -> str:
    return f"cell:{cell[0]},{cell[1]}"


def cell_of(target: str) -> Cell | None:
    match = re.fullmatch(r"cell:([0-9]{1,2}),([0-9]{1,2})", target)
    return (int(match[1]), int(match[2])) if match else None


def describe_board(view: BoardView, ids: Sequence[Sequence[int]], leaves: Mapping[Cell, int]) -> dict[str, object]:
    words = view.ui.words
    names = {VOID: "piece.void", 0: "piece.dealt"}
    return {
        "rect": view.ui.space.css(view.geometry.rect),
        "cells": [list(row) for row in ids],
        "label": words("board.label"),
        "names": {str(kind): words(names.get(kind) or art.piece_key(kind)) for row in ids for kind in set(row)},
        "notes": {f"{row},{column}": words("board.on_leaf", count=hp) for (row, column), hp in leaves.items()},
    }


def tell_turn(words: Words, turn: Turn) -> list[str]:
    if turn.placed:
        told = [words("turn.placed", name=words(art.piece_key(turn.placed.tile.kind)))]
    else:
        told = [words("turn.cleared", count=sum(len(step.cleared) for step in turn.passes))]
    made = [made for step in turn.passes for made in step.made]
    told += [words("turn.made", name=words(art.piece_key(each.tile.kind))) for each in made]
    told += [words(f"turn.spread.{spread.type}") for spread in turn.spreads]
    if turn.shuffle:
        told.append(words("turn.shuffled"))
    return told


def tell_hint(words: Words, move: Move) -> str:
    first, second = (words("board.cell", row=row + 1, column=column + 1) for row, column in move)
    return words("hint.tap" if move.first == move.second else "hint.swap", first=first, second=second)

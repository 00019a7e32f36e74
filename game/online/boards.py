"""The leaderboards, as a server lists them."""

from typing import Literal, NamedTuple

from game.core.checked import Field

BoardName = Literal["ranked", "puzzle", "run"]
BOARDS: tuple[BoardName, ...] = ("ranked", "puzzle", "run")


class Row(NamedTuple):
    place: int  # 0 for a player who is not listed
    name: str
    score: int  # a rating, points, or stops passed
    steps: int  # duels, moves, or swaps


class Board(NamedTuple):
    top: list[Row]
    you: Row | None


def path_of(board: BoardName, date: str) -> str:
    return "boards/ranked" if board == "ranked" else f"boards/{board}/{date}"


def read_board(board: Field) -> Board:
    return Board([_row(row) for row in board["top"].items()], _row(board["you"]) if board["you"].present else None)


def _row(row: Field) -> Row:
    return Row(row["place"].integer(0, default=0), row["name"].text(), row["score"].integer(), row["count"].integer(0))

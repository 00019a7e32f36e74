"""The second chance: searches a lost game's own deal for a win from a few moves back.

Unlike a bot, it sees the refills to come, since it plays on copies of the game. So what it finds is certain.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.appraisal import Appraisal, work_left
from game.match3.game import Game
from game.match3.pieces import Move
from game.match3.rating import effort_of

T = TypeVar("T")
Search = Generator[int, None, T]  # yields the effort of each step, which is at most one move played

MOVES_BACK = (1, 2, 3, 5, 8)  # tried in this order
# Work is counted, not timed, so every device finds the same win. The unit is that of rating.py.
EFFORT_A_MOVE = 250
BUDGET = 7000
SLICE = 80  # for one frame
SPECIALS_COUNT = 2  # times what a bot gives for keeping them, since the search will find their best use


class Rescue(NamedTuple):
    keep: int  # of the game's actions
    moves: tuple[Move, ...]  # that win after those

    @staticmethod
    def of(won: Game, keep: int) -> Rescue | None:
        """None unless the game was won by moves alone after its first `keep` actions."""
        rest = won.actions[keep:]
        moves = tuple(action for action in rest if isinstance(action, Move))
        return Rescue(keep, moves) if won.status == "won" and rest and len(moves) == len(rest) else None

    def ahead(self, game: Game) -> tuple[Move, ...]:
        """The moves still to make; none once the game has left the line."""
        made = tuple(game.actions[self.keep :])
        return self.moves[len(made) :] if len(game.actions) >= self.keep and self.moves[: len(made)] == made else ()

    def to_json(self) -> dict[str, Any]:
        return {"keep": self.keep, "moves": [[list(cell) for cell in move] for move in self.moves]}


def read_rescue(field: Field) -> Rescue:
    moves = []
    for move in field["moves"].items():
        match [[number.integer(0) for number in cell.items()] for cell in move.items()]:
            case [[row, column], [other_row, other_column]]:
                moves.append(Move((row, column), (other_row, other_column)))
            case _:
                move.report(Phrase("two_cells"))
    return Rescue(field["keep"].integer(0), tuple(moves))


class WayBack(NamedTuple):
    rescue: Rescue
    positions: Sequence[Game]  # before each action that is taken back, the latest first
    won: Game  # at the end of the line

    @property
    def start(self) -> Game:
        return self.positions[-1]


def won_by(moves: Sequence[Move], start: Game) -> Game | None:
    game = start.copy()
    return game if all(game.play(move).valid for move in moves) and game.status == "won" else None


def rewound(game: Game, keep: int) -> Game:
    """As it stood after its first `keep` actions."""
    earlier = game.restarted()
    for action in game.actions[:keep]:
        earlier.apply(action)
    return earlier


def search(lost: Game, known: Rescue | None = None) -> Search[WayBack | None]:
    """The nearest way back that it finds. One that is `known` from an earlier loss of this game is tried first."""
    game, positions = lost.restarted(), list[Game]()
    yield game.stage.rows * game.stage.columns
    for action in lost.actions:
        positions.append(game.copy())
        yield effort_of(game.apply(action))
    if game.status != "lost":  # a very long game does not list all its actions
        return None
    if known and known.keep < len(positions) and (won := won_by(known.moves, positions[known.keep])):
        return WayBack(known, positions[known.keep :][::-1], won)
    # A tool or a booster that came just before a move stays used.
    keeps = [number for number, action in enumerate(lost.actions) if isinstance(action, Move)]
    for back in sorted({min(back, len(keeps)) for back in MOVES_BACK} - {0}):
        keep = keeps[-back]
        if (won := (yield from _win_from(positions[keep]))) and (rescue := Rescue.of(won, keep)):
            return WayBack(rescue, positions[keep:][::-1], won)
    return None


def _win_from(start: Game) -> Search[Game | None]:
    """A beam search: at each depth it tries every move of the best positions, for as long as the effort lasts."""
    beam = [start]
    for _ in range(MOVES_BACK[-1]):
        reached: list[tuple[float, Game]] = []
        spent = 0
        for position in beam:
            for move in position.legal_moves():
                game = position.copy()
                effort = effort_of(game.play(move))
                if game.status == "won":
                    return game
                if game.status == "playing":
                    reached.append((_distance(game), game))
                spent += effort
                yield effort
            if spent >= EFFORT_A_MOVE:
                break
        beam = [game for _, game in sorted(reached, key=lambda each: each[0])]
    return None


def _distance(game: Game) -> float:
    return work_left(game) - SPECIALS_COUNT * Appraisal(game, game.chance).of_specials()


def search_in_slices(lost: Game, known: Rescue | None = None) -> Generator[None, None, WayBack | None]:
    """Yields after each frame's share of the work, and gives up when the budget is spent."""
    steps, spent, paused_at = search(lost, known), 0, 0
    while spent < BUDGET:
        try:
            spent += next(steps)
        except StopIteration as end:
            return cast(WayBack | None, end.value)
        if spent - paused_at >= SLICE:
            paused_at = spent
            yield
    return None


def find_rescue(lost: Game) -> Rescue | None:
    """All at once, what the screen would find."""
    slices = search_in_slices(lost)
    while True:
        try:
            next(slices)
        except StopIteration as end:
            return cast(WayBack, end.value).rescue if end.value else None

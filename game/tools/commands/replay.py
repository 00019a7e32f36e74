"""`pho-logic replay`: plays the given swaps and shows what happened."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from game.match3.events import Pass, Turn
from game.match3.game import Game
from game.match3.pieces import VOID, Cell, Move
from game.match3.rescue import Rescue, find_rescue
from game.tools.commands.stage_argument import find_stage
from game.tools.support.errors import ToolError

CELL = r"\s*(-?[0-9]{1,20})\s*,\s*(-?[0-9]{1,20})\s*"


def replay(
    stage: Annotated[str, typer.Argument(metavar="STAGE", help="A stage's number, or a stage file.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same deal and refills.")],
    moves: Annotated[
        list[str] | None, typer.Option("--move", metavar="R,C:R,C", help="A swap, counted from 0; repeat for more.")
    ] = None,
    rescue: Annotated[
        bool, typer.Option("--rescue", help="After a loss, look for a win from a few moves back.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Play swaps on a stage and show what happened."""
    parsed = [parse_move(text) for text in moves or []]
    game = Game(find_stage(stage), seed)
    if as_json:
        report: dict[str, Any] = {"start": game.board}
        report["turns"] = [_turn_json(game.play(move), game) for move in parsed]
        if rescue:
            found = _rescue(game, parsed)
            report["rescue"] = found and found.to_json()
        typer.echo(json.dumps(report))
    else:
        typer.echo("\n".join(narrate(game, parsed)))
        if rescue:
            typer.echo(f"\n{_tell_rescue(game, _rescue(game, parsed))}")


def _rescue(game: Game, given: Sequence[Move]) -> Rescue | None:
    """Its `keep` counts the moves as they were given, with any that were not legal."""
    found = find_rescue(game) if game.status == "lost" else None
    if not found:
        return None
    again = game.restarted()
    legal = [number for number, move in enumerate(given) if again.play(move).valid]
    return found._replace(keep=legal[found.keep])


def _tell_rescue(game: Game, found: Rescue | None) -> str:
    if not found:
        return "rescue: none was found" if game.status == "lost" else "rescue: the game is not lost"
    return f"rescue: keep the first {found.keep} moves, then play {' '.join(map(_spelled, found.moves))}"


def _spelled(move: Move) -> str:
    return f"{_cells([move.first])}:{_cells([move.second])}"


def parse_move(text: str) -> Move:
    found = re.fullmatch(f"{CELL}:{CELL}", text)
    if not found:
        raise ToolError(f"--move {text!r} is not a move: write it as row,column:row,column, such as 2,3:2,4.")
    return Move((int(found[1]), int(found[2])), (int(found[3]), int(found[4])))


def _turn_json(turn: Turn, game: Game) -> dict[str, Any]:
    return {
        "valid": turn.valid,
        "shuffled": turn.shuffle is not None,
        "board": game.board,
        "moves_left": game.moves_left,
        "status": game.status,
        "score": game.score,
        "passes": [
            {
                "cleared": each.cleared,
                "made": [{"at": made.cell, "id": made.tile.kind} for made in each.made],
                "broken": each.broken,
                "collected": dict(sorted(each.collected.items())),
            }
            for each in turn.passes
        ],
    }


def narrate(game: Game, moves: Sequence[Move]) -> Iterator[str]:
    """Plays the moves, and tells of them line by line."""
    yield f"{game.stage.title('en') or game.stage.key}, seed {game.seed}"
    yield from _position(game)
    for move in moves:
        turn = game.play(move)
        yield ""
        yield f"move {_spelled(move)}" + ("" if turn.valid else " is not legal")
        for number, each in enumerate(turn.passes, 1):
            yield f"  pass {number}: " + "; ".join(_pass_parts(each))
        for spread in turn.spreads:
            yield f"  {spread.type} spread to {_cells([spread.end])}"
        if turn.shuffle:
            yield "  no swap was left, so the board was shuffled"
        if turn.valid:
            yield from _position(game)


def _pass_parts(each: Pass) -> Iterator[str]:
    for blast in each.blasts:
        yield f"{blast.special} fired at {_cells([blast.origin])}"
    yield f"cleared {_cells(each.cleared)}"
    for made in each.made:
        yield f"made {made.tile.kind} at {_cells([made.cell])}"
    for hit in each.hits:
        yield f"hit {hit.type} at {_cells([hit.cell])}"
    if each.delivered:
        yield f"delivered {_cells(each.delivered)}"


def _position(game: Game) -> Iterator[str]:
    for row in game.board:
        yield "".join(f"{'' if piece == VOID else piece:>4}" for piece in row).rstrip()
    goals = ", ".join(f"{goal.left} of {f'dish {goal.kind}' if goal.kind else goal.type}" for goal in game.goals)
    yield f"{game.status}; moves left {game.moves_left}; score {game.score}; to go: {goals}"


def _cells(cells: Sequence[Cell]) -> str:
    return " ".join(f"{row},{column}" for row, column in cells)

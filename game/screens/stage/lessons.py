"""What the cat has to say of a position."""

from collections.abc import Mapping
from typing import NamedTuple

from game.match3.game import Game
from game.match3.pieces import DISHES, SPECIALS, Move, ToolKind
from game.play.modes.base import Mode
from game.profile.journey import known_tools
from game.profile.save import Save

MAKES_A_SPECIAL = ("popper", "firecracker", "rice_bomb", "dragon_fly")
TURNS_TAUGHT = 3


class Advice(NamedTuple):
    key: str = ""  # of the texts
    values: Mapping[str, object] = {}
    move: Move | None = None  # that the hand shows
    item: int | ToolKind | None = None  # on the belt, which the hand drags to the board
    control: str = ""  # that the hand points at


def advice_for(game: Game, mode: Mode, save: Save) -> Advice:
    if game.status != "playing":
        return Advice()
    if mode.rescue:
        key = "rescue.puzzle" if mode.is_puzzle else "rescue.on_line"
        return Advice(key if mode.line_ahead(game) else "rescue.off_line")
    advice = _lesson(game, save) if mode.teaches else None
    return advice or _novelty(game, mode, save) or Advice()


def _lesson(game: Game, save: Save) -> Advice | None:
    lesson = game.stage.lesson
    if not lesson:
        return None
    if lesson.topic == "booster":
        if game.boosters_used or game.turns_played >= TURNS_TAUGHT:
            return None
        kind = next((kind for kind in SPECIALS if save.boosters.get(kind)), None)
        return Advice("lesson.booster", item=kind) if kind else Advice("lesson.free_boost", control="pause")
    if not game.actions:
        return Advice(f"lesson.{lesson.topic}", move=lesson.move)
    if lesson.topic in MAKES_A_SPECIAL and game.turns_played == 1 and (move := move_of_a_special(game)):
        return Advice(f"lesson.{lesson.topic}.fire", move=move)
    return None


def _novelty(game: Game, mode: Mode, save: Save) -> Advice | None:
    """One thing at a time, so these wait for a move if the stage has a lesson."""
    boss, is_due = game.stage.fixtures.boss, len(game.actions) == bool(game.stage.lesson and mode.teaches)
    if boss and is_due:
        return Advice(f"boss.{boss.kind}.move")
    new_tools = [tool for tool in known_tools(save) if f"tool.{tool}" not in save.journey.seen]
    if new_tools and is_due and mode.belt == "tools":
        return Advice(f"tool.{new_tools[0]}.new", item=new_tools[0])
    if game.gifts and is_due and mode.teaches:
        return Advice("streak.head_start", {"count": len(game.gifts)})
    return None


def move_of_a_special(game: Game) -> Move | None:
    board = game.board
    for first, second in game.legal_moves():
        for start, end in ((first, second), (second, first)):
            if board[start[0]][start[1]] in SPECIALS and board[end[0]][end[1]] in DISHES:
                return Move(start, end)
    return None

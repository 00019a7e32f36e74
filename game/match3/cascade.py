"""Carries out a clearing and all that follows from it, until the board is still."""

from collections.abc import Sequence
from typing import Protocol

from game.match3.clearing import Clearing
from game.match3.dealing import Menu
from game.match3.events import Made, Pass, Spawn, Step
from game.match3.goals import Goal
from game.match3.grid import indexes
from game.match3.moves import next_pass
from game.match3.obstacle_base import Obstacle, Play
from game.match3.obstacles import OBSTACLES
from game.match3.pieces import DISHES
from game.match3.score import points

CALM_FROM_PASS = 10  # from here on refills avoid matches, so that a cascade dies out


class ScoredPlay(Play, Protocol):
    score: int
    in_play: Sequence[Obstacle]

    @property
    def goals(self) -> tuple[Goal, ...]: ...


def settle(game: ScoredPlay, clearing: Clearing | None = None) -> list[Pass]:
    """With no clearing, it begins with whatever matches as the board stands."""
    passes: list[Pass] = []
    clearing = clearing or next_pass(game.position, game.rules, lambda: game.goals, game.chance)
    while clearing.cleared or clearing.hits:
        passes.append(_carry_out(game, clearing, len(passes) + 1))
        clearing = next_pass(game.position, game.rules, lambda: game.goals, game.chance)
    return passes


def _carry_out(game: ScoredPlay, clearing: Clearing, pass_number: int) -> Pass:
    """Clear, make specials, fall, refill."""
    board, grid, rates = game.position, game.position.grid, points()
    cleared = []
    collected: dict[int, int] = {}
    for index in indexes(clearing.cleared):
        cleared.append(grid.cell[index])
        kind = board.take(index).kind
        game.removed[kind] += 1
        if kind in DISHES:
            collected[kind] = collected.get(kind, 0) + 1
    made = []
    for index, kind, pattern in clearing.made:
        board.take(index)
        made.append(Made(grid.cell[index], board.create(index, kind), grid.cells(pattern)))
    for hit in clearing.hits:
        OBSTACLES[hit.type].suffer(game, grid.index[hit.cell], hit.hits_left)
    holes = clearing.cleared | clearing.destroyed
    steps: list[Step] = []
    for obstacle in game.in_play:
        steps += obstacle.walk(board)
    for step in steps:
        holes |= 1 << grid.index[step.start]

    falls, empty = board.fall(holes)
    delivered = grid.cells(clearing.delivered) if clearing.delivered else []
    spawns: list[Spawn] = []
    for obstacle in game.in_play:
        spawns += obstacle.refill(game, empty, len(delivered))
    spawns += _refill(game, empty, pass_number)

    earned = (
        rates.tile * sum(collected.values())
        + rates.cascade * (pass_number - 1)
        + rates.special * len(made)
        + rates.obstacle * (len(clearing.hits) + len(delivered) + len(steps))
    )
    game.score += earned
    matched = cleared if clearing.matched == clearing.cleared else grid.cells(clearing.matched)
    blasts, hits = clearing.blasts, clearing.hits
    return Pass(matched, blasts, cleared, made, hits, delivered, falls, spawns, collected, earned, steps)


def _refill(game: ScoredPlay, empty: list[int], pass_number: int) -> list[Spawn]:
    board, menu, chance, cell = game.position, game.menu, game.chance, game.position.grid.cell
    if pass_number >= game.rules.even_from_pass:
        menu = Menu(dict.fromkeys(menu.weights, 1))
    if pass_number >= CALM_FROM_PASS:
        return [Spawn(cell[index], board.create(index, menu.draw_calmly(chance, board, index))) for index in empty]
    return [Spawn(cell[index], board.create(index, menu.draw(chance))) for index in empty]

"""What the lessons, the help and docs/rules.md promise of a festival turn, worked out cell by cell."""

import math
from itertools import product

from game.match3.pieces import DISHES, ENVELOPE, SPECIALS, STEAM, VOID

MOST_PASSES = 40
PROMISED = {"scooter", "leaf", "crate", "envelope", "steam"}  # test_mechanics.py has the rules of the others


def check_festival_promises(game, turn, tiles, obstacles, leaves):
    """`tiles`, `obstacles` and `leaves` are as they stood before the turn."""
    kinds = {cell: tile.kind for cell, tile in tiles.items()}
    first, second = turn.move
    kinds[first], kinds[second] = kinds[second], kinds[first]
    for each in turn.passes:
        check_hits(game, each, kinds, obstacles, leaves)
        fired = {blast.origin for blast in each.blasts} | set(turn.move)
        assert {cell for cell in each.cleared if kinds[cell] in SPECIALS} <= fired
        assert [cell for cell in each.cleared if kinds[cell] == ENVELOPE] == list(each.delivered)
        assert list(each.delivered) == sorted(cell for cell in kinds if kinds[cell] == ENVELOPE and lowest(game, cell))
        assert not any(tile.kind == ENVELOPE and lowest(game, cell) for cell, tile in each.spawns)
        for cell in each.cleared:
            del kinds[cell]
        kinds |= {special.cell: special.tile.kind for special in each.made}
        for start, end in each.falls:
            kinds[end] = kinds.pop(start)
        kinds |= {cell: tile.kind for cell, tile in each.spawns}
    assert leaves.keys() == game.leaves().keys()
    assert not any(kind == ENVELOPE and lowest(game, cell) for cell, kind in kinds.items())

    steam = [cell for cell, piece in obstacles.items() if piece == STEAM]
    within_reach = beside(steam, [cell for cell, kind in kinds.items() if kind in DISHES])
    if game.status != "playing" or any(hit.type == "steam" for each in turn.passes for hit in each.hits):
        assert not turn.spreads
    elif turn.spreads:
        assert turn.spread.end in within_reach
    else:
        assert not within_reach or len(kinds) < game.stage.rows * game.stage.columns * 0.75  # cramped


def check_hits(game, each, kinds, obstacles, leaves):
    """Takes what is destroyed out of `obstacles` and `leaves`."""
    matched = {*each.matched, *(special.cell for special in each.made)}
    reached = {*matched, *each.cleared}
    on_top, peeled = leaves.keys() - obstacles.keys(), [hit.cell for hit in each.hits if hit.type == "leaf"]
    for number, blast in [(None, None), *enumerate(each.blasts)]:
        area = covered(game, blast) if blast else beside(matched, obstacles)
        hits = [hit for hit in each.hits if hit.blast == number and hit.type != "leaf"]
        assert [hit.cell for hit in hits] == sorted(area & obstacles.keys())
        reached |= area & kinds.keys()
        for hit in hits:
            if not hit.hits_left:
                del obstacles[hit.cell]
    assert sorted(peeled) == sorted(reached & on_top)
    for hit in each.hits:
        if hit.type == "leaf" and not hit.hits_left:
            del leaves[hit.cell]


def covered(game, blast):
    cells = set()
    for row, column in product(range(game.stage.rows), range(game.stage.columns)):
        across, down = abs(row - blast.origin[0]) <= blast.reach, abs(column - blast.origin[1]) <= blast.reach
        if {"row": across, "column": down, "area": across and down, "board": True}.get(blast.shape):
            cells.add((row, column))
    return cells | {blast.target}


def beside(cells, candidates):
    return {candidate for candidate in candidates if any(math.dist(candidate, cell) == 1 for cell in cells)}


def lowest(game, cell):
    return all(row[cell[1]] == VOID for row in game.stage.cells[cell[0] + 1 :])

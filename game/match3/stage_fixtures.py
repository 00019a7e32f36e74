"""Reads the keys of a stage file that lie over its maps: nets, currents, doors, trails and the boss."""

from collections.abc import Collection

from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.fixtures import NO_FIXTURES, BossPlan, Fixtures, Path
from game.match3.pieces import BOSS, BOSS_KINDS, BUFFALO, CART, DEALT, DISHES, SPECIALS, VOID, Cell
from game.match3.stage import Map
from game.match3.stage_maps import MAX_SIDE, short_list, whole_number

MAX_CELLS = MAX_SIDE * MAX_SIDE
MAX_HEALTH, MAX_WAIT = 999, 20
NETTABLE = (DEALT, *DISHES, *SPECIALS)

Pieces = dict[Cell, int]


def read_fixtures(document: Field, cells: Map, festival: bool) -> Fixtures | None:
    """None if they cannot be trusted."""
    if not festival:
        for key in Fixtures._fields:
            if isinstance(document.value, dict) and document.value.get(key):
                document[key].warn(Phrase("festival_key"))
        return NO_FIXTURES
    known_problems = len(document.problems)
    pieces = {(row, column): at for row, ids in enumerate(cells) for column, at in enumerate(ids) if at != VOID}
    fixtures = Fixtures(
        _read_nets(document["nets"], pieces),
        _read_paths(document["currents"], pieces),
        _read_doors(document["doors"], {column for _, column in pieces}),
        _read_trails(document["trails"], pieces),
        _read_boss(document["boss"], pieces),
    )
    return fixtures if len(document.problems) == known_problems else None


def _read_pair(field: Field, problem: str) -> tuple[int, int] | None:
    if not isinstance(field.value, list) or len(field.value) != 2:
        field.report(Phrase(problem))
        return None
    first, second = map(whole_number, field.items())
    return None if first is None or second is None else (first, second)


def _read_cell(field: Field, pieces: Pieces, taken: set[Cell]) -> Cell | None:
    """Adds it to `taken`."""
    cell = _read_pair(field, "a_cell")
    if cell is None:
        return None
    if cell not in pieces or cell in taken:
        field.report(Phrase("cell_twice" if cell in taken else "off_board", row=cell[0], column=cell[1]))
        return None
    taken.add(cell)
    return cell


def _read_nets(field: Field, pieces: Pieces) -> tuple[Cell, ...]:
    nets: set[Cell] = set()
    for entry in short_list(field, optional=True, limit=MAX_CELLS):
        if (cell := _read_cell(entry, pieces, nets)) and pieces[cell] not in NETTABLE:
            entry.report(Phrase("empty_net", row=cell[0], column=cell[1]))
    return tuple(sorted(nets))


def _read_paths(field: Field, pieces: Pieces) -> tuple[Path, ...]:
    taken: set[Cell] = set()
    return tuple(_read_path(entry, pieces, taken) for entry in short_list(field, optional=True))


def _read_path(field: Field, pieces: Pieces, taken: set[Cell]) -> Path:
    path: list[Cell | None] = []
    for entry in short_list(field, limit=MAX_CELLS):
        cell = _read_cell(entry, pieces, taken)
        if cell and pieces[cell] == CART:
            entry.report(Phrase("cart_in_path", row=cell[0], column=cell[1]))
        elif cell and path and path[-1] and abs(cell[0] - path[-1][0]) + abs(cell[1] - path[-1][1]) != 1:
            entry.report(Phrase("broken_path", row=cell[0], column=cell[1]))
        path.append(cell)
    if isinstance(field.value, list) and len(field.value) < 2:
        field.report(Phrase("short_path"))
    return tuple(filter(None, path))


def _read_trails(field: Field, pieces: Pieces) -> tuple[Path, ...]:
    buffaloes = [cell for cell, piece in pieces.items() if piece == BUFFALO]
    if not buffaloes:
        _warn_if_unused(field, "buffalo")
        return ()
    trails = _read_paths(field, pieces)
    starts = [trail[0] for trail in trails if trail]
    for row, column in (cell for cell in buffaloes if cell not in starts):
        field.report(Phrase("no_trail", row=row, column=column))
    for row, column in (cell for cell in starts if cell not in buffaloes):
        field.report(Phrase("no_buffalo", row=row, column=column))
    return trails


def _read_doors(field: Field, columns: Collection[int]) -> tuple[tuple[int, int], ...]:
    doors: dict[int, int] = {}
    for entry in short_list(field, optional=True):
        if not (door := _read_pair(entry, "a_door")):
            continue
        start, end = door
        last = end
        while last in doors:
            last = doors[last]
        if missing := [column for column in door if column not in columns]:
            entry.report(Phrase("no_column", column=missing[0]))
        elif start in doors or end in doors.values():
            entry.report(Phrase("door_twice", column=start if start in doors else end))
        elif last == start:
            entry.report(Phrase("door_circle"))
        else:
            doors[start] = end
    return tuple(doors.items())


def _read_boss(field: Field, pieces: Pieces) -> BossPlan | None:
    if BOSS not in pieces.values():
        _warn_if_unused(field, "boss")
        return None
    kind, health = field["kind"].choice(BOSS_KINDS), field["health"].integer(1, MAX_HEALTH)
    return BossPlan(kind, health, field["every"].integer(1, MAX_WAIT, default=3))


def _warn_if_unused(field: Field, obstacle: str) -> None:
    if field.value:
        field.warn(Phrase("unused_key", obstacle=Phrase(f"obstacle.{obstacle}")))

"""A draft's nets, paths, doors and boss. Unlike a stage's they may be unfinished, as a lane of one cell is."""

from itertools import takewhile

from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.fixtures import BossPlan, Fixtures, Path
from game.match3.pieces import BOSS, BOSS_KINDS, BUFFALO, CART, VOID, Cell
from game.match3.stage import Map
from game.match3.stage_fixtures import MAX_CELLS, MAX_HEALTH, MAX_WAIT, NETTABLE
from game.match3.stage_maps import MAX_SIDE, short_list

USUAL_BOSS = BossPlan(BOSS_KINDS[0], 20, 3)


def fitted(fixtures: Fixtures, cells: Map) -> Fixtures:
    """Without what the map has no place for."""
    pieces = {(row, column): at for row, ids in enumerate(cells) for column, at in enumerate(ids) if at != VOID}
    columns = {column for _, column in pieces}

    def walkable(paths: tuple[Path, ...]) -> list[Path]:
        cut = (tuple(takewhile(lambda cell: pieces.get(cell, CART) != CART, path)) for path in paths)
        return list(filter(None, cut))

    return Fixtures(
        nets=tuple(sorted({cell for cell in fixtures.nets if pieces.get(cell) in NETTABLE})),
        currents=tuple(walkable(fixtures.currents)),
        doors=tuple(door for door in fixtures.doors if columns.issuperset(door)),
        trails=tuple(trail for trail in walkable(fixtures.trails) if pieces[trail[0]] == BUFFALO),
        boss=(fixtures.boss or USUAL_BOSS) if BOSS in pieces.values() else None,
    )


def extended(paths: tuple[Path, ...], cell: Cell) -> tuple[Path, ...]:
    """The latest path goes on into a cell beside its end. Any other free cell begins a new one."""
    if any(cell in path for path in paths):
        return paths
    if paths and abs(paths[-1][-1][0] - cell[0]) + abs(paths[-1][-1][1] - cell[1]) == 1:
        return (*paths[:-1], (*paths[-1], cell))
    return (*paths, (cell,))


def rubbed_out(fixtures: Fixtures, cell: Cell, cells: Map) -> Fixtures:
    """A path ends before the cell. A door goes with the cell that it adjoins."""
    row, column = cell
    rows = [number for number, ids in enumerate(cells) if ids[column] != VOID] or [row]

    def cut(paths: tuple[Path, ...]) -> tuple[Path, ...]:
        return tuple(path[: path.index(cell)] if cell in path else path for path in paths)

    return fixtures._replace(
        nets=tuple(net for net in fixtures.nets if net != cell),
        currents=cut(fixtures.currents),
        doors=tuple((a, b) for a, b in fixtures.doors if cell not in ((rows[-1], a), (rows[0], b))),
        trails=cut(fixtures.trails),
    )


def with_door(fixtures: Fixtures, start: int, end: int) -> Fixtures:
    """It takes the place of any that uses the same end of either column. One that would close a circle is left out."""
    doors = {each: to for each, to in fixtures.doors if each != start and to != end}
    last = end
    while last in doors:
        last = doors[last]
    return fixtures if last == start else fixtures._replace(doors=(*doors.items(), (start, end)))


def read_unfinished(document: Field) -> Fixtures:
    def pairs(field: Field) -> tuple[tuple[int, int], ...]:
        read = []
        for entry in short_list(field, optional=True, limit=MAX_CELLS):
            numbers = [number.integer(0, MAX_SIDE - 1) for number in short_list(entry, limit=2)]
            read.append((numbers[0], numbers[1]) if len(numbers) == 2 else (0, 0))
            if len(numbers) != 2:
                entry.report(Phrase("a_cell"))
        return tuple(read)

    def paths(key: str) -> tuple[Path, ...]:
        return tuple(map(pairs, short_list(document[key], optional=True)))

    fixtures, boss = Fixtures(pairs(document["nets"]), paths("currents"), (), paths("trails")), document["boss"]
    for start, end in pairs(document["doors"]):
        fixtures = with_door(fixtures, start, end)
    if not boss.present:
        return fixtures
    health, every = boss["health"].integer(1, MAX_HEALTH), boss["every"].integer(1, MAX_WAIT, default=USUAL_BOSS.every)
    return fixtures._replace(boss=BossPlan(boss["kind"].choice(BOSS_KINDS), health, every))

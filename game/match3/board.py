"""What stands where. The board moves tiles when told to, and knows nothing of turns or of what obstacles do."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from game.match3.events import Fall
from game.match3.fixtures import NO_FIXTURES, Fixtures
from game.match3.grid import grid_of
from game.match3.pieces import CART, DEALT, DISHES, ROW_POPPER, VOID, Cell, Tile

Rows = Sequence[Sequence[int]]


class Board:
    """`tiles` and `planes` say the same thing: one is quick to look up by cell, the other to search for patterns."""

    def __init__(self, ids: Rows, leaves: Rows, fixtures: Fixtures = NO_FIXTURES) -> None:
        self.fixtures = fixtures
        self.grid = grid = grid_of(len(ids), len(ids[0]))
        self.tiles: list[Tile | None] = [None] * grid.plane_size
        self.planes = 0
        self.last_uid = 0
        self.blockers: dict[int, int] = {}  # the ids of the obstacles that fill their cells
        self.leaves: dict[int, int] = {}  # the layers that lie under a tile
        self.open = 0  # the cells that hold a tile whenever the board is still
        self.blocked = 0  # the cells of `blockers`
        self.leafy = 0  # the cells of `leaves`
        self.netted = grid.mask(fixtures.nets)
        self.wounds: dict[int, int] = {}  # the hits that a large obstacle has taken, by its top left cell
        self.guard = 0  # the only dish whose matches hurt the boss, if there is one
        for (row, column), index in grid.index.items():
            self._furnish(index, ids[row][column], leaves[row][column])
        self.chutes = self._find_chutes()
        self.chute_masks = [sum(1 << index for index in chute) for chute in self.chutes]
        self.floor = sum(1 << chute[0] for chute in self.chutes)

    def _find_chutes(self) -> list[list[int]]:
        """The cells that tiles fall along, from the bottom up: past voids, through doors, and as far as a cart."""
        grid, doors, chutes = self.grid, dict(self.fixtures.doors), []
        fed_by = {end: start for start, end in doors.items()}
        for lowest in (column for column in range(grid.columns) if column not in doors):
            columns = [lowest]
            while columns[-1] in fed_by:
                columns.append(fed_by[columns[-1]])
            line = [grid.index[row, column] for column in columns for row in reversed(range(grid.rows))]
            parts = groupby((at for at in line if self.id_at(at) != VOID), lambda at: self.id_at(at) == CART)
            chutes += [list(part) for is_cart, part in parts if not is_cart]
        return chutes

    def _furnish(self, index: int, piece: int, leaf_hp: int) -> None:
        if piece == VOID:
            return
        if leaf_hp:
            self.set_layers(index, leaf_hp)
        if piece < VOID:
            self.block(index, piece)
            return
        self.open |= 1 << index
        if piece != DEALT:
            self.create(index, piece)

    def copy(self) -> Board:
        twin = Board.__new__(Board)
        vars(twin).update(vars(self), tiles=self.tiles[:], blockers=dict(self.blockers), leaves=dict(self.leaves))
        twin.wounds = dict(self.wounds)
        return twin

    def ids(self) -> list[list[int]]:
        grid = self.grid
        return [[self.id_at(row * grid.stride + column) for column in range(grid.columns)] for row in range(grid.rows)]

    def id_at(self, index: int) -> int:
        if tile := self.tiles[index]:
            return tile.kind
        if index in self.blockers:
            return self.blockers[index]
        return DEALT if self.open >> index & 1 else VOID

    def tiles_by_cell(self) -> dict[Cell, Tile]:
        return {cell: tile for cell, tile in zip(self.grid.cell, self.tiles, strict=True) if tile}

    @property
    def loose(self) -> int:
        """The cells whose tiles can move."""
        return self.open & ~self.netted

    def holding(self, kind: int) -> int:
        return self.planes >> self.grid.offset[kind] & self.grid.everywhere

    @property
    def regular(self) -> int:
        return self.grid.flatten(self.planes & self.grid.dish_planes)

    @property
    def specials(self) -> int:
        return self.holding(ROW_POPPER)  # all specials share its plane

    @property
    def cargo(self) -> int:
        cells = 0
        for offset in self.grid.cargo_offsets:
            cells |= self.planes >> offset
        return cells & self.grid.everywhere

    def dishes_in(self, mask: int) -> list[int]:
        return [dish for dish in DISHES if self.holding(dish) & mask]

    def create(self, index: int, kind: int) -> Tile:
        """Puts a new tile in an empty cell."""
        self.last_uid += 1
        self.tiles[index] = tile = Tile(self.last_uid, kind)
        self.planes |= self.grid.bit[kind][index]
        return tile

    def put(self, index: int, tile: Tile) -> None:
        self.tiles[index] = tile
        self.planes |= self.grid.bit[tile.kind][index]

    def take(self, index: int) -> Tile:
        tile = self.tiles[index]
        assert tile is not None
        self.tiles[index] = None
        self.planes ^= self.grid.bit[tile.kind][index]
        return tile

    def swap(self, first: int, second: int) -> None:
        if first != second:
            one, other = self.take(first), self.take(second)
            self.put(second, one)
            self.put(first, other)

    def block(self, index: int, piece: int) -> None:
        self.blockers[index] = piece
        self.blocked |= 1 << index
        self.open &= ~(1 << index)

    def unblock(self, index: int) -> None:
        del self.blockers[index]
        self.blocked ^= 1 << index
        self.open |= 1 << index

    def set_layers(self, index: int, layers: int) -> None:
        if layers:
            self.leaves[index] = layers
            self.leafy |= 1 << index
        else:
            del self.leaves[index]
            self.leafy ^= 1 << index

    def fall(self, holes: int) -> tuple[list[Fall], list[int]]:
        """Drops tiles into these empty cells. Returns the falls, and the cells that are empty afterwards."""
        grid, tiles, planes, netted = self.grid, self.tiles, self.planes, self.netted
        falls = []
        empty: list[int] = []
        for mask, chute in zip(self.chute_masks, self.chutes, strict=True):
            if not holes & mask:
                continue
            gaps: list[int] = []
            for index in chute:
                tile = tiles[index]
                if tile is None:
                    if index in self.blockers:
                        empty += gaps
                        gaps = []
                    else:
                        gaps.append(index)
                elif netted and netted >> index & 1:
                    empty += gaps
                    gaps = []
                elif gaps:
                    end = gaps.pop(0)
                    gaps.append(index)
                    tiles[end], tiles[index] = tile, None
                    bit = grid.bit[tile.kind]
                    planes ^= bit[index] ^ bit[end]
                    falls.append(grid.falls[index].get(end) or Fall(grid.cell[index], grid.cell[end]))
            empty += gaps
        self.planes = planes
        empty.sort()
        return falls, empty

"""Reads the two maps of a stage file: the tiles, and the beds under them."""

from collections.abc import Callable

from game.core.checked import Field
from game.core.phrases import Phrase
from game.match3.obstacles import BY_ID, FESTIVAL_IDS
from game.match3.pieces import DEALT, MAX_LEAF_HP, TILE_KINDS, VOID
from game.match3.stage import Map

MIN_SIDE, MAX_SIDE = 3, 12
MAX_LIST = 64

MAP_IDS = frozenset((DEALT, VOID, *BY_ID, *TILE_KINDS))


def short_list(field: Field, *, optional: bool = False, limit: int = MAX_LIST) -> list[Field]:
    if isinstance(field.value, list) and len(field.value) > limit:
        field.report(Phrase("too_many", limit=limit))
        return []
    return field.items(optional=optional)


def whole_number(field: Field, low: int = -(2**53), high: int = 2**53) -> int | None:
    """None if the field is wrong, so that one mistake does not lead to a second message."""
    number = field.integer(low, high)
    return number if field.value == number and not isinstance(field.value, bool) else None


def tile_map_field(document: Field) -> Field:
    field = document["tileMap"]
    return field["cells"] if isinstance(field.value, dict) else field


def read_maps(document: Field, festival: bool) -> tuple[Map, Map] | None:
    """The pieces and the leaves, or None if either cannot be trusted."""
    known_problems = len(document.problems)
    rows, columns = (whole_number(document["grid"][side], MIN_SIDE, MAX_SIDE) for side in ("rows", "columns"))
    bed_types = _read_bed_types(document["bedTypes"], festival)

    def read_bed(field: Field) -> int:
        bed = whole_number(field)
        if bed is not None and bed not in bed_types:
            field.report(Phrase("unknown_bed", id=bed))
        return bed_types.get(bed or 0, 0)

    def read_piece(field: Field) -> int:
        piece = field.integer()
        if piece not in MAP_IDS:
            field.report(Phrase("unknown_piece", id=piece))
        elif piece in FESTIVAL_IDS and not festival:
            field.report(Phrase("festival_piece", id=piece))
        return piece

    beds = read_map(document["bedMap"], rows, columns, read_bed, absent=bed_types[0])
    pieces = read_map(tile_map_field(document), rows, columns, read_piece)
    if rows is None or columns is None or len(document.problems) > known_problems:
        return None
    stacks = [list(zip(*pair, strict=True)) for pair in zip(pieces, beds, strict=True)]
    cells = tuple(tuple(VOID if bed == VOID else piece for piece, bed in row) for row in stacks)
    leaves = tuple(tuple(0 if VOID in (piece, bed) else bed for piece, bed in row) for row in stacks)
    return cells, leaves


def read_map(field: Field, rows: int | None, columns: int | None, read: Callable[[Field], int], absent: int = 0) -> Map:
    if not field.present:
        return ((absent,) * (columns or 0),) * (rows or 0)
    lines = _sized(field, rows, "map_rows")
    return tuple(tuple(map(read, _sized(line, columns, "map_columns"))) for line in lines)


def _sized(field: Field, size: int | None, problem: str) -> list[Field]:
    if isinstance(field.value, list):
        if size is not None and len(field.value) != size:
            field.report(Phrase(problem, found=len(field.value), size=size))
        if len(field.value) > MAX_SIDE:
            return []
    return field.items()


def _read_bed_types(field: Field, festival: bool) -> dict[int, int]:
    """Each bed id's leaf hit points. Under the classic rules every bed is plain."""
    leaf_hp = {}
    for entry in short_list(field, optional=True):
        bed = whole_number(entry["id"])
        is_leaf = entry["destructible"].flag(default=False) and festival
        if bed in leaf_hp:
            entry["id"].report(Phrase("bed_twice", id=bed))
        if bed is not None:
            leaf_hp[bed] = entry["hp"].integer(1, MAX_LEAF_HP, default=1) if is_leaf else 0
    return {0: 0, **leaf_hp, VOID: VOID}

"""What two specials do when they are swapped together. `first` and `second` are the cells A and B."""

from game.match3.firing import Firing
from game.match3.grid import indexes
from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, POPPERS, RICE_BOMB, ROW_POPPER

# The special that comes earlier here decides what a pair does.
CLASSIC_ORDER = (DRAGON_FLY, RICE_BOMB, FIRECRACKER, ROW_POPPER, COLUMN_POPPER)
STRONG_ORDER = (RICE_BOMB, DRAGON_FLY, FIRECRACKER, ROW_POPPER, COLUMN_POPPER)


def fire_classic_pair(firing: Firing, first: int, second: int) -> None:
    board = firing.board
    lead_at, other_at = sorted((second, first), key=lambda index: CLASSIC_ORDER.index(board.id_at(index)))
    if board.id_at(lead_at) == ROW_POPPER and board.id_at(other_at) == COLUMN_POPPER and abs(first - second) == 1:
        lead_at, other_at = other_at, lead_at
    lead, other = board.id_at(lead_at), board.id_at(other_at)
    both = 1 << first | 1 << second

    if lead == FIRECRACKER:
        firing.burst(FIRECRACKER, first if other == FIRECRACKER else lead_at, both)
        return
    if lead == other == RICE_BOMB:
        firing.clear_board(board.regular, second, both)
        return

    target = None
    if lead == DRAGON_FLY:
        target = firing.any_of(firing.regular)
        firing.fly(lead_at, target, 1 << lead_at)
    elif lead == RICE_BOMB:
        dishes = board.dishes_in(board.open)
        firing.clear_dish(firing.chance.choice(dishes) if dishes else None, lead_at, 1 << lead_at)
    else:
        firing.burst(lead, lead_at, 1 << lead_at)

    if other == DRAGON_FLY:
        firing.fly(other_at, firing.any_of(firing.regular), 1 << other_at, firing.last)
    elif other == RICE_BOMB:
        firing.clear_dish(None if target is None else board.id_at(target), other_at, 1 << other_at, firing.last)
    else:
        firing.burst(other, other_at, 1 << other_at, firing.last)


def fire_strong_pair(firing: Firing, first: int, second: int) -> None:
    """The two specials merge on B."""
    lead, other = sorted((firing.board.id_at(first), firing.board.id_at(second)), key=STRONG_ORDER.index)
    both = 1 << first | 1 << second

    if other in POPPERS and lead in (*POPPERS, FIRECRACKER):
        wider = int(lead == FIRECRACKER)
        firing.burst(ROW_POPPER, second, both, wider=wider)
        firing.burst(COLUMN_POPPER, second, wider=wider)
    elif lead == FIRECRACKER:
        firing.burst(FIRECRACKER, second, both, wider=1)
    elif other == RICE_BOMB:
        firing.clear_board(firing.grid.everywhere, second, both)
    elif lead == RICE_BOMB:
        _convert(firing, other, second, both)
    else:
        _carry(firing, other, second, both)


def _convert(firing: Firing, kind: int, origin: int, spent: int) -> None:
    clearing = firing.clearing
    copies = firing.board.holding(firing.commonest_dish()) & clearing.standing
    clearing.reserve(copies)
    converted = [(cell, kind) for cell in firing.grid.cells(copies)]
    clearing.add_blast(RICE_BOMB, "convert", origin, 0, spent=spent, converted=converted)
    cause = firing.last
    for index in indexes(copies):
        firing.fire(kind, index, 1 << index, cause)


def _carry(firing: Firing, kind: int, origin: int, spent: int) -> None:
    target = firing.aim(carrying=None if kind == DRAGON_FLY else kind)
    firing.fly(origin, target, spent)
    cause = firing.last
    # A carried fly takes off twice, or the pair would do no more than its parts.
    for _ in range(2 if kind == DRAGON_FLY else 1):
        firing.fire(kind, origin if target is None else target, cause=cause)

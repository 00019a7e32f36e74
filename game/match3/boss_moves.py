"""What each boss does when its turn comes. `corner` is the top left of its four cells."""

from collections.abc import Callable

from game.match3.dealing import shuffle
from game.match3.events import Act, Fall, Spawn, Spread
from game.match3.grid import indexes
from game.match3.obstacle_base import Play, take_room
from game.match3.patterns import could_swap, placements
from game.match3.pieces import BOSS, CRATES, STEAM, BossKind, ObstacleType

BossMove = Callable[[Play, int], Act]

CRATES_THROWN, NETS_THROWN, STEAM_BREATHED = 2, 3, 2
SPECIALS_STOLEN = 2
HEALING = 3


def hop(game: Play, corner: int) -> Act:
    """Changes places with four dishes."""
    board, grid = game.position, game.position.grid
    steps, body = indexes(grid.square), grid.square << corner
    landings = indexes(placements(tuple(steps), board.regular & board.loose))
    while landings:
        landing = game.chance.take(landings)
        if could_swap(grid, (board.loose & ~board.cargo | body) & ~(grid.square << landing)):
            for step in steps:
                board.unblock(corner + step)
                board.put(corner + step, board.take(landing + step))
                board.block(landing + step, BOSS)
            board.wounds[landing] = board.wounds.pop(corner, 0)
            carried = [Fall(grid.cell[landing + step], grid.cell[corner + step]) for step in steps]
            return Act("hop", carried, hop=Fall(grid.cell[corner], grid.cell[landing]))
    return Act("hop")


def throw_crates(game: Play, corner: int) -> Act:
    return Act("crates", spreads=_drop(game, corner, game.position.loose, CRATES_THROWN, "crate", CRATES[0]))


def breathe_steam(game: Play, corner: int) -> Act:
    return Act("steam", spreads=_drop(game, corner, game.position.loose, STEAM_BREATHED, "steam", STEAM))


def build_wall(game: Play, corner: int) -> Act:
    grid = game.position.grid
    around = grid.beside(grid.square << corner)
    return Act("wall", spreads=_drop(game, corner, around, around.bit_count(), "crate", CRATES[0]))


def _drop(game: Play, corner: int, area: int, count: int, obstacle: ObstacleType, piece: int) -> list[Spread]:
    board, spreads = game.position, []
    for _ in range(count):
        if (index := take_room(game, area)) is not None:
            board.take(index)
            board.block(index, piece)
            spreads.append(Spread(board.grid.cell[corner], board.grid.cell[index], obstacle))
    return spreads


def throw_nets(game: Play, corner: int) -> Act:
    board, spreads = game.position, []
    for _ in range(NETS_THROWN):
        if (index := take_room(game, board.loose)) is not None:
            board.netted |= 1 << index
            spreads.append(Spread(board.grid.cell[corner], board.grid.cell[index], "net"))
    return Act("nets", spreads=spreads)


def steal(game: Play, corner: int) -> Act:
    """Leaves dishes in the place of specials."""
    board, replaced = game.position, []
    specials = indexes(board.specials & board.loose)
    for _ in range(min(SPECIALS_STOLEN, len(specials))):
        index = game.chance.take(specials)
        board.take(index)
        dish = game.menu.draw_calmly(game.chance, board, index)
        replaced.append(Spawn(board.grid.cell[index], board.create(index, dish)))
    return Act("steal", replaced=replaced)


def stir(game: Play, corner: int) -> Act:
    board = game.position
    was_at = {tile: cell for cell, tile in board.tiles_by_cell().items()}
    shuffle(board, game.menu.weights, game.chance)
    now = board.tiles_by_cell().items()
    carried = [Fall(was_at[tile], cell) for cell, tile in now if was_at.get(tile, cell) != cell]
    return Act("stir", carried, replaced=[Spawn(cell, tile) for cell, tile in now if tile not in was_at])


def change_guard(game: Play, corner: int) -> Act:
    game.position.guard = guard_now(game)
    return Act("guard", guard=game.position.guard)


def guard_now(game: Play) -> int:
    """The stage's dishes take turns."""
    plan, dishes = game.position.fixtures.boss, list(game.menu.weights)
    is_guarded = plan and change_guard in BOSS_MOVES[plan.kind]
    return dishes[game.turns_played // plan.every % len(dishes)] if plan and is_guarded else 0


def heal(game: Play, corner: int) -> Act:
    wounds = game.position.wounds.get(corner, 0)
    game.position.wounds[corner] = max(0, wounds - HEALING)
    return Act("heal", healed=min(wounds, HEALING))


# A boss makes its moves in turn.
BOSS_MOVES: dict[BossKind, tuple[BossMove, ...]] = {
    "moth": (hop,),
    "rat": (throw_crates,),
    "crab": (throw_nets,),
    "magpie": (steal,),
    "tiger": (stir,),
    "toad": (breathe_steam,),
    "bat": (change_guard,),
    "catfish": (heal,),
    "boar": (build_wall,),
    "bear": (throw_nets, breathe_steam, hop),
}
BRINGS: dict[BossMove, ObstacleType] = {
    throw_crates: "crate",
    build_wall: "crate",
    throw_nets: "net",
    breathe_steam: "steam",
}

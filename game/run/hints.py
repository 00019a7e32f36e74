"""Weighs swaps by their first pass, for a hint, the lesson and the bots. The unit is one dish eaten."""

from collections.abc import Iterator

from game.core.chance import Chance
from game.match3.moves import first_pass
from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER, Move
from game.run.fight import Fight
from game.run.model import DISH_OF, ROLL

ANY_DISH = 0.3
DEPTH = 0.03  # for each row down: a low move stirs more of the board
HIT = 0.6
ROLL_WORTH = 0.7
SPECIAL = {ROW_POPPER: 3.5, COLUMN_POPPER: 3.5, FIRECRACKER: 4.5, DRAGON_FLY: 2.0, RICE_BOMB: 7.0}
KEEPING = 0.7  # the share of a special's worth that firing it gives up


def wants(fight: Fight) -> list[tuple[int, int, float]]:
    """Each dish that is of use: how many of it, and the worth of one."""
    party, found = fight.party, []
    for place in fight.standing:
        member = party.team[place]
        found.append((member.creature.dish, party.cost(member) - member.charge, 1.0))
    wounds = max(party.max_hp(party.team[place]) - party.team[place].hp for place in fight.standing)
    found += [(ROLL, wounds // 2, ROLL_WORTH), (ROLL, fight.venom, 1.0)]
    if (stop := fight.move.stop) and stop.when in DISH_OF:
        found.append((DISH_OF[stop.when], fight.stop_left, 1.5))
    return found


def rated_swaps(fight: Fight, chance: Chance) -> Iterator[tuple[float, Move]]:
    """`chance` aims the Dragon Flies in place of the fight's own."""
    game, board, wanted = fight.board, fight.board.position.copy(), wants(fight)
    goals = game.goals
    for move in game.legal_moves():
        first, second = board.grid.index[move.first], board.grid.index[move.second]
        board.swap(first, second)
        clearing = first_pass(board, game.rules, first, second, lambda: goals, chance)
        cleared = clearing.cleared
        worth = ANY_DISH * cleared.bit_count() + DEPTH * move.second[0] + HIT * len(clearing.hits)
        for dish, most, each in wanted:
            worth += each * min(most, (cleared & board.holding(dish)).bit_count())
        for made in clearing.made:
            worth += SPECIAL[made.kind]
        for index in {first, second} if clearing.blasts else ():
            worth -= KEEPING * SPECIAL.get(board.id_at(index), 0)
        board.swap(first, second)
        yield worth, move


def hint(fight: Fight) -> Move:
    """The fight must not be over."""
    return max(rated_swaps(fight, Chance(fight.swaps)))[1]


def swap_for(fight: Fight, dish: int) -> Move | None:
    """The swap that matches most of this dish, if any matches it."""
    game, board, found = fight.board, fight.board.position.copy(), []
    for move in game.legal_moves():
        first, second = board.grid.index[move.first], board.grid.index[move.second]
        board.swap(first, second)
        clearing = first_pass(board, game.rules, first, second, tuple, Chance(0))
        matched = (clearing.matched | sum(1 << made.at for made in clearing.made)) & board.holding(dish)
        board.swap(first, second)
        found += [(matched.bit_count(), move)] * bool(matched)
    return max(found)[1] if found else None

"""Fills a board so that it has a move and no match: the first deal, the shuffle, and refills."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.grid import first_index, indexes
from game.match3.patterns import Opening, completing, find_matches, find_swaps, openings, placements
from game.match3.pieces import DISHES, FIRECRACKER, Tile

Weights = Mapping[int, float]

RANDOM_ATTEMPTS = 3
SEARCH_STEPS = 5000
PROOF_SEED = 0


class Menu:
    """The dishes of a stage, drawn by their weights."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._dishes = list(weights)
        self._totals = list(accumulate(weights.values()))

    def draw(self, chance: Chance) -> int:
        return self._dishes[bisect_right(self._totals, chance.fraction() * self._totals[-1])]

    def draw_calmly(self, chance: Chance, board: Board, index: int) -> int:
        """A dish that makes no match in this cell, if there is one."""
        matching = completing(board.grid, board.planes)
        calm = [dish for dish in self._dishes if not matching & board.grid.bit[dish][index]]
        if not calm:
            return chance.choice(self._dishes)
        return chance.weighted(calm, [self.weights[dish] for dish in calm])


def deal(board: Board, weights: Weights, chance: Chance, allow_matches: bool) -> bool:
    """Fills the empty cells, if that can be done. Whether it can does not depend on `chance`."""
    # The validator deals with the proof seed, so for a valid stage the second search always succeeds.
    for source in (chance, Chance(PROOF_SEED)):
        if planes := Search(board, weights, source, allow_matches=allow_matches).run():
            _lay_out(board, planes, [])
            return True
    return False


def can_deal(board: Board, weights: Weights, allow_matches: bool) -> bool:
    return Search(board, weights, Chance(PROOF_SEED), allow_matches=allow_matches).run() is not None


def shuffle(board: Board, weights: Weights, chance: Chance) -> bool:
    """Rearranges the loose dishes, or else deals them again. Returns whether anything changed."""
    stock = {dish: (board.holding(dish) & board.loose).bit_count() for dish in board.dishes_in(board.loose)}
    places = indexes(board.regular & board.loose)
    tiles = [board.take(index) for index in places]
    if planes := Search(board, stock, chance, limited=True).run():
        _lay_out(board, planes, tiles)
    elif planes := Search(board, weights, chance).run():
        _lay_out(board, planes, [])
    else:
        # Cargo and moving obstacles can leave no room for a swap. A special to tap is then the way out.
        for index, tile in zip(places, tiles, strict=True):
            board.put(index, tile)
        if board.specials & board.loose:
            return False
        gift = chance.choice(places)
        board.take(gift)
        board.create(gift, FIRECRACKER)
    return True


def _lay_out(board: Board, planes: int, reused: list[Tile]) -> None:
    for position in indexes(planes & ~board.planes):
        plane, index = divmod(position, board.grid.plane_size)
        if tile := next((tile for tile in reused if tile.kind == DISHES[plane]), None):
            reused.remove(tile)
            board.put(index, tile)
        else:
            board.create(index, DISHES[plane])


class Search:
    """Looks for dishes for a board's empty cells, by backtracking with a bounded number of steps.

    A few random fills come first. On a cramped board those seldom have a move, so it then plants a move and fills
    in around it. `stock` is the dishes' weights or, if `limited`, how many tiles there are of each.
    """

    def __init__(
        self, board: Board, stock: Weights, chance: Chance, *, limited: bool = False, allow_matches: bool = False
    ) -> None:
        self.board = board
        self.grid = board.grid
        self.stock = stock
        self.chance = chance
        self.limited = limited
        self.allow_matches = allow_matches
        self.empty = board.open & ~(board.regular | board.specials | board.cargo)
        self.steps = 0
        self.give_up_at = 0

    def run(self) -> int | None:
        """The planes of the full board, or None."""
        for _ in range(RANDOM_ATTEMPTS):
            planes = self._attempt(self.board.planes, self.empty, self.stock, 0)
            if planes and self._has_swap(planes):
                return planes
        plantings = self._plantings()
        while plantings and self.steps < SEARCH_STEPS:
            # A net may hold one of the two tiles that were meant to swap.
            if (planes := self._plant(*self.chance.take(plantings))) and self._has_swap(planes):
                return planes
        return None

    def _has_swap(self, planes: int) -> bool:
        return any(find_swaps(self.grid, planes, self.board.loose))

    def _plantings(self) -> list[tuple[Opening, int, int]]:
        board = self.board
        found = []
        for dish in DISHES:
            held = board.holding(dish)
            room = held | self.empty if dish in self.stock else held
            for opening in openings(self.grid):
                if not self.limited or self.stock.get(dish, 0) >= len(opening.tiles):
                    starts = placements(opening.tiles, room) & (board.loose & ~held) >> opening.gap
                    found += [(opening, dish, start) for start in indexes(starts)]
        return found

    def _plant(self, opening: Opening, dish: int, start: int) -> int | None:
        planted = sum(1 << start + step for step in opening.tiles) & self.empty
        planes = self.board.planes | planted << self.grid.offset[dish]
        stock = self._without(self.stock, dish, planted.bit_count())
        return self._attempt(planes, self.empty ^ planted, stock, self.grid.bit[dish][start + opening.gap])

    def _attempt(self, planes: int, empty: int, stock: Weights, forbidden: int) -> int | None:
        self.steps += 1
        if not self.allow_matches and any(find_matches(self.grid, planes)):
            return None
        # An unlucky early choice is quicker to escape by starting again than by backtracking to it.
        self.give_up_at = self.steps + 100 + 2 * empty.bit_count()
        return self._fill(planes, empty, stock, forbidden)

    def _fill(self, planes: int, empty: int, stock: Weights, forbidden: int) -> int | None:
        if not empty:
            return planes
        self.steps += 1
        grid = self.grid
        allowed = ~(forbidden if self.allow_matches else completing(grid, planes))
        one_way = two_ways = 0
        for dish in stock:
            fits = empty & allowed >> grid.offset[dish]
            two_ways |= one_way & fits
            one_way |= fits
        if one_way != empty:
            return None
        index = first_index(empty & ~two_ways or empty)
        options = [dish for dish in stock if allowed & grid.bit[dish][index]]
        while options and self.steps < self.give_up_at:
            dish = self.chance.weighted(options, [stock[dish] for dish in options])
            options.remove(dish)
            rest = self._without(stock, dish, 1)
            if full := self._fill(planes | grid.bit[dish][index], empty ^ 1 << index, rest, forbidden):
                return full
        return None

    def _without(self, stock: Weights, dish: int, used: int) -> Weights:
        if not self.limited:
            return stock
        return {each: left for each, count in stock.items() if (left := count - used * (each == dish))}

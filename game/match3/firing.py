"""What each special does on its own, and the chains that it sets off."""

from collections import deque
from collections.abc import Sequence

from game.core.chance import Chance
from game.match3.clearing import Clearing
from game.match3.events import Shape
from game.match3.goals import Goal, cells_that_help
from game.match3.grid import first_index, indexes
from game.match3.pieces import COLUMN_POPPER, DISHES, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER

SHAPES: dict[int, Shape] = {ROW_POPPER: "row", COLUMN_POPPER: "column", FIRECRACKER: "area"}


class Firing:
    """Adds blasts to a clearing. `spent` is always the cells of the specials that a blast uses up."""

    def __init__(self, clearing: Clearing, goals: Sequence[Goal], chance: Chance) -> None:
        self.clearing = clearing
        self.board = clearing.board
        self.grid = clearing.board.grid
        self.goals = goals
        self.chance = chance
        self._lit: deque[tuple[int, int]] = deque()  # a special that was hit, and the blast that hit it

    @property
    def last(self) -> int:
        """The number of the latest blast, for the next one to name as its cause."""
        return len(self.clearing.blasts) - 1

    @property
    def regular(self) -> int:
        return self.board.regular & self.clearing.standing

    def fire(
        self, kind: int, origin: int, spent: int = 0, cause: int | None = None, partner: int | None = None
    ) -> None:
        """Fires one special. `partner` is the cell of the regular tile that it was swapped with."""
        if kind == RICE_BOMB:
            dish = self.commonest_dish() if partner is None else self.board.id_at(partner)
            self.clear_dish(dish, origin, spent, cause)
        elif kind != DRAGON_FLY:
            self.burst(kind, origin, spent, cause)
        elif partner is None:
            self.fly(origin, self.aim(), spent, cause)
        else:
            target = self.aim(but=1 << partner) if self.clearing.rules.flies_aim else self._next_of_dish(partner)
            self.fly(origin, target, spent, cause, also=1 << partner)

    def finish_chains(self) -> None:
        while self._lit or self.clearing.shots:
            if self._lit:
                index, cause = self._lit.popleft()
                self.fire(self.board.id_at(index), index, cause=cause)
            else:
                shot = self.clearing.shots.pop(0)
                self.burst(shot.kind, shot.origin, cause=shot.cause)

    def strike(self, shape: Shape, origin: int) -> None:
        """A tool's blow, on a row or on one cell."""
        area = self.grid.rows_around(origin, 0) if shape == "row" else 1 << origin
        self._light(self.clearing.add_blast(0, shape, origin, area))

    def burst(self, kind: int, origin: int, spent: int = 0, cause: int | None = None, wider: int = 0) -> None:
        """A popper's line or a Firecracker's square."""
        reach = wider + (kind == FIRECRACKER) + (kind in self.clearing.rules.widened)
        area = self.area(kind, origin, reach)
        self._light(self.clearing.add_blast(kind, SHAPES[kind], origin, area, spent=spent, cause=cause, reach=reach))

    def clear_dish(self, dish: int | None, origin: int, spent: int, cause: int | None = None) -> None:
        area = 0 if dish is None else self.board.holding(dish)
        self.clearing.add_blast(RICE_BOMB, "dish", origin, area, spent=spent, cause=cause)

    def clear_board(self, area: int, origin: int, spent: int) -> None:
        self._light(self.clearing.add_blast(RICE_BOMB, "board", origin, area, spent=spent))

    def fly(self, origin: int, target: int | None, spent: int = 0, cause: int | None = None, also: int = 0) -> None:
        area = also if target is None else also | 1 << target
        self._light(self.clearing.add_blast(DRAGON_FLY, "fly", origin, area, spent=spent, cause=cause, target=target))

    def commonest_dish(self) -> int:
        standing = self.clearing.standing
        return max(DISHES, key=lambda dish: (self.board.holding(dish) & standing).bit_count())

    def any_of(self, mask: int) -> int | None:
        return self.chance.choice(indexes(mask)) if mask else None

    def aim(self, but: int = 0, carrying: int | None = None) -> int | None:
        """A cell that the objectives need: obstacles before dishes, then the goal with the most left."""
        reachable = (self.clearing.standing | self.board.blocked & ~self.clearing.destroyed) & ~but
        if self.clearing.rules.whole_hits:
            reachable |= self.board.cargo & self.board.leafy & ~self.clearing.peeled
        goals = map(self._recounted, self.goals) if self.clearing.rules.flies_recount else self.goals
        for goal in sorted(goals, key=lambda goal: (goal.type == "collect", -goal.left)):
            if goal.left > 0 and (wanted := cells_that_help(goal, self.board) & reachable):
                if carrying is None:
                    return self.any_of(wanted)
                reach = int(carrying == FIRECRACKER)
                return max(indexes(wanted), key=lambda at: (self.area(carrying, at, reach) & wanted).bit_count())
        return self.any_of(self.regular & ~but)

    def _recounted(self, goal: Goal) -> Goal:
        """Less the dishes that this pass has taken so far."""
        if goal.type != "collect":
            return goal
        return goal._replace(left=goal.left - (self.board.holding(goal.kind) & self.clearing.cleared).bit_count())

    def _next_of_dish(self, partner: int) -> int | None:
        others = ~(1 << partner)
        choices = self.board.holding(self.board.id_at(partner)) & others or self.board.regular & others
        return first_index(choices) if choices else None

    def area(self, kind: int, origin: int, reach: int) -> int:
        rows, columns = self.grid.rows_around(origin, reach), self.grid.columns_around(origin, reach)
        return rows if kind == ROW_POPPER else columns if kind == COLUMN_POPPER else rows & columns

    def _light(self, struck: int) -> None:
        if self.clearing.rules.chains:
            self._lit.extend((index, self.last) for index in indexes(struck & self.board.specials))

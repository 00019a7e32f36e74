"""A fight's board: an endless game under the festival rules, and what attacks and rivals can do to it."""

from collections.abc import Mapping, Sequence

from game.match3.boss_moves import stir
from game.match3.cascade import settle
from game.match3.clearing import Clearing
from game.match3.dealing import Menu
from game.match3.events import Act, Spawn, Spread, Turn
from game.match3.firing import Firing
from game.match3.game import Game
from game.match3.gifts import scatter
from game.match3.goals import Goal
from game.match3.grid import first_index, indexes
from game.match3.obstacle_base import take_room
from game.match3.obstacles import OBSTACLES
from game.match3.patterns import completing
from game.match3.pieces import CRATES, DEALT, DRAGON_FLY, FIRECRACKER, RICE_BOMB, STEAM, ObstacleType
from game.match3.stage import Map, Stage
from game.run.model import ROLL

SIZE = 7
MATCH3_VERSION = 2
BLANK: Map = ((DEALT,) * SIZE,) * SIZE
THROWN: dict[str, tuple[ObstacleType, int]] = {
    "crate": ("crate", CRATES[0]),
    "strong_crate": ("crate", CRATES[1]),
    "steam": ("steam", STEAM),
    "net": ("net", 0),
}
OBSTACLE_TYPES: tuple[ObstacleType, ...] = ("crate", "steam", "net")


class FightBoard(Game):
    """After any change from outside, `resolve` brings it to rest."""

    def __init__(self, seed: int, weights: Mapping[int, int], widened: Sequence[int] = (), cells: Map = BLANK) -> None:
        stage = Stage("run", 0, "", (), cells, BLANK, tuple(weights.items()), False, 0, "festival", (), (0, 0), None)
        super().__init__(stage, seed, MATCH3_VERSION)
        self.rules = self.rules._replace(widened=tuple(widened))
        self.in_play = [OBSTACLES["steam"]]
        self.eaten: Sequence[int] = ()  # the dishes of the creatures that stand, the front one's first

    @property
    def goals(self) -> tuple[Goal, ...]:
        """For Dragon Flies to aim at: obstacles, and then the front creature's dish."""
        in_the_way = OBSTACLE_TYPES if self.obstructed else ()
        dishes = (Goal("collect", dish, SIZE * SIZE, 0) for dish in self.eaten[:1])
        return (*(Goal(name, 0, 1, 0) for name in in_the_way), *dishes)

    @property
    def obstructed(self) -> int:
        return self.position.blocked | self.position.netted

    @property
    def food(self) -> int:
        cells = 0
        for dish in self.eaten:
            cells |= self.position.holding(dish)
        return cells

    @property
    def spare(self) -> int:
        """The loose dishes that neither feed nor heal."""
        board = self.position
        return board.regular & board.loose & ~self.food & ~board.holding(ROLL)

    def resolve(self, clearing: Clearing | None = None) -> Turn:
        return Turn(True, None, settle(self, clearing), self._ensure_a_move())

    def make(self, kinds: Sequence[int]) -> list[Spawn]:
        """In the place of spare dishes, while there are enough."""
        room = self.spare if self.spare.bit_count() >= len(kinds) else self.position.open
        return scatter(self.position, kinds, room, self.chance)

    def turn_into(self, dish: int, count: int) -> list[Spawn]:
        """Spare dishes go first: best those beside this dish that leave the match for the player to make."""
        board, turned = self.position, []
        for _ in range(count):
            others = self.spare & ~board.holding(dish) or board.regular & board.loose & ~board.holding(dish)
            if others:
                calm = others & ~(completing(board.grid, board.planes) >> board.grid.offset[dish]) or others
                index = self.chance.choice(indexes(calm & board.grid.beside(board.holding(dish)) or calm))
                board.take(index)
                turned.append(Spawn(board.grid.cell[index], board.create(index, dish)))
        return turned

    def steal(self, cells: int, count: int) -> list[Spawn]:
        """Leaves other dishes in their place."""
        board, places, left = self.position, indexes(cells & self.position.loose), []
        for _ in range(min(count, len(places))):
            index = self.chance.take(places)
            stolen = board.take(index).kind
            menu = Menu({dish: weight for dish, weight in self.menu.weights.items() if dish != stolen})
            left.append(Spawn(board.grid.cell[index], board.create(index, menu.draw_calmly(self.chance, board, index))))
        return left

    def throw(self, what: str, count: int) -> list[Spread]:
        board, (name, piece), thrown = self.position, THROWN[what], []
        for _ in range(count):
            if (index := take_room(self, board.loose)) is None:
                break
            if piece:
                board.take(index)
                board.block(index, piece)
            else:
                board.netted |= 1 << index
            thrown.append(Spread(board.grid.cell[index], board.grid.cell[index], name))
        return thrown

    def stir(self) -> Act:
        return stir(self, 0)

    def fire(self, kinds: Sequence[int]) -> Turn:
        """Specials from off the board, each where it does most. A Sticky Rice Bomb takes the commonest dish."""
        firing = self._firing()
        for kind in kinds:
            centre = self.position.grid.index[SIZE // 2, SIZE // 2]
            firing.fire(kind, centre if kind in (DRAGON_FLY, RICE_BOMB) else self._best_origin(firing, kind))
            firing.finish_chains()
        return self.resolve(firing.clearing)

    def harvest(self, dish: int) -> Turn:
        firing = self._firing()
        if held := self.position.holding(dish):
            firing.clear_dish(dish, first_index(held), 0)
        return self.resolve(firing.clearing)

    def smash(self, count: int) -> Turn:
        firing = self._firing()
        for index in indexes(self.obstructed)[::-1][:count]:
            firing.strike("area", index)
        return self.resolve(firing.clearing)

    def detonate(self) -> Turn:
        firing, board = self._firing(), self.position
        while unlit := board.specials & firing.clearing.standing:
            index = first_index(unlit)
            firing.clearing.reserve(1 << index)
            firing.fire(board.id_at(index), index, 1 << index)
            firing.finish_chains()
        return self.resolve(firing.clearing)

    def _firing(self) -> Firing:
        return Firing(Clearing(self.position, self.rules), self.goals, self.chance)

    def _best_origin(self, firing: Firing, kind: int) -> int:
        board, standing = self.position, firing.clearing.standing
        wanted = (self.food | board.specials) & standing | self.obstructed & ~firing.clearing.destroyed
        reach = (kind == FIRECRACKER) + (kind in self.rules.widened)
        inner = range(1, SIZE - 1)
        origins = [(row, column) for row in inner for column in inner] if kind == FIRECRACKER else _DIAGONAL

        def worth(index: int) -> tuple[int, int]:
            area = firing.area(kind, index, reach)
            return (area & wanted).bit_count() + (area & standing).bit_count(), index

        return max((board.grid.index[cell] for cell in origins), key=worth)


_DIAGONAL = [(line, line) for line in range(SIZE)]  # one cell of each row, and of each column

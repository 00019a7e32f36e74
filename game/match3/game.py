"""A game in progress. Every action takes effect at once and returns the events that tell of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Self

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.boss_moves import guard_now
from game.match3.cascade import settle
from game.match3.dealing import Menu, deal, shuffle
from game.match3.events import Act, Spawn, Turn
from game.match3.gifts import HEAD_START, play_finale, scatter
from game.match3.goals import Goal, left_of
from game.match3.moves import LegalMoves, first_pass
from game.match3.obstacle_base import Large, Obstacle
from game.match3.obstacles import OBSTACLES
from game.match3.orders import MOVES_PAID, Order
from game.match3.pieces import CART, SPECIALS, TILE_KINDS, Action, Booster, Cell, Move, ObstacleType, Tile, Tool
from game.match3.rules import RULES_VERSION, VERSIONS
from game.match3.score import points
from game.match3.stage import Stage
from game.match3.tool_use import use_tool

MAX_ACTIONS = 2000  # later ones are played but not listed, so that an endless game stays small

Status = Literal["playing", "won", "lost"]


class Game:
    def __init__(self, stage: Stage, seed: int, version: int = RULES_VERSION, head_start: int = 0) -> None:
        """`head_start` is how many specials, up to three, take the place of dealt dishes."""
        self.stage = stage
        self.seed = seed
        self.version = version  # of the rules
        self.head_start = head_start
        self.rules = VERSIONS[version][stage.rules]
        self.chance = Chance(seed)
        self.status: Status = "playing"
        self.score = 0
        self.turns_played = 0
        self.boosters_used = 0
        self.tools_used = 0
        self.actions: list[Action] = []
        self.removed = dict.fromkeys((*TILE_KINDS, CART), 0)
        self.menu = Menu(dict(stage.weights))
        self.order = Order.placed(seed, 0, list(self.menu.weights), self.removed) if stage.has_orders else None
        board = stage.undealt_board()
        undealt = board.open & ~board.regular
        if not deal(board, self.menu.weights, self.chance, stage.allow_initial_matches):
            raise ValueError(f"{stage.key} cannot be dealt")
        self.at_start = stage.obstacles
        self.in_play: Sequence[Obstacle] = [OBSTACLES[name] for name in stage.in_play]
        self.gifts = scatter(board, HEAD_START[:head_start], undealt, self.chance) if head_start else []
        self.set_position(board)

    def set_position(self, board: Board) -> None:
        self.position = board
        board.guard = guard_now(self)
        self._legal = LegalMoves(board, self.rules)

    def restarted(self) -> Game:
        """This same deal again, by the same version of the rules."""
        return Game(self.stage, self.seed, self.version, self.head_start)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.position, twin.chance = self.position.copy(), self.chance.copy()
        twin.actions, twin.removed = self.actions[:], dict(self.removed)
        return twin

    @property
    def board(self) -> list[list[int]]:
        return self.position.ids()

    def tiles(self) -> dict[Cell, Tile]:
        return self.position.tiles_by_cell()

    def obstacles(self) -> dict[Cell, int]:
        """The ids of those that fill their cells."""
        return {self.position.grid.cell[index]: piece for index, piece in sorted(self.position.blockers.items())}

    def leaves(self) -> dict[Cell, int]:
        return {self.position.grid.cell[index]: hp for index, hp in self.position.leaves.items()}

    def nets(self) -> list[Cell]:
        return self.position.grid.cells(self.position.netted)

    def exits(self) -> list[Cell]:
        """Where cargo is delivered."""
        return self.position.grid.cells(self.position.floor)

    def healths(self) -> dict[Cell, int]:
        """The hits left to each large obstacle, by its top left cell."""
        board, large = self.position, [each for each in self.in_play if isinstance(each, Large)]
        return {board.grid.cell[at]: each.hits_left(board, at) for each in large for at in each.corners(board)}

    @property
    def boss_wait(self) -> int:
        """The moves until the boss makes its own."""
        boss = self.stage.fixtures.boss
        return boss.every - self.turns_played % boss.every if boss else 0

    @property
    def boss_guard(self) -> int:
        return self.position.guard

    @property
    def has_orders(self) -> bool:
        return self.order is not None

    @property
    def orders_served(self) -> int:
        return self.order.number if self.order else 0

    @property
    def endless(self) -> bool:
        return self.stage.endless

    @property
    def moves_left(self) -> int:
        """Always 0 in an endless game without orders."""
        return max(0, (self.order.moves_allowed if self.order else self.stage.moves) - self.turns_played)

    @property
    def goals(self) -> tuple[Goal, ...]:
        if self.order:
            return self.order.goals(self.removed)
        lefts = [(objective, left_of(objective, self.position, self.removed)) for objective in self.stage.to_win]
        # An obstacle can grow past what there was at the start.
        return tuple(Goal(each.type, each.kind, left, max(left, each.target)) for each, left in lefts)

    def left_of(self, goal_type: ObstacleType) -> int:
        """0 if the stage does not ask for it."""
        return sum(goal.left for goal in self.goals if goal.type == goal_type)

    @property
    def stars(self) -> int:
        return 1 + sum(self.score >= needed for needed in self.stage.stars) if self.status == "won" else 0

    def legal_moves(self) -> list[Move]:
        """Each swap once, from its upper or left cell; the other way round is legal too."""
        return self._legal.listed() if self.status == "playing" else []

    def is_legal(self, move: Move) -> bool:
        return self.status == "playing" and move in self._legal

    def can_place(self, cell: Cell) -> bool:
        board, index = self.position, self.position.grid.index.get(cell)
        return self.status == "playing" and index is not None and bool((board.regular & board.loose) >> index & 1)

    def apply(self, action: Action) -> Turn:
        if isinstance(action, Tool):
            return self.use(action)
        return self.place_booster(*action) if isinstance(action, Booster) else self.play(action)

    def place_booster(self, kind: int, cell: Cell) -> Turn:
        if kind not in SPECIALS or not self.can_place(cell):
            return Turn(valid=False)
        board = self.position
        index = board.grid.index[cell]
        board.take(index)
        placed = Spawn(cell, board.create(index, kind))
        self.boosters_used += 1
        self._note(Booster(kind, cell))
        return Turn(valid=True, placed=placed, shuffle=self._ensure_a_move())

    def use(self, tool: Tool) -> Turn:
        clearing = self.status == "playing" and use_tool(tool, self.position, self.rules, self.goals, self.chance)
        if not clearing:
            return Turn(valid=False)
        self.tools_used += 1
        self._note(tool)
        return self._conclude(Turn(True, None, settle(self, clearing), tool=tool))

    def play(self, move: Move) -> Turn:
        if not self.is_legal(move):
            return Turn(False, move)
        board = self.position
        first, second = board.grid.index[move.first], board.grid.index[move.second]
        board.swap(first, second)
        passes = settle(self, first_pass(board, self.rules, first, second, lambda: self.goals, self.chance))
        self.turns_played += 1
        self._note(move)
        acts: list[Act] = []
        for obstacle in self.in_play:
            if obstacle.acts and not self._is_won() and (act := obstacle.act(self)):
                acts.append(act._replace(passes=settle(self)))
        return self._conclude(Turn(True, move, passes, acts=acts))

    def _conclude(self, turn: Turn) -> Turn:
        if self.order and not any(goal.left for goal in self.goals):
            self.order = Order.placed(self.seed, self.order.number + 1, list(self.menu.weights), self.removed)
            turn = turn._replace(paid=MOVES_PAID)
        self.judge()
        if self.status == "won":
            return self._reward(turn)
        if self.status == "playing":
            for obstacle in self.in_play if turn.move else ():
                if spreads := obstacle.after_move(self, turn.all_passes):
                    turn = turn._replace(spreads=[*turn.spreads, *spreads])
            if shuffled := self._ensure_a_move():
                turn = turn._replace(shuffle=shuffled)
        return turn

    def _reward(self, turn: Turn) -> Turn:
        finale = play_finale(self.copy(), self.moves_left) if self.rules.finale else None
        bonus = self.moves_left * points().spare_move + sum(each.points for each in (finale.passes if finale else ()))
        self.score += bonus
        return turn._replace(bonus=bonus, finale=finale)

    def judge(self) -> None:
        """Sets `status`."""
        if self._is_won():
            self.status = "won"
        else:
            self.status = "playing" if self.moves_left or (self.endless and not self.order) else "lost"

    def _is_won(self) -> bool:
        for objective in self.stage.to_win:
            if left_of(objective, self.position, self.removed):
                return False
        return not self.endless

    def _note(self, action: Action) -> None:
        if len(self.actions) < MAX_ACTIONS:
            self.actions.append(action)

    def _ensure_a_move(self) -> dict[Cell, Tile] | None:
        """Shuffles if no swap is left, and then returns the tiles."""
        self._legal = LegalMoves(self.position, self.rules)
        if self._legal.has_swap or not shuffle(self.position, self.menu.weights, self.chance):
            return None
        self._legal = LegalMoves(self.position, self.rules)
        return self.tiles()

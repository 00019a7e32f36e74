"""A game in progress. Every action takes effect at once and returns the events that tell of it."""

from __future__ import annotations

from typing import Literal

from game.core.chance import Chance
from game.match3.board import Board
from game.match3.clearing import Clearing
from game.match3.dealing import Menu, deal, shuffle
from game.match3.events import Made, Pass, Spawn, Turn
from game.match3.goals import Goal, left_of
from game.match3.grid import indexes
from game.match3.moves import LegalMoves, first_pass
from game.match3.obstacles import OBSTACLES
from game.match3.pieces import DISHES, SPECIALS, TILE_KINDS, Action, Booster, Cell, Move, ObstacleType, Tile
from game.match3.rules import RULES_VERSION, VERSIONS
from game.match3.score import points
from game.match3.stage import Stage

CALM_FROM_PASS = 10  # from here on refills avoid matches, so that a cascade dies out
MAX_ACTIONS = 2000  # later ones are played but not listed, so that an endless game stays small

Status = Literal["playing", "won", "lost"]


class Game:
    def __init__(self, stage: Stage, seed: int, version: int = RULES_VERSION) -> None:
        self.stage = stage
        self.seed = seed
        self.version = version  # of the rules
        self.rules = VERSIONS[version][stage.rules]
        self.chance = Chance(seed)
        self.status: Status = "playing"
        self.score = 0
        self.turns_played = 0
        self.boosters_used = 0
        self.actions: list[Action] = []
        self.removed = dict.fromkeys(TILE_KINDS, 0)
        self._menu = Menu(dict(stage.weights))
        self._points = points()
        board = stage.undealt_board()
        if not deal(board, self._menu.weights, self.chance, stage.allow_initial_matches):
            raise ValueError(f"{stage.key} cannot be dealt")
        self.at_start = stage.obstacles
        self._in_play = [OBSTACLES[name] for name in self.at_start]
        self.set_position(board)

    def set_position(self, board: Board) -> None:
        self.position = board
        self._legal = LegalMoves(board, self.rules)

    def restarted(self) -> Game:
        """This same deal again, by the same version of the rules."""
        return Game(self.stage, self.seed, self.version)

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        vars(twin).update(vars(self))
        twin.position, twin.chance = self.position.copy(), self.chance.copy()
        twin.actions, twin.removed = self.actions[:], dict(self.removed)
        return twin

    @property
    def board(self) -> list[list[int]]:
        return self.position.ids()

    def tiles(self) -> dict[Cell, Tile]:
        return {cell: tile for cell, tile in zip(self.position.grid.cell, self.position.tiles, strict=True) if tile}

    def obstacles(self) -> dict[Cell, int]:
        """The ids of those that fill their cells."""
        return {self.position.grid.cell[index]: piece for index, piece in sorted(self.position.blockers.items())}

    def leaves(self) -> dict[Cell, int]:
        return {self.position.grid.cell[index]: hp for index, hp in self.position.leaves.items()}

    @property
    def endless(self) -> bool:
        return self.stage.endless

    @property
    def moves_left(self) -> int:
        """Always 0 in an endless game."""
        return max(0, self.stage.moves - self.turns_played)

    @property
    def goals(self) -> tuple[Goal, ...]:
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
        index = self.position.grid.index.get(cell)
        return self.status == "playing" and index is not None and self.position.id_at(index) in DISHES

    def apply(self, action: Action) -> Turn:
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

    def play(self, move: Move) -> Turn:
        if not self.is_legal(move):
            return Turn(False, move)
        board = self.position
        first, second = board.grid.index[move.first], board.grid.index[move.second]
        board.swap(first, second)
        clearing = first_pass(board, self.rules, first, second, lambda: self.goals, self.chance)
        passes: list[Pass] = []
        while clearing.cleared:
            passes.append(self._carry_out(clearing, len(passes) + 1))
            clearing = Clearing(board, self.rules)

        self.turns_played += 1
        self._note(move)
        self.judge()
        if self.status == "playing":
            spreads = [spread for obstacle in self._in_play for spread in obstacle.after_move(self, passes)]
            return Turn(True, move, passes, self._ensure_a_move(), None, 0, spreads)
        bonus = self.moves_left * self._points.spare_move
        self.score += bonus
        return Turn(True, move, passes, bonus=bonus)

    def judge(self) -> None:
        """Sets `status`."""
        for objective in self.stage.to_win:
            if left_of(objective, self.position, self.removed):
                self.status = "playing" if self.turns_played < self.stage.moves else "lost"
                return
        self.status = "playing" if self.endless else "won"

    def _note(self, action: Action) -> None:
        if len(self.actions) < MAX_ACTIONS:
            self.actions.append(action)

    def _carry_out(self, clearing: Clearing, pass_number: int) -> Pass:
        """Clear, make specials, fall, refill."""
        board, grid = self.position, self.position.grid
        cleared = []
        collected: dict[int, int] = {}
        for index in indexes(clearing.cleared):
            cleared.append(grid.cell[index])
            kind = board.take(index).kind
            self.removed[kind] += 1
            if kind in DISHES:
                collected[kind] = collected.get(kind, 0) + 1
        made = []
        for index, kind, pattern in clearing.made:
            board.take(index)
            made.append(Made(grid.cell[index], board.create(index, kind), grid.cells(pattern)))
        for hit in clearing.hits:
            OBSTACLES[hit.type].suffer(board, grid.index[hit.cell], hit.hits_left)

        falls, empty = board.fall(clearing.cleared | clearing.destroyed)
        delivered = grid.cells(clearing.delivered) if clearing.delivered else []
        spawns: list[Spawn] = []
        for obstacle in self._in_play:
            spawns += obstacle.refill(self, empty, len(delivered))
        spawns += self._refill(empty, pass_number)

        earned = (
            self._points.tile * sum(collected.values())
            + self._points.cascade * (pass_number - 1)
            + self._points.special * len(made)
            + self._points.obstacle * (len(clearing.hits) + len(delivered))
        )
        self.score += earned
        matched = cleared if clearing.matched == clearing.cleared else grid.cells(clearing.matched)
        return Pass(matched, clearing.blasts, cleared, made, clearing.hits, delivered, falls, spawns, collected, earned)

    def _refill(self, empty: list[int], pass_number: int) -> list[Spawn]:
        board, menu, chance, cell = self.position, self._menu, self.chance, self.position.grid.cell
        if pass_number >= self.rules.even_from_pass:
            menu = Menu(dict.fromkeys(menu.weights, 1))
        if pass_number >= CALM_FROM_PASS:
            return [Spawn(cell[index], board.create(index, menu.draw_calmly(chance, board, index))) for index in empty]
        return [Spawn(cell[index], board.create(index, menu.draw(chance))) for index in empty]

    def _ensure_a_move(self) -> dict[Cell, Tile] | None:
        """Shuffles if no swap is left, and then returns the tiles."""
        self._legal = LegalMoves(self.position, self.rules)
        if self._legal.has_swap or not shuffle(self.position, self._menu.weights, self.chance):
            return None
        self._legal = LegalMoves(self.position, self.rules)
        return self.tiles()

"""Random play on random stages, in which every mechanic meets every other."""

from itertools import combinations

import pytest

from game.core.chance import Chance
from game.core.checked import ContentError, Field
from game.match3.bots import greedy_move
from game.match3.game import Game
from game.match3.obstacles import OBSTACLE_GOALS, OBSTACLES
from game.match3.pieces import BOSS_KINDS, TOOLS, Tool
from game.match3.position import position_json, restore_position
from game.match3.record import from_record, to_record
from game.match3.stage_file import parse_stage
from tests.match3.boards import checked_play, collect, dishes, document
from tests.match3.follower import Follower, square

SYMBOLS = {"scooter": "S", "crate": "xyz", "envelope": "E", "steam": "~", "lantern": "abc", "cart": "C"}
PAIRS = list(combinations(OBSTACLES, 2))


class Sketch:
    """A stage that may well be refused."""

    def __init__(self, chance, mechanics, smallest):
        self.chance, self.keys = chance, {}
        self.rows, self.columns = smallest + chance.below(4), smallest + chance.below(3)
        self.cells = {(row, column): "." for row in range(self.rows) for column in range(self.columns)}
        self.scatter("#", chance.below(4))
        for name in sorted(mechanics, key=lambda name: name not in ("boss", "drum")):
            self.scatter(SYMBOLS[name], 1 + chance.below(3)) if name in SYMBOLS else getattr(self, name)()
        goals = [{"type": name} for name in mechanics if name in OBSTACLE_GOALS]
        self.goals = [goal | ({"target": 4} if OBSTACLES[goal["type"]].counted else {}) for goal in goals]

    def free(self):
        return self.chance.choice([cell for cell, symbol in self.cells.items() if symbol == "."] or [(0, 0)])

    def scatter(self, symbols, number):
        for _ in range(number):
            self.cells[self.free()] = self.chance.choice(symbols)

    def path(self):
        path = [self.free()]
        for _ in range(2 + self.chance.below(7)):
            row, column = path[-1]
            around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            if ahead := [cell for cell in around if self.cells.get(cell, "#") not in "#C" and cell not in path]:
                path.append(self.chance.choice(ahead))
        return [list(cell) for cell in path]

    def large(self, symbol):
        self.cells |= dict.fromkeys(
            square((self.chance.below(self.rows - 1), self.chance.below(self.columns - 1))), symbol
        )

    def leaf(self):
        self.keys["leaves"] = self.text({self.free(): "2", self.chance.choice(list(self.cells)): "1"})

    def net(self):
        self.keys["nets"] = [list(cell) for cell in sorted({self.free() for _ in range(1 + self.chance.below(8))})]

    def drum(self):
        self.large("O")

    def boss(self):
        self.large("X")
        self.keys["boss"] = {"kind": self.chance.choice(BOSS_KINDS), "health": 9, "every": 3 + self.chance.below(2)}

    def current(self):
        self.keys["currents"] = [self.path()]

    def door(self):
        self.keys["doors"] = [[self.chance.below(self.columns), self.chance.below(self.columns)] for _ in range(2)]

    def buffalo(self):
        self.keys["trails"] = [self.path()]
        self.cells[tuple(self.keys["trails"][0][0])] = "U"

    def text(self, symbols):
        lines = ([symbols.get((row, column), ".") for column in range(self.columns)] for row in range(self.rows))
        return "\n".join(map(" ".join, lines))


def random_stage(chance, mechanics, smallest):
    while True:
        sketch = Sketch(chance, mechanics, smallest)
        keys = {"rules": "festival", "moves": 400, "objectives": [*sketch.goals, collect(1, 30)], **sketch.keys}
        try:
            made = document(sketch.text(sketch.cells), tiles=dishes(*[1] * (4 + chance.below(2))), **keys)
            stage = parse_stage(Field(made, "test.json"), "test")
        except ContentError:
            continue
        if set(mechanics) <= stage.obstacles.keys():
            return stage


def random_action(game, chance):
    cells, kind = list(game.position.grid.index), chance.choice(TOOLS)
    tool = Tool(kind, chance.choice(cells), chance.choice(cells) if kind == "chopsticks" else None)
    return tool if chance.below(6) == 0 and game.copy().use(tool).valid else chance.choice(game.legal_moves())


def as_seen(game):
    return game.board, Follower(game).state()[1:], game.goals, game.score, game.status, game.legal_moves()


def play_and_reopen(stage, chance, turns):
    game = Game(stage, chance.below(1000), head_start=chance.below(4))
    while game.status == "playing" and len(game.actions) < turns:
        checked_play(game, random_action(game, chance))
    restored, position = game.restarted(), Field(position_json(game), "save")
    restore_position(restored, position)
    assert not position.problems
    assert as_seen(from_record(Field(to_record(game), "save"))) == as_seen(restored) == as_seen(game)
    return game


@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
def test_any_two_mechanics_keep_a_cramped_board_sound(pair):
    chance = Chance(PAIRS.index(pair))
    for _ in range(3):
        play_and_reopen(random_stage(chance, pair, 4), chance, 20)


@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
def test_random_play_leaves_the_goals_of_any_two_mechanics_within_reach(pair):
    chance = Chance(PAIRS.index(pair))
    game = play_and_reopen(random_stage(chance, pair, 7), chance, 15)
    while game.status == "playing":
        game.play(greedy_move(game, chance))
    assert game.status == "won", game.goals


@pytest.mark.parametrize("seed", range(12))
def test_all_mechanics_at_once_keep_the_board_sound(seed):
    chance = Chance(seed)
    play_and_reopen(random_stage(chance, list(OBSTACLES), 8), chance, 40)

"""The help's topics, from the obstacles' looks and assets/help.json."""

from dataclasses import dataclass
from functools import cache

from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.match3.fixtures import NO_FIXTURES, Fixtures
from game.match3.game import Game
from game.match3.obstacles import OBSTACLES
from game.match3.pieces import DISHES, Move
from game.match3.rules import RulesName
from game.match3.stage_file import parse_stage
from game.screens.board.looks import LOOKS

ROWS, COLUMNS = 5, 7
SEED = 3
LEAF = "~"  # after a cell's id


@dataclass(frozen=True)
class Topic:
    id: str
    title: str  # a key of the texts
    icons: tuple[str, ...]
    patch: tuple[str, ...]  # the middle of the board, as rows of ids; the rest is dealt
    move: Move
    festival_only: bool
    fixtures: Fixtures = NO_FIXTURES
    wounds: int = 0

    def game(self, rules: RulesName) -> Game:
        above, beside = (ROWS - len(self.patch)) // 2, (COLUMNS - len(self.patch[0].split())) // 2
        codes = [["0"] * COLUMNS for _ in range(ROWS)]
        for row, line in enumerate(self.patch, above):
            codes[row][beside : beside + len(line.split())] = line.split()
        document = {
            "grid": {"rows": ROWS, "columns": COLUMNS},
            "tiles": [{"id": dish, "weight": 1} for dish in DISHES],
            "bedTypes": [{"id": 1, "destructible": True, "hp": 1}],
            "bedMap": [[code.count(LEAF) for code in row] for row in codes],
            "tileMap": [[int(code.rstrip(LEAF)) for code in row] for row in codes],
            "moves": 99,
            "rules": "festival" if self.festival_only else rules,
            "objectives": [{"type": "collect", "tileId": DISHES[0], "target": 999}],
            **self.fixtures.to_json(),
        }
        game = Game(parse_stage(Field(document, "help.json", self.id), self.id), SEED)
        game.position.wounds = {game.position.grid.index[corner]: self.wounds for corner in game.healths()}
        return game


@cache
def chapters() -> dict[str, list[Topic]]:
    document = read_json(ASSETS / "help.json")
    read = {name: [_topic(field) for field in topics.items()] for name, topics in document.entries().items()}
    document.raise_problems()
    for name, look in LOOKS.items():
        title, patch, move, fixtures, wounds, chapter = look.demo
        topic = Topic(name, title, (look.picture(),), patch, move, not OBSTACLES[name].classic, fixtures, wounds)
        read.setdefault(chapter, []).append(topic)
    return read


def _topic(field: Field) -> Topic:
    first_row, first_column, second_row, second_column = (each.integer(0, COLUMNS) for each in field["move"].items())
    return Topic(
        id=field["id"].text(),
        title=field["title"].text(),
        icons=tuple(icon.text() for icon in field["icons"].items()),
        patch=tuple(row.text() for row in field["patch"].items()),
        move=Move((first_row, first_column), (second_row, second_column)),
        festival_only=field["festival"].flag(default=False),
    )

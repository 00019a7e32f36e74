"""The card puzzles, all open from the start."""

from game.cards.puzzles import Puzzle, puzzles
from game.play.duels import bouts
from game.rewards.events import PuzzleSolved
from game.rewards.pay import coins_for
from game.screens.mantimon import seating
from game.screens.mantimon.page import Page, part
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.tabs import Tab, Tabs
from game.ui.shelf import Cell, Shelf

ROW_UNITS = 250
FLAMES = {"easy": 1, "medium": 2, "hard": 3}
EVERY = "all"


def _puzzles_of(difficulty: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles().values() if difficulty in (EVERY, puzzle.difficulty)]


class PuzzleList(Page):
    name = "puzzles"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._numbers = {puzzle: number for number, puzzle in enumerate(puzzles(), 1)}
        self._difficulty = EVERY
        self._puzzles: list[Puzzle] = []
        self._next = 0
        self._levels = Tabs(self, "level", self._choose)
        self._shelf = Shelf(self.sheet["shelf"], self._draw_row, self._dress, self._press)
        self.shelves = [self._levels, self._shelf]

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.stall.holdings.puzzles

    def _tab(self, difficulty: str) -> Tab:
        name = self.ui.words("stall.all") if difficulty == EVERY else self.stall.wording.term(difficulty)
        among = _puzzles_of(difficulty)
        return Tab(difficulty, name, sum(map(self._is_solved, among)), len(among), difficulty == self._difficulty)

    def refresh(self) -> None:
        self._puzzles = _puzzles_of(self._difficulty)
        self._next = next((at for at, puzzle in enumerate(self._puzzles) if not self._is_solved(puzzle)), -1)
        self._levels.show([tab for tab in map(self._tab, (EVERY, *FLAMES)) if tab.total])
        self._shelf.fill([f"puzzle_{puzzle.id}" for puzzle in self._puzzles])
        self.first_focus = self._shelf.ids[max(0, self._next)]

    def arrange(self) -> None:
        super().arrange()
        self._shelf.shape(2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS))
        self._shelf.reveal(max(0, self._next))

    def _choose(self, difficulty: str) -> None:
        self._difficulty = difficulty
        self.refresh()
        self._shelf.scroll_to(0)
        self._shelf.reveal(max(0, self._next))

    def _dress(self, cell: Cell) -> None:
        puzzle, wording, words = self._puzzles[cell.index], self.stall.wording, self.ui.words
        coins = coins_for(PuzzleSolved(puzzle.id, puzzle.difficulty))
        state = words("stall.solved") if self._is_solved(puzzle) else words("stall.coins", count=coins)
        cell.label = ", ".join(
            (wording.text(puzzle.name), wording.term(puzzle.difficulty), wording.goal(puzzle), state)
        )

    def _press(self, index: int) -> None:
        self.play(self._puzzles[index].id)

    def play(self, puzzle: str) -> None:
        seating.play(self.stall, bouts.Bout("puzzle", puzzle))

    def _draw_row(self, cell: Cell) -> None:
        puzzle, painter, px, wording = self._puzzles[cell.index], self.ui.painter, self.ui.space.px, self.stall.wording
        row = cell.whole.inflate(-px(14), -px(14))
        painter.picture("stall/row_lit" if cell.held or cell.index == self._next else "stall/row", row)
        self.faces.draw(puzzle.cover, row.left + px(110), row.centery, px(138), angle=5, detail="thumb")
        self.tag(str(self._numbers[puzzle.id]), row.left + px(50), row.top + px(46), "stall/count")
        words = row.inflate(-px(420), 0)
        self.write(wording.text(puzzle.name), "title", 52, part(words, 0, 0.08, 1, 0.32), "left")
        self.write(wording.goal(puzzle), "light", 38, part(words, 0, 0.38, 1, 0.24), "left")
        flames, y = FLAMES[puzzle.difficulty], row.top + row.height * 0.76
        for flame in range(flames):
            painter.sprite("icons/flame", words.left + px(20 + 42 * flame), y, px(52))
        level = part(words, 0, 0.64, 0.6, 0.24).move(px(14 + 42 * flames), 0)
        self.write(wording.term(puzzle.difficulty), "gold", 38, level, "left")
        if self._is_solved(puzzle):
            painter.sprite("icons/check", row.right - px(110), row.centery, px(110))
        else:
            coins = str(coins_for(PuzzleSolved(puzzle.id, puzzle.difficulty)))
            self.tag(coins, row.right - px(115), row.centery, "stall/count", 74, "mantimon/coin")

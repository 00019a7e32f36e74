"""A player's standing and statistics."""

import pygame

from game.cards.ai import LEVELS
from game.cards.card import ELEMENTS
from game.cards.puzzles import puzzles
from game.play.duels.rivals import ROUNDS, beaten, rivals_in
from game.screens.mantimon.card_filter import collected
from game.screens.mantimon.page import Page, part
from game.screens.mantimon.stall import Stall
from game.ui.widgets import Widget, draw_bar

RANKS = 4  # in the first round; the whole second round earns one more
FIGURE_COLUMNS = 3

Bar = tuple[str, str, str, float]  # its icon, name, figure and share


class Profile(Page):
    name = "profile"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._figures: list[tuple[str, str, str]] = []
        self._duels: list[Bar] = []
        self._cards: list[Bar] = []
        self.sheet["figures"].paint = self._draw_figures
        self.sheet["duels"].paint = lambda area: self._draw_bars(area.rect, self._duels)
        self.sheet["cards"].paint = lambda area: self._draw_bars(area.rect, self._cards)

    def standing(self) -> tuple[str, str]:
        """A heading, and a line under it."""
        words, (first, second) = self.ui.words, (beaten(self.stall.holdings, number) for number in ROUNDS)
        total = len(rivals_in(1))
        rank = first * (RANKS - 1) // total + second // total
        if first < total:
            return words(f"stall.rank.{rank}"), words("stall.rivals_beaten", number=first, total=total)
        return words(f"stall.rank.{rank}"), words("stall.rivals_beaten_again", number=second, total=total)

    def figures(self) -> tuple[tuple[str, str, int], ...]:
        """Each has an icon, the end of its text's key, and its value."""
        holdings, tally = self.stall.holdings, self.stall.holdings.statistics
        return (
            ("icons/trophy", "wins", sum(tally.won.values())),
            ("icons/flame", "best_streak", tally.best_streak),
            ("kit/star", "knockouts", tally.knockouts),
            ("icons/gift", "packs", tally.packs),
            ("stall/puzzle", "puzzles", sum(puzzle in puzzles() for puzzle in holdings.puzzles)),
            ("mantimon/coin", "earned", tally.earned),
        )

    def refresh(self) -> None:
        words, holdings, term = self.ui.words, self.stall.holdings, self.stall.wording.term
        tally = holdings.statistics
        self.sheet["rank"].text, self.sheet["rivals"].text = self.standing()
        self._figures = [(icon, words(f"figure.{key}"), words.number(value)) for icon, key, value in self.figures()]
        self._duels = []
        for level in (*LEVELS, "online"):
            won, lost, drawn = (results.get(level, 0) for results in (tally.won, tally.lost, tally.drawn))
            if (played := won + lost + drawn) or level in LEVELS:
                name = term(level) if level in LEVELS else words("stall.online")
                self._duels.append(("icons/robot", name, f"{won}/{played}", won / max(1, played)))
        self._cards = []
        for element in (*ELEMENTS, ""):
            owned, total = collected(holdings, element)
            icon = f"mantimon/element_{element}" if element else "mantimon/kind_item"
            name = term(element) if element else words("stall.trainers")
            self._cards.append((icon, name, f"{owned}/{total}", owned / max(1, total)))

    def spoken(self) -> list[str]:
        words = self.ui.words
        return [
            *(f"{name}: {value}" for _, name, value in self._figures),
            *(f"{words('stall.duels_won')}, {name}: {figure}" for _, name, figure, _ in self._duels),
            *(f"{words('stall.collection')}, {name}: {figure}" for _, name, figure, _ in self._cards),
        ]

    def _draw_figures(self, area: Widget) -> None:
        rows, gap = len(self._figures) // FIGURE_COLUMNS, self.ui.space.px(14)
        for at, (icon, name, value) in enumerate(self._figures):
            row, column = divmod(at, FIGURE_COLUMNS)
            box = part(area.rect, column / FIGURE_COLUMNS, row / rows, 1 / FIGURE_COLUMNS, 1 / rows).inflate(-gap, -gap)
            self.ui.painter.picture("stall/row", box)
            self.ui.painter.picture(icon, part(box, 0.08, 0.12, 0.27, 0.48))
            self.write(value, "gold", 60, part(box, 0.35, 0.12, 0.59, 0.48))
            self.write(name, "light", 36, part(box, 0.05, 0.6, 0.9, 0.28))

    def _draw_bars(self, area: pygame.Rect, bars: list[Bar]) -> None:
        for at, (icon, name, figure, share) in enumerate(bars):
            row = part(area, 0, at / len(bars), 1, 1 / len(bars))
            self.ui.painter.picture(icon, part(row, 0, 0.08, 0.08, 0.84))
            self.write(name, "light", 40, part(row, 0.1, 0, 0.24, 1), "left")
            track = part(row, 0.35, 0, 0.45, 0).inflate(0, self.ui.space.px(38)).move(0, row.height / 2)
            draw_bar(self.ui, track, track.left + track.width * share)
            self.write(figure, "title", 42, part(row, 0.81, 0, 0.19, 1), "right")

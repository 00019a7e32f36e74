"""The dialog that gives a pack's odds, and the rules by which its cards are picked."""

import itertools

from game.cards.card import RARITIES
from game.cards.economy import economy
from game.cards.packs import Pack, chance_of, odds
from game.screens.mantimon.page import Popup, part
from game.screens.mantimon.stall import Stall
from game.ui.widgets import Widget


class Odds(Popup):
    name = "odds"
    first_focus = "close"

    def __init__(self, stall: Stall, pack: Pack) -> None:
        super().__init__(stall)
        self._pack = pack
        self._rows: list[list[str]] = []
        self._rules: list[tuple[str, str]] = []  # each with its icon
        self.sheet["rules"].paint = self._draw_rules
        self.sheet["table"].paint = self._draw_table

    def refresh(self) -> None:
        words, pack, term, rates = self.ui.words, self._pack, self.stall.wording.term, economy()
        columns = []
        for shares, run in itertools.groupby(enumerate(odds(pack), 1), key=lambda slot: slot[1]):
            numbers = [number for number, _ in run]
            span = f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else numbers[0]
            columns.append([words("stall.slot", span=span), *(self._percent(shares.get(each, 0)) for each in RARITIES)])
        columns.append([words("stall.at_least_one"), *(self._percent(chance_of(pack, each)) for each in RARITIES)])
        columns.append([words("stall.spare"), *(str(rates.spare[each]) for each in RARITIES)])
        self._rows = [list(row) for row in zip(["", *map(term, RARITIES)], *columns, strict=True)]
        self.sheet["note"].text = words("stall.odds_note", count=rates.keep)
        lean, self._rules = pack.lean, []
        symbol, element = f"mantimon/element_{lean.element}", term(lean.element) if lean.element else ""
        if lean.sure:
            self._rules.append((symbol, words("odds.sure", count=lean.sure, element=element, keep=rates.keep)))
        self._rules.append(("icons/cards", words("odds.fewest_after" if lean.sure else "odds.fewest")))
        if lean.element:
            self._rules.append((symbol, words("odds.lean", element=element, percent=lean.percent)))
        self._rules.append(("icons/check", words("odds.stages")))

    def _percent(self, share: float) -> str:
        return f"{round(share * 100, 1):g}%".replace(".", self.ui.words("stall.decimal")) if share else "–"

    def spoken(self) -> list[str]:
        (_, *headings), *rows = self._rows
        table = [f"{row[0]}: " + ", ".join(map(" ".join, zip(headings, row[1:], strict=True))) for row in rows]
        return [*table, *(rule for _, rule in self._rules)]

    def _draw_rules(self, area: Widget) -> None:
        for at, (icon, rule) in enumerate(self._rules):
            row = part(area.rect, 0, at / len(self._rules), 1, 1 / len(self._rules))
            self.ui.painter.sprite(icon, row.left + row.width * 0.055, row.centery, self.ui.space.px(76))
            self.write(rule, "ink", 40, part(row, 0.13, 0.03, 0.87, 0.94), "left")

    def _draw_table(self, area: Widget) -> None:
        first, height = 0.24, 1 / len(self._rows)
        for at, (name, *cells) in enumerate(self._rows):
            row = part(area.rect, 0, at * height, 1, height)
            if at:
                self.ui.painter.picture("kit/well", row.inflate(0, -self.ui.space.px(10)))
                self.ui.painter.picture(f"mantimon/rarity_{RARITIES[at - 1]}", part(row, 0, 0.1, first, 0.44))
                self.write(name, "ink", 36, part(row, 0.01, 0.54, first - 0.01, 0.36))
            width = (0.99 - first) / len(cells)
            for column, cell in enumerate(cells):
                self.write(
                    cell, "ink" if at else "body", 42 if at else 36, part(row, first + column * width, 0, width, 1)
                )

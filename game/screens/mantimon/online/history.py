"""An account's finished duels, to be watched again."""

import datetime
from typing import NamedTuple

from game.cards.ai import LEVELS
from game.cards.formats import formats
from game.core.checked import Field
from game.online.remote import read_replay
from game.screens.mantimon.duel.occasion import HUMAN_PORTRAIT
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.page import Page, part
from game.ui.shelf import Cell, Shelf

ROW_UNITS = 220
MOST_SHOWN = 100
LAST_TIME = 10**10


class Past(NamedTuple):
    id: str
    opponent: str
    ai: str
    format: str
    outcome: str
    coins: int
    date: str


class History(Page):
    name = "history"
    stall: OnlineStall

    def __init__(self, stall: OnlineStall) -> None:
        super().__init__(stall)
        self._duels: list[Past] | None = None
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_row, self._dress, self._watch)]

    def shown(self) -> None:
        self.ask(self.stall.connection.call("GET", f"matches?limit={MOST_SHOWN}", read=_read), self._list)

    def _list(self, duels: list[Past]) -> None:
        self._duels = duels
        self.refresh()

    def refresh(self) -> None:
        self.shelves[0].fill([f"match_{past.id}" for past in self._duels or ()])
        self.sheet.show("nothing", "cat", when=self._duels == [])

    def arrange(self) -> None:
        super().arrange()
        self.shelves[0].shape(2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS))

    def _lines(self, index: int) -> tuple[Past, str, str]:
        assert self._duels
        past, words = self._duels[index], self.ui.words
        rival = words("stall.cat") if past.ai else past.opponent or words("online.nobody")
        facts = words(f"online.{past.outcome}"), self.stall.wording.term(past.ai or past.format), past.date
        return past, rival, " · ".join(facts)

    def _dress(self, cell: Cell) -> None:
        cell.label = ", ".join(self._lines(cell.index)[1:])

    def _watch(self, index: int) -> None:
        past = self._lines(index)[0]
        replay = self.stall.connection.call("GET", f"matches/{past.id}/replay", read=read_replay)
        self.ask(replay, lambda recording: self.stall.sit_down(recording, [past.opponent] * 2, past.ai, "history"))

    def _draw_row(self, cell: Cell) -> None:
        (past, rival, facts), painter, gap = self._lines(cell.index), self.ui.painter, self.ui.space.px(14)
        row = cell.whole.inflate(-gap, -gap)
        painter.picture("stall/row_lit" if cell.held or past.outcome == "won" else "stall/row", row)
        painter.picture("cat/happy" if past.ai else HUMAN_PORTRAIT, part(row, 0.03, 0.12, 0.16, 0.76))
        self.write(rival, "title", 52, part(row, 0.21, 0.12, 0.56, 0.4), "left")
        self.write(facts, "light", 38, part(row, 0.21, 0.54, 0.58, 0.3), "left")
        if past.coins:
            self.tag(f"+{past.coins}", row.right - row.width * 0.12, row.centery, "stall/count", 70, "mantimon/coin")


def _read(duels: Field) -> list[Past]:
    return [
        Past(
            past["id"].text(),
            past["opponent"].text(default=""),
            past["ai"].choice(("", *LEVELS), default=""),
            past["format"].choice(formats()),
            past["outcome"].choice(("won", "lost", "drawn")),
            past["coins"].integer(0),
            datetime.date.fromtimestamp(past["ended_at"].number(0, LAST_TIME)).isoformat(),
        )
        for past in duels.items()
    ]

"""Finished duels, to be watched again: an account's own, and one that a link names."""

import datetime
from functools import partial
from typing import NamedTuple

from game.cards.ai import LEVELS
from game.cards.formats import formats
from game.core.checked import Field
from game.online.connection import is_id
from game.online.remote import KINDS, RESULTS, read_replay
from game.routing import routes
from game.screens.mantimon.duel.occasion import HUMAN_PORTRAIT
from game.screens.mantimon.online.result import signed
from game.screens.mantimon.online.stall import OnlinePage, OnlineStall
from game.screens.mantimon.page import part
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
    kind: str
    coins: int
    rating_change: int | None
    on_time: bool  # it was decided by the clock
    is_shared: bool
    date: str


class History(OnlinePage):
    name = "history"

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
        kind = self.stall.wording.term(past.ai) if past.ai else words(f"online.kind.{past.kind}")
        return past, rival, " · ".join((words(f"online.{past.outcome}" + ".on_time" * past.on_time), kind, past.date))

    def _dress(self, cell: Cell) -> None:
        (past, *lines), words = self._lines(cell.index), self.ui.words
        if past.rating_change is not None:
            lines.append(f"{words('online.rating')} {signed(past.rating_change)}")
        cell.label = ", ".join((*lines, *[words("online.shared")] * past.is_shared))

    def _watch(self, index: int) -> None:
        past = self._lines(index)[0]
        replay = self.stall.connection.call(
            "GET", f"matches/{past.id}/replay", read=partial(read_replay, match=past.id)
        )
        self.ask(replay, lambda read: self.stall.sit_down(read.recording, read.pairing, self.route))

    def _draw_row(self, cell: Cell) -> None:
        (past, rival, facts), painter, gap = self._lines(cell.index), self.ui.painter, self.ui.space.px(14)
        row = cell.whole.inflate(-gap, -gap)
        painter.picture("stall/row_lit" if cell.held or past.outcome == "won" else "stall/row", row)
        painter.picture("cat/happy" if past.ai else HUMAN_PORTRAIT, part(row, 0.03, 0.12, 0.16, 0.76))
        self.write(rival, "title", 52, part(row, 0.21, 0.12, 0.56, 0.4), "left")
        self.write(facts, "light", 38, part(row, 0.21, 0.54, 0.58, 0.3), "left")
        tags = [(f"+{past.coins}", "stall/count", "mantimon/coin")] * bool(past.coins)
        if (change := past.rating_change) is not None:
            tags.append((signed(change), "stall/count_green" if change >= 0 else "stall/tag", "online/crest"))
        for at, (text, pill, icon) in enumerate(tags):
            y = row.centery + (at - (len(tags) - 1) / 2) * row.height * 0.38
            self.tag(text, row.right - row.width * 0.11, y, pill, 68, icon)
        if past.is_shared:
            painter.picture("icons/link", part(row, 0.13, 0.58, 0.07, 0.32))


class SharedReplay(OnlinePage):
    """It shows only until the replay has come, or to say why it has not."""

    name = "watch"

    def __init__(self, stall: OnlineStall, code: str) -> None:
        super().__init__(stall)
        self._code = code if is_id(code) else "none"
        self.sheet.bind(retry=self.shown)
        self.sheet.show("retry", when=False)

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("watch", self._code)

    def back(self) -> None:
        self.stall.navigate(routes.Menu())

    def shown(self) -> None:
        def refused() -> None:
            assert replay.refusal
            words, is_gone = self.ui.words, replay.refusal.reason == "not_found"
            self.sheet["message"].text = words("online.no_replay") if is_gone else replay.refusal.explain(words)
            self.sheet["cat"].image = "cat/worried"
            self.sheet.show("retry", when=not is_gone)

        replay = self.stall.connection.call("GET", f"replays/{self._code}", read=read_replay)
        self.ask(replay, lambda read: self.stall.sit_down(read.recording, read.pairing, self.route), refused)


def _read(duels: Field) -> list[Past]:
    return [
        Past(
            past["id"].text(),
            past["opponent"].text(default=""),
            past["ai"].choice(("", *LEVELS), default=""),
            past["format"].choice(formats()),
            past["outcome"].choice(RESULTS),
            past["kind"].choice(KINDS),
            past["coins"].integer(0),
            past["rating_change"].integer() if past["rating_change"].present else None,
            past["reason"].value == "abandoned" and past["outcome"].value != "drawn",
            past["shared"].present,
            datetime.date.fromtimestamp(past["ended_at"].number(0, LAST_TIME)).isoformat(),
        )
        for past in duels.items()
    ]

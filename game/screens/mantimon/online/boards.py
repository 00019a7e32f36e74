"""The leaderboards. A result goes up only when the player posts it."""

import datetime

import pygame

from game.online.boards import BOARDS, Board, BoardName, Row, path_of, read_board
from game.play.entries import Entry, entry_for
from game.profile.account import Answer
from game.profile.dates import read_date
from game.routing import routes
from game.screens.mantimon.online.account_menu import ask_to_claim
from game.screens.mantimon.online.sign_in import SignIn
from game.screens.mantimon.online.stall import OnlinePage, OnlineStall
from game.screens.mantimon.page import part
from game.ui.shelf import Cell, Shelf
from game.ui.widgets import Widget

ROW_UNITS = 150
MEDALS = 3


class Boards(OnlinePage):
    name = "boards"

    def __init__(self, stall: OnlineStall, detail: str) -> None:
        """`detail` is a board, and may go on with a colon and a date."""
        super().__init__(stall)
        name, _, date = detail.partition(":")
        self._name: BoardName = next((board for board in BOARDS if board == name), "ranked")
        self._date = read_date(date) or self.ui.host.today()
        self._board: Board | None = None
        self._entry: Entry | None = None
        self._has_failed = False
        self._fetched_as: object = None
        self.first_focus = f"board_{self._name}"
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_cell, self._dress, lambda _: None)]
        self.offer("board", BOARDS, self._choose)
        self.sheet.bind(day=self._turn_day, post=self._post, retry=self._fetch)
        self.sheet["you"].paint = self._draw_you

    @property
    def route(self) -> routes.Stall:
        is_dated = self._name != "ranked" and self._date != self.ui.host.today()
        return self.stall.route("boards", f"{self._name}:{self._date}" if is_dated else self._name)

    def back(self) -> None:
        self.stall.navigate(self.stall.route() if self.stall.account.person.name else routes.Menu())

    def _choose(self, name: str) -> None:
        self._name = next(board for board in BOARDS if board == name)
        self._fetch()

    def _turn_day(self) -> None:
        today = self.ui.host.today()
        yesterday = datetime.date.fromisoformat(today) - datetime.timedelta(days=1)
        self._date = yesterday.isoformat() if self._date == today else today
        self._fetch()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        person = self.stall.account.person
        if not self.busy and self._fetched_as != (now := (person.id, person.is_guest)):
            self._fetched_as = now
            self._fetch()

    def shown(self) -> None:
        self.update(0)

    def _fetch(self) -> None:
        self._board, self._has_failed = None, False
        self._await(self.stall.connection.call("GET", path_of(self._name, self._date), read=read_board))
        self.refresh()

    def _await(self, answer: Answer[Board], said: str = "") -> None:
        def take(board: Board | None = None) -> None:
            self._board = board or self._board
            self._has_failed = self._board is None
            self.shelves[0].scroll_to(0)
            self.refresh()
            if board and said:
                self.ui.sounds.play("prize")
                self.director.say(said)

        self.ask(answer, take, take)

    def _post(self) -> None:
        stall, person = self.stall, self.stall.account.person
        if not person.name:
            self.director.go(SignIn(stall, self.route, insists=True))
        elif person.is_guest:
            ask_to_claim(stall)
        elif self._entry:
            path, body = path_of(self._name, self._date), {"record": self._entry.record}
            self._await(stall.connection.call("POST", path, body, read_board), "online.posted")

    def _unposted(self) -> Entry | None:
        if self._name == "ranked" or self._board is None:
            return None
        entry, you = entry_for(self.ui.host.storage, self._name), self._board.you
        is_better = entry and entry.date == self._date and (you is None or entry.merit > (you.score, -you.steps))
        return entry if is_better else None

    def refresh(self) -> None:
        sheet, words, board, person = self.sheet, self.ui.words, self._board, self.stall.account.person
        self._entry = entry = self._unposted()
        self.mark("board", BOARDS, self._name)
        self.shelves[0].fill([f"place_{at}" for at in range(1, len(board.top) + 1)] if board else [])
        sheet["about"].text = words(f"online.board.{self._name}.about")
        sheet["day"].text = words("online.today") if self._date == self.ui.host.today() else self._date
        sheet.button("day").label = words("online.other_day", day=sheet["day"].text)
        sheet.show("day", when=self._name != "ranked")
        sheet.show("cat", "nothing", when=bool(board and not board.top))
        sheet.show("retry", when=self._has_failed)
        sheet.show("post", when=entry is not None)
        sheet.show("you", when=entry is None and bool(board and board.you))
        sheet.show("hint", when=bool(board and not (board.you or entry)))
        sheet["hint"].text = words(f"online.board.{self._name}.hint")
        if entry:
            has_account = person.name and not person.is_guest
            sheet["post"].text = words(
                "online.post" if has_account else "online.post.account", score=self._score(entry)
            )

    def spoken(self) -> list[str]:
        you = self._board and self._board.you
        return [f"{self.ui.words('stall.you')}: {self._spoken(you)}"] if you else []

    def arrange(self) -> None:
        super().arrange()
        self.shelves[0].shape(1, self.ui.space.px(ROW_UNITS))

    def _score(self, row: Row | Entry) -> str:
        words = self.ui.words
        return words(f"online.board.{self._name}.score", count=row.score, number=words.number(row.score))

    def _steps(self, row: Row) -> str:
        if not row.place and self.stall.account.person.is_guest:
            return self.ui.words("online.unlisted")
        return self.ui.words(f"online.board.{self._name}.steps", count=row.steps)

    def _spoken(self, row: Row) -> str:
        return f"{f'{row.place}. ' * bool(row.place)}{row.name}, {self._score(row)}, {self._steps(row)}"

    def _dress(self, cell: Cell) -> None:
        assert self._board
        cell.label = self._spoken(self._board.top[cell.index])

    def _draw_cell(self, cell: Cell) -> None:
        assert self._board
        gap, row = self.ui.space.px(12), self._board.top[cell.index]
        self._draw_row(row, cell.whole.inflate(-gap, -gap))

    def _draw_you(self, area: Widget) -> None:
        if self._board and self._board.you:
            self._draw_row(self._board.you, area.rect)

    def _draw_row(self, row: Row, rect: pygame.Rect) -> None:
        painter, place = self.ui.painter, part(rect, 0.02, 0.04, 0.14, 0.92)
        painter.picture("stall/row_lit" if self._board and row == self._board.you else "stall/row", rect)
        if 0 < row.place <= MEDALS:
            painter.picture(f"online/medal_{row.place}", place)
        self.write(str(row.place or "\u2013"), "title", 50, part(place, 0, 0.14, 1, 0.6))
        self.write(row.name, "title", 48, part(rect, 0.18, 0.1, 0.5, 0.46), "left")
        self.write(self._steps(row), "light", 34, part(rect, 0.18, 0.56, 0.5, 0.3), "left")
        self.write(self._score(row), "gold", 56, part(rect, 0.68, 0.18, 0.28, 0.6), "right")

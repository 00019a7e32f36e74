"""The player's best daily puzzle and daily Night Run, kept on this device in case they choose to post them."""

from typing import Literal, NamedTuple

from game.host.storage import Storage
from game.profile.dates import read_date
from game.profile.notes import Note

DailyBoard = Literal["puzzle", "run"]


class Entry(NamedTuple):
    date: str
    score: int  # points, or stops passed
    steps: int  # moves, or swaps
    record: object  # for the server to play again

    @property
    def merit(self) -> tuple[int, int]:
        return self.score, -self.steps


def entry_for(storage: Storage, board: DailyBoard) -> Entry | None:
    kept = Note(storage, f"entry.{board}").read()
    date = read_date(kept["date"].text())
    entry = Entry(date, kept["score"].integer(0), kept["steps"].integer(0), kept["record"].value)
    return entry if date and not kept.problems else None


def keep_entry(storage: Storage, board: DailyBoard, entry: Entry) -> None:
    """Unless there is a better one of the same day."""
    kept = entry_for(storage, board)
    if kept is None or kept.date != entry.date or kept.merit < entry.merit:
        Note(storage, f"entry.{board}").write(entry._asdict())

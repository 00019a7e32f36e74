"""Which game was played last on this device, for a report of a problem."""

from __future__ import annotations

from typing import Literal, get_args

from game.host.storage import Storage
from game.profile.notes import Note
from game.profile.save import Document, Save

Kind = Literal["match3", "duel", "run", "online"]


class LastGame:
    """One that goes on is in the save, so only its slot is noted. One that has ended is copied."""

    def __init__(self, storage: Storage) -> None:
        self._note = Note(storage, "last-game")

    def goes_on(self, kind: Kind, slot: str = "") -> None:
        self._note.write({"kind": kind, "slot": slot})

    def copy(self, kind: Kind, record: Document) -> None:
        self._note.write({"kind": kind, "record": record})

    def read(self, save: Save) -> tuple[Kind, Document] | None:
        note = self._note.read()
        kind, slot, copy = note["kind"].choice(get_args(Kind)), note["slot"].text(default=""), note["record"].value
        duel = save.duels.get(slot)
        kept = {"match3": save.games.get(slot), "duel": duel.record if duel else None, "run": save.night.run}
        record = copy if isinstance(copy, dict) else kept.get(kind)
        return (kind, record) if record and not note.problems else None

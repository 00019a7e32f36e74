"""Keeps the save in a storage that other tabs share, and that may be blocked, full or damaged."""

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, TypeVar

from game.core.checked import ContentError
from game.host.storage import Storage, StorageError
from game.profile.last_game import LastGame
from game.profile.save import MAX_SAVE_BYTES, NewerSaveError, Save, read_save, write_save

KEY = "save"
LAST_GOOD_KEY = "save.last-good"
DAMAGED_KEY = "save.damaged"

T = TypeVar("T")
Change = Callable[[Save], Save]
Notice = Literal["not_kept", "newer", "restored", "damaged", "refused"]


class Keeper:
    """A change is a function, applied to whatever is stored at that moment, so tabs never undo each other."""

    def __init__(self, storage: Storage, today: Callable[[], str]) -> None:
        self.save = Save()
        self.today = today  # the player's date, for changes that count towards the day's orders
        self.notices: list[Notice] = []  # for the player; the reader empties it
        self.last_game = LastGame(storage)
        self._trouble: Notice | None = None
        self._storage = storage
        self._seen: str | None = None
        self._hands_off = False  # the storage cannot be read, or holds what must not be overwritten
        self._unwritten: list[Change] = []
        self.reload()

    @property
    def is_kept(self) -> bool:
        return not (self._hands_off or self._unwritten)

    @property
    def trouble(self) -> Notice | None:
        """What has gone wrong with the save, for as long as that is worth showing."""
        return "not_kept" if self._unwritten else self._trouble

    def reload(self) -> None:
        """Takes in what another tab has written."""
        if self._hands_off:
            return
        try:
            text = self._storage.read(KEY)
            if text == self._seen:
                return
            save = Save() if text is None else self._open(text)
        except NewerSaveError:
            self._stand_back("newer")
        except StorageError:
            self._stand_back("not_kept")
        else:
            for change in self._unwritten:
                save = change(save)
            self.save = save
            if text is None:
                self._seen = None

    def change(self, change: Change) -> None:
        """If the storage refuses it, the change holds in memory and goes out with the next write that works."""
        self.reload()
        save = change(self.save)
        if not self._reads_back(save):
            self.notices.append("refused")
            return
        self.save = save
        if not self._write(self.save):
            if not self._unwritten:
                self.notices.append("not_kept")
            self._unwritten.append(change)

    def commit(self, change: Change) -> None:
        """All or nothing: raises StorageError, or whatever the change raises, with the save as it was."""
        self.reload()
        save = change(self.save)
        if not (self._reads_back(save) and self._write(save)):
            raise StorageError("The save cannot be written.")
        self.save = save

    def _reads_back(self, save: Save) -> bool:
        """Only what is new is tried, so that a move costs no more in a large save."""
        parts = ("stages", "drafts", "stage_packs", "games", "duels")
        news: dict[str, Any] = {part: _new(getattr(save, part), getattr(self.save, part)) for part in parts}
        try:
            _read(write_save(replace(save, **news)))
        except ContentError:
            return False
        return True

    def _write(self, save: Save) -> bool:
        if self._hands_off:
            return True
        text = write_save(save)
        if len(_encoded(text)) > MAX_SAVE_BYTES:
            return False
        try:
            self._storage.write(KEY, text)
        except StorageError:
            return False
        self._seen = text
        self._unwritten.clear()
        with contextlib.suppress(StorageError):
            self._storage.write(LAST_GOOD_KEY, text)
        return True

    def _open(self, text: str) -> Save:
        try:
            save = _read(text)
        except NewerSaveError:
            raise
        except ContentError:
            return self._recover(text)
        self._seen = text
        return save

    def _recover(self, damaged: str) -> Save:
        try:
            save = _read(self._storage.read(LAST_GOOD_KEY) or "")
        except NewerSaveError:
            raise
        except ContentError:
            save = Save()
            self._note("damaged")
        else:
            self._note("restored")
        self.save = save  # to play on with, even if the damaged one cannot be set aside
        for number in itertools.count(1):
            key = f"{DAMAGED_KEY}-{number}"
            if self._storage.read(key) in (None, damaged):
                self._storage.write(key, damaged)
                break
        self._seen = damaged
        unwritten = self._unwritten[:]
        self._write(save)
        self._unwritten = unwritten
        return save

    def _stand_back(self, notice: Notice) -> None:
        self._hands_off = True
        self._note(notice)

    def _note(self, notice: Notice) -> None:
        self._trouble = notice
        self.notices.append(notice)


def _read(text: str) -> Save:
    return read_save(_encoded(text), KEY)


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _new(entries: dict[str, T], old: dict[str, T]) -> dict[str, T]:
    return {key: entry for key, entry in entries.items() if entry is not old.get(key)}

"""The copy of the save that an account keeps. Whichever of the two is replaced is first set aside on this device."""

import binascii
from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.checked import ContentError, Field
from game.host.storage import StorageError
from game.online.account import OnlineAccount
from game.online.connection import Connection
from game.online.device import Device
from game.profile.account import Answer, RefusedError
from game.profile.backups import milestones
from game.profile.keeper import Keeper
from game.profile.notes import Note
from game.profile.save import MAX_SAVE_BYTES, Save, Settings, read_save, write_save

ASIDE_KEY = "save.set-aside"
LAST_TIME = 10**10

State = Literal["none", "kept", "differs"]


class Copy(NamedTuple):
    revision: int
    saved_at: float
    text: str
    save: Save | None  # None if this release cannot read it


class KeptSave:
    def __init__(self, connection: Connection, account: OnlineAccount, device: Device, keeper: Keeper) -> None:
        self._connection, self._account, self._device, self._keeper = connection, account, device, keeper
        self._sent = ""

    @property
    def _mark(self) -> Note:
        """What the two were when this device last found them the same."""
        return self._device.note(f"kept-save.{self._account.person.id}")

    @property
    def state(self) -> State:
        """Once they have been the same, the copy follows this device, until another writes it or progress is lost."""
        revision, mark = self._account.person.save_revision, self._mark.read()
        if not revision:
            return "none"
        follows = mark["revision"].value == revision and milestones(self._keeper.save) >= mark["milestones"].integer()
        return "kept" if follows else "differs"

    def bring_up_to_date(self) -> None:
        text = portable(self._keeper.save)
        if self.state == "kept" and self._mark.read()["checksum"].value != _checksum(text) and text != self._sent:
            self._sent = text
            self._put(self._account.person.save_revision)

    def fetch(self) -> Answer[Copy | None]:
        answer = Answer[Copy | None]()

        def refused(refusal: RefusedError) -> None:
            if refusal.reason == "not_found":
                self._note_revision(0)
                answer.grant(None)
            else:
                answer.refuse(refusal)

        def read(body: Field) -> None:
            revision, saved_at, text = body["revision"].integer(1), body["saved_at"].number(0, LAST_TIME), body["data"]
            copy = Copy(revision, saved_at, data := text.text(MAX_SAVE_BYTES), _opened(data))
            body.raise_problems()
            self._note_revision(revision)
            if self.is_same(copy):
                self._note_same(revision, self._keeper.save)
            answer.grant(copy)

        self._connection.call("GET", "save", None, read, refused)
        return answer

    def is_same(self, copy: Copy) -> bool:
        return copy.save is not None and portable(copy.save) == portable(self._keeper.save)

    def keep_mine(self, replaced: Copy | None) -> Answer[Copy]:
        """Raises RefusedError if the other cannot be set aside."""
        if replaced and self.state == "differs":
            self._set_aside(replaced.text)
        return self._put(replaced.revision if replaced else 0)

    def _put(self, revision: int) -> Answer[Copy]:
        self._keeper.reload()
        save, text = self._keeper.save, portable(self._keeper.save)

        def kept(body: Field) -> Copy:
            copy = Copy(body["revision"].integer(1), body["saved_at"].number(0, LAST_TIME), text, save)
            body.raise_problems()
            self._note_same(copy.revision, save)
            return copy

        def refused(_: RefusedError) -> None:
            self._sent = ""

        return self._connection.call("PUT", "save", {"revision": revision, "data": text}, kept, refused)

    def take(self, copy: Copy) -> None:
        """Raises RefusedError, with nothing changed."""
        assert copy.save
        self._swap_in(copy.save)
        self._note_same(copy.revision, self._keeper.save)

    def remove(self, copy: Copy) -> Answer[None]:
        if self.state == "differs":
            self._set_aside(copy.text)
        return self._connection.call("DELETE", "save", read=lambda _: self._note_revision(0))

    def aside(self) -> Save | None:
        try:
            return _opened(self._device.host.storage.read(ASIDE_KEY) or "")
        except StorageError:
            return None

    def bring_back(self, aside: Save) -> None:
        """The save that it replaces is set aside in its turn. The account's copy no longer follows."""
        self._swap_in(aside)
        self._mark.write(None)

    def _swap_in(self, other: Save) -> None:
        self._keeper.reload()
        earlier, mine = self.aside(), self._keeper.save
        if portable(mine) != portable(Save()):
            self._set_aside(portable(mine))
        try:
            self._keeper.commit(lambda save: replace(other, settings=save.settings))
        except StorageError:
            if earlier:
                self._set_aside(portable(earlier))
            raise RefusedError("no_room") from None

    def _set_aside(self, text: str) -> None:
        try:
            self._device.host.storage.write(ASIDE_KEY, text)
        except StorageError:
            raise RefusedError("no_room") from None

    def _note_same(self, revision: int, save: Save) -> None:
        self._mark.write({"revision": revision, "checksum": _checksum(portable(save)), "milestones": milestones(save)})
        self._note_revision(revision)

    def _note_revision(self, revision: int) -> None:
        self._account.person = replace(self._account.person, save_revision=revision)


def portable(save: Save) -> str:
    """Settings belong to a device."""
    return write_save(replace(save, settings=Settings()))


def _checksum(text: str) -> int:
    return binascii.crc32(text.encode(errors="replace"))


def _opened(text: str) -> Save | None:
    try:
        return read_save(text.encode(errors="replace"), "save")
    except ContentError:
        return None

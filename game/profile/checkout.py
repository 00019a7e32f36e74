"""One part of the save that a screen works on over time: a game, a duel or a draft."""

from __future__ import annotations

import json
from collections.abc import Callable

from game.profile.keeper import Change, Keeper
from game.profile.save import Save


class Checkout:
    """It writes only over what it last saw, so a tab that has fallen behind cannot undo another's work."""

    def __init__(self, keeper: Keeper, part: Callable[[Save], object]) -> None:
        keeper.reload()
        self._keeper = keeper
        self._part = part
        self._seen = self._text_of(keeper.save)
        self._agreed = keeper.save  # the last save that was found to hold what was seen
        self._released = False

    @property
    def is_stale(self) -> bool:
        """Another tab has changed the part."""
        if not self._released and self._keeper.save is not self._agreed:
            if self._text_of(self._keeper.save) != self._seen:
                return True
            self._agreed = self._keeper.save
        return False

    def change(self, change: Change) -> bool:
        """As `Keeper.change`. False, with nothing written, if it is stale."""
        return self._send(self._keeper.change, change)

    def commit(self, change: Change) -> bool:
        """As `Keeper.commit`. False, with nothing written, if it is stale."""
        return self._send(self._keeper.commit, change)

    def release(self) -> None:
        """The work has ended, so what other tabs do with the part is no news, until the next write."""
        self._released = True

    def _send(self, send: Callable[[Change], None], change: Change) -> bool:
        self._keeper.reload()
        self._released = False
        if self.is_stale:
            return False
        seen = self._seen
        # A change that had to wait for a full storage is applied later, to whatever is stored by then.
        send(lambda save: change(save) if self._text_of(save) == seen else save)
        self._seen, self._agreed = self._text_of(self._keeper.save), self._keeper.save
        return True

    def _text_of(self, save: Save) -> str:
        """As text, since a tuple that has been through the storage comes back as a list."""
        return json.dumps(self._part(save), default=vars)

"""A draft while it is being edited: its steps of Undo, its verdict and the brush in hand."""

from __future__ import annotations

from game.core.checked import Field
from game.profile import drafts
from game.profile.checkout import Checkout
from game.profile.keeper import Keeper
from game.screens.editor.draft import Draft, read_draft
from game.screens.editor.verdict import Verdict

UNDO_DEPTH = 100


class EditSession:
    def __init__(self, keeper: Keeper, key: str) -> None:
        self.key = key
        self.brush = "void"
        self._checkout = Checkout(keeper, lambda save: save.drafts.get(key))
        self.draft = read_draft(Field(keeper.save.drafts[key], "save"))
        self.verdict = Verdict(self.draft)
        self._done: list[Draft] = []
        self._undone: list[Draft] = []

    @property
    def is_stale(self) -> bool:
        return self._checkout.is_stale

    def edit(self, draft: Draft) -> bool:
        """One step of Undo. False if it changes nothing."""
        if draft == self.draft:
            return False
        self._done, self._undone = [*self._done[1 - UNDO_DEPTH :], self.draft], []
        self._keep(draft.following(self.draft))
        return True

    def undo(self) -> bool:
        return self._step(self._done, self._undone)

    def redo(self) -> bool:
        return self._step(self._undone, self._done)

    def _step(self, source: list[Draft], target: list[Draft]) -> bool:
        if not source:
            return False
        target.append(self.draft)
        self._keep(source.pop())
        return True

    def _keep(self, draft: Draft) -> None:
        self.draft, self.verdict = draft, Verdict(draft)
        document = draft.to_document()
        self._checkout.change(lambda save: drafts.keep_draft(save, self.key, document))

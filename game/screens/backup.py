"""The offer of a copy of the save, where the browser may clear its storage."""

from __future__ import annotations

from game.profile import backups
from game.profile.keeper import Keeper
from game.screens.notice import Dialog
from game.screens.sharing import export_save
from game.ui.director import Director


class BackupOffer(Dialog):
    name = "backup"
    first_focus = "export_save"

    def __init__(self, director: Director, keeper: Keeper) -> None:
        super().__init__(director)
        self._keeper = keeper
        self.sheet.bind(export_save=self._export, cancel=self.back)

    def _export(self) -> None:
        export_save(self.director, self._keeper)
        super().back()

    def back(self) -> None:
        backups.note_answer(self.ui.host.storage, self._keeper.save)
        super().back()

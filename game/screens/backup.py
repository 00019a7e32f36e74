"""The offer of a copy of the save, where the browser may clear its storage."""

from __future__ import annotations

from game.profile import backups
from game.screens.market import Market
from game.screens.notice import Dialog


class BackupOffer(Dialog):
    name = "backup"
    first_focus = "export_save"

    def __init__(self, market: Market) -> None:
        super().__init__(market.director)
        self._market = market
        self.sheet.bind(export_save=self._export, cancel=self.back)

    def _export(self) -> None:
        self._market.export_save()
        super().back()

    def back(self) -> None:
        backups.note_answer(self.ui.host.storage, self._market.save)
        super().back()

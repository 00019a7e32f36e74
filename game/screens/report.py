"""The dialog that hands the player a report of a problem, with their last game in it."""

from __future__ import annotations

import json
from contextlib import suppress

from game.core.checked import ContentError
from game.core.content_packs import content_packs
from game.profile.keeper import Keeper
from game.profile.last_game import Kind
from game.profile.save import VERSION, Document
from game.routing import links
from game.screens.notice import Dialog
from game.screens.sharing import offer_file
from game.ui.director import Director

LINKS: dict[Kind, str] = {"match3": "replay", "duel": "duel_record"}


class Report(Dialog):
    name = "report"
    first_focus = "copy"

    def __init__(self, director: Director, keeper: Keeper) -> None:
        super().__init__(director)
        self._keeper, host = keeper, director.ui.host
        self.sheet.bind(copy=self._copy, feedback=lambda: host.open_url(host.feedback_url))
        self.sheet.bind(save_file=lambda: offer_file(director, f"pho-logic-report-{host.today()}.txt", self._text()))
        self.sheet.show("feedback", when=bool(host.feedback_url))

    def refresh(self) -> None:
        words, last = self.ui.words, self._keeper.last_game.read(self._keeper.save)
        self.sheet["holds"].text = words("report.holds", game=words(f"report.{last[0] if last else 'none'}"))

    def _copy(self) -> None:
        self.director.copy(self._text(), "report.copied")

    def _text(self) -> str:
        """In English, for whoever mends the game."""
        host, keeper = self.ui.host, self._keeper
        facts = {
            "Release": host.release or "unnumbered",
            "Site": host.share_url or "the desktop",
            "Screen": f"{host.viewport.width}x{host.viewport.height} at {host.viewport.ratio:g}, {host.painter.name}",
            "Language": self.ui.words.language,
            "Save": f"version {VERSION}, {keeper.trouble or 'kept'}",
            "Content packs": ", ".join(pack.id for pack in content_packs()) or "none",
        }
        if last := keeper.last_game.read(keeper.save):
            facts[f"Last game ({last[0]})"] = self._game(*last)
        return "".join(
            ["Pho Logic: a problem\nWhat went wrong:\n\n", *(f"{key}: {each}\n" for key, each in facts.items())]
        )

    def _game(self, kind: Kind, record: Document) -> str:
        """The record goes as it is, since the trouble may be that it cannot be played."""
        with suppress(ContentError, KeyError):
            links.unpack(code := links.pack(record))
            return f"{self.ui.host.share_url}#{LINKS[kind]}={code}"
        return json.dumps(record, separators=(",", ":"))

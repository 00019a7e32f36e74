"""The save on this device beside the one that the account keeps, and the choice between them."""

import datetime
from collections.abc import Callable
from functools import partial

from game.online.kept_save import Copy
from game.profile.account import RefusedError
from game.profile.save import Save
from game.screens.mantimon.online.account_menu import ask_to_claim
from game.screens.mantimon.online.stall import OnlinePage, OnlineStall
from game.screens.mantimon.page import part
from game.screens.notice import Confirm
from game.ui.widgets import Widget

Figure = tuple[str, str, int]  # its icon, the end of its text's key, and its value


def figures_of(save: Save) -> tuple[Figure, ...]:
    stages = save.stages.values()
    return (
        ("icons/map", "stages", sum(stage.cleared for stage in stages)),
        ("kit/star", "stars", sum(stage.stars for stage in stages)),
        ("mantimon/coin", "coins", save.mantimon.coins),
        ("icons/cards", "cards", sum(save.mantimon.cards.values())),
    )


class Carry(OnlinePage):
    name = "save"
    first_focus = "back"

    def __init__(self, stall: OnlineStall) -> None:
        super().__init__(stall)
        self._kept = stall.kept_save
        self._copy: Copy | None = None
        self._aside: Save | None = None
        self._is_known = self._has_failed = False
        sheet = self.sheet
        sheet.bind(keep_mine=partial(self._try, self._keep_mine), take_theirs=partial(self._try, self._take))
        sheet.bind(claim=partial(ask_to_claim, stall), retry=self._fetch)
        sheet.bind(bring_back=lambda: self._confirm("online.bring_back", self._bring_back, self._aside))
        sheet.bind(remove=lambda: self._confirm("online.remove_save", self._remove, None))
        sheet["mine"].paint = lambda card: self._draw_figures(card, stall.keeper.save)
        sheet["theirs"].paint = lambda card: self._draw_figures(card, self._copy and self._copy.save)

    def shown(self) -> None:
        self.update(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not (self._is_known or self._has_failed or self.busy or self.stall.account.person.is_guest):
            self._fetch()

    def _fetch(self) -> None:
        self._is_known = self._has_failed = False
        self._kept.bring_up_to_date()
        self.ask(self._kept.fetch(), self._know, self._fail)

    def _know(self, copy: Copy | None) -> None:
        self._copy, self._is_known = copy, True
        self.refresh()

    def _fail(self) -> None:
        self._has_failed, self._is_known = True, False
        self.refresh()

    @property
    def _situation(self) -> str:
        if self.stall.account.person.is_guest:
            return "guest"
        if not self._is_known:
            return "unknown" if self._has_failed else "asking"
        if self._copy is None:
            return "none"
        return "unreadable" if self._copy.save is None else "same" if self._kept.is_same(self._copy) else "differ"

    def refresh(self) -> None:
        sheet, words, situation = self.sheet, self.ui.words, self._situation
        self._aside, copy = self._kept.aside(), self._copy if self._is_known else None
        sheet["message"].text = words(f"online.save.{situation}")
        sheet["keep_mine"].text = words("online.save.keep" if situation == "none" else "online.save.use")
        sheet.button("keep_mine").label = f"{sheet['keep_mine'].text}: {words('online.save.mine')}"
        sheet.button("take_theirs").label = f"{words('online.save.use')}: {words('online.save.theirs')}"
        sheet["saved_at"].text = datetime.date.fromtimestamp(copy.saved_at).isoformat() if copy else ""
        sheet.show("keep_mine", when=situation in ("none", "differ"))
        sheet.show("take_theirs", when=situation == "differ")
        sheet.show("same", when=situation == "same")
        sheet.show("claim", when=situation == "guest")
        sheet.show("retry", when=situation == "unknown")
        sheet.show("remove", "remove_name", when=copy is not None)
        sheet.show("bring_back", "bring_back_name", when=self._aside is not None)

    def spoken(self) -> list[str]:
        saves = {"mine": self.stall.keeper.save, "theirs": self._copy and self._copy.save}
        return [
            f"{self.ui.words(f'online.save.{side}')}: {self._summary(save)}" for side, save in saves.items() if save
        ]

    def _summary(self, save: Save) -> str:
        return " · ".join(f"{self.ui.words(f'online.save.{key}')}\u00a0{value}" for _, key, value in figures_of(save))

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except RefusedError as refusal:
            self.refuse(refusal.explain(self.ui.words))
        self.refresh()

    def _confirm(self, question: str, change: Callable[[], None], save: Save | None) -> None:
        summary = self._summary(save) if save else ""
        self.director.open(Confirm(self.director, question, partial(self._try, change), summary=summary))

    def _keep_mine(self) -> None:
        def kept(copy: Copy) -> None:
            self._know(copy)
            self.director.say("online.save.kept")

        self.ask(self._kept.keep_mine(self._copy), kept, self._fetch)

    def _take(self) -> None:
        if self._copy:
            self._kept.take(self._copy)
            self.director.say("online.save.taken")

    def _bring_back(self) -> None:
        if aside := self._kept.aside():
            self._kept.bring_back(aside)
            self.director.say("online.save.taken")

    def _remove(self) -> None:
        if self._copy:
            self.ask(self._kept.remove(self._copy), self._know, self._fetch)

    def _draw_figures(self, card: Widget, save: Save | None) -> None:
        if save is None or (card.id == "theirs" and not self._is_known):
            self.ui.painter.picture("online/cloud", part(card.rect, 0.2, 0.28, 0.6, 0.6))
            return
        figures = figures_of(save)
        for at, (icon, key, value) in enumerate(figures):
            row = part(card.rect, 0.08, 0.24 + at * 0.71 / len(figures), 0.84, 0.71 / len(figures))
            self.ui.painter.picture(icon, part(row, 0, 0.12, 0.2, 0.76))
            self.write(self.ui.words(f"online.save.{key}"), "light", 36, part(row, 0.24, 0, 0.38, 1), "left")
            self.write(self.ui.words.number(value), "gold", 54, part(row, 0.6, 0, 0.4, 1), "right")

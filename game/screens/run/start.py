"""The first choice: a leader and its companion. Nothing is saved or replaced until they set out."""

from __future__ import annotations

from functools import partial

from game.play import night_run
from game.routing import routes
from game.run import actions
from game.screens.notice import Confirm
from game.screens.run import entries
from game.screens.run.line_up import LineUp
from game.screens.run.outing import Outing
from game.screens.run.page import NightScreen, with_texts
from game.screens.run.rows import Row, draw_row
from game.ui.widgets import Widget

WIDEST_TAB = 270  # design units


class Start(NightScreen):
    name = "run_start"
    first_focus = "offer_0"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing.director.ui, "run_start")
        self._outing, run, sheet = outing, outing.run, self.sheet
        self._parties = [entries.party_after(run, offer, None) for offer in run.offers]
        self._number = 0
        self._rows: list[Row] = []
        self._line_up = LineUp(sheet, self.cast, self._parties[0])
        self._line_up.has_bars = False
        self._tabs = [
            sheet.add_button(f"offer_{number}", sheet["leaders"], partial(self._select, number))
            for number in range(len(run.offers))
        ]
        for number, tab in enumerate(self._tabs):
            tab.paint = partial(self._draw_tab, number)
        sheet["leader"].paint = lambda area: draw_row(self.cast, self._rows[0], area.rect, is_chosen=True)
        sheet["companion"].paint = lambda area: draw_row(self.cast, self._rows[1], area.rect)
        sheet.bind(back=self.back, take=self._ask)

    @property
    def address(self) -> str:
        return self._outing.session.address

    def back(self) -> None:
        self._outing.go(routes.NightRun())

    def _select(self, number: int) -> None:
        self._number, self._line_up.party = number, self._parties[number]
        for place in (0, 1):
            self._line_up.jump(place)
        self.refresh()
        self.ui.host.announce(" ".join(row.spoken for row in self._rows))

    def _ask(self) -> None:
        director = self._outing.director
        if self._outing.session.replaces_a_run:
            director.open(Confirm(director, "night.replace", self._set_out))
        else:
            self._set_out()

    def _set_out(self) -> None:
        if self._outing.run.scene == "start":
            self._outing.session.apply(actions.take(self._number))
            self.ui.sounds.play("join")
        self._outing.onward()

    def refresh(self) -> None:
        outing, words, party = self._outing, self.ui.words, self._parties[self._number]
        tags = words("night.leader"), words("night.companion")
        self._rows = [
            entries.member_row(outing.wording, party, member, "", tag)
            for member, tag in zip(party.team, tags, strict=True)
        ]
        for number, tab in enumerate(self._tabs):
            leader, companion = (outing.wording.name(member.creature) for member in self._parties[number].team)
            tab.label, tab.chosen = words("night.pair", leader=leader, companion=companion), number == self._number
        day = night_run.day_of(outing.session.link, self.ui.host.today())
        self.sheet["kind"].text = (
            words("night.daily_of", date=day) if day else outing.wording.say("level", count=outing.run.level)
        )

    def arrange(self) -> None:
        super().arrange()
        self.stretch("line_up", under="kind", over="leaders")
        area = self.sheet["leaders"].rect
        width = min(self.ui.space.px(WIDEST_TAB), area.width // len(self._tabs))
        for number, tab in enumerate(self._tabs):
            tab.rect = area.move_to(width=width)
            tab.rect.centerx = round(area.centerx + (number - (len(self._tabs) - 1) / 2) * width)

    def describe(self) -> dict[str, object]:
        return with_texts(super().describe(), *(row.spoken for row in self._rows))

    def _draw_tab(self, number: int, tab: Widget) -> None:
        side, is_chosen = min(tab.rect.size), number == self._number
        self.ui.painter.sprite("kit/slot_active" if is_chosen else "kit/slot", *tab.rect.center, side)
        self.cast.picture(self._parties[number].team[0].creature.card, tab.rect.scale_by(0.8))

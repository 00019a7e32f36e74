"""The Night Run's front page: the run in progress, a new one at a chosen level, the daily run, and the records."""

from __future__ import annotations

from functools import partial

from game.play import night_run
from game.play.night_run import STOPS, RunSession
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.run.content import shipped
from game.run.party import Member, Party
from game.run.wording import Wording
from game.screens.run.cast import ART
from game.screens.run.line_up import LineUp
from game.screens.run.lists import Guide
from game.screens.run.page import NightScreen
from game.ui.director import Director
from game.ui.widgets import Widget


class Home(NightScreen):
    name = "night"
    art = (*ART, "stall")

    def __init__(self, director: Director, go: Go, keeper: Keeper, kept: RunSession | None) -> None:
        """`kept` is the run in progress, or the last that ended."""
        super().__init__(director.ui, "run_home")
        self._director, self._go, self._keeper, self._kept = director, go, keeper, kept
        self._document, sheet, content = keeper.save.night.run, self.sheet, shipped()
        self._level = night_run.highest_level(keeper.save)
        self._is_under_way = bool(kept and not kept.ending)
        self.first_focus = "continue" if self._is_under_way else "new"
        starters = [Member(content.creatures[each]) for each in content.tuning.starters[:3]]
        LineUp(sheet, self.cast, kept.run.party if kept else Party((), 0, starters)).has_bars = self._is_under_way
        self._levels = [
            sheet.add_button(f"level_{level}", sheet["levels"], partial(self._select, level))
            for level in range(1, night_run.levels() + 1)
        ]
        for level, button in enumerate(self._levels, 1):
            button.paint = partial(self._draw_level, level)
        sheet.bind(back=self.back, help=lambda: director.open(Guide(director)), new=self._begin)
        sheet.bind(daily=lambda: go(night_run.daily_run(self.ui.host.today())))
        sheet.bind(**dict.fromkeys(("continue", "last"), partial(go, routes.RunInProgress())))
        sheet.show("continue", when=self._is_under_way)
        sheet.show("last", when=bool(kept and kept.ending))
        sheet.show("pitch", "pitch_plate", when=kept is None)

    @property
    def address(self) -> str:
        return address_of(routes.NightRun())

    @property
    def is_stale(self) -> bool:
        return self._keeper.save.night.run != self._document

    @property
    def _is_open(self) -> bool:
        return self._level <= night_run.highest_level(self._keeper.save)

    def back(self) -> None:
        self._go(routes.Menu())

    def _select(self, level: int) -> None:
        self._level = level
        self.refresh()
        self.ui.host.announce(self.sheet["level_text"].text)

    def _begin(self) -> None:
        if self._is_open:
            self._go(night_run.new_run(self._keeper.save, self.ui.host.fresh_seed(), self._level))
        else:
            self.ui.sounds.play("refuse")
            self._director.say("night.level.locked", count=self._level - 1)

    def refresh(self) -> None:
        words, sheet, night = self.ui.words, self.sheet, self._keeper.save.night
        wording, level = Wording(words, shipped()), self._level
        for number, button in enumerate(self._levels, 1):
            state = "won" if number <= night.level_won else "open" if number == night.level_won + 1 else "shut"
            button.label, button.chosen = words(f"night.level.{state}", count=number), number == level
        text = words("night.level.adds", count=level - 1, text=wording.level(level)) if level > 1 else wording.level(1)
        sheet["level_text"].text = text if self._is_open else f"{text} {words('night.level.locked', count=level - 1)}"
        sheet["new"].text = words("night.new", count=level)
        colour = "kit/button_blue" if self._is_under_way else "kit/button_green"
        sheet["new"].image = colour if self._is_open else "kit/button_grey"
        stops = night.stops_on(night_run.daily_run(self.ui.host.today()).seed)
        sheet["daily"].text = words("night.daily.best" if stops else "night.daily", count=stops, stops=STOPS)
        if self._kept:
            sheet["continue"].text = words("night.continue", count=self._kept.run.night)
        figures = {"wins": f"{night.wins}/{night.runs}", "furthest": f"{night.furthest}/{STOPS}"}
        for name, figure in (figures | {"best_blow": words.number(night.best_blow)}).items():
            sheet[name].text = figure
            sheet.show(name, f"{name}_name", "records", when=night.runs > 0)

    def arrange(self) -> None:
        super().arrange()
        area = self.sheet["levels"].rect
        for place, button in enumerate(self._levels):
            width = area.width // len(self._levels)
            button.rect = area.move_to(width=width).move_to(left=area.left + place * width)

    def _draw_level(self, level: int, button: Widget) -> None:
        painter, won, (x, y) = self.ui.painter, self._keeper.save.night.level_won, button.rect.center
        side, is_shut = min(button.rect.size), level > won + 1
        painter.sprite("kit/slot_active" if level == self._level else "kit/slot", x, y, side)
        painter.sprite("kit/round_red", x, y, round(side * 0.7), tint="#55508A" if is_shut else "")
        painter.number(str(level), "light" if is_shut else "gold", round(side * 0.4), x, y - side * 0.02)
        if is_shut or level <= won:
            badge = "stall/lock" if is_shut else "icons/trophy"
            painter.sprite(badge, x + side * 0.32, y + side * 0.3, round(side * 0.4))

"""The night's street, from the team at its foot to the boss at its gate. Any stop ahead can be looked at."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import partial

import pygame
from pygame import Vector2

from game.render.painter import Steps
from game.render.scene import Look
from game.run import actions
from game.run.model import NIGHTS, Rival
from game.run.street import LANES, Place
from game.screens.mantimon.card.looks import symbol
from game.screens.run import entries
from game.screens.run.cast import DIM, boss_art
from game.screens.run.line_up import draw_pointer
from game.screens.run.lists import RivalSheet
from game.screens.run.outing import Outing
from game.screens.run.page import RunPage, with_texts
from game.screens.run.rows import Row, draw_row
from game.ui.motion import Script, ease_both, hump
from game.ui.particles import heading
from game.ui.widgets import Control, Widget

Spot = tuple[int, int]  # row and lane
BOSS_ROWS, FOOT_ROWS = 1.25, 0.8  # the heights of the boss and of the team's starting place, in rows
SWAY = 0.13  # of a lane; rows zigzag, so that a way straight on is not hidden behind its stop
NARROWING = 0.035  # of the street's width, with each row
WAY_WIDTH = 14  # design units
WALK_SECONDS = 0.6
FIGHTS = ("fight", "elite", "boss")


class Street(RunPage):
    name = "street"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing, "run_street")
        run = self.run
        self.scenery = f"run_street_{run.night}"
        self._street, self._path, self._night = run.street, run.path[:], run.night
        self._places = {(row, lane): each for row, stops in enumerate(run.street) for lane, each in enumerate(stops)}
        self._rivals = {at: run.rival_at(at[0], each.id) for at, each in self._places.items() if each.kind in FIGHTS}
        self.spare_art = boss_art(*self._rivals.values())
        self._next = [(len(run.path), lane) for lane in run.ways]
        self._ahead = self._reachable()
        self._chosen = self._next[len(self._next) // 2]
        self._walked = 0.0
        self._buttons = {
            at: self.sheet.add_button("stop_{}_{}".format(*at), self.sheet["map"], partial(self._select, at))
            for at in sorted(self._places)
            if at[0] >= len(run.path)
        }
        self.first_focus = self._buttons[self._chosen].id
        self.sheet.bind(go=self._go, about=self._tell_more)
        self.sheet["map"].paint = lambda _: self._draw_stops()
        self.sheet["about"].paint = self._draw_about
        self.sheet["closeup"].paint = lambda area: self.cast.picture(self._about.picture, area.rect)

    def chores(self) -> Steps:
        """The scenery of all that this street leads to comes now, in case the connection is gone by then."""
        next_street = f"run_street_{min(self._night + 1, NIGHTS)}"
        for scenery in (f"run_night_{self._night}", "run_shop", "run_rest", "run_dawn", next_street):
            with suppress(OSError):
                self.ui.host.fetch(f"scenery/{scenery}.jpg")
            yield

    def _reachable(self) -> set[Spot]:
        found = list(self._next)
        for row, lane in found:
            found += [(row + 1, onward) for onward in self._places[row, lane].onward]
        return set(found)

    def _row_of(self, at: Spot) -> Row:
        words, kind = self.ui.words, self._places[at].kind
        text = words(f"night.stop.{kind}.text")
        if at in self._rivals:
            return entries.rival_row(self.outing.wording, self._rivals[at], text)
        return Row(kind, f"run/booth_{kind}", words(f"night.stop.{kind}"), text)

    def _select(self, at: Spot) -> None:
        self._chosen = at
        self.refresh()

    def _tell_more(self) -> None:
        self.outing.director.open(RivalSheet(self.outing, self._rivals[self._chosen]))

    def _go(self) -> None:
        if self.is_done:  # the next screen's art could not be fetched
            self.outing.onward()
        elif self._chosen not in self._next:
            self.ui.sounds.play("refuse")
            self.outing.director.say(self._distance_key(self._chosen))
        elif self.act(actions.go(self._chosen[1])) is not None:
            self.is_done = True
            self.play(self._walk())

    def _walk(self) -> Script:
        if not self.ui.calm:
            self.ui.sounds.play("footsteps")
            self.timeline.tween(WALK_SECONDS, lambda share: setattr(self, "_walked", share))
            yield WALK_SECONDS
        self.outing.onward()

    def _distance_key(self, at: Spot) -> str:
        return "night.way." + ("next" if at in self._next else "later" if at in self._ahead else "closed")

    def refresh(self) -> None:
        super().refresh()
        words, sheet = self.ui.words, self.sheet
        sheet["title"].text = words("night.night", count=self._night)
        for at, button in self._buttons.items():
            row, onward = self._row_of(at), ", ".join(str(lane + 1) for lane in self._places[at].onward)
            place = words("night.stop.place" if onward else "night.stop.last", row=at[0] + 1, lane=at[1] + 1, to=onward)
            button.label = f"{row.title}. {row.tag}. {words(self._distance_key(at))} {place}".replace(". .", ".")
            button.chosen = at == self._chosen
        self._about = self._row_of(self._chosen)
        sheet.show("more", "more_plate", when=self._chosen in self._rivals)
        sheet.button("about").label = words("night.moves_of", name=self._about.title)
        kind = "fight" if self._chosen in self._rivals else "go"
        sheet["go"].text = words(f"night.{kind}")
        sheet["go"].image = "kit/button_green" if self._chosen in self._next else "kit/button_grey"

    def controls(self) -> list[Control]:
        return [each for each in super().controls() if each.id != "about" or self._chosen in self._rivals]

    def tab_stops(self) -> list[str]:
        return [control.id for control in self.controls()]

    def describe(self) -> dict[str, object]:
        ways = [self._buttons[at].id for at in self._next]
        return with_texts(super().describe(), self._about.spoken) | {"ways": ways}

    # Where things stand

    @property
    def _pitch(self) -> float:
        return self.sheet["map"].rect.height / (len(self._street) - 1 + BOSS_ROWS + FOOT_ROWS)

    def _size(self, row: int) -> int:
        is_boss = row == len(self._street) - 1
        return round(self._pitch * BOSS_ROWS if is_boss else min(self._pitch * 0.84, self.sheet["map"].rect.width / 4))

    def _ground(self, at: Spot) -> Vector2:
        """Row -1 is where the team sets out."""
        (row, lane), area = at, self.sheet["map"].rect
        across = lane - (LANES - 1) / 2 if 0 <= row < len(self._street) - 1 else 0
        across += SWAY * (-1) ** row * (0 <= row < len(self._street) - 1)
        rise = max(0.0, row + FOOT_ROWS) * self._pitch
        return Vector2(
            round(area.centerx + across * area.width / LANES * (1 - NARROWING * row)), round(area.bottom - rise)
        )

    @property
    def _here(self) -> Spot:
        return (len(self._path) - 1, self._path[-1]) if self._path else (-1, 0)

    def fit_areas(self) -> None:
        self.stretch("map", under="ribbon", over="about")
        self.sheet.show("closeup", when=self.ui.space.wide)
        for at, button in self._buttons.items():
            size = max(self._size(at[0]), round(self._pitch))
            button.rect = pygame.Rect(0, 0, size * 1.2, size).move_to(midbottom=self._ground(at))

    # Drawing

    def draw_stills(self) -> None:
        painter, walked = self.ui.painter, [(-1, 0), *enumerate(self._path)]
        ways = [((-1, 0), (0, lane)) for lane in range(LANES)]
        ways += [(at, (at[0] + 1, lane)) for at, place in self._places.items() for lane in place.onward]
        for start, end in ways:
            is_lit = start in walked and (end in walked or (start == self._here and end in self._next))
            self._draw_way(start, end, "#FFD65C" if is_lit else "#9A8CCE" if start in self._ahead else "#453A6E")
        for at in self._places:
            tint = "" if at in self._ahead or at in walked else DIM
            x, y = self._ground(at)
            painter.sprite("run/dais", x, y - self._pitch * 0.04, self._size(at[0]), tint=tint)
        super().draw_stills()

    def _draw_way(self, start: Spot, end: Spot, colour: str) -> None:
        px, first, last = self.ui.space.px, self._ground(start), self._ground(end)
        look, (x, y) = Look(angle=heading((first.x, first.y), (last.x, last.y))), first.lerp(last, 0.5)
        for width, paint in ((WAY_WIDTH + 10, "#2B1233"), (WAY_WIDTH, colour)):
            self.ui.painter.gradient((paint, paint), x, y, (round(first.distance_to(last)), px(width)), look)

    def _draw_glows(self) -> None:
        """Gold for the stops that are next, and red for danger ahead."""
        alpha = 0.5 + 0.1 * math.sin(self.cast.now * 3) * self.ui.has_rich_motion
        for at in sorted(self._ahead):
            (x, y), size, is_hard = self._ground(at), self._size(at[0]), self._places[at].kind in ("elite", "boss")
            if is_hard or at in self._next:
                colour = "#FF3C6E" if is_hard else "#FFC83C"
                self.ui.painter.light("glow", x, y - size * 0.4, size * 2, colour=colour, alpha=alpha)

    def _draw_stops(self) -> None:
        painter = self.ui.painter
        self._draw_glows()
        for at in sorted(self._places, reverse=True):
            (x, y), size = self._ground(at), self._size(at[0])
            if at in self._next:
                painter.sprite("run/dais_lit", x, y - self._pitch * 0.04, size)
            if at[0] < len(self._path) and self._path[at[0]] == at[1]:
                if at != self._here or self._walked:
                    painter.sprite("icons/check", x, y - size * 0.2, round(size * 0.45))
            else:
                self._draw_stop(self._places[at], self._rivals.get(at), Vector2(x, y), size, at not in self._ahead)
        self._draw_walker()
        if not self.is_done:
            draw_pointer(self.cast, *self._ground(self._chosen) - (0, self._size(self._chosen[0]) * 0.86))

    def _draw_stop(self, place: Place, rival: Rival | None, ground: Vector2, size: int, is_closed: bool) -> None:
        painter, tint, (x, y) = self.ui.painter, DIM if is_closed else "", ground
        if rival is None:
            painter.sprite(f"run/booth_{place.kind}", x, y - size * 0.46, size, tint=tint)
            return
        self.cast.rival(rival, x, y, size if rival.boss else round(size * 0.92), tint)
        badge = round(self._size(0) * 0.34)
        painter.sprite(symbol(rival.element), x + size * 0.48, y - badge * 0.4, badge, tint=tint)
        if place.kind == "elite":
            painter.sprite("run/stop_elite", x - size * 0.5, y - badge * 0.7, round(badge * 1.7), tint=tint)

    def _draw_walker(self) -> None:
        party, share = self.line_up.party, self._walked
        start, end, size = self._ground(self._here), self._ground(self._chosen), round(self._size(0) * 0.9)
        x, y = start.lerp(end, ease_both(share) * 0.8) - (0, hump(share * 3 % 1) * size * 0.18)
        self.cast.creature(party.team[party.front].creature.card, x, y, size, "left" if end.x < start.x else "right")

    def _draw_about(self, area: Widget) -> None:
        draw_row(self.cast, self._about, area.rect, is_chosen=self._chosen in self._next)

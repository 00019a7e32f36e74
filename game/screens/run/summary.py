"""How a run went, on one screen and in a few lines to share."""

from __future__ import annotations

from functools import partial

import pygame
from pygame import Vector2

from game.play import night_run
from game.play.entries import Entry
from game.play.night_run import STOPS, Ending
from game.routing import routes
from game.run import saving
from game.run.model import NIGHTS, Rival
from game.run.street import ROWS
from game.run.summary import build_of
from game.screens.daily_board import offer_board
from game.screens.mantimon.fanfare import CONFETTI
from game.screens.run.cast import DIM, Subject, boss_art
from game.screens.run.line_up import LineUp
from game.screens.run.outing import Outing
from game.screens.run.page import NightScreen, with_texts
from game.screens.sharing import share
from game.ui.widgets import Widget

STOP_SIGNS = {"fight": "⚔️", "elite": "👹", "boss": "🐯", "shop": "🪙", "rest": "🍵", "tale": "📜"}
FIREWORK_COLOURS = ("#FFD65C", "#FF6A8A", "#7FDBF0", "#8BE04E")
FIREWORKS = 12


class Summary(NightScreen):
    name = "summary"
    first_focus = "share"

    def __init__(self, outing: Outing, ending: Ending) -> None:
        super().__init__(outing.director.ui, "run_summary")
        self._outing, self._run, self._ending = outing, outing.run, ending
        run, sheet, self._is_won = outing.run, self.sheet, ending.result == "won"
        self.scenery = "run_dawn" if self._is_won else f"run_night_{run.night}"
        self._rival: Rival | None = run.fight.rival if run.fight and ending.result != "given_up" else None
        self.spare_art = boss_art(self._rival) if self._rival else ()
        self._line_up = LineUp(sheet, self.cast, run.party)
        self._line_up.has_bars = False
        self._facts: list[tuple[Subject, str, str]] = []
        if (day := night_run.day_of(outing.session.link, self.ui.host.today())) and run.stops_passed:
            entry = Entry(day, run.stops_passed, run.tally.swaps, saving.record_json(run))
            offer_board(self, outing.keeper, outing.go, "run", entry)
        sheet.bind(done=self.back, share=self._share, team=outing.show_team, new=self._begin)
        sheet.bind(retry=partial(outing.go, outing.session.link))
        sheet["build_badge"].image = f"run/build_{build_of(run.party)}"
        sheet["team"].paint = lambda button: self.cast.charm_row(run.party.charms, button.rect.scale_by(0.97, 0.86))
        sheet["trail"].paint, sheet["facts"].paint = self._draw_trail, self._draw_facts

    @property
    def address(self) -> str:
        return self._outing.session.address

    @property
    def is_stale(self) -> bool:
        return self._outing.session.is_stale

    def back(self) -> None:
        self._outing.go(routes.NightRun())

    def _begin(self) -> None:
        save = self._outing.keeper.save
        level = self._ending.level_opened or min(self._run.level, night_run.highest_level(save))
        self._outing.go(night_run.new_run(save, self.ui.host.fresh_seed(), level))

    def shown(self) -> None:
        if not self._is_won:
            return
        area = self.sheet["line_up"].rect
        self.ui.sounds.play("cheer")
        for index in range(FIREWORKS):
            at = Vector2(area.left + area.width * (index * 0.38 % 1), area.top + area.height * (index * 0.27 % 0.5))
            self.lighting.firework(at, FIREWORK_COLOURS[index % len(FIREWORK_COLOURS)], 0.3 + index * 0.4)
        for place in range(len(self._run.party.team)):
            self.lighting.burst(CONFETTI, self._line_up.middle(place), 12)

    # In words

    @property
    def _kind(self) -> str:
        day = night_run.day_of(self._outing.session.link, self.ui.host.today())
        return (
            self.ui.words("night.daily_of", date=day)
            if day
            else self._outing.wording.say("level", count=self._run.level)
        )

    def _outcome(self) -> tuple[Subject, str, str]:
        words, fight, result = self.ui.words, self._run.fight, self._ending.result
        reach = words("night.summary.stops", count=self._run.stops_passed, stops=STOPS)
        if not (fight and self._rival):
            return "run/emblem", words("night.summary.given_up"), reach
        name = self._outing.wording.text(self._rival.name)
        if result == "won":
            return (
                self._rival,
                words("night.summary.beat", name=name),
                words("night.summary.swaps", count=self._run.tally.swaps),
            )
        left = words("night.summary.hp_left", count=fight.rival_hp)
        return self._rival, words("night.summary.beaten_by", name=name), f"{left} {reach}"

    def _best_blow(self) -> tuple[Subject, str, str]:
        words, wording, tally, content = self.ui.words, self._outing.wording, self._run.tally, self._run.content
        title = words("night.summary.best_blow", damage=words.number(tally.best_blow))
        by, on = content.creatures.get(tally.best_blow_by), content.rivals.get(tally.best_blow_on)
        names = {"name": wording.name(by) if by else "", "rival": wording.text(on.name) if on else ""}
        text = words("night.summary.blow_by" if by else "night.summary.blow_swap", **names) if on else ""
        return by.card if by else "run/intent_blow", title, text

    def _pay(self) -> tuple[Subject, str, str]:
        words, ending = self.ui.words, self._ending
        creature, parts = self._run.content.creatures.get(ending.card), []
        if creature:
            key = "night.summary.new_card" if ending.is_new_card else "night.summary.card"
            parts.append(words(key, name=self._outing.wording.name(creature)))
        if ending.level_opened:
            parts.append(words("night.summary.opened", count=ending.level_opened))
        if ending.stops_before:
            parts.append(words("night.summary.paid_before", count=ending.stops_before))
        text = " ".join(parts) or words("night.summary.for_stops")
        title = words("night.summary.coins" if ending.coins else "night.summary.no_coins", count=ending.coins)
        return "icons/cards" if creature else "effects/coin", title, text

    def _share(self) -> None:
        run, words, wording = self._run, self.ui.words, self._outing.wording
        signs = [STOP_SIGNS[kind] for kind in run.trail]
        ending = {"won": "🌅", "lost": "💀", "given_up": ""}[self._ending.result]
        _, outcome, detail = self._outcome()
        lines = [
            f"Pho Logic · {words('night.title')} · {self._kind}",
            "\n".join("".join(signs[start : start + ROWS]) for start in range(0, len(signs), ROWS)) + ending,
            f"{outcome}. {detail}",
            f"{self.sheet['build'].text}: {', '.join(wording.name(member.creature) for member in run.party.team)}",
            f"💥 {self._best_blow()[1]}",
        ]
        share(self._outing.director, self._outing.session.link, "\n".join(filter(None, lines)))

    def refresh(self) -> None:
        words, sheet, party = self.ui.words, self.sheet, self._run.party
        sheet["title"].text = words(f"night.summary.title.{self._ending.result}")
        sheet["build"].text = self._outing.wording.say(f"build.{build_of(party)}")
        sheet["kind"].text = self._kind
        sheet["team"].text = "" if party.charms else words("night.team")
        sheet.button("team").label = words("night.team.spoken", count=len(party.charms))
        self._facts = [self._outcome(), self._best_blow(), self._pay()]

    def arrange(self) -> None:
        super().arrange()
        self.stretch("line_up", under="kind")

    def describe(self) -> dict[str, object]:
        wording = self._outing.wording
        team = ", ".join(wording.name(member.creature) for member in self._run.party.team)
        trail = ", ".join(self.ui.words(f"night.stop.{kind}") for kind in self._run.trail)
        return with_texts(super().describe(), team, *(f"{title}. {text}" for _, title, text in self._facts), trail)

    # In pictures

    def _draw_trail(self, area: Widget) -> None:
        """Every stop, with a gap at each dawn."""
        painter, trail, rect = self.ui.painter, self._run.trail, area.rect
        pitch = rect.width / (STOPS + (NIGHTS - 1) * 0.4)
        for stop in range(STOPS):
            x, y = rect.left + (stop + 0.5 + stop // ROWS * 0.4) * pitch, rect.centery
            if stop < len(trail):
                tint = "" if stop < self._run.stops_passed else DIM
                painter.sprite(f"run/stop_{trail[stop]}", x, y, round(pitch * 1.16), tint=tint)
            else:
                side = round(pitch * (0.6 if stop % ROWS == ROWS - 1 else 0.3))
                painter.fill("#6F6796", pygame.Rect(0, 0, side, side).move_to(center=(x, y)), side // 2)

    def _draw_facts(self, area: Widget) -> None:
        painter, px, height = self.ui.painter, self.ui.space.px, area.rect.height // len(self._facts)
        for place, (picture, title, text) in enumerate(self._facts):
            window = pygame.Rect(area.rect.left, area.rect.top + place * height, height, height)
            line = pygame.Rect(window.right + px(16), window.top, area.rect.width - height - px(16), height * 0.46)
            self.cast.picture(picture, window.inflate(-px(8), -px(8)))
            painter.text(title, "gold", px(52), line, "left")
            painter.text(
                text, "light", px(38), pygame.Rect(line.bottomleft, (line.width, height - line.height)), "left"
            )

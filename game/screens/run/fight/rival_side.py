"""The rival, its health and statuses, and the move that it will make."""

import math
from typing import cast

from pygame import Rect, Vector2

from game.match3.pieces import BossKind
from game.run.content import Content
from game.run.events import Meters
from game.run.fight import Fight
from game.run.model import DISH_OF, ROLL, Stop
from game.run.stats import WEAK_PERCENT, added
from game.run.wording import Wording
from game.screens.board import art, lights
from game.screens.mantimon.duel.scene_cache import SceneCache
from game.screens.run.cast import card_of
from game.screens.run.fight import gauges
from game.screens.run.fight.actors import Actor, BossActor, CreatureActor
from game.screens.run.fight.outlook import Intent, Sign
from game.ui.motion import hump
from game.ui.sheet import Sheet

CHIP = 84  # design units
BUMP_SECONDS = 0.25
STOP_DISHES: dict[str, int] = {**{str(element): dish for element, dish in DISH_OF.items()}, "roll": ROLL}


class RivalSide:
    def __init__(self, sheet: Sheet, fight: Fight, content: Content, meters: Meters) -> None:
        self._ui, self._sheet, self._fight, self._content = sheet.ui, sheet, fight, content
        rival = fight.rival
        self.actor: Actor = (
            BossActor(sheet.ui, cast("BossKind", rival.boss))
            if rival.boss
            else CreatureActor(sheet.ui, card_of(rival), "right")
        )
        self.intent: Intent | None = None
        self._meters = meters
        self._trail = gauges.Trail(sheet.ui, meters.rival_hp / fight.max_hp)
        self._cache = SceneCache(sheet.ui)
        self._now, self._ticked = 0.0, -BUMP_SECONDS

    def arrange(self) -> None:
        """On a long screen it grows into the room above it."""
        sheet, actor = self._sheet, self.actor
        area = sheet["rival"].rect
        top = sheet["bubble" if self._fight.rival.rank == "lesson" else "charms"].rect.bottom - self._ui.space.px(12)
        actor.feet = Vector2(area.midbottom)
        actor.size = max(1, min(area.width, area.bottom - top))
        area.update(area.left, area.bottom - actor.size, area.width, actor.size)
        self._cache.clear()

    def refresh(self) -> None:
        self._cache.clear()

    def show(self, meters: Meters) -> None:
        if meters.wait != self._meters.wait:
            self._ticked = self._now
        self._meters = meters
        self.actor.is_down = not meters.rival_hp
        self.actor.is_eager = meters.wait == 1 and bool(meters.rival_hp)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.actor.update(seconds)
        self._trail.follow(self._meters.rival_hp / self._fight.max_hp, seconds)

    def draw_ground(self) -> None:
        (x, y), size = self.actor.feet, self.actor.size
        self._ui.painter.sprite("fight/cloud", x, y - size * 0.03, round(size * 1.1))

    def draw_aura(self) -> None:
        if self._ui.has_rich_motion and not (self.actor.is_away or self.actor.is_down):
            meters, (x, y) = self._meters, self.actor.middle
            heat = 0.22 * meters.phase + 0.4 * (meters.wait == 1) * (0.75 + 0.25 * math.sin(self._now * 6.5))
            self._ui.painter.light("glow", x, y, self.actor.size * 1.7, colour=lights.RED, alpha=min(0.8, heat))

    def draw(self) -> None:
        meters = self._meters
        health = meters.rival_hp, meters.rival_shield, self._trail.share
        self._cache.draw("health", self._draw_health, health)
        if meters.rival_hp and not self.actor.is_away:
            statuses = meters.weakness, meters.burn, meters.exposed, meters.fury, meters.phase
            self._cache.draw("statuses", self._draw_statuses, statuses)
        if self.intent and meters.rival_hp:
            self._cache.draw("intent", self._draw_intent, (id(self.intent), meters.stop_left))
            self._draw_countdown()

    def _draw_health(self) -> None:
        painter, fight, meters, bar = self._ui.painter, self._fight, self._meters, self._sheet["health"]
        track = bar.rect
        gauges.draw_bar(
            painter, track, [(self._trail.share, gauges.PALE), (meters.rival_hp / fight.max_hp, gauges.RED)]
        )
        for phase in fight.rival.phases[1:]:
            x = track.left + track.width * phase.below / 100
            painter.sprite("effects/spark", x, track.bottom - track.height * 0.08, round(track.height * 0.62))
        painter.number(gauges.out_of(meters.rival_hp, fight.max_hp), "title", bar.font_size, *track.center)
        if meters.rival_shield:
            side = round(track.height * 1.6)
            painter.sprite("run/intent_guard", track.left, track.centery, side)
            painter.number(str(meters.rival_shield), "title", bar.font_size, track.left, track.centery)

    def statuses(self) -> list[Sign]:
        meters = self._meters
        trait = self._fight.rival.phases[meters.phase].trait
        return [
            *[Sign("duel/ability", "")] * bool(trait.bends or trait.triggers),
            *[Sign("run/status_burn", str(meters.burn))] * bool(meters.burn),
            *[Sign("run/status_exposed", str(meters.exposed))] * bool(meters.exposed),
            *[Sign("run/status_fury", f"{meters.fury}%")] * bool(meters.fury),
        ]

    def _draw_statuses(self) -> None:
        painter, px, area = self._ui.painter, self._ui.space.px, self._sheet["statuses"].rect
        percent = WEAK_PERCENT + added(self._fight, "weakness")
        weakness, side, size = Sign(f"mantimon/element_{self._meters.weakness}", f"+{percent}%"), px(62), px(36)
        tag = Rect(area.left, 0, gauges.sign_width(weakness, side, size) + px(16), px(62)).move_to(centery=area.centery)
        painter.picture("duel/tag", tag)
        gauges.draw_sign(painter, weakness, tag.left, tag.centery, side, size, "gold")
        signs = self.statuses()
        step = min(px(CHIP + 12), (area.right - tag.right) / max(1, len(signs)))
        for number, sign in enumerate(signs):
            gauges.draw_badge(painter, sign, area.right - step * (number + 0.5), area.centery, px(CHIP))

    def _draw_intent(self) -> None:
        if not self.intent:
            return
        painter, px, sheet, move = self._ui.painter, self._ui.space.px, self._sheet, self.intent.move
        name, row = sheet["move_name"], sheet["signs"].rect
        plate = sheet["intent"].rect
        painter.picture(
            "kit/plate_dark", plate if move.stop else plate.move_to(height=sheet["stop"].rect.top - plate.top)
        )
        painter.text(Wording(self._ui.words, self._content).text(move.name), "gold", name.font_size, name.rect)
        side, size = px(84), px(62)
        while (
            sum(widths := [gauges.sign_width(sign, side, size) + side // 8 for sign in self.intent.signs]) > row.width
        ):
            side, size = side * 7 // 8, max(4, size * 7 // 8)
            if side < px(30):
                break
        left = row.centerx - sum(widths) / 2
        for sign, width in zip(self.intent.signs, widths, strict=True):
            gauges.draw_sign(painter, sign, left, row.centery, side, size)
            left += width
        if move.stop:
            self._draw_stop(move.stop)

    def stop_text(self, stop: Stop) -> str:
        words, left, key = self._ui.words, self._meters.stop_left, f"fight.stop.{stop.when}"
        wording = Wording(words, self._content)
        if stop.when in STOP_DISHES:
            return words("fight.stop.dish", count=left, dish=wording.dish(STOP_DISHES[stop.when]))
        return words(key, count=left) if key in words else wording.count(stop.when, left)

    def _draw_stop(self, stop: Stop) -> None:
        painter, area = self._ui.painter, self._sheet["stop"]
        track, side = area.rect.inflate(0, -area.rect.height * 0.2).move(0, -area.rect.height * 0.1), area.rect.height
        gauges.draw_bar(painter, track, [(1 - self._meters.stop_left / stop.amount, "#2DAA55")])
        painter.sprite("run/intent_stop", track.left + side * 0.3, track.centery, round(side * 0.9))
        room = Rect(track.left + side * 0.8, track.top, track.width - side, track.height)
        if dish := STOP_DISHES.get(stop.when):
            painter.sprite(art.PICTURES[dish], track.right - side * 0.35, track.centery, round(side * 0.9))
            room.width -= round(side * 0.6)
        painter.text(self.stop_text(stop), "title", area.font_size, room)

    def _draw_countdown(self) -> None:
        painter, area, wait = self._ui.painter, self._sheet["countdown"], self._meters.wait
        zoom, (x, y) = 1.0, area.rect.center
        if self._ui.has_rich_motion:
            zoom += 0.25 * hump(min(1, (self._now - self._ticked) / BUMP_SECONDS))
            zoom += 0.05 * math.sin(self._now * 6.5) * (wait == 1)

        def draw() -> None:
            painter.picture("kit/round_red" if wait <= 1 else "kit/round_blue", area.rect)
            painter.number(str(wait or "!"), "title", area.font_size, x, y - area.rect.height * 0.05)
            unit = self._sheet["countdown_unit"]
            painter.text(self._ui.words("fight.swaps", count=wait) if wait else "", "title", unit.font_size, unit.rect)

        with painter.group(zoom=round(zoom, 3), about=(x, y)):
            self._cache.draw("countdown", draw, wait)

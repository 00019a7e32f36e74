"""What flies over the table: cards in transit, numbers, remarks, the coin and the banner."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.cards.card import Card
from game.render.typesetter import width_of
from game.screens.mantimon.duel.table import Nudge, Table
from game.screens.mantimon.duel.table_layout import CardPose
from game.screens.mantimon.lighting import GOLD, NIGHT, Draw, Lighting, embers, fade
from game.ui.motion import Script, Timeline, ease_both, ease_in, ease_out, hump, mix, overshoot
from game.ui.particles import Spray

SPARKS = Spray(["effects/spark"], 0.4, speed=5.5, lift=0, gravity=3, life=0.42, spins=False)
SILVER, BEATEN = "#A8C0F0", "#B8A8C0"
COIN, COIN_TURNS, COIN_EDGE = 1.5, 6, 0.09
NUMBER_SIZE, LARGE_NUMBER_SIZE = 0.66, 0.86
RIBBON = 860, 180
FLIGHT_SECONDS = 0.3
POP_SECONDS, GOING_SECONDS = 0.2, 0.15


class Effects(Lighting):
    """Cards and words are what a player needs, so they also show with reduced motion, standing still."""

    def __init__(self, table: Table, timeline: Timeline) -> None:
        super().__init__(table.ui)
        self._table, self._timeline = table, timeline
        self._shows: dict[object, Callable[[], object]] = {}
        self._afterglow = Timeline()  # for what lingers, and holds nothing up

    @property
    def lingering(self) -> bool:
        return super().lingering or self._afterglow.running

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._afterglow.advance(seconds)

    def clear(self) -> None:
        super().clear()
        self._afterglow.finish()

    def draw(self) -> None:
        super().draw()
        for draw in self._shows.values():
            draw()

    def _show(self, seconds: float, draw: Draw, lingers: bool = False) -> None:
        key = object()
        timeline = self._afterglow if lingers else self._timeline
        timeline.tween(
            seconds, lambda share: self._shows.update({key: partial(draw, share)}), lambda: self._shows.pop(key)
        )

    def _pop(self, seconds: float, at: Vector2, draw: Callable[[], object], first_zoom: float = 0.4) -> None:
        """It springs to its size, and at last drifts up and fades."""

        def popped(share: float) -> None:
            if not self.is_rich:
                draw()
                return
            age = share * seconds
            zoom = mix(first_zoom, 1, overshoot(min(1, age / POP_SECONDS), 2.6))
            left = min(1, (seconds - age) / GOING_SECONDS)
            down = -self.unit * (share * 0.1 + (1 - left) * 0.15)
            with self.ui.painter.group(0, down, zoom=zoom, about=(at.x, at.y), alpha=left):
                draw()

        self._show(seconds, popped, lingers=True)

    # Cards

    def fly(self, card: Card | None, start: CardPose, end: CardPose, seconds: float = FLIGHT_SECONDS) -> None:
        if not self.ui.calm:
            width = round(start.width)
            self._show(seconds, lambda share: self._table.draw_card(card, start.towards(end, ease_both(share)), width))

    def fling(self, card: Card, start: CardPose, end: CardPose, seconds: float) -> None:
        """A beaten creature leaves at full speed."""

        def draw(share: float) -> None:
            pose = start.towards(end, ease_out(share))
            self._table.draw_card(
                card, pose, round(start.width), hp=False, nudge=Nudge(tint=BEATEN if self.is_rich else "")
            )

        if not self.ui.calm:
            self._show(seconds, draw)

    def display(self, card: Card, pose: CardPose, seconds: float) -> None:
        self._show(seconds, lambda _: self._table.draw_card(card, pose, round(pose.width)))

    def glitter(self, at: Vector2, colour: str = GOLD) -> None:
        self.ring(at, colour)
        self.burst(SPARKS, at)
        self.burst(embers(colour), at, 8)

    # Words

    def number(self, digits: str, style: str, at: Vector2, remark: str = "", *, large: bool = False) -> None:
        size, at = round(self.unit * (LARGE_NUMBER_SIZE if large else NUMBER_SIZE)), at - (0, self.unit * 0.35)
        safe, reach = self.ui.space.safe, size * len(digits) * 0.4  # a creature may stand at the screen's edge
        at.x = max(safe.left + reach, min(safe.right - reach, at.x))

        def draw() -> None:
            self.ui.painter.number(digits, style, size, at.x, at.y)
            if remark:
                self._caption(remark, at + Vector2(0, size * 0.5 + self.unit * 0.22))

        self._pop(0.85, at, draw, 1.7 if large else 0.4)

    def remark(self, text: str, at: Vector2, seconds: float = 0.9) -> None:
        self._pop(seconds, at, partial(self._caption, text, at))

    def stamp(self, text: str, at: Vector2, seconds: float) -> None:
        space = self.ui.space
        plate = space.canvas.move_to(size=(space.px(660), space.px(310)), center=at).clamp(space.safe)

        def draw() -> None:
            self.ui.painter.picture("duel/stamp", plate)
            self.ui.painter.text(text, "gold", space.px(76), plate.scale_by(0.68, 0.4))

        self._pop(seconds, Vector2(plate.center), draw, 0.2)

    def _caption(self, text: str, at: Vector2) -> None:
        """On a plate, which keeps it clear of the card under it and of the light around it."""
        space, painter = self.ui.space, self.ui.painter
        size, margin = space.px(54), space.px(70)
        width = min(width_of(text, "gold", size) + margin, space.px(800))
        plate = space.canvas.move_to(size=(width, space.px(88)), center=at).clamp(space.safe)
        painter.picture("duel/tag", plate)
        painter.text(text, "gold", size, plate.inflate(-margin // 2, 0))

    def banner(self, text: str, seconds: float, *, near: bool) -> None:
        space, middle = self.ui.space, self._table.layout.single("showcase").centre
        colour, way, across = GOLD if near else SILVER, 1 if near else -1, space.canvas.width

        def band(share: float) -> None:
            alpha, unit = fade(share, 0.2, 0.2), self.unit
            self.ui.painter.light(
                "duel_band",
                middle.x,
                middle.y,
                across * 1.4,
                unit * 2 * alpha,
                colour=NIGHT,
                alpha=alpha * 0.75,
                adds=False,
            )
            for side in (-1, 1):
                self.light(
                    "duel_slash",
                    middle + Vector2(0, side * unit * 0.62 * alpha),
                    across / unit * 1.3,
                    colour,
                    alpha,
                    0,
                    0.16,
                )
            for index in range(9):
                x = way * (0.5 - (share * (1.1 + index % 3 * 0.4) + index * 0.37) % 1) * across * 1.3
                self.light(
                    "dart",
                    middle + Vector2(x, (index - 4) * unit * 0.16),
                    1.7,
                    colour,
                    alpha * 0.8,
                    90 + way * 90,
                    0.16,
                )

        def draw(share: float) -> None:
            slide = 1 - overshoot(min(1, share * 3.5), 0.9) - ease_in(max(0, share * 6 - 5))
            ribbon = space.canvas.move_to(size=tuple(map(space.px, RIBBON)), center=middle)
            ribbon.x += 0 if self.ui.calm else round(way * slide * (across + ribbon.width) / 2)
            self.ui.painter.picture("kit/ribbon" if near else "duel/ribbon_rival", ribbon)
            self.ui.painter.text(text, "title", space.px(76), ribbon.scale_by(0.7, 0.62).move(0, -space.px(11)))

        self.shine(seconds, band)
        self._show(seconds, draw)

    # The coin

    def toss(self, heads: bool, said: str) -> Script:
        painter, middle = self.ui.painter, self._table.layout.single("showcase").centre
        size, colour = round(self.unit * COIN), GOLD if heads else SILVER

        def draw(share: float) -> None:
            phase, height = (1 - share) * COIN_TURNS * math.pi, hump(share)
            name = "duel/heads" if (math.cos(phase) > 0) == heads else "duel/tails"
            at, squash, scale = middle - (0, height * size * 1.1), max(0.1, abs(math.cos(phase))), 1.0
            if self.is_rich:
                scale += height * 0.5
                self.light("glow", at, COIN * scale * 2.2, GOLD, height * 0.6)
                for depth in (1, 0.5):
                    y = at.y + size * scale * COIN_EDGE * depth * abs(math.sin(phase))
                    painter.sprite(name, at.x, y, size, scale=scale, squash=squash, tint="#8A5A2B")
            painter.sprite(name, at.x, at.y, size, scale=scale, squash=squash, glow=(1 - squash) * 0.5)

        self.shade(0.45)
        if not self.ui.calm:
            self.ui.sounds.play("coin_flip")
            self._show(0.65, draw)
            yield 0.65
        self.ui.sounds.play("coin_land", 1 if heads else 0.75)
        self._pop(0.6, middle, lambda: draw(1), 0.8)
        self.seal(middle, colour, 3, 0.65)
        self.glitter(middle, colour)
        self.shake(0.03)
        self.remark(said, middle + Vector2(0, size * 0.72), 0.6)
        yield 0.4
        self.shade(0)
        yield 0.2

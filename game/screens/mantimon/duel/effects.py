"""What flies over the table: cards in transit and the coin."""

import math

from pygame import Vector2

from game.cards.card import Card
from game.screens.mantimon.captions import SILVER, Captions
from game.screens.mantimon.duel.table import Nudge, Table
from game.screens.mantimon.duel.table_layout import CardPose
from game.screens.mantimon.lighting import GOLD, embers
from game.ui.motion import Script, Timeline, ease_both, ease_out, hump
from game.ui.particles import Spray

SPARKS = Spray(["effects/spark"], 0.4, speed=5.5, lift=0, gravity=3, life=0.42, spins=False)
BEATEN = "#B8A8C0"
COIN, COIN_TURNS, COIN_EDGE = 1.5, 6, 0.09
FLIGHT_SECONDS = 0.3


class Effects(Captions):
    def __init__(self, table: Table, timeline: Timeline) -> None:
        super().__init__(table.ui, timeline)
        self._table = table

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

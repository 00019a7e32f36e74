"""What flies over the table: cards in transit, blows, numbers, the coin and the banner."""

import math
from collections.abc import Callable
from functools import partial

from game.cards.card import ELEMENTS, Card
from game.screens.board.sprays import SMOKE, SPARKS
from game.screens.mantimon.duel.table import Table
from game.screens.mantimon.duel.table_layout import CardPose
from game.ui.motion import Script, Timeline, ease_both, ease_in, ease_out, hump, mix, overshoot
from game.ui.particles import Frame, Particles, Spray, SpriteState

UNIT = 200  # design units to one of the particles' own
COLOURS: dict[str, str] = dict(zip(ELEMENTS, ("#FF7A2E", "#45C4FF", "#62DC4A", "#E0A85C", "#CBD6EA"), strict=True))
GOLD = "#FFD65C"
SPRAYS = {
    "fire": Spray(["duel/fire"], 0.36, speed=3.6, lift=1, gravity=-5, life=0.55, spins=False),
    "water": Spray(["duel/water"], 0.28, speed=4.4, lift=3.4, life=0.65, spins=False),
    "wood": Spray(["duel/wood"], 0.34, speed=3.8, lift=1, gravity=3, life=0.75),
    "earth": Spray(["duel/earth"], 0.32, speed=4, lift=4, life=0.65),
    "metal": Spray(["duel/metal"], 0.34, speed=6, lift=0, gravity=2, life=0.45),
}
HEALING = Spray(["duel/heal"], 0.26, speed=1.3, lift=1, gravity=-2, life=0.8, spins=False)
HIT_SIZES = (0.9, 1.4, 1.75)
HIT_FRAMES = (0, 1, 2, 2, 2, 2, 1, 0)
COIN, COIN_TURNS = 1.3, 6
NUMBER_SIZES = (0.42, 0.66)
RIBBON = 860, 180
FLIGHT_SECONDS = 0.3


class Effects:
    def __init__(self, table: Table, timeline: Timeline) -> None:
        self.ui, self._table, self._timeline = table.ui, table, timeline
        self.particles = Particles(table.ui)
        self._shows: dict[object, Callable[[], None]] = {}
        self._afterglow = Timeline()  # for what lingers, and holds nothing up

    @property
    def unit(self) -> int:
        return self.ui.space.px(UNIT)

    @property
    def lingering(self) -> bool:
        return self.particles.alive or self._afterglow.running

    def update(self, seconds: float) -> None:
        self.particles.advance(seconds)
        self._afterglow.advance(seconds)

    def clear(self) -> None:
        self.particles.clear()
        self._afterglow.finish()

    def draw(self) -> None:
        self.particles.draw(Frame(0, 0, self.unit))
        for draw in self._shows.values():
            draw()

    def _show(self, seconds: float, draw: Callable[[float], None], lingers: bool = False) -> None:
        key = object()
        timeline = self._afterglow if lingers else self._timeline
        timeline.tween(
            seconds, lambda share: self._shows.update({key: partial(draw, share)}), lambda: self._shows.pop(key)
        )

    def _at(self, pose: CardPose) -> tuple[float, float]:
        return pose.x / self.unit, pose.y / self.unit

    def fly(self, card: Card | None, start: CardPose, end: CardPose, seconds: float = FLIGHT_SECONDS) -> None:
        if not self.ui.calm:
            width = round(start.width)
            self._show(seconds, lambda share: self._table.draw_card(card, start.towards(end, ease_both(share)), width))

    def display(self, card: Card, pose: CardPose, seconds: float) -> None:
        self._show(seconds, lambda _: self._table.draw_card(card, pose, round(pose.width)))

    def burst(self, spray: Spray, pose: CardPose, count: int = 6) -> None:
        self.particles.burst(spray, *self._at(pose), count)

    def ring(self, pose: CardPose, colour: str = GOLD, radius: float = 1.1) -> None:
        self.particles.ring(*self._at(pose), radius, 0.36, colour)

    def glitter(self, pose: CardPose, colour: str = GOLD) -> None:
        self.ring(pose, colour)
        self.burst(SPARKS, pose)

    def puff(self, pose: CardPose) -> None:
        self.burst(SMOKE, pose, 5)

    def volley(self, element: str, start: CardPose, end: CardPose, seconds: float) -> Script:
        """A stream of the element, curving in from both sides."""
        spray = SPRAYS[element]
        (x, y), (to_x, to_y) = self._at(start), self._at(end)

        def pose(bend: float, share: float) -> SpriteState:
            along = ease_in(share)
            return SpriteState(
                spray.names[0], mix(x, to_x, along) + bend * hump(share), mix(y, to_y, along), spray.size
            )

        for bend in (-1.1, 1.1, -0.8, 0.8, -1.3, 1.3, -0.55, 0.55):
            self.particles.show(seconds, partial(pose, bend))
            yield 0.02

    def impact(self, element: str, pose: CardPose) -> None:
        if self.ui.calm:
            return
        name, (x, y) = f"duel/hit_{element or 'plain'}", self._at(pose)
        sizes = [HIT_SIZES[frame if element else min(frame, 1)] for frame in HIT_FRAMES]
        self.particles.show(0.34, lambda share: SpriteState(name, x, y, sizes[int(share * len(sizes))]))
        self.ring(pose, COLOURS.get(element, GOLD), 1.5)
        for spray in (SPRAYS[element], SPRAYS[element], SPARKS) if element else (SPARKS,):
            self.burst(spray, pose)

    def token(self, picture: str, pose: CardPose) -> None:
        """A condition's token swells over its creature."""
        if not self.ui.calm:
            x, y = self._at(pose)
            self.particles.show(0.5, lambda share: SpriteState(picture, x, y, 0.7, 1 if share < 0.85 else 0.5))

    def number(self, digits: str, style: str, pose: CardPose, remark: str = "") -> None:
        painter, unit = self.ui.painter, self.unit

        def draw(share: float) -> None:
            y = pose.y - (0 if self.ui.calm else overshoot(min(1, share * 2.5)) * unit * 0.3)
            size = NUMBER_SIZES[self.ui.calm or 0.06 < share < 0.94]
            painter.number(digits, style, round(unit * size), pose.x, y)
            if remark:
                self._caption(remark, pose.x, y + unit * 0.5)

        self._show(0.95, draw, lingers=True)

    def remark(self, text: str, pose: CardPose, seconds: float = 0.9) -> None:
        self._show(seconds, lambda _: self._caption(text, pose.x, pose.y), lingers=True)

    def _caption(self, text: str, x: float, y: float) -> None:
        space = self.ui.space
        box = space.canvas.move_to(size=(space.px(520), space.px(150)), center=(x, y)).clamp(space.safe)
        self.ui.painter.text(text, "gold", space.px(60), box)

    def banner(self, text: str, seconds: float) -> None:
        space, centre = self.ui.space, self._table.layout.area("showcase").center

        def draw(share: float) -> None:
            slide = 1 - ease_out(min(1, share * 4)) - ease_in(max(0, share * 6 - 5))
            ribbon = space.canvas.move_to(size=tuple(map(space.px, RIBBON)), center=centre)
            ribbon.x += 0 if self.ui.calm else round(slide * (space.canvas.width + ribbon.width) / 2)
            self.ui.painter.picture("kit/ribbon", ribbon)
            self.ui.painter.text(text, "title", space.px(76), ribbon.scale_by(0.7, 0.62).move(0, -space.px(11)))

        self._show(seconds, draw)

    def toss(self, heads: bool, said: str) -> Script:
        middle, size = self._table.layout.single("showcase"), round(self.unit * COIN)

        def draw(share: float) -> None:
            facing = math.cos((1 - share) * COIN_TURNS * math.pi)
            name = "duel/heads" if (facing > 0) == heads else "duel/tails"
            self.ui.painter.sprite(
                name, middle.x, middle.y - hump(share) * size * 1.1, size, squash=max(0.1, abs(facing))
            )

        if not self.ui.calm:
            self.ui.sounds.play("coin_flip")
            self._show(0.65, draw)
            yield 0.65
        self.ui.sounds.play("coin_land", 1 if heads else 0.75)
        self._show(0.6, lambda _: draw(1))
        self.glitter(middle, GOLD if heads else COLOURS["metal"])
        self.remark(said, middle._replace(y=middle.y + size * 0.72), 0.6)
        yield 0.6

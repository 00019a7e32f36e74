"""Numbers, remarks and banners over a duel or a fight."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.render.typesetter import width_of
from game.screens.mantimon.lighting import GOLD, NIGHT, Draw, Lighting, fade
from game.ui.context import Ui
from game.ui.motion import Timeline, ease_in, mix, overshoot

SILVER = "#A8C0F0"
NUMBER_SIZE, LARGE_NUMBER_SIZE = 0.66, 0.86
RIBBON = 860, 180
POP_SECONDS, GOING_SECONDS = 0.2, 0.15


class Captions(Lighting):
    """Words are what a player needs, so they also show with reduced motion, standing still."""

    def __init__(self, ui: Ui, timeline: Timeline) -> None:
        super().__init__(ui)
        self._timeline = timeline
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

    def banner(self, text: str, middle: Vector2, seconds: float, *, near: bool) -> None:
        space = self.ui.space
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

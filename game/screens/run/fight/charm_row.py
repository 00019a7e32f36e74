"""The party's charms, each of which jumps and shines when it acts."""

import math
from collections.abc import Collection

from pygame import Vector2

from game.run.model import Charm
from game.screens.board import lights
from game.screens.mantimon.duel.scene_cache import SceneCache
from game.screens.run.cast import Cast
from game.ui.motion import hump
from game.ui.widgets import Widget

FLASH_SECONDS = 0.42
TWO_ROWS_FROM = 11  # charms


class CharmRow:
    def __init__(self, area: Widget, charms: tuple[Charm, ...]) -> None:
        self._ui, self._area, self._cast = area.ui, area, Cast(area.ui)
        self._charms = {charm.id: charm for charm in charms}
        self._spots: dict[str, Vector2] = {}
        self._side = 1
        self._flashes: dict[str, float] = {}  # the age of each
        self._cache = SceneCache(area.ui)

    def arrange(self) -> None:
        rect, count = self._area.rect, len(self._charms)
        rows = 1 + (count >= TWO_ROWS_FROM)
        across = max(1, math.ceil(count / rows))
        self._side = side = max(1, round(min(rect.height * (1, 0.66)[rows - 1], rect.width / across * 1.15)))
        step = min(side, (rect.width - side) / max(1, across - 1))
        for number, charm_id in enumerate(self._charms):
            row, column = divmod(number, across)
            y = rect.centery + (row - (rows - 1) / 2) * side * 0.82
            self._spots[charm_id] = Vector2(rect.left + side / 2 + column * step, y)
        self._cache.clear()

    def spot(self, charm_id: str) -> Vector2 | None:
        return self._spots.get(charm_id)

    def flash(self, charm_id: str) -> None:
        if charm_id in self._charms:
            self._flashes[charm_id] = 0

    def flash_those_that_bend(self, stats: Collection[str]) -> None:
        for charm in self._charms.values():
            if any(bend.stat in stats for bend in charm.power.bends):
                self.flash(charm.id)

    def update(self, seconds: float) -> None:
        if self._flashes:
            self._flashes = {key: age + seconds for key, age in self._flashes.items() if age + seconds < FLASH_SECONDS}

    def draw(self) -> None:
        self._cache.draw("still", self._draw_still, tuple(self._flashes))
        painter, side = self._ui.painter, self._side
        for charm_id, age in self._flashes.items():
            (x, y), swell = self._spots[charm_id], hump((age / FLASH_SECONDS) ** 0.6)
            if self._ui.has_rich_motion:
                painter.light("flash", x, y, side * 2.8 * swell, 0, age * 90, colour=lights.GOLD)
                with painter.group(math.sin(age * 40) * side * 0.05 * swell, side * 0.16 * swell):
                    self._cast.charm(self._charms[charm_id], x, y, side, 1 + 0.5 * swell)
            else:
                y += side * 0.25 * swell * (not self._ui.calm)
                painter.sprite("kit/slot_active", x, y, round(side * 1.35))
                self._cast.charm(self._charms[charm_id], x, y, self._side)

    def _draw_still(self) -> None:
        for charm_id, (x, y) in self._spots.items():
            if charm_id not in self._flashes:
                self._cast.charm(self._charms[charm_id], x, y, self._side)

"""The player's coins, on any screen where they are earned."""

from __future__ import annotations

import math
from collections.abc import Callable

from pygame import Vector2

from game.profile.keeper import Keeper
from game.render.typesetter import width_of
from game.ui.motion import ease_in, ease_out, hump, mix
from game.ui.widgets import Widget

COIN = "effects/coin"
MOST_SHOWN = 999_999
COUNT_SECONDS = 0.7
FLIGHT_SECONDS, FLIGHT_GAP, MOST_FLYING = 0.55, 0.06, 9
PATIENCE = 4.0  # seconds, after which coins that are owed are counted anyway


class CoinCounter:
    """Fills an `area`, and counts up to each new balance."""

    def __init__(self, area: Widget, balance: Callable[[], int], owed: int = 0) -> None:
        """`owed` is a part of the balance that has just been earned. It is left out until `collect`."""
        self._ui, self._area, self._balance = area.ui, area, balance
        self._owed = 0 if area.ui.calm else owed
        self._from = self._to = max(0, balance() - self._owed)
        self._now, self._counted_at = 0.0, -COUNT_SECONDS
        self._owed_until = PATIENCE
        self._flying: list[float] = []  # when each coin sets off
        self._source = Vector2()
        area.paint = self._draw

    @property
    def shown(self) -> int:
        return round(mix(self._from, self._to, ease_out(self._counted)))

    @property
    def _counted(self) -> float:
        return 1 if self._ui.calm else min(1, (self._now - self._counted_at) / COUNT_SECONDS)

    def spoken(self) -> str:
        return self._ui.words("wallet", count=self._balance())

    def collect(self, source: tuple[float, float]) -> None:
        """The coins that are owed fly to it from there."""
        if self._owed:
            self._source, self._owed_until = Vector2(source), self._now + FLIGHT_SECONDS
            self._flying = [self._now + coin * FLIGHT_GAP for coin in range(min(MOST_FLYING, 3 + self._owed // 10))]

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._flying and self._now >= self._flying[0] + FLIGHT_SECONDS:
            del self._flying[0]
            self._ui.sounds.play("coin_land", 2 ** ((MOST_FLYING - len(self._flying)) / 24))
        if self._now >= self._owed_until:
            self._owed = 0
        if (wanted := max(0, self._balance() - self._owed)) != self._to:
            self._from, self._to, self._counted_at = self.shown, wanted, self._now

    def _draw(self, area: Widget) -> None:
        painter, rect = self._ui.painter, area.rect
        side, coin = round(rect.height * 1.2), Vector2(rect.left + rect.height * 0.4, rect.centery)
        swell = hump(self._counted) if self._counted < 1 and self._to > self._from else 0
        painter.picture("kit/plate_dark", rect)
        if self._ui.has_rich_motion:
            painter.light("glow", coin.x, coin.y, side * 2.4, colour="#FFB62E", alpha=swell)
        painter.sprite(COIN, coin.x, coin.y, side, scale=1 + 0.18 * swell * self._ui.has_rich_motion)
        digits, room = self._ui.words.number(min(self.shown, MOST_SHOWN)), rect.width - rect.height * 1.25
        size = round(rect.height * 0.58)
        size = min(size, round(size * room / width_of("0" * len(digits), "gold", size)))
        painter.number(digits, "gold", size, rect.left + rect.height * 0.95 + room / 2, rect.centery)
        for start in self._flying:
            if 0 <= (share := (self._now - start) / FLIGHT_SECONDS) < 1:
                bow = Vector2(math.sin(start * 97), 0.6) * side * 1.4 * hump(share)
                x, y = self._source.lerp(coin, ease_in(share)) + bow
                painter.sprite(COIN, x, y, round(side * 0.7))


class Wallet(CoinCounter):
    """Of the save."""

    def __init__(self, area: Widget, keeper: Keeper, owed: int = 0) -> None:
        super().__init__(area, lambda: keeper.save.mantimon.coins, owed)

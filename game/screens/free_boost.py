"""The free boost's button, on the menu and the pause screen."""

import math

from game.host.storage import StorageError
from game.profile import boosters
from game.screens.market import Market
from game.ui.widgets import Button


class FreeBoost:
    def __init__(self, market: Market, button: Button) -> None:
        self._market = market
        self._button = button
        self._image = button.image
        self._shown: object = None
        button.action = self._claim

    def update(self) -> None:
        market, now = self._market, self._market.host.now()
        if boosters.follow_clock(market.save, now) is not market.save:
            market.keeper.change(lambda save: boosters.follow_clock(save, now))
        ui, wait, full = market.ui, math.ceil(boosters.wait_left(market.save, now)), boosters.is_full(market.save)
        # With reduced motion nothing may tick.
        state = ui.words, full, bool(wait) if ui.calm else wait
        if state == self._shown:
            return
        self._shown = state
        key = "boost.full" if full else ("boost.soon" if ui.calm else "boost.wait") if wait else "boost.ready"
        self._button.text = ui.words(key, count=wait)
        self._button.image, self._button.icon = (
            ("kit/button_blue", "icons/clock") if wait else (self._image, "icons/gift")
        )
        ui.changed()

    def _claim(self) -> None:
        market, now = self._market, self._market.host.now()
        market.keeper.reload()
        before = market.save.boosters
        try:
            market.keeper.commit(lambda save: boosters.claim(save, now))
        except boosters.BoosterError:
            wait = math.ceil(boosters.wait_left(market.save, now))
            market.say("boost.no_room" if boosters.is_full(market.save) else "boost.not_yet", count=wait)
        except StorageError:
            market.say("save.refused")
        else:
            market.ui.sounds.play("gift")
            given = [count - before.get(kind, 0) for kind, count in market.save.boosters.items()]
            if len(set(given)) == 1:
                market.say("boost.given", count=given[0])
            else:
                market.say("boost.topped_up", count=sum(given))
        market.director.refresh()

"""The free boost's button, on the menu and the pause screen."""

import math

from game.host.storage import StorageError
from game.profile import boosters
from game.profile.keeper import Keeper
from game.ui.director import Director
from game.ui.widgets import Button


class FreeBoost:
    def __init__(self, director: Director, keeper: Keeper, button: Button) -> None:
        self.ui, self._director, self._keeper = director.ui, director, keeper
        self._button = button
        self._image = button.image
        self._shown: object = None
        button.action = self._claim

    def update(self) -> None:
        now = self.ui.host.now()
        if boosters.follow_clock(self._keeper.save, now) is not self._keeper.save:
            self._keeper.change(lambda save: boosters.follow_clock(save, now))
        ui, wait, full = (
            self.ui,
            math.ceil(boosters.wait_left(self._keeper.save, now)),
            boosters.is_full(self._keeper.save),
        )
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
        now = self.ui.host.now()
        self._keeper.reload()
        before = self._keeper.save.boosters
        try:
            self._keeper.commit(lambda save: boosters.claim(save, now))
        except boosters.BoosterError:
            wait = math.ceil(boosters.wait_left(self._keeper.save, now))
            self._director.say("boost.no_room" if boosters.is_full(self._keeper.save) else "boost.not_yet", count=wait)
        except StorageError:
            self._director.say("save.refused")
        else:
            self.ui.sounds.play("gift")
            given = [count - before.get(kind, 0) for kind, count in self._keeper.save.boosters.items()]
            if len(set(given)) == 1:
                self._director.say("boost.given", count=given[0])
            else:
                self._director.say("boost.topped_up", count=sum(given))
        self._director.refresh()

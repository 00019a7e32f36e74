"""A finished duel, shown again from its events."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.cards.actions import Action
from game.cards.view import View
from game.play.duels.session import Ending, News, Session, Update, ending_of


class Recording(Session):
    watched = True

    def __init__(
        self,
        opening: View,
        updates: Sequence[Update],
        ending: Ending | None = None,
        views: Callable[[], Iterable[View]] = tuple,
    ) -> None:
        """One Update may hold all of a duel's events, with its last view."""
        self.opening = _idle(opening)
        self._updates, self._views = updates, views
        self._shown = 0
        events = [event for update in updates for event in update.events]
        last = updates[-1].view if updates else opening
        self._ending = ending or ending_of(last, events, opening.seat) or Ending("drawn", "")

    def send(self, action: Action) -> None:
        pass

    def poll(self) -> list[News]:
        if self._shown == len(self._updates):
            self.ending = self._ending
            return []
        events, view = self._updates[self._shown]
        self._shown += 1
        return [Update(events, _idle(view))]

    def recording(self) -> Recording:
        again = Recording(self.opening, self._updates, self._ending, self._views)
        again.shared, again.timed_out = self.shared, self.timed_out
        return again

    def views(self) -> Iterable[View]:
        return self._views()


def _idle(view: View) -> View:
    return replace(view, waiting=(), legal=(), choice=None)

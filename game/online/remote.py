"""A duel that a server decides."""

from collections.abc import Callable

from game.cards.actions import Action, Refusal, action_to_json
from game.cards.playback import before_deal
from game.cards.view import View
from game.cards.wire import events_from_json, refusal_from_json, view_from_json
from game.core.checked import Field
from game.online.connection import Connection
from game.play.duels.recording import Recording
from game.play.duels.session import Ending, News, Reward, Session, Update, ending_of
from game.profile.account import Answer

MOST_QUEUED = 12  # further behind than this, the table skips to the present: the turn's clock is running


class RemoteDuel(Session):
    def __init__(self, connection: Connection, found: Field, state: Field, fresh_seed: Callable[[], int]) -> None:
        self._connection, self._fresh_seed = connection, fresh_seed
        self.match = found["match"].text()
        self.names = [name.text(default="") for name in found["names"].items()]
        self.ai = found["ai"].text(default="")
        self._version = state["version"].integer(0)
        self._updates = [first := _update(state)]
        self._whole = self._version == 0 and bool(first.events)  # it has all the events, from the deal on
        self.opening = self._bare = before_deal(first.view) if self._whole else first.view
        self._news: list[News] = [first] if self._whole else []
        self._sent: Answer[Field] | None = None

    def rejoin(self) -> None:
        """For a table that is set up again."""
        self.opening, self._news = self._updates[-1].view, []
        self.past = [event for update in self._updates for event in update.events]

    def take_state(self, state: Field, sent_at: float) -> None:
        """States may come twice, or with some missing."""
        version = state["version"].integer(0)
        if version > self._version:
            update = _update(state)
            follows = version == self._version + 1 and bool(update.events)
            self._whole &= follows
            self._updates.append(update)
            self._news.append(update if follows else Update((), update.view))
            self._version = version
        if version == self._version and not self.ai:
            self.deadline = None if self._updates[-1].view.outcome else sent_at + state["seconds_left"].number(0)

    def take_ending(self, coins: int, note: str) -> None:
        view, events = self._updates[-1].view, [event for update in self._updates for event in update.events]
        self.reward, self.deadline = Reward(coins, note), None
        self.ending = ending_of(view, events, view.seat) or Ending("drawn", "abandoned")

    def send(self, action: Action) -> None:
        about = {"match": self.match, "version": self._version, "id": f"{self._version}-{self._fresh_seed():x}"}
        self._sent = self._connection.emit("game:action", action=action_to_json(action), **about)

    def resign(self) -> None:
        self._connection.emit("game:resign", match=self.match)

    def poll(self) -> list[News]:
        """News waits for the answer to the player's action, so that nothing is sent twice."""
        self.connection = "connected" if self._connection.state == "connected" else "reconnecting"
        if self._sent and not (self.ending or self._is_answered(self._sent)):
            return []
        news, self._news, self._sent = self._news, [], None
        return [Update((), self._updates[-1].view)] if len(news) > MOST_QUEUED else news

    def _is_answered(self, sent: Answer[Field]) -> bool:
        if refusal := sent.refusal:
            why = refusal.values.get("refusal")
            self._news.append(refusal_from_json(why) if why else Refusal("not_now"))
            if refusal.reason in ("old_rules", "not_found"):
                self.take_ending(0, "")
            elif not why:
                self._connection.emit("game:sync", match=self.match)
            return True
        return sent.arrived and sent.value["version"].integer() <= self._version

    def recording(self) -> Session | None:
        return Recording(self._bare, self._updates, self.ending, self.views) if self._whole else None

    def views(self) -> list[View]:
        return [update.view for update in self._updates]


def read_replay(replay: Field) -> Recording:
    """Only the first and last views are read, as the events lead from one to the other."""
    steps = replay["steps"].items()
    replay.raise_problems()
    events = [event for step in steps for event in events_from_json(step["events"].value)]
    first, last = (view_from_json(steps[at]["view"].value) for at in (0, -1))
    return Recording(before_deal(first), [Update(events, last)])


def _update(state: Field) -> Update:
    return Update(events_from_json(state["events"].value), view_from_json(state["view"].value))

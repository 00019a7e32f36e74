"""A duel that a server decides."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.cards.actions import Action, Refusal, action_to_json
from game.cards.ai import LEVELS
from game.cards.events import Event
from game.cards.playback import before_deal
from game.cards.view import View
from game.cards.wire import events_from_json, refusal_from_json, view_from_json
from game.core.checked import ContentError, Field
from game.online.connection import Connection, is_id
from game.online.device import Device
from game.play.duels.recording import Recording
from game.play.duels.session import Ending, News, Reward, Session, Update, feats
from game.profile.account import Answer, RefusedError
from game.rewards.events import Result

MOST_QUEUED = 12  # further behind than this, the table skips to the present: the turn's clock is running
MISSES_TO_LOSE = 2
RESULTS: tuple[Result, ...] = ("won", "lost", "drawn")
KINDS = ("queue", "friend", "ai")
UNPAID = ("friendly", "early", "repeat", "limit")


class Pairing(NamedTuple):
    """Who plays, and for what."""

    match: str
    kind: str  # queue, friend or ai
    names: tuple[str, ...]  # by seat; empty for the AI, and for a player who is gone or is not shown
    ai: str
    ratings: tuple[int, ...] = ()


class Replay(NamedTuple):
    recording: Recording
    pairing: Pairing


class Step(NamedTuple):
    """One version of the match. Its view is read only if it is wanted."""

    events: Sequence[Event]
    view: object


class RemoteDuel(Session):
    def __init__(self, connection: Connection, device: Device, pairing: Pairing, state: Field) -> None:
        self._connection, self._device, self.pairing = connection, device, pairing
        self.match = pairing.match
        self.missed = (0, 0)  # clocks that have run out in a row, by seat
        self.rating: tuple[int, int] | None = None  # after it, and the change
        self._version, first = state["version"].integer(0), _update(state)
        self._view = first.view
        self._steps = {self._version: Step(first.events, state["view"].value)} if first.events else {}
        self._seen = {self._version: state["view"].value}  # the views, of versions that came without events too
        self._given = self._version  # the latest that the table has been given
        is_dealing = self._version == 0 and self.is_whole
        self.opening = before_deal(first.view) if is_dealing else first.view
        self._news: list[News] = [first] if is_dealing else []
        self._sent: Answer[Field] | None = None
        self._log: Answer[None] | None = None
        self._verdict: tuple[Result, str] | None = None

    @property
    def is_whole(self) -> bool:
        """It has all the events, from the deal on."""
        return all(version in self._steps for version in range(self._version + 1))

    @property
    def is_over(self) -> bool:
        """Its `ending` may still be waiting for the log."""
        return bool(self._verdict or self._view.outcome)

    @property
    def is_my_move(self) -> bool:
        return self._view.seat in self._view.waiting

    @property
    def outlives_result(self) -> bool:
        return True

    def log(self) -> list[Event]:
        return _events([self._steps[version] for version in sorted(self._steps) if version <= self._given])

    def rejoin(self) -> None:
        """For a table that is set up again."""
        self.opening, self._news, self._given = self._view, [], self._version

    def catch_up(self) -> None:
        if not self._verdict:
            self._connection.emit("game:sync", match=self.match)
        self._fill_gaps()

    def take_state(self, state: Field, sent_at: float) -> None:
        """States may come twice, or with some missing."""
        version, left = state["version"].integer(0), state["seconds_left"].number(0)
        missed = [count.integer(0) for count in state["missed"].items()]
        state.raise_problems()
        if version > self._version:
            update = _update(state)
            if update.events:
                self._steps[version] = Step(update.events, state["view"].value)
            self._news.append(update if version == self._version + 1 else Update((), update.view))
            self._version, self._view, self._seen[version] = version, update.view, state["view"].value
        if version == self._version:
            self.deadline = None if self.is_over else sent_at + left
            first, second, *_ = *missed, 0, 0
            self.missed, self.timed_out = (first, second), max(first, second) >= MISSES_TO_LOSE
        if self._log is None or (self._log.arrived and not self._log.refusal):
            self._fill_gaps()

    def _fill_gaps(self) -> None:
        def read(log: Field) -> None:
            self._steps |= dict(enumerate(_read_steps(log)))

        if not self.is_whole and (self._log is None or self._log.arrived):
            self._log = self._connection.call("GET", f"matches/{self.match}/log", read=read)

    def take_ending(self, ended: Field) -> None:
        result, reason, coins = ended["outcome"].choice(RESULTS), ended["reason"].text(), ended["coins"].integer(0)
        unpaid = ended["unpaid"].value
        rating = (ended["rating"].integer(), ended["rating_change"].integer()) if ended["rating"].present else None
        ended.raise_problems()
        note = f"online.unpaid.{unpaid}" if unpaid in UNPAID else ""
        if (result, reason) == ("drawn", "abandoned"):
            note = "online.called_off"
        self._verdict, self.reward, self.rating, self.deadline = (result, reason), Reward(coins, note), rating, None
        self.timed_out = reason == "abandoned" and result != "drawn"

    def send(self, action: Action) -> None:
        about = {"match": self.match, "version": self._version, "id": self._device.fresh_id()}
        self._sent = self._connection.emit("game:action", lasting=True, action=action_to_json(action), **about)

    def resign(self) -> None:
        self._sent = self._connection.emit("game:resign", lasting=True, match=self.match)

    def poll(self) -> list[News]:
        """News waits for the answer to the player's action, so that nothing is sent twice."""
        self.connection = "connected" if self._connection.is_up else "reconnecting"
        if self._sent and not (self._verdict or self._is_answered(self._sent)):
            return []
        if self._verdict and (self._log is None or self._log.arrived):
            events = _events([self._steps[version] for version in sorted(self._steps)])
            self.ending = self.ending or Ending(*self._verdict, self._view.turn, *feats(events, self._view.seat))
        news, self._news, self._sent, self._given = self._news, [], None, self._version
        return [Update((), self._view)] if len(news) > MOST_QUEUED else news

    def _is_answered(self, sent: Answer[Field]) -> bool:
        if sent.refusal:
            self._take_refusal(sent.refusal)
            return True
        return sent.arrived and sent.value["version"].integer(default=0) <= self._version

    def _take_refusal(self, refusal: RefusedError) -> None:
        if why := refusal.values.get("refusal"):
            with suppress(ContentError):
                self._news.append(refusal_from_json(why))
                return
        if refusal.reason in ("old_rules", "not_found"):
            self._verdict, self.reward, self.deadline = ("drawn", "abandoned"), Reward(0, "online.called_off"), None
        elif refusal.reason not in ("stale", "match_over"):
            self._device.refuse(refusal)
        self._news.append(Refusal("not_now") if refusal.reason == "stale" else Update((), self._view))
        self.catch_up()

    def recording(self) -> Session | None:
        if not self.is_whole:
            return None
        return _recording([self._steps[version] for version in range(self._version + 1)], self.timed_out, self.ending)

    def views(self) -> Iterator[View]:
        views = {version: step.view for version, step in self._steps.items()} | self._seen
        return _views([views[version] for version in sorted(views)])


def read_pairing(found: Field, match: str) -> Pairing:
    names = [*(name.text(default="") for name in found["names"].items()), "", ""]
    ratings = tuple(rating.integer() for rating in found["ratings"].items(optional=True))
    pairing = Pairing(
        match, found["kind"].choice(KINDS), tuple(names[:2]), found["ai"].choice(("", *LEVELS), default="")
    )
    if match and not is_id(match):
        found["match"].report("is not an id")
    found.raise_problems()
    return pairing._replace(ratings=ratings if len(ratings) == len(pairing.names) else ())


def read_replay(replay: Field, match: str = "") -> Replay:
    """`match` is known only to those who played it."""
    return Replay(_recording(_read_steps(replay), replay["reason"].value == "abandoned"), read_pairing(replay, match))


def _read_steps(log: Field) -> list[Step]:
    steps = log["steps"].items()
    if not steps:
        log["steps"].report("is empty")
    log.raise_problems()
    return [Step(events_from_json(step["events"].value), step["view"].value) for step in steps]


def _recording(steps: list[Step], timed_out: bool, ending: Ending | None = None) -> Recording:
    """Only the first and last views are read, as the events lead from one to the other."""
    first, last = (view_from_json(steps[at].view) for at in (0, -1))
    views = partial(_views, [step.view for step in steps])
    recording = Recording(before_deal(first), [Update(_events(steps), last)], ending, views)
    recording.timed_out = timed_out
    return recording


def _events(steps: list[Step]) -> list[Event]:
    return [event for step in steps for event in step.events]


def _views(documents: list[object]) -> Iterator[View]:
    with suppress(ContentError):
        yield from map(view_from_json, documents)


def _update(state: Field) -> Update:
    return Update(events_from_json(state["events"].value), view_from_json(state["view"].value))

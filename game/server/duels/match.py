"""One match: a duel with its players, its clock and its log. Nothing here waits or stores."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import orjson

from game.cards.actions import PASS, RESIGN, Action, Refused, action_from_json, action_to_json
from game.cards.ai import decide
from game.cards.catalogue import catalogue
from game.cards.decks import Deck
from game.cards.duel import Duel
from game.cards.editions import cards_to_json, carried
from game.cards.events import Event, seen_by
from game.cards.formats import Format, formats, with_house_rules
from game.cards.saving import position_to_json
from game.cards.wire import events_to_json, refusal_to_json, view_to_json
from game.core.chance import Chance
from game.core.checked import ContentError, Field
from game.rewards.events import DuelFinished, Result
from game.rewards.pay import coins_for
from game.server.refusals import RefusalError
from game.server.secret_luck import SecretLuck

AI_SEAT = 1
AI_PATIENCE = 10  # times the turn's clock: nobody is kept waiting
AI_LEASE_SECONDS = 5  # after this, any instance may think for the AI
MISSES_TO_ABANDON = 2

Kind = Literal["queue", "friend", "ai"]  # ranked, friendly, or against the server


class Terms(NamedTuple):
    format: str
    changes: Mapping[str, Any]  # house rules

    @classmethod
    def checked(cls, format_id: str, changes: Mapping[str, Any]) -> Terms:
        """With only the rules that differ from the format's."""
        try:
            asked, usual = (each.to_json() for each in (cls(format_id, changes).rules, formats()[format_id]))
        except ContentError as error:
            raise RefusalError("bad_rules", problems=[str(each)[:200] for each in error.problems[:10]]) from None
        return cls(format_id, {key: asked.get(key, 0) for key in changes if asked.get(key) != usual.get(key)})

    @property
    def rules(self) -> Format:
        return with_house_rules(formats()[self.format], self.changes) if self.changes else formats()[self.format]


class Allowance(NamedTuple):
    turn_seconds: float
    absent_seconds: float


@dataclass(slots=True)
class Match:
    id: str
    ai: str | None
    duel: Duel
    players: Sequence[str | None]  # account ids by seat; None for the AI
    version: int = 0
    log: str = ""
    stored: str = ""  # the state as it was loaded or last saved
    deadline: float = 0  # by the play clock
    asked: list[int] = field(default_factory=lambda: [0, 0])  # the version at which each seat's decision opened
    missed: list[int] = field(default_factory=lambda: [0, 0])  # clocks that have run out in a row
    events: list[Event] = field(default_factory=list)  # of the latest version, if it was made here

    @classmethod
    def from_row(cls, row: Mapping[Any, Any], earlier: Match | None = None) -> Match:
        """Playing on from an earlier version is much quicker than reading the stored duel, and gives the same."""
        state = orjson.loads(row["state"])
        stored = state.pop("duel")
        if earlier:
            duel = earlier.duel.copy()
            for line in row["log"][len(earlier.log) :].splitlines():
                _play(duel, line)
        else:
            duel = _read_duel(stored, row["opening"])
        return cls(row["id"], row["ai"], duel, version=row["version"], log=row["log"], stored=row["state"], **state)

    def copy(self) -> Match:
        return replace(self, duel=self.duel.copy(), asked=self.asked[:], missed=self.missed[:], events=[])

    def to_row(self, now: float) -> dict[str, Any]:
        state = {"players": self.players, "deadline": self.deadline, "asked": self.asked, "missed": self.missed}
        return {
            "version": self.version,
            "state": orjson.dumps(state | {"duel": position_to_json(self.duel.state)}).decode(),
            "log": self.log,
            "due_at": min(self.deadline, now + AI_LEASE_SECONDS) if self.awaits_ai else self.deadline,
        }

    @property
    def over(self) -> bool:
        return self.duel.outcome is not None

    @property
    def awaits_ai(self) -> bool:
        return self.ai is not None and AI_SEAT in self.duel.waiting

    @property
    def humans(self) -> Iterator[tuple[int, str]]:
        return ((seat, account) for seat, account in enumerate(self.players) if account)

    def seat_of(self, account: str) -> int:
        if account not in self.players:
            raise RefusalError("not_found")
        return self.players.index(account)

    def version_made_by(self, seat: int, action_id: str) -> int | None:
        at = self.log.find(f'[{seat},"{action_id}",')
        return None if at < 0 else self.log.count("\n", 0, at) + 1

    def act(self, seat: int, action: Action, action_id: str, version: int, allowance: Allowance, now: float) -> None:
        """`version` may lack what the other seat did meanwhile, as in setup, but not this seat's own moves."""
        if self.over:
            raise RefusalError("match_over")
        if action != RESIGN and not self.asked[seat] <= version <= self.version:
            raise RefusalError("stale", version=self.version)
        turn, waiting = self.duel.turn, self.duel.waiting
        try:
            self.events = list(self.duel.apply(seat, action))
        except Refused as refused:
            raise RefusalError("illegal", refusal=refusal_to_json(refused.refusal)) from None
        came_back, self.missed[seat] = self.missed[seat] > 0, 0
        if self._record(seat, action_id, [action], turn, waiting) or came_back:
            self.wind(allowance, now)

    def run_out(self, allowance: Allowance, now: float) -> None:
        """Finishes the turn of a player whose time is up, or gives up for one who has gone."""
        duel, turn, waiting = self.duel, self.duel.turn, self.duel.waiting
        seat = next(seat for seat, _ in self.humans if seat in waiting)
        self.missed[seat] += 1
        self.events, actions = [], []
        while seat in duel.waiting and duel.turn == turn:
            view = duel.view(seat)
            if self.missed[seat] >= MISSES_TO_ABANDON:
                actions.append(RESIGN)
            else:
                actions.append(decide("medium", view, Chance(self.version)) if view.choice else PASS)
            self.events += duel.apply(seat, actions[-1])
        if self._record(seat, "", actions, turn, waiting):
            self.wind(allowance, now)

    def is_late(self, now: float) -> bool:
        return now >= self.deadline and any(seat in self.duel.waiting for seat, _ in self.humans)

    def wind(self, allowance: Allowance, now: float) -> None:
        if self.ai:
            self.deadline = now + allowance.turn_seconds * AI_PATIENCE
        else:
            away = all(self.missed[seat] for seat in self.duel.waiting)
            self.deadline = now + (min(allowance) if away else allowance.turn_seconds)

    def _record(self, seat: int, action_id: str, actions: list[Action], turn: int, waited: Sequence[int]) -> bool:
        """Makes the next version, and says whether it is someone else's time, or another turn's."""
        self.version += 1
        self.log += orjson.dumps([seat, action_id, [action_to_json(action) for action in actions]]).decode() + "\n"
        newly_asked = [other for other in self.duel.waiting if other not in waited or self.duel.turn != turn]
        for other in (seat, *newly_asked):
            self.asked[other] = self.version
        return bool(newly_asked)

    def state_for(self, seat: int, now: float) -> dict[str, Any]:
        return {
            "match": self.id,
            "version": self.version,
            "view": view_to_json(self.duel.view(seat)),
            "events": events_to_json(seen_by(self.events, seat)),
            "seconds_left": 0 if self.over else round(max(0, self.deadline - now), 1),
            "missed": self.missed,
        }

    def result_for(self, seat: int) -> dict[str, Any]:
        outcome = self.duel.outcome
        assert outcome
        reason = "abandoned" if max(self.missed) >= MISSES_TO_ABANDON else outcome.reasons[0]
        result: Result = "won" if outcome.winner == seat else "drawn" if outcome.winner is None else "lost"
        coins = coins_for(DuelFinished(self.ai or "online", result, "resign" in outcome.reasons))
        return {"outcome": result, "reason": reason, "coins": coins}


def new_opening(decks: Sequence[Deck], terms: Terms) -> dict[str, Any]:
    """Stored once, and never sent to a player."""
    cards = cards_to_json(catalogue()[name] for deck in decks for name in deck)
    return {"seed": SecretLuck().key, "decks": [dict(deck) for deck in decks], "cards": cards, "rules": terms.changes}


def deal(opening: dict[str, Any], rules: Format) -> tuple[Duel, list[Event]]:
    cards = carried(Field(opening, "match")["cards"])
    duel, events = Duel.deal_from(cards, opening["decks"], rules, SecretLuck(opening["seed"]))
    return duel, list(events)


def replay(opening: dict[str, Any], log: str, state: str, seat: int) -> bytes | None:
    """Each version as that seat saw it, in JSON. None if today's engine would not reach the same position."""
    try:
        ended = _read_duel(orjson.loads(state)["duel"], opening)
        duel, events = deal(opening, ended.format)
        steps = [_step(duel, events, seat), *(_step(duel, _play(duel, line), seat) for line in log.splitlines())]
    except (ValueError, KeyError):
        return None
    return orjson.dumps(steps) if duel.to_json() == ended.to_json() else None


def _read_duel(position: dict[str, Any], opening: dict[str, Any]) -> Duel:
    return Duel.from_json(position | {"cards": opening.get("cards")}, SecretLuck.from_json)


def _play(duel: Duel, line: str) -> list[Event]:
    seat, _, actions = orjson.loads(line)
    return [event for action in actions for event in duel.apply(seat, action_from_json(action))]


def _step(duel: Duel, events: list[Event], seat: int) -> dict[str, object]:
    return {"view": view_to_json(duel.view(seat)), "events": events_to_json(seen_by(events, seat))}

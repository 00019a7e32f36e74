"""The sessions of duels on this device: against an AI, between two players, the guided duel and a puzzle."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.cards.actions import RESIGN, Action, Refusal, Refused, action_from_json, action_to_json
from game.cards.ai import think
from game.cards.duel import Duel
from game.cards.events import Event, seen_by
from game.cards.lesson import lesson
from game.cards.playback import before_deal
from game.cards.puzzles import Attempt, Puzzle
from game.cards.saving import cards_of, position_to_json
from game.cards.view import View
from game.core.chance import Chance
from game.core.checked import Field
from game.play.duels.recording import Recording
from game.play.duels.session import (
    Advice,
    Ending,
    Handover,
    News,
    Reward,
    Session,
    Update,
    ending_of,
    feats,
)
from game.rewards.events import Result

VERSION = 1
THINKING_SECONDS = 0.01  # of a frame in which nothing moves
SEEDS = 2**31

Record = dict[str, Any]
Keep = Callable[[Record, Ending | None], Reward | None]
Played = tuple[int, Action]


class Local(Session):
    """The record holds the position, which resumes, and the way there, which gives the log and the recording."""

    def __init__(self, duel: Duel, keep: Keep) -> None:
        self.duel = duel
        self.seat = 0  # of whoever holds the device
        self.opening = duel.view(0)
        self._keep = keep
        self._start = {"cards": cards_of(duel.state), "start": position_to_json(duel.state)}
        self._played: list[Played] = []
        self._events: list[Event] = []
        self._first_view = self.opening
        self._news: list[News] = []
        self._unkept = True

    def particulars(self) -> Record:
        raise NotImplementedError

    def dealt(self, events: Sequence[Event]) -> Local:
        self.opening = self._first_view = before_deal(self.opening)
        self._tell(events)
        return self

    def catch_up(self, played: Sequence[Played]) -> bool:
        """False if one of them is refused."""
        with suppress(Refused):
            for seat, action in played:
                self._events += self._apply(seat, action)
        self.opening = self.duel.view(self.seat)
        self.past = self._events[:]
        return len(self._played) == len(played)

    def send(self, action: Action) -> None:
        if not self.ending:
            try:
                self._play(self.seat, action)
            except Refused as refused:
                self._news.append(refused.refusal)

    def poll(self) -> list[News]:
        if self._unkept:
            self._store()
        elif not (self._news or self.ending):
            self._go_on()
        news, self._news = self._news, []
        return news

    def recording(self) -> Session:
        whole = Update(seen_by(self._events, 0), self.duel.view(0))
        recording = Recording(self._first_view, [whole], self.ending, self.views)
        recording.shared = self.shared
        return recording

    def _go_on(self) -> None:
        """Whatever happens without the player."""

    def _apply(self, seat: int, action: Action) -> list[Event]:
        events = self.duel.apply(seat, action)
        self._played.append((seat, action))
        return events

    def _play(self, seat: int, action: Action) -> None:
        self._tell(self._apply(seat, action))
        self._store()

    def _tell(self, events: Sequence[Event]) -> None:
        self._events += events
        self._news.append(Update(seen_by(events, self.seat), self.duel.view(self.seat)))

    def _ending(self) -> Ending | None:
        return ending_of(self.duel.view(0), self._events, 0) if self.duel.outcome else None

    def _position(self) -> Record:
        return self._start | {"now": position_to_json(self.duel.state)}

    def _store(self) -> None:
        self._unkept = False
        self.ending = self._ending()
        played = [{"seat": seat, "action": action_to_json(action)} for seat, action in self._played]
        record = {"version": VERSION, **self.particulars(), "played": played}
        self.reward = self._keep(record, self.ending)


class AgainstAi(Local):
    def __init__(self, duel: Duel, keep: Keep, level: str, seed: int) -> None:
        super().__init__(duel, keep)
        self._level, self._seed = level, seed
        self._dealt = duel.copy()
        self._thought: Generator[None, None, Action] | None = None

    def particulars(self) -> Record:
        return {"kind": "ai", "level": self._level, "seed": self._seed, **self._position()}

    def views(self) -> Iterator[View]:
        duel = self._dealt.copy()
        for seat, action in self._played:
            yield duel.view(0)
            duel.apply(seat, action)

    def _go_on(self) -> None:
        # In setup the player goes first, so that a duel depends on its seed and moves, and never on timing.
        if self.duel.waiting != (1,):
            return
        if self._thought is None:
            self._thought = think(self._level, self.duel.view(1), Chance(self._seed + SEEDS * (len(self._played) + 1)))
        # The frame in which it starts may be drawing too.
        deadline = time.perf_counter() + THINKING_SECONDS * self.thinking
        self.thinking = True
        try:
            next(self._thought)
            while time.perf_counter() < deadline:
                next(self._thought)
        except StopIteration as decided:
            self._thought, self.thinking = None, False
            self._play(1, decided.value)


class TwoPlayers(Local):
    shared = True
    _handed_over = False

    def particulars(self) -> Record:
        return {"kind": "two", **self._position()}

    def dealt(self, events: Sequence[Event]) -> Local:
        self._events += events
        self._first_view = before_deal(self.opening)
        return self

    def poll(self) -> list[News]:
        waiting = self.duel.waiting
        if waiting and not self._news and not (self._handed_over and self.seat in waiting):
            self.seat, self._handed_over = waiting[0], True
            self._news.append(Handover(self.duel.view(self.seat)))
        return super().poll()


class Guided(Local):
    def particulars(self) -> Record:
        return {"kind": "guided"}

    def send(self, action: Action) -> None:
        if action == RESIGN or (self.advice and action == self.advice.action):
            super().send(action)
        else:
            self._news.append(Refusal("malformed"))

    def poll(self) -> list[News]:
        news = super().poll()
        step = None if self.ending else lesson().steps[len(self._played)]
        self.advice = Advice(step.action, step.say) if step and step.seat == 0 else None
        return news

    def _go_on(self) -> None:
        step = lesson().steps[len(self._played)]
        if step.seat == 1:
            self._play(1, step.action)


class Solving(Local):
    puzzle: Puzzle

    def __init__(self, posed: Puzzle, keep: Keep) -> None:
        self.puzzle = posed
        self._attempt = Attempt(posed)
        super().__init__(self._attempt.duel, keep)

    def resumed(self, saved: Field) -> Session:
        """An attempt that no longer fits, as when a card has been retuned, starts again."""
        self.hints_taken = min(saved["hints"].integer(0, 99), len(self.puzzle.hints))
        fits = self.catch_up(read_played(saved)) and self._attempt.status == "playing"
        return self if fits else self._restarted()

    def particulars(self) -> Record:
        return {"kind": "puzzle", "puzzle": self.puzzle.id, "hints": self.hints_taken}

    def take_hint(self) -> None:
        super().take_hint()
        if not self.ending:
            self._store()

    def retry(self) -> Session | None:
        return self._restarted()

    def _restarted(self) -> Session:
        fresh = self._fresh()
        fresh.hints_taken = self.hints_taken
        return fresh

    def _fresh(self) -> Solving:
        return Solving(self.puzzle, self._keep)

    def _apply(self, seat: int, action: Action) -> list[Event]:
        events = self._attempt.apply(action)
        self._played.append((seat, action))
        return events

    def _ending(self) -> Ending | None:
        if self._attempt.status == "playing":
            return None
        result: Result = "won" if self._attempt.status == "solved" else "lost"
        return Ending(result, self._attempt.status, 1, *feats(self._events, 0), self.hints_taken)


def read_played(saved: Field) -> list[Played]:
    played = [_played(field) for field in saved["played"].items()]
    saved.raise_problems()
    return played


def _played(field: Field) -> Played:
    try:
        return field["seat"].integer(0, 1), action_from_json(field["action"].value)
    except Refused:
        field["action"].report("is not an action")
        return 0, RESIGN

"""Each effect is a named handler. Nothing is kept in a handler: an open question is data in the state."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from game.cards.card import Effect, Piece
from game.cards.state import Choice, State, Task


class Param(NamedTuple):
    """A key in a card file, and the field of `Effect` that keeps it. With no default, it is required."""

    key: str
    field: str
    allowed: range | tuple[str, ...] = ()
    default: int | str | None = None


AMOUNT = Param("amount", "amount", range(10, 310, 10))
# Every way to answer a choice is listed as an action, so picks are few.
PICKS = Param("count", "count", range(1, 4), 1)
THEN = Param("then", "then")


class Handler:
    params: ClassVar[tuple[Param, ...]] = ()
    place: ClassVar[str] = "anywhere"  # or: attack, always (a standing ability), rules (never on a card)

    def useful(self, state: State, task: Task) -> bool:
        """False when its player can already see that it would do nothing."""
        return True

    def run(self, state: State, task: Task) -> None:
        """Does the effect, or calls `table.ask` and leaves the rest to `answer`."""

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        raise NotImplementedError


HANDLERS: dict[str, Handler] = {}
H = TypeVar("H", bound=type[Handler])


def effect(*names: str) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS.update(dict.fromkeys(names, handler()))
        return handler

    return register


def useful(state: State, effects: Sequence[Effect], seat: int, source: Piece | None) -> bool:
    for step in effects:  # noqa: SIM110 (a generator costs more than the work)
        if HANDLERS[step.name].useful(state, Task(step, seat, source)):
            return True
    return False

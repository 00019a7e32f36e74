"""Each effect is a named handler. Nothing is kept in a handler: an open question is data in the state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeVar

from game.cards.card import Card, Effect, Kind, Piece, When
from game.cards.effects.judging import HELP, POINTLESS, Judge
from game.cards.state import Choice, Creature, State, Task

Place = Literal["anywhere", "attack", "always"]  # "always" is a standing ability


class Site(NamedTuple):
    """Where on a card an effect is written."""

    kind: Kind
    when: Literal[When, "attack", "played"]
    stage: int = 0
    retreat: int = 0
    earlier: frozenset[str] = frozenset()  # the effects that come before it there

    @property
    def place(self) -> Place:
        return "attack" if self.when == "attack" else "always" if self.when == "always" else "anywhere"

    def fresh(self, effect: Effect, *unless: str) -> bool:
        """Whether it is aimed at a basic creature as that comes to the bench, with none of those effects before."""
        return (self.when, self.stage, effect.target) == ("arrival", 0, "self") and self.earlier.isdisjoint(unless)


class Param(NamedTuple):
    """A key in a card file, and the field of `Effect` that keeps it. With no default, it is required."""

    key: str
    field: Literal["amount", "count", "target", "what", "zone", "then", "otherwise"]
    allowed: range | tuple[str, ...] = ()
    default: int | str | None = None


AMOUNT = Param("amount", "amount", range(10, 310, 10))
# Every way to answer a choice is listed as an action, so picks are few.
PICKS = Param("count", "count", range(1, 4), 1)
THEN = Param("then", "then")


class Phrasing(NamedTuple):
    """Puts effects into the words of one language."""

    say: Callable[..., str]  # `Wording.say`
    alone: bool = False  # the attack has no damage but its bonuses

    def clause(self, effect: Effect) -> str:
        return EFFECTS[effect.name].clause(effect, self)

    def clauses(self, effects: Iterable[Effect]) -> str:
        return self.say("and").join(map(self.clause, effects))

    def target(self, effect: Effect) -> str:
        return self.say(f"target.{effect.target}")


class Handler:
    """A step of a duel: one of the rules' own, or a `CardEffect`."""

    def useful(self, state: State, task: Task) -> bool:
        """False when its player can already see that it would do nothing."""
        return True

    def run(self, state: State, task: Task) -> None:
        """Does the effect, or calls `table.ask` and leaves the rest to `answer`."""

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        raise NotImplementedError

    def rate_creature(self, judge: Judge, choice: Choice, creature: Creature, own: bool) -> float:
        """As an answer to its question. The AI picks the highest."""
        return judge.fitness(creature) if own else judge.prey(creature)

    def rate_card(self, judge: Judge, card: Card) -> float:
        """Likewise."""
        return max(1, judge.want(card))


class CardEffect(Handler, ABC):
    """What a card may say. One that lacks its `clause` or its `worth` cannot be registered."""

    params: ClassVar[tuple[Param, ...]] = ()
    place: ClassVar[Place] = "anywhere"

    @abstractmethod
    def clause(self, effect: Effect, words: Phrasing) -> str:
        """Its part of the card's text."""

    @abstractmethod
    def worth(self, effect: Effect) -> float:
        """What it adds to an attack in the AI's eyes, in points of damage."""

    def futile(self, effect: Effect, site: Site) -> str:
        """Why it could never matter there, if so. A card file that has it there is refused."""
        return ""

    def priority(self, effect: Effect, judge: Judge) -> float:
        """How soon in its turn the AI uses a trainer or an ability that starts with it, on the scale in judging.py."""
        return HELP


HANDLERS: dict[str, Handler] = {}
EFFECTS: dict[str, CardEffect] = {}  # those of HANDLERS that cards are written with
H = TypeVar("H", bound=Handler)
E = TypeVar("E", bound=CardEffect)


def rule(name: str) -> Callable[[type[H]], type[H]]:
    def register(handler: type[H]) -> type[H]:
        HANDLERS[name] = handler()
        return handler

    return register


def effect(name: str) -> Callable[[type[E]], type[E]]:
    def register(handler: type[E]) -> type[E]:
        HANDLERS[name] = EFFECTS[name] = handler()
        return handler

    return register


def useful(state: State, effects: Sequence[Effect], seat: int, source: Piece | None) -> bool:
    for step in effects:  # noqa: SIM110 (a generator costs more than the work)
        if HANDLERS[step.name].useful(state, Task(step, seat, source)):
            return True
    return False


def worth_of(effects: Iterable[Effect]) -> float:
    total = 0.0
    for step in effects:  # not sum(), whose rounding changed in Python 3.12
        total += EFFECTS[step.name].worth(step)
    return total


def priority_of(effects: Sequence[Effect], judge: Judge) -> float:
    """A trainer or an ability is judged by its first effect that would do something."""
    source = judge.source.piece if judge.source else None
    for step in effects:
        if HANDLERS[step.name].useful(judge.state, Task(step, judge.side.seat, source)):
            return EFFECTS[step.name].priority(step, judge)
    return POINTLESS

"""What Mantimon's screens need of whoever keeps a player's cards: the save on this device, or a server."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from game.profile.holdings import Holdings, KeptDeck, Opening

if TYPE_CHECKING:
    from game.cards.crafting import Order

T = TypeVar("T")


class Words(Protocol):
    def __contains__(self, key: str) -> bool: ...

    def __call__(self, key: str, **values: object) -> str: ...


class RefusedError(Exception):
    """A change was not made. The texts hold `reason` as "refused.<reason>", to be filled in with `values`."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    def explain(self, words: Words) -> str:
        """A newer server may have reasons that this release has no words for."""
        key = f"refused.{self.reason}"
        return words(key if key in words else "refused.garbled", **self.values)


class Answer(Generic[T]):
    """The outcome of a change, which may be known at once or frames later. Screens poll it."""

    value: T  # once it has arrived, unless it is a refusal

    def __init__(self) -> None:
        self.arrived = False
        self.refusal: RefusedError | None = None

    @classmethod
    def of(cls, change: Callable[[], T]) -> Answer[T]:
        answer = cls()
        try:
            answer.grant(change())
        except RefusedError as refusal:
            answer.refuse(refusal)
        return answer

    def grant(self, value: T) -> None:
        self.value, self.arrived = value, True

    def refuse(self, refusal: RefusedError) -> None:
        self.refusal, self.arrived = refusal, True


class Account(Protocol):
    """Every change is whole or refused. By the time that it is granted, `holdings` shows it."""

    @property
    def holdings(self) -> Holdings:
        """As last known. It is another object whenever anything in it has changed."""

    @property
    def free_packs(self) -> int:
        """`buy_pack` takes these first."""

    def fetch(self) -> Answer[None]:
        """Takes in what has changed elsewhere, as in another tab."""

    def take_starter(self, starter: str, name: str) -> Answer[None]:
        """The free deck, once: its cards, and a deck of them with this name."""

    def buy_pack(self, pack: str) -> Answer[Opening]: ...

    def craft(self, order: Order) -> Answer[None]:
        """Takes just what the order says, or nothing. Asking twice does no harm."""

    def watch_opening(self) -> Answer[None]:
        """The last pack's cards have been seen, so it is not shown again."""

    def keep_deck(self, key: str, deck: KeptDeck) -> Answer[None]:
        """Adds or replaces. The caller makes up the key, so that asking twice does no harm."""

    def drop_deck(self, key: str) -> Answer[None]: ...

    def choose_deck(self, key: str) -> Answer[None]: ...

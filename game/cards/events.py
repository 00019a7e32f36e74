"""What happened, step by step, for a screen to replay.

`seat` owns the cards or the creature. A `creature` is a piece with the creature's uid and its top card.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.cards.card import Condition, Piece, Pile, Status, When

Zone = Literal[Pile, "prizes", "face_down", "active", "bench", "stack", "attached", "playing", "stadium"]
MoveCause = Literal[
    "deal", "setup", "reveal", "draw", "prize", "play", "evolve", "attach", "trainer", "spent",
    "discard", "retreat", "search", "look", "recover", "move", "wish", "return",
]  # fmt: skip
FlipCause = Literal["start", "effect", Condition]
SwitchCause = Literal["retreat", "effect", "promote"]
DamageCause = Literal["attack", "effect", Condition]
Win = Literal["prizes", "creatures", "deck"]
Ending = Literal[Win, "resign", "turns"]


class Outcome(NamedTuple):
    winner: int | None  # None for a draw
    reasons: tuple[Ending, ...]


@dataclass(slots=True)
class Moved:
    """Cards changed zone. One that the viewer may not see is None.

    To "active" or "bench", each becomes a creature. To "stack", it evolves `creature`, shown as it was before.
    To "attached", energy or a tool joins `creature`. From "attached", it leaves `giver`.
    """

    seat: int
    cards: tuple[Piece | None, ...]
    source: Zone
    to: Zone
    why: MoveCause
    creature: Piece | None = None
    giver: Piece | None = None
    secret: bool = False  # from the other seat


@dataclass(slots=True)
class Shuffled:
    seat: int


@dataclass(slots=True)
class Mulligan:
    """A hand with no basic creature was shown. It never left the deck."""

    seat: int
    cards: tuple[Piece, ...]


@dataclass(slots=True)
class ShortHanded:
    """The deck has too few creatures, so its player must take more prizes, and the rival fewer."""

    seat: int
    extra: int


@dataclass(slots=True)
class Revealed:
    """Prizes were turned face up, for both players to see."""

    seat: int
    cards: tuple[Piece, ...]


@dataclass(slots=True)
class Flipped:
    """At the start, heads means that seat 0 starts."""

    seat: int
    heads: bool
    why: FlipCause


@dataclass(slots=True)
class TurnBegan:
    seat: int
    turn: int


@dataclass(slots=True)
class Switched:
    """A benched creature became active. The old one, if any, took its place."""

    seat: int
    creature: Piece
    why: SwitchCause


@dataclass(slots=True)
class Attacked:
    seat: int
    creature: Piece
    attack: int


@dataclass(slots=True)
class AbilityUsed:
    """`source` is a creature or the stadium. For a tool, it has the holder's uid and the tool's card."""

    seat: int
    source: Piece
    when: When


@dataclass(slots=True)
class Damaged:
    """An attack's amount may be 0."""

    seat: int
    creature: Piece
    amount: int
    why: DamageCause
    weak: bool = False
    resisted: bool = False
    blocked: int = 0


@dataclass(slots=True)
class Healed:
    seat: int
    creature: Piece
    amount: int


@dataclass(slots=True)
class StatusChanged:
    """A condition or a mark came or went."""

    seat: int
    creature: Piece
    status: Status
    on: bool
    amount: int = 0
    until: int = 0


@dataclass(slots=True)
class KnockedOut:
    """The creature went to the discard pile with all that it held."""

    seat: int
    creature: Piece


@dataclass(slots=True)
class Ended:
    outcome: Outcome


Event = (
    Moved
    | Shuffled
    | Mulligan
    | ShortHanded
    | Revealed
    | Flipped
    | TurnBegan
    | Switched
    | Attacked
    | AbilityUsed
    | Damaged
    | Healed
    | StatusChanged
    | KnockedOut
    | Ended
)


def seen_by(events: Iterable[Event], seat: int) -> list[Event]:
    return [
        replace(event, cards=(None,) * len(event.cards))
        if isinstance(event, Moved) and event.secret and event.seat != seat
        else event
        for event in events
    ]

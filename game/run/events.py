"""What an action did, in order, as plain records for a screen to animate."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.cards.card import Text
from game.match3.board import Board
from game.match3.events import Fall, Spawn, Spread, Turn

RIVAL = -1  # as `who`; a creature is its place in the team
TEAM = -2


class Meters(NamedTuple):
    """Every number that a fight shows, as it stands after an event."""

    rival_hp: int
    rival_shield: int
    burn: int
    exposed: int
    fury: int
    weakness: str
    phase: int
    move: int
    wait: int
    stop_left: int
    hp: tuple[int, ...]
    charge: tuple[int, ...]
    asleep: tuple[int, ...]
    front: int
    shield: int
    venom: int
    might: int
    coins: int


class Meal(NamedTuple):
    """What one pass of the board did."""

    damage: int
    fed: tuple[int, ...]  # by place in the team, like the next
    healed: tuple[int, ...]
    meters: Meters


class Began(NamedTuple):
    """A fight, with its board as it was dealt. The events that follow may change it before the first swap."""

    board: Board
    meters: Meters


class Played(NamedTuple):
    """The board's own part. Each pass has a meal, and its `points` are that meal's damage."""

    turn: Turn
    meals: Sequence[Meal]
    meters: Meters


class Changed(NamedTuple):
    """Tiles were replaced or moved, or obstacles thrown. Whatever then matches follows as `Played`."""

    by: int  # RIVAL or TEAM
    replaced: Sequence[Spawn]
    spreads: Sequence[Spread]  # each starts where it ends: it comes from off the board
    carried: Sequence[Fall]
    meters: Meters
    piece: int = 0  # that was thrown, unless it is a net


class Step(NamedTuple):
    """A blow as it stands once one more thing has been counted."""

    source: str  # a charm or the rival's trait, or "start", "might", "own", "weak" or "exposed"
    base: int
    percent: int


class Blow(NamedTuple):
    """One hit of an attack: `base` times `percent`."""

    base: int
    percent: int
    is_weak: bool
    helpers: tuple[str, ...]  # the charms, and the rival's trait, that changed it
    steps: tuple[Step, ...] = ()

    @property
    def damage(self) -> int:
        return self.base * self.percent // 100


Cause = Literal["attack", "blow", "charm", "burn", "venom", "recoil", "dishes"]


class Hurt(NamedTuple):
    who: int
    cause: Cause
    amount: int  # with what the shield took, and any more than there was HP for
    shielded: int
    is_weak: bool
    blow: Blow | None  # of an attack
    meters: Meters


# fmt: off
NoteKind = Literal[
    "attack", "move", "power", "phase", "stopped", "wait", "next", "faint", "won", "lost",
    "heal", "revive", "feed", "drain", "shield", "unshield", "burn", "expose", "delay", "might", "grow", "coins",
    "fury", "venom", "sleep", "shift",
]
# fmt: on


class Note(NamedTuple):
    kind: NoteKind
    who: int
    amount: int
    id: str  # of the creature that attacks, or the charm, rival or level whose power acts
    name: Text  # of an attack, a move or a phase
    meters: Meters


GainKind = Literal["coins", "heal", "wound", "vigour", "train", "evolve", "join", "part", "charm", "lose_charm"]


class Gained(NamedTuple):
    """A change to the party outside a fight."""

    kind: GainKind
    who: int = TEAM
    amount: int = 0
    id: str = ""  # of the creature or the charm


class Told(NamedTuple):
    """How a tale ends."""

    text: Text


Event = Began | Played | Changed | Hurt | Note | Gained | Told

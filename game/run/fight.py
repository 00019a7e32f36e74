"""The state of a fight. `turns.py` plays it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from game.cards.card import Element, Text
from game.run.board import FightBoard
from game.run.events import TEAM, Event, Meters, Note, NoteKind
from game.run.model import Phase, Rival, RivalMove, When
from game.run.party import Member, Party, tabulate

Status = Literal["playing", "won", "lost"]


@dataclass
class Fight:
    party: Party
    rival: Rival
    board: FightBoard
    max_hp: int
    rival_hp: int
    weakness: Element
    status: Status = "playing"
    phase_number: int = 0
    move_number: int = 0
    wait: int = 0  # swaps until the rival's move
    stop_left: int = 0  # of what would call that move off
    is_delayed: bool = False  # that move has been put off
    rival_shield: int = 0
    burn: int = 0
    exposed: int = 0  # attacks
    fury: int = 0  # percent more on each blow
    shield: int = 0
    venom: int = 0
    might: int = 0  # more damage on each hit
    swaps: int = 0
    attacks: int = 0
    streak: int = 0  # the front creature's attacks since another's
    counts: dict[str, int] = field(default_factory=dict)  # how often each trigger's moment has come

    def __post_init__(self) -> None:
        self.events: list[Event] | None = []  # None keeps none, which is quicker for a bot
        self.pending: list[tuple[When, int, tuple[str, ...]]] = []  # moments, with the powers that led to each
        self.acting: tuple[str, ...] = ()
        self.deepest = 0  # the longest cascade of the action in hand
        self.dealt = 0  # and all its damage
        self.take_stock()

    def take_stock(self) -> None:
        """After the phase, or who stands in front, has changed."""
        self.bends, self.triggers = tabulate([*self.party.powers, self.phase.trait])
        self.line_up()

    def line_up(self) -> None:
        party = self.party
        self.standing = party.standing()
        party.front = self.standing[0] if self.standing else party.front
        self.board.eaten = [party.team[place].creature.dish for place in self.standing]

    def copy(self) -> Fight:
        """Between actions. The copy keeps no events."""
        twin = Fight.__new__(Fight)
        vars(twin).update(vars(self))
        twin.party, twin.board, twin.counts = self.party.copy(), self.board.copy(), dict(self.counts)
        twin.events, twin.pending = None, []
        return twin

    @property
    def phase(self) -> Phase:
        return self.rival.phases[self.phase_number]

    @property
    def move(self) -> RivalMove:
        """The rival's next."""
        return self.rival.phases[self.phase_number].moves[self.move_number]

    @property
    def front(self) -> Member:
        return self.party.team[self.party.front]

    def is_charged(self, place: int) -> bool:
        member = self.party.team[place]
        return member.charge >= self.party.cost(member)

    def can_attack(self, place: int) -> bool:
        member = self.party.team[place]
        return self.status == "playing" and self.is_charged(place) and not (member.asleep or member.has_attacked)

    def meters(self) -> Meters:
        party = self.party
        hp, charge, asleep = zip(*((each.hp, each.charge, each.asleep) for each in party.team), strict=True)
        return Meters(
            self.rival_hp, self.rival_shield, self.burn, self.exposed, self.fury, self.weakness, self.phase_number,
            self.move_number, self.wait, self.stop_left, hp, charge, asleep, party.front, self.shield, self.venom,
            self.might, party.coins,
        )  # fmt: skip

    def note(self, kind: NoteKind, who: int = TEAM, amount: int = 0, owner: str = "", name: Text | None = None) -> None:
        if self.events is not None:
            self.events.append(Note(kind, who, amount, owner, name or {}, self.meters()))

    def happen(self, when: When, times: int = 1) -> None:
        """Counts towards stopping the rival's move, and leaves the triggers for when the effect in hand is over."""
        if self.stop_left and (stop := self.move.stop) and stop.when == when:
            self.stop_left = max(0, self.stop_left - times)
        if times and when in self.triggers:
            self.pending.append((when, times, self.acting))

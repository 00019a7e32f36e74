"""All that a player carries from stop to stop."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.run.model import Bend, Charm, Creature, Power, Trigger

LEAST_COST = 3
LEAST_HP = 10
STAR_PERCENT, STAR_HP = 40, 15  # what each training adds

BendTable = Mapping[str, list[tuple[str, Bend]]]
TriggerTable = Mapping[str, list[tuple[str, str, Trigger]]]


def tabulate(powers: Iterable[Power]) -> tuple[BendTable, TriggerTable]:
    """Bends by stat, and triggers by when they happen, each with its owner. A trigger has a key for its count too."""
    bends: dict[str, list[tuple[str, Bend]]] = {}
    triggers: dict[str, list[tuple[str, str, Trigger]]] = {}
    for power in powers:
        for bend in power.bends:
            bends.setdefault(bend.stat, []).append((power.id, bend))
        for number, trigger in enumerate(power.triggers):
            triggers.setdefault(trigger.when, []).append((power.id, f"{power.id}.{number}", trigger))
    return bends, triggers


@dataclass(slots=True)
class Member:
    creature: Creature
    hp: int = 0
    stars: int = 0  # trainings
    growth: int = 0  # damage that its attack has gained for good
    vigour: int = 0  # HP gained or lost for good
    charge: int = 0
    asleep: int = 0  # swaps
    has_attacked: bool = False  # since the last swap

    @property
    def damage(self) -> int:
        return (self.creature.damage + self.growth) * (100 + STAR_PERCENT * self.stars) // 100

    def copy(self) -> Member:
        return Member(
            self.creature, self.hp, self.stars, self.growth, self.vigour, self.charge, self.asleep, self.has_attacked
        )


@dataclass(slots=True)
class Party:
    level_powers: tuple[Power, ...]
    coins: int
    team: list[Member] = field(default_factory=list)
    front: int = 0
    charms: tuple[Charm, ...] = ()
    _flats: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self._flats:
            self.set_charms(self.charms)

    def copy(self) -> Party:
        team = [member.copy() for member in self.team]
        return Party(self.level_powers, self.coins, team, self.front, self.charms, self._flats)

    @property
    def powers(self) -> list[Power]:
        return [*(charm.power for charm in self.charms), *self.level_powers]

    def set_charms(self, charms: Iterable[Charm]) -> None:
        """HP that a charm adds is gained at once, and HP that one takes is lost."""
        before = self.flat("hp")
        self.charms, self._flats = tuple(charms), {"hp": 0}
        for power in self.powers:
            for bend in power.bends:
                self._flats[bend.stat] = self.flat(bend.stat) + (0 if bend.by else bend.amount)
        for member in self.team:
            member.hp = min(self.max_hp(member), member.hp + max(0, self.flat("hp") - before))

    def flat(self, stat: str) -> int:
        """The sum of the bends that do not depend on a fight."""
        return self._flats.get(stat, 0)

    def has(self, charm_id: str) -> bool:
        return any(charm.id == charm_id for charm in self.charms)

    def max_hp(self, member: Member) -> int:
        return max(LEAST_HP, member.creature.card.hp + member.vigour + STAR_HP * member.stars + self._flats["hp"])

    def cost(self, member: Member) -> int:
        return max(LEAST_COST, member.creature.cost + self._flats.get("cost", 0))

    def standing(self) -> list[int]:
        """The places of those that have not fainted, the front one first."""
        team, front = self.team, self.front
        others = [place for place, member in enumerate(team) if member.hp and place != front]
        return [front, *others] if team[front].hp else others

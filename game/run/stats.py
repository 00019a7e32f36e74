"""The numbers that charms, traits and levels bend, and the measures that an amount may go by."""

from collections.abc import Callable

from game.run.events import Blow, Step
from game.run.fight import Fight

WEAK_PERCENT = 50
EXPOSED_PERCENT = 50
MOST_PERCENT = 100_000

# Those that may go by a measure, and that a rival's trait may bend.
FIGHT_STATS = (
    "damage", "boost", "hits", "weakness", "pelt", "pelt_blast", "pelt_cascade", "pelt_spare", "pelt_boost", "roll",
    "blow", "blow_boost", "reflect", "sting",
)  # fmt: skip
PARTY_STATS = ("hp", "cost", "wait", "rival_hp", "price", "offers", "rest", "plenty")
SWITCHES = (
    "share", "roll_feeds", "overheal", "lasting_burn", "lasting_shield", "banish", "wide_poppers",
    "wide_firecrackers",
)  # fmt: skip
# Those whose amount may be below 0.
LOWERED = ("damage", "boost", "pelt_boost", "roll", "blow", "blow_boost", "hp", "cost", "rival_hp", "price", "rest")
ATTACK_STATS = ("damage", "boost")  # that a creature's own attack may bend


def _kin(fight: Fight) -> int:
    return sum(member.creature.element == fight.front.creature.element for member in fight.party.team) - 1


# A creature steps to the front before it attacks, so the front one is the attacker.
MEASURES: dict[str, Callable[[Fight], int]] = {
    "specials": lambda fight: fight.board.position.specials.bit_count(),
    "obstacles": lambda fight: fight.board.obstructed.bit_count(),
    "dish": lambda fight: fight.board.position.holding(fight.front.creature.dish).bit_count(),
    "shield": lambda fight: fight.shield // 5,
    "burn": lambda fight: fight.burn,
    "coins": lambda fight: fight.party.coins // 10,
    "wounds": lambda fight: (fight.party.max_hp(fight.front) - fight.front.hp) // 10,
    "charms": lambda fight: len(fight.party.charms),
    "kin": _kin,
    "attacks": lambda fight: fight.attacks,
    "chain": lambda fight: sum(member.has_attacked for member in fight.party.team if member is not fight.front),
    "streak": lambda fight: fight.streak,
    "if_burning": lambda fight: fight.burn > 0,
    "if_unhurt": lambda fight: fight.front.hp == fight.party.max_hp(fight.front),
    "if_basic": lambda fight: fight.front.creature.card.stage == 0,
    "if_mixed": lambda fight: len({member.creature.element for member in fight.party.team}) > 2,
    "if_imminent": lambda fight: fight.wait == 1,
    "if_weakened": lambda fight: fight.rival_hp * 2 <= fight.max_hp,
}


def measured(fight: Fight, amount: int, by: str) -> int:
    return amount * MEASURES[by](fight) if by else amount


def added(fight: Fight, stat: str) -> int:
    total = 0
    for _, bend in fight.bends.get(stat, ()):
        total += measured(fight, bend.amount, bend.by)
    return total


def multiplied(fight: Fight, stat: str, percent: int = 100) -> int:
    """Percentages multiply one another, in the order in which their charms were taken."""
    for _, bend in fight.bends.get(stat, ()):
        percent = percent * max(0, 100 + measured(fight, bend.amount, bend.by)) // 100
    return min(percent, MOST_PERCENT)


def attack_blow(fight: Fight) -> Blow:
    """Each hit of the front creature's attack."""
    member, helpers = fight.front, []
    base, percent = member.damage + fight.might, 100
    steps = [Step("start", member.damage, 100), *[Step("might", base, 100)] * bool(fight.might)]
    own = (("", bend) for bend in member.creature.bends)
    for owner, bend in (*own, *fight.bends.get("damage", ()), *fight.bends.get("boost", ())):
        if amount := measured(fight, bend.amount, bend.by):
            helpers += [owner] * bool(owner)
            if bend.stat == "damage":
                base += amount
            else:
                percent = percent * max(0, 100 + amount) // 100
            steps.append(Step(owner or "own", base, percent))
    if is_weak := member.creature.element == fight.weakness:
        percent = percent * (100 + WEAK_PERCENT + added(fight, "weakness")) // 100
        helpers += [owner for owner, _ in fight.bends.get("weakness", ())]
        steps.append(Step("weak", base, percent))
    if fight.exposed:
        percent = percent * (100 + EXPOSED_PERCENT) // 100
        steps.append(Step("exposed", base, percent))
    return Blow(max(1, base), min(percent, MOST_PERCENT), is_weak, tuple(dict.fromkeys(helpers)), tuple(steps))


def rival_blow(fight: Fight, amount: int) -> int:
    """Before weakness and the shield."""
    return max(0, amount + added(fight, "blow")) * multiplied(fight, "blow_boost", 100 + fight.fury) // 100

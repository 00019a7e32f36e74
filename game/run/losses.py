"""Why a fight was lost: the HP that the team lost to each thing that it could have done something about."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from game.run.events import RIVAL, Began, Event, Hurt, Note
from game.run.fight import Fight
from game.run.stats import WEAK_PERCENT

Cause = Literal["wounds", "unstopped", "trait", "venom", "weakness", "fury"]
CAUSES: tuple[Cause, ...] = get_args(Cause)
Losses = dict[Cause, int]  # one blow may count under several


def count(losses: Losses, fight: Fight, events: Iterable[Event], hp: Sequence[int]) -> None:
    """Adds what one action's events tell. `hp` is the team's before it, as a blow takes no more than there is."""

    def add(cause: Cause, amount: int) -> None:
        losses[cause] = losses.get(cause, 0) + amount

    source: Cause | None = None  # of the blows that follow
    for event in events:
        match event:
            case Began():
                losses.clear()
                add("wounds", sum(map(fight.party.max_hp, fight.party.team)) - sum(event.meters.hp))
            case Note("move"):
                source = "unstopped" if fight.rival.phases[event.meters.phase].moves[event.meters.move].stop else None
            case Note("power", who):
                source = "trait" if who == RIVAL else None
            case Hurt(who, "venom"):
                add("venom", hp[who] - event.meters.hp[who])
            case Hurt(who, "blow"):
                lost, fury = hp[who] - event.meters.hp[who], event.meters.fury
                add("weakness", event.is_weak * lost * WEAK_PERCENT // (100 + WEAK_PERCENT))
                add("fury", lost * fury // (100 + fury))
                if source:
                    add(source, lost)
        if meters := getattr(event, "meters", None):
            hp = meters.hp


def greatest(losses: Losses, most: int = 2) -> list[tuple[Cause, int]]:
    """The greatest first, without any that is slight beside it."""
    ranked = sorted(((cause, losses.get(cause, 0)) for cause in CAUSES), key=lambda each: -each[1])
    return [(cause, amount) for cause, amount in ranked[:most] if amount and 3 * amount >= ranked[0][1]]

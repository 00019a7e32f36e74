"""What the orders and the album count, and how much of it an event holds."""

from __future__ import annotations

from typing import Literal, get_args

from game.match3.pieces import DISHES, POPPERS, SPECIALS
from game.rewards.events import DailySolved, DuelFinished, EndlessScored, Event, StageFinished, TilesRemoved

DishDeed = Literal["dish_1", "dish_2", "dish_3", "dish_4", "dish_5", "dish_6"]
CardDeed = Literal["duels", "duel_wins", "knockouts", "damage"]
Deed = Literal[
    DishDeed, "dishes", "specials", "poppers", "stages", "stars", "perfect", "unaided", "daily", "endless", CardDeed
]
DEEDS: tuple[Deed, ...] = get_args(Deed)
CARD_DEEDS: tuple[Deed, ...] = get_args(CardDeed)
DISH_DEEDS: dict[Deed, int] = dict(zip(get_args(DishDeed), DISHES, strict=True))


def deeds_in(event: Event) -> dict[Deed, int]:
    match event:
        case StageFinished(stars=stars):
            won = int(stars > 0)
            return {
                "stages": won,
                "stars": stars,
                "perfect": int(stars == 3),
                "unaided": won * event.unaided,
                **_removed(event),
            }
        case TilesRemoved():
            return _removed(event)
        case DailySolved():
            return {"daily": 1}
        case EndlessScored(score):
            return {"endless": score}
        case DuelFinished(result=result):
            played = int(result == "won" or not event.resigned)
            return {
                "duels": played,
                "duel_wins": int(result == "won"),
                "knockouts": event.knockouts,
                "damage": event.damage,
            }
    return {}


def counted(deed: Deed, before: int, amount: int) -> int:
    """An Endless run tells its whole score at every move, so that is not added up."""
    return max(before, amount) if deed == "endless" else before + amount


def _removed(event: StageFinished | TilesRemoved) -> dict[Deed, int]:
    def total(*kinds: int) -> int:
        return sum(event.removed.get(kind, 0) for kind in kinds)

    each = {deed: total(dish) for deed, dish in DISH_DEEDS.items()}
    return {**each, "dishes": total(*DISHES), "specials": total(*SPECIALS), "poppers": total(*POPPERS)}

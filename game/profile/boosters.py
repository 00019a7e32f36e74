"""The booster belt and the free boost, by the numbers in assets/tuning/boosters.json."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.core.checked import read_json
from game.core.paths import ASSETS
from game.match3.pieces import SPECIALS
from game.profile.save import MOST_BOOSTERS, Save


class BoosterError(ValueError):
    """There is none of that booster or tool left, or the free boost is not ready. Another tab may have been quicker."""


class FreeBoost(NamedTuple):
    each: int
    up_to: int
    wait: float


@cache
def free_boost() -> FreeBoost:
    document = read_json(ASSETS / "tuning" / "boosters.json")
    boost = document["freeBoost"]
    tuning = FreeBoost(boost["each"].integer(1, 99), boost["upTo"].integer(1, 99), boost["waitSeconds"].number(0))
    document.raise_problems()
    return tuning


def spend(save: Save, kind: int) -> Save:
    if not save.boosters.get(kind):
        raise BoosterError("There is none left.")
    return replace(save, boosters=save.boosters | {kind: save.boosters[kind] - 1})


def give_back(save: Save, kind: int) -> Save:
    return replace(save, boosters=save.boosters | {kind: min(MOST_BOOSTERS, save.boosters.get(kind, 0) + 1)})


def is_full(save: Save) -> bool:
    return all(save.boosters.get(kind, 0) >= free_boost().up_to for kind in SPECIALS)


def wait_left(save: Save, now: float) -> float:
    if save.boosted_at is None:
        return 0
    return max(0, free_boost().wait - max(0, now - save.boosted_at))


def follow_clock(save: Save, now: float) -> Save:
    """A clock that was set back starts the wait again from now, where it would otherwise stand still."""
    return replace(save, boosted_at=now) if save.boosted_at is not None and save.boosted_at > now else save


def claim(save: Save, now: float) -> Save:
    if wait_left(save, now) or is_full(save):
        raise BoosterError("The free boost is not ready.")
    each, up_to, _ = free_boost()
    held = {kind: save.boosters.get(kind, 0) for kind in SPECIALS}
    return replace(save, boosted_at=now, boosters={kind: max(n, min(up_to, n + each)) for kind, n in held.items()})

"""What the journey and each new day give, from assets/tuning/rewards.json."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple, get_args

from game.cards.economy import MOST
from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.match3.pieces import TOOLS, ToolKind
from game.rewards.deeds import DEEDS, Deed

StampKind = Literal[
    "stars",
    "perfect",
    "streak",
    "bosses",
    "dishes",
    "specials",
    "daily",
    "endless",
    "orders",
    "duels",
    "cards",
    "puzzles",
]
STAMPS: tuple[StampKind, ...] = get_args(StampKind)
TIERS = 3
MOST_TOOLS = 99


class Chest(NamedTuple):
    coins: int
    tools: int
    packs: int


class Recipe(NamedTuple):
    """An order that a day may bring."""

    deed: Deed
    target: int
    coins: int
    pays_tool: bool


class Rates(NamedTuple):
    introduced: Mapping[ToolKind, int]  # the position on the road whose win brings each tool
    first_gift: int
    boss_tools: int
    every_perfect: int  # first three-star wins on the road, for one tool
    head_starts: tuple[int, ...]  # the wins in a row for one, two and three specials
    chest: Chest
    days_after_stages: int  # cleared, before orders and free packs begin
    days_banked: int
    orders: tuple[tuple[Recipe, ...], ...]  # a day brings one from each list
    stamps: Mapping[StampKind, tuple[int, ...]]  # what each tier takes


@cache
def rates() -> Rates:
    return parse_rates(read_json(ASSETS / "tuning" / "rewards.json"))


def parse_rates(document: Field) -> Rates:
    tools, chest, days = document["tools"], document["chest"], document["days"]
    found = Rates(
        introduced={kind: tools["introduced"][kind].integer(1) for kind in TOOLS},
        first_gift=tools["firstGift"].integer(1, MOST_TOOLS),
        boss_tools=tools["boss"].integer(0, MOST_TOOLS),
        every_perfect=tools["everyPerfect"].integer(1),
        head_starts=_tiers(document["headStarts"]),
        chest=Chest(chest["coins"].integer(0, MOST), chest["tools"].integer(0, 9), chest["packs"].integer(0, 9)),
        days_after_stages=days["afterStages"].integer(0),
        days_banked=days["banked"].integer(1, 9),
        orders=tuple(tuple(map(_recipe, recipes.items())) for recipes in document["orders"].items()),
        stamps={kind: _tiers(document["stamps"][kind]) for kind in STAMPS},
    )
    document.raise_problems()
    return found


def _recipe(recipe: Field) -> Recipe:
    deed, target, coins = recipe["deed"].choice(DEEDS), recipe["target"].integer(1), recipe["coins"].integer(0, MOST)
    return Recipe(deed, target, coins, recipe["tool"].flag(default=False))


def _tiers(field: Field) -> tuple[int, ...]:
    tiers = [tier.integer(1) for tier in field.items()]
    if len(tiers) != TIERS or tiers != sorted(set(tiers)):
        field.report(f"must be {TIERS} rising numbers")
    return tuple(tiers)

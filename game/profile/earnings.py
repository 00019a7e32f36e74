"""What the journey and the passing days have given, as values of the save."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.core.checked import Field
from game.match3.pieces import TOOLS, ToolKind
from game.profile.dates import read_date_field
from game.profile.holdings import LONGEST_ID, MOST_COINS
from game.rewards.deeds import DEEDS, Deed
from game.rewards.rates import MOST_TOOLS

WHOLE_MENU = "menu.whole"  # among what has been seen: nothing on the menu waits to be introduced


@dataclass(frozen=True)
class Knapsack:
    """What the player carries along the road."""

    tools: dict[ToolKind, int] = field(default_factory=dict)  # one that has not been introduced is absent
    streak: int = 0
    chests: tuple[str, ...] = ()  # the districts whose chests have been opened
    packs: int = 0  # from chests, unopened
    seen: tuple[str, ...] = ()  # lines, introductions and lightings that need not be shown again


@dataclass(frozen=True)
class Order:
    date: str  # of the day that brought it
    deed: Deed
    target: int
    coins: int
    tool: ToolKind | None = None
    done: int = 0

    @property
    def key(self) -> tuple[str, Deed]:
        return self.date, self.deed

    @property
    def is_served(self) -> bool:
        return self.done >= self.target


@dataclass(frozen=True)
class Days:
    date: str = ""  # the latest that has brought its orders and its pack
    orders: tuple[Order, ...] = ()  # those still open, and those served since that date began
    packs: int = 0  # unopened
    lagging: str = ""  # the latest date by a clock that is far behind `date`, which a wrong clock may have set
    visited: str = ""  # the latest day whose orders the player has looked at

    @property
    def latest(self) -> str:
        """By the clock as it now runs."""
        return self.lagging or self.date


@dataclass(frozen=True)
class Totals:
    """What the album counts and nothing else in the save remembers."""

    dishes: int = 0
    specials: int = 0
    orders: int = 0
    bosses: int = 0
    perfect: int = 0  # stages of the road whose third star was won there
    best_streak: int = 0
    best_daily_streak: int = 0
    endless_orders: int = 0  # the most that were served in one run


def read_knapsack(journey: Field) -> Knapsack:
    tools = journey["tools"].entries()
    return Knapsack(
        tools={kind: tools[kind].integer(0, MOST_TOOLS) for kind in TOOLS if kind in tools},
        streak=journey["streak"].integer(0),
        chests=tuple(district.text(LONGEST_ID) for district in journey["chests"].items()),
        packs=journey["packs"].integer(0),
        seen=tuple(key.text(LONGEST_ID) for key in journey["seen"].items()),
    )


def read_days(days: Field) -> Days:
    lagging, visited = (read_date_field(days[key]) if days[key].present else "" for key in ("lagging", "visited"))
    orders = tuple(map(_order, days["orders"].items()))
    return Days(read_date_field(days["date"]), orders, days["packs"].integer(0), lagging, visited)


def read_totals(totals: Field) -> Totals:
    return Totals(**{name: totals[name].integer(0, default=0) for name in vars(Totals())})


def _order(order: Field) -> Order:
    return Order(
        date=read_date_field(order["date"]),
        deed=order["deed"].choice(DEEDS),
        target=order["target"].integer(1),
        coins=order["coins"].integer(0, MOST_COINS),
        tool=order["tool"].choice(TOOLS) if order["tool"].present else None,
        done=order["done"].integer(0),
    )

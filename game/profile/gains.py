"""What a write paid, as the difference of two saves, so that a screen says only what happened."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.match3.pieces import ToolKind
from game.profile.earnings import Order
from game.profile.save import Save
from game.profile.stamps import Stamp, stamps


@dataclass(frozen=True)
class Gains:
    coins: int = 0  # the orders' too
    tools: dict[ToolKind, int] = field(default_factory=dict)  # the orders' too
    introduced: tuple[ToolKind, ...] = ()  # those of the tools that are new to the player
    packs: int = 0  # from a chest
    orders: tuple[Order, ...] = ()  # served
    stamps: tuple[Stamp, ...] = ()  # that reached a new tier

    def __bool__(self) -> bool:
        return any(vars(self).values())


def gains_between(before: Save, after: Save) -> Gains:
    had, has = before.journey.tools, after.journey.tools
    tiers = {stamp.kind: stamp.tier for stamp in stamps(before)}
    return Gains(
        coins=max(0, after.mantimon.coins - before.mantimon.coins),
        tools={kind: count - had.get(kind, 0) for kind, count in has.items() if count > had.get(kind, 0)},
        introduced=tuple(kind for kind in has if kind not in had),
        packs=max(0, after.journey.packs - before.journey.packs),
        orders=tuple(order for order in after.days.orders if order.is_served and order not in before.days.orders),
        stamps=tuple(stamp for stamp in stamps(after) if stamp.tier > tiers[stamp.kind]),
    )

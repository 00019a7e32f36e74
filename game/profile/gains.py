"""What a write paid, as the difference of two saves, so that a screen says only what happened."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from game.match3.pieces import ToolKind
from game.profile.earnings import Order
from game.profile.save import Save
from game.profile.stamps import Stamp, stamps


class Headway(NamedTuple):
    order: Order  # as it is now
    before: int  # how much of it was done


@dataclass(frozen=True)
class Gains:
    coins: int = 0  # the orders' too
    tools: dict[ToolKind, int] = field(default_factory=dict)  # the orders' too
    introduced: tuple[ToolKind, ...] = ()  # those of the tools that are new to the player
    packs: int = 0  # from a chest
    headway: tuple[Headway, ...] = ()  # on orders
    stamps: tuple[Stamp, ...] = ()  # that reached a new tier

    @property
    def orders(self) -> tuple[Order, ...]:
        """Those that were served."""
        return tuple(each.order for each in self.headway if each.order.is_served)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __add__(self, later: Gains) -> Gains:
        headway = {each.order.key: each for each in self.headway}
        for each in later.headway:
            headway[each.order.key] = each._replace(before=headway.get(each.order.key, each).before)
        return Gains(
            coins=self.coins + later.coins,
            tools={kind: self.tools.get(kind, 0) + later.tools.get(kind, 0) for kind in self.tools | later.tools},
            introduced=self.introduced + later.introduced,
            packs=self.packs + later.packs,
            headway=tuple(headway.values()),
            stamps=tuple({stamp.kind: stamp for stamp in self.stamps + later.stamps}.values()),
        )


def gains_between(before: Save, after: Save) -> Gains:
    had, has = before.journey.tools, after.journey.tools
    tiers = {stamp.kind: stamp.tier for stamp in stamps(before)}
    done = {order.key: order.done for order in before.days.orders}
    headway = (Headway(order, done.get(order.key, 0)) for order in after.days.orders)
    return Gains(
        coins=max(0, after.mantimon.coins - before.mantimon.coins),
        tools={kind: count - had.get(kind, 0) for kind, count in has.items() if count > had.get(kind, 0)},
        introduced=tuple(kind for kind in has if kind not in had),
        packs=max(0, after.journey.packs - before.journey.packs),
        headway=tuple(each for each in headway if each.order.done > each.before),
        stamps=tuple(stamp for stamp in stamps(after) if stamp.tier > tiers[stamp.kind]),
    )

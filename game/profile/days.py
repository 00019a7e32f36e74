"""What each new day brings: three orders and a free pack. Missed days bank, and nothing is ever taken away."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.core.chance import Chance
from game.profile.dates import date_of, day_number
from game.profile.earnings import Order
from game.profile.holdings import earn
from game.profile.journey import give_tool, known_tools
from game.profile.save import Save
from game.rewards.deeds import CARD_DEEDS, Deed, counted
from game.rewards.rates import rates

FAR_BEHIND = 14  # days; a clock that is set back further is taken to have been wrong before


def have_begun(save: Save) -> bool:
    """They wait until a new player has found their feet, in either game."""
    return bool(save.days.date or save.mantimon.starter) or not stages_to_begin(save)


def stages_to_begin(save: Save) -> int:
    return max(0, rates().days_after_stages - sum(result.cleared for result in save.stages.values()))


def turn_to(save: Save, today: str) -> Save:
    """Brings in the days up to `today`. A date is brought in once, so a clock that is set back brings nothing."""
    days = save.days
    if not (today and have_begun(save)):
        return save
    if today > days.date:
        return _bring_in(replace(save, days=replace(days, date=today, lagging="")), days.date, today)
    if day_number(days.date) - day_number(today) <= FAR_BEHIND and not days.lagging:
        return save
    # The days go on from here by this clock, or one wrong date would put an end to them for years.
    if not days.lagging or day_number(days.lagging) - day_number(today) > FAR_BEHIND:
        return replace(save, days=replace(days, lagging=today))
    if today == days.date:
        return replace(save, days=replace(days, lagging=""))
    if today <= days.lagging:
        return save
    return _bring_in(replace(save, days=replace(days, lagging=today)), days.lagging, today)


def _bring_in(save: Save, since: str, today: str) -> Save:
    days, banked, last = save.days, rates().days_banked, day_number(today)
    passed = min(banked, last - day_number(since)) if since else 1
    orders = [order for order in days.orders if not order.is_served]
    room = max(len(orders), banked * len(rates().orders))
    for day in range(last - passed + 1, last + 1):
        orders += _orders_of(day, save, orders)
    packs = max(days.packs, min(banked, days.packs + passed))
    return replace(save, days=replace(days, orders=tuple(orders[:room]), packs=packs))


def open_orders(save: Save, today: str) -> list[Order]:
    return [order for order in turn_to(save, today).days.orders if not order.is_served]


def free_packs(save: Save, today: str) -> int:
    """The days' and the chests'."""
    return turn_to(save, today).days.packs + save.journey.packs


def waiting(save: Save, today: str) -> int:
    """For a badge: the free packs, and the orders until the player has looked at this day's."""
    days = turn_to(save, today).days
    return free_packs(save, today) + (len(open_orders(save, today)) if days.visited != days.latest else 0)


def visit(save: Save, today: str) -> Save:
    """The orders that the player has seen are kept, so they stay the same whatever is unlocked later."""
    save = turn_to(save, today)
    return replace(save, days=replace(save.days, visited=save.days.latest))


def spend_free_pack(save: Save) -> Save:
    """The days' go first, since only those have a limit."""
    if save.days.packs:
        return replace(save, days=replace(save.days, packs=save.days.packs - 1))
    return replace(save, journey=replace(save.journey, packs=save.journey.packs - 1))


def work_on_orders(save: Save, deeds: Mapping[Deed, int]) -> Save:
    """An order is paid in the write that serves it."""
    orders = []
    for order in save.days.orders:
        done = min(order.target, counted(order.deed, order.done, deeds.get(order.deed, 0)))
        orders.append(replace(order, done=done))
        if orders[-1].is_served and not order.is_served:
            save = _pay(save, order)
    return replace(save, days=replace(save.days, orders=tuple(orders)))


def _pay(save: Save, order: Order) -> Save:
    totals = replace(save.totals, orders=save.totals.orders + 1)
    paid = replace(save, mantimon=earn(save.mantimon, order.coins), totals=totals)
    return give_tool(paid, order.tool) if order.tool else paid


def _orders_of(day: int, save: Save, waiting: Sequence[Order]) -> list[Order]:
    """One from each list. A list with nothing for this player gives way to the one before it."""
    chance, tools, lists = Chance(day), known_tools(save), rates().orders
    taken, orders = {order.deed for order in waiting}, []
    for last in range(len(lists)):
        for recipes in lists[last::-1]:
            if offered := [each for each in recipes if each.deed not in taken and _can_do(save, each.deed)]:
                deed, target, coins, pays_tool = chance.choice(offered)
                tool = chance.choice(tools) if pays_tool and tools else None
                orders.append(Order(date_of(day), deed, target, coins, tool))
                taken.add(deed)
                break
    return orders


def _can_do(save: Save, deed: Deed) -> bool:
    if deed in CARD_DEEDS:
        return bool(save.mantimon.starter)
    return bool({"daily": save.daily.date, "endless": save.endless_best}.get(deed, True))

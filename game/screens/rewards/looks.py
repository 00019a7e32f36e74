"""The drawings and words of orders and stamps."""

from __future__ import annotations

import pygame

from game.core.words import Words
from game.play.features import Feature
from game.profile.earnings import Order
from game.profile.stamps import Stamp
from game.rewards.deeds import DISH_DEEDS, Deed
from game.screens.board.art import PICTURES, piece_key
from game.ui.context import Ui
from game.ui.widgets import draw_bar

# All of early art, so that an order can be told anywhere.
DEED_PICTURES: dict[Deed, str] = {
    **{deed: PICTURES[dish] for deed, dish in DISH_DEEDS.items()},
    "dishes": "pieces/pho",
    "specials": "pieces/firecracker",
    "poppers": "pieces/row_popper",
    "stages": "icons/map",
    "stars": "kit/star",
    "perfect": "icons/trophy",
    "unaided": "icons/medal",
    "daily": "icons/calendar",
    "endless": "icons/infinity",
    "duels": "icons/cards",
    "duel_wins": "icons/cards",
    "knockouts": "icons/cards",
    "damage": "icons/cards",
}
FEATURE_PICTURES: dict[Feature, str] = {
    "coins": "effects/coin",
    "mantimon": "icons/cards",
    "orders": "icons/gift",
    "night": "icons/night",
    "daily": "icons/calendar",
    "endless": "icons/infinity",
    "workshop": "icons/pencil",
}


def order_name(words: Words, order: Order) -> str:
    """A word or two."""
    dish = DISH_DEEDS.get(order.deed)
    return words(piece_key(dish) if dish else f"deed.{order.deed}")


def order_task(words: Words, order: Order) -> str:
    deed = "dish" if order.deed in DISH_DEEDS else order.deed
    dish = order_name(words, order).lower()
    return words(f"order.{deed}", count=order.target, amount=words.number(order.target), dish=dish)


def order_pay(words: Words, order: Order) -> str:
    coins = words("stall.coins", count=order.coins)
    return words("order.pay_with_tool", coins=coins, tool=words(f"tool.{order.tool}")) if order.tool else coins


def order_spoken(words: Words, order: Order) -> str:
    key = "order.served_spoken" if order.is_served else "order.spoken"
    done, target = words.number(order.done), words.number(order.target)
    return words(key, task=order_task(words, order), done=done, target=target, pay=order_pay(words, order))


def stamp_title(words: Words, stamp: Stamp) -> str:
    name = words(f"stamp.{stamp.kind}")
    return words("stamp.graded", name=name, grade=words(f"stamp.grade_{stamp.tier}")) if stamp.tier else name


def draw_progress(ui: Ui, track: pygame.Rect, done: float, target: int) -> None:
    draw_bar(ui, track, track.left + track.width * done / target)
    figures = f"{ui.words.number(min(round(done), target))}/{ui.words.number(target)}"
    ui.painter.number(figures, "title", round(track.height * 0.68), *track.center)


def draw_badge(ui: Ui, button: pygame.Rect, count: int) -> None:
    if count:
        x, y = button.right - button.width * 0.12, button.top + button.height * 0.14
        ui.painter.sprite("kit/badge", x, y, round(button.width * 0.44))
        ui.painter.number(str(count), "title", round(button.width * 0.28), x, y)

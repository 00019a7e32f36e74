"""The day's orders, and the free packs that are waiting."""

import math
from functools import partial

import pygame

from game.match3.pieces import DISHES
from game.profile import days
from game.profile.earnings import Order
from game.profile.keeper import Keeper
from game.rewards.rates import rates
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board import art
from game.screens.rewards import looks
from game.screens.rewards.wallet import COIN, Wallet
from game.ui.context import Ui
from game.ui.screen import Screen
from game.ui.widgets import Widget

TALLEST, LEAST_STALL, MOST_STALL = 270, 380, 700  # design units
MOST_IN_A_WIDE_COLUMN = 5


class Orders(Screen):
    name = "orders"
    first_focus = "open_pack"
    music = "journey"
    art = ("journey", "stall", art.TOOLS)

    def __init__(self, ui: Ui, go: Go, keeper: Keeper) -> None:
        super().__init__(ui)
        self._go, self._keeper = go, keeper
        self._orders: list[Order] = []
        self._wallet = Wallet(self.sheet["wallet"], keeper)
        self.sheet.bind(back=self.back, open_pack=partial(go, routes.Stall("shop")))
        self.sheet["orders"].paint = self._draw_orders

    @property
    def address(self) -> str:
        return address_of(routes.Orders())

    def refresh(self) -> None:
        """Midnight comes through here too."""
        words, sheet, keeper, today = self.ui.words, self.sheet, self._keeper, self.ui.host.today()
        if days.visit(keeper.save, today) != keeper.save:
            keeper.change(partial(days.visit, today=today))
        save = keeper.save
        self._orders = sorted(save.days.orders, key=lambda order: order.is_served)
        packs, has_begun = days.free_packs(save, today), days.have_begun(save)
        sheet.show("open_pack", when=packs > 0)
        sheet.show("no_pack", when=not packs)
        sheet["open_pack"].text = words("orders.open_pack", count=packs)
        sheet["no_pack"].text = words("orders.pack_tomorrow" if has_begun else "orders.pack_later")
        waits = words("orders.not_yet", count=days.stages_to_begin(save))
        sheet["note"].text = words("orders.note", count=rates().days_banked) if has_begun else waits

    def arrange(self) -> None:
        super().arrange()
        if not self.ui.space.wide:
            rect, gap = self.sheet["orders"].rect, self.ui.space.px(24)
            rect.top = self.sheet["ribbon"].rect.bottom + gap
            rect.height = self.sheet["pack_plate"].rect.top - gap - rect.top

    def describe(self) -> dict[str, object]:
        orders = [looks.order_spoken(self.ui.words, order) for order in self._orders]
        notes = [self.sheet[name].text for name in ("no_pack", "note") if self.sheet[name].visible]
        return super().describe() | {"texts": [*orders, *notes, self._wallet.spoken()]}

    def back(self) -> None:
        self._go(routes.Road())

    def update(self, seconds: float) -> None:
        self._wallet.update(seconds)

    def _draw_orders(self, area: Widget) -> None:
        rect, count = area.rect, len(self._orders)
        if not count:
            self._draw_wait(rect)
            return
        columns = math.ceil(count / MOST_IN_A_WIDE_COLUMN) if self.ui.space.wide else 1
        rows = math.ceil(count / columns)
        width, height = rect.width // columns, min(self.ui.space.px(TALLEST), rect.height // rows)
        if not self.ui.space.wide and (spare := rect.height - rows * height) >= self.ui.space.px(LEAST_STALL):
            stall = rect.move_to(top=rect.top, height=min(spare, self.ui.space.px(MOST_STALL)))
            self._draw_stall(stall)
            rect = rect.move_to(top=stall.bottom, height=rect.height - stall.height)
        for index, order in enumerate(self._orders):
            column, row = divmod(index, rows)
            top = rect.centery + (row - rows / 2) * height
            self._draw_order(
                order, pygame.Rect(rect.left + column * width, top, width, height).inflate(-4, -height / 14)
            )

    def _draw_stall(self, rect: pygame.Rect) -> None:
        """The cat behind its counter, where the orders leave room."""
        painter, counter = self.ui.painter, round(rect.height * 0.3)
        top, side = rect.bottom - counter, round(rect.height * 0.78)
        mood = "cheer" if all(order.is_served for order in self._orders) else "happy"
        painter.sprite(f"cat/{mood}", rect.centerx, top - side * 0.36, side)
        painter.strip("stall/counter", top, counter)
        for across, picture in ((-1, art.PICTURES[DISHES[0]]), (1, "journey/icon_orders")):
            painter.sprite(picture, rect.centerx + across * rect.width * 0.36, top - side * 0.1, round(side * 0.44))

    def _draw_wait(self, rect: pygame.Rect) -> None:
        """The cat, and how many of the stages that bring the first orders are cleared."""
        px, (x, y), stages = self.ui.space.px, rect.center, rates().days_after_stages
        self.ui.painter.sprite("cat/happy", x - px(120), y - px(70), px(460))
        self.ui.painter.sprite("journey/icon_orders", x + px(220), y + px(30), px(260))
        track = pygame.Rect(0, 0, px(680), px(72)).move_to(center=(x, y + px(260)))
        looks.draw_progress(self.ui, track, stages - days.stages_to_begin(self._keeper.save), stages)

    def _draw_order(self, order: Order, slip: pygame.Rect) -> None:
        painter, side = self.ui.painter, round(min(slip.height * 0.7, slip.width * 0.16))
        painter.picture("journey/slip", slip)
        painter.sprite(looks.DEED_PICTURES[order.deed], slip.left + side * 0.8, slip.centery, side)
        middle = pygame.Rect(slip.left + side * 1.45, slip.centery - side * 0.6, slip.width - side * 2.95, side * 0.7)
        painter.text(looks.order_task(self.ui.words, order), "ink", round(side * 0.34), middle, "left")
        track = middle.move_to(left=middle.left, top=middle.bottom + side * 0.04, height=round(side * 0.38))
        looks.draw_progress(self.ui, track, order.done, order.target)
        x, y = slip.right - side * 0.82, slip.centery - side * 0.04
        if order.is_served:
            painter.sprite("journey/served", x, y, side)
            return
        if order.tool:
            painter.sprite(art.tool_picture(order.tool), x, y + side * 0.26, round(side * 0.62))
            y -= side * 0.3
        painter.sprite(COIN, x - side * 0.27, y, round(side * 0.5))
        painter.number(str(order.coins), "ink", round(side * 0.38), x + side * 0.24, y)

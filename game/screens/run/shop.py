"""The shop: wares on two shelves with their prices, and the one in hand described below."""

from __future__ import annotations

import pygame

from game.screens.run.cast import DIM
from game.screens.run.offers import OfferPage
from game.screens.run.outing import Outing
from game.screens.run.page import with_texts
from game.screens.run.rows import Rows, draw_row
from game.ui.shelf import Cell

COLUMNS = 3
TAG_WIDTH, TAG_HEIGHT = 190, 66  # design units


class Wares(Rows):
    """`tags` has each one's price, or nothing once it is sold."""

    tags: tuple[int | None, ...] = ()
    coins = 0

    def arrange(self) -> None:
        self.shape(COLUMNS, self.area.rect.height // max(2, -(-len(self.rows) // COLUMNS)))

    def _dress_cell(self, cell: Cell) -> None:
        super()._dress_cell(cell)
        price, words = self.tags[cell.index], self.ui.words
        cell.label = f"{words('night.sold') if price is None else words('stall.coins', count=price)}. {cell.label}"

    def _draw_cell(self, cell: Cell) -> None:
        painter, px, rect = self.ui.painter, self.ui.space.px, cell.whole
        row, price = self.rows[cell.index], self.tags[cell.index]
        plank = pygame.Rect(rect.left, rect.bottom - px(62), rect.width + 1, px(44))
        window = pygame.Rect(rect.left, rect.top + px(14), rect.width, plank.top - rect.top - px(14))
        if cell.chosen:
            niche = window.inflate(-px(30), px(20)).move(0, px(6))
            painter.fill("#FFC83C", niche, px(34))
            painter.fill("#4B2C86", niche.inflate(-px(14), -px(14)), px(28))
        if price is not None:
            self.cast.picture(row.picture, window.inflate(-px(20), -px(20)), DIM if row.is_dim else "")
        painter.fill("#2B1233", plank)
        painter.fill("#9A5426", plank.inflate(0, -px(10)))
        painter.fill("#D08A45", pygame.Rect(plank.left, plank.top + px(5), plank.width, px(10)))
        tag = pygame.Rect(0, 0, px(TAG_WIDTH), px(TAG_HEIGHT)).move_to(center=plank.center).move(0, px(4))
        painter.picture("kit/plate_dark", tag)
        if price is None:
            painter.text(self.ui.words("night.sold"), "light", px(38), tag.inflate(-px(20), 0))
        else:
            painter.sprite("run/coin", tag.left + px(40), tag.centery, px(52))
            style = "alarm" if price > self.coins else "gold"
            painter.number(str(price), style, px(46), tag.centerx + px(24), tag.centery)


class Shop(OfferPage):
    name = "run_shop"
    layout = "run_shop"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing)
        self.sheet["ware"].paint = lambda area: draw_row(self.cast, self.offers.rows[self.number], area.rect)

    def make_list(self) -> Rows:
        self._wares = Wares(self.sheet["offers"], self.cast, self.select)
        return self._wares

    def refresh(self) -> None:
        super().refresh()
        self.sheet.show("ware", when=self.sheet["offers"].visible)

    def refresh_offers(self) -> None:
        run, words = self.run, self.ui.words
        self._wares.tags = tuple(None if offer.is_sold else run.price(n) for n, offer in enumerate(run.offers))
        self._wares.coins = run.party.coins
        super().refresh_offers()
        is_sold = run.offers[self.number].is_sold
        self.sheet["take"].text = words("night.sold") if is_sold else words("night.buy", count=run.price(self.number))
        self.sheet["skip"].text = words("night.walk_on")

    def fit_areas(self) -> None:
        self.stretch("line_up", under="ribbon")
        self.stretch("offers", over="ware")

    def after_show(self) -> None:
        if self.is_done:
            super().after_show()

    def describe(self) -> dict[str, object]:
        return with_texts(super().describe(), self.offers.rows[self.number].spoken * self.sheet["ware"].visible)

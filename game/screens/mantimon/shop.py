"""The pack shop: a row of wrappers for each set."""

import math

from game.cards.economy import economy
from game.cards.packs import Pack, cards_of, promised, wrappers
from game.routing import routes
from game.screens.mantimon.card_filter import owns, set_tabs
from game.screens.mantimon.odds import Odds
from game.screens.mantimon.opening import buy
from game.screens.mantimon.page import Page
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.tabs import Tabs
from game.screens.mantimon.wrappers import SHAPE, Wrappers, wrapper_with
from game.screens.notice import Notice
from game.ui.motion import Timeline, ease_out
from game.ui.widgets import Widget

SIDE_SHARE = 0.66  # the size of a pack that is not in the middle
SPACING = 0.92  # between packs, in the middle one's widths


class Shop(Page):
    name = "shop"

    def __init__(self, stall: Stall, cover: str = "") -> None:
        super().__init__(stall)
        self.art = (*Page.art, *dict.fromkeys(pack.foil for pack in wrappers()))
        self._pack = wrapper_with(cover) or self._most_promising(wrappers()[0].set)
        self._sets = Tabs(self, "set", self._choose_set)
        self.shelves = [self._sets]
        self.first_focus = "back" if cover else "buy"  # Enter may still be going from the last pack
        self._wrappers = Wrappers(stall)
        self._timeline = Timeline()
        self._slide = 0.0  # how far the row still is from where it belongs, in packs
        self.sheet.bind(buy=self._buy, previous=lambda: self.on_swipe(-1), next=lambda: self.on_swipe(1))
        self.sheet.bind(odds=lambda: self.director.open(Odds(stall, self._pack)), earn=self._tell_how_to_earn)
        self.sheet["packs"].paint = self._draw_packs

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("shop", self._pack.cover.id)

    def _to_find(self, pack: Pack) -> int:
        """Cards of the wrapper's element that the player has none of."""
        cards = [card for card in cards_of(pack.set) if pack.lean.element in ("", card.element)]
        return sum(not owns(self.stall.holdings, card) for card in cards)

    def _most_promising(self, card_set: str) -> Pack:
        return max(_row_of(card_set), key=self._to_find)

    def refresh(self) -> None:
        sheet, words, holdings, pack = self.sheet, self.ui.words, self.stall.holdings, self._pack
        self._sets.show([tab for tab in set_tabs(self.stall, pack.set) if _row_of(tab.id)])
        sheet.show("previous", "next", when=len(_row_of(pack.set)) > 1)
        sheet["name"].text, sheet["contents"].text = self._caption()
        buy = sheet.button("buy")
        buy.text, buy.label = words("stall.buy", price=pack.price), words("stall.buy_for", count=pack.price)
        if free := self.stall.account.free_packs:
            buy.text = buy.label = words("orders.open_pack", count=free)
        buy.icon = "icons/gift" if free else buy.element.icon
        buy.image = "kit/button_green" if free or holdings.coins >= pack.price else "kit/button_blue"

    def _caption(self) -> tuple[str, str]:
        """What it promises is true of this player's next pack."""
        words, pack, total = self.ui.words, self._pack, len(self._pack.slots)
        if not pack.lean.element:
            return self.stall.wording.text(pack.name), words("stall.cards", count=total)
        element, sure = self.stall.wording.term(pack.lean.element), promised(pack, self.stall.holdings.cards)
        key = "shop.sure" if sure else "shop.not_sure"
        lean = words(key, count=sure, total=total, element=element, keep=economy().keep)
        to_find = self._to_find(pack)
        left = words("shop.to_find" if to_find else "shop.found", count=to_find, element=element)
        return words("shop.wrapper", element=element), f"{lean}\n{left}"

    def _offer(self, pack: Pack) -> None:
        self._pack = pack
        self.ui.sounds.play("page")
        self.refresh()
        self.ui.host.announce(". ".join((self.stall.wording.text(pack.name), *self._caption())))
        self.ui.changed()

    def _choose_set(self, card_set: str) -> None:
        if card_set != self._pack.set:
            self._offer(self._most_promising(card_set))

    def on_swipe(self, direction: int) -> bool:
        row = _row_of(self._pack.set)
        self._offer(row[(row.index(self._pack) + direction) % len(row)])
        start = self._slide + direction
        self._timeline.clear()
        if not self.ui.calm:
            self._timeline.tween(0.3, lambda share: setattr(self, "_slide", start * (1 - ease_out(share))))
        return True

    def _buy(self) -> None:
        buy(self, self._pack)

    def ways(self) -> str:
        """To earn coins."""
        words, rates = self.ui.words, economy()
        wins, puzzles = [rates.duel_win[level] for level in ("easy", "hard")], sorted(rates.puzzle.values())
        return words("stall.ways", star=rates.star, daily=rates.daily, wins=wins, puzzles=[puzzles[0], puzzles[-1]])

    def _tell_how_to_earn(self) -> None:
        self.director.open(Notice(self.director, self.ui.words("stall.earn"), self.ways()))

    @property
    def _width(self) -> int:
        return round(self.sheet["packs"].rect.height / SHAPE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._timeline.advance(seconds)

    def _draw_packs(self, area: Widget) -> None:
        row = _row_of(self._pack.set)
        width, reach = self._width, min(2 if self.ui.space.wide else 1, (len(row) - 1) // 2)
        nearest = round(self._slide)
        for step in sorted(range(-reach - nearest, reach - nearest + 1), key=lambda step: -abs(step + self._slide)):
            pack, away = row[(row.index(self._pack) + step) % len(row)], step + self._slide
            out = min(1, abs(away))
            size = round(width * (1 - (1 - SIDE_SHARE) * out))
            x = area.rect.centerx + math.copysign(out * SPACING + (abs(away) - out) * SIDE_SHARE * 1.1, away) * width
            bob = 0 if self.ui.calm else (1 - out) * (math.sin(self._timeline.now * 2) + 1) * width * 0.02
            y = area.rect.bottom - size * SHAPE / 2 - bob
            self._wrappers.draw(pack, x, y, width if out < 1 else size, zoom=size / width if out < 1 else 1)


def _row_of(card_set: str) -> list[Pack]:
    return [pack for pack in wrappers() if pack.set == card_set]

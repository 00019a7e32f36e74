"""The pack shop, and the odds of what is in a pack."""

import itertools
import math

from game.cards.card import RARITIES
from game.cards.catalogue import catalogue
from game.cards.economy import economy
from game.cards.packs import Pack, chance_of, odds, packs
from game.routing import routes
from game.screens.mantimon.card_filter import owns
from game.screens.mantimon.opening import buy
from game.screens.mantimon.page import Page, Popup, part
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.wrappers import SHAPE, Wrappers, wrappings
from game.screens.notice import Notice
from game.ui.motion import Timeline, ease_out
from game.ui.widgets import Widget

SIDE_SHARE = 0.66  # the size of a pack that is not in the middle
SPACING = 0.92  # between packs, in the middle one's widths


class Shop(Page):
    name = "shop"
    art = (*Page.art, "wrappers")

    def __init__(self, stall: Stall, cover: str = "") -> None:
        super().__init__(stall)
        self._packs = [wrapped for pack in packs().values() for wrapped in wrappings(pack)]
        self._at = next((at for at, each in enumerate(self._packs) if each.cover.id == cover), 0)
        self.first_focus = "back" if cover else "buy"  # Enter may still be going from the last pack
        self._wrappers = Wrappers(stall)
        self._timeline = Timeline()
        self._slide = 0.0  # how far the row still is from where it belongs, in packs
        self.sheet.bind(buy=self._buy, previous=lambda: self.on_swipe(-1), next=lambda: self.on_swipe(1))
        self.sheet.bind(odds=lambda: self.director.open(Odds(stall, self._pack)), earn=self._tell_how_to_earn)
        self.sheet.show("previous", "next", when=len(self._packs) > 1)
        self.sheet["packs"].paint = self._draw_packs

    @property
    def _pack(self) -> Pack:
        return self._packs[self._at].pack

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("shop", self._packs[self._at].cover.id)

    def refresh(self) -> None:
        sheet, words, holdings, pack = self.sheet, self.ui.words, self.stall.holdings, self._pack
        cards = [card for card in catalogue().values() if card.set == pack.set and card.kind != "energy"]
        sheet["name"].text = self.stall.wording.text(pack.name)
        sheet["contents"].text = words("stall.cards", count=len(pack.slots))
        owned = sum(owns(holdings, card) for card in cards)
        sheet["progress"].text = words("stall.collected", number=owned, total=len(cards))
        buy = sheet.button("buy")
        buy.text, buy.label = words("stall.buy", price=pack.price), words("stall.buy_for", count=pack.price)
        if free := self.stall.account.free_packs:
            buy.text = buy.label = words("orders.open_pack", count=free)
        buy.icon = "icons/gift" if free else buy.element.icon
        buy.image = "kit/button_green" if free or holdings.coins >= pack.price else "kit/button_blue"

    def on_swipe(self, direction: int) -> bool:
        self._at = (self._at + direction) % len(self._packs)
        self.ui.sounds.play("page")
        self.refresh()
        self.ui.host.announce(f"{self.sheet['name'].text}, {self.stall.wording.name(self._packs[self._at].cover)}")
        self.ui.changed()
        start = self._slide + direction
        self._timeline.clear()
        if not self.ui.calm:
            self._timeline.tween(0.3, lambda share: setattr(self, "_slide", start * (1 - ease_out(share))))
        return True

    def _buy(self) -> None:
        buy(self, self._packs[self._at])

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
        width, reach = self._width, min(2 if self.ui.space.wide else 1, (len(self._packs) - 1) // 2)
        nearest = round(self._slide)
        for step in sorted(range(-reach - nearest, reach - nearest + 1), key=lambda step: -abs(step + self._slide)):
            pack, away = self._packs[(self._at + step) % len(self._packs)], step + self._slide
            out = min(1, abs(away))
            size = round(width * (1 - (1 - SIDE_SHARE) * out))
            x = area.rect.centerx + math.copysign(out * SPACING + (abs(away) - out) * SIDE_SHARE * 1.1, away) * width
            bob = 0 if self.ui.calm else (1 - out) * (math.sin(self._timeline.now * 2) + 1) * width * 0.02
            y = area.rect.bottom - size * SHAPE / 2 - bob
            self._wrappers.draw(pack, x, y, width if out < 1 else size, zoom=size / width if out < 1 else 1)


class Odds(Popup):
    name = "odds"
    first_focus = "close"

    def __init__(self, stall: Stall, pack: Pack) -> None:
        super().__init__(stall)
        self._pack = pack
        self._rows: list[list[str]] = []
        self.sheet["table"].paint = self._draw_table

    def refresh(self) -> None:
        words, pack, term, rates = self.ui.words, self._pack, self.stall.wording.term, economy()
        columns = []
        for shares, run in itertools.groupby(enumerate(odds(pack), 1), key=lambda slot: slot[1]):
            numbers = [number for number, _ in run]
            span = f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else numbers[0]
            columns.append([words("stall.slot", span=span), *(self._percent(shares.get(each, 0)) for each in RARITIES)])
        columns.append([words("stall.at_least_one"), *(self._percent(chance_of(pack, each)) for each in RARITIES)])
        columns.append([words("stall.spare"), *(str(rates.spare[each]) for each in RARITIES)])
        self._rows = [list(row) for row in zip(["", *map(term, RARITIES)], *columns, strict=True)]
        self.sheet["note"].text = words("stall.odds_note", count=rates.keep)

    def _percent(self, share: float) -> str:
        return f"{round(share * 100, 1):g}%".replace(".", self.ui.words("stall.decimal")) if share else "–"

    def spoken(self) -> list[str]:
        (_, *headings), *rows = self._rows
        return [f"{row[0]}: " + ", ".join(map(" ".join, zip(headings, row[1:], strict=True))) for row in rows]

    def _draw_table(self, area: Widget) -> None:
        first, height = 0.24, 1 / len(self._rows)
        for at, (name, *cells) in enumerate(self._rows):
            row = part(area.rect, 0, at * height, 1, height)
            if at:
                self.ui.painter.picture("kit/well", row.inflate(0, -self.ui.space.px(10)))
                self.ui.painter.picture(f"mantimon/rarity_{RARITIES[at - 1]}", part(row, 0, 0.1, first, 0.44))
                self.write(name, "ink", 36, part(row, 0.01, 0.54, first - 0.01, 0.36))
            width = (0.99 - first) / len(cells)
            for column, cell in enumerate(cells):
                self.write(
                    cell, "ink" if at else "body", 42 if at else 36, part(row, first + column * width, 0, width, 1)
                )

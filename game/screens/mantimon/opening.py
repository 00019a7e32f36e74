"""Opening a pack. Its cards were the player's when it was paid for; this only shows them."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.packs import Pack, packs, wrappers
from game.host.events import Pointer
from game.profile.holdings import Opening, Pull
from game.routing import routes
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.geometry import card_height, card_rect
from game.screens.mantimon.card.looks import ELEMENT_COLOURS, FOILED, look_of
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.fanfare import TURN_SECONDS, WELCOMES, WHITE, Fanfare
from game.screens.mantimon.lighting import GOLD
from game.screens.mantimon.page import Page
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.wrappers import SEAL, SHAPE, Wrappers, wrapper_with
from game.ui.motion import Script, Timeline, ease_both, ease_in, ease_out, hump, mix, overshoot
from game.ui.shelf import Cell, Shelf
from game.ui.widgets import Widget

GLOWS = {"common": "shadow", "uncommon": "green", "rare": "blue", "legendary": "gold"}
DEAL_SECONDS, DEAL_STEP = 0.35, 0.08  # for each card of the summary, and between them
SHEEN_SECONDS = 2.6
IN_WRAPPER = 0.6  # a card's size while it is inside, as a share of its size when it is shown


@dataclass
class Show:
    """How far each movement has got, from 0 to 1."""

    cut: float = 0
    lid: float = 0
    out: float = 0
    tremble: float = 0
    turn: float = 0
    away: float = 0


class PackOpening(Page):
    name = "opening"
    first_focus = "reveal"

    def __init__(self, stall: Stall, opening: Opening) -> None:
        super().__init__(stall)
        bought = packs().get(opening.pack)
        self._pack = wrapper_with(bought.cover.id if bought else "") or wrappers()[0]
        self.art = (*Page.art, self._pack.foil)
        self._pulls = [(catalogue()[pull.card], pull) for pull in opening.pulls if pull.card in catalogue()]
        self._at = -1  # the card that is shown; before the first the pack is sealed, and after the last all show
        self._show = Show()
        self._since = 0.0  # when the latest card, or the summary, came into view
        self._drag_from: float | None = None
        self._timeline = Timeline()
        self._wrappers = Wrappers(stall)
        self._fanfare = Fanfare(self.ui)
        self.shelves = [Shelf(self.sheet["shelf"], self._draw_cell, self._dress, self._look)]
        self.sheet.bind(reveal=self._go_on, skip=self._show_all, done=self.back, again=lambda: buy(self, self._pack))
        self.sheet["stage"].paint = self._draw_stage

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("shop", self._pack.cover.id)

    @property
    def busy(self) -> bool:
        return self._timeline.running or super().busy

    @property
    def _all_shown(self) -> bool:
        return self._at >= len(self._pulls)

    def refresh(self) -> None:
        sheet, words = self.sheet, self.ui.words
        sheet["title"].text = self.stall.wording.text(self._pack.name)
        sheet.show("reveal", "skip", "stage", "hint", when=not self._all_shown)
        sheet.show("shelf", "done", "summary", "coins", when=self._all_shown)
        free = self.stall.account.free_packs
        sheet.show("again", when=self._all_shown and bool(free or self.stall.holdings.coins >= self._pack.price))
        hint = "stall.tear" if self._at < 0 else "stall.next_card"
        sheet["hint"].text = sheet.button("reveal").label = words(hint, number=self._at + 1, total=len(self._pulls))
        sheet["again"].text = (
            words("orders.open_pack", count=free) if free else words("stall.buy_again", price=self._pack.price)
        )
        sheet["again"].icon = "icons/gift" if free else sheet["again"].element.icon
        new, coins = sum(pull.new for _, pull in self._pulls), sum(pull.coins for _, pull in self._pulls)
        facts = (words("stall.new_cards" if new else "stall.no_new", count=new), words("stall.spares", count=coins))
        sheet["summary"].text = " · ".join(facts[: 1 + bool(coins)])
        self.shelves[0].fill([f"pull_{number}" for number in range(1, len(self._pulls) + 1)])

    def arrange(self) -> None:
        super().arrange()
        self._fanfare.clear()
        columns = len(self._pulls) if self.ui.space.wide else 3
        self.shelves[0].shape(max(5, columns) if self.ui.space.wide else columns, self.ui.space.px(520))

    def spoken(self) -> list[str]:
        return [self._spoken(*self._pulls[self._at])] if 0 <= self._at < len(self._pulls) else []

    def _spoken(self, card: Card, pull: Pull) -> str:
        words = self.ui.words
        extra = words("stall.new") if pull.new else words("stall.spares", count=pull.coins) if pull.coins else ""
        return ", ".join(filter(None, (brief(card, words), self.stall.wording.term(card.rarity), extra)))

    @property
    def _card_width(self) -> int:
        return round(self.sheet["stage"].rect.height / 1.4)

    @property
    def _card_rect(self) -> pygame.Rect:
        return card_rect(*self.sheet["stage"].rect.center, self._card_width)

    @property
    def _colour(self) -> str:
        return ELEMENT_COLOURS[look_of(self._pack.cover)][0]

    @property
    def _pack_width(self) -> int:
        return round(self.sheet["stage"].rect.height / SHAPE * 1.04)

    @property
    def _small_width(self) -> int:
        return self.ui.space.px(316)

    # The show

    def on_pointer(self, pointer: Pointer) -> bool:
        """A finger drawn across the sealed pack cuts it open as it goes."""
        if self._at < 0 and not self._timeline.running:
            if pointer.phase == "down":
                self._drag_from = pointer.x
            elif self._drag_from is not None and pointer.phase == "move":
                self._show.cut = max(self._show.cut, min(1, abs(pointer.x - self._drag_from) / self._pack_width * 1.4))
                if self._show.cut == 1:
                    self.let_go()
                    self._go_on()
        return super().on_pointer(pointer)

    def on_swipe(self, direction: int) -> bool:
        if used := 0 <= self._at < len(self._pulls):
            self._go_on()
        return used

    def _go_on(self) -> None:
        """A tap in the middle of a movement ends it, so nobody has to wait."""
        if self._timeline.running:
            with self.ui.sounds.hushed():
                self._timeline.finish()
            self._fanfare.clear()  # or quick taps would make it flash
            return
        self._timeline.run(self._tear() if self._at < 0 else self._put_away())
        if self.ui.calm:
            self._timeline.finish()

    def _move(self, part: str, seconds: float, start: float = 0) -> float:
        self._timeline.tween(seconds, lambda share: setattr(self._show, part, mix(start, 1, min(1, share))))
        return seconds

    def _tear(self) -> Script:
        self.ui.sounds.play("card_draw")
        yield self._move("cut", 0.02 + 0.3 * (1 - self._show.cut), self._show.cut)
        self.ui.sounds.play("popper")
        self._fanfare.tear(Vector2(self._seam(0.5)), self._pack_width, self._colour)
        self._move("lid", 0.5)
        yield 0.2
        self.ui.sounds.play("card_shuffle")
        yield self._move("out", 0.85)
        yield from self._turn_next()

    def _put_away(self) -> Script:
        self.ui.sounds.play("card_draw")
        self._fanfare.shade(0)
        yield self._move("away", 0.22)
        yield from self._turn_next()

    def _turn_next(self) -> Script:
        if self._at + 1 >= len(self._pulls):
            self._show_all()
            return
        self._at += 1
        self._show = Show(1, 1, 1)
        card, pull = self._pulls[self._at]
        if suspense := WELCOMES[card.rarity].suspense:
            self.ui.sounds.play("make")
            self._fanfare.build_up(card.rarity, self._card_rect)
            yield self._move("tremble", suspense)
        self.ui.sounds.play("card_flip")
        yield self._move("turn", TURN_SECONDS) / 2
        self._since = self._timeline.now
        self._fanfare.reveal(card.rarity, self._card_rect)
        self.ui.host.announce(self._spoken(card, pull))
        self.refresh()
        self.ui.changed()

    def _show_all(self) -> None:
        self._timeline.clear()
        self._fanfare.clear()
        self._since = self._timeline.now
        self._at, self.focus, self.first_focus = len(self._pulls), "done", "done"
        self.ui.sounds.play("card_place")
        self.refresh()
        self.ui.changed()
        self.stall.account.watch_opening()

    def back(self) -> None:
        if self._all_shown:
            self.ask(
                self.stall.account.watch_opening(),
                lambda _: self.stall.go("shop", self._pack.cover.id),
                self._leave,
            )
        else:
            self._show_all()

    def _leave(self) -> None:
        self.stall.navigate(routes.Menu())

    def _look(self, index: int) -> None:
        self.director.open(Closeup(self.director, self._pulls[index][0], among=[card for card, _ in self._pulls]))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fanfare.update(seconds)
        self._timeline.advance(seconds)

    # Drawing

    def draw(self) -> None:
        self._fanfare.draw_behind()
        for cell in self.shelves[0].cells() if self._all_shown else ():
            if self._dealt(cell) == 1:
                self.faces.halo(self._pulls[cell.index][0], *cell.whole.center, self._small_width, self._now)
        super().draw()
        self._fanfare.draw()

    @property
    def _now(self) -> float:
        return 0 if self.ui.calm else self._timeline.now

    def _sprung(self, delay: float, seconds: float) -> float:
        """How far something that springs into view has come. Only the GPU painter shows that."""
        if not self._fanfare.is_rich:
            return 1
        return max(0, min(1, (self._now - self._since - delay) / seconds))

    def _dealt(self, cell: Cell) -> float:
        return self._sprung(cell.index * DEAL_STEP, DEAL_SECONDS)

    def _seam(self, share: float) -> tuple[float, float]:
        (x, y), width = self.sheet["stage"].rect.center, self._pack_width
        return x + (share - 0.5) * width * 0.92, y + (SEAL - 0.5) * width * SHAPE + self._bob

    @property
    def _bob(self) -> float:
        return math.sin(self._now * 2) * self._pack_width * 0.02 * (1 - self._show.cut)

    def _draw_stage(self, stage: Widget) -> None:
        coming = [card for card, _ in self._pulls[max(0, self._at) :]]
        self.faces.expect([None, *coming[:2]], self._card_width, detail="full")
        self.faces.expect((card for card, _ in self._pulls), self._small_width, detail="table")
        with self.ui.painter.group(*self._fanfare.jolt):
            if self._at < 0:
                self._wrappers.expect_pieces(self._pack, self._pack_width)
                self._draw_pack(*stage.rect.center)
            else:
                self._draw_cards(*stage.rect.center)

    def _draw_pack(self, x: float, y: float) -> None:
        show, width, painter, canvas = self._show, self._pack_width, self.ui.painter, self.ui.space.canvas
        if self._fanfare.is_rich:
            alpha = (0.5 + 0.25 * show.cut) * (1 - show.out)
            painter.light("glow", x, y, width * 3, width * 3.8, colour=self._colour, alpha=alpha)
            painter.light("duel_seal", x, y, width * 2, angle=self._now * 8, colour=self._colour, alpha=alpha * 0.45)
        if show.out:
            rise = hump(ease_out(show.out)) * width * 0.42
            self.faces.draw(
                None, x, y - rise, self._card_width, zoom=mix(IN_WRAPPER, 1, ease_in(show.out)), detail="full"
            )
        if not show.lid:
            self._wrappers.draw(self._pack, x, y + self._bob, width)
            self._draw_cut()
            return
        self._wrappers.draw_body(self._pack, x, y + ease_in(show.out) * canvas.height, width)
        if show.lid < 1:
            lid = x + show.lid * canvas.width * 0.7, y - ease_out(show.lid) * width * 0.6
            self._wrappers.draw_lid(self._pack, *lid, width, -round(show.lid * 50))
            painter.sprite("effects/spark", *self._seam(1), round(width * 0.2))

    def _draw_cut(self) -> None:
        painter, width, cut = self.ui.painter, self._pack_width, self._show.cut
        if cut:
            for colour, thickness in (("#FFB62E", 0.03), ("white", 0.014)):
                line = pygame.Rect(0, 0, self._seam(1)[0] - self._seam(0)[0], math.ceil(width * thickness))
                line.midleft = round(self._seam(0)[0]), round(self._seam(0)[1])
                with painter.group(clip=line.move_to(width=line.width * cut, left=line.left)):
                    painter.fill(colour, line)
            length, tip = width * cut / self._fanfare.unit, Vector2(self._seam(cut))
            self._fanfare.light("duel_slash", Vector2(self._seam(cut / 2)), length * 1.2, GOLD, 1, 0, 0.8)
            self._fanfare.light("duel_burst", tip, 2, WHITE, 1, cut * 200)
            painter.sprite("effects/spark", *self._seam(cut), round(width * 0.3))
        else:
            x, y = self._seam(ease_both(min(1, self._now * 0.7 % 1.3)) if self._now else 0.5)
            painter.sprite("effects/spark", x, y, round(width * 0.2))
            painter.sprite("effects/hand", x + width * 0.03, y + width * 0.12, round(width * 0.26))

    def _draw_cards(self, x: float, y: float) -> None:
        show, width, (card, pull) = self._show, self._card_width, self._pulls[self._at]
        is_rich, is_shown = self._fanfare.is_rich, show.turn == 1 and not show.away
        if show.turn > 0.5 and not show.away:
            self._fanfare.draw_rays(card.rarity, self._card_rect)
        if is_shown:
            self.faces.halo(card, x, y, width, self._now)
        if self._at + 1 < len(self._pulls) and (show.away or 0 < show.turn < 1):
            self.faces.draw(None, x, y, width, detail="full")
        shiver = math.sin(show.tremble * 46) * show.tremble * (not show.turn)
        x += shiver * width * 0.012 - ease_in(show.away) * (self.ui.space.canvas.width + width) / 2
        if not is_rich and (is_shown or (show.tremble and not show.turn)):
            self.faces.glow(x, y, width, GLOWS[card.rarity])
        zoom, turn = 1 + hump(show.turn) * 0.1 * (show.turn < 1), -math.cos(math.pi * show.turn)
        angle = glow = 0.0
        if is_rich:
            zoom -= ease_out(show.tremble) * (1 - show.turn) * 0.08
            angle = show.away * 16 + math.sin(show.turn * math.tau) * 4 * (show.turn < 1)
            glow = (1 - self._sprung(0, 0.45)) * (turn > 0) * (0.5 if card.rarity in FOILED else 0.2)
        self.faces.draw(card, x, y, width, angle, zoom, turn, detail="full", glow=glow)
        if is_shown:
            self.faces.sheen(card, x, y, width, (self._now - self._since - 0.7) % SHEEN_SECONDS / 1.2)
            top = y - card_height(width) / 2 - self.ui.space.px(40)
            with self.ui.painter.group(zoom=overshoot(self._sprung(0.17, 0.25), 3), about=(x, top)):
                self._draw_tag(pull, x, top, 92)

    def _draw_tag(self, pull: Pull, x: float, y: float, units: int) -> None:
        if pull.new:
            self.tag(self.ui.words("stall.new"), x, y, units=units)
        elif pull.coins:
            self.tag(f"+{pull.coins}", x, y, "stall/count", units, "mantimon/coin")

    def _dress(self, cell: Cell) -> None:
        cell.label = self._spoken(*self._pulls[cell.index])

    def _draw_cell(self, cell: Cell) -> None:
        (card, pull), width, (x, y) = self._pulls[cell.index], self._small_width, cell.whole.center
        dealt, (left, top) = self._dealt(cell), self.sheet["shelf"].rect.center
        away, turn = 1 - overshoot(dealt, 1), -math.cos(math.pi * dealt)
        with self.ui.painter.group((left - x) * away, (top - y) * away, zoom=1 - away * 0.4, about=(x, y)):
            self.faces.draw(card, x, y, width, turn=turn, detail="table")
        if dealt == 1:
            self.faces.sheen(card, x, y, width, min(1, (self._now - cell.index * 0.15) % SHEEN_SECONDS))
            self._draw_tag(pull, x, y + card_height(width) / 2 + self.ui.space.px(8), 56)


def buy(page: Page, pack: Pack) -> None:
    answer = page.stall.account.buy_pack(pack.id)
    page.ask(answer, lambda opening: page.director.go(PackOpening(page.stall, opening)))

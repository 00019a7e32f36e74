"""The market's rivals, one above the other, and the dialog in which one is challenged."""

import itertools
import math
from functools import partial

import pygame

from game.cards.ai import LEVELS
from game.play.duels import bouts
from game.play.duels.rivals import Rival, is_open, ladder, next_rival
from game.rewards.events import DuelFinished
from game.rewards.pay import coins_for
from game.screens.fireflies import Fireflies
from game.screens.mantimon import seating
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.deck_choice import DeckPicker, Offer, draw_offer, own_offers, usual_offer
from game.screens.mantimon.page import Page, Popup
from game.screens.mantimon.stall import Stall
from game.ui.widgets import Button, Widget

STEP_GAP = 52  # design units


class Ladder(Page):
    name = "ladder"

    def __init__(self, stall: Stall, meet: str = "") -> None:
        super().__init__(stall)
        self._meet = ladder().get(meet)
        self._fireflies = Fireflies(self.ui)
        self._now = 0.0
        self._rungs = [(self.sheet.button(f"rival_{at}"), rival) for at, rival in enumerate(ladder().values(), 1)]
        for button, rival in self._rungs:
            button.action, button.paint = partial(self._approach, rival), partial(self._draw_rival, rival)
        self.sheet["path"].paint = self._draw_path

    def refresh(self) -> None:
        words, holdings, term = self.ui.words, self.stall.holdings, self.stall.wording.term
        for level in LEVELS:
            self.sheet[level].text = term(level)
        for button, rival in self._rungs:
            wins = holdings.rivals.get(rival.id, 0)
            state = "stall.beaten" if wins else "map.next" if is_open(holdings, rival) else "stall.locked"
            button.label = f"{words(f'rival.{rival.id}')}, {term(rival.level)}, {words(state, count=wins)}"
            if rival is next_rival(holdings):
                self.first_focus = button.id

    def shown(self) -> None:
        if self._meet:
            self._approach(self._meet)

    def _approach(self, rival: Rival) -> None:
        first = next_rival(self.stall.holdings)
        if first and not is_open(self.stall.holdings, rival):
            self.refuse(self.ui.words("stall.beat_first", name=self.ui.words(f"rival.{first.id}")))
        else:
            self.director.open(Meeting(self.stall, rival))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireflies.update(seconds)
        self._now = 0 if self.ui.calm else self._now + seconds

    def draw(self) -> None:
        self._fireflies.draw()
        super().draw()

    def _draw_path(self, _: Widget) -> None:
        px = self.ui.space.px
        for start, end in itertools.pairwise(pygame.Vector2(button.rect.center) for button, _ in self._rungs):
            count = round(start.distance_to(end) / px(STEP_GAP))
            for step in range(1, count):
                x, y = start.lerp(end, step / count)
                self.ui.painter.sprite("map/step", x, y, px(38))

    def _draw_rival(self, rival: Rival, button: Widget) -> None:
        assert isinstance(button, Button)
        painter, holdings, side = self.ui.painter, self.stall.holdings, button.rect.width
        is_next = rival is next_rival(holdings)
        x, y = (
            button.rect.centerx,
            button.rect.centery + side * 0.03 * (button.held + is_next * math.sin(self._now * 3)),
        )
        if is_next:
            painter.sprite("map/halo", x, y, round(side * 1.6))
        self.faces.portrait(rival.id, x, y, side)
        if not is_open(holdings, rival):
            painter.sprite("stall/veil", x, y, side)
            painter.sprite("stall/lock", x + side * 0.33, y + side * 0.24, round(side * 0.3))
        elif not is_next:
            painter.sprite("kit/star", x + side * 0.35, y - side * 0.35, round(side * 0.36))
        plate = "stall/chip_on" if is_next else "stall/chip"
        self.tag(self.ui.words(f"rival.{rival.id}"), x, button.rect.bottom + side * 0.03, plate, 72)


class Meeting(Popup):
    name = "rival"
    first_focus = "duel"

    def __init__(self, stall: Stall, rival: Rival, kind: bouts.Kind = "ladder") -> None:
        super().__init__(stall)
        self._rival, self._kind = rival, kind
        self._offer = usual_offer(stall, "quick")
        sheet = self.sheet
        sheet.bind(duel=self._duel, deck=self._pick, ace=lambda: self.director.open(Closeup(self.director, rival.ace)))
        sheet["portrait"].paint = lambda area: self.faces.portrait(rival.id, *area.rect.center, area.rect.width)
        sheet["ace"].paint = lambda area: self.faces.draw(rival.ace, *area.rect.center, area.rect.width, angle=-8)
        sheet["deck"].paint = lambda area: draw_offer(self, self._offer, area.rect, changeable=True)

    def refresh(self) -> None:
        words, sheet, rival, key = self.ui.words, self.sheet, self._rival, f"rival.{self._rival.id}"
        met = bool(self.stall.holdings.rivals.get(rival.id))
        sheet["title"].text = words(key)
        sheet["trade"].text = f"{words(f'{key}.trade')} · {self.stall.wording.term(rival.level)}"
        sheet["talk"].text = words(f"{key}.again" if met else f"{key}.hello")
        coins = coins_for(DuelFinished(rival.level, "won", rival=rival.id), met)
        sheet["prize"].text = words("stall.prize" if met else "stall.first_prize", count=coins)
        sheet.button("ace").label = words("stall.ace", card=brief(rival.ace, words))
        sheet.button("deck").label = f"{words('stall.your_deck')}: {self._offer.name}"

    def _pick(self) -> None:
        self.director.open(
            DeckPicker(self.stall, own_offers(self.stall, "quick") or [self._offer], self._offer, self._take)
        )

    def _take(self, offer: Offer) -> None:
        self._offer = offer
        self.refresh()
        if offer.key:
            self.stall.account.choose_deck(offer.key)

    def _duel(self) -> None:
        rival = self._rival
        seating.challenge(
            self.stall, bouts.Bout(self._kind, rival.id, rival.level, decks=(self._offer.cards, rival.deck))
        )

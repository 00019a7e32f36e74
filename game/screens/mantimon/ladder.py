"""The market's rivals, one above the other, and the dialog in which one is challenged."""

import itertools
import math
from functools import partial

import pygame

from game.play.duels import bouts
from game.play.duels.rivals import ROUNDS, Rival, beaten, is_open, ladder, next_rival, rivals_in, round_reached
from game.rewards.events import DuelFinished
from game.rewards.pay import coins_for
from game.routing import routes
from game.screens.fireflies import Fireflies
from game.screens.mantimon import seating
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.deck_choice import DeckPicker, Offer, draw_offer, own_offers, spoken_offer, usual_offer
from game.screens.mantimon.page import Page, Popup
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.tabs import Tab, Tabs
from game.ui.widgets import Button, Widget

STEP_GAP = 52  # design units
ROWS = {"low": 0, "middle": 3, "high": 6}  # each plate of the layout, and the first rival that it speaks for


def standing_of(stall: Stall, rival: Rival) -> str:
    level = stall.wording.term(rival.level)
    return level if rival.round == 1 else f"{stall.ui.words('stall.round', number=rival.round)} · {level}"


class Ladder(Page):
    name = "ladder"

    def __init__(self, stall: Stall, meet: str = "") -> None:
        """`meet` is a rival to approach at once, or a round to show."""
        super().__init__(stall)
        self._meet = ladder().get(meet)
        self._round = self._meet.round if self._meet else 1 if meet == "1" else ROUNDS[-1]
        self._round = min(self._round, round_reached(stall.holdings))
        self._fireflies = Fireflies(self.ui)
        self._now = 0.0
        self._rungs = [self.sheet.button(f"rival_{at}") for at in range(1, len(rivals_in(1)) + 1)]
        self._rounds = Tabs(self, "round", self._choose_round)
        self.shelves = [self._rounds]
        self.sheet["path"].paint = self._draw_path

    @property
    def route(self) -> routes.Stall:
        return self.stall.route("ladder", "1" if self._round < round_reached(self.stall.holdings) else "")

    def refresh(self) -> None:
        words, holdings, term, rivals = (
            self.ui.words,
            self.stall.holdings,
            self.stall.wording.term,
            rivals_in(self._round),
        )
        self._rounds.show([self._tab(number) for number in ROUNDS])
        for plate, first in ROWS.items():
            level = term(rivals[first].level)
            self.sheet[plate].text = words("stall.with_good_decks", level=level) if rivals[first].good_deck else level
        for button, rival in zip(self._rungs, rivals, strict=True):
            wins = holdings.rivals.get(rival.id, 0)
            is_next = rival is next_rival(holdings)
            state = "stall.beaten" if wins else "map.next" if is_next else "stall.unbeaten"
            state = words(state if is_open(holdings, rival) else "stall.locked", count=wins)
            button.label = ", ".join((words(f"rival.{rival.person}"), standing_of(self.stall, rival), state))
            button.action, button.paint = partial(self._approach, rival), partial(self._draw_rival, rival)
            if is_next:
                self.first_focus = button.id

    def _tab(self, number: int) -> Tab:
        holdings, name = self.stall.holdings, self.ui.words("stall.round", number=number)
        done, locked = beaten(holdings, number), number > round_reached(holdings)
        return Tab(str(number), name, done, len(self._rungs), number == self._round, locked)

    def _choose_round(self, number: str) -> None:
        if int(number) > round_reached(self.stall.holdings):
            self.refuse(self.ui.words("stall.round_locked"))
            return
        self._round = int(number)
        self.refresh()
        self.ui.changed()

    def shown(self) -> None:
        if self._meet:
            self._approach(self._meet)

    def _approach(self, rival: Rival) -> None:
        first = next_rival(self.stall.holdings)
        if first and not is_open(self.stall.holdings, rival):
            self.refuse(self.ui.words("stall.beat_first", name=self.ui.words(f"rival.{first.person}")))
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
        for start, end in itertools.pairwise(pygame.Vector2(button.rect.center) for button in self._rungs):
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
        self.faces.portrait(rival.person, x, y, side)
        if rival.round > 1:
            painter.sprite("stall/rematch", x - side * 0.37, y - side * 0.33, round(side * 0.4))
        if not is_open(holdings, rival):
            painter.sprite("stall/veil", x, y, side)
            painter.sprite("stall/lock", x + side * 0.33, y + side * 0.24, round(side * 0.3))
        elif holdings.rivals.get(rival.id):
            painter.sprite("kit/star", x + side * 0.35, y - side * 0.35, round(side * 0.36))
        plate = "stall/chip_on" if is_next else "stall/chip"
        self.tag(self.ui.words(f"rival.{rival.person}"), x, button.rect.bottom + side * 0.03, plate, 72)


class Meeting(Popup):
    name = "rival"
    first_focus = "duel"

    def __init__(self, stall: Stall, rival: Rival, kind: bouts.Kind = "ladder") -> None:
        super().__init__(stall)
        self._rival, self._kind = rival, kind
        self._offer = usual_offer(stall, "quick")
        sheet = self.sheet
        sheet.bind(duel=self._duel, deck=self._pick, ace=lambda: self.director.open(Closeup(self.director, rival.ace)))
        sheet["portrait"].paint = lambda area: self.faces.portrait(rival.person, *area.rect.center, area.rect.width)
        sheet["ace"].paint = lambda area: self.faces.draw(rival.ace, *area.rect.center, area.rect.width, angle=-8)
        sheet["deck"].paint = lambda area: draw_offer(self, self._offer, area.rect, changeable=True)

    def refresh(self) -> None:
        words, sheet, rival, key = self.ui.words, self.sheet, self._rival, f"rival.{self._rival.id}"
        met = bool(self.stall.holdings.rivals.get(rival.id))
        sheet["title"].text = words(f"rival.{rival.person}")
        sheet["trade"].text = f"{words(f'rival.{rival.person}.trade')} · {standing_of(self.stall, rival)}"
        if rival.good_deck:
            sheet["trade"].text += "\n" + words("stall.plays", deck=self.stall.wording.text(rival.good_deck))
        sheet["talk"].text = words(f"{key}.again" if met else f"{key}.hello")
        coins = coins_for(DuelFinished(rival.level, "won", rival=rival.id, rematch=rival.round > 1), met)
        sheet["prize"].text = words("stall.prize" if met else "stall.first_prize", count=coins)
        sheet.button("ace").label = words("stall.ace", card=brief(rival.ace, words))
        sheet.button("deck").label = f"{words('stall.your_deck')}: {spoken_offer(self._offer)}"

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

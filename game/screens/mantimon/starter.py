"""A new player chooses the free deck."""

from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.decks import Starter, starters
from game.routing import routes
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.page import Page
from game.screens.mantimon.stall import Stall
from game.ui.motion import Timeline, overshoot
from game.ui.widgets import Widget

FAN_ANGLE = 13
SIDE_SHARE = 0.76  # of the middle card's width


class StarterChoice(Page):
    name = "starter"
    first_focus = "take"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._starters = {starter.id: starter for starter in starters("quick")}
        self._ids = tuple(self._starters)
        self._chosen = self._ids[0]
        self._spread = 1.0
        self._timeline = Timeline()
        self.offer("starter", self._ids, self._choose)
        self.sheet.bind(take=self._take, cards=self._look)
        self.sheet["cards"].paint = self._draw_fan
        for starter in self._ids:
            self.sheet[f"starter_{starter}"].paint = self._draw_element

    def refresh(self) -> None:
        wording, starter = self.stall.wording, self._starters[self._chosen]
        self.sheet["name"].text, self.sheet["blurb"].text = wording.text(starter.name), wording.text(starter.blurb)
        self.sheet.button("cards").label = self.ui.words("stall.starter.look", card=brief(starter.cover, self.ui.words))
        for each in self._starters.values():
            button = self.sheet.button(f"starter_{each.id}")
            button.label, button.chosen = wording.text(each.name), each is starter

    def back(self) -> None:
        self.stall.navigate(routes.Menu())

    def _choose(self, starter: str) -> None:
        self._chosen = starter
        self.ui.sounds.play("card_shuffle")
        self.refresh()
        self._timeline.finish()
        if not self.ui.calm:
            self._timeline.tween(0.35, lambda share: setattr(self, "_spread", overshoot(share)))

    def on_swipe(self, direction: int) -> bool:
        self._choose(self._ids[(self._ids.index(self._chosen) + direction) % len(self._ids)])
        self.ui.changed()
        return True

    def _look(self) -> None:
        starter = self._starters[self._chosen]

        def copies(card: Card) -> str:
            return self.ui.words("stall.in_deck", count=starter.cards[card.id])

        cards = [catalogue()[card] for card in starter.cards]
        self.director.open(Closeup(self.director, starter.cover, among=cards, note=copies))

    def _take(self) -> None:
        def welcome(_: None) -> None:
            self.ui.sounds.play("gift")
            self.stall.go("welcome")

        name = self.stall.wording.text(self._starters[self._chosen].name)
        self.ask(self.stall.account.take_starter(self._chosen, name), welcome, refused=self._leave_if_taken)

    def _leave_if_taken(self) -> None:
        if self.stall.holdings.starter:
            self.stall.go()

    @property
    def _width(self) -> int:
        return round(self.sheet["cards"].rect.height / 1.46)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._timeline.advance(seconds)

    def _draw_fan(self, area: Widget) -> None:
        self.faces.expect((each.cover for each in self._starters.values()), self._width, detail="full")
        (x, y), width, starter = area.rect.center, self._width, self._starters[self._chosen]
        for side, card in zip((-1, 1), _companions(starter), strict=False):
            at = x + side * width * 0.52 * self._spread, y + width * 0.1
            self.faces.draw(card, *at, round(width * SIDE_SHARE), angle=-side * FAN_ANGLE, detail="table")
        self.faces.glow(x, y, width)
        self.faces.draw(starter.cover, x, y, width, detail="full")

    def _draw_element(self, button: Widget) -> None:
        starter, size = button.id.removeprefix("starter_"), button.rect.width
        if starter == self._chosen:
            self.ui.painter.sprite("map/halo", *button.rect.center, round(size * 1.9))
        scale = 1.05 if starter == self._chosen else 0.76
        self.ui.painter.sprite(f"mantimon/element_{starter}", *button.rect.center, round(size * scale))


def _companions(starter: Starter) -> list[Card]:
    """The two grandest creatures after the one on the cover."""
    cards = (catalogue()[card] for card in starter.cards if card != starter.cover.id)
    return sorted(cards, key=lambda card: -card.hp)[:2]

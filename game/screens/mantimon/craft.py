"""Crafting: the dialog that shows what is made and all that is given for it, and an enlarged card that offers it."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.cards.card import RARITIES, Card
from game.cards.crafting import Order, missing, order_for, price_of, worth
from game.cards.decks import Deck
from game.cards.economy import economy
from game.screens.mantimon.card.closeup import Closeup
from game.screens.mantimon.card.geometry import card_rect
from game.screens.mantimon.card_rack import CardRack, Mark
from game.screens.mantimon.fanfare import Fanfare
from game.screens.mantimon.page import Popup
from game.screens.mantimon.stall import Stall
from game.ui.widgets import Switch


class Craft(Popup):
    name = "craft"
    first_focus = "close"

    def __init__(self, stall: Stall, wanted: Deck) -> None:
        """`wanted` are the copies to end up with."""
        super().__init__(stall)
        self._wanted = wanted
        self._lacking = missing(wanted, stall.holdings.cards)
        self._order = self._seen = Order({}, {}, 0)
        self._fanfare = Fanfare(self.ui)
        self._made = CardRack(self, "made", (5, 5), self._look)
        self._given = CardRack(self, "given", (6, 6), self._look)
        self.shelves = [self._made, self._given]
        self._with_spares = self.sheet.get("with_spares", Switch)
        self._with_spares.on = True
        self.sheet.bind(confirm=self._confirm, done=self.back, with_spares=self._toggle_spares)

    def refresh(self) -> None:
        sheet, words, holdings = self.sheet, self.ui.words, self.stall.holdings
        lacking = missing(self._wanted, holdings.cards)
        self._lacking = lacking or self._lacking
        with_spares = order_for(self._wanted, holdings.cards, holdings.deck_lists)
        in_coins = with_spares._replace(spares={}, coins=price_of(lacking))
        order = self._order = with_spares if self._with_spares.on else in_coins
        self._made.show(self._marks(self._lacking, "craft.get", "stall/count_green"))
        self._given.show(self._marks(order.spares, "craft.give", "stall/tag"))
        sheet.show("confirm", "price", "sum", "well", when=bool(lacking))
        sheet.show("done", "yours", "cat", when=not lacking)
        sheet.show("with_spares", "with_spares_name", when=bool(with_spares.spares))
        sheet.show("given", when=bool(order.spares))
        sheet.show("about", when=bool(lacking and not order.spares))
        sheet["price"].text = words("craft.price", count=price_of(lacking))
        sheet["about"].text = words("craft.about", count=economy().spares_per_card, pair=economy().pair)
        sheet["sum"].text = self._sum(order)
        confirm = sheet.button("confirm")
        confirm.label = f"{words('craft.do')}. {sheet['sum'].text}"
        confirm.image = "kit/button_green" if holdings.coins >= order.coins else "kit/button_blue"

    def _marks(self, cards: Deck, key: str, image: str) -> dict[str, Mark]:
        return {name: Mark(f"×{n}", self.ui.words(key, count=n), image) for name, n in cards.items()}

    def _sum(self, order: Order) -> str:
        words, count = self.ui.words, Counter(order.spares).total()
        coins = words("stall.coins", count=abs(order.coins))
        if not count:
            return words("craft.pay", what=coins)
        spares = words("craft.spares", count=count, worth=worth(order.spares))
        key = "craft.pay_both" if order.coins > 0 else "craft.pay_over" if order.coins else "craft.pay"
        return words(key, what=spares, coins=coins)

    def arrange(self) -> None:
        super().arrange()
        self._fanfare.clear()

    def _toggle_spares(self) -> None:
        self._with_spares.on = not self._with_spares.on
        self.refresh()
        self.ui.host.announce(self.sheet["sum"].text)

    def _look(self, card: Card) -> None:
        self.director.open(Closeup(self.director, card))

    def _confirm(self) -> None:
        account = self.stall.account
        self.ask(account.craft(self._seen), self._celebrate, refused=account.fetch)

    def _celebrate(self, _: None) -> None:
        self.refresh()
        self.focus = "done"
        self.ui.host.announce(self.sheet["yours"].text)
        rarity = max((card.rarity for card in self._made.cards), key=RARITIES.index)
        self._fanfare.reveal(rarity, card_rect(*self.sheet["made"].rect.center, self._made.width))

    def shown(self) -> None:
        self._seen = self._order

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fanfare.update(seconds)
        if self._held is None:  # a press takes in what another tab has done, and must not agree to that unseen
            self._seen = self._order

    def draw(self) -> None:
        super().draw()
        self._fanfare.draw()


class CraftableCard(Closeup):
    """It offers one more copy, while a player can keep more."""

    layout = "stall_card"

    def __init__(self, stall: Stall, card: Card, among: Sequence[Card], note: Callable[[Card], str]) -> None:
        super().__init__(stall.director, card, among, note)
        self._stall = stall
        self.sheet.bind(craft=lambda: stall.director.open(Craft(stall, self._wanted)))

    @property
    def _wanted(self) -> Deck:
        return {self.card.id: self._stall.holdings.cards.get(self.card.id, 0) + 1}

    def refresh(self) -> None:
        super().refresh()
        price, craft = price_of(missing(self._wanted, self._stall.holdings.cards)), self.sheet.button("craft")
        self.sheet.show("craft", when=bool(price))
        craft.text, craft.label = self.ui.words("craft.for", price=price), self.ui.words("craft.one", count=price)

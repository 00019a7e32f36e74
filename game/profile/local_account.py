"""The account that lives in the save on this device."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.cards.catalogue import catalogue
from game.cards.crafting import Order, OrderChangedError, craft
from game.cards.decks import starters
from game.cards.economy import economy
from game.cards.luck import SeededLuck
from game.cards.packs import collect, open_pack, packs
from game.host.storage import StorageError
from game.profile import days
from game.profile.account import Answer, RefusedError
from game.profile.holdings import MOST_COINS, MOST_DECKS, Holdings, KeptDeck, Opening, Pull, earn
from game.profile.keeper import Keeper
from game.profile.save import Save

STARTER_KEY = "starter"


class LocalAccount:
    """Implements `Account`. Each change is worked out on what is stored at that moment, whichever tab wrote it."""

    def __init__(self, keeper: Keeper, fresh_seed: Callable[[], int]) -> None:
        self._keeper = keeper
        self._fresh_seed = fresh_seed

    @property
    def holdings(self) -> Holdings:
        return self._keeper.save.mantimon

    @property
    def free_packs(self) -> int:
        return days.free_packs(self._keeper.save, self._keeper.today())

    def fetch(self) -> Answer[None]:
        return Answer.of(self._keeper.reload)

    def take_starter(self, starter: str, name: str) -> Answer[None]:
        def take() -> None:
            self._keeper.reload()
            if self.holdings.starter:
                raise RefusedError("starter_taken")
            found = next((each for each in starters("quick") if each.id == starter), None)
            if found is None:
                raise RefusedError("unknown")
            self._change(partial(_with_starter, starter=starter, deck=KeptDeck(name, "quick", dict(found.cards))))

        return Answer.of(take)

    def buy_pack(self, pack: str) -> Answer[Opening]:
        def buy() -> Opening:
            self._spend(partial(_with_pack, pack_id=pack, seed=self._fresh_seed(), today=self._keeper.today()))
            assert self.holdings.opening
            return self.holdings.opening

        return Answer.of(buy)

    def craft(self, order: Order) -> Answer[None]:
        return Answer.of(lambda: self._spend(partial(_with_crafted, order=order)))

    def watch_opening(self) -> Answer[None]:
        seen = self.holdings.opening

        def watch(holdings: Holdings) -> Holdings:
            # Another tab may have bought a newer one meanwhile.
            is_same = seen is not None and holdings.opening == seen
            return replace(holdings, opening=replace(seen, watched=True)) if seen and is_same else holdings

        return Answer.of(lambda: self._change(watch))

    def keep_deck(self, key: str, deck: KeptDeck) -> Answer[None]:
        def keep() -> None:
            self._keeper.reload()
            if key not in self.holdings.decks and len(self.holdings.decks) >= MOST_DECKS:
                raise RefusedError("too_many_decks", count=MOST_DECKS)
            self._change(lambda holdings: replace(holdings, decks=holdings.decks | {key: deck}))

        return Answer.of(keep)

    def drop_deck(self, key: str) -> Answer[None]:
        def drop(holdings: Holdings) -> Holdings:
            return replace(holdings, decks={each: deck for each, deck in holdings.decks.items() if each != key})

        return Answer.of(lambda: self._change(drop))

    def choose_deck(self, key: str) -> Answer[None]:
        return Answer.of(lambda: self._change(lambda holdings: replace(holdings, deck=key)))

    def _spend(self, change: Callable[[Save], Save]) -> None:
        try:
            self._keeper.commit(change)
        except StorageError as error:
            raise RefusedError("not_saved") from error

    def _change(self, change: Callable[[Holdings], Holdings]) -> None:
        """For what costs nothing, and so may hold in memory while the storage is full."""
        self._keeper.change(lambda save: replace(save, mantimon=change(save.mantimon)))


def _with_starter(holdings: Holdings, starter: str, deck: KeptDeck) -> Holdings:
    if holdings.starter:
        return holdings
    cards = dict(holdings.cards)
    for card, count in deck.cards.items():
        if catalogue()[card].kind != "energy":
            cards[card] = max(cards.get(card, 0), count)
    welcomed = earn(holdings, economy().starting_coins)
    return replace(welcomed, starter=starter, cards=cards, decks=holdings.decks | {STARTER_KEY: deck}, deck=STARTER_KEY)


def _with_pack(save: Save, pack_id: str, seed: int, today: str) -> Save:
    pack, holdings = packs().get(pack_id), save.mantimon
    if pack is None:
        raise RefusedError("unknown")
    price = pack.price
    if days.free_packs(save, today):
        save, price = days.spend_free_pack(days.turn_to(save, today)), 0
    if holdings.coins < price:
        raise RefusedError("coins", count=price - holdings.coins)
    haul = collect(holdings.cards, open_pack(pack, holdings.cards, SeededLuck(seed)))
    opened = replace(
        holdings,
        coins=min(MOST_COINS, holdings.coins - price + haul.coins),
        cards=dict(haul.owned),
        opening=Opening(pack_id, tuple(Pull(pull.card.id, pull.new, pull.coins) for pull in haul.pulls)),
        statistics=replace(holdings.statistics, packs=holdings.statistics.packs + 1),
    )
    return replace(save, mantimon=opened)


def _with_crafted(save: Save, order: Order) -> Save:
    holdings = save.mantimon
    try:
        cards, due = craft(order, holdings.cards, holdings.deck_lists)
    except OrderChangedError as error:
        raise RefusedError("order_changed") from error
    if holdings.coins < due:
        raise RefusedError("coins", count=due - holdings.coins)
    return replace(save, mantimon=replace(holdings, cards=cards, coins=min(MOST_COINS, holdings.coins - due)))

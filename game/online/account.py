"""The account that a server keeps. Nothing of the save on this device is ever credited to it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from game.cards.crafting import Order
from game.cards.decks import starters
from game.core.checked import Field
from game.online.connection import Connection
from game.profile.account import Answer, RefusedError
from game.profile.holdings import Holdings, KeptDeck, Opening, Statistics, read_counts, read_kept_deck, read_pulls


class OnlineAccount:
    """Implements `Account`. Which deck is chosen, and a pack still to be watched, last only while the page is open."""

    def __init__(self, connection: Connection, language: Callable[[], str], fresh_seed: Callable[[], int]) -> None:
        self._connection, self._language, self._fresh_seed = connection, language, fresh_seed
        self.holdings = Holdings(starter="online", taught=True)
        self.name = ""  # empty until someone has signed in
        self.has_password = False
        self._purchases: dict[str, str] = {}  # by pack, until answered, so that trying again cannot pay twice

    def read(self, account: Field) -> None:
        tally = account["statistics"]
        won, lost, drawn = (read_counts(tally["against"][outcome]) for outcome in ("won", "lost", "drawn"))
        holdings = replace(
            self._with_collection(account),
            decks={deck["id"].text(): self._named(read_kept_deck(deck)) for deck in account["decks"].items()},
            puzzles=tuple(puzzle.text() for puzzle in account["puzzles"].items()),
            statistics=Statistics(won, lost, drawn, packs=tally["packs"].integer(0)),
        )
        name, has_password = account["name"].text(), account["has_password"].flag()
        account.raise_problems()
        self.holdings, self.name, self.has_password = holdings, name, has_password

    def fetch(self) -> Answer[None]:
        return self._connection.call("GET", "me", read=self.read)

    def _with_collection(self, body: Field) -> Holdings:
        return replace(self.holdings, coins=body["coins"].integer(0), cards=read_counts(body["cards"]))

    def _named(self, deck: KeptDeck) -> KeptDeck:
        """The server names the starter decks in English."""
        names = (starter.name for starter in starters(deck.format) if starter.name["en"] == deck.name)
        return replace(deck, name=next(names, {}).get(self._language(), deck.name))

    @property
    def free_packs(self) -> int:
        return 0

    def take_starter(self, starter: str, name: str) -> Answer[None]:
        answer = Answer[None]()
        answer.refuse(RefusedError("starter_taken"))
        return answer

    def buy_pack(self, pack: str) -> Answer[Opening]:
        def bought(body: Field) -> Opening:
            opening, holdings = Opening(pack, read_pulls(body["pulls"])), self._with_collection(body)
            body.raise_problems()
            statistics = replace(holdings.statistics, packs=holdings.statistics.packs + 1)
            self.holdings = replace(holdings, opening=opening, statistics=statistics)
            self._purchases.pop(pack, None)
            return opening

        purchase = self._purchases.setdefault(pack, f"{self._fresh_seed():x}-{self._fresh_seed():x}")
        return self._connection.call("POST", f"packs/{pack}/buy", {"id": purchase}, bought)

    def craft(self, order: Order) -> Answer[None]:
        def crafted(body: Field) -> None:
            holdings = self._with_collection(body)
            body.raise_problems()
            self.holdings = holdings

        return self._connection.call("POST", "craft", order._asdict(), crafted)

    def watch_opening(self) -> Answer[None]:
        opening = self.holdings.opening
        self.holdings = replace(self.holdings, opening=opening and replace(opening, watched=True))
        return Answer.of(lambda: None)

    def keep_deck(self, key: str, deck: KeptDeck) -> Answer[None]:
        def kept(_: Field) -> None:
            self.holdings = replace(self.holdings, decks=self.holdings.decks | {key: deck})

        return self._connection.call("PUT", f"decks/{key}", asdict(deck), kept)

    def drop_deck(self, key: str) -> Answer[None]:
        def dropped(_: Field) -> None:
            decks = {each: deck for each, deck in self.holdings.decks.items() if each != key}
            self.holdings = replace(self.holdings, decks=decks)

        return self._connection.call("DELETE", f"decks/{key}", read=dropped)

    def choose_deck(self, key: str) -> Answer[None]:
        self.holdings = replace(self.holdings, deck=key)
        return Answer.of(lambda: None)

    def solve_puzzle(self, puzzle: str, actions: Sequence[object]) -> Answer[None]:
        def paid(body: Field) -> None:
            solved = tuple(dict.fromkeys((*self.holdings.puzzles, puzzle)))
            self.holdings = replace(self.holdings, coins=body["coins"].integer(0), puzzles=solved)

        return self._connection.call("POST", f"puzzles/{puzzle}/solve", {"actions": actions}, paid)

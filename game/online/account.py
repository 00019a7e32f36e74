"""The account that a server keeps. Nothing of the save on this device is ever credited to it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from game.cards.crafting import Order
from game.cards.decks import starters
from game.core.checked import Field
from game.online.connection import PASSING, Connection, is_id
from game.online.device import Device
from game.online.outbox import Errand, Kind, Outbox
from game.profile.account import Answer, RefusedError
from game.profile.holdings import (
    LONGEST_NAME,
    MOST_DECKS,
    Holdings,
    KeptDeck,
    Opening,
    Statistics,
    read_counts,
    read_kept_deck,
    read_pulls,
)

COPY_MARK = " (2)"


@dataclass(frozen=True)
class Person:
    id: str = ""
    name: str = ""  # empty until someone has signed in
    is_guest: bool = False
    has_password: bool = False
    rating: int = 0
    recovery_codes: int = 0
    save_revision: int = 0  # of the save that is kept with the account; 0 if none is


class OnlineAccount:
    """Implements `Account`. Coins, cards and puzzles are only ever the server's word.

    A change to the decks is granted at once, and waits in the outbox until the server has it.
    """

    def __init__(self, connection: Connection, device: Device) -> None:
        self._connection, self._device = connection, device
        self.person = Person()
        self.holdings = self._confirmed = Holdings(starter="online", taught=True)
        self.has_late_pack = False  # its answer was lost, and it has been found since
        self._revisions: dict[str, int] = {}
        self._outbox = self._outbox_of("")
        self._told_unsent = False

    def _outbox_of(self, account: str) -> Outbox:
        return Outbox(self._connection, self._device.note(f"outbox.{account}"), self._answered, self._refused)

    def read(self, account: Field) -> None:
        tally, decks = account["statistics"], account["decks"].items()
        won, lost, drawn = (read_counts(tally["against"][outcome]) for outcome in ("won", "lost", "drawn"))
        holdings = replace(
            self._with_collection(account),
            decks={deck["id"].text(): self._named(read_kept_deck(deck)) for deck in decks},
            deck=account["deck"].text(default=""),
            puzzles=tuple(puzzle.text() for puzzle in account["puzzles"].items()),
            statistics=Statistics(won, lost, drawn, packs=tally["packs"].integer(0)),
        )
        revisions = {deck["id"].text(): deck["revision"].integer(0) for deck in decks}
        person = Person(
            account["id"].text(),
            account["name"].text(),
            account["guest"].flag(),
            account["has_password"].flag(),
            account["rating"].integer(),
            account["recovery_codes"].integer(0),
            account["save"]["revision"].integer(0, default=0),
        )
        if not is_id(person.id):
            account["id"].report("is not an id")
        account.raise_problems()
        if person.id != self.person.id:
            self._outbox, holdings = self._outbox_of(person.id), replace(holdings, opening=None)
        self.person, self._revisions = person, revisions
        self._confirm(holdings)

    def forget(self) -> None:
        """What is unsent stays on the device for that account's next visit."""
        self.person, self._outbox = Person(), self._outbox_of("")

    def fetch(self) -> Answer[None]:
        self._outbox.send()
        return self._connection.call("GET", "me", read=self.read)

    def _with_collection(self, body: Field) -> Holdings:
        return replace(self._confirmed, coins=body["coins"].integer(0), cards=read_counts(body["cards"]))

    def _named(self, deck: KeptDeck) -> KeptDeck:
        """The server names the starter decks in English."""
        names = (starter.name for starter in starters(deck.format) if starter.name["en"] == deck.name)
        return replace(deck, name=next(names, {}).get(self._device.language(), deck.name))

    def _confirm(self, confirmed: Holdings) -> None:
        self._confirmed, decks, chosen = confirmed, dict(confirmed.decks), confirmed.deck
        for errand in self._outbox.errands:
            if errand.kind == "keep_deck":
                decks[errand.about] = read_kept_deck(Field(errand.body, "deck"))
            elif errand.kind == "drop_deck":
                decks.pop(errand.about, None)
            elif errand.kind == "choose_deck":
                chosen = errand.about
        if (holdings := replace(confirmed, decks=decks, deck=chosen)) != self.holdings:
            self.holdings = holdings

    # Errands

    @property
    def unsent(self) -> list[Errand]:
        """Those that have been held up."""
        return self._outbox.errands if self._outbox.is_stalled else []

    def is_claiming(self, puzzle: str) -> bool:
        return bool(self._errands(puzzle, "solve_puzzle"))

    def _errands(self, about: str, *kinds: Kind) -> list[Errand]:
        return [errand for errand in self._outbox.errands if errand.about == about and errand.kind in kinds]

    def _send(self, kind: Kind, about: str, body: dict[str, Any]) -> Answer[None]:
        earlier = self._errands(about, "keep_deck", "drop_deck")
        revision = earlier[0].revision if earlier else self._revisions.get(about, 0)
        self._outbox.add(Errand(self._device.fresh_id(), kind, about, body, revision))
        self._confirm(self._confirmed)
        return Answer.of(lambda: None)

    def _answered(self, errand: Errand, body: Field) -> None:
        confirmed, about = self._confirmed, errand.about
        self._told_unsent = False
        match errand.kind:
            case "keep_deck":
                self._move_on(about, body["revision"].integer(0))
                confirmed = replace(
                    confirmed, decks=confirmed.decks | {about: read_kept_deck(Field(errand.body, "deck"))}
                )
            case "drop_deck":
                self._move_on(about, 0)
                confirmed = replace(confirmed, decks={k: deck for k, deck in confirmed.decks.items() if k != about})
            case "choose_deck":
                confirmed = replace(confirmed, deck=about)
            case "solve_puzzle":
                solved = tuple(dict.fromkeys((*confirmed.puzzles, about)))
                confirmed = replace(confirmed, coins=body["coins"].integer(0), puzzles=solved)
            case "find_pack":
                confirmed = replace(confirmed, opening=Opening(about, read_pulls(body["pulls"])))
        body.raise_problems()
        self.has_late_pack |= errand.kind == "find_pack"
        self._confirm(confirmed)

    def _move_on(self, key: str, revision: int) -> None:
        """Later changes to that deck follow the one that the server has taken."""
        self._revisions[key] = revision
        for errand in self._errands(key, "keep_deck", "drop_deck"):
            errand.revision = revision
        self._outbox.store()

    def _refused(self, errand: Errand, refusal: RefusedError) -> None:
        device = self._device
        if self._outbox.is_stalled:
            if not self._told_unsent and errand.kind != "find_pack" and refusal.reason in PASSING:
                self._told_unsent = True
                device.say("online.unsent" if self._outbox.is_kept else "online.unsent.unkept")
            return
        if refusal.reason == "deck_changed":
            self._keep_both(errand)
        elif refusal.reason != "not_found":
            device.refuse(refusal)
        elif errand.kind == "find_pack":
            device.say("online.pack_not_bought")
        self._connection.call("GET", "me", read=self.read, refused=lambda _: self._confirm(self._confirmed))

    def _keep_both(self, refused: Errand) -> None:
        """Another device has changed the deck. Its version stands, and this one's becomes a deck of its own."""
        later = self._errands(refused.about, "keep_deck", "drop_deck")
        self._outbox.remove(*later)
        last = [refused, *later][-1]
        if last.kind == "drop_deck":
            self._device.say("online.deck_spared")
            return
        name = last.body["name"][: LONGEST_NAME - len(COPY_MARK)].strip() + COPY_MARK
        self._outbox.add(Errand(self._device.fresh_id(), "keep_deck", last.id, last.body | {"name": name}))
        self._device.say("online.deck_forked", name=name)

    # What the screens ask

    @property
    def free_packs(self) -> int:
        return 0

    def take_starter(self, starter: str, name: str) -> Answer[None]:
        return _refusal("starter_taken")

    def buy_pack(self, pack: str) -> Answer[Opening]:
        """Until it is answered, trying again is the same purchase, and the outbox will ask what became of it."""
        outbox, earlier = self._outbox, self._errands(pack, "find_pack")
        errand = earlier[0] if earlier else Errand(self._device.fresh_id(), "find_pack", pack, {})

        def bought(body: Field) -> Opening:
            opening, holdings = Opening(pack, read_pulls(body["pulls"])), self._with_collection(body)
            body.raise_problems()
            outbox.remove(errand)
            self._confirm(replace(holdings, opening=opening))
            self.has_late_pack = False
            return opening

        def refused(refusal: RefusedError) -> None:
            if refusal.reason not in PASSING:
                outbox.remove(errand)
            _doubt(refusal, "pack_unanswered")

        # Calls are answered in order, so the question cannot overtake the purchase.
        answer = self._connection.call("POST", f"packs/{pack}/buy", {"id": errand.id}, bought, refused)
        if not earlier:
            outbox.add(errand)
        return answer

    def craft(self, order: Order) -> Answer[None]:
        def crafted(body: Field) -> None:
            holdings = self._with_collection(body)
            body.raise_problems()
            self._confirm(holdings)

        return self._connection.call("POST", "craft", order._asdict(), crafted, _doubt)

    def watch_opening(self) -> Answer[None]:
        opening = self._confirmed.opening
        self._confirm(replace(self._confirmed, opening=opening and replace(opening, watched=True)))
        return Answer.of(lambda: None)

    def keep_deck(self, key: str, deck: KeptDeck) -> Answer[None]:
        if key not in self.holdings.decks and len(self.holdings.decks) >= MOST_DECKS:
            return _refusal("too_many_decks", count=MOST_DECKS)
        return self._send("keep_deck", key, asdict(deck))

    def drop_deck(self, key: str) -> Answer[None]:
        return self._send("drop_deck", key, {})

    def choose_deck(self, key: str) -> Answer[None]:
        return self._send("choose_deck", key, {})

    def solve_puzzle(self, puzzle: str, actions: Sequence[object]) -> None:
        self._send("solve_puzzle", puzzle, {"actions": actions})


def _refusal(reason: str, **values: object) -> Answer[None]:
    answer = Answer[None]()
    answer.refuse(RefusedError(reason, **values))
    return answer


def _doubt(refusal: RefusedError, reason: str = "unanswered") -> None:
    """With no answer, the player must not be told that it failed."""
    if refusal.reason in ("unreachable", "unavailable"):
        refusal.reason = reason

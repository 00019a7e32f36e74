"""Duels played on this device: what each is for, and what it leaves in the save."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Literal

from game.cards.ai import LEVELS
from game.cards.decks import starters
from game.cards.formats import formats, with_house_rules
from game.cards.packs import packs
from game.cards.puzzles import puzzles
from game.core.checked import Field
from game.play.duels import local
from game.play.duels.rivals import ladder, round_reached
from game.play.duels.session import Ending, Reward, Session
from game.profile import unfinished
from game.profile.checkout import Checkout
from game.profile.gains import gains_between
from game.profile.keeper import Keeper
from game.profile.progress import settle_duel
from game.profile.save import Document, KeptDuel, Save
from game.profile.unfinished import MAIN_DUEL
from game.rewards.events import DuelFinished, Event, LessonFinished, PuzzleSolved
from game.routing import links, routes
from game.routing.addresses import address_of
from game.routing.routes import Route

Kind = Literal["ladder", "keeper", "free", "pair", "guided", "puzzle", "link"]
AGAINST_RIVALS: tuple[Kind, ...] = ("ladder", "keeper")
# Where each kind leads back to in the stall. A keeper's duel leads to the road.
HOMES: dict[Kind, routes.StallPage] = {
    "ladder": "ladder",
    "keeper": "",
    "free": "free",
    "pair": "pair",
    "guided": "",
    "puzzle": "puzzles",
    "link": "",
}


@dataclass(frozen=True)
class Bout:
    kind: Kind
    subject: str = ""  # a rival's id, a puzzle's id, or a link's seed
    level: str = ""
    format: str = "quick"
    house: dict[str, object] = field(default_factory=dict)
    decks: tuple[dict[str, int], ...] = ()

    @property
    def route(self) -> Route:
        if self.kind == "link":
            return routes.LinkedDuel(self.level, links.whole_number(self.subject))
        return routes.Puzzle(self.subject) if self.kind == "puzzle" else routes.DuelInProgress()

    def slot_in(self, save: Save) -> str:
        """Each puzzle and each link has its own. It is found by the bout, as older saves name slots by kind."""
        if self.kind not in ("puzzle", "link"):
            return MAIN_DUEL
        wanted = {"kind": self.kind, "subject": self.subject, "level": self.level}.items()
        slots = (slot for slot, duel in save.duels.items() if all(duel.bout.get(key) == value for key, value in wanted))
        return next(slots, address_of(self.route))


def linked(level: str, seed: int) -> Bout:
    """The decks follow from the seed, so a link gives everyone the same duel."""
    decks = [dict(starter.cards) for starter in starters("quick")]
    turn, first = divmod(seed, len(decks))
    return Bout(
        "link", str(seed), level, decks=(decks[first], decks[(first + 1 + turn % (len(decks) - 1)) % len(decks)])
    )


def read_bout(document: Document) -> Bout:
    bout = Field(document, "saved duel")
    kind = bout["kind"].choice(HOMES)
    known = ladder() if kind in AGAINST_RIVALS else puzzles() if kind == "puzzle" else None
    subject = bout["subject"].choice(known) if known else bout["subject"].text(64)
    level = bout["level"].choice(LEVELS if kind in (*AGAINST_RIVALS, "free", "link") else ("",))
    house = {rule: value.value for rule, value in bout["house"].entries().items()}
    decks = tuple({card: n.integer(0) for card, n in deck.entries().items()} for deck in bout["decks"].items())
    if len(decks) != (0 if kind in ("guided", "puzzle") else 2):
        bout["decks"].report("must be one for each player")
    format_id = bout["format"].choice(formats())
    bout.raise_problems()
    return Bout(kind, subject, level, format_id, house, decks)


def event_of(bout: Bout, ending: Ending) -> Event | None:
    resigned = ending.reason == "resign"
    if bout.kind == "pair":
        return None
    if bout.kind == "guided":
        return None if resigned else LessonFinished()
    if bout.kind == "puzzle":
        return PuzzleSolved(bout.subject, puzzles()[bout.subject].difficulty) if ending.result == "won" else None
    rival = bout.subject if bout.kind in AGAINST_RIVALS else ""
    rematch = bool(rival) and ladder()[rival].round > 1
    return DuelFinished(bout.level, ending.result, resigned, rival, ending.knockouts, ending.damage, rematch)


class BoutInPlay:
    """One bout on the table. Its key stays with it through reloads and tabs, so that it pays once."""

    def __init__(self, keeper: Keeper, fresh_seed: Callable[[], int], bout: Bout, slot: str, key: str = "") -> None:
        self.bout = bout
        self.checkout = Checkout(keeper, partial(unfinished.played_duel, slot=slot))
        self._keeper, self._fresh_seed = keeper, fresh_seed
        self._written = asdict(bout) | {"decks": list(bout.decks)}
        self._slot = slot
        self._key = key

    def deal(self) -> Session:
        bout = self.bout
        seed = int(bout.subject) if bout.kind == "link" else self._fresh_seed()
        if bout.kind == "guided":
            return local.guided(self.keep)
        if bout.kind == "puzzle":
            return local.puzzle(puzzles()[bout.subject], self.keep)
        mine, theirs = bout.decks
        rules = with_house_rules(formats()[bout.format], bout.house)
        if bout.kind == "pair":
            return local.two_players(mine, theirs, rules, seed, self.keep)
        return local.against_ai(mine, theirs, rules, bout.level, seed, self.keep)

    def keep(self, record: Document, ending: Ending | None) -> Reward | None:
        keeper = self._keeper
        keeper.reload()
        while not self._key or self._key in keeper.save.settled:  # as when a puzzle is tried again
            self._key = f"{self._fresh_seed():08x}"
        if ending is None:
            keeper.last_game.goes_on("duel", self._slot)
            duel = KeptDuel(self._key, self._written, record)
            self.checkout.change(partial(unfinished.keep_duel, slot=self._slot, duel=duel))
            return None
        keeper.last_game.copy("duel", record)
        before = keeper.save
        settle = partial(settle_duel, key=self._key, event=event_of(self.bout, ending), today=keeper.today())
        if not self.checkout.change(settle):
            return None
        self.checkout.release()
        return _reward(before, keeper.save)


def _reward(before: Save, after: Save) -> Reward:
    gains, had, has = gains_between(before, after), before.mantimon, after.mantimon
    if round_reached(has) > round_reached(had):
        return Reward(gains.coins, "stall.note.second_round", gains)
    if had.coins < min(pack.price for pack in packs().values()) <= has.coins:
        return Reward(gains.coins, "stall.note.pack", gains)
    return Reward(gains.coins, "stall.note.first_win" if len(has.rivals) > len(had.rivals) else "", gains)

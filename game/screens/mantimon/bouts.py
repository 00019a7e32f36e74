"""Duels played on this device: what each is for, what it leaves in the save, what it pays and where it leads."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from functools import partial

from game.cards.ai import LEVELS
from game.cards.decks import starters
from game.cards.economy import economy
from game.cards.formats import formats, with_house_rules
from game.cards.packs import packs
from game.cards.puzzles import puzzles
from game.core.checked import ContentError, Field
from game.profile import duels, unfinished
from game.profile.checkout import Checkout
from game.profile.holdings import Holdings, earn
from game.profile.save import Document, KeptDuel, Save
from game.profile.unfinished import MAIN_DUEL
from game.routing import links, routes
from game.routing.addresses import address_of
from game.routing.routes import Route
from game.screens.mantimon.duel import local
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.duel.session import Ending, Occasion, Reward, Seat, Session
from game.screens.mantimon.rivals import ladder
from game.screens.mantimon.stall import Stall
from game.screens.notice import Confirm

# Where each kind leads back to.
HOMES: dict[str, routes.StallPage] = {
    "ladder": "ladder",
    "free": "free",
    "pair": "pair",
    "guided": "",
    "puzzle": "puzzles",
    "link": "",
}


@dataclass(frozen=True)
class Bout:
    kind: str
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
    known = {"ladder": ladder(), "puzzle": puzzles() if kind == "puzzle" else {}}.get(kind)
    subject = bout["subject"].choice(known) if known else bout["subject"].text(64)
    level = bout["level"].choice(LEVELS if kind in ("ladder", "free", "link") else ("",))
    house = {rule: value.value for rule, value in bout["house"].entries().items()}
    decks = tuple({card: n.integer(0) for card, n in deck.entries().items()} for deck in bout["decks"].items())
    if len(decks) != (0 if kind in ("guided", "puzzle") else 2):
        bout["decks"].report("must be one for each player")
    format_id = bout["format"].choice(formats())
    bout.raise_problems()
    return Bout(kind, subject, level, format_id, house, decks)


def challenge(stall: Stall, bout: Bout) -> None:
    """Starts it, having asked first if that would throw away a duel in progress."""
    stall.market.keeper.reload()
    if bout.slot_in(stall.market.save) == MAIN_DUEL and MAIN_DUEL in stall.market.save.duels:
        stall.director.open(Confirm(stall.director, "stall.abandon", partial(start, stall, bout)))
    else:
        start(stall, bout)


def start(stall: Stall, bout: Bout) -> None:
    stall.market.keeper.reload()
    in_play = BoutInPlay(stall, bout, bout.slot_in(stall.market.save))
    if len(unfinished.played_duels(stall.market.save)) >= unfinished.DUELS_KEPT:
        stall.market.say("save.crowded")
    try:
        session = _deal(bout, int(bout.subject) if bout.kind == "link" else stall.market.host.fresh_seed(), in_play)
    except ContentError as error:
        stall.go(HOMES[bout.kind])
        stall.market.complain("stall.cannot_deal", error)
    else:
        in_play.show(session)


def resume(stall: Stall, slot: str) -> bool:
    """False if there is none in that slot, or it cannot be read."""
    stall.market.keeper.reload()
    kept = stall.market.save.duels.get(slot)
    if kept is None:
        return False
    try:
        in_play = BoutInPlay(stall, read_bout(kept.bout), slot, kept.key)
        session = local.resume(kept.record, in_play.keep)
    except ContentError:
        stall.market.keeper.change(lambda save: unfinished.drop_duel(save, kept.key))
        stall.market.say("stall.cannot_resume")
        return False
    in_play.show(session)
    return True


def play(stall: Stall, bout: Bout) -> None:
    """A puzzle or a link: from where it was left, or else from its start."""
    stall.market.keeper.reload()
    if not resume(stall, bout.slot_in(stall.market.save)):
        start(stall, bout)


def _deal(bout: Bout, seed: int, in_play: BoutInPlay) -> Session:
    if bout.kind == "guided":
        return local.guided(in_play.keep)
    if bout.kind == "puzzle":
        return local.puzzle(puzzles()[bout.subject], in_play.keep)
    mine, theirs = bout.decks
    rules = with_house_rules(formats()[bout.format], bout.house)
    if bout.kind == "pair":
        return local.two_players(mine, theirs, rules, seed, in_play.keep)
    return local.against_ai(mine, theirs, rules, bout.level, seed, in_play.keep)


def reward(holdings: Holdings, bout: Bout, ending: Ending) -> Holdings:
    rates, won, resigned = economy(), ending.result == "won", ending.reason == "resign"
    if bout.kind == "pair":
        return holdings
    if bout.kind == "guided":
        return holdings if resigned else duels.finish_lesson(holdings, rates.lesson)
    if bout.kind == "puzzle":
        coins = rates.puzzle[puzzles()[bout.subject].difficulty]
        return duels.solve_puzzle(holdings, bout.subject, coins) if won else holdings
    holdings = duels.count_duel(holdings, bout.level, ending.result, knockouts=ending.knockouts, damage=ending.damage)
    if won and bout.kind == "ladder":
        holdings = duels.beat_rival(holdings, bout.subject, rates.first_win)
    pay = {"won": rates.duel_win[bout.level], "drawn": rates.duel_draw, "lost": 0 if resigned else rates.duel_loss}
    return earn(holdings, pay[ending.result])


class BoutInPlay:
    """One bout on the table. Its key stays with it through reloads and tabs, so that it pays once."""

    def __init__(self, stall: Stall, bout: Bout, slot: str, key: str = "") -> None:
        self._stall = stall
        self._bout = bout
        self._written = asdict(bout) | {"decks": list(bout.decks)}
        self._slot = slot
        self._key = key
        self._checkout = Checkout(stall.market.keeper, partial(unfinished.played_duel, slot=slot))

    def keep(self, record: Document, ending: Ending | None) -> Reward | None:
        keeper, bout = self._stall.market.keeper, self._bout
        keeper.reload()
        if not self._key or self._key in keeper.save.settled:  # as when a puzzle is tried again
            self._key = self._stall.fresh_key(keeper.save.settled)
        key = self._key
        if ending is None:
            self._checkout.change(
                partial(unfinished.keep_duel, slot=self._slot, duel=KeptDuel(key, self._written, record))
            )
            return None
        before = keeper.save.mantimon
        if not self._checkout.change(
            partial(duels.settle_duel, key=key, reward=partial(reward, bout=bout, ending=ending))
        ):
            return None
        self._checkout.release()
        after = keeper.save.mantimon
        return Reward(after.coins - before.coins, self._note(before, after))

    def _note(self, before: Holdings, after: Holdings) -> str:
        words, price = self._stall.market.ui.words, min(pack.price for pack in packs().values())
        if before.coins < price <= after.coins:
            return words("stall.note.pack")
        return words("stall.note.first_win") if len(after.rivals) > len(before.rivals) else ""

    def show(self, session: Session) -> None:
        self._stall.director.go(DuelScreen(self._stall.market, session, self._occasion()))

    def _occasion(self) -> Occasion:
        stall, bout = self._stall, self._bout
        words, wording = stall.market.ui.words, stall.wording
        you, cat = Seat(words("stall.you")), Seat(words("stall.cat"))
        home = stall.route(HOMES[bout.kind])
        occasion = partial(Occasion, home=home, route=bout.route, is_stale=lambda: self._checkout.is_stale)
        if bout.kind == "guided":
            return occasion(words("stall.lesson"), (you, cat), onward=partial(stall.go, "shop"))
        if bout.kind == "puzzle":
            following = _after(list(puzzles()), bout.subject)
            onward = partial(play, stall, Bout("puzzle", following)) if following else None
            return occasion(wording.text(puzzles()[bout.subject].name), (you, cat), onward=onward)
        if bout.kind == "pair":
            seats = Seat(words("stall.player", number=1)), Seat(words("stall.player", number=2))
            return occasion(words("stall.pair"), seats, again=self._again)
        if bout.kind != "ladder":
            return occasion(f"{words('stall.free')} · {wording.term(bout.level)}", (you, cat), again=self._again)
        rival, following = f"rival.{bout.subject}", _after(list(ladder()), bout.subject)
        return occasion(
            f"{words(rival)} · {wording.term(bout.level)}",
            (you, Seat(words(rival), f"rivals/{bout.subject}")),
            again=self._again,
            onward=partial(stall.go, "ladder", following) if following else None,
            parting=(words(f"{rival}.beaten"), words(f"{rival}.wins")),
        )

    def _again(self) -> None:
        bout = self._bout
        if bout.kind == "link":
            bout = linked(bout.level, self._stall.market.host.fresh_seed())
        challenge(self._stall, bout)


def _after(ids: list[str], current: str) -> str:
    return next(iter(ids[ids.index(current) + 1 :]), "")

"""A Night Run on this device. It is saved after every action, and paid in the write that ends it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, get_args

from game.cards.card import RARITIES
from game.cards.packs import collect
from game.core.checked import ContentError, Field
from game.profile import progress
from game.profile.checkout import Checkout
from game.profile.dates import read_date
from game.profile.gains import Gains, gains_between
from game.profile.holdings import LONGEST_ID, earn
from game.profile.keeper import Keeper
from game.profile.save import Document, Save
from game.rewards.events import RunFinished
from game.routing import routes
from game.routing.addresses import address_of
from game.run import saving
from game.run.actions import Action, Refused
from game.run.content import shipped
from game.run.daily import daily_seed
from game.run.events import Event
from game.run.model import NIGHTS
from game.run.run import Run
from game.run.street import ROWS

Result = Literal["won", "lost", "given_up"]
STOPS = NIGHTS * ROWS
FILE = "saved run"


class Ending(NamedTuple):
    result: Result
    coins: int  # with those of any order that it served, and of a card that was a spare
    card: str
    is_new_card: bool
    level_opened: int  # or 0
    stops_before: int  # on this seed; only those beyond them paid


class RunSession:
    """One at its first choice is not in the save yet, so looking at a link or a new run replaces nothing."""

    def __init__(self, keeper: Keeper, run: Run, ending: Ending | None = None) -> None:
        self.run, self.ending = run, ending
        self.events: list[Event] = []  # of the latest action; none after a reload
        self.gains = Gains()  # from the write that ended it
        self._keeper = keeper
        self._checkout = None if run.scene == "start" else Checkout(keeper, _kept_run)

    @property
    def link(self) -> routes.NewRun:
        return link_of(self.run)

    @property
    def address(self) -> str:
        return address_of(routes.RunInProgress() if self._checkout else self.link)

    @property
    def is_stale(self) -> bool:
        return bool(self._checkout and self._checkout.is_stale)

    @property
    def replaces_a_run(self) -> bool:
        """Its first action would give up another."""
        return self._checkout is None and self._keeper.save.night.is_under_way

    def apply(self, action: Action) -> list[Event]:
        """Raises `Refused`. If another tab has played on, nothing is written and the session is stale."""
        if self.ending:
            raise Refused("not_now")
        self.events = self.run.apply(action)
        self._keep("won" if self.run.scene == "won" else "lost" if self.run.scene == "lost" else None)
        return self.events

    def give_up(self) -> None:
        if self._checkout and not self.ending:
            self._keep("given_up")

    def _keep(self, result: Result | None) -> None:
        keeper, state = self._keeper, saving.to_json(self.run)
        keeper.last_game.goes_on("run")
        if self._checkout is None:
            _give_up_kept_run(keeper)
            self._checkout = Checkout(keeper, _kept_run)
        if result is None:
            self._checkout.change(partial(_with_document, document=state))
            return
        keeper.reload()
        before = keeper.save
        if self._checkout.change(partial(_settled, run=self.run, state=state, result=result, today=keeper.today())):
            self.gains = gains_between(before, keeper.save)
            ending = Field(keeper.save.night.run, FILE)["ending"]
            self.ending = _read_ending(ending) if ending.present else None


def resume(keeper: Keeper) -> RunSession | None:
    """The run in progress, or the last that ended. One that cannot be read is dropped, and raises `ContentError`."""
    keeper.reload()
    document = keeper.save.night.run
    if not document:
        return None
    field = Field(document, FILE)
    try:
        ending = _read_ending(field["ending"]) if field["ending"].present else None
        run = saving.from_json(field)
        if run.scene == "start" or (run.is_over and not ending):
            field["scene"].report("is not one that a run is saved in")
        field.raise_problems()
    except ContentError:
        keeper.change(lambda save: _with_document(save, {}) if save.night.run == document else save)
        raise
    return RunSession(keeper, run, ending)


def look_at(keeper: Keeper, link: routes.NewRun) -> RunSession:
    """It depends on nothing in the save, so a link is the same run for everyone."""
    return RunSession(keeper, Run(link.seed, link.level, [link.guest], teaches=link.teaches))


def link_of(run: Run) -> routes.NewRun:
    return routes.NewRun(run.seed, run.level, next(iter(run.pool), ""), run.teaches)


def new_run(save: Save, seed: int, level: int) -> routes.NewRun:
    """The collection widens its first choice, and it teaches until the player has passed a stop."""
    owned = [card for card, copies in save.mantimon.cards.items() if copies]
    return link_of(Run(seed, level, owned, teaches=not save.night.furthest))


def daily_run(date: str) -> routes.NewRun:
    return routes.NewRun(daily_seed(date))


def day_of(link: routes.NewRun, today: str) -> str:
    """The date whose daily run it is, if any."""
    digits = str(link.seed)
    date = read_date(f"{digits[:4]}-{digits[4:6]}-{digits[6:]}")
    return date if "2026" < date <= today and link == daily_run(date) else ""


def levels() -> int:
    return len(shipped().tuning.levels)


def highest_level(save: Save) -> int:
    return min(levels(), save.night.level_won + 1)


def _kept_run(save: Save) -> Document:
    return save.night.run


def _with_document(save: Save, document: Document) -> Save:
    return replace(save, night=replace(save.night, run=document))


def _give_up_kept_run(keeper: Keeper) -> None:
    try:
        kept = resume(keeper)
    except ContentError:
        return
    if kept:
        kept.give_up()


def _settled(save: Save, run: Run, state: Document, result: Result, today: str) -> Save:
    earlier, tally = save.night.stops_on(run.seed), run.tally
    event = RunFinished(run.seed, run.level, run.stops_passed, result == "won", tally.fights_won, tally.best_blow)
    paid, card, is_new = progress.record(save, event, today), "", False
    if event.is_won and event.stops > earlier:
        owned = paid.mantimon.cards
        team = (member.creature.card for member in run.party.team)
        haul = collect(owned, [min(team, key=lambda each: (owned.get(each.id, 0), -RARITIES.index(each.rarity)))])
        card, is_new = haul.pulls[0].card.id, haul.pulls[0].new
        paid = replace(paid, mantimon=earn(replace(paid.mantimon, cards=haul.owned), haul.coins))
    opened = highest_level(paid) * (highest_level(paid) > highest_level(save))
    ending = Ending(result, gains_between(save, paid).coins, card, is_new, opened, earlier)
    return _with_document(paid, state | {"ending": ending._asdict()})


def _read_ending(field: Field) -> Ending:
    card = field["card"].text(LONGEST_ID)
    return Ending(
        field["result"].choice(get_args(Result)),
        field["coins"].integer(0),
        card if card in shipped().creatures else "",
        field["is_new_card"].flag(),
        field["level_opened"].integer(0),
        field["stops_before"].integer(0),
    )

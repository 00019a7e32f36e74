"""Has a bot play one run, and keeps what a report needs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.run.actions import Action
from game.run.events import Event
from game.run.gains import Gains
from game.run.offers import start_offer
from game.run.run import Run
from game.run.summary import build_of
from game.tools.night_run.bots import BOTS
from game.tools.night_run.habits import HABITS

Watcher = Callable[[Run, Action], Callable[[Sequence[Event]], None]]  # is told before an action, and then after it
EACH = "each"


class Trial(NamedTuple):
    bot: str
    seed: int
    level: int = 1
    starter: str = ""  # that it must start with, or `EACH` for one by chance from all that can
    gift: str = ""  # a charm that it starts with, or `EACH`
    habit: str = ""


class Outcome(NamedTuple):
    is_won: bool
    stops: int
    swaps: int
    starter: str
    gift: str
    build: str
    ended_by: str  # a rival
    best_blow: int
    charms: tuple[str, ...]
    offered: tuple[str, ...]  # charms, as rewards after a fight
    taken: tuple[str, ...]  # of those


def play(trial: Trial, watch: Watcher | None = None) -> Outcome:
    run, chance, bot = Run(trial.seed, trial.level), Chance(~trial.seed), BOTS[trial.bot]
    content, starter, gift, habit = run.content, "", trial.gift, HABITS.get(trial.habit)
    if trial.starter:
        leader = chance.choice(content.leaders) if trial.starter == EACH else trial.starter
        run.offers = [start_offer(content, leader, chance)]
    if gift == EACH:
        gift = chance.choice(list(content.charms))
    if gift:
        Gains(content, run.party, []).charm(content.charms[gift])
    offered: list[str] = []
    taken: list[str] = []
    while not run.is_over:
        action = (habit and habit(run)) or bot(run, chance)
        if run.scene == "reward":
            charms = {number: offer.id for number, offer in enumerate(run.offers) if offer.kind == "charm"}
            offered += charms.values()
            taken += [charms[number] for number in action.values[:1] if number in charms]
        tell = watch(run, action) if watch else None
        events = run.apply(action)
        if tell:
            tell(events)
        starter = starter or run.party.team[0].creature.id
    is_won, held = run.scene == "won", tuple(charm.id for charm in run.party.charms)
    ended_by = run.fight.rival.id if run.fight and not is_won else ""
    return Outcome(
        is_won, run.stops_passed, run.tally.swaps, starter, gift, build_of(run.party), ended_by, run.tally.best_blow,
        held, tuple(offered), tuple(taken),
    )  # fmt: skip

"""The frame benchmark's Night Run: the last boss, against a party that the planner has built."""

from collections.abc import Iterator
from functools import cache
from itertools import count

from game.core.chance import Chance
from game.play.night_run import STOPS
from game.profile.night import Night
from game.profile.save import Save
from game.run import saving
from game.run.run import Run
from game.tools.bench.frames import GLANCE_MS
from game.tools.browser.driver import Driver
from game.tools.browser.plays import follow, play_fight_turn, store_save
from game.tools.night_run.bots import planned_action

MOST_ACTIONS = 30


@cache
def at_the_last_boss() -> Save:
    """With the first seed on which the planner gets there."""
    seeds = count(1)
    while True:
        run, chance = Run(next(seeds)), Chance(0)
        while not run.is_over:
            if run.fight and run.stops_passed == STOPS - 1:
                return Save(night=Night(run=saving.to_json(run)))
            run.apply(planned_action(run, chance))


def script(game: Driver) -> Iterator[str]:
    store_save(game, at_the_last_boss())
    follow(game, "run", "fight")
    game.page.wait_for_timeout(GLANCE_MS)
    yield "opening the Night Run"
    for _ in range(MOST_ACTIONS):
        if game.wait_for()["screen"] == "fight":
            play_fight_turn(game)
    yield "the Night Run's last boss"

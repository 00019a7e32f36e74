"""Saves and records that are damaged, or older than the content."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

from game.core.chance import Chance
from game.core.checked import ContentError, Field
from game.run import actions, saving
from game.run.content import shipped
from game.run.run import MAX_ACTIONS, Run
from game.tools.night_run.bots import BOTS


def played_until(scene):
    for seed in range(50):
        run, chance = Run(seed), Chance(seed)
        while not run.is_over and not (run.scene == scene and run.tally.swaps):
            run.apply(BOTS["greedy"](run, chance))
        if run.scene == scene:
            return run
    raise AssertionError(f"no run came to {scene}")


def problems(read, document):
    with pytest.raises(ContentError) as error:
        read(Field(document, "run"))
    return {problem.field: problem.message for problem in error.value.problems}


def places(value, path=()):
    """Each key, and the first entry of each list."""
    parts = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for key, part in parts:
        yield (*path, key)
        yield from places(part, (*path, key))


@pytest.mark.parametrize("scene", ["fight", "street", "shop", "tale", "lost"])
def test_a_damaged_save_is_refused_or_can_be_played_on(scene):
    saved, refused = json.loads(json.dumps(saving.to_json(played_until(scene)))), 0
    for *path, key in places(saved):
        for junk in (None, -1, 0, 10**6, "x", [], [7] * 4):
            parent = damaged = deepcopy(saved)
            for step in path:
                parent = parent[step]
            parent[key] = junk
            try:
                run = saving.from_json(Field(damaged, "run"))
            except ContentError:
                refused += 1
                continue
            for _ in range(3):
                if not run.is_over:
                    run.apply(run.legal_actions()[0])
    assert refused > 100


def test_a_run_outlives_a_retuning_but_no_longer_replays():
    run, old = played_until("fight"), shipped()
    rival = old.rivals[run.fight.rival.id]
    rival = rival._replace(phases=(rival.phases[0]._replace(moves=rival.phases[0].moves[:1]),))
    new = replace(old, edition="other", rivals={**old.rivals, rival.id: rival})
    run.fight.move_number = 1
    resumed = saving.from_json(Field(saving.to_json(run), "run"), new)
    assert (resumed.edition, resumed.fight.move_number, resumed.fight.board.board) == ("", 0, run.fight.board.board)
    assert list(problems(saving.replay, saving.record_json(resumed))) == ["edition"]


def test_a_record_names_the_action_that_cannot_be_played():
    record = saving.record_json(Run(1))
    assert problems(saving.replay, record | {"actions": ["t0", "g0", "a0"]}) == {
        "actions[2]": "cannot be played: hungry"
    }
    assert list(problems(saving.replay, record | {"actions": ["t0", "jump", 3], "level": 0})) == [
        "level",
        "actions[1]",
        "actions[2]",
    ]


def test_a_run_too_long_to_list_goes_on_and_its_record_is_refused():
    run = Run(1)
    run.apply(actions.take(0))
    for turn in range(MAX_ACTIONS):
        run.apply(actions.front(1 - turn % 2))
    assert saving.from_json(Field(saving.to_json(run), "run")).scene == "street"
    assert list(problems(saving.replay, saving.record_json(run))) == ["edition"]
    longer = saving.record_json(Run(1)) | {"actions": ["l"] * (MAX_ACTIONS + 1)}
    assert list(problems(saving.replay, longer)) == ["actions"]

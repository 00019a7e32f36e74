"""Invariants over whole runs of the shipped content."""

import json
from statistics import median

import pytest

from game.core.chance import Chance
from game.core.checked import Field
from game.core.words import Words, languages
from game.run import preview, saving
from game.run.content import shipped
from game.run.events import Began, Gained, Played, Told
from game.run.gains import Gains
from game.run.run import Run
from game.run.wording import Wording
from game.tools.night_run.bots import BOTS
from game.tools.night_run.playing import EACH, Trial, play


def reopened(run):
    return saving.from_json(Field(json.loads(json.dumps(saving.to_json(run))), "save"))


def loaded_run(seed, charms):
    """With charms enough to go far, and to set one another off."""
    run, chance = Run(seed, 1 + seed % 5, teaches=seed % 3 == 0), Chance(seed)
    left = list(run.content.charms.values())
    for _ in range(min(charms, len(left))):
        Gains(run.content, run.party, []).charm(chance.take(left))
    return run


def codes(events):
    """A resumed board numbers its tiles afresh."""
    return [getattr(event, "meters", event) for event in events]


@pytest.mark.parametrize("seed", range(4))
def test_a_run_reopened_before_every_action_goes_as_one_that_was_not(seed):
    run, chance = loaded_run(seed, 9), Chance(seed)
    while not run.is_over:
        action, twin = BOTS["greedy"](run, chance), reopened(run)
        assert (twin.tip, twin.legal_actions()) == (run.tip, run.legal_actions())
        assert codes(twin.apply(action)) == codes(run.apply(action))
        assert saving.to_json(twin) == saving.to_json(run)
    assert saving.to_json(reopened(run)) == saving.to_json(run)


@pytest.mark.parametrize("seed", range(3))
def test_a_record_replays_to_the_same_end(seed):
    run, chance = Run(seed, pool=shipped().leaders, teaches=seed == 1), Chance(seed)
    while not run.is_over:
        run.apply(BOTS["greedy"](run, chance))
    assert saving.to_json(saving.replay(Field(saving.record_json(run), "record"))) == saving.to_json(run)


def follow(tiles, event):
    """As a screen does: by the events alone."""
    if isinstance(event, Began):
        tiles.clear()
        tiles.update(event.board.tiles_by_cell())
    if not isinstance(event, Played):
        moved = {end: tiles.pop(start) for start, end in getattr(event, "carried", ())}
        tiles.update(moved | dict(getattr(event, "replaced", ())))
        spreads = getattr(event, "spreads", ())
    else:
        turn, spreads = event.turn, event.turn.spreads
        if turn.move:
            tiles[turn.move.first], tiles[turn.move.second] = tiles[turn.move.second], tiles[turn.move.first]
        for step in turn.passes:
            for cell in step.cleared:
                del tiles[cell]
            tiles.update((made.cell, made.tile) for made in step.made)
            for start, end in step.falls:
                tiles[end] = tiles.pop(start)
            tiles.update(step.spawns)
    for spread in spreads:
        if spread.type != "net":
            del tiles[spread.end]
    if isinstance(event, Played) and event.turn.shuffle:
        tiles.update(event.turn.shuffle)


@pytest.mark.parametrize("seed", range(8))
def test_the_events_tell_all_that_happens_and_each_has_words(seed):
    run, chance, tiles = loaded_run(seed, 3 * seed), Chance(seed), {}
    wording = Wording(Words(languages()[seed % len(languages())]), run.content)
    while not run.is_over:
        assert all(all(wording.offer(run, number)) for number in range(len(run.offers)))
        before = run.fight
        if before:
            assert wording.move(before.move, before)
            assert len(preview.of_move(before).losses) == len(run.party.team)
        events = run.apply(BOTS["greedy"](run, chance))
        if fight := before or run.fight:
            in_fight = [event for event in events if not isinstance(event, Gained | Told)]
            for event in in_fight:
                follow(tiles, event)
            assert tiles == fight.board.tiles()
            assert in_fight[-1].meters[:-1] == fight.meters()[:-1]
        for event in events:
            assert "{" not in wording.event(event, run.party, fight.rival.name if fight else {})


@pytest.mark.parametrize("seed", range(10))
def test_a_party_with_every_charm_still_comes_to_an_end(seed):
    run, chance = loaded_run(seed, 999), Chance(seed)
    for _ in range(2000):
        if not run.is_over:
            run.apply(BOTS["random"](run, chance))
    assert run.is_over


@pytest.mark.slow
def test_a_thousand_random_runs_end_and_few_are_won():
    outcomes = [play(Trial("random", seed, 1, EACH, EACH * (seed % 2))) for seed in range(1000)]
    assert max(each.swaps for each in outcomes) < 600
    assert sum(each.is_won for each in outcomes) < 50


@pytest.mark.slow
def test_the_planner_wins_runs_of_a_good_length():
    """Far looser than the figures in docs/balance.md: it catches a slip in a number."""
    outcomes = [play(Trial("planner", seed)) for seed in range(40)]
    won = [each.swaps for each in outcomes if each.is_won]
    assert 8 <= len(won) <= 34
    assert 150 <= median(won) <= 300

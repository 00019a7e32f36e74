"""Records, and the committed playthroughs that pin the rules."""

import json
from dataclasses import replace

import pytest

from game.core.chance import Chance
from game.core.checked import ContentError, Field, read_json
from game.core.paths import STAGES
from game.match3.endless import ENDLESS_STAGE
from game.match3.game import MAX_ACTIONS, Game
from game.match3.goals import Objective
from game.match3.pieces import SPECIALS
from game.match3.record import MAX_REPLAYED, from_record, to_record
from game.match3.stage_file import load_stage
from tests.match3.rerecord import PLAYTHROUGHS, story


def played(stage, turns):
    game, chance = Game(stage, 2**70 + 1), Chance(3)
    for turn in range(turns):
        if turn % 7 == 0:
            game.place_booster(chance.choice(SPECIALS), chance.choice(list(game.tiles())))
        game.play(chance.choice(game.legal_moves()))
    return game


def resumed(record):
    return from_record(Field(json.loads(json.dumps(record)), "save"))


def state(game):
    return game.stage, game.board, game.leaves(), game.goals, game.score, game.turns_played, game.boosters_used


def long_stage():
    stage = load_stage(STAGES / "stage_050.json")
    return replace(stage, moves=500, objectives=(*stage.objectives, Objective("collect", 1, 9999)))


@pytest.mark.parametrize(
    ("stage", "turns"),
    [(long_stage(), 0), (long_stage(), 12), (long_stage(), MAX_REPLAYED), (ENDLESS_STAGE, 9), (ENDLESS_STAGE, 2100)],
)
def test_a_resumed_game_goes_on_as_the_original_does(stage, turns):
    game = played(stage, turns)
    twin = resumed(to_record(game))
    assert twin.actions == game.actions
    for _ in range(5):
        assert state(twin) == state(game)
        move = game.legal_moves()[0]
        game.play(move)
        twin.play(move)


def test_a_game_can_be_watched_again_from_its_actions():
    game = played(long_stage(), 12)
    again = game.restarted()
    assert all(again.apply(action).valid for action in game.actions)
    assert again.tiles() == game.tiles()


def test_an_endless_record_stops_growing():
    game = played(ENDLESS_STAGE, MAX_ACTIONS + 100)
    assert (game.status, len(game.actions)) == ("playing", MAX_ACTIONS)
    assert len(json.dumps(to_record(game))) < 8000


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"version": 99}, "version"),
        ({"seed": "many"}, "seed"),
        ({"actions": "00"}, "actions"),
        ({"actions": "00u"}, "actions"),
        ({"actions": "00r" * 9999}, "actions"),
        ({"actions": "00r" * 500}, "position"),
        ({"stage": []}, "stage"),
        ({"endless": False}, "stage.moves"),
    ],
)
def test_a_damaged_record_is_refused_with_its_field(changes, field):
    with pytest.raises(ContentError) as refusal:
        resumed(to_record(played(ENDLESS_STAGE, 3)) | changes)
    assert refusal.value.problems[0].field == field


@pytest.mark.parametrize("piece", [0, -1, -2, 7, -20, 201])
def test_a_position_that_cannot_be_played_is_refused(piece):
    record = to_record(played(ENDLESS_STAGE, MAX_REPLAYED))
    record["position"]["board"] = [[piece] * 7] * 8
    with pytest.raises(ContentError, match="not a position of this stage"):
        resumed(record)


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_a_committed_playthrough_still_goes_the_same_way(path):
    """A change here means that saved games and replay links break: see "Changing a rule" in docs/rules.md."""
    assert story(from_record(read_json(path))) == path.with_suffix(".txt").read_text("utf-8")


def test_playthroughs_cover_both_rule_sets():
    assert {from_record(read_json(path)).stage.rules for path in PLAYTHROUGHS} == {"classic", "festival"}

"""Games of older rules go on as they began. rules_1.json was written by the release that had only rules 1."""

import json
from pathlib import Path

import pytest

from game.core.checked import Field
from game.match3.bots import greedy_move, hint
from game.match3.game import Game
from game.match3.pieces import Move
from game.match3.record import from_record, to_record
from game.routing import links

CASES = json.loads((Path(__file__).parent / "rules_1.json").read_text("utf-8"))
each_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


def opened(record):
    return from_record(Field(record, "save"))


def reached(game):
    return {
        "board": game.board,
        "leaves": [[*cell, layers] for cell, layers in sorted(game.leaves().items())],
        "left": [goal.left for goal in game.goals],
        "score": game.score,
        "status": game.status,
    }


def further_moves(case):
    return [Move(tuple(first), tuple(second)) for first, second in case["further"]]


@each_case
def test_a_record_opens_plays_on_by_its_own_rules_and_is_written_back_as_it_was(case):
    game = opened(case["record"])
    assert reached(game) == case["reached"]
    assert to_record(game) == case["record"]
    for move in further_moves(case):
        assert game.is_legal(hint(game)) and game.is_legal(greedy_move(game, game.chance.copy()))
        assert game.play(move).valid
        game = opened(to_record(game))
    assert reached(game) == case["then"]
    assert to_record(game)["version"] == 1


@each_case
def test_a_replay_link_is_watched_by_its_own_rules(case):
    watched = from_record(links.unpack(case["link"]))
    game = watched.restarted()
    assert all(game.apply(action).valid for action in watched.actions)
    assert reached(game) == case["reached"]


def by_the_newest_rules(case):
    old = opened(case["record"])
    game = Game(old.stage, old.seed)
    assert all(game.apply(action).valid for action in old.actions)
    assert to_record(game)["version"] == 2
    return game


def test_the_classic_rules_are_the_same_in_every_version():
    game = by_the_newest_rules(CASES["classic"])
    assert all(game.play(move).valid for move in further_moves(CASES["classic"]))
    assert reached(game) == CASES["classic"]["then"]


def test_only_new_games_take_the_leaf_under_a_new_special():
    case = CASES["special_on_a_leaf"]
    old, new = (
        game.play(further_moves(case)[0]).passes[0] for game in (opened(case["record"]), by_the_newest_rules(case))
    )
    assert {hit.cell for hit in new.hits} - {hit.cell for hit in old.hits} == {new.made[0].cell}


def test_only_new_games_clear_the_steam_beside_a_new_special():
    case = CASES["square_beside_steam"]
    old, new = (game.play(further_moves(case)[0]) for game in (opened(case["record"]), by_the_newest_rules(case)))
    assert old.spreads and not new.spreads
    assert [hit.type for hit in new.passes[0].hits] == ["steam"]


@pytest.mark.parametrize("name", ["envelopes_deliver_themselves", "lopsided_weights"])
def test_only_old_games_run_on_and_on(name):
    case = CASES[name]
    old, new = (game.play(further_moves(case)[0]) for game in (opened(case["record"]), by_the_newest_rules(case)))
    assert len(new.passes) < 25 < 199 < len(old.passes)

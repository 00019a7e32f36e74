"""What must hold on every shipped stage, and on any stage that the validator lets through."""

import json

import pytest

from game.core.chance import Chance
from game.core.checked import ContentError, parse_json
from game.core.paths import STAGES
from game.match3.game import Game
from game.match3.pieces import DISHES, DRAGON_FLY, FIRECRACKER, RICE_BOMB, ROW_POPPER, SPECIALS, TILE_KINDS, Move
from game.match3.stage import TOPICS
from game.match3.stage_file import load_stage, parse_stage
from tests.match3.boards import checked_play, collect, dishes, made, matching_cells, start

SHIPPED = [load_stage(path) for path in sorted(STAGES.glob("stage_*.json"))]
each_stage = pytest.mark.parametrize("stage", SHIPPED, ids=lambda stage: stage.key)


def play_at_random(game, chance, turns):
    for _ in range(turns):
        if game.status == "playing":
            checked_play(game, chance.choice(game.legal_moves()))


def swaps_by_trial(board):
    found = set()
    for r, row in enumerate(board):
        for c, one in enumerate(row):
            for r2, c2 in ((r, c + 1), (r + 1, c)):
                other = board[r2][c2] if r2 < len(board) and c2 < len(row) else None
                if one in TILE_KINDS and other in TILE_KINDS:
                    trial = [list(each) for each in board]
                    trial[r][c], trial[r2][c2] = other, one
                    matches = one != other and matching_cells(trial) & {(r, c), (r2, c2)}
                    if one in SPECIALS or other in SPECIALS or matches:
                        found.add(Move((r, c), (r2, c2)))
    return found


@each_stage
def test_random_play_keeps_the_board_sound(stage):
    for seed, rules in enumerate((stage.rules, "festival")):
        game = Game(stage.with_rules(rules), seed)
        assert not matching_cells(game.board)
        play_at_random(game, Chance(seed), 30)


@each_stage
def test_a_stage_survives_being_written_and_read(stage):
    assert parse_stage(parse_json(json.dumps(stage.to_json()).encode(), "copy.json"), stage.key) == stage


def test_every_stage_has_a_name_of_its_own_in_both_languages_and_every_lesson_is_taught():
    assert [stage.number for stage in SHIPPED] == list(range(1, len(SHIPPED) + 1))
    assert len({stage.title(language) for stage in SHIPPED for language in ("en", "vi")}) == 2 * len(SHIPPED)
    assert {stage.lesson.topic for stage in SHIPPED if stage.lesson} == set(TOPICS)


def hits(obstacle):
    return lambda passes: any(hit.type == obstacle for hit in passes[0].hits)


def makes(special):
    return lambda passes: list(made(passes[0]).values()) == [special]


SHOWS = {
    "swap": lambda passes: len(passes[0].cleared) == 3 and not passes[0].made,
    "popper": makes(ROW_POPPER),
    "firecracker": makes(FIRECRACKER),
    "rice_bomb": makes(RICE_BOMB),
    "dragon_fly": makes(DRAGON_FLY),
    "pair": lambda passes: len(passes[0].blasts) == 2,
    "chain": lambda passes: len(passes[0].blasts) > 2,
    "tap": lambda passes: len(passes[0].blasts) == 1,
    "envelope": lambda passes: passes[1].delivered,
    **{
        obstacle: hits(obstacle) for obstacle in ("scooter", "leaf", "crate", "steam", "net", "lantern", "cart", "drum")
    },
    "buffalo": lambda passes: passes[0].steps,
}


@pytest.mark.parametrize("stage", [each for each in SHIPPED if each.lesson and each.lesson.move], ids=lambda s: s.key)
def test_a_lessons_move_shows_its_idea_whatever_the_seed(stage):
    for seed in range(60):
        assert SHOWS[stage.lesson.topic](Game(stage, seed).play(stage.lesson.move).passes), seed


def random_game(chance):
    rules = chance.choice(["classic", "festival"])
    clutter = chance.choice(["#", "#S", "123456", "-|BFD", "#S123-|BFD"])
    if rules == "festival":
        clutter += chance.choice(["xyz", "~", "E", "xz~E"])
    symbols = clutter + "." * (len(clutter) * (1 + chance.below(4)))
    rows, columns = 3 + chance.below(5), 3 + chance.below(5)
    text = "\n".join(" ".join(chance.choice(symbols) for _ in range(columns)) for _ in range(rows))
    weights = [chance.choice([1, 1, 5, 1000]) for _ in DISHES[: 3 + chance.below(4)]]
    leaves = "\n".join(" ".join(chance.choice("..12") for _ in range(columns)) for _ in range(rows))
    objectives = [collect(1, 9999), *[{"type": "envelope", "target": 200}] * ("E" in text)]
    keys = {"rules": rules, "tiles": dishes(*weights), "leaves": leaves, "objectives": objectives}
    return start(text, matches=chance.below(4) == 0, seed=chance.below(1000), **keys)


def test_any_valid_stage_lists_exactly_the_legal_swaps_and_stays_sound():
    chance, played = Chance(1), 0
    while played < 150:
        try:
            game = random_game(chance)
        except ContentError:
            continue
        played += 1
        assert {move for move in game.legal_moves() if move.first != move.second} == swaps_by_trial(game.board)
        play_at_random(game, chance, 8)

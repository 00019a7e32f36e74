"""The editor's brushes for what lies over the maps, and its one-tap moves."""

from dataclasses import replace

import pytest

from game.core.checked import Field
from game.match3.fixtures import BossPlan, Fixtures
from game.match3.pieces import BOSS, DRUM
from game.match3.rating import rate
from game.screens.editor.draft import read_draft
from tests.match3.test_stages import SHIPPED


@pytest.fixture
def editor(play):
    player = play("workshop", calm=True)
    player.tap("new", "more_brushes")
    return player


def paint(player, brush, *cells):
    player.tap(f"brush_{brush}")
    for cell in cells:
        player.tap_cell(cell)


def cells_of(player, piece):
    rows = player.snapshot["board"]["cells"]
    return [(row, column) for row, ids in enumerate(rows) for column, at in enumerate(ids) if at == piece]


def test_every_fixture_is_painted_kept_and_played(editor):
    paint(editor, "net", (0, 0))
    paint(editor, "door", (0, 1), (0, 5))
    paint(editor, "boss", (4, 4))
    paint(editor, "buffalo", (2, 0), (2, 1), (3, 1))
    editor.tap("brush_current")
    editor.swipe((7, 6), (7, 4))
    editor.tap("setup", "more", "boss_kind", "health_more", "close")
    editor.reload()
    editor.tap("play")
    stage = editor.top.game.stage
    lane, trail = ((7, 6), (7, 5), (7, 4)), ((2, 0), (2, 1), (3, 1))
    assert stage.fixtures == Fixtures(((0, 0),), (lane,), ((1, 5),), (trail,), BossPlan("rat", 21, 3))
    assert {goal.type for goal in stage.objectives} == {"collect", "net", "boss", "buffalo"}


def test_a_large_obstacle_comes_and_goes_whole_and_there_is_one_boss(editor):
    paint(editor, "boss", (0, 0), (7, 6))
    assert cells_of(editor, BOSS) == [(6, 5), (6, 6), (7, 5), (7, 6)]
    paint(editor, "drum", (5, 4))
    assert (cells_of(editor, BOSS), editor.top.draft.fixtures.boss) == ([], None)
    paint(editor, "dealt", (6, 5))
    assert cells_of(editor, DRUM) == []


def test_an_unfinished_lane_is_kept_and_named_as_the_problem(editor):
    paint(editor, "current", (3, 3))
    editor.reload()
    assert editor.top.draft.fixtures.currents == (((3, 3),),)
    assert [problem.message.key for problem in editor.top.verdict.problems] == ["short_path"]


def test_every_shipped_stage_goes_through_the_editor_unchanged():
    for stage in SHIPPED:
        edited = read_draft(Field(stage.to_json(), "stage")).to_stage()
        assert set(edited.objectives) == set(stage.objectives), stage.key
        assert replace(edited, key=stage.key, objectives=stage.objectives) == stage


def test_one_tap_sets_the_moves_for_a_difficulty_and_undo_takes_it_back(editor):
    editor.tap("setup", "tune_hard")
    while editor.top.verdict.is_rating:
        editor.frame()
    *_, rating = rate(editor.top.verdict.stage)
    assert 0.4 <= rating.win_rate < 0.6
    assert str(editor.top.draft.moves) in editor.snapshot["message"]
    assert "stars" in editor.top.draft.kept
    editor.tap("undo")
    assert editor.top.draft.moves == 20

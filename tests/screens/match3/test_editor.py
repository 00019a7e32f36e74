import json

import pytest

from game.core.paths import STAGES
from game.host.events import FileChosen, TextEntered
from game.match3.pieces import DEALT, ENVELOPE, SCOOTER, VOID
from game.match3.stage_file import load_stage
from tests.desktop_player import Player
from tests.screens.match3.stage_play import play_well, small_stage


@pytest.fixture
def editor(play):
    player = play(calm=True)
    player.tap("show_all", "workshop", "new")
    return player


def cells(player):
    return player.snapshot["board"]["cells"]


def verdict(player):
    return player.top.sheet["verdict"].text


def enter(player, widget_id, text):
    player.tap(widget_id)
    player.send(TextEntered(text))


def import_file(player, name, data):
    player.tap("import_stage")
    player.send(FileChosen(name, data))
    player.settle()


def test_a_quick_stroke_paints_every_cell_on_its_way_and_is_one_step_of_undo(editor):
    editor.pointer("down", editor.cell_centre((0, 0)))
    editor.pointer("up", editor.cell_centre((0, 6)))
    editor.tap("brush_scooter")
    editor.tap_cell((4, 3))
    assert (cells(editor)[0], cells(editor)[4][3]) == ([VOID] * 7, SCOOTER)
    editor.tap("undo")
    assert (cells(editor)[0], cells(editor)[4][3]) == ([VOID] * 7, DEALT)
    editor.tap("undo")
    assert cells(editor)[0] == [DEALT] * 7


def test_the_validator_speaks_as_you_paint_and_a_broken_stage_cannot_be_played(editor):
    words = editor.app.ui.words
    editor.tap("brush_pho")
    editor.swipe((2, 1), (2, 3))
    assert verdict(editor) == words("problem.fixed_match.editor")
    editor.tap("play")
    assert (editor.screen, editor.snapshot["message"]) == ("editor", words("editor.mend_first"))
    editor.tap("undo")
    assert verdict(editor) == words("editor.playable")


def test_an_obstacle_brings_its_rules_and_its_objective(editor):
    editor.tap("brush_crate_2")
    editor.tap_cell((5, 3))
    stage = editor.top.verdict.stage.to_json()
    assert stage["rules"] == "festival"
    assert "crate" in [objective["type"] for objective in stage["objectives"]]


def test_a_number_out_of_range_is_refused_with_the_range(editor):
    editor.tap("setup")
    enter(editor, "rows", "13")
    assert (editor.snapshot["message"], len(cells(editor))) == (editor.top.ui.words("editor.range", low=3, high=12), 8)


def test_a_stage_is_made_rated_kept_shared_and_won_elsewhere(editor, tmp_path):
    enter(editor, "rename", "Góc phố")
    editor.tap_cell((0, 0))
    editor.tap("setup", "rows_less", "columns_less")
    enter(editor, "moves", "40")
    editor.tap("close", "dishes", "target_5_less", "target_5_less", "close", "rate")
    while editor.top.verdict.is_rating:
        editor.frame()
    assert "100%" in verdict(editor)
    editor.reload()
    editor.tap("back")
    assert editor.widgets["open_1"]["label"] == "Góc phố"
    editor.tap("open_1", "share")
    friend = Player(tmp_path / "friend", editor.host.clipboard.partition("#")[2], calm=True)
    assert (friend.snapshot["title"], friend.snapshot["board"]["moves_left"]) == ("Góc phố", 40)
    assert (len(cells(friend)), len(cells(friend)[0]), cells(friend)[0][0]) == (7, 6, VOID)
    play_well(friend)
    assert friend.screen == "won"


@pytest.mark.parametrize("number", [1, 22, 31, 38, 50])
def test_a_stage_file_as_windows_saves_it_comes_out_of_the_editor_the_same(play, number):
    player, path = play(calm=True), STAGES / f"stage_{number:03}.json"
    player.tap("show_all", "workshop")
    import_file(player, "mine.json", path.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    player.tap("export")
    (exported,) = player.host.downloads.iterdir()
    assert load_stage(exported).to_json() == load_stage(path).to_json()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"{", "is not JSON"), (b" " * 300_000, "over the limit"), (json.dumps({"moves": 3}).encode(), "grid.rows")],
    ids=["cut", "large", "incomplete"],
)
def test_a_bad_file_says_why_and_adds_nothing(play, data, cause):
    player = play(calm=True)
    player.tap("show_all", "workshop")
    import_file(player, "mine.json", data)
    assert cause in player.snapshot["texts"][0]
    assert not player.save.drafts


def test_deleting_asks_first(editor):
    editor.tap("back", "delete_1", "cancel")
    assert editor.save.drafts
    editor.tap("delete_1", "confirm")
    assert not editor.save.drafts


def test_undo_and_the_rating_are_there_after_a_test_play_and_ctrl_z_undoes(editor):
    editor.tap_cell((0, 0))
    editor.tap("dishes", "target_5_less", "target_5_less", "target_5_less", "close", "rate")
    while editor.top.verdict.is_rating:
        editor.frame()
    rated = verdict(editor)
    editor.tap("play", "pause", "map")
    assert (verdict(editor), "%" in rated) == (rated, True)
    editor.press(*["Undo"] * 4)
    assert cells(editor)[0][0] == DEALT
    editor.press("Redo")
    assert cells(editor)[0][0] == VOID


def test_the_brush_in_hand_is_named(editor):
    editor.tap("brush_crate_2")
    assert "Crate, two hits" in editor.snapshot["texts"]


def test_a_draft_with_a_problem_is_exported_under_its_name_and_comes_back_as_it_was(editor):
    enter(editor, "rename", "Góc phố / 2")
    editor.tap("brush_pho")
    editor.swipe((2, 1), (2, 3))
    editor.tap("export", "back")
    (exported,) = editor.host.downloads.iterdir()
    import_file(editor, exported.name, exported.read_bytes())
    first, second = editor.save.drafts.values()
    assert (exported.name, second, verdict(editor)) == (
        "goc-pho-2.json",
        first,
        editor.top.ui.words("problem.fixed_match.editor"),
    )


def test_an_imported_envelope_goal_goes_on_following_the_map(play):
    player, rows = play("workshop", calm=True), [[ENVELOPE, 0, 0, 0, 0], *[[0] * 5] * 4]
    stage = small_stage(rules="festival", tileMap=rows, objectives=[{"type": "envelope"}])
    import_file(player, "mine.json", json.dumps(stage).encode())
    player.tap("brush_envelope")
    player.tap_cell((0, 3))
    assert player.top.verdict.stage.objectives[0].target == 2

"""Where the browser will not promise to keep its storage, the menu offers a copy of the save."""

from functools import partial

from game.profile import backups, progress
from game.profile.save import read_save
from game.rewards.events import StageFinished
from tests.screens.match3.stage_play import play_well


def refusing(host):
    host.ask_to_keep_storage = lambda: setattr(host, "may_clear_storage", True)


def test_the_browser_is_asked_once_there_is_progress_and_a_promise_is_enough(play):
    asked = []
    player = play(
        "stage=1", calm=True, prepare=lambda host: setattr(host, "ask_to_keep_storage", lambda: asked.append(1))
    )
    assert asked == []
    play_well(player)
    player.tap("map", "back")
    assert (asked, "backup" in player.widgets) == ([1], False)


def test_the_offer_exports_the_save_and_returns_only_after_more_progress(play):
    player = play("stage=1", calm=True, prepare=refusing)
    play_well(player)
    player.tap("map", "back", "backup", "export_save")
    (exported,) = player.host.downloads.iterdir()
    assert (exported.name, read_save(exported.read_bytes(), "")) == (
        f"pho-logic-save-{player.host.today()}.json",
        player.save,
    )
    player.reload()
    assert "backup" not in player.widgets
    for number in range(backups.MILESTONES_BETWEEN):
        player.app.keeper.change(partial(progress.record, event=StageFinished(str(number), 1), today=""))
    player.reload()
    player.tap("backup", "cancel")
    assert "backup" not in player.widgets
    assert not player.cut_texts

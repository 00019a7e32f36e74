"""Two tabs on one save. The older one catches up, whether or not word of the other's write has reached it."""

import pytest

from game.host.events import StorageChanged, TextEntered
from game.match3.pieces import DEALT, VOID
from game.tools.browser.duels import next_tap
from tests.duel_player import play_duel
from tests.screens.match3.stage_play import link_to, long_stage, play_well, refuse_writes

told_or_not = pytest.mark.parametrize("told", [True, False])


def cells(player):
    return player.snapshot["board"]["cells"]


def hear(player, told=True):
    if told:
        player.send(StorageChanged())
        player.settle()


def said(player, key):
    return player.snapshot["message"] == player.top.ui.words(key)


@told_or_not
def test_an_older_tab_catches_up_with_a_stage_and_plays_on_from_there(play, told):
    older, newer = play("stage=9", calm=True), play("stage=9", calm=True)
    play_well(newer, moves=2)
    newer.tap("pause", "free_boost", "resume")
    newer.drag(newer.centre("booster_101"), newer.cell_centre(max(newer.top.game.tiles())))
    newer.settle()
    if told:
        hear(older)
    else:
        play_well(older, moves=1)
    assert (cells(older), older.save) == (cells(newer), newer.save)
    assert said(older, "tabs.caught_up")
    play_well(older, moves=1)
    assert (older.top.game.turns_played, older.top.game.boosters_used) == (3, 1)


@pytest.mark.parametrize("link", ["daily", "endless", link_to(long_stage())], ids=["daily", "endless", "shared"])
def test_every_mode_catches_up(play, link):
    older, newer = play(link, calm=True), play(link, calm=True)
    play_well(newer, moves=2)
    play_well(older, moves=1)
    assert cells(older) == cells(newer)


def test_a_swipe_that_waited_for_an_animation_does_not_overwrite_the_other_tab(play):
    older = play("stage=9")
    older.swipe(*older.top.game.legal_moves()[0])
    newer = play("stage=9", calm=True)
    play_well(newer, moves=2)
    older.top.act(older.top.game.legal_moves()[0])
    older.settle()
    assert (cells(older), older.save.games) == (cells(newer), newer.save.games)


def test_a_game_that_ended_in_the_other_tab_does_not_come_back(play):
    older = play("stage=1", calm=True)
    play_well(older, moves=1)
    play_well(play("stage=1", calm=True))
    play_well(older, moves=1)
    assert older.top.game.turns_played == 0
    assert older.save.stages["stage_001"].cleared


def test_a_result_stays_while_the_other_tab_plays_that_stage_and_again_joins_it(play):
    winner = play("stage=1", calm=True)
    play_well(winner)
    other = play("stage=1", calm=True)
    play_well(other, moves=1)
    hear(winner)
    assert winner.screen == "won"
    winner.tap("retry")
    assert cells(winner) == cells(other)


def test_tabs_that_only_look_leave_each_other_alone(play):
    first = play("stage=9", calm=True)
    shown = first.top
    for number in range(1, 10):
        play(f"stage={number}", calm=True)
    hear(first)
    assert first.top is shown


def test_moves_that_a_full_storage_held_back_do_not_overwrite_the_other_tabs_later(play):
    older, newer = play("stage=9", calm=True), play("stage=9", calm=True)
    write = older.host.storage.write
    refuse_writes(older)
    play_well(older, moves=1)
    play_well(newer, moves=3)
    older.host.storage.write = write
    hear(older)
    assert (cells(older), older.save.games) == (cells(newer), newer.save.games)


@told_or_not
def test_an_older_editor_catches_up_and_cannot_undo_the_other_tabs_work(play, told):
    older = play("workshop", calm=True)
    older.tap("new")
    older.tap_cell((0, 0))
    newer = play(older.host.place, calm=True)
    newer.tap_cell((0, 1))
    hear(older, told)
    older.tap("undo", "undo")
    assert cells(older)[0][:3] == [VOID, VOID, DEALT]
    assert older.save.drafts == newer.save.drafts


def test_a_draft_that_was_deleted_in_the_other_tab_stays_deleted(play):
    older = play("workshop", calm=True)
    older.tap("new", "rename")
    play("workshop", calm=True).tap("delete_1", "confirm")
    older.send(TextEntered("Too late"))
    older.settle()
    assert (older.screen, older.save.drafts) == ("workshop", {})


@told_or_not
def test_an_older_duel_says_that_it_is_behind_and_then_catches_up(play, told):
    older, newer = play("duel=easy&seed=7", calm=True), play("duel=easy&seed=7", calm=True)
    ahead = play_duel(newer, lambda now: now["duel"]["turn"] > 2)["duel"]
    if told:
        hear(older)
    else:
        older.tap(next_tap(older.snapshot))
    assert (older.screen, older.save.duels) == ("notice", play(calm=True).save.duels)
    older.tap("ok")
    assert older.snapshot["duel"] == ahead


def test_a_duel_that_ended_in_the_other_tab_pays_once(play):
    older = play("duel=easy&seed=7", calm=True)
    play_duel(older, lambda now: now["duel"]["turn"] > 2)
    newer = play("duel=easy&seed=7", calm=True)
    play_duel(newer)
    older.tap(next_tap(older.snapshot), "ok")
    assert (older.snapshot["duel"]["turn"], older.save.mantimon) == (0, newer.save.mantimon)


def test_an_older_deck_builder_catches_up_and_cannot_undo_the_other_tabs_work(play):
    older = play("mantimon", calm=True)
    older.tap("take", "close", "decks", "new", "add_lan_cub", "more", "rename")
    newer = play(older.host.place, calm=True)
    newer.tap("add_lan_cub")
    older.send(TextEntered("Old cards"))
    older.settle()
    older.tap("undo")
    assert [*older.save.mantimon.decks.values()][-1].cards == {"lan_cub": 2}
    newer.tap("more", "delete", "confirm")
    older.tap("add_chili_imp")
    assert (older.screen, len(older.save.mantimon.decks)) == ("decks", 1)


def test_a_reset_in_one_tab_is_not_undone_by_a_game_in_another(play):
    older = play("stage=9", calm=True)
    play_well(older, moves=2)
    play(calm=True).tap("settings", "reset", "confirm")
    play_well(older, moves=1)
    assert older.top.game.turns_played == 0

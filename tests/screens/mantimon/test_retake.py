import pytest

from game.core.words import languages
from game.play.duels.missed_win import ID
from tests.desktop_player import PORTAL, TINY_PHONE
from tests.duel_player import play_duel, with_near_miss
from tests.screens.tour import assert_usable


def lose(play, **device):
    player = play(calm=True, **device)
    player.app.keeper.change(with_near_miss)
    player.follow("duel")
    end_turn(player)
    return searched(player)


def end_turn(player):
    player.tap("end_turn")
    assert player.screen == "duel_over"


def searched(player):
    while player.snapshot["searching"]:
        player.frame()
    return player


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [TINY_PHONE, PORTAL])
def test_the_offer_and_all_the_hints_fit(play, size, language):
    player = lose(play, size=size, language=language)
    assert "7" in player.widgets["retake"]["label"]
    assert_usable(player)
    player.tap("retake", "hint", "hint", "hint")
    assert "hint" not in player.widgets and not player.cut_texts


def test_a_missed_win_is_failed_reloaded_solved_and_pays_nothing(play):
    player = lose(play)
    paid = player.save
    player.tap("retake")
    start = player.snapshot["duel"]
    end_turn(player)
    assert "retake" not in player.widgets and "again" in player.widgets
    player.reload()
    assert player.snapshot["duel"] == start
    halfway = play_duel(player, lambda now: not now["duel"]["mine"]["cards"])["duel"]
    player.reload()
    assert player.snapshot["duel"] == halfway != start
    assert play_duel(player)["result"] == "won" and "done" in player.widgets
    assert player.save == paid
    player.follow(f"puzzle={ID}")
    assert player.screen not in ("duel", "duel_over")


def test_the_offer_is_still_there_after_watching_the_duel_again(play):
    player = lose(play)
    player.tap("watch")
    assert "retake" in searched(player).widgets


def test_nothing_is_offered_after_a_win_or_a_loss_with_no_missed_win(play):
    player = play(calm=True)
    player.app.keeper.change(with_near_miss)
    player.follow("duel")
    assert play_duel(player)["result"] == "won" and "retake" not in searched(player).widgets
    player.follow("duel=easy&seed=7")
    player.tap("pause", "resign", "confirm")
    assert player.snapshot["result"] == "lost" and "retake" not in searched(player).widgets


def test_a_second_tab_takes_up_the_attempt_where_the_first_left_it(play):
    first = lose(play)
    first.tap("retake")
    second = play(f"puzzle={ID}", calm=True)
    halfway = play_duel(first, lambda now: not now["duel"]["mine"]["cards"])["duel"]
    second.tap("end_turn")
    assert second.save.duels == play().save.duels and play(f"puzzle={ID}", calm=True).snapshot["duel"] == halfway

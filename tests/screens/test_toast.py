"""Which messages follow the player to the next screen."""

import pytest


@pytest.mark.parametrize(("key", "follows"), [("road.lit", False), ("save.refused", True)])
def test_a_message_stays_behind_with_its_screen_unless_it_is_about_the_save(play, key, follows):
    player = play("road", calm=True)
    player.app.director.say(key)
    player.tap("play")
    assert player.screen == "stage"
    assert bool(player.snapshot["message"]) == follows


def test_a_message_that_comes_with_a_change_of_screen_is_shown_on_the_new_one(play):
    player = play("road", calm=True)
    player.tap("stage_58")
    player.follow("pack=absent")
    assert player.snapshot["message"] == player.app.ui.words("pack.absent")

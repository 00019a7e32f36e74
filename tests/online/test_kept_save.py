"""The save, kept with an account and carried to another device."""

import json

from game.online.kept_save import portable
from game.profile.save import Save
from tests.online.steps import ask, hear, press, reach
from tests.screens.match3.stage_play import clear_road, refuse_writes


def kept(player, server):
    return ask(player, server, "save")["data"]


def two_devices(visit):
    """The account keeps the first one's save, and the second has another."""
    first = visit()
    clear_road(first, 5)
    first.tap("save")
    press(first, "keep_mine")
    hear(first, "The two are the same")
    second = visit(like=first)
    clear_road(second, 2)
    second.change_settings(music_volume=10)
    reach(second, "lobby")
    assert "differs" in second.widgets["save"]["label"]
    second.tap("save")
    hear(second, "The two differ")
    return first, second


def test_it_is_carried_without_its_settings_and_a_wrong_tap_is_undone(visit, server):
    first, second = two_devices(visit)
    mine, coins = portable(second.save), ask(first, server, "me")["coins"]
    press(second, "take_theirs")
    assert (portable(second.save), second.save.settings.music_volume) == (portable(first.save), 10)
    second.reload()
    press(second, "bring_back")
    press(second, "confirm")
    assert portable(second.save) == mine
    second.reload()
    hear(second, "The two differ")
    assert (kept(first, server), ask(first, server, "me")["coins"]) == (portable(first.save), coins)


def test_the_accounts_save_is_set_aside_before_it_is_replaced(visit, server):
    first, second = two_devices(visit)
    press(second, "keep_mine")
    assert kept(second, server) == portable(second.save)
    first.reload()
    hear(first, "The two differ")
    press(second, "bring_back")
    press(second, "confirm")
    assert portable(second.save) == portable(first.save)


def test_nothing_is_replaced_that_cannot_be_set_aside(visit, server):
    first, second = two_devices(visit)
    mine = second.save
    refuse_writes(second)
    for choice in ("keep_mine", "take_theirs"):
        press(second, choice)
        hear(second, "nothing was changed")
    assert (second.save, kept(first, server)) == (mine, portable(first.save))


def test_a_choice_made_on_an_old_copy_is_refused(visit, server):
    first, second = two_devices(visit)
    clear_road(first, 9)
    first.reload()
    hear(first, "The two are the same")
    press(second, "keep_mine")
    hear(second, "Another device has just changed")
    assert kept(first, server) == portable(first.save)


def test_the_copy_follows_progress_but_not_a_reset(visit, server):
    player, _ = two_devices(visit)
    player.follow("menu")
    clear_road(player, 9)
    player.follow("online")
    assert kept(player, server) == (furthest := portable(player.save))
    player.follow("menu")
    player.app.keeper.change(lambda _: Save())
    player.follow("online=save")
    hear(player, "The two differ")
    assert kept(player, server) == furthest


def test_a_save_from_a_newer_release_is_left_alone(visit, server):
    player = visit()
    ask(player, server, "save", "PUT", {"revision": 0, "data": json.dumps({"game": "pho-logic", "version": 99})})
    player.tap("save")
    hear(player, "newer version")
    assert not player.widgets.keys() & {"keep_mine", "take_theirs"}

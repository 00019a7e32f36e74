from dataclasses import replace

import pytest

from game.cards.formats import formats
from game.profile.save import TableSetup


@pytest.fixture
def player(play):
    player = play("mantimon", calm=True)
    player.tap("take", "close", "free")
    return player


def test_a_reload_and_a_look_at_the_other_format_keep_the_whole_setup(player):
    player.tap("format_classic", "level_hard", "house", "weakness_more", "win_deck", "done", "deck_2")
    player.tap([name for name in player.widgets if name.startswith("lent_")][2])
    before = player.snapshot["widgets"]
    player.tap("format_quick")
    assert player.widgets["house"]["label"] == "House rules"
    player.tap("format_classic")
    player.reload()
    assert player.snapshot["widgets"] == before
    player.tap("duel")
    usual = formats()["classic"]
    assert player.top.table.view.format == replace(usual, weakness=usual.weakness + 1, wins=("prizes", "creatures"))


def test_two_tabs_keep_each_others_choices(player, play):
    other = play("mantimon=free", calm=True)
    other.tap("house", "bench_more")
    player.tap("level_easy")
    player.reload()
    kept = player.save.free_play
    assert (kept.level, kept.house["quick"]) == ("easy", {"bench": formats()["quick"].bench + 1})


def test_a_setup_that_makes_no_sense_gives_the_usual_one(player):
    usual, odd = player.snapshot["widgets"], TableSetup("blitz", "oracle", ("gone",), {"quick": {"bench": 99}})
    player.app.keeper.change(lambda save: replace(save, free_play=odd))
    player.reload()
    assert player.snapshot["widgets"] == usual

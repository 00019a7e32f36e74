import pytest

from game.cards.deck_text import deck_to_text
from game.cards.decks import starters
from game.host.events import FileChosen
from tests.screens.mantimon.test_stall import answer

FIRE = deck_to_text(starters("quick")[0].cards)


@pytest.fixture
def player(play):
    """At the list of decks, owning only the Water starter."""
    player = play("mantimon", calm=True)
    player.tap("starter_water", "take", "close", "decks")
    return player


def newest(player):
    return list(player.save.mantimon.decks.values())[-1]


def said(player):
    return " ".join(player.snapshot["texts"])


def test_filling_says_what_it_would_drop_and_leaves_the_deck_in_use_alone(player):
    player.tap("paste")
    answer(player, FIRE)
    pasted = newest(player)
    player.tap("fill")
    assert "own: 2 Lân Cub, 2 Drum Lân" in said(player) and "No attack would use: 10 Ember" in said(player)
    player.tap("close")
    assert newest(player) == pasted
    player.tap("fill", "confirm")
    assert newest(player).cards["water_energy"] >= 9 and "fire_energy" not in newest(player).cards
    assert "Ready" in player.widgets["status"]["label"]
    player.tap("back")
    assert player.save.mantimon.deck == "starter" and "In use" in player.widgets["deck_starter"]["label"]
    assert not player.cut_texts


@pytest.mark.parametrize("format_id", ["quick", "classic"])
def test_a_deck_that_is_ready_is_chosen_by_its_button_and_stays_chosen(player, format_id):
    player.tap("new", "more", f"format_{format_id}", "use")
    assert (player.screen, player.save.mantimon.deck) == ("notice", "starter")
    player.tap("ok", "fill")
    assert player.widgets["use"]["label"] == "Use deck"
    player.tap("use", "use")
    player.reload()
    assert player.widgets["use"]["label"] == "In use"
    player.tap("back")
    in_use = [name for name, widget in player.widgets.items() if "In use" in widget["label"]]
    assert in_use == [f"deck_{player.save.mantimon.deck}"] != ["deck_starter"]


@pytest.mark.parametrize(("how", "after"), [("empty", {}), ("paste", {"fire_energy": 2}), ("file", {"fire_energy": 2})])
def test_whatever_wipes_a_deck_asks_first_and_can_be_undone(player, how, after):
    def wipe():
        player.tap("more")
        if how == "empty":
            player.tap("empty")
        elif how == "paste":
            player.tap("paste")
            answer(player, "2 Ember")
        else:
            player.send(FileChosen("deck.txt", b"2 Ember"))
            player.settle()

    player.tap("deck_starter")
    before = newest(player)
    wipe()
    player.tap("cancel")
    assert (player.screen, newest(player)) == ("builder", before)
    wipe()
    player.tap("confirm")
    assert newest(player).cards == after
    player.tap("undo")
    assert newest(player) == before


def test_a_list_with_a_sideboard_is_imported_without_it_once_the_player_agrees(player):
    player.tap("paste")
    answer(player, "2 Bowl Carp\nSideboard:\n3 Ember")
    assert "3 cards are left out" in said(player)
    player.tap("confirm")
    assert (player.screen, newest(player).cards) == ("builder", {"bowl_carp": 2})


def test_a_name_that_cannot_be_drawn_is_refused_with_the_reason(player):
    player.tap("deck_starter", "more", "rename")
    answer(player, "水 🐉")
    assert "cannot draw" in said(player) and newest(player).name == "River Rising"
    player.tap("ok", "rename")
    answer(player, "Rồng Nước")
    assert newest(player).name == "Rồng Nước"

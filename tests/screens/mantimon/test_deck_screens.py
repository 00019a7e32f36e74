from collections import Counter
from dataclasses import replace

import pytest

from game.cards.catalogue import catalogue
from game.cards.crafting import missing, price_of
from game.cards.deck_text import deck_to_text
from game.cards.decks import starters
from game.cards.field import good_decks
from game.cards.formats import formats
from game.core.words import languages
from game.host.events import FileChosen
from tests.desktop_player import TINY_PHONE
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


def own(player, cards, coins=0):
    player.change_holdings(lambda had: replace(had, coins=coins, cards=dict(missing(cards, {}))))
    player.settle()


def test_the_builder_offers_the_good_decks_nearest_first_and_one_tap_makes_one_once(player):
    good = good_decks()[-1]
    own(player, good.cards)
    player.tap("deck_starter", "good_decks")
    listed = [name.removeprefix("good_") for name in player.top.tab_stops() if name.startswith("good_")]
    lacking = {deck.id: missing(deck.cards, good.cards).total() for deck in good_decks()}
    assert [lacking[name] for name in listed] == sorted(lacking.values())
    for _ in range(2):
        player.follow(f"mantimon=good_decks:{good.id}")
        assert "craft" not in player.widgets
        player.tap("make")
        assert "Ready" in player.widgets["status"]["label"]
    assert (len(player.save.mantimon.decks), newest(player).cards) == (2, good.cards)


@pytest.mark.parametrize("steps", [("craft", "confirm", "done", "make"), ("make", "craft", "confirm", "done")])
def test_what_a_good_deck_lacks_is_shown_and_crafted_before_or_after_it_is_made(player, steps):
    good = good_decks()[0]
    lacking = {good.cover.id: good.cards[good.cover.id]}
    own(player, Counter(good.cards) - Counter(lacking), coins=price_of(lacking))
    player.follow(f"mantimon=good_decks:{good.id}")
    first = next(widget for name, widget in player.widgets.items() if name.startswith("card_"))
    assert first["id"] == f"card_{good.cover.id}" and "You have 0" in first["label"] and "missing" in said(player)
    player.tap(*steps, "use")
    holdings = player.save.mantimon
    assert (holdings.coins, holdings.decks[holdings.deck].cards) == (0, good.cards)


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_every_good_deck_fits_a_small_phone(play, language):
    player = play("mantimon", calm=True, size=TINY_PHONE, language=language, ratio=2)
    player.tap("take", "close", "decks", "good_decks")
    for _ in good_decks():
        player.press("PageDown")
    for good in good_decks():
        player.follow(f"mantimon=good_decks:{good.id}")
        player.tap("make", "back")
    assert len(player.save.mantimon.decks) == len(good_decks()) + 1 and not player.cut_texts


@pytest.mark.parametrize(
    ("rule", "need"), [({"copies": 1}, "2 copies, but 1 is the most"), ({"deck_size": 40}, "30 of its 40 cards")]
)
def test_after_a_rule_has_changed_a_deck_keeps_its_cards_and_says_what_it_needs(player, monkeypatch, rule, need):
    before = newest(player)
    monkeypatch.setitem(formats(), "quick", replace(formats()["quick"], **rule))
    player.reload()
    assert need in player.widgets["deck_starter"]["label"]
    player.tap("deck_starter")
    assert need in player.widgets["status"]["label"] and newest(player) == before
    player.tap("fill")
    if player.screen == "fill":
        player.tap("confirm")
    assert "Ready" in player.widgets["status"]["label"]


@pytest.mark.parametrize("language", languages())
def test_a_short_handed_deck_can_be_used_says_its_price_and_is_filled_to_a_full_team(play, language):
    player = play("mantimon", calm=True, size=TINY_PHONE, language=language, ratio=2)
    player.tap("take", "close", "decks", "paste")
    answer(player, "2 Lân Cub\n28 Ember")
    rules = formats()["quick"]
    facts = {"prizes": rules.prizes_for(2), "more": rules.full_team - 2, "damage": 30}
    price = player.app.ui.words("stall.short_handed", count=2, **facts)
    player.tap("use")
    assert price in player.widgets["status"]["label"]
    key = player.save.mantimon.deck
    player.follow("mantimon=ladder:be_na")
    assert price in player.widgets["deck"]["label"]
    player.follow("mantimon=decks")
    assert price in player.widgets[f"deck_{key}"]["label"]
    player.tap(f"deck_{key}", "fill", "confirm")
    assert price not in player.widgets["status"]["label"] and not player.cut_texts
    assert sum(count for card, count in newest(player).cards.items() if catalogue()[card].hp) >= rules.full_team


def test_the_place_after_the_last_deck_starts_another(player):
    player.tap("blank")
    assert (player.screen, len(player.save.mantimon.decks), newest(player).cards) == ("builder", 2, {})

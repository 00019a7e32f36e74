"""The road, from a new player's first tap to the ending."""

import json
from pathlib import Path

import pytest

from game.core.words import languages
from game.play.features import FEATURES
from game.profile.save import read_save
from game.rewards.rates import rates
from tests.screens.match3.stage_play import clear_road, play_well, refuse_writes
from tests.screens.tour import assert_usable

RELEASED = Path(__file__).parents[2] / "profile" / "saves" / "version_2_festival.json"
MODES = {"mantimon", "orders", "daily", "endless", "workshop"}


def said(player):
    return " ".join(player.snapshot["texts"])


def test_one_tap_puts_a_new_player_in_a_stage_whose_stars_light_a_stall(play):
    player = play(calm=True)
    assert not MODES & player.widgets.keys()
    player.tap("play")
    assert player.screen == "stage"
    player.swipe(*player.snapshot["board"]["hint"])
    player.settle()
    assert 101 in {cell for row in player.snapshot["board"]["cells"] for cell in row}
    play_well(player)
    assert "Coins buy packs" in said(player)
    player.tap("next")
    assert "1 of 5 stalls" in said(player)
    assert player.top._stalls.lit == 0
    player.wait(1)
    assert player.top._stalls.lit == 1
    player.reload()
    assert player.top._stalls.lit == 1
    player.tap("play")
    assert player.host.place == f"stage={player.app.campaign.journey.places[1].stage}"


def test_each_mode_is_introduced_once_and_is_then_on_the_menu(play):
    player, told = play(calm=True), []
    clear_road(player, 11)
    for _ in range(len(FEATURES) + 1):
        player.follow("stage=1&seed=1")
        play_well(player)
        told.append(player.top.sheet["news"].text)
    assert told == [*(player.app.ui.words(f"feature.{feature}") for feature in FEATURES), ""]
    player.follow("")
    assert player.widgets.keys() >= MODES


def test_a_new_player_may_ask_for_every_mode_at_once(play):
    player = play(calm=True)
    player.tap("show_all")
    player.reload()
    assert player.widgets.keys() >= MODES


def test_each_stage_opens_the_next_and_a_link_opens_any(play):
    player = play("road", calm=True)
    _, second, third = (f"stage_{place.stage}" for place in player.app.campaign.journey.places[:3])
    clear_road(player, 1)
    player.tap(third)
    assert (player.screen, "locked" in player.widgets[third]["label"]) == ("map", True)
    player.tap(second)
    assert player.screen == "stage"
    player.follow("stage=150")
    assert player.snapshot["title"].startswith("Banyan Tree 13")


def test_a_chest_pays_once_though_two_tabs_open_it(play):
    first = play("road", calm=True)
    clear_road(first, 12)
    second = play("road", calm=True)
    first.tap("chest")
    assert first.screen == "chest"
    second.tap("chest")
    assert second.screen == "map"
    assert (second.save.mantimon.coins, second.save.journey.packs) == (rates().chest.coins, rates().chest.packs)
    first.tap("later", "play")
    assert first.host.place == "road=bakery"


def test_a_chest_that_cannot_be_saved_stays_shut(play):
    player = play("road", calm=True)
    clear_road(player, 12)
    refuse_writes(player)
    player.tap("chest")
    assert (player.screen, player.save.journey.chests, player.save.mantimon.coins) == ("map", (), 0)


def test_a_keeper_offers_a_duel_that_leads_back_to_the_road(play):
    player = play("mantimon", calm=True)
    player.tap("take")
    player.follow("road=wharf")
    player.tap("duel")
    assert (player.screen, player.snapshot["title"]) == ("rival", "Chú Bảy")
    player.tap("duel")
    player.reload()
    player.tap("pause", "leave")
    assert player.host.place == "road=wharf"


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_every_district_and_every_line_of_its_keeper_fits(play, language):
    player, lines = play(language=language, calm=True), set()
    journey = player.app.campaign.journey
    for district in journey.districts:
        player.follow(f"road={district.id}")
        before = sum(place.district.number < district.number for place in journey.places)
        for cleared in (0, 6, len(district.stages) - 1, len(district.stages)):
            clear_road(player, before + cleared)
            assert_usable(player)
            lines.add(player.top.sheet["line"].text)
    player.follow("ending")
    while "next" in player.widgets:
        player.tap("next")
        lines.add(player.top.sheet["line"].text)
    assert len(lines) == 5 * len(journey.districts) + 1
    assert not player.cut_texts


def test_the_ending_waits_for_the_last_stage_and_then_plays_by_itself(play):
    player = play("ending")
    assert player.screen == "map"
    clear_road(player, 125)
    player.follow("ending")
    player.wait(45)
    assert "250 of 375 stars" in said(player)


def test_a_released_save_keeps_all_and_lights_what_its_stars_have_earned(play):
    text = RELEASED.read_text("utf-8")
    player, released = play(calm=True, prepare=lambda host: host.storage.write("save", text)), json.loads(text)
    assert player.widgets.keys() >= MODES | {"free_boost"}
    player.tap("play")
    player.wait(3)
    assert "11 sao. Đã sáng 3 trên 5" in said(player)
    save, before = player.save, read_save(text.encode(), "save")
    assert (save.stages, save.boosters, save.games) == (before.stages, before.boosters, released["games"])
    assert save.mantimon.coins == released["mantimon"]["coins"]
    player.follow("stage=33")
    assert (player.top.game.turns_played, player.top.game.version) == (3, 1)
    assert "booster_104" in player.widgets


def test_the_road_and_a_boss_are_played_without_their_far_art(play, monkeypatch):
    monkeypatch.setattr("game.render.atlas._fetched", {})
    monkeypatch.setattr("game.render.atlas._decoded", {})

    def go_offline(host):
        fetch = host.fetch

        def fetch_near(name):
            if "district_" in name or "boss_" in name:
                raise OSError(name)
            return fetch(name)

        host.fetch = fetch_near

    player = play("road=river", prepare=go_offline)
    assert player.snapshot["title"] == "Floating Market"
    player.follow("stage=129")
    play_well(player, moves=1)
    assert player.top.game.turns_played == 1


@pytest.mark.parametrize("cleared", [5, 7, 9, 11])
def test_the_menus_small_buttons_stay_in_the_middle_as_they_come(play, cleared):
    player = play(calm=True)
    clear_road(player, cleared)
    shown = [name for name in ("daily", "orders", "endless", "workshop") if name in player.widgets]
    middle = sum(player.centre(name)[0] for name in shown) / len(shown)
    assert middle == pytest.approx(player.centre("play")[0], abs=2)

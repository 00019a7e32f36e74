"""The game with a content pack, and then without it."""

from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.cards.catalogue import catalogue, own_cards
from game.cards.deck_text import deck_from_file, deck_from_text, deck_to_text
from game.cards.economy import economy
from game.cards.packs import odds, packs
from game.play.duels.bouts import Bout
from game.play.night_run import new_run
from game.profile.holdings import Holdings, KeptDeck
from game.profile.save import Save
from game.run.content import shipped
from game.screens.mantimon import seating
from tests.desktop_player import DESKTOP, TINY_PHONE
from tests.duel_player import play_duel
from tests.packs.authors import editing, installed, start
from tests.screens.match3.stage_play import play_well
from tests.screens.tour import assert_usable

ODD_TEXT = "{0.__class__} %s <b>{x"


def at_the_stall(play, **options):
    player = play("mantimon", calm=True, **options)
    player.tap("take", "close")
    player.change_holdings(lambda had: replace(had, coins=1000))
    return player


def said(player):
    return " ".join(player.host.announcements)


def test_a_packs_road_is_on_the_map_and_keeps_its_own_stars(play, hue):
    with installed(hue):
        player = play("road", calm=True)
        player.tap("side_road", "road_hue")
        assert (player.snapshot["title"], player.host.place) == ("Huế", "pack=hue&page=1")
        player.tap("stage_1")
        play_well(player, 1)
        assert player.host.place == "pack=hue&stage=1"
        player.follow("")
        assert player.widgets["resume"]["label"] == "Continue Huế 1"
        player.tap("resume")
        assert player.top.game.turns_played == 1
        play_well(player)
        assert (player.screen, list(player.save.stages)) == ("won", ["hue.stage_001"])
        player.tap("next")
        assert player.host.place == "pack=hue&stage=2"


def test_a_packs_ids_and_names_never_touch_the_games(hue):
    with editing(hue / "cards/kites.json") as kites:
        kites["cards"][2] |= {"id": "iced_tea", "name": {"en": "Iced Tea"}, "art": "kite_reel"}
        kites["cards"][1]["evolvesFrom"] = "lan_cub"
    (hue / "cards/puzzles.json").unlink()
    with installed(hue):
        assert catalogue().items() >= own_cards().items()
        assert catalogue()["hue.flute_kite"].evolves_from == "lan_cub"
        deck = {"iced_tea": 1, "hue.iced_tea": 2, "hue.paper_kite": 2}
        assert deck_from_text(deck_to_text(deck)).cards == deck
        assert shipped.__wrapped__().edition == shipped().edition


@pytest.mark.parametrize("rarity", ["common", "legendary"])
def test_no_shop_pack_pays_for_itself_in_spares(hue, rarity):
    with editing(hue / "cards/kites.json") as kites:
        kites["cards"] = [card | {"rarity": rarity} for card in kites["cards"]]
    with installed(hue):
        pack = packs()["hue.cards"]
        assert odds(pack) == [{rarity: 1}] * 5
        assert pack.price >= max(100, 5 * economy().spare[rarity] + 1)


def test_its_cards_are_sold_and_its_puzzle_is_played(play, hue):
    with installed(hue):
        player = at_the_stall(play)
        player.tap("shop", "set_hue.cards", "odds", "close", "buy", "skip")
        assert {pull.card.partition(".")[0] for pull in player.save.mantimon.opening.pulls} == {"hue"}
        assert player.host.picture("cards/hue.paper_kite", (60, 48))
        player.follow("mantimon=puzzles")
        assert "puzzle_hue.more_string" in player.top.tab_stops()
        player.follow("puzzle=hue.more_string")
        assert (player.screen, player.host.place) == ("duel", "puzzle=hue.more_string")


def test_a_night_run_is_the_same_for_one_who_owns_its_cards(hue):
    with installed(hue):
        collector = Save(mantimon=Holdings(cards={"hue.paper_kite": 4}))
        assert new_run(collector, 7, 1) == new_run(Save(), 7, 1)


def test_its_scenery_is_drawn_and_its_text_stays_text(play, hue):
    (hue / "art/scenery").mkdir()
    Image.new("RGB", (20, 20), "#00FF00").save(hue / "art/scenery/road.png")
    with editing(hue / "pack.json") as manifest:
        manifest["name"] = {"en": ODD_TEXT}
    with editing(hue / "texts/en.json") as texts:
        texts["stage.1"] = ODD_TEXT[::-1]
    with installed(hue):
        player = play("pack=hue", calm=True)
        assert player.snapshot["title"] == ODD_TEXT
        assert pygame.transform.average_color(player.picture())[1] > 200
        player.tap("stage_1", "pause")
        assert f"{ODD_TEXT} 1 · The Kite" in player.snapshot["texts"]
        assert ODD_TEXT[::-1] in said(player)


def test_a_save_keeps_what_it_holds_from_a_pack_that_is_absent(play, hue):
    with installed(hue):
        player, cards = at_the_stall(play), deck_from_file((hue / "deck.txt").read_bytes()).cards
        deck = KeptDeck("Kites", "quick", cards)
        player.change_holdings(lambda had: replace(had, decks=had.decks | {"k": deck}, deck="k", puzzles=("hue.x",)))
        seating.start(player.app.router.mantimon._stall, Bout("free", level="easy", decks=(cards, cards)))
        player.settle()
        player.follow("pack=hue&stage=1")
        play_well(player)
        player.follow("pack=hue&stage=2")
        play_well(player, 1)
        player.follow("mantimon=shop:hue.flute_kite")
        player.tap("buy")
        before = player.save

    player = play(calm=True)
    assert "resume" not in player.widgets
    for link in ("pack=hue", "pack=hue&stage=2", "puzzle=hue.more_string"):
        player.follow(link)
        assert player.screen == "menu" and "That pack is not here" in said(player)
    for page in ("shop", "collection", "decks", "builder:k", "profile", "puzzles", "free", "ladder", ""):
        player.follow(f"mantimon={page}")
        assert_usable(player)
    player.tap("resume")
    assert player.screen == "mantimon" and "It is kept" in said(player)
    assert player.save == before

    with installed(hue):
        player = play("mantimon", calm=True)
        assert player.screen == "opening"
        player.follow("duel")
        assert play_duel(player)["screen"] == "duel_over"


@pytest.mark.parametrize("size", [TINY_PHONE, DESKTOP])
def test_many_packs_can_all_be_reached(play, tmp_path, size):
    with installed(*(start(tmp_path / f"pack{number}") for number in range(7))):
        player = at_the_stall(play, size=size)
        for page in ("shop", "collection"):
            player.follow(f"mantimon={page}")
            while "set_pack6.cards" not in player.widgets:
                assert_usable(player)
                player.tap("set_more")
            player.tap("set_pack6.cards")
            assert player.widgets["set_pack6.cards"]["pressed"]
        player.follow("side")
        player.tap("roads")
        player.press("End")
        player.settle()
        player.tap("road_pack6")
        assert player.snapshot["title"] == "Pack6"

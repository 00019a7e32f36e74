import dataclasses

import pytest

from game.cards.catalogue import catalogue
from game.cards.economy import economy
from game.cards.puzzles import puzzles
from game.host.events import FileChosen, Link, TextEntered, Wheel
from game.host.storage import StorageError
from game.play.duels.rivals import ladder
from tests.duel_player import play_duel
from tests.screens.match3.stage_play import play_well


@pytest.fixture
def player(play):
    """At the hub, with the free deck."""
    player = play("mantimon", calm=True)
    player.tap("take", "close")
    return player


def answer(player, text):
    player.send(TextEntered(text))
    player.settle()


def test_a_new_player_reaches_a_first_pack_in_six_taps(play):
    player = play()
    player.tap("show_all", "mantimon", "starter_water", "take", "close", "shop", "buy")
    holdings = player.save.mantimon
    assert (player.screen, holdings.starter, holdings.statistics.packs) == ("opening", "water", 1)
    for pull in holdings.opening.pulls:
        player.tap("reveal")
        assert catalogue()[pull.card].name["en"] in player.snapshot["texts"][0]
    player.tap("reveal", "done")
    assert player.screen == "shop"


def test_paying_and_receiving_are_one_write_and_a_failed_one_costs_nothing(player, monkeypatch):
    player.tap("shop")
    before, write, saves = player.save, player.host.storage.write, []

    def refuse(key, text):
        raise StorageError("full")

    monkeypatch.setattr(player.host.storage, "write", refuse)
    player.tap("buy")
    assert (player.screen, player.save) == ("shop", before) and "no coins were spent" in player.snapshot["message"]
    monkeypatch.setattr(player.host.storage, "write", lambda key, text: saves.append(key) or write(key, text))
    player.tap("buy")
    assert (player.screen, saves.count("save")) == ("opening", 1)


def test_a_reload_during_an_opening_shows_the_same_pack(player):
    player.tap("shop", "buy", "reveal")
    bought = player.save.mantimon
    player.reload()
    assert (player.screen, player.save.mantimon) == ("opening", bought)


def test_each_star_pays_once_and_the_result_says_so(play):
    player = play("stage=1&seed=1", calm=True)
    play_well(player)
    coins = player.save.stages["stage_001"].stars * economy().star
    assert f"{coins} coins for card packs" in player.snapshot["texts"]
    player.send(Link("stage=1&seed=1"))
    player.settle()
    play_well(player)
    assert player.save.mantimon.coins == coins and not player.top.sheet["coins"].visible


def test_the_collection_is_searched_without_accents_filtered_and_scrolled(player):
    def shown():
        return [name.removeprefix("card_") for name in player.widgets if name.startswith("card_")]

    player.tap("collection", "search")
    answer(player, "DOM dom")
    assert shown()[:2] == ["wick_firefly", "lantern_firefly"]
    assert all("đom đóm" in catalogue()[name].name["vi"].lower() for name in shown())
    player.tap("clear", "filter", "rarity_legendary", "element_water", "done")
    assert {(catalogue()[name].rarity, catalogue()[name].element) for name in shown()} == {("legendary", "water")}
    player.tap("clear")
    first = shown()
    player.send(Wheel(100, 400, 900))
    player.settle()
    assert not set(first) & set(shown())


def test_the_builder_checks_each_change_keeps_it_and_fills_the_rest(player):
    player.tap("decks", "new", "add_lan_cub", "add_lan_cub", "add_lan_cub")
    assert "2 of its 30" in player.widgets["status"]["label"] and "2" in player.snapshot["message"]
    player.reload()
    player.tap("fill")
    assert "Ready" in player.widgets["status"]["label"]
    player.tap("undo")
    assert [deck.cards for deck in player.save.mantimon.decks.values()][-1] == {"lan_cub": 2}


def test_a_deck_goes_out_and_comes_back_as_text_and_a_bad_list_changes_nothing(player):
    player.tap("decks", "deck_starter", "more", "copy", "close", "back", "paste")
    answer(player, player.host.clipboard.replace("\n", "\r\n"))
    first, second = player.save.mantimon.decks.values()
    assert first.cards == second.cards
    player.tap("back")
    for data, words in (
        (b"2 Ember\n1 Kite", "Line 2"),
        ("2 Ember".encode("utf-16"), "UTF-8"),
        (b"999 Ember\n" * 2, "60"),
    ):
        player.send(FileChosen("deck.txt", data))
        player.settle()
        assert words in player.snapshot["texts"][0]
        player.tap("ok")
    assert len(player.save.mantimon.decks) == 2


def test_the_guided_duel_points_the_way_to_a_win_and_pays_once(player):
    for _ in range(2):
        player.tap("help", "teach", "confirm")
        assert player.snapshot["duel"]["turn"] == 0
        assert play_duel(player)["result"] == "won"
        player.tap("leave")
        assert player.snapshot["coins"] == economy().starting_coins + economy().lesson


def test_beating_a_rival_opens_the_next_and_counts_in_the_profile(player):
    player.tap("ladder", "rival_2")
    assert player.screen == "ladder"
    player.tap("rival_1", "duel")
    while play_duel(player)["result"] != "won":
        player.tap("again")
    assert player.snapshot["coins"] == economy().duel_win["easy"] + economy().first_win
    player.tap("next")
    assert (player.screen, player.save.mantimon.rivals) == ("rival", {next(iter(ladder())): 1})
    player.tap("close", "back", "profile")
    assert "Wins: 1" in player.snapshot["texts"]


def test_house_rules_reach_the_duel(player):
    player.tap("free", "format_classic", "house", "deckSize_less", "hand_less", "done", "duel")
    assert [player.snapshot["duel"]["mine"][pile] for pile in ("hand", "deck")] == [6, 44]


def test_a_puzzle_gives_hints_fails_and_is_solved_for_coins(player):
    player.tap("puzzles", "puzzle_one_more_ember", "hint", "hint")
    assert any("Pounce is not enough" in text for text in player.snapshot["texts"])
    player.tap("ok", "attack_1")
    assert player.snapshot["result"] == "lost"
    player.tap("again")
    assert play_duel(player)["coins"] == economy().puzzle["easy"]
    assert player.save.mantimon.puzzles == ("one_more_ember",)


@pytest.mark.parametrize("link", ["duel=expert", "duel=easy&seed=x", "puzzle=none"])
def test_a_link_that_makes_no_sense_opens_the_menu(play, link):
    assert play(link, calm=True).screen == "menu"


def test_the_desktop_says_that_online_play_is_for_the_browser(player):
    player.tap("online")
    assert "in the browser" in player.snapshot["message"]


def test_a_site_shows_online_play_only_once_it_has_a_servers_address(play):
    player = play("mantimon", calm=True, prepare=lambda host: setattr(host, "site_url", "https://pho.example/"))
    player.tap("take", "close")
    assert "online" not in player.widgets
    player.tap("settings")
    for typed, kept in (("ftp://x y", ""), (" Duels.Example.org/ ", "https://duels.example.org")):
        player.tap("server")
        answer(player, typed)
        assert player.save.settings.server == kept
    player.tap("close")
    assert "online" in player.widgets


def test_a_collection_ten_times_as_large_is_scrolled_to_its_end_and_searched(request, monkeypatch):
    cub = catalogue()["lan_cub"]
    for number in range(600):
        monkeypatch.setitem(catalogue(), f"cub_{number}", dataclasses.replace(cub, id=f"cub_{number}", set="cubs"))
    player = request.getfixturevalue("player")
    player.tap("collection")
    player.send(Wheel(100, 400, 90_000))
    player.settle()
    assert "card_cub_599" in player.widgets
    assert len(player.widgets) < 30
    player.tap("search")
    answer(player, "whale")
    assert "card_lord_whale" in player.widgets


def test_a_long_list_of_puzzles_opens_at_the_first_unsolved_one_and_is_sifted_by_difficulty(request, monkeypatch):
    first = next(iter(puzzles().values()))
    for number in range(30):
        monkeypatch.setitem(puzzles(), f"more_{number}", first._replace(id=f"more_{number}", difficulty="hard"))
    player = request.getfixturevalue("player")
    player.change_holdings(lambda had: dataclasses.replace(had, puzzles=tuple(puzzles())[:-1]))
    player.tap("puzzles")
    assert "puzzle_more_29" in player.widgets
    player.tap("level_easy")
    easy = [f"puzzle_{puzzle.id}" for puzzle in puzzles().values() if puzzle.difficulty == "easy"]
    assert [name for name in player.top.tab_stops() if name.startswith("puzzle_")] == easy
    assert player.widgets["level_easy"]["label"] == f"Easy, {len(easy)} of {len(easy)}"

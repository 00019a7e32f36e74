import json
from pathlib import Path

import pytest

from game.cards.ai import LEVELS
from game.cards.economy import economy
from game.cards.field import good_decks
from game.core.checked import ContentError, Field
from game.core.words import Words, languages
from game.play.duels.bouts import Bout, BoutInPlay
from game.play.duels.rivals import ladder, parse_ladder, rivals_in
from game.play.duels.session import Ending
from tests.desktop_player import TINY_PHONE
from tests.screens.tour import beat_rivals

FIRST, SECOND = rivals_in(1), rivals_in(2)
RELEASED = Path(__file__).parents[2] / "profile" / "saves" / "version_3.json"


@pytest.fixture
def player(play):
    player = play("mantimon", calm=True)
    player.tap("take", "close")
    return player


def win(player, rival):
    bout = Bout("ladder", rival.id, rival.level, decks=(rival.deck, rival.deck))
    in_play = BoutInPlay(player.app.keeper, player.host.fresh_seed, bout, "main")
    return in_play.keep({}, Ending("won", "prizes"))


def test_each_rival_comes_back_a_level_harder_with_a_good_deck():
    good = [deck.cards for deck in good_decks()]
    for first, second in zip(FIRST, SECOND, strict=True):
        assert (second.person, LEVELS.index(second.level)) == (first.person, LEVELS.index(first.level) + 1)
        assert second.deck in good and second.deck != first.deck
    assert FIRST[-1].deck in good and FIRST[0].deck not in good


def test_a_deck_that_the_field_does_not_have_is_refused():
    entry = {"id": "be_na", "level": "easy", "deck": good_decks()[0].id, "rematch": "nothing"}
    with pytest.raises(ContentError, match="rematch"):
        parse_ladder(Field({"rivals": [entry]}, "ladder.json"))


@pytest.mark.parametrize("language", languages())
def test_every_rival_has_lines_of_its_own_in_each_round_and_they_fit(play, language):
    words, moments = Words(language), ("hello", "again", "beaten", "wins")
    keys = [f"rival.{rival}.{moment}" for rival in ladder() for moment in moments]
    assert all(key in words for key in keys) and len({words(key) for key in keys}) == len(keys)
    player = play("mantimon", calm=True, size=TINY_PHONE, language=language, ratio=2)
    player.tap("take", "close")
    beat_rivals(player, FIRST)
    for rival in SECOND:
        player.follow(f"mantimon=ladder:{rival.id}")
        assert words(f"rival.{rival.id}.hello") in player.snapshot["texts"]
    assert not player.cut_texts


def test_the_second_round_is_shut_by_tab_and_by_link_until_the_last_rival_is_beaten(player):
    beat_rivals(player, FIRST[:-1])
    player.tap("ladder", "round_2")
    assert player.widgets["round_1"]["pressed"] and "locked" in player.widgets["round_2"]["label"]
    for link in (f"mantimon=ladder:{SECOND[0].id}", f"keeper={SECOND[0].id}"):
        player.follow(link)
        assert player.screen != "rival"
    assert win(player, FIRST[-1]).note == "stall.note.second_round"
    player.follow("mantimon=ladder")
    assert player.widgets["round_2"]["pressed"] and "Round 2" in player.widgets["rival_1"]["label"]
    player.tap("round_1")
    player.reload()
    assert player.widgets["round_1"]["pressed"]


def test_a_rematch_is_played_with_its_good_deck_and_survives_a_reload(player):
    beat_rivals(player, FIRST)
    player.tap("ladder", "rival_2", "duel")
    player.reload()
    (kept,) = player.save.duels.values()
    assert (player.screen, kept.bout["level"], kept.bout["decks"][1]) == ("duel", SECOND[1].level, SECOND[1].deck)


def test_a_rematch_has_a_first_win_of_its_own_which_pays_what_was_offered_once(player):
    beat_rivals(player, FIRST)
    rival, rates = SECOND[0], economy()
    for coins in (rates.duel_win[rival.level] + rates.rematch_win, rates.duel_win[rival.level]):
        player.follow(f"mantimon=ladder:{rival.id}")
        assert any(f"pays {coins} coins" in text for text in player.snapshot["texts"])
        assert win(player, rival).coins == coins
    assert player.save.mantimon.rivals == {each.id: 1 for each in FIRST} | {rival.id: 2}


def test_a_released_save_that_had_beaten_the_ladder_keeps_its_wins_and_finds_the_second_round_open(play):
    save = json.loads(RELEASED.read_bytes())
    save["mantimon"] |= {"rivals": {rival.person: 3 for rival in FIRST}, "opening": None}
    save["settings"]["language"] = "en"
    player = play("mantimon=ladder", calm=True, prepare=lambda host: host.storage.write("save", json.dumps(save)))
    assert player.widgets["round_2"]["label"] == f"Round 2, 0 of {len(SECOND)}"
    player.tap("round_1")
    assert "beaten 3 times" in player.widgets["rival_10"]["label"]

import json

import pytest

from game.cards.puzzles import puzzles
from game.core.words import languages
from game.host.events import Link
from game.tools.browser.duels import next_tap
from tests.desktop_player import PORTAL, TINY_PHONE
from tests.duel_player import Keeper, deal, play_duel, secret_cards, sit_down
from tests.screens.tour import assert_usable


def labelled(player, name, kind):
    return next(each["id"] for each in player.widgets.values() if each["id"].startswith(kind) and name in each["label"])


@pytest.mark.parametrize(("level", "seed", "calm"), [("easy", 7, False), ("medium", 3, True)])
def test_a_whole_duel_by_taps_ends_once_on_the_engines_table_and_tells_no_secret(play, level, seed, calm):
    keeper = Keeper()
    session = deal(level, seed, keep=keeper)
    player = sit_down(play(calm=calm), session)

    def watch(now):
        told = json.dumps([now, player.host.announcements], ensure_ascii=False)
        assert [card for card in secret_cards(player) if card.id in told or card.name["en"] in told] == []
        assert player.top.table.view == session.duel.view(0)

    assert play_duel(player, watch)["screen"] == "duel_over"
    assert len(keeper.endings) == 1
    assert {"card_shuffle", "card_draw", "energy", "lunge", "knockout"} <= set(player.host.audio.played)


@pytest.mark.parametrize(("size", "language", "decks"), [(TINY_PHONE, "vi", (2, 3)), (PORTAL, "en", (4, 0))])
@pytest.mark.slow
def test_a_classic_table_stays_usable_to_the_end(play, size, language, decks):
    player = sit_down(play(size=size, language=language, calm=True), deal(rules="classic", decks=decks, prizes=3))
    assert play_duel(player, lambda _: assert_usable(player))["screen"] == "duel_over"
    assert not player.cut_texts


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_every_puzzles_hints_and_the_guided_duels_words_fit(play, language):
    player = play("mantimon", size=TINY_PHONE, language=language, calm=True, ratio=2)
    player.tap("take", "teach")
    play_duel(player)
    for puzzle in puzzles().values():
        player.send(Link(f"puzzle={puzzle.id}"))
        player.settle()
        player.tap(*["hint"] * (len(puzzle.hints) + 1))
    assert not player.cut_texts


def test_cards_are_played_by_dragging(play):
    player = play("puzzle=one_more_ember")
    cub = labelled(player, "Lân Cub", "creature")
    player.drag(player.centre(labelled(player, "Ember", "hand")), player.centre(cub))
    player.settle()
    player.drag(player.centre(labelled(player, "Chili Imp", "hand")), (180, 300))
    player.settle()
    mine = player.snapshot["duel"]["mine"]
    assert (mine["active"]["energy"], mine["bench"][-1]["card"]) == (["fire", "fire"], "chili_imp")


def test_a_puzzle_is_solved_by_keys_alone(play):
    player = play("puzzle=one_more_ember", calm=True)
    while player.snapshot["focus"] != labelled(player, "Ember", "hand"):
        player.press("Tab")
    player.press("Enter", "Enter")
    player.settle()
    player.press("2")
    player.settle()
    assert player.snapshot["result"] == "won"


def test_what_is_legal_glows_and_anything_else_says_why_not(play):
    player = play("puzzle=one_more_ember", calm=True)
    assert [player.widgets[attack]["legal"] for attack in ("attack_1", "attack_2")] == [True, False]
    player.tap("attack_2")
    assert "Lân Cub needs 1 more energy of the right kind." in player.snapshot["texts"]


def test_holding_a_card_enlarges_it(play):
    player = play("puzzle=one_more_ember", calm=True)
    player.pointer("down", player.centre(labelled(player, "Paddy Crab", "creature")))
    player.wait(1)
    assert player.snapshot["card"] == "paddy_crab"


def test_a_reload_in_the_middle_of_a_choice_resumes_it_with_the_log(play):
    player = play("duel=medium&seed=8", calm=True)
    before = play_duel(player, lambda now: now["duel"]["turn"] and now["duel"]["choice"])
    player.reload()
    assert (player.snapshot["duel"], player.snapshot["widgets"]) == (before["duel"], before["widgets"])
    player.tap("log")
    assert len(player.snapshot["texts"]) > 3


def test_only_pause_leads_out_and_resigning_asks_first(play):
    player = play("duel=easy&seed=7", calm=True)
    play_duel(player, lambda now: now["duel"]["turn"] > 2)
    player.tap("pause", "resign", "cancel")
    assert player.save.duels
    player.tap("resign", "confirm")
    assert (player.snapshot["result"], player.snapshot["coins"], player.save.duels) == ("lost", 0, {})


def test_two_players_see_no_hand_until_the_device_has_been_passed(play):
    session = deal(level=None)
    player, handovers = sit_down(play(calm=True), session), 0
    while session.duel.turn < 4:
        if "ready" in player.widgets:
            handovers += 1
            assert player.snapshot["duel"]["mine"]["cards"] == []
            assert all(
                token.lying.card is None
                for token in player.app.director.base.table.tokens.values()
                if token.lying.zone == "hand"
            )
        player.tap(next_tap(player.snapshot))
    assert handovers >= 4


def test_a_resize_during_an_attack_changes_nothing(play):
    player = play("puzzle=one_more_ember")
    player.tap(labelled(player, "Ember", "hand"), labelled(player, "Lân Cub", "creature"))
    player.tap_at(player.centre("attack_2"))
    player.wait(0.7)
    player.resize(PORTAL)
    player.settle()
    assert player.snapshot["result"] == "won"


def test_an_idle_table_with_reduced_motion_is_not_drawn_again(play):
    player = play("puzzle=one_more_ember", calm=True)
    player.wait(2)
    flips = player.host.flips
    player.wait(1)
    assert player.host.flips == flips

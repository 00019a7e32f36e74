import itertools

import pygame
import pytest

from game.screens.help.topics import chapters
from game.ui.words import languages
from tests.desktop_player import DESKTOP, PHONE, PORTAL, TINY_PHONE
from tests.screens.tour import tour

NOTCH = (47, 0, 34, 0)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [TINY_PHONE, PORTAL, DESKTOP])
def test_no_text_is_cut_and_every_control_is_named_in_reach_and_a_finger_wide(play, size, language):
    player = play(size=size, language=language, calm=True, ratio=1 if size == DESKTOP else 2)
    for stop in tour(player):
        for widget in player.snapshot["widgets"]:
            rect = pygame.FRect(widget["rect"])
            assert widget["label"], (stop, widget)
            assert min(rect.size) >= 44, (stop, widget)
            assert pygame.FRect((0, 0), size).contains(rect), (stop, widget)
            assert player.top.control_at(*(value * player.host.ratio for value in rect.center)).id == widget["id"]
    assert not player.cut_texts


@pytest.mark.parametrize("language", languages())
def test_every_topic_of_the_help_and_every_page_of_the_map_fits(play, language):
    player = play(language=language, calm=True)
    player.tap("help")
    for _, (chapter, topics) in itertools.product(("classic", "festival"), chapters().items()):
        player.tap(chapter, *(f"topic_{topic.id}" for topic in topics))
        if chapter == list(chapters())[-1]:
            player.tap("festival_rules")
    player.tap("back", "play", *["next_page"] * 9)
    assert "stage_50" in player.widgets
    assert not player.cut_texts


@pytest.mark.parametrize("language", languages())
def test_every_lesson_and_stage_name_fits(play, language):
    player = play(language=language, calm=True)
    for entry in player.app.market.campaign.entries:
        player.app.router.stage(entry)
        player.settle()
    assert player.host.place == "stage=50"
    assert not player.cut_texts


def test_controls_keep_out_of_a_notch(play):
    player = play(size=PHONE, calm=True)
    player.resize(PHONE, NOTCH)
    safe = pygame.FRect(0, NOTCH[0], PHONE[0], PHONE[1] - NOTCH[0] - NOTCH[2])
    for stop in tour(player):
        assert [each["id"] for each in player.snapshot["widgets"] if not safe.contains(each["rect"])] == [], stop


def test_tab_reaches_every_control(play):
    player = play(calm=True)
    for stop in tour(player):
        reached = set()
        for _ in range(len(player.widgets) + 2):
            player.press("Tab")
            reached.add(player.snapshot["focus"])
        assert reached >= set(player.widgets), stop

import itertools

import pygame
import pytest

from game.core.words import languages
from game.render.atlas import LATE_FOLDER, sprite_index
from game.render.painter import stamps_in
from game.screens.help.topics import chapters
from game.ui.screen import SIGNPOSTS
from tests.content import LAST_STAGE
from tests.desktop_player import DESKTOP, PHONE, PORTAL, TINY_PHONE
from tests.screens.match3.stage_play import ALL_GOALS, link_to
from tests.screens.tour import assert_usable, tour

NOTCH = (47, 0, 34, 0)
LARGER = [pytest.param(size, marks=pytest.mark.slow) for size in (PORTAL, DESKTOP)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [TINY_PHONE, *LARGER])
def test_no_text_is_cut_and_every_control_is_named_in_reach_and_a_finger_wide(play, size, language):
    player = play(size=size, language=language, calm=True, ratio=1 if size == DESKTOP else 2)
    for _ in tour(player):
        assert_usable(player)
    assert not player.cut_texts


@pytest.mark.parametrize("language", languages())
def test_every_topic_of_the_help_and_every_page_of_the_map_fits(play, language):
    player = play(language=language, calm=True)
    player.tap("help")
    for _, (chapter, topics) in itertools.product(("classic", "festival"), chapters().items()):
        player.tap(chapter, *(f"topic_{topic.id}" for topic in topics))
        if chapter == list(chapters())[-1]:
            player.tap("festival_rules")
    player.follow("map=1")
    while "next_page" in player.widgets:
        player.tap("next_page")
    assert f"stage_{player.app.campaign.side_road.entries[-1].number}" in player.widgets
    assert not player.cut_texts


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_every_lesson_and_stage_name_fits(play, language):
    player = play(language=language, calm=True)
    for entry in player.app.campaign.entries:
        player.app.router.follow(f"stage={entry.number}")
        player.settle()
    assert player.host.place == f"stage={LAST_STAGE}"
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
        reached, shown = set(), set(player.widgets)
        for _ in range(200):  # a list scrolls as the focus moves
            if reached >= shown:
                break
            player.press("Tab")
            reached.add(player.snapshot["focus"])
        assert reached >= shown, stop


@pytest.mark.parametrize("size", [TINY_PHONE, DESKTOP])
@pytest.mark.slow
def test_a_toast_covers_no_title_and_no_way_out(play, size):
    player = play(size=size, calm=True)
    for stop in tour(player):
        toast, widgets = player.app.director.toast.rect(player.top), player.top.sheet.widgets
        assert [name for name in SIGNPOSTS if name in widgets and widgets[name].rect.colliderect(toast)] == [], stop


@pytest.mark.parametrize("size", [TINY_PHONE, PORTAL])
def test_every_goal_that_a_stage_can_have_is_large_enough_to_read(play, size):
    player = play(link_to(ALL_GOALS), size=size, calm=True)
    centres = [pygame.Vector2(player.top.hud.goals.centre(goal)) for goal in player.top.hud.goals.counters]
    assert len(centres) >= 11
    assert min(first.distance_to(second) for first, second in itertools.combinations(centres, 2)) >= 34


def test_every_screen_names_the_late_art_that_it_draws(play):
    player, index = play(calm=True), sprite_index()
    for stop in tour(player):
        recipes = [
            source for source, *_ in stamps_in(player.host.painter.record(player.top.draw)) if isinstance(source, tuple)
        ]
        late = {
            name.partition("/")[0]
            for _, name, *_ in recipes
            if index.get(name, {}).get("page", "").startswith(LATE_FOLDER)
        }
        assert late <= {group for screen in player.app.director.stack for group in screen.art + screen.spare_art}, stop

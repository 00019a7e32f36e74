from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.host.events import Activate, Focus, Key

WIDGETS = [
    {"id": "pause", "label": "Tạm dừng <b>", "rect": [10, 20, 44, 50]},
    {"id": "music", "label": "Music", "rect": [60, 20, 60, 44], "role": "switch", "checked": True},
    {"id": "volume", "label": "Volume", "rect": [130, 20, 200, 44], "role": "slider", "value": 70},
    {"id": "booster", "label": "Popper", "rect": [10, 700, 44, 44], "pressed": False},
]
BOARD = {
    "rect": [20, 200, 300, 200],
    "cells": [[1, 2, -1], [2, 1, 1]],
    "label": "Board",
    "active": True,
    "names": {"1": "Bánh mì", "2": "Phở", "-1": "No cell"},
    "notes": {"1,2": "on a leaf"},
    "cursor": [0, 1],
    "selected": [1, 0],
}


def focused(probe):
    return probe.page.evaluate("document.activeElement.dataset.id ?? document.activeElement.localName")


def test_a_screen_reader_gets_the_whole_screen_and_axe_finds_nothing(probe):
    probe.publish(title="Stage 3", language="vi", texts=["16 moves left"], widgets=WIDGETS, board=BOARD)
    expect(probe.page.get_by_role("main")).to_match_aria_snapshot("""
        - heading "Stage 3" [level=1]
        - paragraph: 16 moves left
        - grid "Board":
          - row:
            - gridcell "Bánh mì"
            - gridcell "Phở"
            - gridcell "No cell"
          - row:
            - gridcell "Phở" [selected]
            - gridcell "Bánh mì"
            - gridcell "Bánh mì, on a leaf"
        - button "Tạm dừng <b>"
        - switch "Music" [checked]
        - slider "Volume"
        - button "Popper" [pressed=false]
    """)
    assert probe.page.evaluate("document.documentElement.lang") == "vi"
    assert probe.page.get_by_role("slider").get_attribute("aria-valuenow") == "70"
    assert list(probe.page.get_by_role("button").first.bounding_box().values()) == [10, 20, 44, 50]
    assert list(probe.page.get_by_role("gridcell").last.bounding_box().values()) == [220, 300, 100, 100]
    results = Axe().run(probe.page)
    assert results.violations_count == 0, results.generate_report()

    probe.publish(board=BOARD | {"active": False})
    assert probe.page.get_by_role("grid").count() == 0


def test_tab_visits_the_cursor_and_each_widget_and_keys_press_them_once(probe):
    probe.publish(widgets=WIDGETS[:3], board=BOARD)
    probe.page.locator("#pho-layer h1").focus()
    for key in ("Tab", "Enter", "Tab", "Space", "Tab", "Enter", "Tab", "ArrowRight"):
        probe.page.keyboard.press(key)
    assert probe.events() == [
        *(Focus(""), Focus("cell:0,1"), Activate("cell:0,1"), Focus("pause"), Activate("pause")),
        *(Focus("music"), Activate("music"), Focus("volume"), Key("ArrowRight")),
    ]


def test_a_readers_click_activates_and_a_real_finger_goes_to_the_canvas(probe):
    probe.publish(widgets=WIDGETS, focus="music")
    probe.page.get_by_role("switch").dispatch_event("click")
    assert probe.events() == [Activate("music")]
    probe.tap("pause")
    left, *pointers = probe.events()
    assert (left, [pointer.phase for pointer in pointers]) == (Focus(""), ["down", "up"])


def test_focus_follows_the_game_without_an_echo_and_survives_changes(probe):
    probe.publish(widgets=WIDGETS, board=BOARD | {"cursor": [1, 1]}, focus="cell:1,1")
    assert focused(probe) == "cell:1,1"
    probe.publish(widgets=WIDGETS, focus="music")
    probe.publish(widgets=WIDGETS[::-1], focus="music")
    assert focused(probe) == "music"
    probe.publish(screen="next", widgets=WIDGETS[:1], focus="")
    assert focused(probe) == "h1"
    assert probe.events() == []


def test_the_same_words_can_be_announced_twice_and_old_ones_are_dropped(probe):
    probe.run("for text in ['Old'] * 30 + ['Phở!', 'Phở!']: host.announce(text)")
    lines = probe.page.get_by_role("log").locator("p").all_text_contents()
    assert lines == ["Old", "Old", "Old", "Phở!", "Phở!"]


def test_changing_a_snapshot_changes_nothing(probe):
    probe.publish(widgets=WIDGETS)
    probe.page.evaluate("phoLogic.snapshot().widgets.pop()")
    assert probe.snapshot()["widgets"] == WIDGETS

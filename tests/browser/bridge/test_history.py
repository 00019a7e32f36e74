import pytest

from game.host.events import Back, Key, Link

# A game of three screens, in which Back goes back one.
SCREENS = """
    places = ["", "", "stage=3"]
    def show():
        host.show_place(places[-1], can_go_back=len(places) > 1)
    def answer(event):
        if type(event).__name__ == "Back":
            places.pop()
            show()
    notes.on_event = answer
    show()
"""


def press_back(probe):
    probe.page.evaluate("history.back()")
    return probe.events(at_least=1)


def address(probe):
    probe.wait_for()
    return probe.frame.evaluate("location.search + location.hash")


def test_back_walks_through_the_screens_and_only_then_leaves(new_probe, probe_url):
    probe = new_probe()
    probe.page.goto(probe_url + "other.html")
    probe.open(probe_url + "?q=50%")
    probe.run(SCREENS)
    assert address(probe) == "?q=50%#stage=3"

    probe.reload()
    assert probe.run("host.link") == "stage=3"
    probe.run(SCREENS)
    assert address(probe) == "?q=50%#stage=3"
    entries = probe.page.evaluate("history.length")

    for _ in range(2):
        assert press_back(probe) == [Back()]
        assert address(probe) == "?q=50%"
    assert probe.page.evaluate("history.length") == entries
    probe.page.evaluate("history.back()")
    probe.page.wait_for_url("**/other.html")


@pytest.mark.slow
def test_an_edited_address_is_a_link_and_back_at_home_leaves_with_one_press(new_probe, probe_url):
    probe = new_probe()
    probe.page.goto(probe_url + "other.html")
    probe.open(probe_url)
    probe.run(SCREENS)
    assert address(probe) == "#stage=3"
    probe.page.goto(probe_url + "#stage=9&seed=%")
    assert probe.events(at_least=1) == [Link("stage=9&seed=%")]
    assert address(probe) == "#stage=9&seed=%", "a reload on the way there must follow the link too"
    probe.run("host.show_place('stage=3', can_go_back=True)")
    assert address(probe) == "#stage=3", "the game did not follow the link"

    probe.run("host.show_place('', can_go_back=False)")
    assert address(probe) == ""
    probe.page.evaluate("history.back()")
    probe.page.wait_for_url("**/other.html")


@pytest.mark.slow
def test_a_framed_game_has_back_and_keys_and_leaves_its_page_alone(new_probe, probe_url):
    probe = new_probe()
    probe.page.goto(probe_url + "portal.html")
    probe.frame = probe.page.frames[1]
    probe.wait_for()
    probe.page.get_by_role("textbox").focus()
    probe.publish(widgets=[{"id": "play", "label": "Play", "rect": [100, 100, 50, 50]}], focus="play")
    assert probe.page.evaluate("document.activeElement.localName") == "input"

    probe.tap("play")
    assert [(event.phase, round(event.x)) for event in probe.events()] == [("down", 125), ("up", 125)]
    probe.page.keyboard.press("ArrowDown")
    assert probe.events() == [Key("ArrowDown")]
    probe.drag((150, 400), (150, 100))
    probe.events()

    probe.run(SCREENS)
    assert address(probe) == "#stage=3"
    assert [*press_back(probe), *press_back(probe)] == [Back(), Back()]
    assert probe.page.evaluate("[location.href, scrollY]") == [probe_url + "portal.html", 0]

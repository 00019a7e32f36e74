import json
import re
import typing

import pytest

from game.core.paths import ROOT
from game.host import events
from game.host.base import Host, Viewport
from game.host.bridge import PageError
from game.host.browser import EVENTS, BrowserHost
from game.host.storage import StorageError

SCRIPTS = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "web_template/bridge").glob("*.js")}
REQUESTS = set(re.findall(r"^    (\w+)[:,]", SCRIPTS["bridge.js"].partition("const requests")[2], re.MULTILINE))
DISPLAY = {"width": 80, "height": 120, "ratio": 2, "insets": [9, 0, 4, 0], "reduced_motion": False}


class StrictBridge:
    """Refuses what Pygbag's runtime would corrupt, and any request that bridge.js does not have."""

    def __init__(self):
        page = {"languages": ["vi-VN"], "link": "stage=2", "feedback_url": "", "site_url": "", "display": DISPLAY}
        page |= {"server_url": "", "share_url": "", "release": "", "painter": "surface", "today": "2026-09-25"}
        self.answers = {"describe_page": page, "begin_frame": 0.25, "fresh_seed": 7}
        self.answers["far_art"] = "kept"
        self.asked = []

    def request(self, message, /):
        assert type(message) is str
        assert message.isascii()
        name, *arguments = json.loads(message)
        assert name in REQUESTS
        self.asked.append([name, *arguments])
        answer = self.answers.get(name)
        return json.dumps({"error": str(answer)} if isinstance(answer, Exception) else {"value": answer})

    def news(self, *happened, **display):
        self.answers["poll"] = {"display": DISPLAY | display if display else None, "events": happened}
        self.answers["poll"]["today"] = "2026-09-26"


def next_frame(host):
    """Without an event loop: Playwright's may be running in this process."""
    waiting = host.next_frame()
    waiting.send(None)
    with pytest.raises(StopIteration) as done:
        waiting.send(None)
    return done.value.value


@pytest.fixture
def bridge():
    return StrictBridge()


@pytest.fixture
def host(bridge):
    return BrowserHost(bridge)


def test_it_has_all_that_a_host_needs_and_starts_from_what_the_page_says(host):
    assert [name for name in vars(Host) if not name.startswith("_") and not hasattr(host, name)] == []
    assert (host.languages, host.link, host.viewport) == (("vi-VN",), "stage=2", Viewport(80, 120, 2, (9, 0, 4, 0)))
    assert (host.painter.size, host.today()) == ((80, 120), "2026-09-25")


def test_every_request_crosses_as_ascii_and_the_page_has_none_to_spare(host, bridge):
    text = "Phở 🍜"
    bridge.news()
    host.poll()
    host.present([])
    next_frame(host)
    assert (host.today(), host.fresh_seed()) == ("2026-09-26", 7)
    host.storage.read(text)
    host.storage.write("save", text)
    host.audio.play(text, 1, 1, 0)
    host.audio.loop(text, 1)
    host.picture(text, (1, 1))
    host.fetch(text)
    host.publish({"title": text})
    host.announce(text)
    host.show_place(text, can_go_back=True)
    host.offer_file(text, text)
    host.ask_for_file(2**40)
    host.open_url(text)
    host.copy_text(text)
    host.ask_text(text, text, 9, text, text)
    host.dial(text)
    host.ask_to_keep_storage()
    assert host.far_art == "kept"
    host.keep_far_art()
    assert {name for name, *_ in bridge.asked} == REQUESTS
    assert ["write", "save", text] in bridge.asked


def test_the_page_sends_every_kind_of_event_but_quit():
    sent = set(re.findall(r'events\.push(?:Once)?\("(\w+)"', "".join(SCRIPTS.values())))
    assert sent == set(EVENTS) == {kind.__name__ for kind in typing.get_args(events.Event)} - {"Quit"}


def test_events_arrive_in_order(host, bridge):
    bridge.news({"kind": "Pointer", "phase": "up", "x": 1, "y": 2}, {"kind": "FileChosen", "name": "ở", "data": "/wA="})
    assert host.poll() == [events.Pointer("up", 1, 2), events.FileChosen("ở", b"\xff\0")]


def test_a_new_size_makes_a_new_canvas_and_other_news_shows_the_picture_again(host, bridge):
    host.present([])
    bridge.news(reduced_motion=True)
    host.poll()
    assert host.prefers_reduced_motion
    assert [host.present([]), host.present([])] == [True, False]
    bridge.news(width=50, ratio=1.25)
    host.poll()
    assert (host.painter.size, host.viewport.ratio) == ((50, 120), 1.25)


def test_only_the_first_picture_ends_the_loading_screen_and_each_frame_says_whether_it_flipped(host, bridge):
    host.present([])
    assert [next_frame(host) for _ in range(2)] == [0.25, 0.25]
    assert bridge.asked[1:] == [["ready"], ["end_frame", True], ["begin_frame"], ["end_frame", False], ["begin_frame"]]


def test_scenery_is_read_from_the_pages_file_which_is_then_deleted(host, bridge, tmp_path):
    assert host.picture("scenery/menu", (2, 1)) is None
    file = tmp_path / "pixels"
    file.write_bytes(bytes([1, 2, 3, 255, 4, 5, 6, 255]))
    bridge.answers["picture"] = str(file)
    picture = host.picture("scenery/menu", (2, 1))
    assert [picture.surface.get_at((x, 0))[:3] for x in range(2)] == [(1, 2, 3), (4, 5, 6)]
    assert not file.exists()


def test_a_failure_in_the_page_becomes_what_the_interface_promises(host, bridge):
    bridge.answers = dict.fromkeys(REQUESTS, Exception("SecurityError"))
    host.audio.play("tap", 1, 1, 0)
    host.audio.loop("menu", 1)
    with pytest.raises(StorageError, match="SecurityError"):
        host.storage.read("save")
    with pytest.raises(StorageError, match="SecurityError"):
        host.storage.write("save", "")
    with pytest.raises(OSError, match="SecurityError"):
        host.offer_file("save.json", "")
    with pytest.raises(PageError):
        host.poll()


@pytest.mark.parametrize(("query", "shared"), [("", ""), ("?painter=gpu", ""), ("?v=2&painter=surface", "?v=2")])
def test_a_shared_link_forces_no_painter(bridge, query, shared):
    bridge.answers["describe_page"] |= {"site_url": f"https://example.org/{query}"}
    assert BrowserHost(bridge).share_url == f"https://example.org/{shared}"

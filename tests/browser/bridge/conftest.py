"""These tests drive the real BrowserHost on the real runtime and page, with a probe in place of the game."""

import ast
import textwrap
from pathlib import Path

import pytest

from game.host import events
from game.tools.browser.chromium import PHONE, new_player
from game.tools.browser.driver import Driver
from game.tools.site.server import serving
from game.tools.support.files import unzipped, zipped
from tests.browser.steady import FIXED_DATE

MAILBOX = """window.probe = {
    take() { const code = probe.code; probe.code = null; return JSON.stringify(code ?? null); },
    answer(json) { probe.resolve(JSON.parse(json)); },
}"""
SEND = """code => new Promise((resolve) => {
    Object.assign(probe, {code, resolve});
    setTimeout(resolve, 60000, {error: "The probe has stopped."});
})"""


class Probe(Driver):
    def __init__(self, page, init_script=""):
        super().__init__(page)
        page.add_init_script(f"{FIXED_DATE};{MAILBOX};{init_script}")

    def run(self, source):
        """Runs Python in the page's next frame, and returns the value of a last expression."""
        body = ast.parse(textwrap.dedent(source)).body
        last = ast.unparse(body.pop()) if isinstance(body[-1], ast.Expr) else "None"
        answer = self.frame.evaluate(SEND, {"statements": "\n".join(map(ast.unparse, body)), "expression": last})
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def until(self, expression, frames=3000):
        for _ in range(frames):
            if value := self.run(expression):
                return value
        raise AssertionError(f"Never true: {expression}")

    def events(self, at_least=0):
        """What the game has heard since the last call."""
        self.wait_for()
        self.until(f"len(notes.events) >= {at_least}")
        return [eval(text, vars(events)) for text in self.run("heard, notes.events = notes.events, []; heard")]

    def publish(self, **snapshot):
        self.run(f"host.publish({ ({'screen': 'probe', 'title': 'Probe', 'busy': False, 'widgets': []} | snapshot)!r})")

    def after_next_tap(self, expression):
        """The way that the game asks for things: from its loop, a frame after the finger has lifted."""
        self.run(f"notes.on_event = lambda event: getattr(event, 'phase', '') == 'up' and {expression}")
        self.tap_at((100, 100))

    def set_hidden(self, hidden):
        # A headless tab is never really hidden.
        self.frame.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


@pytest.fixture(scope="session")
def probe_url(site):
    (name,) = (name for name in site if name.endswith(".apk"))
    packed = unzipped(site[name])
    packed["assets/game/app.py"] = Path(__file__).with_name("probe_app.py").read_bytes()
    portal = b"""<!doctype html><title>Portal</title><body style="height: 3000px"><input>
        <iframe src="index.html" style="display: block; margin: 40px 20px; width: 300px; height: 500px; border: 0">"""
    with serving(site | {name: zipped(packed), "portal.html": portal, "other.html": b"<title>Other</title>"}) as server:
        yield server.url


@pytest.fixture
def new_probe(browser):
    """Makes probes whose pages are still blank, for the tests that need a start of their own."""
    probes = []

    def new_probe(viewport=PHONE, init_script="", **device):
        probes.append(Probe(new_player(browser, viewport, **device).new_page(), init_script))
        return probes[-1]

    yield new_probe
    for probe in probes:
        probe.page.context.close()
    assert not [error for probe in probes for error in probe.errors]


@pytest.fixture(scope="session")
def kept():
    return []


@pytest.fixture
def probe(browser, probe_url, kept):
    """A started probe on a phone with two pixels to a CSS pixel. A start takes seconds, so tests share it."""
    if not kept or kept[0].page.is_closed():
        kept[:] = [Probe(new_player(browser, scale=2).new_page())]
        kept[0].open(probe_url)
    probe = kept[0]
    yield probe
    errors, probe.errors[:] = probe.errors[:], []
    probe.run("notes.on_event = notes.each_frame = None")
    probe.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    probe.publish()
    probe.tap_at((1, 1))
    probe.events()
    assert not errors

"""What the page owes Pygbag's loader, checked against a stand-in for it. PYGBAG_CDN runs the real one."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.tools.browser.driver import GameError
from game.tools.site.assemble import Runtime, build_site
from game.tools.site.server import serving

CDN = "https://cdn.invalid/"  # answered by the test, in the browser
CDN_FILES = {
    "0.9.3/pythons.js": Path(__file__).with_name("pygbag_stand_in.js").read_bytes(),
    "0.9.3/main.js": Path(__file__).with_name("pygbag_stand_in_runtime.js").read_bytes(),
    "index-0.9.3-cp313.json": b"{}",
    "pygame_ce.whl": b"PK",
}
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
HAS_STARTED = "performance.getEntriesByName('pho-logic-ready').length"


@pytest.fixture(scope="module")
def server():
    site = build_site(Runtime.PYGBAG, cdn=f"{CDN}0.9.3/", feedback_url="https://example.org/</script>")
    with serving(site) as server:
        yield server


@pytest.fixture
def game(new_game):
    def answer(route):
        body = CDN_FILES.get(route.request.url.removeprefix(CDN))
        route.fulfill(status=200 if body else 404, body=body, content_type="text/javascript", headers=ANY_ORIGIN)

    game = new_game(reduced_motion=True)
    game.page.route(f"{CDN}**", answer)
    yield game
    game.errors[:] = [error for error in game.errors if "optional.txt" not in error]


def test_the_loader_never_sees_the_address_and_the_player_keeps_it(game, server):
    page = game.page
    page.goto(server.url + "?other.py#stage=3")
    page.wait_for_function(HAS_STARTED)
    seen = page.evaluate("window.seen")

    assert seen["address"] == ""
    assert (seen["argv"], seen["orig_argv"]) == ([""], [f"PYGPI={CDN}", ""])
    assert (seen["python"], seen["pydigits"], seen["user_site_directory"]) == ("python3.13", "313", 1)
    assert page.url == server.url + "?other.py#stage=3"
    assert page.evaluate("phoLogic.boot.fragment") == "stage=3"
    assert page.evaluate("phoLogic.boot.config.feedbackUrl") == "https://example.org/</script>"

    compile(seen["code"], "the page's Python", "exec")
    assert [name for name in server.files if f'fopen("{name}"' in seen["code"]]


@pytest.mark.parametrize(
    ("file", "status", "kind"),
    [
        (".whl", 404, "text/plain"),
        (".json", 404, "text/plain"),
        (".apk", 404, "text/plain"),
        (".apk", 200, "text/html"),
    ],
)
def test_a_missing_file_is_named_as_the_cause_of_the_crash_that_follows(game, server, file, status, kind):
    game.page.route(f"**/*{file}", lambda route: route.fulfill(status=status, content_type=kind, headers=ANY_ORIGIN))
    game.page.goto(server.url)
    with pytest.raises(GameError, match=file):
        game.wait_for()
    expect(game.page.get_by_role("alert")).to_contain_text("did not arrive")
    game.errors.clear()


def test_a_crash_of_the_runtime_is_shown(game, server):
    game.page.goto(server.url)
    game.page.wait_for_function(HAS_STARTED)
    expect(game.page.locator("#pho-loading")).to_be_hidden()
    game.page.evaluate("trap()")
    expect(game.page.get_by_role("alert")).to_contain_text("The game has stopped")
    expect(game.page.locator("#pho-details")).to_contain_text("RuntimeError: unreachable")
    game.errors.clear()


def test_it_starts_in_another_origins_frame_with_no_error_that_matters(game, server):
    with serving({"index.html": f'<iframe src="{server.url}"></iframe>'.encode(), "favicon.ico": b""}) as portal:
        with game.page.expect_console_message(lambda message: "'blanker'" in message.text):
            game.page.goto(portal.url)
        game.page.frames[1].wait_for_function(HAS_STARTED)


def test_the_site_carries_no_runtime(server):
    assert [name for name in server.files if name.endswith((".wasm", ".whl", "service_worker.js"))] == []

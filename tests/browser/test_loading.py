"""The loading screen, the failure screen, the address guard, and the places where a site may be put."""

import re

import pytest
from playwright.sync_api import expect

from game.core.paths import ROOT
from game.tools.site.output import write_zip
from game.tools.site.server import serving
from game.tools.support.files import unzipped

RECORD_PROGRESS = """
window.progress = [];
new MutationObserver((changes) => changes.forEach((change) => window.progress.push(Number(change.oldValue))))
    .observe(document, {subtree: true, attributeOldValue: true, attributeFilter: ["aria-valuenow"]});
"""
# The watchdog's seconds pass a hundred times as fast while `hurry` is set.
QUICK_WATCHDOG = """
const plain = setInterval;
window.setInterval = (tick, ms) => (plain(() => window.hurry && ms === 1000 && tick(), 10), plain(tick, ms));
"""


def test_the_bar_only_rises_and_no_request_leaves_the_site(open_game, our_addresses):
    game = open_game(init_script=RECORD_PROGRESS)
    game.wait_for("menu")
    expect(game.page.locator("#pho-loading")).to_be_hidden()
    progress = game.page.evaluate("window.progress")
    assert progress == sorted(progress)
    assert len(set(progress)) >= 4

    game.tap("play")
    game.wait_for()
    assert [url for url in game.requests if not url.startswith(our_addresses)] == []


@pytest.mark.parametrize("file", ["**/*.wasm", "**/*.whl", "**/*.apk", "**/{pyodide.*,pythons}.js"])
def test_a_missing_file_gives_a_message_and_a_retry_button(new_game, site_url, file):
    game = new_game()
    game.page.route(file, lambda route: route.fulfill(status=404, headers={"Access-Control-Allow-Origin": "*"}))
    game.page.goto(site_url)

    expect(game.page.get_by_role("alert")).to_contain_text("did not arrive")
    expect(game.page.get_by_role("button", name="Try again")).to_be_focused()
    game.errors.clear()


@pytest.mark.slow
def test_a_stalled_download_gives_a_message_and_retrying_keeps_the_link(new_game, site_url):
    game = new_game(locale="vi-VN", reduced_motion=True, init_script=QUICK_WATCHDOG)
    game.page.route("**/*.wasm", lambda route: game.page.evaluate("window.hurry = true"), times=1)
    game.page.goto(site_url + "#stage=1", wait_until="commit")
    expect(game.page.get_by_role("alert")).to_contain_text("Tải lâu hơn bình thường")

    with game.page.expect_navigation():
        game.page.get_by_role("button", name="Thử lại").tap()
    game.errors.clear()
    assert game.wait_for("stage")["board"]["cells"]


@pytest.mark.parametrize(
    ("locale", "words"), [("fr-FR", "It needs at least Safari 16.4"), ("vi-VN", "Cần Safari 16.4")], ids=["en", "vi"]
)
@pytest.mark.parametrize(
    ("lack", "unknown_syntax", "runtimes"),
    [
        ("delete window.WebAssembly", None, {"bundled", "pygbag"}),
        ("delete window.structuredClone", None, {"bundled", "pygbag"}),
        ("delete navigator.__proto__.languages", b"??=", {"bundled", "pygbag"}),
        ("delete WebAssembly.Tag", None, {"bundled"}),
        ("", b"static {}", {"bundled"}),
    ],
)
def test_an_old_browser_is_told_what_it_needs_before_any_download(
    new_game, site, cdn, locale, words, lack, unknown_syntax, runtimes
):
    page = site["index.html"].replace(unknown_syntax, b"@@") if unknown_syntax else site["index.html"]
    with serving(site | {"index.html": page}) as server:
        game = new_game(init_script=lack, locale=locale, reduced_motion=True)
        game.page.goto(server.url)
        if ("pygbag" if cdn else "bundled") in runtimes:
            expect(game.page.get_by_role("alert")).to_contain_text(words)
            expect(game.page.get_by_role("progressbar")).to_be_hidden()
            assert [url for url in game.requests if url.endswith((".wasm", ".js"))] == []
        else:
            game.wait_for("menu")
        game.errors.clear()


def test_the_failure_screens_script_has_no_syntax_newer_than_es5():
    code = re.sub(r"//.*", "", (ROOT / "web_template/boot/failure.js").read_text("utf-8"))
    assert re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:const|let|class|async|of)\b", code) == []


@pytest.mark.slow
@pytest.mark.parametrize("link", ["?ref=happy&utm_source=zalo&q=50%#50%", "?-i&other.zip&other.py#other.py"])
def test_a_link_starts_the_game_and_runs_nothing_else(new_game, site, link):
    with serving(site | {"other.py": b"import js; js.eval('window.otherCodeRan = true')"}) as server:
        game = new_game(reduced_motion=True)
        game.open(server.url + link)
        game.wait_for("menu")
        assert game.page.evaluate("window.otherCodeRan") is None
        assert [url for url in game.requests[1:] if "other." in url] == []
        assert game.page.evaluate("location.search") == link.partition("#")[0]


@pytest.mark.slow
def test_the_zip_plays_under_a_sub_path_in_another_origins_iframe(new_game, site, tmp_path):
    write_zip(tmp_path / "site.zip", site)
    uploaded = {f"html/chợ đêm/{name}": data for name, data in unzipped((tmp_path / "site.zip").read_bytes()).items()}
    with serving(uploaded) as host, serving({"favicon.ico": b""}) as portal:
        frame = f'<iframe src="{host.url}html/chợ đêm/index.html" style="border: 0; width: 360px; height: 640px">'
        portal.files["index.html"] = f'<!doctype html><meta charset="utf-8"><h1>A portal</h1>{frame}</iframe>'.encode()
        game = new_game(reduced_motion=True)
        game.page.goto(portal.url)
        game.frame = game.page.frames[1]

        game.wait_for("menu")
        game.tap("settings")
        assert game.wait_for("settings")["widgets"]

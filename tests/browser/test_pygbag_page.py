"""What the page owes Pygbag's loader, checked against a stand-in for it. PYGBAG_CDN runs the real one."""

import pytest

from game.tools.site.assemble import Runtime, build_site
from game.tools.site.server import serving

# Like the real loader, it reads the address as its command line, waits for a load event, and calls custom_onload.
LOADER = b"""
const script = document.querySelector("script[src$='pythons.js']");
const seen = {address: location.search + location.hash, code: script.text, ...script.dataset, ...window.config};
addEventListener("load", () => {
    window.Module = {PyConfig: {argv: ["parsed.py"], orig_argv: ["parsed.zip"]}};
    window.custom_onload();
    window.seen = {...seen, ...Module.PyConfig};
});
"""


@pytest.fixture(scope="module")
def server():
    with serving({}) as server:
        site = build_site(Runtime.PYGBAG, cdn=f"{server.url}cdn/0.9.3/", feedback_url="https://example.org/</script>")
        server.files = site | {"cdn/0.9.3/pythons.js": LOADER}
        yield server


def test_the_loader_never_sees_the_address_and_the_player_keeps_it(new_game, server):
    page = new_game().page
    page.goto(server.url + "?other.py#stage=3")
    seen = page.wait_for_function("window.seen").json_value()

    assert seen["address"] == ""
    assert (seen["argv"], seen["orig_argv"]) == ([""], [f"PYGPI={server.url}cdn/", ""])
    assert (seen["python"], seen["pydigits"], seen["user_site_directory"]) == ("python3.13", "313", 1)
    assert page.url == server.url + "?other.py#stage=3"
    assert page.evaluate("phoLogic.boot.fragment") == "stage=3"
    assert page.evaluate("phoLogic.boot.config.feedbackUrl") == "https://example.org/</script>"

    compile(seen["code"], "the page's Python", "exec")
    assert [name for name in server.files if f'fopen("{name}"' in seen["code"]]


def test_the_site_carries_no_runtime(server):
    assert [name for name in server.files if name.endswith((".wasm", ".whl", "service_worker.js"))] == []

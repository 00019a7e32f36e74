"""A site that was built with a content pack and an address."""

import re
import subprocess
import sys

import pytest

from game.tools.browser.plays import HURRY, follow, play_to_the_end, tap
from game.tools.site.server import serving
from game.tools.support.files import read_files
from tests.packs.authors import start
from tests.waiting import eventually

ADDRESS = "https://example.org/games/pho"
KEEP_COPIES = "if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (window.copied = text);"


@pytest.mark.slow
def test_a_pack_is_played_and_shared_links_lead_to_the_published_site(new_game, tmp_path):
    options = "--content", start(tmp_path / "hue"), "--site-url", ADDRESS, "--out", tmp_path / "site"
    subprocess.run([sys.executable, "-m", "game", "build", *options], check=True)
    site = read_files(tmp_path / "site")
    picture = re.search(rf'"og:image" content="{ADDRESS}/(.+?)"', site["index.html"].decode())[1]
    assert site[picture].startswith(b"\xff\xd8")
    with serving(site) as server:
        game = new_game(init_script=f"{HURRY};{KEEP_COPIES}", reduced_motion=True)
        game.open(f"{server.url}#pack=hue&stage=1")
        play_to_the_end(game)
        tap(game, "share")
        link = eventually(lambda: game.page.evaluate("window.copied"))
        assert link.startswith(f"{ADDRESS}#replay=")

        follow(game, "puzzle=hue.more_string", "duel")
        eventually(lambda: any("cards/hue.paper_kite" in address for address in game.requests))
        follow(game, "", "menu")
        tap(game, "settings")
        game.tap("open_link")
        game.page.get_by_role("textbox").fill(f"Look at this! {link}")
        game.page.get_by_role("button", name="Open", exact=True).click()
        game.page.wait_for_url(re.compile("#replay="))
        game.page.goto("about:blank")

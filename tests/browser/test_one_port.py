"""`pho-logic server --site`, with no other setting."""

import pytest

from game.tools.browser.plays import HURRY
from tests.browser.test_online import hear, press, sit_as_guest
from tests.server.fixtures import WithSite
from tests.server.players import Player


@pytest.mark.slow
def test_a_friend_with_only_the_link_is_seated_by_the_server_that_served_the_page(new_game, tmp_path):
    with WithSite(tmp_path) as server:
        host, friend = Player(server.url, "Lan", "guest").connect(), new_game(init_script=HURRY, reduced_motion=True)
        friend.open(f"{server.url}/#invite={host.join(invite=True)['code']}")
        hear(friend, "Lan invites you")
        press(friend, "duel")
        sit_as_guest(friend, "Minh")
        friend.wait_for("duel")
        assert host.reach().found["names"] == ["Lan", "Minh"]
        friend.page.goto("about:blank")
        host.disconnect()

"""Random input on two pages of one account, over a line that comes and goes."""

import pytest

from tests.monkey import Monkey
from tests.online.steps import ask, stall, until
from tests.screens.test_stress import give

INPUTS = 200
PLACES = ["", "=decks", "=builder:fire", "=shop", "=puzzles", "=save", "=boards:run", "=history", "=duel:gone"]
LINKS = [*(f"online{place}" for place in PLACES), "invite=gone", "watch=gone"]


@pytest.mark.slow
def test_nothing_is_raised_and_both_pages_end_as_the_server_has_it(visit, server, proxy, stress):
    first, monkey = visit(calm=False), Monkey(1)
    players, chance, token = (first, visit(like=first)), monkey.chance, first.line.token
    for _ in range(INPUTS * stress):
        player = chance.choice(players)
        kind, *details = monkey.next_input(player.snapshot, player.size)
        if kind in ("link", "resize") or not player.host.place.startswith("online") or player.screen == "account":
            kind, details = "link", [chance.choice(LINKS)]
        give(player, chance, kind, *details)
        player.wait(chance.choice((0, 0.3, 1)))
        if chance.random() < 0.06:
            proxy.mend() if proxy.is_cut else proxy.cut()
        if chance.random() < 0.01:
            player.reload()

    proxy.mend()
    for player in players * 2:
        player.line.token = token
        player.reload()
        player.follow("online")
        until(player, lambda _, player=player: stall(player).visit.is_sure and not stall(player).account.unsent)
    me, holdings = ask(first, server, "me"), stall(players[1]).holdings
    assert {key: deck.cards for key, deck in holdings.decks.items()} == {
        each["id"]: each["cards"] for each in me["decks"]
    }
    assert (holdings.coins, holdings.cards) == (me["coins"], me["cards"])

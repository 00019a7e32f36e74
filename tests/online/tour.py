"""A walk through the online screens, as tests/screens/tour.py is through those that need no server."""

import secrets

from tests.online.steps import invite, press, reach, resign, stall, until
from tests.online.test_boards import end_the_daily_run
from tests.screens.match3.stage_play import clear_road
from tests.screens.match3.test_modes import solve_daily
from tests.server.players import PASSWORD


def tour(visit, rival, **device):
    """Yields the name of each stop, with the player who stands there. `rival` is a program that is connected."""

    def stops(player, *steps):
        for step in steps:
            *taps, name = step.split()
            player.tap(*taps)
            reach(player, name)
            yield "_".join(dict.fromkeys((*taps[-1:], name))), player

    host = visit(way=None, **device)
    yield from stops(host, "sign_in")
    host.tap("register")
    host.line.submit(name=f"{'W' * 6} {secrets.token_hex(4)}", password=PASSWORD)
    yield from stops(host, "lobby", "account account")
    host.tap("codes")
    host.line.submit(password=PASSWORD)
    yield from stops(host, "codes", "close close cat sparring", "close history history", "back queue waiting")

    rival.join()
    yield from stops(host, "duel", "emote emotes", "close pause duel_pause")
    rival.send("game:resign", {"match": rival.reach().match})
    yield from stops(host, "duel_over", "share replay_link", "close leave boards boards", "back profile profile")

    solve_daily(host)
    yield from stops(host, "won", "board boards", "post boards", "board_run boards")
    end_the_daily_run(host)
    yield from stops(host, "summary", "board boards", "back save save")
    press(host, "keep_mine")
    other = visit("online=save", like=host, **device)
    clear_road(other, 12)
    yield "two_saves", other
    press(other, "take_theirs")
    yield from stops(other, "bring_back confirm")
    other.line.hang_up()

    host.tap("back")
    guest = visit(f"invite={invite(host)}", way=None, **device)
    yield from stops(host, "inviting")
    yield from stops(guest, "invitation")
    guest.tap("duel")
    guest.line.submit(name="Minh")
    reach(guest, "duel")
    reach(host, "duel")
    guest.tap("emote", "emote_good_game")
    host.tap("emote", "emote_hello")
    until(host, lambda now: len(now["emotes"]) == 2)
    yield "bubbles", host
    resign(guest)
    reach(host, "duel_over")
    press(host, "again")
    until(guest, lambda _: stall(guest).visit.standing.offer)
    until(host, lambda _: stall(host).visit.standing.rematch)
    reach(guest, "duel_over")
    yield "rematch_asked", host
    yield "rematch_offered", guest
    yield from stops(guest, "leave account account")
    host.tap("leave", "history")
    yield "past_duels", host
    for link in ("watch=gone", "invite=gone"):
        guest.follow(link)
        yield link.replace("=", "_"), guest

"""What a player does online, on the desktop host."""

from game.tools.browser.duels import next_tap
from tests.server.players import PASSWORD, call, step
from tests.waiting import eventually


def until(player, check):
    """The first snapshot that `check` accepts."""
    try:
        eventually(lambda: player.frame(0.05) or check(player.snapshot))
    except AssertionError as error:
        raise AssertionError(f"The game shows {player.snapshot | {'widgets': [*player.widgets]}}") from error
    return player.snapshot


def reach(player, screen, *widgets):
    return until(
        player, lambda now: now["screen"] == screen and not now["busy"] and player.widgets.keys() >= {*widgets}
    )


def hear(player, words):
    """Waits for a toast or a text that holds these words."""
    return until(player, lambda now: words in " ".join((now["message"], *now["texts"])))


def press(player, widget):
    """For a tap that may lead to a table, which is busy for as long as the rival thinks."""
    until(player, lambda _: widget in player.widgets and not player.app.director.changing)
    player.wait(1)  # or a costly button would take it for a slip
    player.tap_at(player.centre(widget))


def sign_in(player, way="register"):
    player.tap(way)
    player.line.submit(name=player.name, **{} if way == "guest" else {"password": PASSWORD})
    player.settle()
    until(player, lambda _: stall(player).visit.is_sure)


def stall(player):
    return player.app.router.mantimon.visit


def ask(player, server, path, method="GET", body=None):
    """The server's own word on the player's account, past the proxy."""
    answer = call(server.url, method, f"/api/{path}", body, player.line.token)
    assert answer.ok, answer.text
    return answer.json() if answer.content else None


def cut(player, proxy):
    proxy.cut()
    until(player, lambda _: not stall(player).connection.is_up)


def invite(player):
    """Returns the code in the link."""
    if player.screen == "lobby":
        player.tap("invite")
    reach(player, "inviting", "copy")
    player.tap("copy")
    return player.host.clipboard.rpartition("#invite=")[2]


def befriend(player, friend):
    """Seats a page and a program together."""
    match = friend.join(code=invite(player))["match"]
    eventually(lambda: friend.state and friend.match == match)
    reach(player, "duel")
    return match


def play_against(player, friend, check):
    """Both play on until `check` accepts a snapshot in which the page may act."""
    while True:
        now = until(player, lambda now: friend.to_move or (now["screen"].startswith("duel") and not now["busy"]))
        if friend.to_move:
            step(friend)
            until(player, lambda _: stall(player).visit.duel._version >= friend.state["version"])
        elif now["screen"] != "duel" or check(now):
            return now
        else:
            player.tap_at(player.centre(next_tap(now)))


def resign(player):
    for widget in ("pause", "resign", "confirm"):
        press(player, widget)

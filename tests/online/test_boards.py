"""The daily boards. A result is sent only when the player posts it."""

from game.core.chance import Chance
from game.play import night_run
from game.tools.night_run.bots import greedy_action
from tests.online.steps import ask, hear, press, reach
from tests.screens.match3.test_modes import solve_daily
from tests.server.players import PASSWORD


def end_the_daily_run(player):
    """It is given up after its first stop."""
    session, chance = night_run.look_at(player.app.keeper, night_run.daily_run(player.host.today())), Chance(1)
    while not session.run.stops_passed:
        session.apply(greedy_action(session.run, chance))
    session.give_up()
    player.follow("run")
    return session.run


def test_the_daily_puzzle_is_posted_by_choice_and_the_name_stays_text(visit, server):
    player = visit("", way=None)
    solve_daily(player)
    score, path = player.top.game.score, f"boards/puzzle/{player.host.today()}"
    assert player.line.sent == []
    player.tap("board")
    assert not [request for request in player.line.sent if request.startswith("POST")]

    player.tap("post")
    assert "guest" not in player.widgets
    player.tap("register")
    player.line.submit(name=(name := f"{{0}} <b>{player.name[-8:]}"), password=PASSWORD)
    reach(player, "boards", "post")
    assert ask(player, server, path)["you"] is None
    press(player, "post")
    hear(player, "Your result is on the board")
    assert ask(player, server, path)["you"]["score"] == score and "post" not in player.widgets
    assert any(name in text for text in player.snapshot["texts"])
    player.tap("day")
    assert not any(name in text for text in player.snapshot["texts"])


def test_a_daily_run_is_posted_from_its_summary(visit, server):
    player = visit()
    run = end_the_daily_run(player)
    player.tap("board")
    press(player, "post")
    hear(player, "Your result is on the board")
    you = ask(player, server, f"boards/run/{player.host.today()}")["you"]
    assert (you["score"], you["count"], "post" in player.widgets) == (run.stops_passed, run.tally.swaps, False)


def test_a_post_whose_answer_is_lost_is_not_claimed_and_can_be_made_again(visit, proxy):
    player = visit()
    solve_daily(player)
    player.tap("board")
    proxy.cut_after(b"POST /api/boards")
    press(player, "post")
    hear(player, "cannot be reached")
    proxy.mend()
    press(player, "post")
    hear(player, "Your result is on the board")


def test_a_site_with_no_server_offers_no_board_and_keeps_no_entry(play):
    player = play(calm=True, prepare=lambda host: setattr(host, "site_url", "http://127.0.0.1/"))
    solve_daily(player)
    assert "board" not in player.widgets and player.host.storage.read("entry.puzzle") is None
    player.follow("mantimon")
    player.tap("take", "close")
    assert "online" not in player.widgets

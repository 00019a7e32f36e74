"""A short real play in WebKit, which is Safari's engine, and in Firefox."""

import pytest

from game.match3.game import Game
from game.tools.browser.duels import next_tap
from game.tools.browser.engines import ENGINES, missing_for, playing_in
from tests.browser.grain import GRAIN, SMOOTH
from tests.browser.test_match3 import stage
from tests.needs import need

pytestmark = pytest.mark.slow


@pytest.fixture(params=ENGINES)
def game(request):
    need(missing_for(request.param))
    with playing_in(request.param) as game:
        yield game


def test_a_move_outlasts_a_reload_and_a_duel_begins_with_smooth_cards(game, site_url):
    def shown():
        board = game.wait_for("stage")["board"]
        return board["cells"], board["moves_left"], board["score"]

    # WebKit calls its imitation of a GPU a real one, and would reload at some moment to give it up.
    site_url += "?painter=surface"
    model = Game(stage(7), 42)
    game.browser.get(site_url + "#stage=7&seed=42")
    assert shown() == (model.board, model.moves_left, 0)
    move = model.legal_moves()[0]
    game.swipe(*move)
    model.play(move)
    assert shown() == (model.board, model.moves_left, model.score)

    game.browser.refresh()
    assert shown() == (model.board, model.moves_left, model.score)

    game.browser.get(site_url + "#duel=easy&seed=7")
    while not (now := game.wait_for("duel"))["duel"]["turn"]:
        game.tap(next_tap(now))
    assert now["duel"]["mine"]["active"]
    assert game.browser.execute_script(f"return ({GRAIN})()") < SMOOTH

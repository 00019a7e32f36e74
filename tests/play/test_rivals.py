import pytest

from game.cards.decks import starters
from game.play.duels.rivals import rivals_in
from tests.play.climbers import GAMES, wins


@pytest.mark.parametrize("rival", rivals_in(1), ids=lambda rival: rival.id)
def test_every_starter_deck_can_beat_every_keeper_of_the_road(rival):
    for starter in starters("quick"):
        assert any(wins(starter, rival, seed) for seed in range(GAMES)), starter.id

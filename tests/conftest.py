from functools import partial

import pytest
from hypothesis import settings

from tests.desktop_player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def play(tmp_path):
    """Opens the game on the desktop host. Players of one test share a save."""
    return partial(Player, tmp_path)

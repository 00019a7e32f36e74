from functools import partial

import pytest
from hypothesis import settings

from tests.desktop_player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures", action="store_true", help="Replace the pictures that screens are compared with."
    )
    parser.addoption("--stress", type=int, default=1, help="Give the stress tests this many times as much input.")


@pytest.fixture
def stress(request):
    return request.config.getoption("--stress")


@pytest.fixture
def play(tmp_path):
    """Opens the game on the desktop host. Players of one test share a save."""
    return partial(Player, tmp_path)

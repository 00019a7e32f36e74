import itertools
import time
from functools import partial

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.desktop_player import Player

STEP_SECONDS = 0.00025

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever of our modules are loaded, which depends on the tests run before.
providers.is_local_module_file = lambda path: False


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures", action="store_true", help="Replace the pictures that screens are compared with."
    )
    parser.addoption("--stress", type=int, default=1, help="Give the stress tests this many times as much input.")


@pytest.fixture
def stress(request):
    return request.config.getoption("--stress")


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Opens the game on the desktop host. Players of one test share a save."""
    # A frame's budget for background work is counted in steps, so it gets as far on a busy machine as on an idle one.
    monkeypatch.setattr(time, "perf_counter", partial(next, itertools.count(step=STEP_SECONDS)))
    return partial(Player, tmp_path)

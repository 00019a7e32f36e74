"""Waiting for another process."""

import time

# Long enough for the slowest machine: it is only so that a test which would hang fails where it stands.
PATIENCE_SECONDS = 120


def eventually(check, pause=0.005):
    """The first result of `check` that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := check()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(pause)
    return found

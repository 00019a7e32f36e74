"""The seeded server, whose boards stand on the day on which the tests' pages do."""

from types import SimpleNamespace
from unittest.mock import patch

from tests.server.seeded import main

NOON = 1_790_337_600.0  # that of tests.desktop_player, which would bring pygame with it

patch("game.server.boards.boards.time", SimpleNamespace(time=lambda: NOON)).start()

if __name__ == "__main__":
    main()

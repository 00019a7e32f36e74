"""`python -m game`, with a server whose shuffles and AI depend only on the decks and the moves."""

from types import SimpleNamespace
from unittest.mock import patch

from game.tools.cli import main

KEY = "5eed" * 16

# Out here, because the server's workers import this module too.
patch("game.server.secret_luck.secrets", SimpleNamespace(token_hex=lambda _: KEY)).start()
patch("game.server.workers.secrets", SimpleNamespace(randbits=lambda _: 1)).start()
patch("secrets.choice", lambda options: options[0]).start()

if __name__ == "__main__":
    main()

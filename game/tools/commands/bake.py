"""The `bake` command."""

from game.core.paths import ROOT
from game.tools.bake.runner import bake_changed
from game.tools.support.console import say


def bake() -> None:
    """Turn the drawings, the scores, the font and the page into the files that the game loads."""
    bake_changed(ROOT, say)
    say("Everything is baked.")

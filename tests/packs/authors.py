"""Content packs as their authors make them, and the game with some installed."""

import json
import os
from contextlib import contextmanager

from typer.testing import CliRunner

from game.cards import deck_line
from game.cards.catalogue import catalogue
from game.cards.fingerprint import fingerprint
from game.cards.packs import packs
from game.cards.puzzles import puzzles
from game.core.content_packs import VARIABLE, content_packs
from game.tools.cli import app
from game.tools.content.installing import install

READ_ONCE = content_packs, catalogue, packs, puzzles, fingerprint, deck_line._by_spelling


@contextmanager
def installed(*folders):
    _forget()
    try:
        install(folders)
        yield
    finally:
        _forget()


def _forget():
    os.environ.pop(VARIABLE, None)
    for read in READ_ONCE:
        read.cache_clear()


def run(*arguments):
    """As if in a process of its own."""
    with installed():
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def start(folder):
    assert run("new-pack", folder).exit_code == 0
    return folder


@contextmanager
def editing(path):
    document = json.loads(path.read_bytes())
    yield document
    path.write_text(json.dumps(document))

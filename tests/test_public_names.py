"""Every Python name that docs/architecture.md calls public is there."""

import importlib
import re

import pytest

from game.core.paths import ROOT, STAGES
from game.match3.game import Game
from game.match3.stage_file import load_stage

ROWS = re.findall(r"^\| `(game\.[\w.]+)` \| (.+) \|$", (ROOT / "docs/architecture.md").read_text("utf-8"), re.MULTILINE)


def test_the_table_is_found():
    assert len(ROWS) >= 12


@pytest.mark.parametrize(("module", "names"), ROWS, ids=[module for module, _ in ROWS])
def test_each_public_name_is_in_its_module(module, names):
    for owner, _, member in (name.partition(".") for name in re.findall(r"`(.+?)`", names)):
        found = getattr(importlib.import_module(module), owner)
        if found is Game:
            found = Game(load_stage(STAGES / "stage_001.json"), seed=1)
        assert not member or member in {*dir(found), *getattr(found, "__annotations__", ())}, (owner, member)

"""Tests that need a program which pip cannot install."""

import os

import pytest


def need(missing):
    """Given a sentence about what is missing, skips the test with it. Where nothing may be left out, it fails."""
    if missing:
        (pytest.fail if os.environ.get("PHO_LOGIC_PROGRAMS") == "required" else pytest.skip)(missing)

import pytest

from tests.packs.authors import start


@pytest.fixture
def hue(tmp_path):
    """The example, as the pack "hue"."""
    return start(tmp_path / "Huế")

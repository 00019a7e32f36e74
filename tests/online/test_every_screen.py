import itertools
import re

import pytest

from game.core.words import languages
from tests.desktop_player import DESKTOP, PORTAL, TINY_PHONE
from tests.online.tour import tour
from tests.screens.tour import assert_usable

LONG_NAME = re.compile(r"W+ \w+")  # a table shortens a rival's
QUICK = TINY_PHONE, "vi"
OTHERS = [
    pytest.param(*each, marks=pytest.mark.slow)
    for each in itertools.product((TINY_PHONE, PORTAL, DESKTOP), languages())
    if each != QUICK
]


@pytest.mark.parametrize(("size", "language"), [QUICK, *OTHERS])
def test_no_text_is_cut_and_every_control_is_usable_by_finger_and_by_tab(visit, server, new_player, size, language):
    device = {"size": size, "language": language, "ratio": 1 if size == DESKTOP else 2}
    for stop, player in tour(visit, new_player(server).connect(), **device):
        assert_usable(player)
        assert not [text for text in player.cut_texts if not LONG_NAME.fullmatch(text)], stop
        assert set(player.top.tab_stops()) >= set(player.widgets), stop
        assert player.host.place or stop == "won", stop

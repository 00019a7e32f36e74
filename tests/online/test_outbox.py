"""What a reload finds of the changes that the server has not answered."""

from dataclasses import asdict
from types import SimpleNamespace

import pytest

from game.online.outbox import Errand, Outbox
from game.profile.notes import Note

DROP = Errand("a", "drop_deck", "d1", {}, 3)


def after_a_reload(*errands):
    kept = {}
    note = Note(SimpleNamespace(read=kept.get, write=kept.__setitem__), "unsent")
    note.write([asdict(errand) for errand in errands])
    return [errand.request for errand in Outbox(None, note, None, None).errands]


@pytest.mark.parametrize("kind", ["solve_puzzle", "find_pack"])
def test_a_change_about_a_content_pack_is_kept_with_the_others(kind):
    errand = Errand("b", kind, "hue.first", {})
    assert after_a_reload(DROP, errand) == [DROP.request, errand.request]


@pytest.mark.parametrize("about", ["..", "../me", "hue.", "a.b.c", "", 7])
def test_a_damaged_change_is_left_out_alone(about):
    assert after_a_reload(Errand("b", "solve_puzzle", about, {}), DROP) == [DROP.request]

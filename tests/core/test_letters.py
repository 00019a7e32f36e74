import unicodedata

import pytest

from game.core.letters import CHARACTERS, can_draw, drawable


def test_a_letter_with_its_accents_apart_is_drawn_as_the_letter():
    letters = "".join(sorted(CHARACTERS))
    apart = unicodedata.normalize("NFD", letters)
    assert can_draw(apart)
    assert drawable(apart) == letters


@pytest.mark.parametrize(
    ("text", "shown"), [("Phở 🍜", "Phở "), ("Chợ 夜市", "Chợ ??"), ("👩‍🍳❤️", "?"), ("a\tb\nc\0\ud800", "a b\nc")]
)
def test_what_the_fonts_lack_has_a_stand_in_or_is_left_out(text, shown):
    assert not can_draw(text)
    assert drawable(text) == shown

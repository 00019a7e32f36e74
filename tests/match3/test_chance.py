from collections import Counter

import pytest

from game.core.chance import Chance


def test_a_seeds_numbers_never_change():
    chance = Chance(42)
    assert [chance.below(1000) for _ in range(5)] == [758, 153, 42, 16, 899]


def test_neighbouring_seeds_start_far_apart():
    firsts = Counter(Chance(seed).below(6) for seed in range(-3000, 3000))
    assert [firsts[face] for face in range(6)] == pytest.approx([1000] * 6, abs=100)

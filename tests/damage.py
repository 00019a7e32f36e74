"""Hypothesis strategies for documents that have been edited badly."""

import copy

from hypothesis import strategies as st

WRONG = st.sampled_from([None, True, -1, 0, 1, 7, 0.5, 10**30, "", "x", "lan_cub", "\0", [], [[]], [1], {}, {"a": {}}])


@st.composite
def damaged(draw, document):
    """The document with one value, at any depth, replaced."""
    whole = place = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and draw(st.integers(0, 4))):
            place[key] = draw(WRONG)
            return whole
        place = place[key]

import json

import pytest

from game.core.checked import ContentError, Field
from game.ui.layout import LAYOUTS, load_layout, parse_layout
from game.ui.sheet import Sheet


@pytest.mark.parametrize("name", sorted(path.stem for path in LAYOUTS.glob("*.json")))
def test_every_layout_is_valid(name):
    assert load_layout(name).elements


def test_a_broken_layout_gets_all_its_problems_with_their_fields():
    document = json.loads((LAYOUTS / "notice.json").read_text("utf-8"))
    first, second, third = document["elements"][:3]
    first |= {"image": "kit/nothing", "type": "blob"}
    second |= {"id": first["id"], "text": "no.such.key"}
    del third["position"]["x"]
    with pytest.raises(ContentError) as refusal:
        parse_layout(Field(document, "notice.json"))
    assert {problem.file for problem in refusal.value.problems} == {"notice.json"}
    assert {problem.field for problem in refusal.value.problems} == {
        "elements[0].type",
        "elements[0].image",
        "elements[1].text",
        "elements[1].id",
        "elements[2].position.x",
    }


def test_a_layout_that_lacks_what_its_screen_needs_says_what(play):
    with pytest.raises(ContentError, match=r"notice\.json: elements: needs a button with the id play"):
        Sheet(play().app.ui, "notice").button("play")

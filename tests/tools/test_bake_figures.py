import json

import pytest
from PIL import Image

from game.core.checked import ContentError
from game.tools.bake import figures, svg
from game.tools.bake.steps import steps_for
from game.tools.support.files import write_files

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
BODY = '<rect class="figure" x="40" y="40" width="80" height="40" fill="red"/>'
TAIL = '<rect class="figure" display="none" x="-40" y="40" width="80" height="40" fill="blue"/>'


@pytest.fixture
def card(tmp_path):
    def card(parts, attributes="", name="crab"):
        sky = '<rect width="160" height="120" fill="green"/>'
        text = f'<svg xmlns="{svg.SVG}" viewBox="0 0 160 120" {attributes}>{sky}{parts}</svg>'
        write_files(tmp_path, {f"assets/art/cards/{name}.svg": text.encode()})
        return tmp_path / f"assets/art/cards/{name}.svg"

    return card


def test_a_figure_is_what_is_marked_trimmed_and_its_size_comes_with_the_code(card, tmp_path):
    card(BODY)
    figures.bake(tmp_path)
    with Image.open(tmp_path / "static/figures/crab.webp") as baked:
        assert list(baked.size) == json.loads((tmp_path / "assets/baked/figures/crab.json").read_bytes()) == [120, 60]


def test_only_a_marked_drawing_has_a_step(card, tmp_path):
    card(BODY), card("", name="tea")
    assert [step.name for step in steps_for(tmp_path) if step.module == "figures"] == ["figures-crab"]


def test_a_hidden_part_completes_the_figure_past_the_edge_and_is_not_on_the_card(card):
    path = card(BODY + TAIL)
    figure = figures.render(path)
    assert (figure.width, figure.getpixel((5, 5)), figure.getpixel((235, 5))) == (240, BLUE, RED)
    assert svg.render(path).getpixel((10, 60)) == (0, 128, 0, 255)


def test_one_that_is_drawn_facing_left_is_turned(card):
    assert figures.render(card(BODY + TAIL, 'data-facing="left"')).getpixel((5, 5)) == RED


def test_a_figure_inherits_from_its_parents_may_use_scenery_and_leaves_out_scenery_inside_it(card):
    figure = figures.render(
        card("""<path id="box" d="M0 0h40v40h-40z"/>
        <g fill="red"><circle r="99"/><g class="figure">
          <use href="#box"/><use class="scenery" href="#box" x="40"/><use href="#box" x="80"/>
        </g></g>""")
    )
    assert figure.size == (180, 60)
    assert [figure.getpixel((x, 25)) for x in (30, 90, 150)] == [RED, CLEAR, RED]


@pytest.mark.parametrize(
    ("parts", "attributes", "problem"),
    [
        ('<g class="figure"/>', "", "draws nothing"),
        ('<rect class="figure" width="999" height="9"/>', "", "at most 120 past"),
        (BODY, 'data-facing="up"', "data-facing"),
    ],
)
def test_a_bad_mark_is_refused_with_the_files_name(card, parts, attributes, problem):
    with pytest.raises(ContentError, match=rf"crab\.svg.*{problem}"):
        figures.render(card(parts, attributes))

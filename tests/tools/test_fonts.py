import pygame
import pytest
from fontTools.ttLib import TTFont

from game.core.paths import ROOT
from game.tools.bake import fonts
from game.tools.bake.runner import bake_changed

NAMES = ("body", "heading", "heading_edge")
SAMPLES = ("Phở bò", "Ẳ Ỗ ỵ Ữ", "jĩ“Ă”…", "1,234,567", "".join(sorted(fonts.CHARACTERS)))


@pytest.fixture(scope="module")
def baked():
    bake_changed(ROOT, print)
    pygame.font.init()
    return ROOT / "assets" / "baked"


def ink(baked, name, size, text, threshold=127):
    font = pygame.font.Font(baked / f"{name}.ttf", size)
    return pygame.mask.from_surface(font.render(text, True, "white"), threshold)


@pytest.mark.parametrize("name", NAMES)
def test_every_font_has_vietnamese_and_typographic_marks(baked, name):
    held = set(map(chr, TTFont(baked / f"{name}.ttf").getBestCmap()))
    assert held >= fonts.CHARACTERS >= set("ẲỖđĐựỹơƯñ…\u00d7\u2019“”\u2013—·•")


@pytest.mark.parametrize("name", NAMES)
def test_fonts_keep_the_licence_and_drop_layout_tables(baked, name):
    font = TTFont(baked / f"{name}.ttf")
    assert "Copyright" in font["name"].getDebugName(0)
    assert "Open Font License" in font["name"].getDebugName(13)
    assert not {"GSUB", "GPOS", "kern", "fpgm"} & set(font.keys())


def test_all_fonts_share_one_line_that_just_holds_every_glyph(baked):
    tables = [TTFont(baked / f"{name}.ttf") for name in NAMES]
    lines = {(font["hhea"].ascent, font["hhea"].descent) for font in tables}
    edge = tables[-1]["head"]
    assert lines == {(edge.yMax, edge.yMin)}


@pytest.mark.parametrize("size", [13, 28, 45, 64, 111])
@pytest.mark.parametrize("text", SAMPLES, ids=range(len(SAMPLES)))
def test_the_edge_lies_exactly_beneath_the_heading(baked, size, text):
    face = ink(baked, "heading", size, text)
    edge = ink(baked, "heading_edge", size, text)
    assert face.get_size() == edge.get_size()
    assert face.overlap_area(edge, (0, 0)) == face.count() < edge.count()


def test_the_edge_is_equally_wide_on_every_side(baked):
    size = 200
    (face,) = ink(baked, "heading", size, "H").get_bounding_rects()
    (edge,) = ink(baked, "heading_edge", size, "H").get_bounding_rects()
    margins = [
        face.left - edge.left,
        face.top - edge.top,
        edge.right - face.right,
        edge.bottom - face.bottom,
    ]
    assert margins == pytest.approx([fonts.EDGE_EM * size] * 4, abs=1)


def test_baking_twice_gives_the_same_bytes(baked, tmp_path):
    fonts.bake(tmp_path)
    for name in NAMES:
        again = tmp_path / "assets" / "baked" / f"{name}.ttf"
        assert again.read_bytes() == (baked / f"{name}.ttf").read_bytes()

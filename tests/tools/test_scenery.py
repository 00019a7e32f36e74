import io
import random
import re

import pytest
from PIL import Image, ImageChops

from game.core.paths import ROOT
from game.tools.bake import scenery, svg

ART = ROOT / "assets" / "art" / "scenery"
PARTS = '<svg xmlns="http://www.w3.org/2000/svg"><defs><rect id="half" width="16" height="18"/></defs></svg>'
SCENE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 18"><use href="#half" fill="#c84020"/></svg>'


def test_each_drawing_becomes_a_jpeg_and_shared_parts_do_not(tmp_path):
    art = tmp_path / "assets" / "art" / "scenery"
    art.mkdir(parents=True)
    (art / "_parts.svg").write_text(PARTS)
    (art / "lane.svg").write_text(SCENE)
    scenery.bake(tmp_path)
    (baked,) = (tmp_path / "static" / "scenery").iterdir()
    with Image.open(baked) as picture:
        assert (baked.name, picture.format, picture.size) == ("lane.jpg", "JPEG", (2400, 1350))
        assert picture.getpixel((600, 600)) == pytest.approx((0xC8, 0x40, 0x20), abs=2)


def test_only_a_stage_is_put_out_of_focus(tmp_path):
    (tmp_path / "_parts.svg").write_text(PARTS)
    shades = {}
    for name in ("map_1", "stage_lane"):
        (tmp_path / f"{name}.svg").write_text(SCENE)
        shades[name] = len(scenery.picture(tmp_path / f"{name}.svg").getcolors())
    assert shades["map_1"] == 2 < shades["stage_lane"]


def test_a_busy_picture_gives_up_quality_to_fit():
    noise = Image.frombytes("L", (800, 800), random.Random(1).randbytes(800 * 800))
    assert scenery.MAX_BYTES * 0.8 < len(scenery.jpeg(noise)) <= scenery.MAX_BYTES


def test_a_night_sky_keeps_its_smooth_gradient():
    sky = Image.linear_gradient("L").resize((400, 1350)).point(lambda level: 20 + level // 4).convert("RGB")
    error = ImageChops.difference(sky, Image.open(io.BytesIO(scenery.jpeg(sky))))
    assert error.convert("L").getextrema()[1] <= 1


@pytest.mark.parametrize("path", svg.drawings(ART), ids=lambda path: path.stem)
def test_a_drawing_is_full_size_and_every_part_it_uses_exists(path):
    """The renderer leaves out a misspelt part without a word."""
    text = "".join(file.read_text(encoding="utf-8") for file in (path, *ART.glob("_*.svg"), ART.parent / "_defs.svg"))
    assert svg.size(path) == (3200, 1800)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', text)) <= set(re.findall(r' id="([\w-]+)"', text))

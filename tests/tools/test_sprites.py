import codecs
import itertools
import json

import numpy as np
import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from game.core.checked import ContentError
from game.tools.bake import palette, sprites, svg
from game.tools.commands import sheets

ART = sheets.ART
DISHES = ("banh_mi", "banh_xeo", "ca_phe_trung", "goi_cuon", "pho", "rau_muong")
RED = '<rect width="100%" height="100%" fill="#F00"/>'


def drawing(body=RED, attributes='viewBox="0 0 20 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>\n{body}\n</svg>'


def paint(colour):
    return f'<defs><linearGradient id="paint"><stop stop-color="{colour}"/></linearGradient></defs>'


def bake(root, files):
    for name, content in files.items():
        path = root / "assets/art" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    sprites.bake(root)
    indexes = [json.loads(path.read_bytes()) for path in sorted(root.glob("assets/baked/*.json"))]
    return {name: entry for index in indexes for name, entry in index.items()}


def colours(root, index, name):
    page = index[name]["page"]
    atlas = pygame.image.load(root / ("static" if "/" in page else "assets/baked") / page)
    rect = pygame.Rect(index[name]["rect"])
    return {tuple(atlas.get_at((x, y))) for x in range(rect.left, rect.right) for y in range(rect.top, rect.bottom)}


def art(name):
    return np.array(svg.render(ART / f"{name}.svg")).astype(int)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(1, 200), st.integers(1, 200)), min_size=1, max_size=20))
def test_packed_boxes_lie_inside_the_atlas_and_never_overlap(sizes):
    size, places = sprites.pack(sizes)
    boxes = [pygame.Rect(place, box) for place, box in zip(places, sizes, strict=True)]
    assert all(pygame.Rect((0, 0), size).contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(boxes, 2))


def test_equal_boxes_pack_with_no_waste():
    (width, height), _ = sprites.pack([(50, 50)] * 12)
    assert width * height == 12 * 50 * 50


def test_pygame_finds_each_drawing_where_the_index_says(tmp_path):
    blue = drawing(RED.replace("#F00", "#00F"), 'viewBox="0 0 8 30" data-slice="1 2 3 4"')
    index = bake(tmp_path, {"kit/red.svg": drawing(), "kit/blue.svg": blue})
    assert index["kit/red"]["rect"][2:] == [20, 10]
    assert index["kit/blue"]["slice"] == [1, 2, 3, 4]
    assert colours(tmp_path, index, "kit/red") == {(255, 0, 0, 255)}
    assert colours(tmp_path, index, "kit/blue") == {(0, 0, 255, 255)}


def test_a_late_group_is_cut_into_pages_that_are_not_packed_with_the_code(tmp_path, monkeypatch):
    monkeypatch.setattr(sprites, "LATE_PAGE_PIXELS", 400)
    index = bake(tmp_path, {f"{group}/{name}.svg": drawing() for group in ("kit", "late") for name in "abc"})
    late = ["sprites/late_1.png", "sprites/late_1.png", "sprites/late_2.png"]
    assert [entry["page"] for entry in index.values()] == ["kit.png"] * 3 + late
    assert [path.name for path in tmp_path.glob("assets/baked/*.png")] == ["kit.png"]
    assert colours(tmp_path, index, "late/c") == {(255, 0, 0, 255)}


def test_shared_parts_and_what_only_the_page_shows_are_not_sprites(tmp_path):
    names = ("_defs.svg", "brand/_parts.svg", "brand/app_icon.svg", "brand/logo.svg", "scenery/menu.svg")
    assert list(bake(tmp_path, dict.fromkeys(names, drawing()))) == ["brand/logo"]


def test_an_id_comes_from_the_drawing_then_its_folder_then_all_art(tmp_path):
    shape = RED.replace("#F00", "url(#paint)")
    files = {
        "_defs.svg": drawing(paint("#F00")),
        "a/shared.svg": drawing(shape),
        "b/_parts.svg": drawing(paint("#0F0")),
        "b/folder.svg": drawing(shape),
        "b/own.svg": drawing(paint("#00F") + shape),
    }
    index = bake(tmp_path, files)
    assert {name: colours(tmp_path, index, name) for name in index} == {
        "a/shared": {(255, 0, 0, 255)},
        "b/folder": {(0, 255, 0, 255)},
        "b/own": {(0, 0, 255, 255)},
    }


@pytest.mark.parametrize(
    "saved", [codecs.BOM_UTF8 + drawing().encode(), drawing().replace("\n", "\r\n"), drawing().encode("utf-16")]
)
def test_a_drawing_reads_the_same_however_an_editor_saved_it(tmp_path, saved):
    assert colours(tmp_path, bake(tmp_path, {"kit/red.svg": saved}), "kit/red") == {(255, 0, 0, 255)}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is not SVG"),
        ("<svg><g></svg>", "is not SVG: mismatched tag: line 1"),
        ('<?xml version="1.0" encoding="shift_jis"?>' + drawing(), "must be saved as UTF-8"),
        ('<?xml version="1.0" encoding="ansi"?>' + drawing(), "must be saved as UTF-8"),
        ('<html viewBox="0 0 9 9"/>', "cannot be drawn"),
        (drawing(attributes=""), "viewBox: must be four numbers"),
        (drawing(attributes='viewBox="0 0 0 9"'), "viewBox: must be four numbers"),
        (drawing(attributes='viewBox="0 0 inf 9"'), "viewBox: must be four numbers"),
        (drawing(attributes='viewBox="0 0 4097 9"'), "viewBox: is over the limit of 4096"),
        (drawing(attributes='viewBox="0 0 9 9" data-slice="1 2 3"'), "data-slice: must be four whole numbers"),
        (drawing(attributes='viewBox="0 0 9 9" data-slice="5 0 5 0"'), "data-slice: must be four whole numbers"),
        (drawing('<use href="#shrmp"/>'), "#shrmp: is used but not defined"),
        (drawing('<g filter="url(#plmp)"/>'), "#plmp: is used but not defined"),
    ],
)
def test_a_bad_drawing_is_named_and_the_last_bake_is_kept(tmp_path, content, message):
    bake(tmp_path, {"a/red.svg": drawing()})
    before = {path: path.read_bytes() for path in (tmp_path / "assets/baked").iterdir()}
    with pytest.raises(ContentError, match=f"^bad.svg: {message}"):
        bake(tmp_path, {"a/more.svg": drawing(), "b/bad.svg": content})
    assert {path: path.read_bytes() for path in (tmp_path / "assets/baked").iterdir()} == before


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.integers(1, 300), st.integers(1, 300))
@example(480, 800)
def test_a_drawing_of_any_size_is_rendered_pixel_for_pixel(tmp_path_factory, width, height):
    path = tmp_path_factory.mktemp("art") / "grid.svg"
    rows = "".join(f"M0 {y}h{width}v1H0Z" for y in range(0, height, 2))
    columns = "".join(f"M{x} 0h1V{height}h-1Z" for x in range(0, width, 2))
    path.write_text(drawing(f'<path d="{rows}{columns}"/>', f'viewBox="0 0 {width} {height}"'))
    expected = np.zeros((height, width))
    expected[::2] = expected[:, ::2] = 255
    assert np.array_equal(svg.render(path).getchannel("A"), expected)


@pytest.mark.parametrize(
    "body",
    [
        '<use href="#square"/>',
        RED.replace("#F00", "url('#paint')"),
        "<style>rect { fill: url(#paint) }</style>" + RED,
        RED.replace("<rect", '<rect class="shared"'),
    ],
)
def test_a_shared_part_is_found_however_it_is_reached(tmp_path, body):
    square = RED.replace("#F00", "url(#paint)").replace("<rect", '<rect id="square"')
    parts = f'{paint("#0F0")}<defs><g id="group">{square}</g><style>.shared {{ fill: url(#paint) }}</style></defs>'
    index = bake(tmp_path, {"_defs.svg": drawing(parts), "kit/green.svg": drawing(body)})
    assert colours(tmp_path, index, "kit/green") == {(0, 255, 0, 255)}


def test_a_drawing_with_few_colours_keeps_them_exactly():
    pixels = np.random.default_rng(1).integers(256, size=(60, 4), dtype=np.uint8)
    pixels[:30, 3], pixels[30:, 3] = 255, np.arange(1, 241, 8)
    image = Image.fromarray(pixels.reshape(6, 10, 4).repeat(5, 0).repeat(5, 1))
    assert np.array_equal(palette.reduce(image).convert("RGBA"), image)


def test_dithering_brings_a_gradient_closer_on_average(monkeypatch):
    red, green = np.meshgrid(np.arange(256), np.arange(256))
    pixels = np.dstack([red, green, 255 - red, np.full_like(red, 255)]).astype(np.uint8)

    def error():
        difference = np.array(palette.reduce(Image.fromarray(pixels)).convert("RGBA"), int) - pixels
        return abs(difference.reshape(64, 4, 64, 4, 4).mean((1, 3))).mean()

    dithered = error()
    monkeypatch.setattr(palette, "DITHER", 0)
    assert dithered < 0.8 * error()


def test_clear_pixels_beside_a_sprite_take_its_colour():
    image = Image.new("RGBA", (9, 9))
    image.putpixel((4, 4), (255, 200, 0, 255))
    assert palette.reduce(sprites.bleed(image)).convert("RGBA").getpixel((1, 2)) == (255, 200, 0, 0)


def test_the_palette_keeps_colours_close_and_opaque_and_clear_pixels_exact():
    before = np.hstack([art(f"pieces/{dish}") for dish in DISHES])
    after = np.array(palette.reduce(Image.fromarray(before.astype(np.uint8))).convert("RGBA"))
    opaque, clear = before[..., 3] == 255, before[..., 3] == 0
    assert (after[opaque, 3] == 255).all()
    assert (after[clear, 3] == 0).all()
    assert abs(after - before)[opaque, :3].mean() < 5


def test_the_eleven_pieces_differ_in_greyscale_at_44_pixels():
    greys = {path.stem: np.array(sheets.picture(path, 44).convert("L"), int) for path in svg.drawings(ART / "pieces")}
    assert len(greys) == 11
    for one, other in itertools.combinations(greys, 2):
        assert (abs(greys[one] - greys[other]) > 32).mean() > 0.25, (one, other)


@pytest.mark.parametrize("dish", DISHES)
def test_a_dish_spans_most_of_its_cell_and_stays_inside_it(dish):
    rows, columns = np.nonzero(art(f"pieces/{dish}")[..., 3] > 127)
    assert 0.82 <= (max(np.ptp(rows), np.ptp(columns)) + 1) / 192 <= 0.95
    assert 0 < min(rows.min(), columns.min()) < max(rows.max(), columns.max()) < 191


def test_no_effect_is_cut_off_by_its_view_box():
    for path in svg.drawings(ART / "effects"):
        alpha = art(f"effects/{path.stem}")[..., 3]
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 128, path.name


@pytest.mark.parametrize("name", ["cell_light", "cell_dark"])
def test_cells_are_opaque(name):
    assert (art(f"board/{name}")[..., 3] == 255).all()


@pytest.mark.parametrize("corner", ["frame_outer", "frame_inner"])
def test_the_frames_band_runs_on_into_both_arms_of_a_corner(corner):
    band, piece = art("board/frame_edge")[:, 0], art(f"board/{corner}")
    side = -1 if corner == "frame_outer" else 0
    for arm in (piece[:, side], piece[side]):
        assert abs(arm - band).mean() < 1


@pytest.mark.parametrize("name", ["hand", "hand_pressed"])
def test_the_fingertip_is_where_the_game_points(name):
    pixels = art(f"effects/{name}")
    assert pixels[28, 50].min() > 200
    assert pixels[14, 43, 3] == 0


def test_a_contact_sheet_can_be_grey(tmp_path):
    sheets.sheets("board", tmp_path / "new/sheet.png", size=44, grey=True)
    with Image.open(tmp_path / "new/sheet.png") as sheet:
        assert sheet.mode == "L"
        assert sheet.width > 44 * len(svg.drawings(ART / "board"))


def test_a_contact_sheet_of_an_unknown_group_lists_the_groups(tmp_path):
    with pytest.raises(ContentError, match=r"peices: is not a group of drawings; choose one of .*pieces"):
        sheets.sheets("peices", tmp_path / "sheet.png")

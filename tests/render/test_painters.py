"""Both painters, on the desktop. SDL's software renderer stands in for a GPU."""

import gc
import weakref

import pygame
import pytest
from PIL import Image, ImageChops

from game.match3.pieces import FIRECRACKER, RICE_BOMB
from game.render import atlas, encoded, scaling, surface_painter, textures
from game.render.damage import damage
from game.render.gpu_painter import GpuPainter
from game.render.pixels import blank, wash
from game.render.scene import Look
from game.tools.browser.duels import next_tap
from game.tools.browser.plays import PAIR_CELLS, pair_link
from tests.desktop_player import on_the_gpu
from tests.screens.match3.stage_play import play_well

GREY = "#404040"
MIDDLE = pygame.Rect(100, 100, 40, 40)


@pytest.fixture(params=[None, on_the_gpu], ids=["surface", "gpu"])
def painter(request, play):
    return play(calm=True, prepare=request.param).host.painter


@pytest.fixture
def gpu(play):
    player = play(calm=True, prepare=on_the_gpu)
    player.wait(2)  # for the lights
    return player.host.painter


def painted(painter, draw):
    def whole():
        painter.fill(GREY, pygame.Rect((0, 0), painter.size))
        draw()

    painter.show(painter.record(whole))
    return painter.screenshot()


def red_part(picture):
    (rect,) = pygame.mask.from_threshold(picture, "red", (60, 60, 60)).get_bounding_rects()
    return rect


def test_groups_move_zoom_and_clip_within_one_another(painter):
    def draw():
        with painter.group(10, 20, clip=pygame.Rect(0, 0, 360, 170)):  # noqa: SIM117
            with painter.group(zoom=2, about=MIDDLE.center, clip=pygame.Rect(90, 0, 200, 640)):
                painter.fill("red", MIDDLE)

    assert red_part(painted(painter, draw)) == pygame.Rect(100, 100, 70, 70)


def test_an_angle_turns_anticlockwise(painter):
    picture = painted(painter, lambda: painter.gradient(("#0000FF", "#FF0000"), 180, 320, (100, 20), Look(angle=90)))
    assert picture.get_at((180, 275)).r > 200 > 50 > picture.get_at((180, 365)).r


def test_a_tint_multiplies(painter):
    picture = painted(
        painter, lambda: painter.gradient(("white", "white"), *MIDDLE.center, MIDDLE.size, Look(tint="red"))
    )
    assert red_part(picture) == MIDDLE


def test_a_scene_that_shows_already_is_not_painted_again(painter):
    scenes = [painter.record(lambda x=x: painter.sprite("kit/star", x, 50, 40)) for x in (50, 50, 51)]
    assert [painter.show(scene) for scene in scenes] == [True, False, True]


def test_what_is_nearly_faded_away_hardly_shows(painter):
    def draw():
        with painter.group(alpha=0.1):
            painter.fill("white", MIDDLE)

    assert painted(painter, draw).get_at(MIDDLE.center).r <= 0x40 + 20


def test_the_gpu_fades_and_adds_light_and_leaves_the_next_sprite_as_it_is(gpu):
    def draw():
        with gpu.group(alpha=0.5):
            gpu.fill("white", MIDDLE)
        gpu.light("glow", 250, 120, 60, colour="#00FF00")
        gpu.light("glow", 250, 220, 60, colour="#00FF00", adds=False)
        gpu.fill("#804020", MIDDLE.move(0, 100))

    picture = painted(gpu, draw)
    assert picture.get_at(MIDDLE.center).r == pytest.approx(0xA0, abs=2)
    assert picture.get_at((250, 120))[:3] == pytest.approx((0x40, 255, 0x40), abs=2)
    assert picture.get_at((250, 220))[:3] == pytest.approx((0, 255, 0), abs=12)
    assert picture.get_at((120, 220))[:3] == (0x80, 0x40, 0x20)


def test_the_two_painters_show_the_same_stage(play):
    first, second = (
        Image.frombytes(
            "RGB",
            (360, 640),
            pygame.image.tobytes(play("stage=47&seed=1", calm=True, prepare=prepare).picture(), "RGB"),
        )
        for prepare in (None, on_the_gpu)
    )
    assert sum(ImageChops.difference(first, second).convert("L").histogram()[24:]) < 100


def test_the_surface_painter_keeps_what_is_still_drawn_and_drops_the_rest(play, monkeypatch):
    painter, made = play(calm=True).host.painter, []
    monkeypatch.setattr(encoded, "KEPT_CANVASES", 0.1)
    monkeypatch.setattr(
        scaling,
        "smoothly",
        lambda source, *variant, make=scaling.smoothly: made.append(source[2]) or make(source, *variant),
    )
    for widths in ((20, 21), *((20, width) for width in range(150, 170)), (20, 21)):
        painter.show(
            painter.record(lambda widths=widths: [painter.sprite("effects/spark", 0, 0, each) for each in widths])
        )
    assert (made.count(20), made.count(21)) == (1, 2)


@pytest.mark.parametrize(
    "link", [pair_link(RICE_BOMB, FIRECRACKER, "festival"), "duel=easy&seed=7"], ids=["board", "duel"]
)
def test_painting_only_what_changed_gives_the_picture_that_painting_all_would(play, link, monkeypatch):
    monkeypatch.setattr(encoded.EncodedPictures, "is_due", lambda *_: True)
    player, patches = play(link), []
    painter = player.host.painter
    monkeypatch.setattr(surface_painter, "damage", lambda *frames: patches.append(found := damage(*frames)) or found)
    if player.screen == "stage":
        player.swipe(*PAIR_CELLS)
    else:
        player.tap_at(player.centre(next_tap(player.snapshot)))
    for _ in range(25):
        player.wait(0.15)
        patched = pygame.image.tobytes(player.picture(), "RGB")
        scene = painter._shown
        painter.resize(painter.size)
        painter.show(scene)
        assert patched == pygame.image.tobytes(player.picture(), "RGB")
    assert any(found and found[0].size != painter.size for found in patches)


def test_a_change_of_order_alone_is_painted():
    first, second, canvas = ("a", (0, 0, 5, 5), 0, 0, 0), ("b", (2, 2, 5, 5), 2, 2, 0), pygame.Rect(0, 0, 99, 99)
    assert damage([first, second], [second, first], canvas) == [canvas]
    assert damage([first, second], [first, second], canvas) == []


def test_the_gpu_painter_makes_again_what_it_has_had_to_drop(gpu, monkeypatch):
    monkeypatch.setattr(textures, "MOST_PIXELS", 1_500_000)
    before = painted(gpu, lambda: gpu.sprite("kit/star", 180, 320, 100))
    for width in range(300, 340):
        gpu.show(gpu.record(lambda width=width: gpu.sprite("kit/star", 0, 0, width)))
    assert len(gpu._textures.regions) < 30
    after = painted(gpu, lambda: gpu.sprite("kit/star", 180, 320, 100))
    assert pygame.image.tobytes(after, "RGB") == pygame.image.tobytes(before, "RGB")


def test_a_window_whose_gpu_fails_plays_on_with_the_other_painter(play, monkeypatch):
    def fail(*_):
        raise pygame.error("The device was lost.")

    player = play("stage=9", calm=True, prepare=on_the_gpu)
    play_well(player, moves=1)
    assert player.snapshot["painter"] == "gpu"
    monkeypatch.setattr(GpuPainter, "_paint", fail)
    play_well(player, moves=1)
    assert (player.snapshot["painter"], player.top.game.turns_played) == ("surface", 2)
    assert player.picture().get_at(player.top.view.geometry.rect.move(2, 2).topleft).b > 200


def test_a_screen_fetches_only_its_own_art_and_lets_go_of_it_on_leaving(play, monkeypatch):
    monkeypatch.setattr(atlas, "_fetched", {})
    monkeypatch.setattr(atlas, "_decoded", {})

    def late_groups(pages):
        return {page.removeprefix("sprites/").partition("_")[0] for page in pages if page.startswith("sprites/")}

    player = play("puzzle=one_more_ember", calm=True)
    assert late_groups(atlas._fetched) == {"mantimon", "frames", "duel"}
    player.follow("")
    assert late_groups(atlas._decoded) == set()


@pytest.mark.parametrize(("width", "angle"), [(97, 0), (97, 90), (901, 0), (901, 7)])
def test_the_opaque_part_of_a_drawing_stays_opaque_at_any_size(play, width, angle):
    play(calm=True)
    picture = scaling.smoothly((scaling.scaled, "kit/panel", width, 0), 1, 1, angle, "")
    assert picture.get_at(picture.get_rect().center).a == 255


@pytest.mark.parametrize("mode", [pygame.BLEND_RGBA_SUB, pygame.BLEND_RGBA_MAX])
def test_a_wash_equals_a_blended_fill(mode):
    washed = blank((5, 37))
    washed.fill((200, 30, 90, 250))
    filled = washed.copy()
    wash(washed, (10, 40, 20, 248), mode)
    filled.fill((10, 40, 20, 248), special_flags=mode)
    assert pygame.image.tobytes(washed, "RGBA") == pygame.image.tobytes(filled, "RGBA")


def test_the_surface_painter_lets_go_of_earlier_screens(play):
    player = play("stage=1&seed=1", calm=True)
    painter, backdrop = player.host.painter, weakref.ref(player.app.director._backdrop.bitmap)
    dish = next(key for key in painter._pictures.young if str(key[1]).startswith("pieces/"))
    player.tap("pause", "map", "back", "play")
    gc.collect()
    assert backdrop() is None
    assert painter._pictures.kept(dish, encoded.UNCHANGED) is None

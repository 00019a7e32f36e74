import io
import time

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from game.core.paths import STATIC
from tests.browser.grain import GRAIN, SMOOTH

RETRY_SECONDS = 5
SIZES = "[host.viewport.width, host.viewport.height, *host.painter.size, js.canvas.width, js.canvas.height]"


def resize(probe, width, height):
    probe.page.set_viewport_size({"width": width, "height": height})
    probe.wait_for()


def test_the_canvas_follows_the_window_at_the_devices_pixel_ratio(probe):
    assert probe.run(SIZES) == [780, 1688] * 3
    resize(probe, 320, 568)
    assert probe.run(SIZES) == [640, 1136] * 3
    assert probe.page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": 320, "height": 568}
    assert probe.page.title() == "Pho Logic"


def test_a_huge_window_gets_about_three_megapixels(probe):
    resize(probe, 1920, 1080)
    assert probe.run("host.viewport.width * host.viewport.height") == pytest.approx(3.2e6, rel=0.01)
    assert probe.run("host.viewport.width / host.viewport.ratio") == pytest.approx(1920, abs=1)


def test_a_pinned_resolution_holds_until_it_is_released(probe):
    for ratio, sizes in ((0.5, [195, 422]), (None, [780, 1688])):
        probe.page.evaluate("(ratio) => phoLogic.pinResolution(ratio)", ratio)
        probe.wait_for()
        assert probe.run(SIZES) == sizes * 3


def test_the_safe_area_and_the_wish_for_less_motion_are_followed(probe):
    session = probe.page.context.new_cdp_session(probe.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    probe.page.emulate_media(reduced_motion="reduce")
    probe.wait_for()
    state = probe.run("[host.viewport.insets, host.prefers_reduced_motion]")
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    probe.page.emulate_media(reduced_motion="no-preference")
    assert state == [[94, 0, 68, 0], True]


def test_the_recorder_tells_drawn_frames_from_idle_ones(probe):
    probe.page.evaluate("phoLogic.frames.start()")
    for code in ("host.painter.repaint(); host.present([])", "0", "host.painter.repaint(); host.present([])", "0", "0"):
        probe.run(code)
    frames = probe.page.evaluate("phoLogic.frames.stop()")
    assert sum(frame["flipped"] for frame in frames) == 2
    assert all(frame["work"] > 0 and frame["pixels"] == 780 * 1688 for frame in frames if frame["flipped"])
    assert probe.page.evaluate("phoLogic.frames.stop()") == []


def test_each_turn_of_the_loop_is_one_display_frame_and_reports_its_length(probe):
    probe.page.evaluate("""() => {
        window.displayed = {count: 0};
        const count = () => (displayed.count++, requestAnimationFrame(count));
        count();
    }""")
    probe.run(
        "seen = []; notes.each_frame = lambda: seen.append((js.displayed.count, js.Date.now() / 1000, notes.seconds))"
    )
    seen = probe.until("len(seen) > 20 and seen")
    assert seen[-1][0] - seen[0][0] == len(seen) - 1
    assert seen[-1][2] > seen[0][2]


def test_scenery_covers_the_canvas_like_the_desktops_and_leaves_no_file(probe):
    probe.until("(picture := host.picture('scenery/menu', host.painter.size)) is not None")
    assert probe.run("picture.surface.get_masks() == pygame.display.get_surface().get_masks()")
    probe.run("host.present([(picture, picture.size[0] // 2, picture.size[1] // 2, None)])")
    shown = Image.open(io.BytesIO(probe.page.screenshot())).convert("RGB")
    wanted = ImageOps.fit(Image.open(STATIC / "scenery/menu.jpg"), shown.size)
    assert max(ImageStat.Stat(ImageChops.difference(shown, wanted)).mean) < 3
    assert probe.run("import os; [name for name in os.listdir('/tmp') if 'picture' in name]") == []


def test_a_figure_keeps_its_colours_and_its_clear_parts(probe):
    baked = Image.open(STATIC / "figures/lord_whale.webp")
    probe.until(f"(picture := host.picture('figures/lord_whale', {baked.size})) is not None")
    corner, body = (baked.width - 1, 0), (baked.width // 2, baked.height * 2 // 3)
    assert probe.run(f"picture.surface.get_at({corner}).a") == 0
    assert probe.run(f"list(picture.surface.get_at({body}))") == pytest.approx(baked.getpixel(body), abs=8)


def test_a_shrunk_picture_is_smooth(probe):
    assert probe.page.evaluate(GRAIN) < SMOOTH


def test_missing_scenery_is_none_and_is_not_fetched_on_every_frame(probe):
    began = time.monotonic()
    # As a server does that answers with its front page. A 404's error could be logged during the next test.
    probe.page.route("**/nowhere.jpg", lambda route: route.fulfill(content_type="text/html"))
    with probe.page.expect_response("**/nowhere.jpg"):
        assert [probe.run("host.picture('scenery/nowhere', (50, 50))") for _ in range(15)] == [None] * 15
    assert sum("nowhere" in url for url in probe.requests) <= 1 + (time.monotonic() - began) / RETRY_SECONDS


@pytest.mark.slow
def test_a_very_sharp_screen_gets_three_pixels_and_scenery_needs_no_worker(new_probe, probe_url):
    probe = new_probe((320, 568), "window.Worker = undefined", scale=4, locale="vi-VN")
    probe.open(probe_url + "?ref=happy#stage=7&seed=42")
    assert probe.run(SIZES) == [960, 1704] * 3
    assert probe.run("[host.languages[0], host.link, host.site_url]") == [
        "vi-VN",
        "stage=7&seed=42",
        probe_url + "?ref=happy",
    ]
    assert probe.until("(picture := host.picture('scenery/menu', (40, 30))) and picture.size") == [40, 30]


def test_reading_a_page_of_sprites_again_and_again_takes_no_more_memory(probe):
    leaked_if_not_freed, grown = probe.run("""
        import pyodide_js
        from game.core.paths import BAKED
        width, height = pygame.image.load(BAKED / "cat.png").size
        before = pyodide_js._module.HEAP8.length
        for _ in range(100):
            pygame.image.load(BAKED / "cat.png")
        [100 * width * height, pyodide_js._module.HEAP8.length - before]
    """)
    assert grown < leaked_if_not_freed / 4

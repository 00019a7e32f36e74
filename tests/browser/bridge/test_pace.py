"""The choice of resolution, fed with made-up frames so that no test depends on this machine's speed."""

import pytest

from game.core.paths import ROOT

FULL = 1080 * 1920
PLAY = """([pixels, period, fixed, perMegapixel, stallEvery, drawEvery]) => {
    const pace = new phoLogic.host.Pace();
    const steps = [];
    for (let frame = 0; frame < 20; frame++) pace.note({interval: period, cost: 0, flipped: false}, pixels);
    for (let frame = 1; frame <= 5000; frame++) {
        const flipped = frame % drawEvery === 0;
        const cost = frame % stallEvery === 0 ? 400 : flipped ? fixed + perMegapixel * pixels / 1e6 : 1;
        const fewer = pace.note({interval: Math.ceil(cost / period) * period, cost, flipped}, pixels);
        if (fewer) steps.push(pixels = fewer);
    }
    return steps;
}"""


@pytest.fixture
def steps(browser):
    """The pixel counts that a device is taken through. Its frames cost `fixed` plus `per_megapixel` milliseconds."""
    with browser.new_page() as page:
        page.add_script_tag(content="window.phoLogic = {};" + (ROOT / "web_template/bridge/pace.js").read_text("utf-8"))

        def steps(hertz=60, fixed=2, per_megapixel=2, stall_every=10**6, draw_every=1, pixels=FULL):
            return page.evaluate(PLAY, [pixels, 1000 / hertz, fixed, per_megapixel, stall_every, draw_every])

        yield steps


def test_a_device_that_keeps_up_keeps_its_pixels(steps):
    assert steps() == []
    assert steps(stall_every=8) == [], "single slow frames"
    assert steps(hertz=30, per_megapixel=12) == [], "a 30 Hz display"
    assert steps(hertz=144, per_megapixel=5) == [], "a display faster than the game"


def test_a_slow_device_settles_in_one_or_two_steps_at_a_size_that_it_can_manage(steps):
    for device in ({"per_megapixel": 9}, {"per_megapixel": 20, "fixed": 5}, {"per_megapixel": 14, "draw_every": 3}):
        taken = steps(**device)
        assert len(taken) in (1, 2)
        assert device.get("fixed", 2) + device["per_megapixel"] * taken[-1] / 1e6 < 1000 / 60
    assert len(steps(hertz=30, per_megapixel=25)) == 1


@pytest.mark.parametrize(
    ("interval", "work", "is_slow"), [(17, 3, False), (33, 3, False), (100, 90, False), (110, 3, True)]
)
def test_a_gpu_is_given_up_only_when_frames_wait_for_it(browser, interval, work, is_slow):
    with browser.new_page() as page:
        page.add_script_tag(content="window.phoLogic = {};" + (ROOT / "web_template/bridge/pace.js").read_text("utf-8"))
        play = "(frame) => Array(300).fill(new phoLogic.host.Pace()).some((pace) => pace.waitsOnGpu(frame))"
        assert page.evaluate(play, {"interval": interval, "work": work, "flipped": True}) == is_slow


def test_a_hopeless_device_is_still_left_a_readable_picture(steps):
    assert steps(fixed=60) == [400_000]
    assert steps(fixed=60, pixels=320 * 568) == []


@pytest.mark.slow
def test_the_canvas_shrinks_by_itself_under_load_unless_it_is_pinned(probe):
    probe.page.evaluate("phoLogic.pinResolution(2)")
    probe.run("""
        import time
        drawn = 0
        def struggle():
            global drawn
            drawn += 1
            end = time.perf_counter() + 0.06
            while time.perf_counter() < end:
                pass
            host.painter.repaint()
            host.present([])
        notes.each_frame = struggle
    """)
    assert probe.until("drawn > 40 and host.viewport.ratio") == 2
    probe.page.evaluate("phoLogic.pinResolution(null)")
    ratio = probe.until("host.viewport.ratio < 2 and host.viewport.ratio", frames=200)
    probe.run("notes.each_frame = None")
    probe.tap_at((100, 200))
    down = probe.events()[0]
    probe.page.evaluate("phoLogic.pinResolution(null)")
    assert (down.x, down.y) == pytest.approx((100 * ratio, 200 * ratio), abs=1)

"""Both painters in WebAssembly. Chromium imitates WebGL, rightly and slowly, so the window is small."""

import io

import pytest
from PIL import Image, ImageChops

from game.tools.browser.plays import HURRY, follow, play_hint, tap

SMALL = (320, 568)
BLOCK = 4  # pixels; the two place a turned card up to half a pixel apart
NOTICED_LEVELS = 40
TOLERATED_SHARE = 0.002
FAILING_RENDERER = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (this.id === "canvas" && kind.includes("webgl")) context.createShader = () => { throw Error("None"); };
        return context;
    };"""
NO_WEBGL = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
    };"""
A_REAL_GPU = """
    const getParameter = WebGLRenderingContext.prototype.getParameter;
    WebGLRenderingContext.prototype.getParameter = function (name) {
        return name === 0x9246 ? "Adreno (TM) 610" : getParameter.call(this, name);
    };"""


@pytest.fixture
def open_with(new_game, site_url):
    def open_with(query, fragment, init_script="", **device):
        game = new_game(SMALL, init_script=f"{HURRY};{init_script}", **device)
        game.open(f"{site_url}?{query}#{fragment}")
        return game

    return open_with


def still_picture(game):
    """Once nothing has been painted for a while, so that every card has its picture."""
    game.wait_for()
    game.page.evaluate("""() => new Promise((resolve) => {
        const look = (quiet) => {
            const frames = phoLogic.frames.stop();
            quiet = frames.some((frame) => frame.flipped) ? 0 : quiet + frames.length;
            phoLogic.frames.start();
            if (quiet > 45) resolve();
            else requestAnimationFrame(() => look(quiet));
        };
        look(0);
    })""")
    return Image.open(io.BytesIO(game.page.screenshot())).convert("RGB").reduce(BLOCK)


def visit(game):
    game.page.wait_for_load_state("networkidle")
    tap(game, "pause", "settings", "hints", "close", "resume")
    play_hint(game)
    yield still_picture(game)
    tap(game, "pause")
    yield still_picture(game)
    game.page.set_viewport_size({"width": SMALL[1], "height": SMALL[0]})
    follow(game, "puzzle=bronze_rhythm", "duel")
    yield still_picture(game)


@pytest.mark.slow
def test_both_painters_play_and_show_the_same(open_with):
    pictures = []
    for painter in ("surface", "gpu"):
        game = open_with(f"painter={painter}", "stage=47&seed=1", reduced_motion=True)
        assert game.wait_for("stage")["painter"] == painter
        pictures.append(list(visit(game)))
        game.page.close()
    for first, second in zip(*pictures, strict=True):
        noticed = sum(ImageChops.difference(first, second).convert("L").histogram()[NOTICED_LEVELS:])
        assert noticed < TOLERATED_SHARE * first.width * first.height
        assert len(first.getcolors(10**6)) > 2000


@pytest.mark.slow
def test_a_real_gpu_is_chosen_and_a_lost_context_goes_on_with_the_same_game(open_with):
    game = open_with("", "stage=9", A_REAL_GPU)
    assert game.wait_for("stage")["painter"] == "gpu"
    before = play_hint(game)["board"]
    with game.page.expect_navigation():
        game.page.evaluate("canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()")
    after = game.wait_for("stage")
    assert (after["painter"], after["board"]["cells"], after["board"]["score"]) == (
        "surface",
        before["cells"],
        before["score"],
    )
    assert play_hint(game)["board"]["moves_left"] == before["moves_left"] - 1


@pytest.mark.slow
@pytest.mark.parametrize("fault", [FAILING_RENDERER, NO_WEBGL], ids=["half way", "no WebGL"])
def test_a_renderer_that_fails_starts_again_in_the_same_place(new_game, site_url, fault):
    game = new_game(SMALL, init_script=fault)
    game.page.goto(f"{site_url}?painter=gpu#stage=9")
    opened = game.wait_for("stage")
    assert (opened["painter"], opened["title"].startswith("Stage 9")) == ("surface", True)
    game.errors.clear()


def test_an_imitated_gpu_is_not_chosen(open_game):
    game = open_game()
    assert game.page.evaluate("Boolean(document.createElement('canvas').getContext('webgl'))")
    assert game.wait_for()["painter"] == "surface"

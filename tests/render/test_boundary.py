"""Only game/render touches a Surface or a Texture."""

import ast

import pytest

from game.core.paths import ROOT

# What any module may use of pygame: geometry, and for the hosts, events, sound and starting up.
GEOMETRY = {"Rect", "FRect", "Vector2", "math"}
HOSTS = {"event", "mouse", "key", "scrap", "system", "time", "mixer", "error", "Window", "display", "font"}
DISPLAY = {"init", "set_caption"}
PIXEL_MODULES = {"game.render.scaling", "game.render.textures", "game.render.light_shapes"}
PIXEL_NAMES = {"surface", "screenshot", "drawing", "render", "blank", "opaque", "blend", "wash", "with_alpha"}


def trespasses(source, is_host=False):
    allowed = GEOMETRY | HOSTS if is_host else GEOMETRY
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module:
            names = {alias.name for alias in node.names}
            if node.module.startswith("pygame"):
                yield from names - allowed
            elif node.module.startswith("game.render"):
                yield from names & PIXEL_NAMES
                yield from PIXEL_MODULES & {node.module, *(f"{node.module}.{name}" for name in names)}
        elif isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value)
            if (
                node.attr in ("surface", "screenshot", "drawing")
                or (owner == "pygame" and node.attr not in allowed and not node.attr.partition("_")[0].isupper())
                or (owner in ("pygame.display", "pygame.font") and node.attr not in DISPLAY)
            ):
                yield ast.unparse(node)


def test_nothing_outside_the_render_package_touches_pixels():
    paths = [path for path in ROOT.glob("game/**/*.py") if path.relative_to(ROOT).parts[1] not in ("render", "tools")]
    assert len(paths) > 100
    assert [(path.name, name) for path in paths for name in trespasses(path.read_bytes(), "host" in path.parts)] == []


@pytest.mark.parametrize(
    "source",
    [
        "pygame.Surface((1, 1))",
        "pygame.draw.line(x)",
        "from pygame._sdl2.video import Texture",
        "bitmap.surface.fill(0)",
        "from game.render import scaling",
        "from game.render.atlas import drawing",
        "pygame.display.get_surface()",
    ],
)
def test_the_scan_sees_each_way_to_pixels(source):
    assert list(trespasses(source, is_host=True))

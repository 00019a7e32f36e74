import pytest

from game.tools.bake import runner, steps
from game.tools.bake.steps import Step
from game.tools.bake.workers import Workers
from game.tools.support.errors import ToolError
from game.tools.support.files import read_files, write_files

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="{}"/></svg>'


@pytest.fixture
def bake(tmp_path, monkeypatch):
    """Writes files into a checkout that has only sprites, bakes it, and returns what the runner reported."""
    monkeypatch.setenv("PHO_LOGIC_CACHE", str(tmp_path / ".cache"))
    monkeypatch.setattr(runner, "steps_for", lambda root: [Step("sprites", "sprites", ("assets/art/**/*",), ())])

    def bake(files):
        write_files(tmp_path, {name: text.encode() for name, text in files.items()})
        reports = []
        runner.bake_changed(tmp_path, reports.append)
        return reports

    return bake


def test_only_a_change_is_baked_again_and_leftovers_go(bake, tmp_path):
    atlas = tmp_path / "assets/baked/kit.png"
    assert bake({"assets/art/kit/dot.svg": DRAWING.format("red")}) == ["Baking 1 of 1: sprites"]
    red = atlas.read_bytes()

    atlas.unlink()
    assert bake({"assets/baked/gone.png": "", "assets/baked/kit-pygbag.png": "", "game/app-pygbag.py": ""}) == []
    assert list(read_files(tmp_path, "assets/baked/*", "game/*")) == [
        "assets/baked/kit.json",
        "assets/baked/kit.png",
    ]

    assert bake({"assets/art/kit/dot.svg": DRAWING.format("blue")}) == ["Baking 1 of 1: sprites"]
    assert atlas.read_bytes() != red


def test_with_no_network_the_bake_goes_on_without_online_play(bake, tmp_path, monkeypatch):
    library = next(step for step in steps.steps_for(tmp_path) if step.without)
    monkeypatch.setattr(runner, "steps_for", lambda root, others=runner.steps_for: [library, *others(root)])
    monkeypatch.setenv("PHO_LOGIC_RUNTIME_SOURCE", "registries")
    monkeypatch.setenv("PATH", str(tmp_path))
    reports = bake({"assets/art/kit/dot.svg": DRAWING.format("red")})
    assert "npm is needed" in " ".join(reports) and "will lack online play" in " ".join(reports)
    assert (tmp_path / "assets/baked/kit.png").exists()


def test_a_broken_drawing_is_named_and_the_last_bake_stays(bake, tmp_path):
    with pytest.raises(ToolError, match=r"dot\.svg.*is not SVG") as error:
        bake({"assets/art/kit/dot.svg": "<svg", "assets/baked/kit.png": "last"})
    assert "Traceback" not in str(error.value)
    assert (tmp_path / "assets/baked/kit.png").read_text() == "last"


def test_a_change_bakes_only_its_own_group_or_picture_and_a_broken_one_holds_back_no_other(bake, tmp_path, monkeypatch):
    def art_steps(root):
        return [step for step in steps.steps_for(root) if step.module in ("sprites", "pictures")]

    monkeypatch.setattr(runner, "steps_for", art_steps)
    parts = '<svg xmlns="http://www.w3.org/2000/svg"><defs><linearGradient id="{}" {}</linearGradient></defs></svg>'
    reports = bake(
        {
            "assets/art/kit/dot.svg": DRAWING.format("red"),
            "assets/art/late/dot.svg": DRAWING.format("red"),
            "assets/art/cards/_near.svg": parts.format("near", 'href="#far">'),
            "assets/art/cards/_far.svg": parts.format("far", '><stop stop-color="red"/>'),
            "assets/art/cards/crab.svg": DRAWING.format("url(#near)"),
            "assets/art/cards/owl.svg": DRAWING.format("red"),
        }
    )
    assert sorted(report.partition(":")[0] for report in reports) == [f"Baking {n} of 4" for n in (1, 2, 3, 4)]
    baked = read_files(tmp_path, "static/**/*")
    assert list(baked) == ["static/cards/crab.jpg", "static/cards/owl.jpg", "static/sprites/late_1.png"]
    assert baked["static/cards/crab.jpg"] == baked["static/cards/owl.jpg"]

    assert bake({"assets/art/cards/_far.svg": parts.format("far", '><stop stop-color="blue"/>')}) == [
        "Baking 1 of 1: cards-crab"
    ]
    with pytest.raises(ToolError, match="viewBox"):
        bake({"assets/art/cards/owl.svg": "<svg/>", "assets/art/late/dot.svg": DRAWING.format("blue")})
    now = read_files(tmp_path, "static/**/*")
    assert [name for name in baked if now[name] == baked[name]] == ["static/cards/owl.jpg"]


def test_a_baker_that_is_at_fault_shows_its_traceback_and_its_worker_goes_on(tmp_path):
    write_files(tmp_path, {"assets/art/kit/dot.svg": DRAWING.format("red").encode()})
    with Workers() as workers:
        assert "ModuleNotFoundError" in workers.bake("missing", str(tmp_path))
        assert workers.bake("sprites", str(tmp_path)) == ""
    assert (tmp_path / "assets/baked/kit.png").is_file()

"""`new-pack` and `check`, and the commands that take `--content`."""

import json
import shutil

import pytest
from PIL import Image

from game.core.paths import STAGES
from tests.packs.authors import editing, run, start

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 600 480">{}</svg>'
USED_OVER_AND_OVER = "".join(f'<g id="a{n}">' + f'<use href="#a{n + 1}"/>' * 10 + "</g>" for n in range(12))


def test_the_example_is_valid_and_so_is_its_deck_list(hue):
    result = run("check", hue, hue / "deck.txt")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "a valid content pack (3 stages, 3 cards, 1 puzzle, 3 pictures)" in result.stdout
    assert "deck.txt: a valid quick deck list" in result.stdout
    assert json.loads((hue / "pack.json").read_bytes())["id"] == "hue"


def test_a_new_pack_overwrites_nothing(hue, tmp_path):
    (hue / "deck.txt").write_text("mine")
    assert "is not a new or empty folder" in run("new-pack", hue).stderr
    assert (hue / "deck.txt").read_text() == "mine"
    assert "--id" in run("new-pack", tmp_path / "2027").stderr


def test_a_bad_pack_gets_every_problem_with_its_file_and_field(hue):
    with editing(hue / "pack.json") as manifest:
        manifest |= {"id": "Huế!", "cover": "lan_cub"}
    for number in (1, 3):
        with editing(hue / f"stages/stage_00{number}.json") as stage:
            stage["moves"] = 0
    with editing(hue / "cards/kites.json") as kites:
        kites["cards"][0]["hp"] = 65
        kites["cards"][1]["evolvesFrom"] = "flute_kite"
    with editing(hue / "cards/puzzles.json") as puzzles:
        puzzles["puzzles"][0]["you"]["hand"].append("dragon_kite")
    (hue / "stages/my stage.json").write_text("{}")
    (hue / "texts/vi.json").write_text('{"about": 3}')
    (hue / "texts/en.json").write_text('{"about": "a",}')
    (hue / "art/cards/kite_reel.svg").write_text("<svg")
    for command in (["check"], ["build", "--out", hue / "site"], ["balance"], ["duel"]):
        result = run(*command, "--content", hue)
        places = [line.removeprefix(f"{hue}/").split(": ")[:2] for line in result.stderr.splitlines()]
        assert result.exit_code == 1
        assert [f"{file} {field}"[:40] for file, field in places] == [
            "art/cards/kite_reel.svg is not SVG",
            "cards/kites.json cards[paper_kite].hp",
            "cards/kites.json cards[flute_kite].evolv",
            "cards/puzzles.json puzzles[more_string].",
            "pack.json id",
            "pack.json cover",
            "stages/my stage.json is not a stage's na",
            "stages/stage_001.json moves",
            "stages/stage_003.json moves",
            "texts/en.json line 1, column 14",
            "texts/vi.json about",
        ]
    assert not (hue / "site").exists()


def test_a_puzzle_with_no_solution_is_refused(hue):
    with editing(hue / "cards/puzzles.json") as puzzles:
        puzzles["puzzles"][0]["you"]["hand"] = []
    assert "puzzles.json: puzzles[more_string]: has no solution" in run("check", hue / "cards/puzzles.json").stderr


def test_what_would_be_ignored_is_a_warning(hue):
    (hue / "stage").mkdir()
    (hue / "texts/en.json").write_text('{"menu.play": "Mine"}')
    shutil.copy(hue / "art/cards/kite_reel.svg", hue / "art/cards/kite_real.svg")
    (hue / "stages/.DS_Store").write_bytes(b"\0")
    result = run("check", "--content", hue)
    assert (result.exit_code, "with 3 warnings" in result.stdout) == (0, True)
    assert all(
        said in result.stderr for said in ('mean "stages"', "menu.play: is never shown", 'no card has "kite_real"')
    )


def test_two_packs_cannot_share_an_id_but_one_may_be_named_twice(hue, tmp_path):
    twin = shutil.copytree(hue, tmp_path / "twin")
    assert "twin: id: is also the id of the pack in" in run("check", hue, twin).stderr
    assert run("check", hue, "--content", hue / "pack.json").exit_code == 0
    assert "it has no pack.json" in run("check", tmp_path).stderr
    assert "does not exist" in run("duel", "--content", tmp_path / "nowhere").stderr


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<image href="../../../outside.png"/>', "<image> href: names another file"),
        ('<image x:href="OUTSIDE"/>', "<image> href: names another file"),
        ('<use href="other.svg#part"/>', "<use> href: names another file"),
        ('<filter id="f"><feImage href="OUTSIDE"/></filter>', "<feImage> href: names another file"),
        ('<image href="data:image/svg+xml;base64,AAAA"/>', "names another file"),
        ('<rect fill="url(other.svg#paint)"/>', "<rect> fill: names another file"),
        ("<style>@import 'other.css';</style>", "<style>: names another file"),
        ('<use href="#shared"/>', "#shared: is used but not defined"),
        ('<g id="a"><use href="#a"/></g>', "has a part that uses itself"),
        ("<g>" * 5000 + "</g>" * 5000, "limit of 100 deep"),
        (USED_OVER_AND_OVER + '<g id="a12"/>', "limit of 50,000 elements"),
    ],
    ids=lambda value: value[:24],
)
def test_a_drawing_reads_no_other_file_and_has_its_limits(hue, body, said):
    Image.new("RGB", (8, 8)).save(outside := hue.parent / "outside.png")
    (hue / "art/_defs.svg").write_text(SVG.format('<defs><g id="shared"/></defs>'))
    (hue / "art/cards/paper_kite.svg").write_text(SVG.format(body.replace("OUTSIDE", str(outside))), "utf-8")
    result = run("check", hue)
    assert result.exit_code == 1
    assert said in next(line for line in result.stderr.splitlines() if "paper_kite.svg" in line)


def test_an_entity_or_a_link_brings_in_no_other_file(hue):
    (outside := hue.parent / "outside.json").write_bytes((STAGES / "stage_001.json").read_bytes())
    (hue / "stages/stage_004.json").symlink_to(outside)
    entity = f'<!DOCTYPE svg [<!ENTITY other SYSTEM "{outside.as_uri()}">]>'
    (hue / "art/cards/paper_kite.svg").write_text(entity + SVG.format("<desc>&other;</desc>"))
    said = run("check", hue).stderr
    assert "stage_004.json: is a link to something outside the pack" in said
    assert "paper_kite.svg: is not SVG" in said


def test_a_photograph_will_do_and_a_huge_or_damaged_one_will_not(hue):
    (hue / "art/cards/kite_reel.svg").unlink()
    Image.new("CMYK", (90, 160)).save(hue / "art/Kite_Reel.JPG")
    assert "3 pictures" in run("check", hue).stdout
    Image.new("1", (5000, 10)).save(hue / "art/Kite_Reel.JPG", "PNG")
    assert "limit of 4096 pixels" in run("check", hue).stderr
    (hue / "art/Kite_Reel.JPG").write_bytes(b"\xff\xd8\xff nonsense")
    assert "is damaged" in run("check", hue).stderr


def test_balance_and_duel_play_a_packs_content_on_every_core(hue):
    rows = json.loads(run("balance", "--content", hue, "--games", 11, "--json").stdout)
    assert [row["stage"] for row in rows] == ["hue.stage_001", "hue.stage_002", "hue.stage_003"]
    assert min(row["win_rate"] for row in rows) > 0.5
    assert "hue has 3 stages" in run("balance", "--content", hue, "hue.4").stderr
    duels = json.loads(run("duel", "--content", hue, "--deck", hue / "deck.txt", "--games", 100, "--json").stdout)
    assert duels["games"] == 100 and duels["wins"] > 20


def test_a_name_that_two_packs_have_must_be_spelt_as_an_id(hue, tmp_path):
    other, deck = start(tmp_path / "other"), tmp_path / "deck.txt"
    deck.write_text(listed := (hue / "deck.txt").read_text("utf-8"), "utf-8")
    assert "Line 1: Several packs have a card called Paper Kite" in run("check", hue, other, deck).stderr
    for name in ("Paper Kite", "Flute Kite", "Kite Reel"):
        listed = listed.replace(name, f"other.{name.lower().replace(' ', '_')}")
    deck.write_text(listed, "utf-8")
    assert run("check", hue, other, deck).exit_code == 0

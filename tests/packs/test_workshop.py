"""Packs that a player gathers, exports and imports."""

import json
from functools import partial

import pytest

from game.host.events import FileChosen, TextEntered
from game.profile import drafts, stage_packs
from tests.desktop_player import Player
from tests.packs.authors import run
from tests.screens.match3.stage_play import play_well, refuse_writes, small_stage


def keep_draft(player, key, **keys):
    player.app.keeper.change(partial(drafts.keep_draft, key=key, draft=small_stage(name=key.title(), **keys)))


def bring(player, document):
    player.follow("workshop")
    player.tap("import_stage")
    player.send(FileChosen("friend.json", json.dumps(document).encode()))
    player.settle()


def pack_of(*stages, key="gift"):
    return {"id": key, "name": {"en": "A gift"}, "stages": list(stages)}


@pytest.fixture
def author(play):
    """With a pack of two of their three stages open."""
    player = play("workshop", calm=True)
    for key in ("first", "second", "third"):
        keep_draft(player, key)
    player.tap("packs", "new", "stage_third", "stage_first", "rename")
    player.send(TextEntered("Chợ nhà"))
    player.settle()
    return player


def test_a_pack_travels_to_a_friend_and_to_the_command_line(author, tmp_path):
    keep_draft(author, "third", moves=12)
    author.tap("export")
    path = author.host.downloads / "cho-nha.pack.json"
    assert "a valid content pack (2 stages" in run("check", path).stdout

    friend = Player(tmp_path / "friend", calm=True)
    bring(friend, json.loads(path.read_bytes()))
    assert (friend.screen, friend.snapshot["title"]) == ("map", "Chợ nhà")
    assert [friend.widgets[f"stage_{number}"]["label"].split(", ")[1] for number in (1, 2)] == ["Third", "First"]
    friend.tap("stage_1")
    assert friend.top.game.moves_left == 12
    play_well(friend)
    friend.tap("map")
    friend.reload()
    assert "cleared" in friend.widgets["stage_1"]["label"]
    assert (friend.save.mantimon.coins, friend.save.stages, friend.save.drafts) == (0, {}, {})


def test_a_stages_number_does_not_run_into_its_packs(play):
    player = play("workshop=packs", calm=True)
    keep_draft(player, "first")
    player.tap("new", "stage_first", "play", "stage_1", "pause")
    assert "Pack 1, Stage 1 · First" in player.snapshot["texts"]


def test_the_dialog_is_as_tall_as_its_rows_until_they_must_scroll(author):
    shelf, short = author.top.shelves[0], author.top.sheet["panel"].rect.height
    assert not shelf.furthest and shelf.area.rect.bottom - shelf.cells()[-1].rect.bottom <= 1
    for number in range(9):
        keep_draft(author, f"more{number}")
    author.tap("stage_second")
    assert shelf.furthest and author.top.sheet["panel"].rect.height > short


def test_a_deleted_stage_stays_in_its_pack_as_it_last_was(author):
    keep_draft(author, "third", moves=12)
    author.app.keeper.change(partial(drafts.drop_draft, key="third"))
    author.tap("stage_third", "cancel", "play", "stage_1")
    assert author.top.game.moves_left == 12


def test_a_pack_with_a_broken_stage_is_not_exported(author):
    keep_draft(author, "first", moves=0)
    author.tap("export")
    assert "First: moves" in " ".join(author.snapshot["texts"])
    assert not author.host.downloads.exists()


def test_a_second_tab_that_deletes_the_pack_closes_it_here(author, play):
    on_its_road = play(f"pack=my.{next(iter(author.save.stage_packs))}", calm=True)
    play("workshop=packs", calm=True).tap("delete_1", "confirm")
    author.tap("stage_second")
    on_its_road.tap("stage_1")
    assert (author.screen, on_its_road.screen, author.save.stage_packs) == ("workshop", "menu", {})
    assert len(author.save.drafts) == 3


def test_a_newer_edition_is_asked_about_and_keeps_the_stars_of_unchanged_stages(play):
    player = play(calm=True)
    bring(player, pack_of(small_stage(), small_stage(moves=29)))
    for number in (1, 2):
        player.follow(f"pack=my.gift&stage={number}")
        play_well(player)
    bring(player, pack_of(small_stage(moves=28), small_stage()))
    player.tap("confirm")
    assert ["cleared" in player.widgets[f"stage_{number}"]["label"] for number in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("document", "problems"),
    [
        (
            pack_of(small_stage(moves=0), small_stage(), {"tiles": 3}, key="A"),
            ["id: must", "stages[0].moves", "stages[2]"],
        ),
        (pack_of(), ["stages: must hold at least one"]),
        (pack_of(*[small_stage()] * (stage_packs.MOST_STAGES + 1)), ["stages: is over the limit of 30"]),
    ],
)
def test_a_bad_file_is_told_its_problems_and_changes_nothing(play, document, problems):
    player = play(calm=True)
    bring(player, document)
    assert all(problem in " ".join(player.snapshot["texts"]) for problem in problems)
    assert not (player.save.stage_packs or player.save.drafts)


def test_a_pack_that_cannot_be_kept_is_not_opened(play):
    player = play(calm=True)
    refuse_writes(player)
    bring(player, pack_of(small_stage()))
    assert (player.screen, player.save.stage_packs) == ("workshop", {})

import json
from pathlib import Path

import pytest
from hypothesis import given

from game.cards.economy import economy
from game.core.checked import ContentError, Field
from game.match3.record import from_record
from game.profile.save import MAX_SAVE_BYTES, VERSION, NewerSaveError, read_save, server_address, write_save
from tests.damage import damaged

SAVES = Path(__file__).parent / "saves"
LATEST = (SAVES / f"version_{VERSION}.json").read_bytes()


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_save_of_each_version_opens_whole(version):
    data = (SAVES / f"version_{version}.json").read_bytes()
    save, written = read_save(data, "save"), json.loads(data)
    again = json.loads(write_save(save))
    assert again["settings"].items() >= written.pop("settings").items()
    assert again.items() >= (written | {"version": VERSION}).items()
    assert save.games and all(from_record(Field(game, "save")).status == "playing" for game in save.games.values())


def test_the_stars_of_a_save_from_before_coins_are_paid():
    save = read_save((SAVES / "version_1.json").read_bytes(), "save")
    assert save.mantimon.coins == sum(result.stars for result in save.stages.values()) * economy().star > 0


def test_the_kept_duel_resumes_in_the_game(play):
    player = play("duel", calm=True, prepare=lambda host: host.storage.write("save", LATEST.decode()))
    assert (player.screen, player.snapshot["duel"]["turn"] > 0) == ("duel", True)


def test_the_kept_night_run_resumes_in_the_game(play):
    player = play("run", calm=True, prepare=lambda host: host.storage.write("save", LATEST.decode()))
    assert player.screen == "fight"
    assert player.snapshot["board"]["cells"] == json.loads(LATEST)["night"]["run"]["fight"]["board"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_as_windows_editors_write_it_is_the_same(encoding):
    text = json.dumps(json.loads(LATEST), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_save(text.encode(encoding), "save") == read_save(LATEST, "save")


def test_newer_oversized_and_foreign_files_are_refused():
    with pytest.raises(NewerSaveError):
        read_save(json.dumps(json.loads(LATEST) | {"version": VERSION + 1}).encode(), "save")
    for data, words in ((b" " * (MAX_SAVE_BYTES + 1), "over the limit"), (b"[]", "not a Pho Logic save")):
        with pytest.raises(ContentError, match=words):
            read_save(data, "save")


@given(damaged(json.loads(LATEST)))
def test_a_damaged_save_is_refused_or_can_be_written_again(document):
    try:
        save = read_save(json.dumps(document).encode(), "save")
    except ContentError as error:
        assert error.problems
    else:
        assert write_save(read_save(write_save(save).encode(), "save")) == write_save(save)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("duels.example.org", "https://duels.example.org"),
        (" HTTP://Example.org:8001/pho/ ", "http://example.org:8001/pho"),
        ("localhost:8001", "http://localhost:8001"),
        ("javascript:alert(1)", None),
        ("https://a.example@b.example", None),
    ],
)
def test_a_servers_address_as_people_type_it(typed, address):
    assert server_address(typed) == address

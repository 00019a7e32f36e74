from functools import partial

import pytest

from game.core.checked import Field
from game.profile import drafts, stage_packs
from game.profile.save import StagePack
from game.screens.editor.draft import Draft, read_draft
from tests.desktop_player import TINY_PHONE
from tests.screens.tour import assert_usable


def keep(player, key, document):
    player.app.keeper.change(partial(drafts.keep_draft, key=key, draft=document))


def test_a_stage_is_listed_with_its_size_and_moves_and_a_pack_with_its_stars(play):
    player = play(calm=True)
    keep(player, "lane", Draft(name="Lane", moves=12).to_document())
    player.app.keeper.change(partial(stage_packs.keep_pack, key="mine", pack=StagePack({"en": "Mine"})))
    player.app.keeper.change(partial(stage_packs.put_in, key="mine", draft="lane"))
    player.follow("workshop")
    assert "Lane, 7 by 8, 12 moves" in player.snapshot["texts"]
    player.tap("packs")
    assert "Mine, 1 stage, 0 / 3 stars" in player.snapshot["texts"]


@pytest.mark.parametrize("document", [{"name": "Torn"}, Draft(weights={}, targets={}).to_document()])
def test_a_damaged_or_unplayable_stage_is_listed_and_can_be_deleted(play, document):
    player = play(calm=True)
    keep(player, "torn", document)
    player.follow("workshop")
    player.tap("delete_1", "confirm")
    assert not player.save.drafts


def test_pages_of_stages_with_every_obstacle_fit_a_tiny_phone(play):
    player = play(size=TINY_PHONE, language="vi", calm=True, ratio=2)
    stages = [entry.content for entry in player.app.campaign.entries]
    by_obstacle = {name: stage for stage in stages for name in stage.in_play}
    for name, stage in by_obstacle.items():
        keep(player, name, read_draft(Field(stage.to_json(), name)).to_document())
    player.follow("workshop")
    while "next_page" in player.widgets:
        assert_usable(player)
        player.tap("next_page")
    assert_usable(player)
    assert not player.cut_texts

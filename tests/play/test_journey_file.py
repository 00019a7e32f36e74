"""The journey's file, and what the road as a whole must hold."""

import itertools
import json

import pytest

from game.core.checked import ContentError
from game.core.paths import ASSETS, STAGES
from game.match3.obstacles import OBSTACLES
from game.match3.pieces import BOSS_KINDS
from game.play.campaign import Campaign
from game.play.journey import JOURNEY
from game.tools.commands.check import check_file

CAMPAIGN = Campaign(STAGES)
ROAD = [CAMPAIGN.numbered(place.stage).content for place in CAMPAIGN.journey.places]


def test_the_road_has_every_festival_stage_and_the_side_road_the_classic_ones():
    assert sorted(stage.number for stage in ROAD) == list(range(26, 151))
    assert {stage.rules for stage in ROAD} == {"festival"}
    assert [entry.number for entry in CAMPAIGN.side_road.entries] == list(range(1, 26))


def test_each_district_ends_with_a_boss_of_its_own_and_has_its_art():
    districts = CAMPAIGN.journey.districts
    assert [CAMPAIGN.numbered(each.stages[-1]).content.fixtures.boss.kind for each in districts] == list(BOSS_KINDS)
    wanted = [f"boss_{kind}/{pose}" for kind in BOSS_KINDS for pose in ("idle", "hurt", "act", "beaten")]
    for each in districts:
        wanted += [f"scenery/{each.scenery}", f"rivals/{each.keeper}"]
        wanted += [f"district_{each.id}/stall_{number}{look}" for number in range(1, 6) for look in ("", "_dark")]
    assert [name for name in wanted if not (ASSETS / "art" / f"{name}.svg").exists()] == []


def test_an_obstacle_is_taught_where_it_first_appears():
    for name in OBSTACLES:
        first = next(stage for stage in ROAD if name in stage.in_play)
        assert first.lesson and first.lesson.topic == name


def test_something_new_comes_at_least_every_eight_stages():
    news = [position for position, stage in enumerate(ROAD) if stage.lesson or stage.fixtures.boss]
    assert max(later - earlier for earlier, later in itertools.pairwise(news)) <= 8


def test_the_stages_vary():
    assert len({goal.type for stage in ROAD[:15] for goal in stage.to_win}) >= 4
    assert len({(stage.rows, stage.columns) for stage in ROAD}) >= 6
    assert all(stage.rows <= 9 and stage.columns <= 8 for stage in ROAD)
    assert len({(stage.cells, stage.leaves, stage.fixtures) for stage in ROAD}) == len(ROAD)


def test_a_bad_file_gets_every_problem_with_its_field(tmp_path):
    document = json.loads(JOURNEY.read_bytes())
    first, second, third = document["districts"][:3]
    first |= {"keeper": "nobody", "stages": [51, 51, 999, "x"], "scenery": "nowhere"}
    second |= {"id": "atlantis", "stalls": [{"stars": 5}, {"stars": 4}]}
    third |= {"stages": []}
    (tmp_path / "journey.json").write_text(json.dumps(document))
    with pytest.raises(ContentError) as raised:
        check_file(tmp_path / "journey.json")
    assert {problem.field.removeprefix("districts") for problem in raised.value.problems} >= {
        "[0].keeper",
        "[0].scenery",
        "[0].stages[1]",
        "[0].stages[2]",
        "[0].stages[3]",
        "[0].stalls[4].stars",
        "[1].id",
        "[1].stalls",
        "[1].stalls[1].stars",
        "[2].stages",
    }

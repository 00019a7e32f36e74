"""Every obstacle that the engine defines has all that the screens need of it."""

import json

import pytest

from game.core.paths import ASSETS
from game.core.phrases import languages
from game.match3.obstacle_base import Obstacle
from game.match3.obstacles import OBSTACLE_GOALS, OBSTACLES
from game.match3.pieces import MAX_LEAF_HP
from game.screens.board.looks import LOOKS
from game.screens.help.topics import chapters

each_obstacle = pytest.mark.parametrize("name", OBSTACLES)


def read(path):
    return json.loads(path.read_bytes())


def spreads(obstacle):
    return type(obstacle).after_move is not Obstacle.after_move


@each_obstacle
def test_an_obstacle_has_a_drawing_for_each_state_and_its_sounds(name):
    obstacle, look = OBSTACLES[name], LOOKS[name]
    assert len(look.states) == (MAX_LEAF_HP if name == "leaf" else len(obstacle.ids) or 1)
    drawings = [look.icon, *look.debris.names, *(look.picture(state + 1) for state in range(len(look.states)))]
    assert [each for each in drawings if not (ASSETS / "art" / f"{each}.svg").exists()] == []
    sounds = {look.sound, *[f"{look.sound}_spread"] * spreads(obstacle)}
    assert sounds - read(ASSETS / "sound" / "effects.json").keys() == set()


@each_obstacle
@pytest.mark.parametrize("language", languages())
def test_an_obstacle_has_its_texts(name, language):
    obstacle, look = OBSTACLES[name], LOOKS[name]
    keys = {look.demo.title, *(f"piece.{state}" for state in look.states)}
    keys |= {f"{use}.{name}" for use in ("goal", "help", "lesson")}
    keys |= {f"turn.spread.{name}"} if spreads(obstacle) else set()
    keys |= {f"problem.{obstacle.misplacement}"} if obstacle.misplacement else set()
    keys |= {f"problem.obstacle.{name}"} if name in OBSTACLE_GOALS else set()
    assert keys - {key for path in (ASSETS / "texts" / language).glob("*.json") for key in read(path)} == set()


@each_obstacle
def test_the_help_shows_an_obstacle_at_work(name):
    (topic,) = (topic for topics in chapters().values() for topic in topics if topic.id == name)
    game = topic.game("classic")
    assert name in game.stage.obstacles
    turn = game.play(topic.move)
    shown = {hit.type for each in turn.passes for hit in each.hits} | {spread.type for spread in turn.spreads}
    happened = {
        "envelope": any(each.delivered for each in turn.passes),
        "buffalo": any(step.is_home for each in turn.passes for step in each.steps),
        "door": any(start[1] != end[1] for each in turn.passes for start, end in each.falls),
        "current": "drift" in [act.name for act in turn.acts],
    }
    assert happened.get(name, name in shown)

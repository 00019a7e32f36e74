"""Plays each committed playthrough's stage afresh, after a rule has changed on purpose.

python -m tests.match3.rerecord
"""

import json
from pathlib import Path

from game.core.checked import read_json
from game.match3.bots import bot_chance, greedy_move, random_move
from game.match3.game import Game
from game.match3.record import to_record
from game.match3.stage_file import parse_stage
from game.tools.replay import narrate

PLAYTHROUGHS = sorted((Path(__file__).parent / "playthroughs").glob("*.json"))
TURNS = 14


def story(game):
    return "\n".join(narrate(Game(game.stage, game.seed), game.actions)) + "\n"


def rerecord(path):
    old = read_json(path)
    game = Game(parse_stage(old["stage"], old["key"].text()), int(old["seed"].text()))
    chance = bot_chance(game.seed)
    while game.status == "playing" and game.turns_played < TURNS:
        game.play(chance.choice([greedy_move, random_move])(game, chance))
    path.write_text(json.dumps(to_record(game), ensure_ascii=False) + "\n", "utf-8")
    path.with_suffix(".txt").write_text(story(game), "utf-8")


if __name__ == "__main__":
    for playthrough in PLAYTHROUGHS:
        rerecord(playthrough)

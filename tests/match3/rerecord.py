"""Plays each committed playthrough's stage by the newest rules, and adds it as NAME.vN if it goes differently.

python -m tests.match3.rerecord
"""

import json
from pathlib import Path

from game.core.checked import read_json
from game.match3.bots import bot_chance, greedy_move, random_move
from game.match3.game import Game
from game.match3.record import from_record, to_record
from game.tools.commands.replay import narrate

PLAYTHROUGHS = sorted((Path(__file__).parent / "playthroughs").glob("*.json"))
TURNS = 14


def story(game):
    return "\n".join(narrate(game.restarted(), game.actions)) + "\n"


def rerecord(path):
    old = from_record(read_json(path))
    game = Game(old.stage, old.seed)
    chance = bot_chance(game.seed)
    while game.status == "playing" and game.turns_played < TURNS:
        game.play(chance.choice([greedy_move, random_move])(game, chance))
    if story(game) not in (each.with_suffix(".txt").read_text("utf-8") for each in PLAYTHROUGHS):
        path = path.with_name(f"{path.name.partition('.')[0]}.v{game.version}.json")
        path.write_text(json.dumps(to_record(game), ensure_ascii=False) + "\n", "utf-8")
        path.with_suffix(".txt").write_text(story(game), "utf-8")


if __name__ == "__main__":
    for playthrough in PLAYTHROUGHS:
        rerecord(playthrough)

"""How often greedy's losses on the journey have a second chance, and whether each is true."""

from collections import Counter

from game.match3.bots import greedy_move, play_out
from game.match3.game import Game
from game.match3.rescue import find_rescue, rewound, won_by
from game.tools.commands.stage_argument import journey_stages

SEEDS = 8


def losses(seeds: int, every: int = 1) -> list[Game]:
    games = (play_out(stage, seed, greedy_move) for stage in journey_stages()[::every] for seed in range(seeds))
    return [game for game in games if game.status == "lost"]


def measure() -> dict[str, object]:
    lost = losses(SEEDS)
    found = [(game, rescue) for game in lost if (rescue := find_rescue(game))]
    moves_back = Counter(len(game.actions) - rescue.keep for game, rescue in found)
    return {
        "losses": len(lost),
        "offered": round(len(found) / len(lost), 3),
        "false": sum(not won_by(rescue.moves, rewound(game, rescue.keep)) for game, rescue in found),
        "moves_back": {str(back): count for back, count in sorted(moves_back.items())},
    }

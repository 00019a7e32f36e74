"""The engine's speed: random legal play on 8×7 with six dishes, listing the legal moves each time.

To compare it with tile-match-gym, which clashes with pygame-ce and so needs an environment of its own:
`pho-logic bench match3 --rival-python OTHER_VENV/bin/python`
"""

import subprocess
import time
from pathlib import Path
from statistics import median

from game.core.chance import Chance
from game.match3.endless import ENDLESS_STAGE
from game.match3.game import Game
from game.match3.rules import RulesName
from game.tools.support.errors import ToolError

ROUNDS = 5
MOVES_A_GAME = 500
GAMES_A_ROUND = 8

# Prints the CPU time of each round of MOVES_A_GAME moves. The first round pays for numba's compiling.
RIVAL_PROGRAM = f"""
import random, time
from tile_match_gym.tile_match_env import TileMatchEnv

game = TileMatchEnv(8, 7, 6, {MOVES_A_GAME}, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"])
for seed in range({ROUNDS + 1}):
    chance, started = random.Random(seed), time.process_time()
    _, info = game.reset(seed=seed)
    while info["effective_actions"]:
        *_, info = game.step(chance.choice(info["effective_actions"]))
    print(time.process_time() - started)
"""


def measure(rival_python: Path | None = None) -> dict[str, float]:
    """Moves a second of CPU time, each the median of its rounds."""
    ours = _moves_per_second("classic")
    figures: dict[str, float] = {"moves_per_second": ours, "festival_moves_per_second": _moves_per_second("festival")}
    if rival_python:
        theirs = _rival_moves_per_second(rival_python)
        figures |= {"tile_match_gym_moves_per_second": theirs, "times_tile_match_gym": round(ours / theirs, 1)}
    return figures


def _moves_per_second(rules: RulesName) -> int:
    stage = ENDLESS_STAGE.with_rules(rules)
    chance = Chance(0)
    rounds = []
    for _ in range(ROUNDS):
        started = time.process_time()
        for _ in range(GAMES_A_ROUND):
            game = Game(stage, chance.below(2**32))
            for _ in range(MOVES_A_GAME):
                game.play(chance.choice(game.legal_moves()))
        rounds.append(time.process_time() - started)
    return round(GAMES_A_ROUND * MOVES_A_GAME / median(rounds))


def _rival_moves_per_second(python: Path) -> int:
    run = subprocess.run([python, "-c", RIVAL_PROGRAM], capture_output=True, text=True, check=False)
    if run.returncode:
        cause = run.stderr.strip().rpartition("\n")[2]
        raise ToolError(f"{python} could not run tile-match-gym ({cause}); install tile-match-gym==1.0.6 there.")
    return round(MOVES_A_GAME / median(map(float, run.stdout.split()[-ROUNDS:])))

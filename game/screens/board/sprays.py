"""The particles that many effects share."""

from game.ui.particles import Spray


def numbered(name: str, count: int, group: str = "effects") -> list[str]:
    return [f"{group}/{name}_{number}" for number in range(1, count + 1)]


CONFETTI = Spray(numbered("confetti", 5), 0.28, speed=5, lift=3, gravity=9, life=0.85, flutters=True)
RICE = Spray(numbered("rice", 5), 0.27, speed=6.5, lift=2, gravity=11, life=0.7)
SPARKS = Spray(["effects/spark"], 0.4, speed=5.5, lift=0, gravity=3, life=0.42, spins=False)
TRAIL = SPARKS._replace(speed=0.9, life=0.32)
COINS = Spray(["effects/coin"], 0.36, lift=5, life=0.75)
SMOKE = Spray(["effects/smoke"], 0.7, speed=1.8, lift=0.6, gravity=-2, life=0.5, spins=False, swell=0.6)
EXHAUST = SMOKE._replace(speed=7, lift=0, drag=4)
PAPER = Spray(["effects/paper"], 0.36, speed=13, lift=2, gravity=5, life=0.95, drag=4, flutters=True)
BLOSSOM = Spray(["effects/confetti_4"], 0.36, speed=1.2, lift=0, gravity=2, life=0.6)
STREAMERS = CONFETTI._replace(size=0.56, speed=9, lift=4, gravity=5, life=1.1, drag=3)

"""Which drawings and words stand for each piece."""

from game.match3 import pieces
from game.match3.pieces import Obstacle
from game.ui.particles import Spray

NAMES = {
    **dict(zip(pieces.DISHES, ("banh_mi", "banh_xeo", "ca_phe_trung", "goi_cuon", "pho", "rau_muong"), strict=True)),
    pieces.ROW_POPPER: "row_popper",
    pieces.COLUMN_POPPER: "column_popper",
    pieces.RICE_BOMB: "rice_bomb",
    pieces.FIRECRACKER: "firecracker",
    pieces.DRAGON_FLY: "dragon_fly",
    pieces.ENVELOPE: "envelope",
    pieces.SCOOTER: "scooter",
    pieces.STEAM: "steam",
    **{crate: f"crate_{hits}" for hits, crate in enumerate(pieces.CRATES, 1)},
}
PICTURES = {
    kind: f"{'pieces' if kind in pieces.DISHES + pieces.SPECIALS else 'obstacles'}/{name}"
    for kind, name in NAMES.items()
}
COLOURS = dict(zip(pieces.DISHES, ("#FF9A2E", "#FFDD3C", "#B071FF", "#FF7FB4", "#45B4FF", "#62DC4A"), strict=True))
GOLD = "#FFD65C"

GoalKey = tuple[str, int]  # a goal's type and kind


def obstacle_picture(obstacle: Obstacle) -> str:
    return PICTURES[pieces.OBSTACLE_IDS[obstacle]]


def leaf_picture(hp: int) -> str:
    return f"obstacles/leaf_{hp}"


def goal_picture(goal: GoalKey) -> str:
    goal_type, kind = goal
    if goal_type == "collect":
        return PICTURES[kind]
    return {"leaf": leaf_picture(1), "crate": "obstacles/crate_1"}.get(goal_type, f"obstacles/{goal_type}")


def piece_key(kind: int) -> str:
    """Of its name in the texts."""
    return f"piece.{NAMES[kind]}"


def goal_key(goal: GoalKey) -> str:
    return piece_key(goal[1]) if goal[0] == "collect" else f"goal.{goal[0]}"


def _numbered(name: str, count: int) -> list[str]:
    return [f"effects/{name}_{number}" for number in range(1, count + 1)]


POP = _numbered("pop", 4)
POP_SIZE = 1.25
BURST = _numbered("burst", 6)
BURST_SIZE = 3.2
WINGS = _numbered("wings", 2)

CRUMBS = {dish: Spray(_numbered(f"crumb_{NAMES[dish]}", 3), 0.3) for dish in pieces.DISHES}
CONFETTI = Spray(_numbered("confetti", 5), 0.24, speed=5, lift=3, gravity=9, life=0.85)
RICE = Spray(_numbered("rice", 5), 0.27, speed=6.5, lift=2, gravity=11, life=0.7)
SPARKS = Spray(["effects/spark"], 0.4, speed=5.5, lift=0, gravity=3, life=0.42, spins=False)
TRAIL = SPARKS._replace(speed=0.9, life=0.32)
COINS = Spray(["effects/coin"], 0.36, lift=5, life=0.75)
SMOKE = Spray(["effects/smoke"], 0.7, speed=1.8, lift=0.6, gravity=-2, life=0.5, spins=False)
DEBRIS = {
    "scooter": Spray(_numbered("scooter_part", 4), 0.52, speed=4, lift=5, life=0.8),
    "crate": Spray(_numbered("splinter", 3), 0.42, speed=4, lift=3.5, life=0.7),
    "leaf": Spray(_numbered("leaf_bit", 2), 0.38, speed=2.6, lift=2, gravity=6, life=0.75),
    "steam": SMOKE,
}

"""What plays round a creature that has a condition."""

import math
from typing import Literal, NamedTuple

from game.render.painter import Painter
from game.screens.mantimon.duel.table_layout import CardPose
from game.screens.mantimon.lighting import GOLD
from game.ui.motion import hump

MOTES = 4


class Symptom(NamedTuple):
    colour: str
    picture: str
    seconds: float  # for one mote's round
    path: Literal["rises", "drifts", "circles", "jumps"]


SYMPTOMS = {
    "poisoned": Symptom("#B85CF0", "duel/bubble", 1.9, "rises"),
    "burned": Symptom("#FF6A2E", "duel/fire", 1.1, "rises"),
    "asleep": Symptom("#7FA8FF", "duel/snore", 2.8, "drifts"),
    "confused": Symptom("#FF7AC8", "kit/star", 1.7, "circles"),
    "paralysed": Symptom("#FFE23C", "duel/bolt", 1.3, "jumps"),
}


def colour_of(status: str) -> str:
    return SYMPTOMS[status].colour if status in SYMPTOMS else GOLD


def draw_symptom(painter: Painter, condition: str, pose: CardPose, width: int, now: float, size: float = 1) -> None:
    """`width` is the card's at rest. It needs the GPU painter."""
    _, picture, seconds, path = SYMPTOMS[condition]
    for index in range(MOTES):
        share, side = (now / seconds + index / MOTES) % 1, (-1) ** index
        scale, angle = hump(share), 0.0
        if path == "rises":
            x, y = side * (0.44 - index // 2 * 0.16) + math.sin(share * 7) * 0.04, 0.45 - share * 0.75
        elif path == "drifts":
            x, y, angle = 0.05 + share * 0.55, -0.05 - share * 0.45, math.sin(share * 6) * 16
        elif path == "circles":
            x, y = math.cos(share * math.tau) * 0.48, math.sin(share * math.tau) * 0.13 - 0.3
            scale, angle = 0.8 + math.sin(share * math.tau) * 0.25, share * 360
        else:
            x, y = side * 0.46 + math.sin(now * 40) * 0.012, index // 2 * 0.5 - 0.2
            scale, angle = hump(min(1, share * 1.8)) * 0.9, side * -18
        x, y = pose.x + x * pose.width * size, pose.y + y * pose.width * size
        painter.sprite(picture, x, y, round(width * 0.27), 0, angle, scale=scale * size)

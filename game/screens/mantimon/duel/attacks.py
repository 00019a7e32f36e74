"""Each element's attack: what crosses the table, and what it does where it lands. Sizes are in `Lighting`'s units."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.screens.mantimon.lighting import GOLD, NIGHT, Lighting, embers, fade, polar
from game.ui.motion import ease_in, ease_out, hump, mix, overshoot
from game.ui.particles import Spray

CROSSING_SECONDS = 0.46
HEAVY_SIZE = 1.3
FLAMES = Spray(["duel/fire"], 0.4, speed=5, lift=0.6, gravity=-5, life=0.65, spins=False, drag=2.5)
DROPS = Spray(["duel/water"], 0.26, speed=4.4, lift=4, life=0.7, spins=False)
LEAVES = Spray(["duel/wood"], 0.36, speed=7, lift=0.5, gravity=2, life=0.95, drag=3.5)
STONES = Spray(["duel/earth"], 0.3, speed=4, lift=4.5, life=0.7)
FILINGS = Spray(["duel/metal"], 0.3, speed=9, lift=0, gravity=2, life=0.5, drag=2.5)
DUST = Spray(["duel/dust"], 0.62, speed=5.5, lift=0, gravity=-0.6, life=0.6, spins=False, drag=4)


class Blow(NamedTuple):
    lighting: Lighting
    start: Vector2
    end: Vector2
    heavy: bool
    swing: float = 1  # how far its curves swing; below 0, the other way

    @property
    def size(self) -> float:
        """The surface painter would pay for each new size."""
        return HEAVY_SIZE if self.heavy and self.lighting.is_rich else 1

    @property
    def ahead(self) -> Vector2:
        """A unit's length towards the target."""
        way = self.end - self.start
        return (way.normalize() if way else Vector2(0, -1)) * self.lighting.unit

    def along(self, share: float, bend: float, back: float = 0) -> Vector2:
        """On a curve that swings `bend` units to the side, having first drawn `back`."""
        swing = self.ahead.rotate(90) * bend * self.swing * hump(share) - self.ahead * back * hump(share) * (1 - share)
        return self.start.lerp(self.end, max(0, min(1, share))) + swing

    def heading(self, share: float, bend: float, back: float = 0) -> float:
        return _angle(self.along(share + 0.01, bend, back) - self.along(share - 0.01, bend, back))


def _angle(way: Vector2) -> float:
    return -way.as_polar()[1]


def _splash(blow: Blow, picture: str, width: float, seconds: float = 0.45, turn: float = 0) -> None:
    lighting = blow.lighting

    def draw(share: float) -> None:
        scale = (0.6 + 0.6 * overshoot(min(1, share * 3)) + share * 0.15) * blow.size
        lighting.sprite(picture, blow.end, width, turn * share * lighting.is_rich, scale, fade(share, 1e-6, 0.4))

    lighting.play(seconds, draw)


# Fire: comets swing wide, and the target goes up in flames.


def _comets(blow: Blow) -> None:
    lighting = blow.lighting

    def draw(share: float) -> None:
        flown, grown = 0.6 * share + 0.4 * ease_in(share), min(1.25, 0.4 + share * 3) * blow.size
        for bend in (-1.7, 1.7) if blow.heavy else (-1.7,):
            for step in range(7 if lighting.is_rich else 3, 0, -1):
                if (past := flown - 0.1 - step * 0.07) > 0:
                    at = blow.along(past, bend, 1.6)
                    lighting.light("glow", at, (1.9 - step * 0.16) * blow.size, "#FF5A1E", 0.7 - step * 0.07)
                    at += Vector2(math.sin(step * 5 + share * 20) * 0.12, -step * 0.03) * lighting.unit
                    lighting.sprite("duel/fire", at, FLAMES.size, scale=2.1 - step * 0.2)
            at, angle = blow.along(flown, bend, 1.6), blow.heading(flown, bend, 1.6)
            lighting.light("glow", at, 3.4 * grown, "#FF7A1E", 0.9)
            lighting.sprite("duel/fireball", at - polar(lighting.unit * 0.4 * grown, angle), 1.7, angle, grown)

    lighting.play(CROSSING_SECONDS, draw)


def _blaze(blow: Blow) -> None:
    lighting = blow.lighting
    foot = blow.end + Vector2(0, lighting.unit * 0.8)

    def draw(share: float) -> None:
        for index in (-3, 3, -2, 2, -1, 1, 0):
            own = max(0, min(1, share * 1.3 - abs(index) * 0.08))
            scale = hump(own**0.6) * (1.25 - abs(index) * 0.17) * (1 + 0.1 * math.sin(share * 30 + index * 2))
            at = foot + Vector2(index * 0.33 * blow.size, -0.35 * scale - abs(index) * 0.07) * lighting.unit
            lighting.sprite("duel/fire", at, 0.8, -index * 6, scale * blow.size)

    _splash(blow, "duel/hit_fire", 1.9)
    lighting.shine(0.8, draw)
    lighting.pillar(foot, "#FF6A1E", 2.6 * blow.size, 3.8 * blow.size, 0.75)


# Water: waves roll over the whole table, and leave ripples.


def _waves(blow: Blow) -> None:
    lighting, ahead = blow.lighting, blow.ahead
    angle = _angle(ahead) - 90
    rows = (3 if blow.heavy else 2) if lighting.is_rich else 1
    seconds = CROSSING_SECONDS * (1.35 if lighting.is_rich else 1)

    def draw(share: float) -> None:
        for row in range(rows):
            rolled = share * seconds / CROSSING_SECONDS - row * 0.2
            if rolled > 0:
                gone = 0.4 * rolled + 0.6 * rolled**2 if rolled < 1 else 1 + (rolled - 1) * 0.8
                at = blow.start - ahead * 1.2 + (blow.end - blow.start + ahead * 0.9) * gone
                scale = (0.8 + 0.9 * min(rolled, 1.3)) * (1 - row * 0.1) * blow.size
                alpha = min(1, rolled * 7, (1.2 - rolled) * 5, (1 - share) * 5) if lighting.is_rich else 1
                lighting.light("glow", at, 4 * scale, "#1F8FF4", alpha * 0.5, angle, 2.4 * scale)
                lighting.sprite("duel/wave", at, 2.5, angle, scale, alpha)

    lighting.play(seconds, draw)


def _flood(blow: Blow) -> None:
    lighting = blow.lighting
    _splash(blow, "duel/hit_water", 2.2, 0.5)
    for delay in (0.12, 0.24):
        lighting.ring(blow.end, "#45C4FF", 2.3 * blow.size, delay)
    for side in (-1, 1) if lighting.is_rich else ():
        lighting.burst(DROPS, blow.end + Vector2(side * lighting.unit, 0), 6)


# Wood: canes of bamboo grow round both sides, joint by joint, and a lotus opens.


def _canes(blow: Blow) -> None:
    lighting = blow.lighting
    bends = (-1.9, 1.9) if blow.size > 1 else (-1.5, 1.5)
    seconds = CROSSING_SECONDS + 0.25
    canes = [_joints(blow, bend, 0.6 * lighting.unit * blow.size) for bend in bends]

    def draw(share: float) -> None:
        grown = min(1, share * seconds / CROSSING_SECONDS) ** 1.1
        alpha = fade(share, 1e-6, 0.2)
        for bend, joints in zip(bends, canes, strict=True):
            for index, (reach, at, angle) in enumerate(joints):
                if reach < grown:
                    if index and lighting.is_rich:
                        turn = angle + math.copysign(65, -bend)
                        opened = overshoot(min(1, (grown - reach) * 5)) * 1.4 * blow.size
                        leaf = at + polar(lighting.unit * 0.28 * opened, turn)
                        lighting.sprite("duel/wood", leaf, LEAVES.size, turn - 66, opened, alpha)
                    lighting.sprite("duel/cane", at, 0.72, angle, blow.size, alpha)
            tip = blow.along(grown, bend, 0.8)
            lighting.sprite("duel/shoot", tip, 1.05, blow.heading(min(grown, 0.98), bend, 0.8), blow.size, alpha)
            lighting.light("glow", tip, 1.9, "#62DC4A", alpha * 0.55)

    lighting.play(seconds, draw)


def _joints(blow: Blow, bend: float, length: float) -> list[tuple[float, Vector2, float]]:
    """Evenly along the curve: how far along each is, its middle and its angle."""
    joints, last = [], blow.along(0.06, bend, 0.8)
    for step in range(7, 100):
        point = blow.along(step / 100, bend, 0.8)
        if point.distance_to(last) >= length * 0.94:
            joints.append((step / 100 - 0.05, (point + last) / 2, _angle(point - last)))
            last = point
    return joints


def _whirl(blow: Blow) -> None:
    lighting = blow.lighting

    def draw(share: float) -> None:
        for index in range(10):
            angle = index * 36 + ease_out(share) * 200
            at = blow.end + polar(lighting.unit * blow.size * (0.9 + ease_out(share) * (0.7 + index % 2 * 0.4)), angle)
            lighting.sprite("duel/wood", at, LEAVES.size, angle, 1.3, fade(share))

    _splash(blow, "duel/hit_wood", 1.9, 0.55, turn=50)
    lighting.shine(0.8, draw)


# Earth: a boulder is heaved high and dropped, and the ground breaks.


def _boulder(blow: Blow) -> None:
    lighting = blow.lighting

    def draw(share: float) -> None:
        height = ease_out(share / 0.6) if share < 0.6 else 1 - ease_in((share - 0.6) / 0.4)
        ground = blow.along(share, 0)
        at = ground + Vector2(-0.9, -1.3) * height * lighting.unit
        if lighting.is_rich:
            lighting.ui.painter.light("glow", ground.x, ground.y, lighting.unit * 2.8, colour=NIGHT, adds=False)
        scale = (min(0.85, 0.35 + share * 3) + height * 0.65) * blow.size
        lighting.light("glow", at, 3.2 * scale, "#F0A040", 0.8)
        for side in (-1, 0, 1) if share > 0.6 else ():
            tail = at + Vector2(side * 0.5 - 0.55, -side * 0.3 - 0.85) * lighting.unit * scale
            lighting.light("dart", tail, 2.4, "#FFD890", (share - 0.6) * 5, -55, 0.45)
        for index in range(5):
            stone = at + polar(lighting.unit * 0.95 * scale, index * 72 + share * 260)
            lighting.sprite("duel/earth", stone, STONES.size, scale=1 + index % 2 * 0.4)
        angle = share * -150 * lighting.is_rich
        lighting.sprite("duel/boulder", at, 1.4, angle, scale)
        lighting.light("duel_cracks", at, 0.85 * scale, "#FF9A2E", share * 1.6, angle)

    lighting.burst(STONES, blow.start, 6 if lighting.is_rich else 0)
    lighting.play(CROSSING_SECONDS, draw)


def _quake(blow: Blow) -> None:
    lighting = blow.lighting

    def cracks(share: float) -> None:
        width = 3.4 * blow.size * (0.5 + 0.5 * ease_out(min(1, share * 4)))
        lighting.light("duel_cracks", blow.end, width, "#FFB040", fade(share, 1e-6, 0.6), 90)

    def spires(share: float) -> None:
        for index in (-3, 3, -2, 2, -1, 1) if lighting.is_rich else (-2, 2):
            own = share * 1.2 - abs(index) * 0.06
            if 0 < own < 1:
                scale = overshoot(min(1, own * 5)) * (0.55, 1.15, 0.8)[abs(index) - 1] * blow.size
                foot = blow.end + Vector2(index * 0.42 * blow.size, 1.2 - abs(index) * 0.17) * lighting.unit
                at = foot + polar(lighting.unit * 0.58 * scale, 90 - index * 9)
                lighting.sprite("duel/spire", at, 0.95, -index * 9, scale, fade(own, 1e-6, 0.2))

    lighting.shine(0.9, cracks, behind=True)
    _splash(blow, "duel/hit_earth", 1.9, 0.35)
    for side in (-1, 1) if lighting.is_rich else ():
        lighting.burst(DUST, blow.end + Vector2(side * 1.1, 0.8) * lighting.unit, 3)
    lighting.play(0.7, spires)


# Metal: swords fan out, take aim and dart in, and the target is cut across.


def _swords(blow: Blow) -> None:
    lighting, ahead = blow.lighting, blow.ahead
    count = 7 if blow.size > 1 else 5 if lighting.is_rich else 3

    def draw(share: float) -> None:
        for index in range(count):
            side = index / (count - 1) * 2 - 1
            post = blow.start + ahead.rotate(90) * side * 2 - ahead * (1 - 1.3 * side**2)
            drawn, thrown = ease_out(min(1, share / 0.45)), ease_in(max(0, (share - 0.66 + abs(side) * 0.1) / 0.34))
            if thrown < 1.15:
                aim = _angle(blow.end - post)
                at = blow.start.lerp(post, drawn) + (blow.end - post) * thrown * 0.85
                if thrown:
                    lighting.light("dart", at - polar(lighting.unit * 0.7, aim), 2.8, "#9CC8FF", 1, aim, 0.7)
                lighting.light("glow", at, 2, "#6C98F0", 0.5, aim, 0.9)
                lighting.sprite(
                    "duel/sword", at, 1.55, aim + (1 - drawn) * 200 * side * lighting.is_rich, 0.5 + drawn / 2
                )
                glint = hump(max(0, min(1, share * 3.5 - 1)))
                lighting.light("sparkle", at + polar(lighting.unit * 0.68, aim), 0.9 * glint, "#FFFFFF")

    lighting.play(CROSSING_SECONDS, draw)


def _cuts(blow: Blow) -> None:
    lighting = blow.lighting

    def draw(share: float) -> None:
        for index, angle in enumerate((38, -38, 0, 90) if blow.heavy else (38, -38)):
            if (own := share * 1.4 - index * 0.12) > 0:
                length, thickness = 5.2 * blow.size * ease_out(min(1, own * 4)), 0.75 * max(0.01, 1 - own)
                lighting.light("duel_slash", blow.end, length, "#5C98FF", 1.4 - own * 1.4, angle, thickness * 1.8)
                lighting.light("duel_slash", blow.end, length, "#FFFFFF", 1.4 - own * 1.4, angle, thickness * 0.8)

    _splash(blow, "duel/hit_metal", 1.9, 0.35)
    lighting.shine(0.6, draw)


class Attack(NamedTuple):
    colour: str
    spray: Spray
    cross: Callable[[Blow], None]
    land: Callable[[Blow], None]
    force: float = 1  # of its shake


ATTACKS = {
    "fire": Attack("#FF7A2E", FLAMES, _comets, _blaze),
    "water": Attack("#45C4FF", DROPS, _waves, _flood),
    "wood": Attack("#62DC4A", LEAVES, _canes, _whirl),
    "earth": Attack("#F0A848", STONES, _boulder, _quake, 1.6),
    "metal": Attack("#A8C4F8", FILINGS, _swords, _cuts, 0.8),
}


def colour_of(element: str) -> str:
    return ATTACKS[element].colour if element else GOLD


def charge(lighting: Lighting, element: str, at: Vector2, seconds: float) -> None:
    """The element gathers round the attacker."""
    attack = ATTACKS[element]

    def draw(share: float) -> None:
        for index in range(6):
            place = at + polar(lighting.unit * mix(2, 0.8, ease_in(share)), index * 60 + share * 170)
            lighting.sprite(attack.spray.names[0], place, attack.spray.size, 0, 1.35, fade(share, 0.2, 0.15))

    lighting.seal(at, attack.colour, 3.3, seconds + 0.3)
    lighting.gather(at, attack.colour, 2.3, seconds)
    lighting.play(seconds, draw)


def land(blow: Blow, element: str) -> None:
    """With no element it is a plain knock."""
    lighting, colour = blow.lighting, colour_of(element)
    lighting.flare(blow.end, colour, (4.4 if element else 2.2) * blow.size)
    lighting.ring(blow.end, colour, (1.7 if element else 1.2) * blow.size)
    if not element:
        _splash(blow, "duel/hit_plain", 1.3, 0.3)
        return
    attack = ATTACKS[element]
    attack.land(blow)
    lighting.shake((0.13 if blow.heavy else 0.06) * attack.force)
    for _ in range(2 if blow.heavy else 1):
        lighting.burst(attack.spray, blow.end, 7)
        lighting.burst(embers(colour, 6), blow.end, 10)

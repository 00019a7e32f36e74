"""A creature or a rival as it stands and moves. On the surface painter it moves, but does not lean or breathe."""

import math
from typing import NamedTuple

from pygame import Rect, Vector2

from game.cards.card import Card
from game.match3.pieces import BossKind
from game.screens.board import art
from game.screens.board.lights import NIGHT
from game.screens.figures import Facing, Figures, figure_rect
from game.ui.context import Ui
from game.ui.motion import ease_in, ease_out, hump, mix

LUNGE_SECONDS, LUNGE_OUT = 0.42, 0.3  # the share of that time on the way out
FLINCH_SECONDS, HOP_SECONDS, GULP_SECONDS, CROUCH_SECONDS, ENTER_SECONDS = 0.34, 0.36, 0.2, 0.4, 0.45
LONGEST_MOTION = ENTER_SECONDS + GULP_SECONDS
FALL_SECONDS, STEP_SECONDS = 0.4, 0.2
BEHIND_SCALE = 0.875  # one of the surface painter's steps
FAINTED_TINT = "#948CB8"
BOSS_FEET = 0.45  # from the middle of its drawing, as a share of the side
LONG_AGO = -1000.0


class Pose(NamedTuple):
    feet: Vector2
    scale: float
    squash: float
    angle: float
    glow: float


class Actor:
    def __init__(self, ui: Ui, facing: Facing, beat: float = 0) -> None:
        """`beat` keeps it from breathing in step with the others."""
        self.ui, self.facing = ui, facing
        self.feet, self.size = Vector2(), 1
        self.is_eager = self.is_down = self.is_behind = False
        self.is_away = False  # it has yet to enter
        self._now, self._beat = 0.0, beat
        self._fallen = self._behind = 0.0
        self._lunged = self._flinched = self._hopped = self._gulped = self._crouched = self._entered = LONG_AGO
        self._reach, self._force, self._from = Vector2(), 0.0, Vector2()

    @property
    def rect(self) -> Rect:
        """Where it stands at rest."""
        raise NotImplementedError

    @property
    def middle(self) -> Vector2:
        return Vector2(self.rect.center)

    def draw(self) -> None:
        raise NotImplementedError

    def lunge(self, target: Vector2, share: float) -> None:
        self._lunged, self._reach, self._crouched = self._now, (target - self.middle) * share, LONG_AGO

    def flinch(self, force: float) -> None:
        """`force` is 1 for a heavy blow."""
        if force >= self._force * (1 - self._share(self._flinched, FLINCH_SECONDS)):
            self._flinched, self._force = self._now, force

    def hop(self) -> None:
        if self._now > self._hopped + HOP_SECONDS:
            self._hopped = self._now

    def gulp(self) -> None:
        self._gulped = self._now

    def crouch(self) -> None:
        self._crouched = self._now

    def enter(self, start: Vector2) -> None:
        """From so far off."""
        self.is_away, self._entered, self._from = False, self._now, start

    def come_to_rest(self) -> None:
        self._fallen, self._behind = float(self.is_down), float(self.is_behind)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._fallen = _towards(self._fallen, self.is_down, seconds / FALL_SECONDS)
        self._behind = _towards(self._behind, self.is_behind, seconds / STEP_SECONDS)
        if not self.ui.has_rich_motion:
            self.come_to_rest()

    def _share(self, since: float, seconds: float) -> float:
        return min(1, (self._now - since) / seconds)

    def _swell(self, since: float, seconds: float) -> float:
        share = self._share(since, seconds)
        return hump(share) if share < 1 else 0

    def pose(self) -> Pose:
        pose = self._resting_pose()
        latest = max(self._lunged, self._flinched, self._hopped, self._gulped, self._crouched, self._entered)
        return pose if self.ui.calm or self._now > latest + LONGEST_MOTION else self._moved(pose)

    def _resting_pose(self) -> Pose:
        # One that has yet to enter is drawn off the screen, so that its picture is ready.
        feet = Vector2(self.feet.x, -self.size) if self.is_away else self.feet
        scale, life, time = mix(1, BEHIND_SCALE, self._behind), 1 - self._fallen, self._now + self._beat
        if not self.ui.has_rich_motion:
            return Pose(feet, scale, 1, 0, 0)
        breath = 0.04 * math.sin(time * 6.5) if self.is_eager else 0.024 * math.sin(time * 2.3)
        return Pose(feet, scale, 1 + breath * life, math.sin(time * 1.1) * 1.1 * life, 0)

    def _moved(self, rest: Pose) -> Pose:
        lunged, entered = self._share(self._lunged, LUNGE_SECONDS), self._share(self._entered, ENTER_SECONDS)
        back = (lunged - LUNGE_OUT) / (1 - LUNGE_OUT)
        out = ease_in(lunged / LUNGE_OUT) if back < 0 else 1 - ease_out(back)
        flinched, hop = self._share(self._flinched, FLINCH_SECONDS), self._swell(self._hopped, HOP_SECONDS)
        pain = self._force * (1 - flinched)
        feet = rest.feet + self._reach * out + self._from * (1 - ease_in(entered))
        feet += Vector2(math.sin(flinched * 19) * pain * 0.06, -hop * 0.13) * self.size
        if not self.ui.painter.is_rich:
            return rest._replace(feet=feet)
        pressed = 0.11 * self._swell(self._crouched, CROUCH_SECONDS) + 0.09 * self._swell(self._gulped, GULP_SECONDS)
        pressed += 0.16 * self._swell(self._entered + ENTER_SECONDS, GULP_SECONDS) * (entered == 1) + 0.1 * pain
        angle = rest.angle + 7 * pain * math.cos(flinched * 9) - math.copysign(10, self._reach.x) * out
        scale = rest.scale * (1 + pressed * 0.4 + 0.08 * out)
        return Pose(feet, scale, rest.squash + 0.07 * hop - pressed, angle, min(0.8, pain * pain))


def _towards(value: float, goal: float, step: float) -> float:
    return value + max(-step, min(step, goal - value))


class CreatureActor(Actor):
    def __init__(self, ui: Ui, card: Card, facing: Facing, beat: float = 0) -> None:
        super().__init__(ui, facing, beat)
        self._card, self._figures = card, Figures(ui)

    @property
    def rect(self) -> Rect:
        return figure_rect(self._card, self.feet.x, self.feet.y, self.size)

    def draw(self) -> None:
        feet, scale, squash, angle, glow = self.pose()
        fallen = ease_out(self._fallen)
        self._figures.draw(
            self._card,
            feet.x,
            feet.y,
            self.size,
            self.facing,
            scale=scale,
            squash=squash * (1 - 0.3 * fallen),
            angle=angle + 12 * fallen,
            tint=FAINTED_TINT if self.is_down else "",
            glow=glow,
        )


class BossActor(Actor):
    """It has a drawing for each of its poses."""

    def __init__(self, ui: Ui, kind: BossKind) -> None:
        super().__init__(ui, "right")
        self._kind = kind

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.size * 0.8, self.size * 0.9).move_to(midbottom=self.feet)

    def _picture(self) -> str:
        is_hurt = self._force > 0.4 and self._share(self._flinched, FLINCH_SECONDS * 1.5) < 1
        is_acting = self._share(max(self._crouched, self._lunged), LUNGE_SECONDS * 1.6) < 1
        pose = "beaten" if self.is_down else "act" if is_acting else "hurt" if is_hurt else "idle"
        return art.boss_picture(self._kind, pose)

    def draw(self) -> None:
        painter, size, (feet, scale, squash, angle, glow) = self.ui.painter, self.size, self.pose()
        if painter.is_rich and not self.is_away:
            painter.light("glow", feet.x, self.feet.y, size, size / 4, colour=NIGHT, adds=False)
        x, y = feet + Vector2(0, -size * BOSS_FEET * scale * squash).rotate(-angle)
        painter.sprite(self._picture(), x, y, size, 0, angle, scale=scale, squash=squash, glow=glow)

"""The obstacles' own moves: the current's drift, steam that spreads, and all that a boss does."""

import math
from collections.abc import Sequence
from functools import partial

from game.match3.events import Act, Fall, Spawn, Spread
from game.match3.obstacles import Boss, Net
from game.match3.pieces import Cell
from game.screens.board import lights, sprays
from game.screens.board.audience import Audience
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.screens.board.large import BossSprite
from game.screens.board.looks import LOOKS
from game.screens.board.sprite import Sprite
from game.ui.motion import Script, Timeline, ease_both, hump, mix
from game.ui.particles import Point

DRIFT_SECONDS, STIR_SECONDS = 0.26, 0.5
WIND_UP_SECONDS, REST_SECONDS = 0.45, 0.2
CREEP_SECONDS, THROW_SECONDS, THROW_GAP = 0.22, 0.38, 0.07
LONGEST_SLIDE = 3  # cells; a tile that the current takes further goes under, and comes up again


class Acts:
    def __init__(self, effects: Effects, timeline: Timeline, audience: Audience) -> None:
        self._view, self._effects, self._timeline, self._audience = effects.view, effects, timeline, audience
        self._sounds = effects.view.ui.sounds

    def show(self, act: Act) -> Script:
        """All but its passes."""
        if act.name == "drift":
            self._sounds.play("current")
            self._carry(act.carried, DRIFT_SECONDS, dives=True)
            yield DRIFT_SECONDS
        elif boss := self._view.boss:
            yield from self._boss_move(boss, act)

    def _boss_move(self, boss: BossSprite, act: Act) -> Script:
        view, at, colour = self._view, (boss.x, boss.y), LOOKS[Boss.type].colour
        boss.pose("act")
        self._sounds.play("boss_move")
        self._audience.cried(f"act.{act.name}" if act.has_effect else "act.missed", colour, (int(boss.y), int(boss.x)))
        self._effects.shock(at, 2.4, colour, 0.15)
        yield WIND_UP_SECONDS
        boss.pose("act")  # a hit may have taken the pose away
        self._carry(act.carried, STIR_SECONDS, dives=False)
        if act.hop:
            view.large[act.hop.end] = view.large.pop(act.hop.start)
            self._timeline.tween(STIR_SECONDS, partial(_hop, boss, act.hop))
        self._steal(act.replaced, at)
        if act.healed:
            boss.health += act.healed
            self._audience.set_back((Boss.type, 0), act.healed)
            view.particles.burst(sprays.SPARKS, *at, 8)
            self._effects.flare(lights.RUSH, *at, lights.GREEN, 2)
        boss.guard = act.guard or boss.guard
        for spread in act.spreads:
            self._throw(spread, at, THROW_SECONDS, 0.9)
            yield THROW_GAP
        yield STIR_SECONDS if act.carried or act.replaced else THROW_SECONDS
        boss.pose("idle")
        boss.wait = boss.plan.every
        yield REST_SECONDS

    def meddle(
        self, at: Point, carried: Sequence[Fall], stolen: Sequence[Spawn], thrown: Sequence[Spread], picture: str
    ) -> Script:
        """What a rival does from a point off the board. `picture` is of what it throws, if not the usual one."""
        self._carry(carried, STIR_SECONDS, dives=False)
        self._steal(stolen, at)
        for spread in thrown:
            self._throw(spread, at, THROW_SECONDS, 0.9, picture)
            yield THROW_GAP
        yield STIR_SECONDS if carried or stolen else THROW_SECONDS

    def _steal(self, replaced: Sequence[Spawn], thief: Point) -> None:
        view = self._view
        for cell, tile in replaced:
            if stolen := view.tiles.get(cell):
                view.see_off(stolen, partial(_snatch, stolen, middle(cell), thief), STIR_SECONDS)
            self._effects.grow(view.add(cell, tile))

    def creep(self, spread: Spread) -> Script:
        self._sounds.play(f"{LOOKS[spread.type].sound}_spread")
        self._throw(spread, middle(spread.start), CREEP_SECONDS, 0)
        yield CREEP_SECONDS

    def _throw(self, spread: Spread, start: Point, seconds: float, height: float, picture: str = "") -> None:
        view, look, end = self._view, LOOKS[spread.type], middle(spread.end)
        sprite = Sprite(picture or look.picture(), spread.end)
        view.leaving.append(sprite)

        def fly(share: float) -> None:
            sprite.x, sprite.y = mix(start[0], end[0], share), mix(start[1], end[1], share) - height * hump(share)
            sprite.scale = mix(0.5, 1, share)

        def land() -> None:
            view.leaving.remove(sprite)
            sprite.x, sprite.y = end
            self._audience.set_back((spread.type, 0), 1)
            if height:
                self._sounds.play(look.sound)
                self._effects.flare(lights.CRUNCH, *end, look.colour)
            if spread.type == Net.type:
                view.nets.add(spread.end)
            else:
                view.see_off(view.tiles.pop(spread.end))
                view.obstacles[spread.end] = sprite

        self._timeline.tween(seconds, fly, land)

    def _carry(self, carried: Sequence[Fall], seconds: float, *, dives: bool) -> None:
        trips = [(self._view.tiles.pop(start), start, end) for start, end in carried]
        self._view.tiles |= {end: sprite for sprite, _, end in trips}

        def apply(share: float) -> None:
            for sprite, start, end in trips:
                if dives and math.dist(start, end) > LONGEST_SLIDE:
                    sprite.slide(start, end, share >= 0.5)
                    sprite.scale = abs(2 * share - 1)
                else:
                    sprite.slide(start, end, ease_both(share))

        self._timeline.tween(seconds, apply)


def _hop(boss: BossSprite, hop: tuple[Cell, Cell], share: float) -> None:
    (row, column), (to_row, to_column), way = *hop, ease_both(share)
    lift = hump(share) * (share < 1)
    boss.move_to(mix(row, to_row, way) - 0.6 * lift, mix(column, to_column, way))
    boss.scale = 1 + 0.2 * lift


def _snatch(sprite: Sprite, start: tuple[float, float], end: tuple[float, float], share: float) -> None:
    way = ease_both(share)
    sprite.x, sprite.y, sprite.scale = mix(start[0], end[0], way), mix(start[1], end[1], way), 1.2 - 0.8 * way

"""What an obstacle is seen to do when it is hit, and when it walks."""

from collections.abc import Sequence
from functools import partial

from game.match3.events import Hit, Step
from game.match3.obstacles import Buffalo, Leaf, Net
from game.screens.board import lights, sprays
from game.screens.board.audience import Audience
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.screens.board.large import BossSprite, LargeSprite
from game.screens.board.looks import LOOKS
from game.screens.board.sprite import Sprite
from game.ui.motion import Script, Timeline, ease_in, ease_out, hump

STRUCK_SECONDS = 0.4
RISE_SECONDS = 0.55
FLIGHT_SECONDS = 1.1  # of a beaten boss
STEP_SECONDS = 0.17


class Hits:
    def __init__(self, effects: Effects, timeline: Timeline, audience: Audience) -> None:
        self._view, self._effects, self._timeline, self._audience = effects.view, effects, timeline, audience
        self._sounds = effects.view.ui.sounds

    def show(self, hit: Hit) -> None:
        view, look, at = self._view, LOOKS[hit.type], middle(hit.cell)
        is_cover = hit.type in (Leaf.type, Net.type)
        self._sounds.play(look.sound)
        view.particles.burst(look.debris, *at, 4 if hit.hits_left else 6)
        self._effects.flare(lights.PETALS if is_cover else lights.CRUNCH, *at, look.colour, 1 if hit.hits_left else 1.3)
        if large := view.large_at(hit.cell):
            self._wound(large)
        elif hit.type == Leaf.type:
            view.leaves = {cell: layers for cell, layers in (view.leaves | {hit.cell: hit.hits_left}).items() if layers}
        elif hit.type == Net.type:
            view.nets.remove(hit.cell)
        elif hit.hits_left:
            self._dent(view.obstacles[hit.cell], hit)
        else:
            self._break(view.obstacles.pop(hit.cell), hit)
        if look.counts_hits or not (large.health if large else hit.hits_left):
            self._audience.collected((hit.type, 0), hit.cell)

    def _dent(self, sprite: Sprite, hit: Hit) -> None:
        look = LOOKS[hit.type]
        sprite.picture = look.struck_picture if look.struck else look.picture(hit.hits_left)
        if look.struck:
            self._view.flourishes.after(STRUCK_SECONDS, partial(setattr, sprite, "picture", look.picture()))
        self._effects.grow(sprite, 0.2)

    def _break(self, sprite: Sprite, hit: Hit) -> None:
        view, at = self._view, middle(hit.cell)
        self._effects.flare(lights.FLASH, *at, lights.CREAM)
        if lit := LOOKS[hit.type].lit_picture(sprite.picture):
            sprite.picture = lit
            self._effects.flare(lights.RAYS, *at, lights.GOLD, 1.1)
            view.see_off(sprite, partial(_rise, sprite, sprite.y), RISE_SECONDS)
            return
        view.particles.burst(sprays.SMOKE, *at, 3)
        view.ripple(at, 2, 0.14)
        view.jolt(0.03)
        view.see_off(sprite)

    def _wound(self, sprite: LargeSprite) -> None:
        """Counted here and not read from the hit, since blasts may arrive in another order than the rules'."""
        view, at = self._view, (sprite.x, sprite.y)
        sprite.health -= 1
        if sprite.health:
            sprite.pose("hurt")
            view.flourishes.after(STRUCK_SECONDS, partial(_recover, sprite))
            if not view.ui.calm:
                view.flourishes.tween(0.25, partial(_flinch, sprite))
            return
        view.large = {corner: each for corner, each in view.large.items() if each is not sprite}
        sprite.pose("beaten")
        self._effects.shock(at, 3.2, LOOKS[sprite.type].colour, 0.3)
        view.jolt(0.12)
        if isinstance(sprite, BossSprite):
            self._sounds.play("boss_beaten")
            self._effects.firework(at, lights.AMBER, 1.4)
            view.see_off(sprite, partial(_flee, sprite, sprite.y), FLIGHT_SECONDS)
        else:
            self._sounds.play("drum_boom")
            view.see_off(sprite, seconds=0.3)

    def walk(self, steps: Sequence[Step]) -> Script:
        view, look = self._view, LOOKS[Buffalo.type]
        for number, (start, end, is_home) in enumerate(steps):
            sprite = view.obstacles.pop(start)
            sprite.picture = look.picture() if number % 2 else look.struck_picture
            self._sounds.play(look.sound)
            view.particles.burst(look.debris, *middle(start), 2)
            self._timeline.tween(STEP_SECONDS, partial(sprite.slide, start, end))
            view.obstacles[end] = sprite
            yield STEP_SECONDS
            sprite.picture = look.picture()
            if is_home:
                self._sounds.play("buffalo_home")
                self._effects.firework(middle(end), look.colour, 0.8)
                self._audience.collected((Buffalo.type, 0), end)
                view.see_off(view.obstacles.pop(end))


def _recover(sprite: LargeSprite) -> None:
    if sprite.health:
        sprite.pose("idle")


def _flinch(sprite: Sprite, share: float) -> None:
    sprite.angle, sprite.glow = 7 * hump(2 * share) * (1 - share), 0.5 * (1 - share)


def _rise(sprite: Sprite, start: float, share: float) -> None:
    sprite.y, sprite.scale = start - 0.7 * ease_out(share), 1.25 * min(1, (1 - share) * 3)


def _flee(sprite: Sprite, start: float, share: float) -> None:
    """It sits dazed for a moment, and then spins away."""
    gone = ease_in(max(0, share * 2 - 1))
    sprite.y, sprite.scale, sprite.angle = start - 3 * gone, 1.1 * (1 - gone), 200 * gone

"""The moments that stop a fight: the rival's entrance, a stopped move, a new phase, and the end."""

from pygame import Vector2

from game.run.events import Meters
from game.run.model import Rank
from game.screens.board import lights, sprays
from game.screens.mantimon.duel import attacks
from game.screens.mantimon.lighting import embers
from game.screens.run.fight.actors import ENTER_SECONDS
from game.screens.run.fight.arena import Arena
from game.ui.motion import Script

BANNER_SECONDS = 1.15
SHADE = 0.55
FIREWORKS = ((-1.1, -0.6), (1.6, -0.3), (0.3, -1), (2.6, 0.5), (-0.6, 0.7), (1.9, -1.1))  # units from the rival


def _banner(arena: Arena, text: str, *, is_ours: bool) -> None:
    arena.captions.banner(text, Vector2(arena.sheet["banner"].rect.center), BANNER_SECONDS, near=is_ours)


def _roar(arena: Arena, colour: str) -> None:
    captions, rival = arena.captions, arena.rival.actor
    rival.crouch()
    captions.shake(0.14)
    captions.rays(rival.middle, colour, 6.5, BANNER_SECONDS)
    captions.burst(embers(colour, 7), rival.middle, 14)
    for delay in (0, 0.14, 0.28):
        captions.ring(rival.middle, colour, 3, delay)


def entrance(arena: Arena, rank: Rank, name: str) -> Script:
    """A boss drops from above, in the dark. Any other runs on."""
    captions, rival, sounds = arena.captions, arena.rival.actor, arena.ui.sounds
    if rank == "boss":
        captions.shade(SHADE)
        sounds.play("boss_enter")
        yield 0.35
    rival.enter(Vector2(0, -rival.feet.y) if rank == "boss" else Vector2(-rival.feet.x - rival.size, 0))
    sounds.play("lunge")
    yield 0 if arena.ui.calm else ENTER_SECONDS
    for side in (-1, 1):
        captions.burst(attacks.DUST, rival.feet + Vector2(side * rival.size * 0.4, 0), 2)
    sounds.play("drum_boom" if rank == "boss" else "gong" if rank == "elite" else "turn")
    if rank in ("boss", "elite"):
        _roar(arena, lights.RED if rank == "boss" else lights.VIOLET)
    if rank == "boss":
        _banner(arena, name, is_ours=False)
        yield BANNER_SECONDS
        captions.shade(0)


def stopped(arena: Arena) -> Script:
    rival = arena.rival.actor
    arena.ui.sounds.play("stopped")
    arena.foresee(None)
    arena.captions.stamp(arena.ui.words("fight.stopped"), Vector2(arena.sheet["intent"].rect.center), 0.75)
    arena.captions.burst(sprays.SPARKS, rival.middle, 8)
    arena.captions.shake(0.06)
    rival.flinch(1)
    yield 0.55


def new_phase(arena: Arena, meters: Meters, name: str) -> Script:
    arena.foresee(None)
    arena.show(meters)
    arena.captions.shade(SHADE)
    arena.ui.sounds.play("boss_enter")
    _roar(arena, lights.RED)
    _banner(arena, name, is_ours=False)
    yield BANNER_SECONDS
    arena.captions.shade(0)


def victory(arena: Arena, rank: Rank) -> Script:
    captions, rival, sounds = arena.captions, arena.rival.actor, arena.ui.sounds
    arena.foresee(None)
    sounds.play("boss_beaten" if rank == "boss" else "knockout")
    captions.flare(rival.middle, lights.GOLD, 5)
    captions.burst(sprays.COINS, rival.middle, 9)
    captions.shake(0.1)
    yield 0.3
    sounds.play("cheer")
    _banner(arena, arena.ui.words("fight.won"), is_ours=True)
    captions.burst(sprays.STREAMERS, Vector2(arena.sheet["banner"].rect.center), 10)
    for number, offset in enumerate(FIREWORKS[: None if rank == "boss" else 3]):
        captions.firework(rival.middle + Vector2(offset) * captions.unit, lights.RAINBOW[number], number * 0.12)
    for _ in range(2):
        for actor in arena.team.actors:
            if not actor.is_down:
                actor.hop()
            yield 0.06
        yield 0.25


def defeat(arena: Arena) -> Script:
    arena.foresee(None)
    arena.captions.shade(SHADE)
    arena.ui.sounds.play("lose")
    arena.rival.actor.hop()
    _banner(arena, arena.ui.words("fight.lost"), is_ours=False)
    yield BANNER_SECONDS

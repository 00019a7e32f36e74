"""The flares that effects are made of. Added light turns white on the pale board, so most come with a laid one."""

from game.ui.particles import Flare, Particles, Point

WHITE, CREAM, GOLD, AMBER, ORANGE = "#FFFFFF", "#FFF1B8", "#FFD65C", "#FFB01E", "#FF7A1E"
RED, PINK, VIOLET, BLUE, TEAL, GREEN = "#FF3B30", "#FF5CA8", "#A45CFF", "#2FA8FF", "#14D8C8", "#62DC4A"
NIGHT, DUSK = "#170A5A", "#3A1C9C"
RAINBOW = (RED, AMBER, GREEN, BLUE, VIOLET, PINK)

# Laid over the board, in their own colour
STAIN = Flare("pool", 1.5, 0.42, start=0.7, alpha=0.9, adds=False)
POOL = Flare("pool", 1, 0.6, start=0.6, alpha=0.85, fades_from=0.5, full_at=0.12, adds=False)  # of dark, under light
SPLASH = Flare("splash", 1.9, 0.26, start=0.4, fades_from=0.55, adds=False, turn=14)
CRUNCH, PETALS = SPLASH._replace(name="crunch"), SPLASH._replace(name="petals", turn=50)
SHOCK = Flare("shock", 1 / 0.44, 0.45, start=0.15, fades_from=0.35, adds=False, turn=40)  # scaled by its radius
RAYS = Flare("rays", 3.4, 0.6, fades_from=0.5, adds=False, turn=45)
SWIRL = Flare("swirl", 2.6, 0.45, fades_from=0.45, adds=False, turn=-330)
RUSH = Flare("rush", 1.6, 0.26, start=2.6, fades_from=0.7, full_at=0.3, adds=False)
FIREWORK = Flare("firework", 4.2, 0.8, start=0.1, fades_from=0.55, adds=False, sinks=0.35)
LOTUS = Flare("lotus", 10, 1.3, start=0.05, fades_from=0.6, adds=False, turn=8)
STAR = Flare("sparkle", 3, 0.45, fades_from=0.4, adds=False)

# Added
GLOW = Flare("glow", 2.6, 0.4, start=0.5, fades_from=0.15)
FLASH = Flare("flash", 1.7, 0.22, start=0.4, fades_from=0.25, turn=20)
EMBERS = Flare("embers", 3.4, 0.95, start=0.15, fades_from=0.5, turn=12, sinks=0.6)

# Bands, for `Particles.span`
LANE = Flare("beam", 1.12, 0.6, fades_from=0.4, full_at=0.1, adds=False, height=1.35)
LANE_CORE = Flare("beam", 1.1, 0.42, fades_from=0.3, full_at=0.2, height=0.42)
BOLT = Flare("bolt", 1.05, 0.36, fades_from=0.4, adds=False, height=2)
BOLT_CORE = BOLT._replace(adds=True, height=1.7, seconds=0.28)


def firework(layer: Particles, at: Point, colour: str, scale: float = 1) -> None:
    angle = at[0] * 70 + at[1] * 50
    layer.flare(FIREWORK, *at, colour, scale, angle=angle)
    layer.flare(FIREWORK, *at, CREAM, scale * 0.55, angle=angle + 9, delay=0.05)
    layer.flare(GLOW, *at, colour, scale * 1.4)
    layer.flare(EMBERS, *at, GOLD, scale * 1.35, angle=angle, delay=0.12)

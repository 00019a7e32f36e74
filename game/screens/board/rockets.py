"""A popper's blast: a rocket each way along every lane."""

from functools import partial

from game.match3.events import Blast
from game.render.painter import Painter
from game.screens.board import lights
from game.screens.board.course import Course, Theme
from game.screens.board.effects import Effects
from game.screens.board.geometry import middle
from game.ui.particles import Frame, Point, between, heading

SPEED = 17  # cells a second
ROCKET_SIZE, STREAK_SIZE = 1.25, 2.8
LONGEST_TAIL = 4.5
OVERSHOOT = 2  # cells past the board's edge


def plan(effects: Effects, blast: Blast, theme: Theme) -> Course:
    view, axis = effects.view, int(blast.shape == "row")
    span, lanes = (view.columns, view.rows) if axis else (view.rows, view.columns)
    y, x = blast.origin
    along, beside = (x, y) if axis else (y, x)

    def point(distance: float, lane: int) -> Point:
        return (distance, lane + 0.5) if axis else (lane + 0.5, distance)

    def perform() -> None:
        view.ui.sounds.play("popper")
        view.darken(0.6, 0.2)
        view.jolt(0.04 + 0.08 * blast.reach)
        effects.shock(middle(blast.origin), 1.1, theme.accent, 0.14)
        effects.flare(lights.FLASH, *middle(blast.origin), lights.CREAM, 1.5)
        for lane in range(max(0, beside - blast.reach), min(lanes, beside + blast.reach + 1)):
            ends = point(0, lane), point(span, lane)
            view.floor.span(lights.LANE, *ends, theme.colour if lane == beside else theme.accent)
            view.floor.span(lights.LANE_CORE, *ends, lights.GOLD, 0.05)
            for edge in (-OVERSHOOT, span + OVERSHOOT):
                start, end, distance = point(along + 0.5, lane), point(edge, lane), abs(edge - along - 0.5)
                view.overlay.play(distance / SPEED, partial(_draw, start, end, distance, theme))
                for gone in range(1 + blast.reach, int(distance) - 1, 2 + blast.reach * 2):
                    spot = between(start, end, gone / distance)
                    view.flourishes.after(gone / SPEED, partial(_wake, effects, spot, theme, is_wide=blast.reach > 0))

    return Course(lambda cell: abs(cell[axis] - along) / SPEED, max(along, span - 1 - along) / SPEED, perform)


def _wake(effects: Effects, at: Point, theme: Theme, *, is_wide: bool) -> None:
    effects.particles.burst(theme.trail, *at, 1 if is_wide and effects.is_rich else 2)
    effects.view.ripple(at, 2.4, 0.2)
    if not (is_wide or effects.particles.is_crowded):
        effects.flare(lights.EMBERS, *at, lights.GOLD, 0.6, angle=at[0] * 70 + at[1] * 50)


def _draw(
    start: Point, end: Point, distance: float, theme: Theme, painter: Painter, frame: Frame, share: float
) -> None:
    unit, gone, angle = frame.unit, distance * share, round(heading(start, end))
    head = frame.at(*between(start, end, share))
    if painter.is_rich:
        tail, alpha = min(gone + 0.4, LONGEST_TAIL), min(1, (distance - gone) / 1.2)
        x, y = frame.at(*between(start, end, (gone - tail / 2) / distance))
        painter.light("dart", x, y, tail * unit * 1.1, unit * 2, angle, colour=theme.colour, alpha=alpha, adds=False)
        painter.light("dart", x, y, tail * unit, unit * 1.1, angle, colour=lights.GOLD, alpha=alpha)
        painter.sprite("effects/rocket", *head, round(ROCKET_SIZE * unit), 0, angle, scale=1.35, alpha=alpha)
        return
    if gone > STREAK_SIZE * 0.8:
        behind = frame.at(*between(start, end, (gone - 1.5) / distance))
        painter.sprite("effects/streak", *behind, round(STREAK_SIZE * unit), 0, angle)
    painter.sprite("effects/rocket", *head, round(ROCKET_SIZE * unit), 0, angle)

"""What lies on a creature in play (hit points, energy, its tool and conditions), and the count on a pile."""

import pygame

from game.cards.card import ANY, CONDITIONS, MARKS, Status
from game.cards.state import Creature
from game.screens.mantimon.duel.table_layout import CardPose
from game.ui.context import Ui

STATUS_PICTURES = {name: f"mantimon/condition_{name}" for name in CONDITIONS} | {name: f"duel/{name}" for name in MARKS}
BAR_COLOURS = ((0.5, "#62DC4A"), (0.25, "#FFC83C"), (-1, "#FF5A3C"))  # above this share of its hit points
OUTLINE = "#2B1233"


def element_picture(element: str) -> str:
    return f"mantimon/element_{'neutral' if element in (ANY, '') else element}"


def statuses(creature: Creature) -> list[Status]:
    return [*creature.conditions, *(mark.name for mark in creature.marks)]


def pip_size(ui: Ui, width: int) -> int:
    return round(max(width * 0.23, min(ui.space.px(48), width * 0.3)))


def draw_count(ui: Ui, count: int, x: float, y: float) -> None:
    px = ui.space.px
    ui.painter.sprite("duel/tag", x, y, px(80), px(52))
    ui.painter.number(str(count), "title", px(36), x, y)


def draw_prizes(ui: Ui, count: int, x: float, y: float) -> None:
    px = ui.space.px
    ui.painter.sprite("duel/tag", x, y, px(112), px(52))
    ui.painter.sprite("icons/trophy", x - px(26), y - px(3), px(60))
    ui.painter.number(str(count), "gold", px(40), x + px(22), y)


def draw_creature(ui: Ui, creature: Creature, pose: CardPose, width: int, hp: float) -> None:
    """Badges follow the card, but keep the size that they have at its resting `width`."""
    sprite, card, pip = ui.painter.sprite, pose.rect, pip_size(ui, width)
    _draw_hit_points(ui, creature, card, pip, hp)
    step = min(pip * 0.92, (card.width - pip * 0.8) / max(1, len(creature.energy) - 1))
    left = card.centerx - step * (len(creature.energy) - 1) / 2
    for index, energy in enumerate(creature.energy):
        sprite(element_picture(energy.card.element), left + index * step, card.bottom - pip * 0.04, pip)
    for index, status in enumerate(statuses(creature)):
        sprite(STATUS_PICTURES[status], card.left + pip * 0.2, card.top + pip * (1.7 + index), round(pip * 1.2))
    if creature.tool:
        sprite("mantimon/kind_tool", card.right - pip * 0.2, card.top + pip * 1.8, round(pip * 1.1))


def _draw_hit_points(ui: Ui, creature: Creature, card: pygame.Rect, pip: int, hp: float) -> None:
    bar = pygame.Rect(0, 0, pip * 2.1, max(5, pip * 0.34))
    bar.topright = card.right + round(pip * 0.1), card.top + round(pip * 0.52)
    share, painter = hp / creature.card.hp, ui.painter
    painter.fill(OUTLINE, bar)
    inside = bar.inflate(-2 * max(1, bar.height // 5), -2 * max(1, bar.height // 5))
    painter.fill("#5A4A7C", inside)
    inside.width = round(inside.width * min(1, share))
    painter.fill(next(colour for least, colour in BAR_COLOURS if share > least), inside)
    style = "title" if share > BAR_COLOURS[1][0] else "alarm"
    ui.painter.number(str(round(hp)), style, round(pip * 1.04), bar.centerx, card.top + pip * 0.1)

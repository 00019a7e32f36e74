"""What lies on a creature in play (hit points, energy, its tool and conditions), and the count on a pile."""

import pygame

from game.cards.card import ANY, CONDITIONS, MARKS, Status
from game.cards.state import Creature
from game.screens.mantimon.card.geometry import HEIGHT, SMALL_WINDOW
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
    return round(max(width * 0.16, min(ui.space.px(46), width * 0.3)))


def draw_count(ui: Ui, count: str, x: float, y: float) -> None:
    px = ui.space.px
    ui.painter.sprite("duel/tag", x, y, px(max(76, 40 + 22 * len(count))), px(52))
    ui.painter.number(count, "title", px(36), x, y)


def draw_prizes(ui: Ui, count: int, x: float, y: float) -> None:
    px = ui.space.px
    ui.painter.sprite("duel/tag", x, y, px(112), px(52))
    ui.painter.sprite("icons/trophy", x - px(26), y - px(3), px(60))
    ui.painter.number(str(count), "gold", px(40), x + px(22), y)


def draw_creature(ui: Ui, creature: Creature, pose: CardPose, width: int, hp: float) -> None:
    """Badges follow the card, but keep the size that they have at its resting `width`."""
    sprite, card, pip = ui.painter.sprite, pose.rect, pip_size(ui, width)
    _draw_hit_points(ui, creature, card, pip, hp)
    # Energy stands at the foot of the picture, clear of the name.
    foot = card.top + card.height * SMALL_WINDOW.bottom / HEIGHT - pip * 0.5
    step = min(pip * 0.92, (card.width - pip * 1.2) / max(1, len(creature.energy) - 1))
    if creature.energy:  # on a plate, which tells it from the card's own symbol
        plate = pygame.Rect(card.left + pip * 0.02, 0, pip * 1.16 + step * (len(creature.energy) - 1), pip * 1.16)
        ui.painter.fill(OUTLINE, plate.move_to(centery=foot), plate.height // 2)
    for index, energy in enumerate(creature.energy):
        sprite(element_picture(energy.card.element), card.left + pip * 0.6 + index * step, foot, pip)
    tokens = ["mantimon/kind_tool"] * bool(creature.tool) + [STATUS_PICTURES[each] for each in statuses(creature)]
    top = card.top + pip * 1.5
    step = min(pip * 1.05, max(pip * 0.4, (foot - top) / max(1, len(tokens) - 1)))
    for index, picture in enumerate(tokens):
        sprite(picture, card.right - pip * 0.4, top + index * step, round(pip * 1.1))


def _draw_hit_points(ui: Ui, creature: Creature, card: pygame.Rect, pip: int, hp: float) -> None:
    bar = pygame.Rect(0, 0, max(pip * 2.1, card.width * 0.5), max(5, pip * 0.34))
    bar.topright = card.right + round(pip * 0.06), card.top + round(pip * 0.62)
    share, painter = hp / creature.card.hp, ui.painter
    painter.fill(OUTLINE, bar, bar.height // 2)
    inside = bar.inflate(-2 * max(1, bar.height // 5), -2 * max(1, bar.height // 5))
    painter.fill("#5A4A7C", inside, inside.height // 2)
    inside.width = round(inside.width * min(1, share))
    painter.fill(next(colour for least, colour in BAR_COLOURS if share > least), inside, inside.height // 2)
    style = "title" if share > BAR_COLOURS[1][0] else "alarm"
    ui.painter.number(str(round(hp)), style, round(pip * 1.04), bar.centerx, card.top + pip * 0.2)

"""The buttons beside the player's active creature: its ability, its attacks and its retreat."""

from typing import NamedTuple

import pygame

from game.cards.actions import Action
from game.cards.card import ANY
from game.cards.view import View
from game.cards.wording import Wording
from game.screens.mantimon.duel.badges import element_picture
from game.ui.context import Ui
from game.ui.widgets import PRESSED_SCALE, Widget

RETREAT = "retreat"


class Move(NamedTuple):
    id: str
    area: str
    name: str
    action: Action
    pictures: list[str]
    damage: str = ""
    boosted: bool = False
    text: str = ""


def moves_of(view: View, wording: Wording) -> list[Move]:
    active = view.mine.active
    if active is None or not view.turn:
        return []
    moves = []
    for ability in active.card.abilities:
        name, text = wording.text(ability.name), wording.ability_text(ability)
        moves.append(Move("ability", "move_1", name, Action("ability", active.uid), ["duel/ability"], text=text))
    for index, attack in enumerate(active.card.attacks):
        sure = view.forecast[index] if view.legal and index < len(view.forecast) else 0
        damage = f"{sure}{attack.label.strip('0123456789')}" if sure and attack.damage else attack.label
        cost = [element_picture(element) for element in attack.cost]
        area, action = f"move_{len(moves) + 1}", Action("attack", attack=index)
        name, text = wording.text(attack.name), wording.attack_text(attack)
        moves.append(Move(f"attack_{index + 1}", area, name, action, cost, damage, sure > attack.damage > 0, text))
    if len(moves) == 1:
        moves[0] = moves[0]._replace(area="move_2")
    fare = [element_picture(ANY)] * (view.mine.retreat_cost if view.legal else active.card.retreat)
    return [*moves, Move(RETREAT, "move_3", wording.term("retreat"), Action("retreat"), fare)]


def draw_move(ui: Ui, move: Move, area: Widget, ready: bool, held: bool) -> None:
    painter, size, px = ui.painter, area.font_size, ui.space.px
    plate = "duel/move_idle" if not ready else "duel/move_ready" if move.action.kind == "attack" else "duel/move_other"
    painter.picture(plate, area.rect.scale_by(PRESSED_SCALE) if held else area.rect)
    face = area.rect.inflate(-px(52), -px(30)).move(0, -px(3))
    pip, style = round(size * 1.1), "title" if ready else "light"
    if move.id == RETREAT:
        painter.sprite("duel/icon_retreat", face.left + pip * 0.6, face.centery, round(pip * 1.25))
        for index, picture in enumerate(move.pictures):
            painter.sprite(picture, face.right - pip * (0.4 + index * 0.55), face.centery, round(pip * 0.85))
        room = face.width - pip * (1.7 + len(move.pictures) * 0.55)
        painter.text(move.name, style, size, pygame.Rect(face.left + pip * 1.4, face.top, room, face.height), "left")
        return
    upper = face.move_to(height=face.height // 2, top=face.top)
    painter.text(move.name, style, size, upper, "left")
    y = face.bottom - face.height * 0.26
    for index, picture in enumerate(move.pictures):
        painter.sprite(picture, face.left + pip * (index + 0.5), y, pip)
    if move.damage:
        x = face.right - size * 0.37 * len(move.damage)
        painter.number(move.damage, "gold" if move.boosted else "title", round(size * 1.3), x, y)

"""A player's round portrait."""

import pygame

from game.screens.mantimon.card.faces import Faces
from game.screens.mantimon.duel.occasion import Seat
from game.ui.context import Ui

RIVALS = "rivals/"


def draw_portrait(ui: Ui, seat: Seat, rect: pygame.Rect) -> None:
    side = min(rect.size)
    if seat.portrait.startswith(RIVALS):
        Faces(ui).portrait(seat.portrait.removeprefix(RIVALS), *rect.center, side)
    else:
        square = rect.move_to(size=(side, side), center=rect.center)
        ui.painter.picture("duel/plaque", square)
        ui.painter.picture(seat.portrait or "cat/happy", square.scale_by(0.8))

import pygame
import pytest

from game.screens.mantimon.card.faces import ART, Faces
from game.ui.screen import Screen


class Blackboard(Screen):
    """An empty screen on which a test draws."""

    name = "toast"
    title = ""
    art = ART

    def __init__(self, ui):
        super().__init__(ui)
        self.paint = lambda: None

    def draw(self):
        self.ui.painter.fill("black", pygame.Rect((0, 0), self.ui.painter.size))
        self.paint()


@pytest.fixture
def blackboard(play):
    """Opens the game on that screen. `player.show(paint)` makes all that it draws, and returns the canvas."""

    def blackboard(**options):
        player = play(**options)
        screen = Blackboard(player.app.ui)
        player.app.director.go(screen)
        player.settle()

        def show(paint):
            screen.paint = paint
            list(screen.ui.painter.prepare(screen.draw))
            screen.ui.changed()
            player.frame()
            return player.picture()

        player.faces, player.show = Faces(screen.ui), show
        return player

    return blackboard

import pytest

from game.screens.mantimon.card.faces import faces_of
from game.ui.screen import Screen


class Easel(Screen):
    """An empty screen on which a test draws."""

    name = "toast"
    title = ""
    art = ("mantimon",)

    def __init__(self, ui):
        super().__init__(ui)
        self.faces = faces_of(ui)
        self.paint = lambda: None

    def draw(self):
        self.ui.host.surface.fill("black")
        self.paint()


@pytest.fixture
def easel(play):
    """Opens the game on that screen. `player.show(paint)` draws until nothing changes, and returns the canvas."""

    def easel(**options):
        player = play(**options)
        screen = Easel(player.app.market.ui)
        player.app.director.go(screen)
        player.settle()

        def show(paint):
            screen.paint = paint
            screen.ui.changed()
            player.frame()
            screen.faces.finish()
            for _ in range(3):
                player.frame()
            return player.picture()

        player.faces, player.show = screen.faces, show
        return player

    return easel

"""In the guided duel a hand points, and the cat says what to do from the message's place, where it hides no card."""

from game.cards.card import Text
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.table_layout import Spot, TableSheet
from game.screens.mascot import Mascot
from game.ui.context import Ui
from game.ui.motion import hump
from game.ui.widgets import Control

HAND = 150  # design units
FINGERTIP = 0.2, 0.37  # from the middle of the drawing to its fingertip, in widths
TAP_SECONDS = 0.9


class Coach:
    def __init__(self, ui: Ui, narrator: Narrator) -> None:
        self._ui, self._narrator = ui, narrator
        self.sheet = TableSheet(ui, "duel_lesson")
        self._cat = Mascot(ui)
        self.sheet["cat"].paint = lambda area: self._cat.draw(area.rect)
        self.pointed: Control | None = None
        self._now = 0.0

    @property
    def saying(self) -> str:
        return self.sheet["say"].text

    def teach(self, say: Text | None, controls: list[Control], finish: Control | None) -> None:
        """`finish` is the button that would send the wanted action. With no `say` the coach is away."""
        text = self._narrator.wording.text(say) if say else ""
        if text and text != self.saying:
            self._ui.host.announce(text)
        self.sheet["say"].text = text
        ahead = [control for control in controls if isinstance(control, Spot) and control.legal and not control.chosen]
        self.pointed = None if say is None else finish or (ahead[-1] if ahead else None)

    def update(self, seconds: float) -> None:
        if self.pointed and not self._ui.calm:
            self._now += seconds
            self._cat.update(seconds)

    def draw_bubble(self) -> None:
        if self.saying:
            self._ui.painter.picture("kit/bubble", self.sheet["bubble"].rect)
            self.sheet.draw()

    def draw_hand(self) -> None:
        if self.pointed:
            size, share = self._ui.space.px(HAND), self._now % TAP_SECONDS / TAP_SECONDS
            away = hump(share) * 0.2
            x, y = (at + size * (tip + away) for at, tip in zip(self.pointed.rect.center, FINGERTIP, strict=True))
            self._ui.painter.sprite("effects/hand_pressed" if away < 0.05 else "effects/hand", x, y, size)

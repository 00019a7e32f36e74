"""The dialog that explains a creature or the rival. It is as tall as what it has to say."""

from collections.abc import Sequence

from pygame import Rect

from game.render.typesetter import LINE_HEIGHT, fit
from game.screens.notice import Dialog
from game.screens.run.fight.telling import Entry
from game.ui.director import Director

SIZES = (46, 42, 38, 34, 30, 26)  # design units, the first that fits
PICTURE, GAP = 92, 26
UNBOUNDED = 10_000


class About(Dialog):
    name = "fight_about"
    first_focus = "close"

    def __init__(self, director: Director, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(director, "run_fight_about")
        self.sheet["title"].text = title
        self._entries = entries
        self._blocks: list[tuple[Rect, Rect]] = []  # of each entry's heading and text
        self._size = 1

    def arrange(self) -> None:
        super().arrange()
        sheet, px = self.sheet, self.ui.space.px
        area = sheet["entries"].rect
        for self._size in map(px, SIZES):
            if (spare := area.bottom - self._set(area)) >= 0:
                break
        shift = max(0, spare) // 2
        sheet["panel"].rect.inflate_ip(0, -2 * shift)
        for rect in (*(sheet[name].rect for name in ("ribbon", "title", "close")), *sum(self._blocks, ())):
            rect.move_ip(0, shift)

    def _set(self, area: Rect) -> int:
        """Returns where the last entry ends."""
        px, top, self._blocks = self.ui.space.px, area.top, []
        left = area.left + px(PICTURE + GAP)
        for entry in self._entries:
            heading = Rect(left, top, area.right - left, self._height(entry.heading, "ink", area.right - left))
            text = Rect(left, heading.bottom, heading.width, self._height(entry.text, "body", heading.width))
            self._blocks.append((heading, text))
            top = max(text.bottom, top + self._size * 2) + self._size // 2
        return top

    def _height(self, text: str, style: str, width: int) -> int:
        return (
            int(len(fit(text, style, self._size, width, UNBOUNDED).lines) * self._size * LINE_HEIGHT) + 1 if text else 0
        )

    def draw(self) -> None:
        super().draw()
        painter, px = self.ui.painter, self.ui.space.px
        for entry, (heading, text) in zip(self._entries, self._blocks, strict=True):
            painter.sprite(
                entry.picture, heading.left - px(GAP + PICTURE / 2), heading.top + self._size, self._size * 2
            )
            if entry.heading:
                painter.text(entry.heading, "ink", self._size, heading, "left")
            painter.text(entry.text, "body", self._size, text, "left")

    def describe(self) -> dict[str, object]:
        return super().describe() | {"texts": [": ".join(filter(None, entry[1:])) for entry in self._entries]}

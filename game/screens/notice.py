"""A dialog that says something, or asks before something that cannot be undone."""

from __future__ import annotations

from collections.abc import Callable

from game.core.checked import ContentError
from game.core.letters import can_draw
from game.ui.director import Director
from game.ui.screen import Screen

PROBLEMS_SHOWN = 3


class Dialog(Screen):
    is_dialog = True

    def __init__(self, director: Director, layout: str = "") -> None:
        super().__init__(director.ui, layout)
        self.director = director
        if "close" in self.sheet.widgets:
            self.sheet.bind(close=self.back)

    def back(self) -> None:
        self.director.close()

    def close_up(self, area: str, height: int) -> None:
        """Shortens the panel until the area is no taller than that. What is above and below it moves in."""
        rect = self.sheet[area].rect.copy()
        step = max(0, rect.height - height) // 2
        for widget in self.sheet.widgets.values():
            if widget.id in (area, "panel"):
                widget.rect = widget.rect.inflate(0, -2 * step)
            elif not rect.top < widget.rect.centery < rect.bottom:
                widget.rect = widget.rect.move(0, step if widget.rect.centery < rect.centery else -step)


class Notice(Dialog):
    name = "notice"
    first_focus = "ok"

    def __init__(self, director: Director, title: str, message: str) -> None:
        super().__init__(director)
        self.sheet["title"].text = title
        self.sheet["message"].text = message
        self.sheet.bind(ok=self.back)


def complain(director: Director, title_key: str, error: ContentError) -> None:
    """A line of advice leads the problems, where the texts have one."""
    words, advice = director.ui.words, f"{title_key}.advice"
    lines = [words(advice)] if advice in words else []
    lines += [words.problem(problem) for problem in error.problems[:PROBLEMS_SHOWN]]
    if more := len(error.problems[PROBLEMS_SHOWN:]):
        lines.append(words("notice.more", count=more))
    director.open(Notice(director, words(title_key), "\n".join(lines)))


class Confirm(Dialog):
    name = "confirm"
    first_focus = "cancel"

    def __init__(self, director: Director, question: str, action: Callable[[], object], **values: object) -> None:
        """The texts hold `question` with the endings .title, .message and .yes."""
        super().__init__(director)
        for widget_id, ending in (("title", "title"), ("message", "message"), ("confirm", "yes")):
            self.sheet[widget_id].text = self.ui.words(f"{question}.{ending}", **values)
        self._action = action
        self.sheet.bind(cancel=self.back, confirm=self._confirm)

    def _confirm(self) -> None:
        self.back()
        self._action()


def accept_name(director: Director, typed: str) -> bool:
    """A name that could not be drawn is refused, and the player is told why."""
    if not can_draw(typed):
        words = director.ui.words
        director.open(Notice(director, words("name.refused"), words("name.undrawable")))
    return can_draw(typed)


class CatchUp(Notice):
    """Holds a screen still that has fallen behind another tab."""

    def __init__(self, director: Director, reopen: Callable[[], None]) -> None:
        super().__init__(director, director.ui.words("tabs.behind.title"), director.ui.words("tabs.behind"))
        self._reopen = reopen

    def back(self) -> None:
        self._reopen()

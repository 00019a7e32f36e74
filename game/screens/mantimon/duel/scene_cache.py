"""Most of a table is the same in each frame, so what was said to the painter is said again without working it out."""

from collections.abc import Callable, Hashable

from game.render.scene import Scene
from game.ui.context import Ui


class SceneCache:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._scenes: dict[Hashable, tuple[object, Scene]] = {}

    def clear(self) -> None:
        self._scenes.clear()

    def draw(self, key: Hashable, draw: Callable[[], object], state: object = None) -> None:
        """`draw` is called again after `clear`, when `state` changes, and while any card may be a stand-in."""
        painter = self._ui.painter
        state, kept = (state, painter.compositions.made), self._scenes.get(key)
        if kept is None or kept[0] != state or painter.compositions.is_behind:
            kept = self._scenes[key] = state, painter.record(draw)
        painter.again(kept[1])

"""What every screen draws, speaks and sounds with."""

from collections.abc import Callable

from game.core.words import Words, best_language
from game.host.base import Host
from game.ui.drumming import Drumming
from game.ui.sounds import Sounds
from game.ui.space import Space


class Ui:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.space = Space(host.viewport)
        self.painter = host.painter
        self.painter.design_scale = self.space.scale
        self.sounds = Sounds(host.audio)
        self.words = Words(best_language(host.languages))
        self.drumming = Drumming()
        self.calm = False  # reduced motion
        self.keyboard = False  # the player last used keys or a screen reader, so focus is shown
        self.needs_describing = True
        self.every_frame: list[Callable[[], object]] = []  # work that goes on whichever screen shows

    @property
    def has_rich_motion(self) -> bool:
        """Decoration may move, fade and shine."""
        return self.painter.is_rich and not self.calm

    def changed(self) -> None:
        """Something changed that a player would be told about, and not only see."""
        self.needs_describing = True

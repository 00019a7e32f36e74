"""The stage files in their folder, as pages of the map. A file is read only when its page or stage is opened."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.core.checked import ContentError
from game.match3.stage import Stage
from game.match3.stage_file import load_stage
from game.profile.save import Save

PAGE_LENGTH = 5
PICTURED_PAGES = 10


@dataclass
class Entry:
    path: Path
    number: int
    position: int

    @property
    def key(self) -> str:
        return self.path.stem

    @property
    def page(self) -> int:
        return self.position // PAGE_LENGTH

    @cached_property
    def content(self) -> Stage | ContentError:
        try:
            return load_stage(self.path)
        except ContentError as error:
            return error


class Campaign:
    def __init__(self, folder: Path) -> None:
        named = ((re.fullmatch(r"stage_([0-9]{1,9})\.json", path.name), path) for path in folder.iterdir())
        numbered = sorted((int(match[1]), path) for match, path in named if match)
        self.entries = [Entry(path, number, position) for position, (number, path) in enumerate(numbered)]

    @property
    def pages(self) -> int:
        return self.entries[-1].page + 1 if self.entries else 1

    def page(self, page: int) -> list[Entry]:
        return self.entries[page * PAGE_LENGTH : (page + 1) * PAGE_LENGTH]

    def numbered(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)

    def after(self, entry: Entry) -> Entry | None:
        return next(iter(self.entries[entry.position + 1 :]), None)

    def next_to_play(self, save: Save) -> Entry | None:
        """The first stage that has not been cleared."""
        cleared = {key for key, result in save.stages.items() if result.cleared}
        return next((entry for entry in self.entries if entry.key not in cleared), None)

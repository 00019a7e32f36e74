"""The stage files in their folder: those on the journey, and the rest as pages of the side road.

A file is read only when its page or stage is opened.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.core.checked import ContentError, read_json
from game.core.paths import STAGES
from game.match3.stage import Stage
from game.match3.stage_file import load_stage
from game.play.journey import JOURNEY, Journey, parse_journey
from game.profile.save import Save
from game.routing import routes
from game.routing.routes import Route

PAGE_LENGTH = 5


@dataclass
class Entry:
    path: Path
    number: int
    page: int = 0  # of the side road, if it is there

    @property
    def key(self) -> str:
        return self.path.stem

    @cached_property
    def content(self) -> Stage | ContentError:
        try:
            return load_stage(self.path)
        except ContentError as error:
            return error


def stage_files(folder: Path) -> list[tuple[int, Path]]:
    named = ((re.fullmatch(r"stage_([0-9]{1,9})\.json", path.name), path) for path in folder.iterdir())
    return sorted((int(match[1]), path) for match, path in named if match)


class Campaign:
    def __init__(self, folder: Path) -> None:
        """Another folder than the game's own has a journey only if it holds a journey.json."""
        self.entries = [Entry(path, number) for number, path in stage_files(folder)]
        self._numbered = {entry.number: entry for entry in reversed(self.entries)}
        self.journey = Journey()
        self.journey_error: ContentError | None = None  # with a bad file, every stage is on the side road
        path = JOURNEY if folder == STAGES else folder / JOURNEY.name
        if path.exists():
            try:
                self.journey = parse_journey(read_json(path), {n: entry.key for n, entry in self._numbered.items()})
            except ContentError as error:
                self.journey_error = error
        self.side_road = [entry for entry in self.entries if not self.journey.place_of(entry.number)]
        for position, entry in enumerate(self.side_road):
            entry.page = position // PAGE_LENGTH

    def numbered(self, number: int) -> Entry | None:
        return self._numbered.get(number)

    def home_of(self, entry: Entry) -> Route:
        """Its district, or its page of the side road."""
        place = self.journey.place_of(entry.number)
        return routes.Road(place.district.id) if place else routes.Map(entry.page)

    def after(self, entry: Entry) -> Entry | None:
        """On the same road."""
        if place := self.journey.place_of(entry.number):
            following = self.journey.after(place)
            return self.numbered(following.stage) if following else None
        return next(iter(self.side_road[self.side_road.index(entry) + 1 :]), None)

    def onward(self, entry: Entry, save: Save) -> Route | None:
        """Where a win leads, once it is in the save: to the road after a boss, or to see a stall light up."""
        place, following = self.journey.place_of(entry.number), self.after(entry)
        if place and (place.is_boss or place.district.stalls_seen(save) < place.district.stalls_lit(save)):
            return self.home_of(entry)
        return routes.CampaignStage(following.number) if following else None

    # The side road

    @property
    def pages(self) -> int:
        return self.side_road[-1].page + 1 if self.side_road else 1

    def page(self, page: int) -> list[Entry]:
        return self.side_road[page * PAGE_LENGTH : (page + 1) * PAGE_LENGTH]

    def next_to_play(self, save: Save) -> Entry | None:
        """The first stage that has not been cleared."""
        cleared = {key for key, result in save.stages.items() if result.cleared}
        return next((entry for entry in self.side_road if entry.key not in cleared), None)

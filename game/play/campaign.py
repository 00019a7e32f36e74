"""Every numbered stage, and the road that each is on: the journey's, the side road, or a pack's."""

import re
from functools import partial
from pathlib import Path

from game.core.checked import ContentError, read_json
from game.core.content_packs import content_folder, content_packs, qualified
from game.core.paths import STAGES
from game.core.words import Words
from game.match3.stage import Stage
from game.match3.stage_file import load_stage
from game.play.journey import JOURNEY, Journey, Place, parse_journey
from game.play.side_roads import Entry, PackRoad, SideRoad, WorkshopRoad
from game.profile.save import Save
from game.routing import routes
from game.routing.routes import Route

STAGE_FILE = re.compile(r"stage_([0-9]{1,9})\.json")


def stage_files(folder: Path) -> list[tuple[int, Path]]:
    named = ((STAGE_FILE.fullmatch(path.name), path) for path in (folder.iterdir() if folder.is_dir() else ()))
    return sorted((int(match[1]), path) for match, path in named if match)


def pack_folder(pack: str) -> Path:
    return content_folder() / "stages" / pack


def _entries_in(folder: Path, pack: str = "") -> list[Entry]:
    return [
        Entry(qualified(pack, path.stem), number, partial(load_stage, path)) for number, path in stage_files(folder)
    ]


class MainRoad(SideRoad):
    """The journey's stages, which lead back to their districts."""

    def __init__(self, journey: Journey, entries: list[Entry]) -> None:
        super().__init__(entries)
        self.journey = journey

    def place_of(self, entry: Entry) -> Place:
        return self.journey.places[self.entries.index(entry)]

    def home_of(self, entry: Entry) -> Route:
        return routes.Road(self.place_of(entry).district.id)

    def onward(self, entry: Entry, save: Save) -> Route | None:
        """To the road after a boss, or to see a stall light up."""
        place = self.place_of(entry)
        if place.is_boss or place.district.stalls_seen(save) < place.district.stalls_lit(save):
            return self.home_of(entry)
        return super().onward(entry, save)

    def called(self, words: Words, entry: Entry) -> str:
        place = self.place_of(entry)
        return words("road.place", district=words(place.district.name_key), place=place.place)

    def stage_scenery(self, entry: Entry, stage: Stage) -> str:
        return self.place_of(entry).district.scenery


class Campaign:
    def __init__(self, folder: Path) -> None:
        """Another folder than the game's own has a journey only if it holds a journey.json."""
        self.entries = _entries_in(folder)
        self._numbered = {entry.number: entry for entry in reversed(self.entries)}
        self.journey = Journey()
        self.journey_error: ContentError | None = None  # with a bad file, every stage is on the side road
        path = JOURNEY if folder == STAGES else folder / JOURNEY.name
        if path.exists():
            try:
                self.journey = parse_journey(read_json(path), {n: entry.key for n, entry in self._numbered.items()})
            except ContentError as error:
                self.journey_error = error
        self.main_road = MainRoad(self.journey, [self._numbered[place.stage] for place in self.journey.places])
        self.side_road = SideRoad([entry for entry in self.entries if not self.journey.place_of(entry.number)])
        self._pack_roads = [PackRoad(pack, _entries_in(pack_folder(pack.id), pack.id)) for pack in content_packs()]

    def numbered(self, number: int) -> Entry | None:
        """Among the game's own."""
        return self._numbered.get(number)

    def side_roads(self, save: Save) -> list[SideRoad]:
        """The game's own, and then those of the packs that have stages."""
        packs = (*self._pack_roads, *(WorkshopRoad(save, key) for key in save.stage_packs))
        return [self.side_road, *(road for road in packs if road.entries)]

    def has_pack_roads(self, save: Save) -> bool:
        return len(self.side_roads(save)) > 1

    def side_road_of(self, pack: str, save: Save) -> SideRoad | None:
        return next((road for road in self.side_roads(save) if road.id == pack), None)

    def road_with(self, stage: routes.CampaignStage, save: Save) -> SideRoad | None:
        is_on_journey = not stage.pack and self.journey.place_of(stage.number)
        return self.main_road if is_on_journey else self.side_road_of(stage.pack, save)

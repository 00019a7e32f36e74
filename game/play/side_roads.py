"""Rows of stages that can be played in any order: the game's own side road, and a road for each pack."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from game.core.checked import ContentError, Field
from game.core.content_packs import ContentPack, qualified
from game.core.words import Words
from game.match3.stage import Stage
from game.match3.stage_file import parse_stage
from game.play.journey import STARS_A_STAGE
from game.profile import progress, stage_packs
from game.profile.save import Save, StageResult
from game.rewards.events import StageFinished
from game.routing import routes

PAGE_LENGTH = 5
PICTURED_PAGES = 5


@dataclass(eq=False)
class Entry:
    """Its stage is read only when its page is opened, or it is played."""

    key: str  # in the save
    number: int
    load: Callable[[], Stage]

    @cached_property
    def content(self) -> Stage | ContentError:
        try:
            return self.load()
        except ContentError as error:
            return error


class SideRoad:
    """The game's own."""

    id = ""
    has_boosters = True
    exit: routes.Route = routes.Menu()

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries

    @property
    def pages(self) -> int:
        return self.page_of(self.entries[-1]) + 1 if self.entries else 1

    def page(self, page: int) -> list[Entry]:
        return self.entries[page * PAGE_LENGTH : (page + 1) * PAGE_LENGTH]

    def page_of(self, entry: Entry) -> int:
        return self.entries.index(entry) // PAGE_LENGTH

    def numbered(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)

    def route_to(self, entry: Entry, seed: int | None = None) -> routes.CampaignStage:
        return routes.CampaignStage(entry.number, seed, self.id)

    def home_of(self, entry: Entry) -> routes.Route:
        return routes.Map(self.page_of(entry), self.id)

    def onward(self, entry: Entry, save: Save) -> routes.Route | None:
        """Where a win leads, once it is in the save."""
        return next(map(self.route_to, self.entries[self.entries.index(entry) + 1 :]), None)

    # The save

    def results(self, save: Save) -> Mapping[str, StageResult]:
        return save.stages

    def result_of(self, entry: Entry, save: Save) -> StageResult:
        return self.results(save).get(entry.key, StageResult())

    def stars(self, save: Save) -> int:
        return sum(self.result_of(entry, save).stars for entry in self.entries)

    @property
    def most_stars(self) -> int:
        return STARS_A_STAGE * len(self.entries)

    def record(self, save: Save, event: StageFinished, today: str) -> Save:
        return progress.record(save, event, today)

    def next_to_play(self, save: Save) -> Entry | None:
        """The first stage that has not been cleared."""
        return next((entry for entry in self.entries if not self.result_of(entry, save).cleared), None)

    def has_changed(self, save: Save) -> bool:
        return False

    # Words and pictures

    def name(self, words: Words) -> str:
        return words("road.side_short")

    def about(self, words: Words) -> str:
        return words("roads.about_side")

    def page_title(self, words: Words, page: int) -> str:
        return words(f"page.{page + 1}" if page < PICTURED_PAGES else "page.more")

    def called(self, words: Words, entry: Entry) -> str:
        return words("stage.title", number=entry.number)

    def greeting(self, words: Words, entry: Entry) -> str:
        return ""

    def page_scenery(self, page: int) -> str:
        return f"map_{page % PICTURED_PAGES + 1}"

    def stage_scenery(self, entry: Entry, stage: Stage) -> str:
        if stage.rules == "festival":
            return "stage_festival"
        return ("stage_market", "stage_river")[self.page_of(entry) % PICTURED_PAGES in (1, 2)]


class PackRoad(SideRoad):
    """A content pack's. Its words are the pack's own, and are never formatted."""

    def __init__(self, pack: ContentPack, entries: list[Entry]) -> None:
        super().__init__(entries)
        self.id, self._pack = pack.id, pack

    def _text(self, words: Words, key: str) -> str:
        return words.choose(self._pack.texts.get(key, {}))

    def _scenery(self, name: str) -> str:
        return qualified(self.id, name) if name in self._pack.scenery else ""

    def name(self, words: Words) -> str:
        return words.choose(self._pack.name)

    def about(self, words: Words) -> str:
        return self._text(words, "about") or words("roads.stages", count=len(self.entries))

    def page_title(self, words: Words, page: int) -> str:
        return self._text(words, f"page.{page + 1}") or self.name(words)

    def called(self, words: Words, entry: Entry) -> str:
        name = self.name(words)
        if name[-1:].isdigit():  # or the second stage of "Pack 1" would read as "Pack 12"
            return f"{name}, {super().called(words, entry)}"
        return words("road.place", district=name, place=entry.number)

    def greeting(self, words: Words, entry: Entry) -> str:
        return self._text(words, f"stage.{entry.number}")

    def page_scenery(self, page: int) -> str:
        return self._scenery("road") or super().page_scenery(page)

    def stage_scenery(self, entry: Entry, stage: Stage) -> str:
        return self._scenery("stage") or super().stage_scenery(entry, stage)


class WorkshopRoad(PackRoad):
    """A pack in the player's save. Anyone can make its stages as easy as they like, so they neither pay nor cost."""

    has_boosters = False
    exit = routes.Workshop(packs=True)

    def __init__(self, save: Save, key: str) -> None:
        self._key, self._stages = key, stage_packs.stages_of(save, key)
        road = stage_packs.road_of(key)
        entries = [
            Entry(qualified(road, stage), number, partial(_read_kept, document, number))
            for number, (stage, document) in enumerate(self._stages.items(), 1)
        ]
        super().__init__(ContentPack(road, save.stage_packs[key].name, {}, (), ""), entries)

    def results(self, save: Save) -> Mapping[str, StageResult]:
        return save.stage_packs[self._key].results if self._key in save.stage_packs else {}

    def record(self, save: Save, event: StageFinished, today: str) -> Save:
        return stage_packs.record(save, self._key, event)

    def has_changed(self, save: Save) -> bool:
        return list(stage_packs.stages_of(save, self._key).items()) != list(self._stages.items())


def _read_kept(document: object, number: int) -> Stage:
    return parse_stage(Field(document, f"#{number}"), f"stage_{number:03}")

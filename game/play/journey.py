"""The districts of the road, from assets/journey.json, and how far a save has come along them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.core.phrases import Phrase
from game.core.words import FALLBACK_LANGUAGE, texts_of
from game.profile.save import Save, StageResult

JOURNEY = ASSETS / "journey.json"
LADDER = ASSETS / "tuning" / "ladder.json"
STALLS = 5
MOST_STAGES = 13  # that a district's picture has room for
STARS_A_STAGE = 3


@dataclass(frozen=True)
class District:
    id: str
    number: int  # from 1
    keeper: str  # a rival on the ladder
    scenery: str
    stages: tuple[int, ...]  # the boss's is last
    keys: tuple[str, ...]  # of those stages, in the save
    stalls: tuple[int, ...]  # the stars that light each

    @property
    def name_key(self) -> str:
        """In the texts."""
        return f"district.{self.id}"

    @property
    def most_stars(self) -> int:
        return STARS_A_STAGE * len(self.stages)

    def results(self, save: Save) -> list[StageResult]:
        return [save.stages.get(key, StageResult()) for key in self.keys]

    def stars(self, save: Save) -> int:
        return sum(result.stars for result in self.results(save))

    def cleared(self, save: Save) -> int:
        return sum(result.cleared for result in self.results(save))

    def stalls_lit(self, save: Save) -> int:
        stars = self.stars(save)
        return sum(needed <= stars for needed in self.stalls)

    def stall_key(self, number: int) -> str:
        """Among what the save has seen."""
        return f"stall.{self.id}.{number}"

    def stalls_seen(self, save: Save) -> int:
        """Those that the player has watched light up."""
        return sum(self.stall_key(number + 1) in save.journey.seen for number in range(self.stalls_lit(save)))

    def is_finished(self, save: Save) -> bool:
        return self.cleared(save) == len(self.stages)


class Place(NamedTuple):
    district: District
    place: int  # from 1

    @property
    def stage(self) -> int:
        return self.district.stages[self.place - 1]

    @property
    def is_boss(self) -> bool:
        return self.place == len(self.district.stages)

    def result(self, save: Save) -> StageResult:
        return save.stages.get(self.district.keys[self.place - 1], StageResult())


class Journey:
    def __init__(self, districts: tuple[District, ...] = ()) -> None:
        self.districts = districts
        self.places = [Place(each, place) for each in districts for place in range(1, len(each.stages) + 1)]
        self._positions = {place.stage: position for position, place in enumerate(self.places)}

    def district(self, name: str | None) -> District | None:
        """By its id or its keeper's."""
        return next((each for each in self.districts if name in (each.id, each.keeper)), None)

    def neighbour(self, district: District, direction: int) -> District | None:
        return next((each for each in self.districts if each.number == district.number + direction), None)

    def place_of(self, stage: int) -> Place | None:
        return self.places[self._positions[stage]] if stage in self._positions else None

    def after(self, place: Place) -> Place | None:
        return next(iter(self.places[self._positions[place.stage] + 1 :]), None)

    def is_open(self, place: Place, save: Save) -> bool:
        """Each stage opens the next, and one that was cleared out of order stays open."""
        position = self._positions[place.stage]
        return position == 0 or place.result(save).cleared or self.places[position - 1].result(save).cleared

    def next_to_play(self, save: Save, district: District | None = None) -> Place | None:
        """The first stage that is open and not cleared: on the whole road, or in one district."""
        places = (place for place in self.places if district in (None, place.district))
        return next((place for place in places if not place.result(save).cleared and self.is_open(place, save)), None)

    def current(self, save: Save) -> District:
        """The first that has a stage to clear or a chest to open, or else the last."""
        chests = save.journey.chests
        waiting = (each for each in self.districts if not each.is_finished(save) or each.id not in chests)
        return next(waiting, self.districts[-1])

    def furthest(self, save: Save) -> District:
        """The last with an open stage."""
        return next(place.district for place in reversed(self.places) if self.is_open(place, save))

    def stars(self, save: Save) -> int:
        return sum(district.stars(save) for district in self.districts)


def parse_journey(document: Field, stage_keys: Mapping[int, str], sceneries: Collection[str] = ()) -> Journey:
    """`stage_keys` has each stage file's name in the save, by its number. The site lacks a list of `sceneries`."""
    # Only the ids are wanted: the rivals' decks would bring in all the cards.
    rivals = [rival["id"].text() for rival in read_json(LADDER)["rivals"].items()]
    first_uses: dict[tuple[str, object], str] = {}

    def use_once(kind: str, field: Field) -> None:
        if (first := first_uses.setdefault((kind, field.value), field.name)) != field.name:
            field.report(Phrase("journey.repeats", first=first))

    districts: list[District] = []
    for field in document["districts"].items():
        district_id, keeper = field["id"].text(), field["keeper"].choice(rivals)
        if district_id == field["id"].value:
            use_once("district", field["id"])
            if f"district.{district_id}" not in texts_of(FALLBACK_LANGUAGE):
                field["id"].report(Phrase("journey.no_name", key=f"district.{district_id}"))
        if keeper == field["keeper"].value:
            use_once("keeper", field["keeper"])
        stages = []
        for stage in field["stages"].items():
            stages.append(number := stage.integer(1))
            if number == stage.value:
                use_once("stage", stage)
                if number not in stage_keys:
                    stage.report(Phrase("journey.no_file", file=f"stage_{number:03}.json"))
        if isinstance(field["stages"].value, list) and not 1 <= len(stages) <= MOST_STAGES:
            field["stages"].report(Phrase("journey.stage_count", most=MOST_STAGES, found=len(stages)))
        stalls = _stalls(field["stalls"], STARS_A_STAGE * len(stages))
        keys = tuple(stage_keys.get(number, "") for number in stages)
        scenery = field["scenery"].text()
        if scenery == field["scenery"].value and scenery not in (sceneries or (scenery,)):
            field["scenery"].choice(sceneries)
        districts.append(District(district_id, len(districts) + 1, keeper, scenery, tuple(stages), keys, stalls))
    if document["districts"].value == []:
        document["districts"].report(Phrase("journey.no_district"))
    document.raise_problems()
    return Journey(tuple(districts))


def _stalls(field: Field, most_stars: int) -> tuple[int, ...]:
    needs: list[int] = []
    for stall in field.items():
        stars = stall["stars"].integer(1)
        if stars == stall["stars"].value:
            if needs and stars <= needs[-1]:
                stall["stars"].report(Phrase("journey.stall_order", before=needs[-1]))
            if 0 < most_stars < stars:
                stall["stars"].report(Phrase("journey.stall_stars", stars=stars, most=most_stars))
        needs.append(stars)
    if isinstance(field.value, list) and len(needs) != STALLS:
        field.report(Phrase("journey.stall_count", wanted=STALLS, found=len(needs)))
    return tuple(needs)

"""The save as a value, and as the JSON document that docs/save.md describes."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any

from game.core.checked import ContentError, Field, Problem, parse_json
from game.core.file_kinds import not_a
from game.core.phrases import Phrase
from game.match3.pieces import SPECIALS
from game.profile.dates import read_date_field
from game.profile.earnings import WHOLE_MENU, Days, Knapsack, Totals, read_days, read_knapsack, read_totals
from game.profile.holdings import LONGEST_ID, Holdings, earn, read_holdings
from game.profile.night import Night, read_night
from game.rewards.events import StageFinished
from game.rewards.pay import coins_for

# Raise it with any change to the document, a new key too: an older release would drop what it does not know.
VERSION = 5
MAX_SAVE_BYTES = 2 * 1024 * 1024
DEEPEST_DOCUMENT = 12
LONGEST_ADDRESS = 200
MOST_BOOSTERS = 999
ADDRESS = re.compile(
    r"(https?://)?((?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(?::\d{1,5})?)((?:/[\w.~-]+)*)/*", re.I | re.A
)

Document = dict[str, Any]


class NewerSaveError(ContentError):
    """Written by a later release, so it must be left as it is."""


@dataclass(frozen=True)
class StageResult:
    latest: str = "lost"
    best: int = 0
    stars: int = 0
    unaided: bool = False  # cleared at least once with no booster and no tool

    @property
    def cleared(self) -> bool:
        return self.stars > 0


@dataclass(frozen=True)
class Daily:
    """The last daily puzzle that was solved."""

    date: str = ""
    streak: int = 0
    best: int = 0
    stars: int = 0


@dataclass(frozen=True)
class Settings:
    language: str = ""  # empty follows the browser
    music: bool = True
    music_volume: int = 70
    sound: bool = True
    sound_volume: int = 100
    reduced_motion: bool | None = None  # None follows the system
    hints: bool = True
    festival_rules: bool = False
    server: str = ""  # empty follows the site


@dataclass(frozen=True)
class KeptDuel:
    """A duel in progress. Mantimon's screens read its two documents when it is opened."""

    key: str
    bout: Document  # what it is for
    record: Document


@dataclass(frozen=True)
class TableSetup:
    """How free play was last set up. Its screen passes over a part that is empty or no longer on offer."""

    format: str = ""
    level: str = ""
    decks: tuple[str, ...] = ()  # by seat
    house: dict[str, Document] = field(default_factory=dict)  # the rules changed in each format


@dataclass(frozen=True)
class StagePack:
    """Stages that the player has gathered in the Workshop, or been given."""

    name: dict[str, str]  # by language
    stages: dict[str, Document] = field(default_factory=dict)  # in order; a draft of the same key stands in for one
    results: dict[str, StageResult] = field(default_factory=dict)  # they pay nothing, so are not among the others


@dataclass(frozen=True)
class Save:
    stages: dict[str, StageResult] = field(default_factory=dict)
    boosters: dict[int, int] = field(default_factory=dict)
    boosted_at: float | None = None
    # The match-3 engine and the editor read these two, when one is opened.
    games: dict[str, Document] = field(default_factory=dict)  # in progress, the latest last
    drafts: dict[str, Document] = field(default_factory=dict)
    daily: Daily = Daily()
    endless_best: int = 0
    settings: Settings = Settings()
    mantimon: Holdings = field(default_factory=Holdings)
    duels: dict[str, KeptDuel] = field(default_factory=dict)
    settled: tuple[str, ...] = ()  # the keys of the last duels that ended, so that none pays twice
    journey: Knapsack = field(default_factory=Knapsack)
    days: Days = field(default_factory=Days)
    totals: Totals = field(default_factory=Totals)
    free_play: TableSetup = field(default_factory=TableSetup)
    night: Night = field(default_factory=Night)
    stage_packs: dict[str, StagePack] = field(default_factory=dict)


def server_address(typed: str) -> str | None:
    """As a duel server is dialled, or None if it is no address. Only this machine's is taken to be plain http."""
    found = ADDRESS.fullmatch(typed.strip())
    if found is None:
        return None
    host = found[2].lower()
    scheme = found[1] or ("http://" if re.fullmatch(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", host) else "https://")
    return scheme.lower() + host + found[3]


def write_save(save: Save) -> str:
    document = {"game": "pho-logic", "version": VERSION, **vars(save)}
    return json.dumps(document, default=vars, separators=(",", ":"), ensure_ascii=False)


def read_save(data: bytes, file: str) -> Save:
    document = parse_json(data, file, MAX_SAVE_BYTES, kind="save")
    if document["game"].value != "pho-logic":
        raise ContentError(Problem(file, "", not_a("save", document.value)))
    version = document["version"].integer(1)
    if version > VERSION:
        raise NewerSaveError(Problem(file, "version", Phrase("newer")))
    save = Save(
        stages=_results(document["stages"]),
        boosters=_boosters(document["boosters"]),
        boosted_at=document["boosted_at"].number() if document["boosted_at"].present else None,
        games=_documents(document["games"]),
        drafts=_documents(document["drafts"]),
        daily=_daily(document["daily"]),
        endless_best=document["endless_best"].integer(0),
        settings=_settings(document["settings"]),
        free_play=read_table_setup(document["free_play"]) if document["free_play"].present else TableSetup(),
        night=_night(document["night"]) if document["night"].present else Night(),
        stage_packs={key: _stage_pack(each) for key, each in document["stage_packs"].entries(optional=True).items()},
    )
    save = _with_first_coins(save) if version == 1 else _with_mantimon(save, document)
    # Older releases showed the whole menu from the start.
    save = _with_journey(save, document) if version >= 3 else replace(save, journey=Knapsack(seen=(WHOLE_MENU,)))
    document.raise_problems()
    return save


def _with_first_coins(save: Save) -> Save:
    """Version 1 had no coins, so the stars that it holds are paid for now."""
    coins = sum(coins_for(StageFinished(stage, result.stars)) for stage, result in save.stages.items())
    return replace(save, mantimon=earn(Holdings(), coins))


def _with_mantimon(save: Save, document: Field) -> Save:
    duels = {
        slot: KeptDuel(duel["key"].text(LONGEST_ID), _document(duel["bout"]), _document(duel["record"]))
        for slot, duel in document["duels"].entries().items()
    }
    settled = tuple(key.text(LONGEST_ID) for key in document["settled"].items())
    return replace(save, mantimon=read_holdings(document["mantimon"]), duels=duels, settled=settled)


def _with_journey(save: Save, document: Field) -> Save:
    journey, days = read_knapsack(document["journey"]), read_days(document["days"])
    return replace(save, journey=journey, days=days, totals=read_totals(document["totals"]))


def _stage_pack(pack: Field) -> StagePack:
    name = {language: text.text(LONGEST_ID) for language, text in pack["name"].entries().items()}
    return StagePack(name, _documents(pack["stages"]), _results(pack["results"]))


def _results(results: Field) -> dict[str, StageResult]:
    return {key: _result(each) for key, each in results.entries().items()}


def _result(result: Field) -> StageResult:
    latest = result["latest"].choice(("won", "lost"))
    return StageResult(latest, result["best"].integer(0), result["stars"].integer(0, 3), result["unaided"].flag())


def _boosters(boosters: Field) -> dict[int, int]:
    counts = boosters.entries()
    return {kind: counts[str(kind)].integer(0, MOST_BOOSTERS) for kind in SPECIALS if str(kind) in counts}


def _documents(documents: Field) -> dict[str, Document]:
    return {key: _document(each) for key, each in documents.entries().items()}


def _document(document: Field) -> Document:
    if _depth(document.value) > DEEPEST_DOCUMENT:
        document.report(Phrase("too_deep"))
    return {name: part.value for name, part in document.entries().items()}


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [part for each in level if isinstance(each, dict | list) for part in _parts(each)]:
        depth += 1
    return depth


def _parts(container: dict[str, object] | list[object]) -> list[object]:
    return list(container.values()) if isinstance(container, dict) else container


def read_table_setup(setup: Field) -> TableSetup:
    decks = tuple(deck.text(2 * LONGEST_ID) for deck in setup["decks"].items())
    format_id, level = (setup[key].text(LONGEST_ID) for key in ("format", "level"))
    return TableSetup(format_id, level, decks, _documents(setup["house"]))


def _night(night: Field) -> Night:
    """Whatever stands in the place of its run is left for the Night Run to refuse."""
    run = night["run"].value
    is_document = isinstance(run, dict) and _depth(run) <= DEEPEST_DOCUMENT
    return read_night(night, _document(night["run"]) if is_document else {"damaged": True})


def _daily(daily: Field) -> Daily:
    date = read_date_field(daily["date"])
    return Daily(date, daily["streak"].integer(0), daily["best"].integer(0), daily["stars"].integer(0, 3))


def _settings(settings: Field) -> Settings:
    return Settings(
        language=settings["language"].text(35),
        music=settings["music"].flag(),
        music_volume=settings["music_volume"].integer(0, 100),
        sound=settings["sound"].flag(),
        sound_volume=settings["sound_volume"].integer(0, 100),
        reduced_motion=settings["reduced_motion"].flag() if settings["reduced_motion"].present else None,
        hints=settings["hints"].flag(),
        festival_rules=settings["festival_rules"].flag(),
        server=server_address(settings["server"].text(LONGEST_ADDRESS, default="")) or "",
    )

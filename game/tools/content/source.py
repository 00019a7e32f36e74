"""Reads a content pack as its author wrote it, and finds all that is wrong with it. docs/packs.md has the format."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.cards.card import Card
from game.cards.catalogue import as_named_in, read_card, read_pack_cards, set_of
from game.cards.puzzles import read_puzzles
from game.core.checked import ContentError, Field, Problem, parse_json, read_bytes
from game.core.content_packs import LONGEST_NAME, ContentPack, qualified, read_pack_id
from game.core.file_kinds import kind_of, not_a
from game.core.near_miss import closest
from game.core.phrases import Phrase, languages
from game.core.words import read_text
from game.match3.stage_file import parse_stage
from game.play.campaign import STAGE_FILE
from game.tools.content import FOLDERS, LONGEST_TEXT, MANIFEST, TEXT_KEY, pictures
from game.tools.duelling.proving import prove
from game.tools.support.files import Files

MOST_FILES = 1000
MOST_CARDS = 300
MOST_PUZZLES = 100
SCENERY = ("road", "stage")
SYSTEM_FILES = ("Thumbs.db", "desktop.ini")


@dataclass
class Source:
    """A pack that has been read. Its `files` are named as `game/core/content_packs.py` lays them out."""

    path: Path
    pack: ContentPack = field(default_factory=lambda: ContentPack("", {}, {}, (), ""))
    files: Files = field(default_factory=dict)
    stages: int = 0
    cards: dict[str, Card] = field(default_factory=dict)
    puzzles: int = 0
    pictures: dict[str, Path] = field(default_factory=dict)  # by the names that they have in a site
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def read_source(path: Path) -> Source:
    """From a folder, or from a file that the Workshop has exported."""
    return _Reader(path).read()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._source = Source(path)
        self._folder = path if path.is_dir() else path.parent
        self._manifest = path / MANIFEST if path.is_dir() else path
        self._documents: list[Field] = []
        self._numbers: set[int] = set()
        self._id = ""

    def read(self) -> Source:
        source = self._source
        if not self._manifest.is_file():
            why = f"is not a content pack: it has no {MANIFEST}" if source.path.is_dir() else "does not exist"
            source.problems.append(Problem(str(source.path), "", why))
            return source
        manifest = self._open(self._manifest, "pack")
        # With no manifest to be read, the other files' problems are still worth having.
        about = manifest or Field({}, MANIFEST)
        self._id, name = read_pack_id(about["id"]) or "pack", read_text(about["name"], LONGEST_NAME)
        files = self._list_files() if source.path.is_dir() else {folder: [] for folder in FOLDERS}
        self._read_stages(about["stages"], files["stages"])
        self._read_cards(files["cards"])
        self._read_art(files["art"])
        scenery = tuple(each for each in SCENERY if f"scenery/{qualified(self._id, each)}" in source.pictures)
        texts = self._read_texts(files["texts"])
        source.pack = ContentPack(self._id, name, texts, scenery, self._read_cover(about["cover"]))
        for document in self._documents:
            with self._gathering():
                document.raise_problems()
                source.warnings += document.warnings()
        # A reader that raises has its problems gathered twice.
        source.problems = sorted(dict.fromkeys(source.problems), key=lambda problem: problem.file)
        return source

    @contextmanager
    def _gathering(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self._source.problems += error.problems

    def _report(self, path: Path, message: str) -> None:
        self._source.problems.append(Problem(str(path), "", message))

    def _warn(self, path: Path, message: str) -> None:
        self._source.warnings.append(Problem(str(path), "", message))

    def _open(self, path: Path, *kinds: str) -> Field | None:
        with self._gathering():
            document = parse_json(read_bytes(path), str(path), kind=next(iter(kinds), ""))
            # One of no known kind is read as the first, whose reader says what it lacks.
            if kinds and kind_of(document.value) not in (*kinds, None):
                raise ContentError(Problem(str(path), "", not_a(kinds[0], document.value)))
            self._documents.append(document)
            return document
        return None

    def _list_files(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {folder: [] for folder in FOLDERS}
        inside = self._folder.resolve()
        for entry in sorted(self._folder.iterdir()):
            if entry.is_dir() and entry.name not in FOLDERS and (meant := closest(entry.name, FOLDERS)):
                self._warn(entry, Phrase("near_miss", meant=meant))
        for count, (folder, path) in enumerate(_files_under(self._folder)):
            if count == MOST_FILES:
                self._report(self._folder, f"is over the limit of {MOST_FILES:,} files")
                return {folder: [] for folder in FOLDERS}
            if not path.resolve().is_relative_to(inside):
                self._report(path, "is a link to something outside the pack")
            elif path.is_file():
                found[folder].append(path)
        return {folder: sorted(paths) for folder, paths in found.items()}

    def _read_stages(self, inline: Field, paths: list[Path]) -> None:
        for number, stage in enumerate(inline.items(optional=True), 1):
            # Each is a document of its own, so that one's problems do not stop the others from being read.
            self._documents.append(document := Field(stage.value, stage.file, stage.name))
            self._add_stage(number, document)
        for path in paths:
            named = STAGE_FILE.fullmatch(path.name.lower())
            if not named or path.parent.name != "stages" or not int(named[1]):
                tell = self._report if path.suffix.lower() == ".json" else self._warn
                tell(path, "is not a stage's name: those are stages/stage_001.json and so on")
            elif opened := self._open(path, "stage"):
                self._add_stage(int(named[1]), opened)

    def _add_stage(self, number: int, document: Field) -> None:
        key = f"stage_{number:03}"
        with self._gathering():
            if number in self._numbers:
                document.report(f"is a second stage {number}")
            self._numbers.add(number)
            parse_stage(document, key)
            self._source.files[f"stages/{self._id}/{key}.json"] = _compact(document)
            self._source.stages += 1

    def _read_cards(self, paths: list[Path]) -> None:
        """Other files there, such as deck lists, are the author's own business."""
        source = self._source
        opened = [self._open(path, "set", "puzzles") for path in paths if path.suffix.lower() == ".json"]
        puzzles = [each for each in opened if each and kind_of(each.value) == "puzzles"]
        sets = [each for each in opened if each and each not in puzzles]
        is_within = self._is_within(sets, "cards", MOST_CARDS) & self._is_within(puzzles, "puzzles", MOST_PUZZLES)
        if not is_within:
            return
        with self._gathering():
            source.cards = read_pack_cards(self._id, sets)
            read = partial(read_puzzles, cards=as_named_in(self._id, source.cards), pack=self._id)
            source.puzzles = len(read(puzzles))
            if not any(each.problems for each in sets):
                for document in (each for each in puzzles if not each.problems):
                    prove(read([document]), document)
            for kind, documents in (("set", sets), ("puzzles", puzzles)):
                for number, document in enumerate(each for each in documents if not each.problems):
                    source.files[f"cards/{self._id}/{kind}_{number:03}.json"] = _compact(document)

    def _is_within(self, documents: list[Field], key: str, most: int) -> bool:
        if sum(len(document[key].items()) for document in documents) > most:
            documents[-1][key].report(f"takes the pack over the limit of {most} {key}")
            return False
        return True

    def _read_cover(self, cover: Field) -> str:
        if not cover.present:
            return ""
        known, card = len(cover.problems), read_card(cover, as_named_in(self._id, self._source.cards))
        if len(cover.problems) == known and card.set != set_of(self._id):
            cover.report("must be the id of one of the pack's own cards")
        return card.id

    def _read_art(self, paths: list[Path]) -> None:
        source = self._source
        wanted = {f"cards/{card.art}" for card in source.cards.values()}
        for path in paths:
            if path.suffix.lower() not in pictures.SUFFIXES:
                self._warn(path, f"is ignored: a picture is one of {', '.join(pictures.SUFFIXES)}")
                continue
            folder, stem = "scenery" if path.parent.name == "scenery" else "cards", path.stem.lower()
            name = f"{folder}/{qualified(self._id, stem)}"
            with self._gathering():
                source.warnings += pictures.check(path)
            if name in source.pictures:
                self._report(path, f"is a second picture beside {source.pictures[name].name}")
            elif name in wanted or (folder == "scenery" and stem in SCENERY):
                source.pictures[name] = path
            elif folder == "scenery":
                self._warn(path, f"is ignored: scenery is named {' or '.join(SCENERY)}")
            else:
                self._warn(path, f'is ignored: no card has "{stem}" as its id or its art')

    def _read_texts(self, paths: list[Path]) -> dict[str, dict[str, str]]:
        texts: dict[str, dict[str, str]] = {}
        for path in paths:
            language = Path(path.relative_to(self._folder).parts[1]).stem.lower()
            if path.suffix.lower() != ".json":
                self._warn(path, "is ignored: texts are JSON")
            elif document := self._open(path):
                if language not in languages():
                    document.warn(f"is never shown: the game's languages are {', '.join(languages())}")
                with self._gathering():
                    for key, entry in document.entries().items():
                        _add_text(texts, key, entry, language)
        return texts


def _add_text(texts: dict[str, dict[str, str]], key: str, entry: Field, language: str) -> None:
    if key == "$schema":
        return
    if not TEXT_KEY.fullmatch(key):
        entry.text()
        entry.warn("is never shown: a pack's texts are about, page.N and stage.N")
    elif language in texts.setdefault(key, {}):
        entry.report("is also in another file of this language")
    else:
        texts[key][language] = entry.label(LONGEST_TEXT)


def _files_under(root: Path) -> Iterator[tuple[str, Path]]:
    for folder in FOLDERS:
        for path in (root / folder).rglob("*"):
            is_hidden = any(part.startswith(".") for part in path.relative_to(root).parts)
            if not is_hidden and path.name not in SYSTEM_FILES:
                yield folder, path


def _compact(document: Field) -> bytes:
    return json.dumps(document.value, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")

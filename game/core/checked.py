"""Reads JSON that people wrote, and reports every problem at once, each with its file and field."""

from __future__ import annotations

import codecs
import json
import math
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from game.core.file_kinds import is_meant_as_json, kind_of, not_a
from game.core.json_slips import name_slip
from game.core.letters import can_draw
from game.core.near_miss import closest
from game.core.phrases import Phrase, languages

MAX_BYTES = 256 * 1024
MOST_LISTED = 30
MOST_GATHERED = 1000  # problems; reading stops there
LONGEST_SHOWN = 40  # characters of a key or a value
NOT_TEXT = re.compile("[\0\ud800-\udfff]")

Word = TypeVar("Word", bound=str)


class Problem(NamedTuple):
    """A part that is a `Phrase` can be said in the player's language."""

    file: str
    field: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class ContentError(ValueError):
    """A file cannot be used; `problems` says all that is wrong with it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return listed(self.problems)


class ContentWarning(UserWarning):
    """A file can be used, but does not do all that its author meant."""


def listed(problems: Collection[Problem]) -> str:
    shown = list(problems)[:MOST_LISTED]
    if more := len(problems) - len(shown):
        shown.append(Problem(shown[-1].file, "", f"and {'at least ' * (len(problems) >= MOST_GATHERED)}{more} more"))
    return "\n".join(map(str, shown))


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Cut one byte past the limit, so that a reader can refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise ContentError(Problem(path.name, "", Phrase("unreadable", reason=error.strerror))) from error


def read_json(path: Path, limit: int = MAX_BYTES, *, kind: str = "") -> Field:
    """A file on disk has an author at the console, so its warnings are issued as `ContentWarning`s too."""
    document = parse_json(read_bytes(path, limit), path.name, limit, kind=kind)
    document.reading.aloud = True
    return document


def parse_json(data: bytes, file: str, limit: int = MAX_BYTES, *, kind: str = "") -> Field:
    """With one of the kinds in `file_kinds.py`, what was never meant as JSON is told that it is not such a file."""
    if kind and not is_meant_as_json(data):
        raise ContentError(Problem(file, "", not_a(kind)))
    if len(data) > limit:
        raise ContentError(Problem(file, "", Phrase("too_large", limit=limit // 1024)))
    reading = _Reading()
    try:
        # json would drop the mark itself, but with a codec that Pygbag's runtime may lack.
        value = json.loads(data.removeprefix(codecs.BOM_UTF8), object_pairs_hook=reading.make_object)
    except json.JSONDecodeError as error:
        problem = Problem(file, *name_slip(error))
    except UnicodeDecodeError:
        problem = Problem(file, "", Phrase("not_utf8"))
    except RecursionError:
        problem = Problem(file, "", Phrase("too_deep"))
    except ValueError:
        problem = Problem(file, "", Phrase("long_number"))
    else:
        return Field(value, file, reading=reading)
    raise ContentError(problem)


@dataclass
class _Reading:
    """What the fields of one document share, beside its problems. An object is known by its `id`."""

    asked: dict[int, tuple[Field, dict[str, None]]] = field(default_factory=dict)  # keys, in order
    repeated: dict[int, tuple[object, list[str]]] = field(default_factory=dict)  # holds the object, to keep its id
    warnings: list[Problem] = field(default_factory=list)
    aloud: bool = False

    def make_object(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        made = dict(pairs)
        if len(made) < len(pairs):
            times = Counter(key for key, _ in pairs)
            self.repeated[id(made)] = made, [key for key in made if times[key] > 1]
        return made

    def slips(self) -> Iterator[Problem]:
        """Keys that were written twice, and keys that nothing read but that look like one that was not found."""
        for identity, (parent, asked) in self.asked.items():
            assert isinstance(parent.value, dict)
            for key in self.repeated.get(identity, (None, []))[1]:
                yield Problem(parent.file, parent.name_of(key), Phrase("repeated_key"))
            if unread := [key for key in parent.value if key not in asked]:
                absent = [key for key in asked if key not in parent.value]
                for key in dict.fromkeys(filter(None, (closest(wanted, unread) for wanted in absent))):
                    meant = closest(key, absent)
                    if meant:
                        yield Problem(parent.file, parent.name_of(key), Phrase("near_miss", meant=meant))


class Field:
    """A value in a document, with its place there.

    A reader that finds the wrong thing notes a problem and returns a harmless stand-in, so checking goes on.
    A reader given a `default` accepts an absent or null value. Finish with `raise_problems`.
    The keys that are asked for are remembered, so no reader has to list its keys to have their near misses named.
    """

    def __init__(
        self,
        value: object,
        file: str,
        name: str = "",
        problems: list[Problem] | None = None,
        reading: _Reading | None = None,
    ) -> None:
        self.value = value
        self.file = file
        self.name = name
        self.problems = [] if problems is None else problems
        self.reading = reading or _Reading()

    @property
    def present(self) -> bool:
        return self.value is not None

    def report(self, message: str) -> None:
        problem = Problem(self.file, self.name, message)
        if problem not in self.problems[-20:]:
            self.problems.append(problem)
        if len(self.problems) >= MOST_GATHERED:
            self.raise_problems()

    def warn(self, message: str) -> None:
        self.reading.warnings.append(Problem(self.file, self.name, message))

    def warnings(self) -> tuple[Problem, ...]:
        """Of the whole document, once it has been read. None of them stops a file from loading."""
        return tuple(dict.fromkeys([*self.reading.slips(), *self.reading.warnings]))

    def raise_problems(self) -> None:
        if self.problems:
            # A misspelt key comes first, as it is the likely cause of the rest.
            raise ContentError(*self.reading.slips(), *self.problems)
        if self.reading.aloud and (found := self.warnings()):
            warnings.warn(listed(found), ContentWarning, stacklevel=1)

    def require_kind(self, kind: str) -> None:
        """Raises unless this could be one of that kind, from `file_kinds.py`."""
        if kind_of(self.value) != kind and self.value != {}:
            self.report(not_a(kind, self.value))
            raise ContentError(*self.problems)

    def name_of(self, key: str) -> str:
        return f"{self.name}.{_shorten(key)}" if self.name else _shorten(key)

    def __getitem__(self, key: str) -> Field:
        name = self.name_of(key)
        if isinstance(self.value, dict):
            self.reading.asked.setdefault(id(self.value), (self, {}))[1][key] = None
            return self._part(self.value.get(key), name)
        if not self.present:
            return self._part(None, name)
        self._expected(Phrase("an_object"))
        # The parent's problem explains all of its children's.
        return Field(None, self.file, name, [])

    def _part(self, value: object, name: str) -> Field:
        return Field(value, self.file, name, self.problems, self.reading)

    def entries(self, *, optional: bool = False) -> dict[str, Field]:
        if isinstance(self.value, dict):
            return {key: self[key] for key in self.value}
        if self.present or not optional:
            self._expected(Phrase("an_object"))
        return {}

    def items(self, *, optional: bool = False) -> list[Field]:
        if isinstance(self.value, list):
            return [self._part(item, f"{self.name}[{at}]") for at, item in enumerate(self.value)]
        if self.present or not optional:
            self._expected(Phrase("a_list"))
        return []

    def integer(self, low: int = -(2**53), high: int = 2**53, *, default: int | None = None) -> int:
        value = default if self.value is None else self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is int and low <= value <= high:
            return value
        self._expected(_bounded(Phrase("a_whole_number"), low, high))
        return min(max(0, low), high)

    def number(self, low: float = -(2**53), high: float = 2**53, *, default: float | None = None) -> float:
        value = default if self.value is None else self.value
        if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high:
            return value
        self._expected(_bounded(Phrase("a_number"), low, high))
        return min(max(0, low), high)

    def flag(self, *, default: bool | None = None) -> bool:
        value = default if self.value is None else self.value
        if isinstance(value, bool):
            return value
        self._expected(Phrase("a_flag"))
        return False

    def text(self, longest: int = 500, *, default: str | None = None) -> str:
        value = default if self.value is None else self.value
        if not isinstance(value, str):
            self._expected(Phrase("a_text"))
        elif len(value) > longest:
            self.report(Phrase("too_long", limit=longest))
        elif NOT_TEXT.search(value):
            self.report(Phrase("not_text"))
        else:
            return value
        return ""

    def choice(self, options: Collection[Word], *, default: str | None = None) -> Word:
        value = default if self.value is None else self.value
        if isinstance(value, str) and value in options:
            return cast(Word, value)
        self._expected(Phrase("one_of", options=", ".join(options)))
        return next(iter(options))

    def label(self, longest: int, *, default: str | None = None) -> str:
        """Text that the game will draw."""
        text = self.text(longest, default=default)
        if not can_draw(text):
            self.warn(Phrase("undrawable"))
        return text

    def labels(self, longest: int, *, optional: bool = False) -> dict[str, str]:
        """A label for each language. Those of languages that the game lacks are kept, and never drawn."""
        entries, labels = self.entries(optional=optional), {}
        absent = [language for language in languages() if language not in entries]
        for key, entry in entries.items():
            labels[key] = entry.label(longest) if key in languages() else entry.text(longest)
            # Codes are too short to compare as words: "vn", "VI" and "vi-VN" all mean "vi".
            meant = [language for language in absent if key not in languages() and key[:1].lower() == language[0]]
            if meant:
                entry.warn(Phrase("near_miss", meant=meant[0]))
        return labels

    def _expected(self, wanted: Phrase) -> None:
        if self.present:
            self.report(Phrase("wrong", wanted=wanted, found=_describe(self.value)))
        else:
            self.report(Phrase("missing", wanted=wanted))


def _bounded(number: Phrase, low: float, high: float) -> Phrase:
    has_low, has_high = (math.fabs(bound) < 2**53 for bound in (low, high))
    if not (has_low or has_high):
        return number
    key = "between" if has_low and has_high else "at_least" if has_low else "at_most"
    return Phrase(key, number=number, low=low, high=high)


def _describe(value: object) -> str:
    if isinstance(value, list | dict):
        return Phrase("a_list" if isinstance(value, list) else "an_object")
    return _shorten(json.dumps(value, ensure_ascii=False))


def _shorten(text: str) -> str:
    """For one line of a message."""
    if len(text) > LONGEST_SHOWN:
        text = text[: LONGEST_SHOWN - 3] + "..."
    return text if text.isprintable() else json.dumps(text)[1:-1].replace('\\"', '"')

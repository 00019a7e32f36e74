"""Reads JSON that people wrote, and reports every problem at once, each with its file and field."""

from __future__ import annotations

import codecs
import json
import math
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 256 * 1024


class Problem(NamedTuple):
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
        return "\n".join(map(str, self.problems))


def read_json(path: Path, limit: int = MAX_BYTES) -> Field:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ContentError(Problem(path.name, "", f"cannot be read: {error.strerror}")) from error
    return parse_json(data, path.name, limit)


def parse_json(data: bytes, file: str, limit: int = MAX_BYTES) -> Field:
    if len(data) > limit:
        raise ContentError(Problem(file, "", f"is over the limit of {limit // 1024} KB"))
    try:
        # json would drop the mark itself, but with a codec that Pygbag's runtime may lack.
        return Field(json.loads(data.removeprefix(codecs.BOM_UTF8)), file)
    except json.JSONDecodeError as error:
        problem = Problem(file, f"line {error.lineno}, column {error.colno}", f"is not JSON: {error.msg}")
    except UnicodeDecodeError:
        problem = Problem(file, "", "is not UTF-8 text; save it as UTF-8")
    except RecursionError:
        problem = Problem(file, "", "is nested too deeply")
    except ValueError:
        problem = Problem(file, "", "holds a number that is too long")
    raise ContentError(problem)


class Field:
    """A value in a document, with its place there.

    A reader that finds the wrong thing notes a problem and returns a harmless stand-in, so checking goes on.
    A reader given a `default` accepts an absent or null value. Finish with `raise_problems`.
    """

    def __init__(self, value: object, file: str, name: str = "", problems: list[Problem] | None = None) -> None:
        self.value = value
        self.file = file
        self.name = name
        self.problems = [] if problems is None else problems

    @property
    def present(self) -> bool:
        return self.value is not None

    def report(self, message: str) -> None:
        problem = Problem(self.file, self.name, message)
        if problem not in self.problems[-20:]:
            self.problems.append(problem)

    def raise_problems(self) -> None:
        if self.problems:
            raise ContentError(*self.problems)

    def __getitem__(self, key: str) -> Field:
        name = f"{self.name}.{key}" if self.name else key
        if isinstance(self.value, dict):
            return Field(self.value.get(key), self.file, name, self.problems)
        if not self.present:
            return Field(None, self.file, name, self.problems)
        self._expected("an object")
        # The parent's problem explains all of its children's.
        return Field(None, self.file, name, [])

    def entries(self, *, optional: bool = False) -> dict[str, Field]:
        if isinstance(self.value, dict):
            return {key: self[key] for key in self.value}
        if self.present or not optional:
            self._expected("an object")
        return {}

    def items(self, *, optional: bool = False) -> list[Field]:
        if isinstance(self.value, list):
            return [Field(item, self.file, f"{self.name}[{at}]", self.problems) for at, item in enumerate(self.value)]
        if self.present or not optional:
            self._expected("a list")
        return []

    def integer(self, low: int = -(2**53), high: int = 2**53, *, default: int | None = None) -> int:
        value = default if self.value is None else self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is int and low <= value <= high:
            return value
        self._expected("a whole number" + _bounds(low, high))
        return min(max(0, low), high)

    def number(self, low: float = -(2**53), high: float = 2**53, *, default: float | None = None) -> float:
        value = default if self.value is None else self.value
        if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high:
            return value
        self._expected("a number" + _bounds(low, high))
        return min(max(0, low), high)

    def flag(self, *, default: bool | None = None) -> bool:
        value = default if self.value is None else self.value
        if isinstance(value, bool):
            return value
        self._expected("true or false")
        return False

    def text(self, longest: int = 500, *, default: str | None = None) -> str:
        value = default if self.value is None else self.value
        if not isinstance(value, str):
            self._expected("text")
        elif len(value) > longest:
            self.report(f"is over the limit of {longest} characters")
        elif any(character == "\0" or "\ud800" <= character <= "\udfff" for character in value):
            self.report("holds a character that is not text")
        else:
            return value
        return ""

    def choice(self, options: Collection[str], *, default: str | None = None) -> str:
        value = default if self.value is None else self.value
        if isinstance(value, str) and value in options:
            return value
        self._expected("one of " + ", ".join(options))
        return next(iter(options))

    def _expected(self, wanted: str) -> None:
        if self.present:
            self.report(f"must be {wanted}, not {_describe(self.value)}")
        else:
            self.report(f"is missing; it must be {wanted}")


def _bounds(low: float, high: float) -> str:
    has_low, has_high = (math.fabs(bound) < 2**53 for bound in (low, high))
    if has_low and has_high:
        return f" from {low} to {high}"
    return f" of at least {low}" if has_low else f" of at most {high}" if has_high else ""


def _describe(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    shown = json.dumps(value)
    return shown if len(shown) <= 40 else shown[:37] + "..."

"""What is said of a bad file. The words are in assets/texts/<language>/problems.json."""

import json
from functools import cache
from typing import Self

from game.core.paths import ASSETS

TEXTS = ASSETS / "texts"


class Phrase(str):
    """English text that remembers its key and values, so that `Words.translate` can say it in another language.

    `Phrase("too_long", limit=3)` is the text "problem.too_long". A value may be a phrase too.
    """

    key: str
    values: dict[str, object]

    def __new__(cls, key: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, _english()[f"problem.{key}"].format_map(values))
        phrase.key, phrase.values = key, values
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        """For pickle and copy, which would take the English for the key."""
        return (self.key,), self.values


@cache
def languages() -> list[str]:
    return sorted({path.parent.name for path in TEXTS.glob("*/*.json")})


@cache
def _english() -> dict[str, str]:
    texts: dict[str, str] = json.loads((TEXTS / "en" / "problems.json").read_bytes())
    return texts

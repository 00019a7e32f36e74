"""Every string that a player reads or hears, from the files in assets/texts/<language>/."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.core.checked import Field, Problem, read_json
from game.core.phrases import TEXTS, Phrase
from game.core.phrases import languages as languages

FALLBACK_LANGUAGE = "en"


@cache
def texts_of(language: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    for path in sorted((TEXTS / language).glob("*.json")):
        document = read_json(path)
        for key, field in document.entries().items():
            if key in texts:
                field.report("is also in another file of this language")
            texts[key] = field.text()
        document.raise_problems()
    return texts


def take_in_late_texts(key: str) -> None:
    """A built site downloads some files of texts after its menu. `key` is in one that is now wanted."""
    if any(key not in texts_of(language) for language in languages()):
        texts_of.cache_clear()


def best_language(wanted: Iterable[str]) -> str:
    codes = (tag.partition("-")[0].lower() for tag in wanted)
    return next((code for code in codes if code in languages()), FALLBACK_LANGUAGE)


def read_text(field: Field, longest: int = 40, *, optional: bool = False) -> dict[str, str]:
    """Words by language. English is what other languages fall back on."""
    if optional and not field.present:
        return {}
    texts = field.labels(longest)
    if isinstance(field.value, dict) and not texts.get("en", "").strip():
        field["en"].report(Phrase("no_english"))
    return texts


def in_language(text: Mapping[str, str], language: str) -> str:
    return text.get(language) or text.get(FALLBACK_LANGUAGE, "")


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = texts_of(FALLBACK_LANGUAGE) | texts_of(language)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def __call__(self, key: str, **values: object) -> str:
        """With a `count` of 1, the key that ends in ".one" is used if this language has it."""
        if values.get("count") == 1 and f"{key}.one" in texts_of(self.language):
            key += ".one"
        return self._texts[key].format_map(values)

    def translate(self, text: object) -> object:
        """A phrase is said in this language. Anything else, such as a player's own text, stays as it is."""
        if not isinstance(text, Phrase):
            return text
        return self(f"problem.{text.key}", **{name: self.translate(value) for name, value in text.values.items()})

    def choose(self, text: Mapping[str, str]) -> str:
        """Of content's own text by language."""
        return in_language(text, self.language)

    def problem(self, problem: Problem) -> str:
        return ": ".join(str(self.translate(part)) for part in problem if part)

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self._texts["thousands"])

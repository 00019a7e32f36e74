import re
import string

import pytest

from game.core.file_kinds import TELLTALES
from game.core.json_slips import SLIPS
from game.core.letters import CHARACTERS
from game.core.paths import ROOT
from game.core.words import FALLBACK_LANGUAGE, Words, best_language, languages, texts_of

ENGLISH = texts_of(FALLBACK_LANGUAGE)


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def without_singulars(texts):
    return {key for key in texts if not (key.endswith(".one") and key.removesuffix(".one") in texts)}


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_key_with_no_blank_that_the_game_would_not_fill(language):
    texts = texts_of(language)
    assert without_singulars(texts) == without_singulars(ENGLISH)
    assert [key for key in without_singulars(texts) if blanks(texts[key]) - blanks(ENGLISH[key])] == []


@pytest.mark.parametrize("language", languages())
def test_the_fonts_have_every_letter(language):
    assert set("".join(texts_of(language).values())) - CHARACTERS - {"\n"} == set()


def test_every_key_that_the_code_spells_out_exists():
    asked = re.compile(r'(?:\bwords|market\.say|\.complain)\(\s*"([a-z_.0-9]+)"')
    keys = {key for path in (ROOT / "game/screens").rglob("*.py") for key in asked.findall(path.read_text("utf-8"))}
    assert len(keys) > 50
    assert keys - set(ENGLISH) == set()


def test_every_phrase_that_the_code_spells_out_exists():
    code = " ".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    keys = {*re.findall(r'\bPhrase\(\s*"([a-z_.0-9]+)"', code), *(f"slip.{name}" for name, _, _ in SLIPS)}
    assert {f"problem.{key}" for key in keys | {f"kind.{kind}" for kind in TELLTALES}} - set(ENGLISH) == set()


def test_the_readers_of_a_players_files_say_nothing_that_cannot_be_translated():
    plain = re.compile(r"""(?:\.report\(|\.warn\(|\bProblem\([^()]*, )\s*f?["'][^"'()]*\w \w.*""")
    paths = [*ROOT.glob("game/core/*.py"), *ROOT.glob("game/match3/*.py"), *ROOT.glob("game/profile/*.py")]
    paths.remove(ROOT / "game/core/words.py")  # which reads only our own texts
    paths.append(ROOT / "game/routing/links.py")
    assert [found for path in paths for found in plain.findall(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("wanted", "language"), [(["vi-VN", "en"], "vi"), (["fr", "VI"], "vi"), (["fr"], "en"), (["", "en-GB", "vi"], "en")]
)
def test_the_first_known_language_of_the_browsers_is_chosen(wanted, language):
    assert best_language(wanted) == language


def test_numbers_and_singulars_follow_the_language():
    assert (Words("en").number(1234567), Words("vi").number(1234567)) == ("1,234,567", "1.234.567")
    assert [Words("en")("map.won", count=count).split()[-1] for count in (1, 2)] == ["star", "stars"]


def test_vietnamese_puts_the_tone_mark_of_an_open_syllable_in_one_place():
    """Both "hóa" and "hoá" are correct, but one game should not mix them."""
    files = [*ROOT.glob("assets/**/*.json"), *ROOT.glob("stages/*.json"), ROOT / "web_template/texts.json"]
    text = " ".join(file.read_text("utf-8") for file in files).lower()
    assert "hóa" in text
    assert re.findall(r"\w*(?:o[áàảãạéèẻẽẹ]|(?<!q)u[ýỳỷỹỵ])\b|\w*[óòỏõọ][ae]\w+", text) == []

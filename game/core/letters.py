"""The characters that the game's fonts hold. One browser runtime may lack `unicodedata`, so accents have a table."""

import re

TONES = "\u0300\u0301\u0303\u0309\u0323"
TONED = {
    "a": "àáãảạ",
    "ă": "ằắẵẳặ",
    "â": "ầấẫẩậ",
    "e": "èéẽẻẹ",
    "ê": "ềếễểệ",
    "i": "ìíĩỉị",
    "o": "òóõỏọ",
    "ô": "ồốỗổộ",
    "ơ": "ờớỡởợ",
    "u": "ùúũủụ",
    "ư": "ừứữửự",
    "y": "ỳýỹỷỵ",
}
# For each other mark, letters without it and with it.
MARKED = {
    "\u0302": ("aeiouạẹọ", "âêîôûậệộ"),
    "\u0303": ("n", "ñ"),
    "\u0306": ("aạ", "ăặ"),
    "\u0308": ("aeiouy", "äëïöüÿ"),
    "\u030a": ("a", "å"),
    "\u031b": ("ou", "ơư"),
    "\u0327": ("c", "ç"),
}
_SMALL = {vowel + tone: letter for vowel, toned in TONED.items() for tone, letter in zip(TONES, toned, strict=True)} | {
    plain + mark: letter for mark, pairs in MARKED.items() for plain, letter in zip(*pairs, strict=True)
}
COMPOSED = _SMALL | {pair.upper(): letter.upper() for pair, letter in _SMALL.items() if letter != "ÿ"}

CHARACTERS = frozenset(
    "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))
    + "".join(COMPOSED.values())
    + "đĐ\u2026\u2018\u2019\u201c\u201d\u2013\u2014\u2022"  # ellipsis, quotes, dashes, bullet
)


def can_draw(text: str) -> bool:
    return all(each in CHARACTERS or each.isspace() for each in _composed(text))


def drawable(text: str) -> str:
    """A letter that the fonts lack becomes "?". An emoji or another sign is left out, unless nothing else is there."""
    if CHARACTERS.issuperset(text):
        return text
    shown = "".join(map(_stand_in, _composed(text)))
    return shown if shown.strip() or text.isspace() else "?"


def _stand_in(character: str) -> str:
    if character in CHARACTERS or character == "\n":
        return character
    return " " if character.isspace() else "?" if character.isalnum() else ""


def _composed(text: str) -> str:
    """Some keyboards, and macOS's file names, write an accent as a character of its own."""
    for _ in range(2):  # no letter has more marks
        text = re.sub(r".[\u0300-\u036f]", lambda pair: COMPOSED.get(pair[0], pair[0]), text)
    return text

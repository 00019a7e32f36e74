"""Names the slip behind a JSON syntax error. The parser says only what it expected, and differently in each Python."""

import re
from json import JSONDecodeError

from game.core.phrases import Phrase

HERE = "\0"  # marks where the parser stopped
CONTEXT = 200  # characters to each side

# A slip, the start of the parser's message, and a pattern for the text around its place. The first that fits is named.
SLIPS = (
    ("empty", "", r"^\s*\0$"),
    ("rich_text", "", r"^\{\0\\rtf"),
    ("fence", "", r"\0```"),
    ("comment", "", r"\0(//|/\*|#)"),
    ("trailing_comma", "", r"(?P<at>\0?,)\s*\0?[\]}]"),
    ("backslash", "Invalid \\", r"\0"),
    ("curly_quotes", "Expecting", r"\0[“”„\u2018\u2019]"),
    ("curly_quotes", "", r'"[^"\n“]*(?P<at>[“”])[^\n]*\0'),
    ("open_text", "Unterminated", r"\0"),
    ("open_text", "Invalid control", r"\0[\r\n]"),
    ("single_quotes", "", r"\0'"),
    ("invisible", "", r"\0[\t\xa0\u2000-\u200f\u202f\u2060\u3000\ufeff]"),
    ("no_brace", "Extra data", r'^\s*(?P<at>")[^"]*"\s*\0:'),
    ("after_the_end", "Extra data", r"\0"),
    ("unclosed", "", r"\0$"),
    ("decimal_comma", "Expecting property", r"\d(?P<at>,)\0\d"),
    ("number", "", r"\d\0[\d.]|\0[+.\u2212\u2013]\d"),
    ("extra_comma", "", r"[,\[{]\s*\0,"),
    ("no_value", "Expecting value", r":\s*\0[,}\]]"),
    ("capitals", "Expecting value", r"(?i)\0(true|false|null|none)\b"),
    ("no_colon", "Expecting ':'", r"\0"),
    ("inner_quote", "Expecting ','", r'"\0\w'),
    ("bracket", "Expecting ','", r"\0[\]}:]"),
    ("no_comma", "Expecting ','", r"(?P<at>\s*)\0"),
    ("unquoted", "", r"\0\w"),
)


def name_slip(error: JSONDecodeError) -> tuple[Phrase, Phrase]:
    """Its place, and what to do about it."""
    start = max(0, error.pos - CONTEXT)
    around = error.doc[start : error.pos] + HERE + error.doc[error.pos : error.pos + CONTEXT]
    position, slip = error.pos, Phrase("slip.other", reason=error.msg)
    for name, message, pattern in SLIPS:
        found = (each for each in re.finditer(pattern, around) if HERE in each[0])
        if error.msg.startswith(message) and (match := next(found, None)):
            position, slip = start + match.start("at") if match.groupdict() else error.pos, Phrase(f"slip.{name}")
            break
    line, column = error.doc.count("\n", 0, position) + 1, position - error.doc.rfind("\n", 0, position)
    return Phrase("place", line=line, column=column), Phrase("not_json", slip=slip)

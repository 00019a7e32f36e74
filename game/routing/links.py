"""What follows the "#" in the game's address. A shared link holds a whole JSON document, deflated, in base64url."""

import base64
import json
import re
import zlib
from collections.abc import Mapping

from game.core.checked import ContentError, Field, Problem, parse_json
from game.core.phrases import Phrase

LONGEST_CODE = 12_000
LARGEST_DOCUMENT = 48 * 1024
FILE = Phrase("link")


def parts_of(fragment: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in fragment[: 2 * LONGEST_CODE].split("&"))


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,40}", text) else None


def pack(document: Mapping[str, object]) -> str:
    text = json.dumps(document, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(code: str) -> Field:
    if len(code) > LONGEST_CODE:
        raise ContentError(Problem(FILE, "", Phrase("too_long", limit=LONGEST_CODE)))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(code.encode() + b"=="), LARGEST_DOCUMENT + 1)
    except (ValueError, zlib.error) as error:
        raise ContentError(Problem(FILE, "", Phrase("damaged"))) from error
    if not inflater.eof and len(data) <= LARGEST_DOCUMENT:
        raise ContentError(Problem(FILE, "", Phrase("cut_short")))
    return parse_json(data, FILE, LARGEST_DOCUMENT)

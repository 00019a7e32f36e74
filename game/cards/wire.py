"""Views, events and refusals as plain JSON, for a client that is somewhere else.

Both ends have today's cards. A document that names a retuned card holds its rules under `retuned`. It holds no
other's, so it tells nothing of a hidden deck.
"""

from collections.abc import Iterable
from typing import Any, cast, get_args

from game.cards.actions import Refusal
from game.cards.card import Card
from game.cards.catalogue import catalogue
from game.cards.codec import decode, encode_fields
from game.cards.editions import cards_from_json, cards_to_json, retuned
from game.cards.events import Event
from game.cards.view import View
from game.core.checked import Field

PROTOCOL = 1
EMOTES = ("hello", "nice", "wow", "oops", "thanks", "good_game")
EVENT_TYPES = {kind.__name__: kind for kind in get_args(Event)}


def view_to_json(view: View) -> dict[str, Any]:
    return _write(view)


def view_from_json(data: object) -> View:
    return cast(View, _read(View, Field(data, "view")))


def events_to_json(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [{"type": type(event).__name__, **_write(event)} for event in events]


def events_from_json(data: object) -> list[Event]:
    document = Field(data, "events")
    events = [_read(EVENT_TYPES[item["type"].choice(EVENT_TYPES)], item) for item in document.items()]
    document.raise_problems()
    return events


def refusal_to_json(refusal: Refusal) -> dict[str, Any]:
    return _write(refusal)


def refusal_from_json(data: object) -> Refusal:
    return cast(Refusal, _read(Refusal, Field(data, "refusal")))


def _write(record: object) -> dict[str, Any]:
    met: set[Card] = set()
    document = encode_fields(record, met)
    if earlier := retuned(met):
        document["retuned"] = cards_to_json(earlier)
    return document


def _read(kind: type, document: Field) -> Any:
    earlier = document["retuned"]
    return decode(kind, document, {**catalogue(), **cards_from_json(earlier)} if earlier.present else catalogue())

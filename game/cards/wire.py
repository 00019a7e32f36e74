"""Views, events and refusals as plain JSON, for a client that is somewhere else."""

from collections.abc import Iterable
from typing import Any, cast, get_args

from game.cards.actions import Refusal
from game.cards.codec import decode, encode
from game.cards.events import Event
from game.cards.view import View
from game.core.checked import Field

PROTOCOL = 1
EVENT_TYPES = {kind.__name__: kind for kind in get_args(Event)}


def view_to_json(view: View) -> dict[str, Any]:
    return dict(encode(view))


def view_from_json(data: object) -> View:
    return cast(View, decode(View, Field(data, "view")))


def events_to_json(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [{"type": type(event).__name__, **encode(event)} for event in events]


def events_from_json(data: object) -> list[Event]:
    document = Field(data, "events")
    events = [decode(EVENT_TYPES[item["type"].choice(EVENT_TYPES)], item) for item in document.items()]
    document.raise_problems()
    return events


def refusal_to_json(refusal: Refusal) -> dict[str, Any]:
    return dict(encode(refusal))


def refusal_from_json(data: object) -> Refusal:
    return cast(Refusal, decode(Refusal, Field(data, "refusal")))

"""Turns this package's records into plain JSON and back, led by their type annotations. A card is its id."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from game.cards.actions import Action, Refused, action_from_json, action_to_json
from game.cards.card import Card, Piece
from game.cards.catalogue import catalogue
from game.cards.formats import Format, read_format
from game.core.checked import ContentError, Field, Problem


def encode(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Card):
        return value.id
    if isinstance(value, Piece):
        return [value.uid, value.card.id]
    if isinstance(value, Action):
        return action_to_json(value)
    if isinstance(value, Format):
        return {"id": value.id, "rules": value.to_json()}
    kind: type = type(value)
    if kind in (tuple, list):
        return [encode(item) for item in value]
    defaults = _defaults(kind)
    parts = ((name, getattr(value, name)) for name in _hints(kind))
    return {name: encode(part) for name, part in parts if name not in defaults or part != defaults[name]}


def decode(kind: Any, data: Field) -> Any:
    """Raises `ContentError` at the first thing that is wrong."""
    try:
        value = _read(kind, data)
    except RecursionError:
        raise ContentError(Problem(data.file, "", "is nested too deeply")) from None
    data.raise_problems()
    return value


def _read(kind: Any, data: Field) -> Any:
    if kind is int:
        return data.integer()
    if kind is str:
        return data.text(60)
    if kind is bool:
        return data.flag()
    if kind is Card:
        card = catalogue().get(data.text(60))
        if not card:
            data.report("is not a card that this version knows")
        return card
    if kind is Piece:
        return Piece(*_read_sequence(tuple, (int, Card), data))
    if kind is Action:
        try:
            return action_from_json(data.value)
        except Refused:
            return data.report("is not an action")
    if kind is Format:
        return read_format(data["id"].text(60), data["rules"])
    origin = get_origin(kind)
    if origin is Literal:
        return data.choice(get_args(kind))
    if origin in (Union, UnionType):
        (inner,) = (option for option in get_args(kind) if option is not NoneType)
        return _read(inner, data) if data.present else None
    if origin:
        return _read_sequence(origin, get_args(kind), data)
    given, defaults = data.entries(), _defaults(kind)
    data.raise_problems()
    wanted = _hints(kind).items()
    return kind(**{name: _read(hint, data[name]) for name, hint in wanted if name in given or name not in defaults})


def _read_sequence(origin: Any, kinds: tuple[Any, ...], data: Field) -> Any:
    items = data.items()
    if origin is list or kinds[-1] is ...:
        kinds = (kinds[0],) * len(items)
    elif len(items) != len(kinds):
        data.report(f"must have {len(kinds)} items")
    data.raise_problems()
    return origin(_read(kind, item) for kind, item in zip(kinds, items, strict=True))


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


@cache
def _defaults(kind: type) -> dict[str, Any]:
    if not is_dataclass(kind):
        return dict(getattr(kind, "_field_defaults", {}))
    return {part.name: part.default for part in fields(kind) if isinstance(part.default, int | str | tuple | NoneType)}

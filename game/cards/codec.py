"""Turns this package's records into plain JSON and back, led by their type annotations. A card is its id."""

from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from game.cards.actions import Action, Refused, action_from_json, action_to_json
from game.cards.card import Card, Piece
from game.cards.formats import Format, read_format
from game.core.checked import ContentError, Field, Problem

Cards = Mapping[str, Card]  # by id

_PLAIN = frozenset((NoneType, int, bool, str))
_REQUIRED = object()


def encode(value: Any, met: set[Card]) -> Any:
    """Adds each card that it names to `met`. A server does this three times an action, so it makes few calls."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple or kind is list:
        items: list[Any] = []
        for item in value:
            if type(item) is Piece:
                met.add(card := item.card)
                items.append([item.uid, card.id])
            else:
                items.append(item if type(item) in _PLAIN else encode(item, met))
        return items
    if kind is Card:
        met.add(value)
        return value.id
    if kind is Piece:
        return encode([value], met)[0]
    if kind is Action:
        return action_to_json(value)
    if kind is Format:
        return {"id": value.id, "rules": value.to_json()}
    return dict(value) if kind is dict else encode_fields(value, met)


def encode_fields(record: Any, met: set[Card], but: Collection[str] = ()) -> dict[str, Any]:
    """Those that hold their default are left out, so a record can gain a field and still be written as before."""
    kind: type = type(record)
    written = {}
    for name, default in _layout(kind):
        part = getattr(record, name)
        if (default is _REQUIRED or part != default) and name not in but:
            written[name] = part if type(part) in _PLAIN else encode(part, met)
    return written


def decode(kind: Any, data: Field, cards: Cards) -> Any:
    """Raises `ContentError` at the first thing that is wrong."""
    try:
        value = _read(kind, data, cards)
    except RecursionError:
        raise ContentError(Problem(data.file, "", "is nested too deeply")) from None
    data.raise_problems()
    return value


def decode_fields(kind: type, data: Field, cards: Cards, but: Collection[str] = ()) -> dict[str, Any]:
    return {name: decode(hint, data[name], cards) for name, hint in _wanted(kind, data).items() if name not in but}


def _read(kind: Any, data: Field, cards: Cards) -> Any:
    if kind is int:
        return data.integer()
    if kind is str:
        return data.text(64)
    if kind is bool:
        return data.flag()
    if kind is Card:
        card = cards.get(data.text(64))
        if not card:
            data.report("is not a card that this version knows")
        return card
    if kind is Piece:
        return Piece(*_read_sequence(tuple, (int, Card), data, cards))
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
        return _read(inner, data, cards) if data.present else None
    if origin is Mapping:
        return {key: _read(get_args(kind)[1], entry, cards) for key, entry in data.entries().items()}
    if origin:
        return _read_sequence(origin, get_args(kind), data, cards)
    return kind(**{name: _read(hint, data[name], cards) for name, hint in _wanted(kind, data).items()})


def _read_sequence(origin: Any, kinds: tuple[Any, ...], data: Field, cards: Cards) -> Any:
    items = data.items()
    if origin is list or kinds[-1] is ...:
        kinds = (kinds[0],) * len(items)
    elif len(items) != len(kinds):
        data.report(f"must have {len(kinds)} items")
    data.raise_problems()
    return origin(_read(kind, item, cards) for kind, item in zip(kinds, items, strict=True))


def _wanted(kind: type, data: Field) -> dict[str, Any]:
    given, defaults = data.entries(), _defaults(kind)
    data.raise_problems()
    return {name: hint for name, hint in _hints(kind).items() if name in given or name not in defaults}


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {part.name: hints[part.name] for part in fields(kind) if part.init} if is_dataclass(kind) else hints


@cache
def _layout(kind: type) -> list[tuple[str, object]]:
    return [(name, _defaults(kind).get(name, _REQUIRED)) for name in _hints(kind)]


@cache
def _defaults(kind: type) -> dict[str, Any]:
    if not is_dataclass(kind):
        return dict(getattr(kind, "_field_defaults", {}))
    return {part.name: part.default for part in fields(kind) if isinstance(part.default, int | str | tuple | NoneType)}

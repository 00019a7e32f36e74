"""Follows events on a view, so that a screen can draw the table as it stood between two animations."""

from dataclasses import replace
from typing import Any, cast

from game.cards.card import CONDITIONS, MarkName, Piece
from game.cards.events import (
    Damaged,
    Ended,
    Event,
    Healed,
    KnockedOut,
    Moved,
    Revealed,
    StatusChanged,
    Switched,
    TurnBegan,
)
from game.cards.state import Creature, Mark
from game.cards.view import SideView, View


def advance(view: View, event: Event) -> View:
    """Keeps the cards, creatures, turn and outcome true. Nothing is legal in the result, and no choice is open."""
    view = replace(view, legal=(), choice=None, waiting=())
    match event:
        case TurnBegan():
            return replace(view, turn=event.turn, current=event.seat, done=(), used=())
        case Ended():
            return replace(view, outcome=event.outcome)
        case Moved():
            side = _arrive(_leave(view.sides[event.seat], event), event, view.turn)
            if event.seat != view.seat:
                side = replace(side, hand=(None,) * len(side.hand))
            if event.to == "stadium":
                view = replace(view, stadium=event.cards[0], stadium_owner=event.seat)
            elif event.source == "stadium":
                view = replace(view, stadium=None)
        case Revealed():
            side = replace(view.sides[event.seat], face_up=view.sides[event.seat].face_up + event.cards)
        case Switched() | KnockedOut() | Damaged() | Healed() | StatusChanged():
            side = view.sides[event.seat]
            if creature := side.creature(event.creature.uid):
                side = _befall(side, creature, event)
        case _:
            return view
    return replace(view, sides=(side, view.sides[1]) if event.seat == 0 else (view.sides[0], side))


def before_deal(view: View) -> View:
    """The bare table that the events of `Duel.deal` start from."""
    bare = SideView((), view.format.deck_size, 0, (), (), (), None, (), 0)
    return replace(view, sides=(bare, bare), legal=(), choice=None, waiting=())


def _befall(side: SideView, creature: Creature, event: Event) -> SideView:
    match event:
        case Switched():
            swapped = (side.active if other is creature else other for other in side.bench)
            return replace(side, active=creature, bench=tuple(other for other in swapped if other))
        case KnockedOut():
            return replace(_put(side, creature.uid, None), discard=side.discard + creature.pieces)
        case Damaged():
            creature = replace(creature, damage=creature.damage + event.amount)
        case Healed():
            creature = replace(creature, damage=creature.damage - event.amount)
        case StatusChanged() if event.status in CONDITIONS:
            others = tuple(other for other in creature.conditions if other != event.status)
            creature = replace(creature, conditions=others + (event.status,) * event.on)
        case StatusChanged():
            marks = tuple(other for other in creature.marks if other.name != event.status)
            creature = replace(
                creature, marks=marks + (Mark(cast(MarkName, event.status), event.amount, event.until),) * event.on
            )
    return _put(side, creature.uid, creature)


def _put(side: SideView, uid: int, creature: Creature | None) -> SideView:
    if side.active and side.active.uid == uid:
        return replace(side, active=creature)
    bench = (creature if other.uid == uid else other for other in side.bench)
    return replace(side, bench=tuple(other for other in bench if other))


def _with(side: SideView, zone: str, contents: Any) -> SideView:
    return replace(side, **{zone: contents})


def _leave(side: SideView, move: Moved) -> SideView:
    if move.source in ("deck", "prizes"):
        side = replace(side, face_up=tuple(piece for piece in side.face_up if piece not in move.cards))
        return _with(side, move.source, getattr(side, move.source) - len(move.cards))
    if move.giver and (giver := side.creature(move.giver.uid)):
        kept = tuple(piece for piece in giver.energy if piece not in move.cards)
        return _put(side, giver.uid, replace(giver, energy=kept, tool=None if giver.tool in move.cards else giver.tool))
    if move.source in ("hand", "discard", "face_down", "playing"):
        pile: list[Piece | None] = list(getattr(side, move.source))
        for piece in move.cards:
            pile.remove(piece if piece in pile else None)
        return _with(side, move.source, tuple(pile))
    return side


def _arrive(side: SideView, move: Moved, turn: int) -> SideView:
    pieces = tuple(piece for piece in move.cards if piece)
    if move.to in ("deck", "prizes"):
        return _with(side, move.to, getattr(side, move.to) + len(move.cards))
    if move.to in ("active", "bench"):
        new = Creature(pieces[0].uid, pieces[0].card, pieces, turn)
        return replace(side, active=new) if move.to == "active" else replace(side, bench=(*side.bench, new))
    if move.creature and (holder := side.creature(move.creature.uid)):
        if move.to == "stack":
            holder = replace(holder, card=pieces[0].card, stack=holder.stack + pieces, since=turn)
        elif pieces[0].card.kind == "tool":
            holder = replace(holder, tool=pieces[0])
        else:
            holder = replace(holder, energy=holder.energy + pieces)
        return _put(side, holder.uid, holder)
    return side if move.to == "stadium" else _with(side, move.to, getattr(side, move.to) + move.cards)

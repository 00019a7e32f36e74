"""The table under the cards: each side's mat, the places and their names, and the piles."""

import math
from collections.abc import Iterator, Mapping

import pygame

from game.cards.view import View
from game.screens.mantimon.card.faces import Faces
from game.screens.mantimon.duel import badges
from game.screens.mantimon.duel.table_layout import TableLayout
from game.ui.context import Ui

PILES = ("deck", "discard")
LABEL_SIZES = {"active": 50, "bench": 32}  # design units
SMALL_LABEL = 28


def draw_places(ui: Ui, layout: TableLayout) -> None:
    places = [layout.single("stadium").rect]
    for near in (True, False):
        ui.painter.picture("duel/mat_near" if near else "duel/mat_far", layout.area("mat", near))
        places += [layout.single(name, near).rect for name in ("active", *PILES)]
        places += [layout.bench(near, index).rect for index in range(layout.rules.bench)]
        places.append(layout.prizes(near))
    for rect in places:
        ui.painter.picture("duel/spot", rect.inflate(ui.space.px(12), ui.space.px(12)))
    ui.painter.picture("kit/plate_dark", layout.area("message_plate"))


def vacancies(view: View, layout: TableLayout) -> Iterator[tuple[str, pygame.Rect]]:
    """Each place that has nothing on it, after its zone."""
    if not view.stadium:
        yield "stadium", layout.single("stadium").rect
    for seat, side in enumerate(view.sides):
        near = seat == view.seat
        for zone, held in (("active", side.active or side.face_down), ("deck", side.deck), ("discard", side.discard)):
            if not held:
                yield zone, layout.single(zone, near).rect
        if not side.prizes:
            yield "prizes", layout.prizes(near)
        for index in range(len(side.bench), layout.rules.bench):
            yield "bench", layout.bench(near, index).rect


def draw_labels(ui: Ui, view: View, layout: TableLayout) -> None:
    with ui.painter.group(alpha=0.75):
        for zone, rect in vacancies(view, layout):
            size = ui.space.px(LABEL_SIZES.get(zone, SMALL_LABEL))
            ui.painter.text(ui.words(f"duel.zone.{zone}"), "light", size, rect)


def draw_piles(ui: Ui, view: View, layout: TableLayout, riffles: Mapping[int, float]) -> None:
    """`riffles` is how far each seat's shuffle has come. Face-up prizes are cards in their own right."""
    draw = Faces(ui).draw
    for seat, side in enumerate(view.sides):
        near = seat == view.seat
        for index in reversed(range(len(side.face_up), side.prizes)):
            x, y, width, *_ = layout.prize(near, index)
            draw(None, x, y, round(width))
        deck, discard = (layout.single(name, near) for name in PILES)
        width = round(deck.width)
        for layer in range(min(3, math.ceil(side.deck / 4))):
            swing = math.sin(riffles.get(seat, 0) * math.pi * 4) * width * 0.3 * (layer - 1)
            draw(None, deck.x + swing, deck.y - layer * width * 0.035, width)
        if side.discard:
            draw(side.discard[-1].card, discard.x, discard.y, round(discard.width), dim=True)


def draw_counts(ui: Ui, view: View, layout: TableLayout) -> None:
    for seat, side in enumerate(view.sides):
        near = seat == view.seat
        for name, count in zip(PILES, (side.deck, len(side.discard)), strict=True):
            if count:
                badges.draw_count(ui, str(count), *layout.single(name, near).rect.move(0, -ui.space.px(6)).midbottom)
        for index in range(len(side.face_up)):
            prize = layout.prize(near, index).rect
            ui.painter.sprite("duel/lantern", prize.left + prize.width * 0.22, prize.top, prize.width // 2)
        if side.prizes:
            badges.draw_prizes(ui, side.prizes, *layout.prizes(near).move(0, -ui.space.px(6)).midbottom)
    if count := len(view.theirs.hand):
        last = layout.rival_hand(count - 1, count).rect
        badges.draw_count(ui, str(count), last.centerx, last.bottom - last.height * 0.15)

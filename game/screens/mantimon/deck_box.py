"""A deck shown large: its best cards, fanned over a tile in its element's colour."""

import pygame

from game.screens.mantimon.deck_choice import Offer, best_cards
from game.screens.mantimon.page import Page, part

TILES = {"fire": "red", "water": "blue", "wood": "green", "earth": "amber", "metal": "teal"}
FAN_ANGLE = 13


def draw_deck_box(page: Page, offer: Offer, box: pygame.Rect, icon: str) -> None:
    """The icon tells what a tap does."""
    painter, px, cover = page.ui.painter, page.ui.space.px, offer.cover
    colour = TILES.get(cover.element if cover else "", "violet")
    painter.picture(f"stall/tile_{colour}", box)
    _draw_fan(page, offer, part(box, 0.06, 0.07, 0.88, 0.55))
    page.write(offer.name, "title", 50, part(box, 0.07, 0.63, 0.86, 0.13))
    if warning := offer.problem or offer.caution:
        page.write(warning, "gold", 32, part(box, 0.07, 0.75, 0.86, 0.18))
    else:
        page.write(offer.note, "light", 36, part(box, 0.08, 0.77, 0.84, 0.11))
    side = px(64)
    for at, element in enumerate(offer.elements[:3]):
        painter.sprite(
            f"mantimon/element_{element}", box.left + side * (1 + at * 0.7), box.top + box.height * 0.57, side
        )
    badge = pygame.Rect(0, 0, px(92), px(92)).move_to(center=(box.right - px(70), box.top + box.height * 0.56))
    painter.picture("kit/round_red" if offer.problem else "kit/round_gold", badge)
    painter.picture("icons/warning" if offer.problem else icon, badge.scale_by(0.58).move(0, -px(4)))


def _draw_fan(page: Page, offer: Offer, room: pygame.Rect) -> None:
    """Card backs stand in where a deck has fewer than three kinds."""
    width = round(min(room.width * 0.48, room.height * 0.7))
    others = [card for card in best_cards(offer.cards) if card != offer.cover]
    for side, card in zip((-1, 1), (*others, None, None), strict=False):
        x, y = room.centerx + side * width * 0.52, room.centery + width * 0.04
        page.faces.draw(card, x, y, round(width * 0.8), angle=-side * FAN_ANGLE, detail="thumb")
    page.faces.draw(offer.cover, *room.center, width, detail="thumb")

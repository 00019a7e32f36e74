"""The colours and symbols of the elements and of the kinds of trainer."""

from game.cards.card import ANY, TRAINERS, Card

OUTLINE = "#2B1233"
ELEMENT_COLOURS = {  # light, main, dark
    "fire": ("#FF9A4A", "#E23A28", "#8A1230"),
    "water": ("#5FD0F2", "#1A78CC", "#123A86"),
    "wood": ("#9BE05A", "#2C9F4C", "#0C5544"),
    "earth": ("#FFD873", "#D98E2B", "#8A4618"),
    "metal": ("#E4EAF6", "#8E98BC", "#474A78"),
    "item": ("#C79BF5", "#7F48C8", "#3F2080"),
    "supporter": ("#FF9DBA", "#D8407E", "#7C1850"),
    "stadium": ("#8088E8", "#3F3DA6", "#1D1850"),
    "tool": ("#6FD6C2", "#1B8A8A", "#0F4552"),
}
FOILED = ("rare", "legendary")


def look_of(card: Card) -> str:
    """Its element, or for a trainer its kind."""
    return card.element or card.kind


def symbol(look: str) -> str:
    """The sprite of an element, of a kind of trainer, or of a cost that any energy pays."""
    if look in TRAINERS:
        return f"mantimon/kind_{look}"
    return f"mantimon/element_{'neutral' if look == ANY else look}"

"""A card in words, for a screen reader."""

from game.cards.card import Card
from game.cards.wording import Wording
from game.core.words import Words


def brief(card: Card, words: Words) -> str:
    """What a face on the table shows."""
    wording = Wording(words.language)
    if card.kind == "creature":
        facts = [wording.term(card.element), wording.term(f"stage{card.stage}"), f"{card.hp} {wording.term('hp')}"]
        facts += [words("face.worth", count=card.prizes)] if card.prizes > 1 else []
    else:
        facts = [wording.term(term) for term in (card.element, card.kind) if term]
    return ", ".join([wording.name(card), *facts])


def spoken(card: Card, words: Words) -> str:
    """What the full face shows."""
    wording = Wording(words.language)
    return f"{wording.describe(card)} {wording.text(card.flavour)}".strip()

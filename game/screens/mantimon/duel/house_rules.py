"""A duel's numbers as a player reads them, and where they differ from its format's."""

from game.cards.card import Card
from game.cards.formats import HOUSE_RULES, WINS, Format, formats
from game.core.words import Words

SIGNS = {"weakness": "×", "resistance": "–"}


def shown(rule: str, value: object) -> str:
    return f"{SIGNS.get(rule, '') if value else ''}{value}"


def weakness_of(card: Card, rules: Format) -> str:
    """Empty where it does not count, like the next."""
    if not card.weakness or rules.weakness == 1:
        return ""
    return f"+{card.weakness_amount}" if card.weakness_amount else shown("weakness", rules.weakness)


def resistance_of(card: Card, rules: Format) -> str:
    if not (card.resistance and rules.resistance):
        return ""
    return shown("resistance", card.resistance_amount or rules.resistance)


def changes(rules: Format, words: Words) -> list[str]:
    """A sentence for each house rule."""
    usual = formats().get(rules.id, rules)
    now, before = rules.to_json(), usual.to_json()
    said = [
        words("duel.house.number", rule=words(f"house.{rule}"), now=shown(rule, now[rule]), usual=shown(rule, value))
        for rule, value in before.items()
        if rule in HOUSE_RULES and now[rule] != value
    ]
    switches = {f"win_{win}": (win in rules.wins, win in usual.wins) for win in WINS}
    for rule, (on, was_on) in (switches | {"openMulligans": (rules.open_mulligans, usual.open_mulligans)}).items():
        if on != was_on:
            said.append(words("duel.house.on" if on else "duel.house.off", rule=words(f"house.{rule}")))
    return said

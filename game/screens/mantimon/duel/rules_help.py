"""The rules in short, with the numbers of the duel at hand."""

from game.cards.card import CONDITIONS
from game.cards.formats import OUTNUMBERING, Format, formats
from game.cards.wording import Wording
from game.core.words import Words
from game.screens.mantimon.duel.badges import STATUS_PICTURES
from game.screens.mantimon.duel.house_rules import changes
from game.screens.mantimon.duel.lines import Line, Look
from game.screens.mantimon.duel.pages import Pages
from game.ui.director import Director

PICTURES = {
    "goal": "icons/trophy",
    "limit": "icons/clock",
    "format": "icons/cards",
    "team": "icons/cards",
    "turn": "mantimon/back",
    "energy": "mantimon/element_fire",
    "evolve": "duel/pumped",
    "trainers": "mantimon/kind_supporter",
    "attack": "duel/hit_plain",
    "damage": "duel/guarded",
    "retreat": "duel/icon_retreat",
    "face_up": "duel/lantern",
    "controls": "effects/hand",
    "keys": "duel/icon_zoom",
}


def _topic(topic: str, rules: Format, words: Words) -> str:
    """The texts name a number as a format's file does."""
    parts = {
        "goal": ["goal", *(f"win_{win}" for win in rules.wins)],
        "damage": [
            "weakness" if rules.weakness > 1 else "no_weakness",
            "resistance" if rules.resistance else "no_resistance",
        ],
    }
    name = Wording(words.language).term(rules.id)
    numbers = rules.to_json() | {"full_team": rules.full_team, "harder": OUTNUMBERING}
    return " ".join(words(f"duel.rules.{part}", name=name, **numbers) for part in parts.get(topic, [topic]))


class RulesHelp(Pages):
    name = "duel_rules"
    look = Look("body", "ink", picture=2.6, gap=0.7)

    def __init__(self, director: Director, rules: Format | None = None) -> None:
        """Away from a duel it tells of the quick format."""
        words, wording = director.ui.words, Wording(director.ui.words.language)
        rules = rules or formats()["quick"]
        house = changes(rules, words)
        lines = [Line(change, ["duel/icon_house"], heading=True) for change in house]
        topics = [topic for topic in PICTURES if topic != "team" or rules.full_team]
        lines += [Line(_topic(topic, rules, words), [PICTURES[topic]]) for topic in topics]
        lines += [
            Line(f"{wording.term(name)}: {wording.explain(name)}", [STATUS_PICTURES[name]]) for name in CONDITIONS
        ]
        super().__init__(director, "duel_rules", lines)
        self.sheet["title"].text = words("stall.house" if house else "duel.rules")

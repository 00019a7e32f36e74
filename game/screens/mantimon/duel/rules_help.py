"""The rules in short."""

from game.cards.card import CONDITIONS
from game.cards.wording import Wording
from game.screens.mantimon.duel.badges import STATUS_PICTURES
from game.screens.mantimon.duel.lines import Line, Look
from game.screens.mantimon.duel.pages import Pages
from game.ui.director import Director

PICTURES = {
    "goal": "icons/trophy",
    "turn": "mantimon/back",
    "energy": "mantimon/element_fire",
    "evolve": "duel/pumped",
    "trainers": "mantimon/kind_supporter",
    "attack": "duel/hit_plain",
    "retreat": "duel/icon_retreat",
    "controls": "effects/hand",
    "keys": "duel/icon_zoom",
}


class RulesHelp(Pages):
    name = "duel_rules"
    look = Look("body", "ink", picture=2.6, gap=0.7)

    def __init__(self, director: Director) -> None:
        words, wording = director.ui.words, Wording(director.ui.words.language)
        lines = [Line(words(f"duel.rules.{topic}"), [picture]) for topic, picture in PICTURES.items()]
        lines += [
            Line(f"{wording.term(name)}: {wording.explain(name)}", [STATUS_PICTURES[name]]) for name in CONDITIONS
        ]
        super().__init__(director, "duel_rules", lines)
        self.sheet["title"].text = words("duel.rules")

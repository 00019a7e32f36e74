"""The selected card or a move, at a size that a phone can show. The player's side of the table stays in reach."""

from collections.abc import Callable

from game.cards.card import Card
from game.cards.formats import Format
from game.cards.state import Creature
from game.cards.wording import Wording
from game.core.words import Words
from game.screens.mantimon.card.faces import Faces
from game.screens.mantimon.card.geometry import fit_width
from game.screens.mantimon.duel.badges import STATUS_PICTURES, element_picture
from game.screens.mantimon.duel.house_rules import resistance_of, weakness_of
from game.screens.mantimon.duel.lines import Line, Look, Paragraph, draw_paragraphs, fitted
from game.screens.mantimon.duel.moves import Move, cost_in_words, damage_in_words
from game.screens.mantimon.duel.table_layout import TableSheet
from game.ui.context import Ui
from game.ui.widgets import Control, Widget

LOOK = Look("light", "title", gap=0.22)


class Inspector:
    def __init__(self, ui: Ui, **actions: Callable[[], object]) -> None:
        self._ui = ui
        self.sheet = TableSheet(ui, "duel_inspector")
        self.sheet.bind(**actions)
        self.sheet["zoom"].paint = self._draw_card
        self.sheet["facts"].paint = self._draw_facts
        self.card: Card | None = None
        self._lines: list[Line] = []
        self._paragraphs: list[Paragraph] = []

    def arrange(self) -> None:
        self.sheet.place()
        self._paragraphs = []

    def show(self, card: Card, title: str, lines: list[Line], offer: str = "") -> None:
        self.card = card
        if lines != self._lines:
            self._lines, self._paragraphs = lines, []
        self.sheet["title"].text = title
        self.sheet["use"].text = offer
        self.sheet.show("use", when=bool(offer))

    def controls(self) -> list[Control]:
        return self.sheet.controls() if self.card else []

    def texts(self) -> list[str]:
        return [self.sheet["title"].text, *(line.text for line in self._lines)] if self.card else []

    def covers(self, point: tuple[float, float]) -> bool:
        return self.card is not None and self.sheet["panel"].rect.collidepoint(point)

    def draw(self) -> None:
        if self.card:
            self._ui.painter.picture("duel/tray", self.sheet["panel"].rect)
            self.sheet.draw()

    def _draw_card(self, button: Widget) -> None:
        (x, y), width, lens = button.rect.center, fit_width(button.rect), self._ui.space.px(72)
        Faces(self._ui).draw(self.card, x, y, width, detail="table")
        self._ui.painter.sprite("duel/icon_zoom", x + width * 0.42, y + width * 0.18, lens)

    def _draw_facts(self, area: Widget) -> None:
        self._paragraphs = self._paragraphs or fitted(self._ui, self._lines, LOOK, area.font_size, area.rect)
        draw_paragraphs(self._ui, self._paragraphs, area.rect)


def move_facts(move: Move, objection: str, wording: Wording, words: Words) -> list[Line]:
    cost = "" if move.action.kind == "ability" else cost_in_words(move, wording, words)
    lines = [
        Line(cost, [element_picture(each) for each in move.cost]),
        Line(damage_in_words(move, words), ["duel/hit_plain"], heading=True),
        Line(move.text),
        Line(objection or words("duel.move.tap"), ["icons/warning" if objection else "effects/hand"]),
    ]
    return [line for line in lines if line.text]


def card_facts(card: Card, creature: Creature | None, rules: Format, wording: Wording) -> list[Line]:
    if card.kind != "creature":
        picture = element_picture(card.element) if card.kind == "energy" else f"mantimon/kind_{card.kind}"
        lines = [Line(wording.term(card.kind), [picture], heading=True), Line(wording.card_text(card))]
        return [line for line in (*lines, Line(wording.kind_rule(card))) if line.text]
    lines = []
    for ability in card.abilities:
        lines += [Line(wording.text(ability.name), ["duel/ability"], True), Line(wording.ability_text(ability))]
    for attack in card.attacks:
        name = f"{wording.text(attack.name)} · {attack.label}" if attack.label else wording.text(attack.name)
        lines += [Line(name, [element_picture(cost) for cost in attack.cost], True), Line(wording.attack_text(attack))]
    traits = [f"{wording.term('retreat')} {card.retreat}"]
    for trait, element, amount in (
        ("weakness", card.weakness, weakness_of(card, rules)),
        ("resistance", card.resistance, resistance_of(card, rules)),
    ):
        if amount:
            traits.append(f"{wording.term(trait)}: {wording.term(element)} {amount}")
    lines.append(Line(" · ".join(traits)))
    if card.prizes > 1:
        lines.append(Line(wording.say("kind.prizes", count=card.prizes), ["icons/trophy"]))
    if creature:
        lines += [Line(wording.explain(name), [STATUS_PICTURES[name]]) for name in creature.conditions]
        lines += [Line(wording.explain(name, amount), [STATUS_PICTURES[name]]) for name, amount, _ in creature.marks]
        if creature.tool:
            tool = creature.tool.card
            lines.append(Line(f"{wording.name(tool)}: {wording.card_text(tool)}", ["mantimon/kind_tool"]))
    return [line for line in lines if line.text]

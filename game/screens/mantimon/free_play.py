"""Setting up a duel against the AI or a friend: format, decks and house rules."""

from functools import partial

from game.cards.ai import LEVELS
from game.cards.formats import HOUSE_RULES, WINS, Format, formats, with_house_rules
from game.core.checked import ContentError
from game.play.duels import bouts
from game.screens.mantimon import seating
from game.screens.mantimon.deck_choice import (
    DeckPicker,
    Offer,
    draw_offer,
    fitted,
    lent_offers,
    own_offers,
    usual_offer,
)
from game.screens.mantimon.page import Page, Popup
from game.screens.mantimon.stall import Stall, TableChoices
from game.ui.widgets import Switch, Widget

FORMATS = ("quick", "classic")
STEPS = {"deckSize": 10, "turnLimit": 10, "resistance": 10}
SIGNS = {"weakness": "×", "resistance": "–"}


def rules_of(choices: TableChoices) -> Format:
    return with_house_rules(formats()[choices.format], choices.house)


class FreePlay(Page):
    first_focus = "duel"

    def __init__(self, stall: Stall, *, pair: bool) -> None:
        self.name = "pair" if pair else "free"
        super().__init__(stall, "stall_free")
        self._pair = pair
        self._choices = stall.table
        self._offers: list[Offer] = []
        sheet = self.sheet
        self.offer("format", FORMATS, self._choose_format)
        self.offer("level", LEVELS, self._choose_level)
        sheet.bind(duel=self._duel, house=lambda: self.director.open(HouseRules(stall)))
        sheet.show("level_name", *(f"level_{level}" for level in LEVELS), when=not pair)
        sheet.show("friends", "privacy", when=pair)
        for seat in (0, 1):
            sheet.button(f"deck_{seat + 1}").action = partial(self._pick, seat)
            sheet[f"deck_{seat + 1}"].paint = partial(self._draw_deck, seat)

    def _on_offer(self) -> list[Offer]:
        return own_offers(self.stall, self._choices.format) + lent_offers(self.stall, self._choices.format)

    def refresh(self) -> None:
        sheet, words, term, choices = self.sheet, self.ui.words, self.stall.wording.term, self._choices
        ready = {offer.id: offer for offer in self._on_offer() if not offer.problem}
        usual, lent = usual_offer(self.stall, choices.format), lent_offers(self.stall, choices.format)
        other = next(offer for offer in lent if offer.elements != usual.elements)
        self._offers = [ready.get(choices.decks[0], usual), ready.get(choices.decks[1], other)]
        sheet["title"].text = words(f"stall.{self.name}")
        for group, options, chosen in (("format", FORMATS, choices.format), ("level", LEVELS, choices.level)):
            self.mark(group, options, chosen)
            for option in options:
                sheet[f"{group}_{option}"].text = term(option)
        rules = rules_of(choices)
        sheet["summary"].text = words("stall.summary", cards=rules.deck_size, bench=rules.bench, count=rules.prizes)
        changed = len(choices.house)
        sheet["house"].text = words("stall.house_changed", count=changed) if changed else words("stall.house")
        for seat, (offer, whose) in enumerate(zip(self._offers, ("your_deck", "their_deck"), strict=True), 1):
            caption = words("stall.player", number=seat) if self._pair else words(f"stall.{whose}")
            sheet[f"deck_{seat}_name"].text, sheet.button(f"deck_{seat}").label = caption, f"{caption}: {offer.name}"

    def _choose_format(self, format_id: str) -> None:
        if format_id != self._choices.format:
            self._choices.format, self._choices.house = format_id, {}
        self.refresh()

    def _choose_level(self, level: str) -> None:
        self._choices.level = level
        self.refresh()

    def _pick(self, seat: int) -> None:
        def take(offer: Offer) -> None:
            self._choices.decks[seat] = offer.id

        self.director.open(DeckPicker(self.stall, self._on_offer(), self._offers[seat], take))

    def _draw_deck(self, seat: int, row: Widget) -> None:
        draw_offer(self, self._offers[seat], row.rect, changeable=True)

    def _duel(self) -> None:
        choices = self._choices
        decks = tuple(fitted(offer.cards, rules_of(choices)) for offer in self._offers)
        level = "" if self._pair else choices.level
        seating.challenge(
            self.stall,
            bouts.Bout("pair" if self._pair else "free", "", level, choices.format, dict(choices.house), decks),
        )


class HouseRules(Popup):
    name = "house_rules"
    first_focus = "done"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self._choices = stall.table
        self.sheet.bind(done=self.back, reset=self._reset, openMulligans=self._flip_mulligans)
        self.sheet.bind(**{f"win_{win}": partial(self._flip_win, win) for win in WINS})
        for rule in HOUSE_RULES:
            self.sheet.button(f"{rule}_less").action = partial(self._step, rule, -1)
            self.sheet.button(f"{rule}_more").action = partial(self._step, rule, 1)

    def refresh(self) -> None:
        sheet, words, rules = self.sheet, self.ui.words, rules_of(self._choices)
        values = rules.to_json()
        for rule in HOUSE_RULES:
            sheet[rule].text = f"{SIGNS.get(rule, '') if values[rule] else ''}{values[rule]}"
            sheet[rule].style = "alarm" if rule in self._choices.house else "ink"
            for way in ("less", "more"):
                label = words(f"stall.{way}", rule=words(f"house.{rule}"), value=values[rule])
                sheet.button(f"{rule}_{way}").label = label
        sheet.get("openMulligans", Switch).on = rules.open_mulligans
        for win in WINS:
            sheet.get(f"win_{win}", Switch).on = win in rules.wins

    def _set(self, rule: str, value: object) -> None:
        base = formats()[self._choices.format]
        house = {each: to for each, to in (self._choices.house | {rule: value}).items() if to != base.to_json()[each]}
        try:
            with_house_rules(base, house)
        except ContentError:
            self.refuse(self.ui.words("stall.deck_too_small"))
        else:
            self._choices.house = house
            self.refresh()

    def _step(self, rule: str, direction: int) -> None:
        (low, high), step, value = HOUSE_RULES[rule], STEPS.get(rule, 1), rules_of(self._choices).to_json()[rule]
        assert isinstance(value, int)
        if low <= value + direction * step <= high:
            self._set(rule, value + direction * step)
        else:
            self.refuse(self.ui.words("stall.at_limit"))

    def _flip_mulligans(self) -> None:
        self._set("openMulligans", not rules_of(self._choices).open_mulligans)

    def _flip_win(self, flipped: str) -> None:
        wins = [win for win in WINS if (win in rules_of(self._choices).wins) != (win == flipped)]
        if wins:
            self._set("wins", wins)
        else:
            self.refuse(self.ui.words("stall.one_way_to_win"))

    def _reset(self) -> None:
        self._choices.house = {}
        self.refresh()

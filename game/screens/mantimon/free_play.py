"""Setting up a duel against the AI or a friend: format, decks and house rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.cards.ai import LEVELS
from game.cards.formats import HOUSE_RULES, WINS, Format, formats, with_house_rules
from game.core.checked import ContentError
from game.play.duels import bouts
from game.profile.save import Document, Save, TableSetup
from game.screens.mantimon import seating
from game.screens.mantimon.deck_box import draw_deck_box
from game.screens.mantimon.deck_choice import (
    DeckPicker,
    Offer,
    fitted,
    lent_offers,
    own_offers,
    spoken_offer,
    usual_offer,
)
from game.screens.mantimon.duel.house_rules import shown
from game.screens.mantimon.page import Page
from game.screens.mantimon.stall import Stall
from game.ui.widgets import Switch, Widget

FORMATS = ("quick", "classic")
CAT_POSES = {"easy": "cat/blink", "medium": "cat/happy", "hard": "cat/cheer"}
STEPS = {"deckSize": 10, "turnLimit": 10, "resistance": 10}


def setup_of(save: Save) -> TableSetup:
    return playable(save.free_play)


def playable(kept: TableSetup) -> TableSetup:
    """With the usual choice in place of any that this release does not offer."""
    house: dict[str, Document] = {}
    for format_id in FORMATS:
        house[format_id] = kept.house.get(format_id, {})
        try:
            with_house_rules(formats()[format_id], house[format_id])
        except ContentError:
            house[format_id] = {}
    format_id, level = kept.format if kept.format in FORMATS else "quick", kept.level
    return TableSetup(format_id, level if level in LEVELS else "medium", (*kept.decks, "", "")[:2], house)


def rules_of(setup: TableSetup) -> Format:
    return with_house_rules(formats()[setup.format], setup.house[setup.format])


class SetupPage(Page):
    """It works on the save's setup, so a reload and another tab show the same."""

    @property
    def setup(self) -> TableSetup:
        return setup_of(self.stall.keeper.save)

    def change(self, change: Callable[[TableSetup], TableSetup]) -> None:
        self.stall.keeper.change(lambda save: replace(save, free_play=change(setup_of(save))))
        self.refresh()


class FreePlay(SetupPage):
    first_focus = "duel"

    def __init__(self, stall: Stall, *, pair: bool) -> None:
        self.name = "pair" if pair else "free"
        super().__init__(stall, "stall_free")
        self._pair = pair
        self._offers: list[Offer] = []
        sheet = self.sheet
        self.offer("format", FORMATS, lambda chosen: self.change(partial(replace, format=chosen)))
        self.offer("level", LEVELS, lambda chosen: self.change(partial(replace, level=chosen)))
        sheet.bind(duel=self._duel, house=lambda: self.director.open(HouseRules(stall)))
        sheet.show("level_name", "cat", *(f"level_{level}" for level in LEVELS), when=not pair)
        sheet.show("friends", "privacy", when=pair)
        for seat in (0, 1):
            sheet.button(f"deck_{seat + 1}").action = partial(self._pick, seat)
            sheet[f"deck_{seat + 1}"].paint = partial(self._draw_deck, seat)

    def _on_offer(self) -> list[Offer]:
        return own_offers(self.stall, self.setup.format) + lent_offers(self.stall, self.setup.format)

    def refresh(self) -> None:
        sheet, words, term, setup = self.sheet, self.ui.words, self.stall.wording.term, self.setup
        ready = {offer.id: offer for offer in self._on_offer() if not offer.problem}
        usual, lent = usual_offer(self.stall, setup.format), lent_offers(self.stall, setup.format)
        other = next(offer for offer in lent if offer.elements != usual.elements)
        self._offers = [ready.get(setup.decks[0], usual), ready.get(setup.decks[1], other)]
        sheet["title"].text = words(f"stall.{self.name}")
        for group, options, chosen in (("format", FORMATS, setup.format), ("level", LEVELS, setup.level)):
            self.mark(group, options, chosen)
            for option in options:
                sheet[f"{group}_{option}"].text = term(option)
        sheet["cat"].image = CAT_POSES[setup.level]
        rules = rules_of(setup)
        sheet["summary"].text = words("stall.summary", cards=rules.deck_size, bench=rules.bench, count=rules.prizes)
        changed = len(setup.house[setup.format])
        sheet["house"].text = words("stall.house_changed", count=changed) if changed else words("stall.house")
        for seat, (offer, whose) in enumerate(zip(self._offers, ("your_deck", "their_deck"), strict=True), 1):
            caption = words("stall.player", number=seat) if self._pair else words(f"stall.{whose}")
            sheet[f"deck_{seat}_name"].text, sheet.button(f"deck_{seat}").label = (
                caption,
                f"{caption}: {spoken_offer(offer)}",
            )

    def _pick(self, seat: int) -> None:
        def take(offer: Offer) -> None:
            self.change(lambda setup: replace(setup, decks=(*setup.decks[:seat], offer.id, *setup.decks[seat + 1 :])))

        self.director.open(DeckPicker(self.stall, self._on_offer(), self._offers[seat], take))

    def _draw_deck(self, seat: int, button: Widget) -> None:
        is_held = self.sheet.button(button.id).held
        draw_deck_box(self, self._offers[seat], button.rect.move(0, self.ui.space.px(6) * is_held), "icons/shuffle")

    def _duel(self) -> None:
        setup = self.setup
        decks = tuple(fitted(offer.cards, rules_of(setup)) for offer in self._offers)
        level = "" if self._pair else setup.level
        house = setup.house[setup.format]
        seating.challenge(
            self.stall, bouts.Bout("pair" if self._pair else "free", "", level, setup.format, house, decks)
        )


class HouseRules(SetupPage):
    name = "house_rules"
    is_dialog = True
    first_focus = "done"

    def __init__(self, stall: Stall) -> None:
        super().__init__(stall)
        self.sheet.bind(done=self.back, reset=lambda: self._keep({}), openMulligans=self._flip_mulligans)
        self.sheet.bind(**{f"win_{win}": partial(self._flip_win, win) for win in WINS})
        for rule in HOUSE_RULES:
            self.sheet.button(f"{rule}_less").action = partial(self._step, rule, -1)
            self.sheet.button(f"{rule}_more").action = partial(self._step, rule, 1)

    @property
    def _house(self) -> Document:
        return self.setup.house[self.setup.format]

    def refresh(self) -> None:
        sheet, words, rules = self.sheet, self.ui.words, rules_of(self.setup)
        values = rules.to_json()
        for rule in HOUSE_RULES:
            sheet[rule].text = shown(rule, values[rule])
            sheet[rule].style = "alarm" if rule in self._house else "ink"
            for way in ("less", "more"):
                label = words(f"stall.{way}", rule=words(f"house.{rule}"), value=values[rule])
                sheet.button(f"{rule}_{way}").label = label
        sheet.get("openMulligans", Switch).on = rules.open_mulligans
        for win in WINS:
            sheet.get(f"win_{win}", Switch).on = win in rules.wins

    def _set(self, rule: str, value: object) -> None:
        base = formats()[self.setup.format]
        house = {each: to for each, to in (self._house | {rule: value}).items() if to != base.to_json()[each]}
        try:
            with_house_rules(base, house)
        except ContentError:
            self.refuse(self.ui.words("stall.deck_too_small"))
        else:
            self._keep(house)

    def _keep(self, house: Document) -> None:
        format_id = self.setup.format
        self.change(lambda setup: replace(setup, house=setup.house | {format_id: house}))

    def _step(self, rule: str, direction: int) -> None:
        (low, high), step, value = HOUSE_RULES[rule], STEPS.get(rule, 1), rules_of(self.setup).to_json()[rule]
        assert isinstance(value, int)
        if low <= value + direction * step <= high:
            self._set(rule, value + direction * step)
        else:
            self.refuse(self.ui.words("stall.at_limit"))

    def _flip_mulligans(self) -> None:
        self._set("openMulligans", not rules_of(self.setup).open_mulligans)

    def _flip_win(self, flipped: str) -> None:
        wins = [win for win in WINS if (win in rules_of(self.setup).wins) != (win == flipped)]
        if wins:
            self._set("wins", wins)
        else:
            self.refuse(self.ui.words("stall.one_way_to_win"))

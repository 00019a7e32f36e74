"""A tale: its picture and story, its choices, and then how it ended."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from game.cards.catalogue import catalogue
from game.render.composer import Composer
from game.render.painter import Steps
from game.run import actions
from game.run.events import Gained, Told
from game.run.model import Tale as Story
from game.screens.run import entries
from game.screens.run.offers import OfferPage
from game.screens.run.outing import Outing
from game.screens.run.rows import TALLEST, Row
from game.ui.widgets import Widget

SQUARE = pygame.Rect(0, 0, 480, 480)
ROOM_TO_UNROLL, TOLD_HEIGHT, MARGIN = 380, 210, 44  # design units
GAIN_ICONS = {
    "coins": "coin",
    "heal": "offer_heal",
    "train": "offer_train",
    "wound": "intent_blow",
    "evolve": "offer_evolve",
    "lose_charm": "offer_charm",
}


class Illustration(NamedTuple):
    """A composition: the middle of a card's picture."""

    art: str
    width: int

    @property
    def units(self) -> tuple[int, int]:
        return SQUARE.size

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.width

    @property
    def likeness(self) -> object:
        return "illustration", self.art

    @property
    def photo(self) -> tuple[str, pygame.Rect]:
        return f"cards/{self.art}", SQUARE

    def sketch(self, composer: Composer) -> None:
        composer.round_corners(36)

    def compose(self, composer: Composer) -> Steps:
        if not composer.photo(SQUARE):
            composer.sprite("run/stop_tale", *SQUARE.center, SQUARE.width * 0.6)
        yield
        self.sketch(composer)


class Tale(OfferPage):
    name = "tale"
    layout = "run_tale"

    def __init__(self, outing: Outing, story: Story) -> None:
        super().__init__(outing)
        self._story = story
        self._is_told = False
        self.sheet["picture"].paint = self._draw_picture

    def press_member(self, place: int) -> None:
        """Some choices are for whoever stands in front."""
        if self.is_done or place == self.run.party.front:
            self.outing.show_team()
        elif self.act(actions.front(place)) is not None:
            self.line_up.jump(place)
            self.select(self.number)

    def select(self, number: int) -> None:
        if not self.is_done:
            super().select(number)

    def refresh(self) -> None:
        super().refresh()
        wording = self.outing.wording
        told = next((event.text for event in self.events if isinstance(event, Told)), self._story.text)
        self.sheet["title"].text, self.sheet["story"].text = wording.text(self._story.name), wording.text(told)
        if self.is_done and not self.timeline.running:
            self.offers.show(self._outcome_rows())
            self.sheet.show("offers", "onward", when=True)
            self._is_told = True
            self.arrange()

    def _outcome_rows(self) -> list[Row]:
        """One for each kind of thing that happened."""
        wording, rows = self.outing.wording, {}
        gains = [event for event in self.events if isinstance(event, Gained)]
        for gain in gains:
            if gain.kind == "charm":
                rows[gain.id] = entries.charm_row(wording, self.run.content.charms[gain.id], f"gain_{gain.id}")
            else:
                text = " ".join(self.tell([each for each in gains if each.kind == gain.kind]))
                icon, title = GAIN_ICONS.get(gain.kind, "heart"), self.ui.words(f"night.gained.{gain.kind}")
                rows[gain.kind] = Row(f"gain_{gain.kind}", f"run/{icon}", title, text)
        return list(rows.values())

    def fit_areas(self) -> None:
        super().fit_areas()
        if self._is_told:
            self._share_out_room()
        self.stretch("line_up", under="scroll")

    def _share_out_room(self) -> None:
        """An outcome is shorter than the choices were. On a phone the rest goes to the picture, or else to the team."""
        sheet, px = self.sheet, self.ui.space.px
        offers, scroll = sheet["offers"].rect, sheet["scroll"].rect
        offers.height = sheet["onward"].rect.top - px(MARGIN) // 2 - offers.top
        spare = max(0, offers.height - len(self.offers.rows) * px(TALLEST))
        offers.height -= spare
        if self.ui.space.wide:
            offers.y += spare // 2
            return
        for name in ("line_up", "team", "offers"):
            sheet[name].rect.y += spare
        if spare >= px(ROOM_TO_UNROLL):
            scroll.height += min(spare, scroll.width - scroll.height)
            inside = scroll.inflate(-2 * px(MARGIN), -2 * px(MARGIN))
            side = inside.height - px(TOLD_HEIGHT)
            sheet["picture"].rect = pygame.Rect(0, 0, side, side).move_to(midtop=inside.midtop)
            sheet["story"].rect = pygame.Rect(inside.left, inside.top + side, inside.width, px(TOLD_HEIGHT))

    def after_show(self) -> None:
        self.focus = "onward"
        self.ui.host.announce(self.sheet["story"].text)

    def shown(self) -> None:
        self.ui.sounds.play("tale")

    def _draw_picture(self, area: Widget) -> None:
        rect, px = area.rect, self.ui.space.px
        self.ui.painter.fill("#2B1233", rect.inflate(px(10), px(10)), px(32))
        self.ui.painter.composed(Illustration(catalogue()[self._story.card].art, rect.width), *rect.center)

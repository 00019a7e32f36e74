"""A choice among offers: a reward or a rest, and what the shop and the tales build on.

A tap only selects, and the note then says what it would do to this very team. One button takes it.
"""

from __future__ import annotations

from game.run import actions
from game.run.actions import Action
from game.run.events import Event, Gained
from game.screens.run import entries
from game.screens.run.outing import Outing
from game.screens.run.page import RunPage
from game.screens.run.rows import Rows
from game.screens.run.shows import GainShow, before_dawn
from game.ui.motion import Script

CHOOSING = ("offers", "note_plate", "note", "take", "skip")


class OfferPage(RunPage):
    layout = "run_reward"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing, self.layout)
        self.scenery = self.scenery or f"run_night_{self.run.night}"
        self.offers = self.make_list()
        self.shelves = [self.offers]
        self.show = GainShow(self.cast, self.lighting, self.timeline, self.line_up, self.sheet["spot"])
        self._choose(next((n for n in range(len(self.run.offers)) if not self.run.offer_refusal(n)), 0))
        self.first_focus = f"offer_{self.number}"
        self.events: list[Event] = []  # of the choice that was made
        self._has_left = False
        self.sheet.bind(take=self._take, skip=lambda: self.decide(actions.LEAVE), onward=outing.onward)
        self.sheet["onward"].visible = False

    def make_list(self) -> Rows:
        return Rows(self.sheet["offers"], self.cast, self.select)

    def _choose(self, number: int) -> None:
        self.number = number
        self.target = next(iter(self.run.targets(number)), None)

    def select(self, number: int) -> None:
        self._choose(number)
        self.refresh()
        self.ui.host.announce(self.sheet["note"].text)

    def press_member(self, place: int) -> None:
        targets = [] if self.is_done else self.run.targets(self.number)
        if len(targets) > 1 and place in targets:
            self.target = place
            self.line_up.jump(place)
            self.refresh()
            self.ui.host.announce(self.sheet["note"].text)
        else:
            super().press_member(place)

    def refresh(self) -> None:
        is_choosing = not self.is_done and not self.timeline.running
        self.sheet.show(*CHOOSING, when=is_choosing)
        can_take = is_choosing and not self.run.offer_refusal(self.number)
        self.line_up.marked = self.target if can_take else None
        super().refresh()
        if is_choosing:
            self.refresh_offers()

    def refresh_offers(self) -> None:
        run, sheet, wording = self.run, self.sheet, self.outing.wording
        self.offers.show([entries.offer_row(wording, run, number) for number in range(len(run.offers))], self.number)
        sheet["note"].text = entries.offer_note(wording, run, self.number, self.target)
        sheet.show("note", "note_plate", when=bool(sheet["note"].text))
        sheet.show("skip", when=not run.refusal(actions.LEAVE))
        sheet["skip"].text = self.ui.words("night.skip", count=run.coins_for_leaving)
        sheet["take"].text = self.ui.words(f"night.take.{self._verb}")
        sheet["take"].image = "kit/button_grey" if run.offer_refusal(self.number) else "kit/button_green"

    @property
    def _verb(self) -> str:
        kind = self.run.offers[self.number].kind
        return "swap" if kind == "creature" and self.target is not None else kind

    def fit_areas(self) -> None:
        self.stretch("line_up", under="ribbon")
        self.stretch("offers", over="note_plate")
        if not self.is_done and self.run.refusal(actions.LEAVE):
            self.sheet["take"].rect.centerx = self.sheet["onward"].rect.centerx

    def _take(self) -> None:
        self.decide(actions.take(self.number, self.target))

    def decide(self, action: Action) -> None:
        night = self.run.night
        events = self.act(action)
        if events is None:
            return
        self.is_done = self.run.scene != "shop"  # the one place where a second choice follows
        after = self.run.party
        if self.run.night != night:
            after, events, _ = before_dawn(after, events)
        self.ui.host.announce(" ".join(self.tell(events)))
        self.events = events
        self.play(self._act_out(self.show.play(events, after, self.outing.wording, self.sheet["team"])))
        self.refresh()

    def _act_out(self, show: Script) -> Script:
        yield 0
        yield from show
        self.after_show()
        self.refresh()
        self.ui.changed()

    def after_show(self) -> None:
        self._has_left = True
        self.outing.onward()

    def update(self, seconds: float) -> None:
        if self._has_left and not self.sheet["onward"].visible:  # the next screen's art could not be fetched
            self.sheet["onward"].visible = True
            self.ui.changed()
        super().update(seconds)

    def draw(self) -> None:
        with self.ui.painter.group(*self.lighting.jolt):
            super().draw()
            self.show.draw()


class Reward(OfferPage):
    name = "reward"

    def coins_owed(self) -> int:
        gained = (event for event in self.outing.session.events if isinstance(event, Gained))
        return max(0, sum(event.amount for event in gained if event.kind == "coins"))

    def refresh_offers(self) -> None:
        super().refresh_offers()
        is_one_friend = [offer.kind for offer in self.run.offers] == ["creature"]
        self.sheet["title"].text = self.ui.words("night.gained.join" if is_one_friend else "night.reward")

    def shown(self) -> None:
        self.coins.collect(self.sheet["line_up"].rect.center)
        for place in range(len(self.run.party.team)):
            self.line_up.jump(place)


class Rest(OfferPage):
    name = "rest"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing)
        self.scenery = "run_rest"

    def refresh(self) -> None:
        self.sheet["title"].text = self.ui.words("night.stop.rest")
        super().refresh()

    def shown(self) -> None:
        self.ui.sounds.play("rest")

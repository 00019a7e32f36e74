"""The dialogs that are a list: the team with its charms, a rival's moves, and how to play."""

from __future__ import annotations

from game.run import actions
from game.run.content import shipped
from game.run.model import DISH_OF, ROLL, Effect, Rival
from game.run.wording import TERMS, Wording
from game.screens.board.art import PICTURES
from game.screens.mantimon.card.looks import symbol
from game.screens.notice import Dialog
from game.screens.run import entries
from game.screens.run.cast import ART, Cast, boss_art
from game.screens.run.outing import Outing
from game.screens.run.rows import Chip, Row, Rows
from game.ui.director import Director
from game.ui.shelf import Shelved

SHORTEST_ROW = 280  # design units
GUIDE = {
    "goal": "run/emblem",
    "food": PICTURES[DISH_OF["water"]],
    "attack": "run/intent_blow",
    "front": "run/status_shield",
    "intent": "run/intent_stop",
    "heal": PICTURES[ROLL],
    "charms": "run/offer_charm",
    "pay": "run/coin",
}


class ListSheet(Shelved, Dialog):
    art = ART
    first_focus = "close"

    def __init__(self, director: Director) -> None:
        super().__init__(director, "run_list")
        self.cast = Cast(self.ui)
        self.list = Rows(self.sheet["list"], self.cast, self.press, SHORTEST_ROW)
        self.shelves = [self.list]

    def press(self, index: int) -> None:
        self.list.reveal(index)

    def arrange(self) -> None:
        super().arrange()
        self.list.arrange()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.cast.update(seconds)


class TeamSheet(ListSheet):
    name = "team"

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing.director)
        self._outing = outing

    def _can_lead(self, place: int) -> bool:
        return not self._outing.session.ending and not self._outing.run.refusal(actions.front(place))

    def press(self, index: int) -> None:
        super().press(index)
        if self._can_lead(index):
            self._outing.session.apply(actions.front(index))
            self.director.refresh()
            self.ui.host.announce(self.list.rows[index].spoken)

    def refresh(self) -> None:
        run, wording, words = self._outing.run, self._outing.wording, self.ui.words
        party, places = run.party, range(len(run.party.team))
        rows = [
            entries.member_row(wording, party, member, f"member_{place}", words("night.front") * (place == party.front))
            for place, member in enumerate(party.team)
        ]
        rows += [entries.charm_row(wording, charm, f"charm_{place}") for place, charm in enumerate(party.charms)]
        rows += [
            Row(f"level_{level}", "run/stop_boss", wording.say("level", count=level), wording.level(level))
            for level in range(2, run.level + 1)
        ]
        effects = [effect for member in party.team for effect in member.creature.effects]
        effects += [effect for charm in party.charms for effect in entries.effects_of(charm)]
        self.list.show(rows + entries.term_rows(wording, effects))
        self.sheet["title"].text = words("night.team")
        self.sheet["note"].text = words("night.team.lead" if any(map(self._can_lead, places)) else "night.team.note")


class RivalSheet(ListSheet):
    name = "run_rival"

    def __init__(self, outing: Outing, rival: Rival) -> None:
        super().__init__(outing.director)
        self._outing, self._rival = outing, rival
        self.spare_art = boss_art(rival)

    def refresh(self) -> None:
        wording, rival = self._outing.wording, self._rival
        weak = wording.say("tip.weakness", rival=wording.text(rival.name), element=self._element)
        self.list.show([entries.rival_row(wording, rival, weak), *entries.move_rows(wording, rival)])
        self.sheet["title"].text = wording.text(rival.name)
        self.sheet["note"].text = self.ui.words("night.moves.note")

    @property
    def _element(self) -> str:
        return self.ui.words(f"rules.term.{self._rival.weakness}")


class Guide(ListSheet):
    name = "run_guide"

    def refresh(self) -> None:
        words, wording = self.ui.words, Wording(self.ui.words, shipped())
        rows = {
            name: Row(name, icon, words(f"night.guide.{name}"), words(f"night.guide.{name}.text"))
            for name, icon in GUIDE.items()
        }
        diet = (Chip("", (symbol(element), PICTURES[dish])) for element, dish in DISH_OF.items())
        facts = ", ".join(
            f"{words(f'rules.term.{element}')}: {wording.dish(dish)}" for element, dish in DISH_OF.items()
        )
        rows["food"] = rows["food"]._replace(chips=tuple(diet), facts=facts)
        self.list.show([*rows.values(), *entries.term_rows(wording, map(Effect, TERMS))])
        self.sheet["title"].text = words("help.title")
        self.sheet["note"].text = words("night.guide.note")

"""The duel's small dialogs. Those that do not lead out of it keep the screen name "duel"."""

from collections.abc import Callable

from game.cards.formats import Format
from game.cards.puzzles import Puzzle
from game.play.duels.session import Session
from game.routing import routes
from game.routing.routes import Go
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.occasion import Occasion, Seat
from game.screens.mantimon.duel.portrait import draw_portrait
from game.screens.mantimon.duel.rules_help import RulesHelp
from game.screens.notice import Confirm, Dialog
from game.ui.director import Director


class Pause(Dialog):
    name = "duel_pause"
    first_focus = "resume"

    def __init__(
        self, director: Director, go: Go, occasion: Occasion, rules: Format, resign: Callable[[], None] | None
    ) -> None:
        super().__init__(director)
        self._resign = resign
        self.sheet["heading"].text = occasion.heading
        self.sheet.bind(resume=self.back, leave=lambda: go(occasion.home), settings=lambda: go(routes.Settings()))
        self.sheet.bind(rules=lambda: self.director.open(RulesHelp(director, rules)))
        self.sheet.bind(resign=lambda: self.director.open(Confirm(self.director, "duel.resign", self._give_up)))
        self.sheet.show("resign", when=resign is not None)

    def _give_up(self) -> None:
        self.back()
        if self._resign:
            self._resign()


class Privacy(Dialog):
    """Both hands lie face down until the next player says that they have the device."""

    name = "duel"
    first_focus = "ready"

    def __init__(self, director: Director, seat: Seat, ready: Callable[[], None], pause: Callable[[], None]) -> None:
        super().__init__(director, "duel_handover")
        self._seat, self._ready, self._pause = seat, ready, pause
        self.sheet["portrait"].paint = lambda area: draw_portrait(self.ui, seat, area.rect)
        self.sheet.bind(ready=self._take_over, pause=self.back)

    def refresh(self) -> None:
        self.sheet["message"].text = self.ui.words("duel.handover", name=self._seat.name)

    def back(self) -> None:
        self._pause()

    def _take_over(self) -> None:
        self.director.close()
        self._ready()


class Briefing(Dialog):
    """A puzzle's goal, and its hints one by one."""

    name = "duel"
    first_focus = "ok"

    def __init__(self, director: Director, session: Session, puzzle: Puzzle, narrator: Narrator) -> None:
        super().__init__(director, "duel_puzzle")
        self._session, self._puzzle, self._narrator = session, puzzle, narrator
        self.sheet.bind(ok=self.back, hint=self._take_hint)

    def refresh(self) -> None:
        wording, taken = self._narrator.wording, self._puzzle.hints[: self._session.hints_taken]
        self.sheet["title"].text = wording.text(self._puzzle.name)
        self.sheet["goal"].text = self._narrator.goal(self._puzzle)
        hints = [f"{number}. {wording.text(hint)}" for number, hint in enumerate(taken, 1)]
        self.sheet["hints"].text = "\n".join(hints) or self.ui.words("duel.hints", count=len(self._puzzle.hints))
        self.sheet.show("hint", when=len(taken) < len(self._puzzle.hints))

    def _take_hint(self) -> None:
        self.ui.host.announce(self._narrator.wording.text(self._puzzle.hints[self._session.hints_taken]))
        self._session.take_hint()
        self.refresh()

"""The rival's name, the turn's clock, and the line that says what is happening or what to do."""

import math

from game.play.duels.session import Session
from game.screens.mantimon.duel.intent import Intent, needs_target
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.occasion import Seat
from game.screens.mantimon.duel.portrait import draw_portrait
from game.screens.mantimon.duel.table import Table
from game.ui.sheet import Sheet

PATIENCE = 0.5  # seconds before the rival is said to be thinking
LAST_SECONDS = 10


class Hud:
    def __init__(
        self, sheet: Sheet, session: Session, seats: tuple[Seat, Seat], table: Table, intent: Intent, narrator: Narrator
    ) -> None:
        self._ui, self._sheet, self._session, self._seats = sheet.ui, sheet, session, seats
        self._table, self._intent, self._narrator = table, intent, narrator
        self.caption = ""  # the last thing that happened
        self._waited = 0.0
        self._state: object = None

    @property
    def _rival(self) -> Seat:
        return self._seats[1 - self._table.view.seat]

    @property
    def _seconds_left(self) -> int | None:
        deadline = self._session.deadline
        return None if deadline is None else max(0, math.ceil(deadline - self._ui.host.now()))

    def update(self, seconds: float, waiting: bool) -> bool:
        """True when it has something new to say."""
        self._waited = self._waited + seconds if waiting else 0
        before, self._state = self._state, (self._waited > PATIENCE, self._seconds_left, self._session.connection)
        return before != self._state

    def refresh(self, animating: bool) -> None:
        sheet, view, left = self._sheet, self._table.view, self._seconds_left
        sheet["rival_name"].text = self._rival.name
        sheet["message"].text = self._intent.complaint or self._message(animating)
        sheet["message"].style = "gold" if self._intent.complaint else "light"
        clock = [self._ui.words("duel.clock", turn=view.turn, limit=view.format.turn_limit)] if view.turn else []
        if left is not None:
            clock.append(f"{left // 60}:{left % 60:02}")
        sheet["clock"].text = "" if self._session.puzzle else " · ".join(clock)
        sheet["clock"].style = "alarm" if left is not None and left <= LAST_SECONDS else "light"

    def _message(self, animating: bool) -> str:
        intent, words, session = self._intent, self._ui.words, self._session
        held = intent.view.mine.held(intent.selected)
        if session.connection == "reconnecting":
            return words("duel.reconnecting")
        if intent.choice:
            return self._narrator.wording.prompt(intent.choice)
        if intent.retreating:
            return words("duel.tip.retreat")
        if intent.live and held:
            return words("duel.tip.target" if needs_target(held.card) else "duel.tip.play")
        if self._waited > PATIENCE and not (session.watched or session.shared or session.ending):
            return words("duel.thinking", name=self._rival.name)
        if animating or not intent.live:
            return self.caption
        if session.puzzle:
            return self._narrator.goal(session.puzzle)
        kinds = {action.kind for action in intent.view.legal if intent.allows(action)}
        plays, attacks = bool(kinds - {"attack", "retreat", "pass"}), "attack" in kinds
        return words(f"duel.tip.{('end', 'attack', 'cards', 'both')[attacks + 2 * plays]}")

    def draw(self) -> None:
        draw_portrait(self._ui, self._rival, self._sheet["rival_portrait"].rect)

"""What the player is in the middle of doing: the card in their fingers, their picks so far, and what may come next."""

from collections.abc import Callable
from typing import NamedTuple

from game.cards.actions import Action
from game.cards.card import Card
from game.cards.refusals import attempt, why_not
from game.cards.state import Choice
from game.play.duels.session import Session
from game.screens.mantimon.duel.narration import Narrator
from game.ui.context import Ui


class Offer(NamedTuple):
    """What the inspector's button would do with the selected card."""

    action: Action
    words: str


def needs_target(card: Card) -> bool:
    return card.kind in ("energy", "tool") or card.stage > 0


class Intent:
    def __init__(self, ui: Ui, session: Session, narrator: Narrator, send: Callable[[Action], None]) -> None:
        self._ui, self._session, self._narrator, self._send = ui, session, narrator, send
        self.view = session.opening  # the latest, which the table may not have reached
        self.live = False  # the player may act
        self.selected: int | None = None
        self.picks: list[int] = []
        self.retreating = False
        self.asked_about = ""  # the id of the move that is being explained
        self.complaint = ""
        self.complained_at = 0.0

    @property
    def choice(self) -> Choice | None:
        return self.view.choice if self.live else None

    def drop(self) -> None:
        self.selected, self.retreating, self.complaint, self.asked_about = None, False, "", ""

    # What is allowed

    def objection(self, action: Action) -> str:
        if not self.live:
            return self._ui.words("duel.wait")
        if refusal := why_not(self.view, action):
            return self._narrator.wording.refusal(refusal)
        advice = self._session.advice
        return self._ui.words("duel.follow_lesson") if advice and not self._alike(action, advice.action) else ""

    def allows(self, action: Action) -> bool:
        if not self.live or why_not(self.view, action):
            return False
        return not self._session.advice or self._alike(action, self._session.advice.action)

    def _alike(self, first: Action, second: Action) -> bool:
        """Two copies of a card in the hand are as good as each other."""
        return self._essence(first) == self._essence(second)

    def _essence(self, action: Action) -> object:
        picks = [self._face(uid) for uid in action.picks]
        order = picks[:1] if self.view.turn == 0 else []
        return action.kind, self._face(action.card), action.target, action.attack, order, sorted(picks)

    def _face(self, uid: int | None) -> str:
        shown = self.view.choice.cards if self.view.choice and self.view.choice.zone != "play" else ()
        return next((piece.card.id for piece in (*self.view.mine.hand, *shown) if piece and piece.uid == uid), str(uid))

    def ways(self, uid: int) -> list[Action]:
        """To play this card from the hand."""
        piece = self.view.mine.held(uid)
        if piece is None or self.choice:
            return []
        targets = [creature.uid for creature in self.view.mine.creatures] if needs_target(piece.card) else [None]
        return [action for target in targets if self.allows(action := attempt(self.view, uid, target))]

    def retreats(self) -> list[Action]:
        tries = (Action("retreat", target=creature.uid) for creature in self.view.mine.bench)
        return [action for action in tries if self.allows(action)]

    def pickable(self, option: int) -> bool:
        choice, advice = self.choice, self._session.advice
        if choice is None or option not in choice.options or option in self.picks:
            return False
        if advice:
            wanted = advice.action.picks[len(self.picks) :]
            return self._face(option) in map(self._face, wanted[:1])
        return len(self.picks) < choice.maximum

    @property
    def answer(self) -> Action:
        return Action("choose", picks=tuple(self.picks))

    def inviting(self) -> set[int]:
        """The cards that a tap would do something with."""
        view, choice = self.view, self.choice
        if not self.live:
            return set()
        if choice:
            return set(filter(self.pickable, choice.options))
        aimed = self.retreats() if self.retreating else self.ways(self.selected) if self.selected is not None else []
        if targets := {action.target for action in aimed if action.target is not None}:
            return targets
        owners = [creature.uid for creature in view.mine.creatures] + ([view.stadium.uid] if view.stadium else [])
        able = {uid for uid in owners if self.allows(Action("ability", uid))}
        return able | {piece.uid for piece in view.mine.hand if piece and self.ways(piece.uid)}

    def offer(self) -> Offer | None:
        uid = self.selected
        if uid is None or self.choice:
            return None
        if len(ways := self.ways(uid)) == 1:
            return Offer(ways[0], f"duel.use.{ways[0].kind}")
        for action in (Action("ability", uid), Action("retreat", target=uid)):
            if self.allows(action):
                return Offer(action, f"duel.use.{action.kind}")
        return None

    # What the player does

    def remind(self, text: str) -> None:
        self.complaint, self.complained_at = text, self._ui.host.now()
        self._ui.host.announce(text)

    def complain(self, text: str) -> None:
        self._ui.sounds.play("refuse")
        self.remind(text)

    def act(self, action: Action) -> None:
        if objection := self.objection(action):
            self.complain(objection)
            return
        self.drop()
        self._send(self._session.advice.action if self._session.advice else action)

    def touch(self, uid: int) -> None:
        choice, mine = self.choice, self.view.mine
        held = mine.held(self.selected)
        if choice and choice.zone in ("hand", "play") and uid in choice.options:
            self.pick(uid)
        elif self.live and self.retreating and mine.creature(uid) in mine.bench:
            self.act(Action("retreat", target=uid))
        elif self.live and not choice and held and needs_target(held.card) and mine.creature(uid):
            self.act(attempt(self.view, held.uid, uid))
        elif uid == self.selected:
            self.drop()
        else:
            self.select(uid)

    def select(self, uid: int) -> None:
        self.drop()
        self.selected = uid
        self._ui.sounds.play("select")
        is_option = self.choice is not None and self.choice.zone == "hand" and uid in self.choice.options
        if self.live and self.view.mine.held(uid) and not (self.ways(uid) or is_option):
            self.remind(self._ui.words("duel.not_an_option") if self.choice else self._why_unplayable(uid))

    def _why_unplayable(self, uid: int) -> str:
        piece, creatures = self.view.mine.held(uid), self.view.mine.creatures
        target = None
        if piece and needs_target(piece.card):
            fitting = [creature for creature in creatures if piece.card.evolves_from in ("", creature.card.id)]
            target = fitting[0].uid if fitting else None
        return self.objection(attempt(self.view, uid, target))

    def play(self, uid: int, target: int | None) -> None:
        """A card from the hand was let go over the table, on a creature of the player's or on none."""
        piece, ways = self.view.mine.held(uid), self.ways(uid)
        if self.choice:
            self.touch(uid)
        elif piece and needs_target(piece.card) and target is not None:
            self.act(attempt(self.view, uid, target))
        elif len(ways) == 1:
            self.act(ways[0])
        elif ways:
            self.select(uid)
        elif piece:
            self.complain(self._why_unplayable(uid))

    def pick(self, option: int) -> None:
        choice = self.choice
        if choice is None:
            return
        self.drop()
        if option in self.picks:
            self.picks.remove(option)
        elif choice.maximum == 1 and not self._session.advice:
            self.picks = [option]
        elif self.pickable(option):
            self.picks.append(option)
        else:
            full = self._ui.words("duel.enough", count=choice.maximum)
            self.complain(self._ui.words("duel.follow_lesson") if self._session.advice else full)
            return
        self._ui.sounds.play("card_place" if choice.reason == "setup" else "select")
        if self.picks and choice.zone == "play" and choice.minimum == choice.maximum == 1:
            self.act(self.answer)

    def retreat(self) -> None:
        retreats = self.retreats()
        was_retreating = self.retreating
        self.drop()
        if retreats:
            self.retreating = not was_retreating
            self._ui.sounds.play("select")
        else:
            self.complain(self.objection_to_retreat())

    def objection_to_retreat(self) -> str:
        bench = self.view.mine.bench
        return "" if self.retreats() else self.objection(Action("retreat", target=bench[0].uid if bench else None))

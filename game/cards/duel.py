"""A duel between two seats. It is its cards, its luck and its actions: the same three give the same duel."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from game.cards import setup
from game.cards.acting import perform
from game.cards.actions import MALFORMED, RESIGN, Action, Refusal, Refused, well_formed
from game.cards.catalogue import catalogue
from game.cards.codec import Cards
from game.cards.decks import Deck, deck_problems
from game.cards.effects.readings import forecast
from game.cards.events import Event, Outcome
from game.cards.formats import Format
from game.cards.legal import in_listed_order, legal_actions, waiting
from game.cards.luck import Luck, luck_from_json
from game.cards.refusals import why_not
from game.cards.saving import cards_of, position_to_json, state_from_json
from game.cards.state import Side, State
from game.cards.stats import retreat_cost
from game.cards.view import SideView, View
from game.cards.wording import Wording
from game.core.checked import ContentError, Problem


class Duel:
    __slots__ = ("_legal", "state")

    def __init__(self, state: State) -> None:
        self.state = state  # holds every secret
        self._legal: dict[int, tuple[Action, ...]] = {}

    @classmethod
    def deal(cls, decks: Sequence[Deck], rules: Format, luck: Luck) -> tuple[Duel, list[Event]]:
        problems = [
            Problem(f"deck of seat {seat}", "", Wording("en").deck_problem(problem))
            for seat, deck in enumerate(decks)
            for problem in deck_problems(deck, rules)
        ]
        if problems:
            raise ContentError(*problems)
        return cls.deal_from(catalogue(), decks, rules, luck)

    @classmethod
    def deal_from(cls, cards: Cards, decks: Sequence[Deck], rules: Format, luck: Luck) -> tuple[Duel, list[Event]]:
        """For decks that have been accepted already, perhaps under earlier rules."""
        # Sorted, because a database may give a deck back in another order.
        piles = [[cards[name] for name in sorted(deck) for _ in range(deck[name])] for deck in decks]
        state = setup.deal(piles, rules, luck)
        return cls(state), state.events

    @property
    def format(self) -> Format:
        return self.state.format

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def waiting(self) -> tuple[int, ...]:
        return waiting(self.state)

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """All but resigning, which is always allowed."""
        legal = self._legal.get(seat)
        if legal is None:
            legal = self._legal[seat] = tuple(legal_actions(self.state, seat))
        return legal

    def apply(self, seat: int, action: Action) -> list[Event]:
        """Raises `Refused` and changes nothing if the action is not legal. Pass the events through `seen_by`."""
        if type(seat) is not int or not 0 <= seat <= 1:
            raise Refused(MALFORMED)
        for listed in self.legal_actions(seat):
            if listed is action:
                break
        else:
            action = self._checked(seat, action)
        self._legal = {}
        return perform(self.state, seat, action)

    def _checked(self, seat: int, action: Action) -> Action:
        if not well_formed(action):
            raise Refused(MALFORMED)
        if choice := self.state.sides[seat].choice:
            action = action._replace(picks=in_listed_order(choice, action.picks))
        if action in self.legal_actions(seat) or (action == RESIGN and not self.outcome):
            return action
        raise Refused(why_not(self.view(seat), action) or Refusal("not_now"))

    def view(self, seat: int) -> View:
        state = self.state
        own = state.sides[seat]
        attacks = own.active.card.attacks if own.active else ()
        unseen = own.deck + own.prizes[own.face_up :]
        return View(
            seat=seat,
            format=state.format,
            turn=state.turn,
            current=state.current,
            waiting=self.waiting,
            sides=(self._side_view(state.sides[0], seat), self._side_view(state.sides[1], seat)),
            stadium=state.stadium,
            stadium_owner=state.stadium_owner,
            done=state.done,
            used=state.used,
            legal=self.legal_actions(seat),
            choice=own.choice,
            forecast=tuple(forecast(state, seat, attack) for attack in attacks),
            outcome=state.outcome,
            unseen=tuple(sorted((piece.card for piece in unseen), key=lambda card: card.id)),
            agenda=tuple(state.agenda),
            bonus=state.bonus,
        )

    def _side_view(self, side: Side, viewer: int) -> SideView:
        own = side.seat == viewer
        return SideView(
            hand=tuple(side.hand) if own else (None,) * len(side.hand),
            deck=len(side.deck),
            prizes=len(side.prizes),
            discard=tuple(side.discard),
            face_down=tuple(side.face_down) if own else (None,) * len(side.face_down),
            playing=tuple(side.playing),
            active=side.active.copy() if side.active else None,
            bench=tuple(creature.copy() for creature in side.bench),
            retreat_cost=retreat_cost(self.state, side),
            face_up=tuple(side.prizes[: side.face_up]),
            handicap=side.handicap,
        )

    def copy(self) -> Duel:
        return Duel(self.state.copy())

    def to_json(self) -> dict[str, object]:
        return position_to_json(self.state) | {"cards": cards_of(self.state)}

    @classmethod
    def from_json(cls, data: object, revive_luck: Callable[[Mapping[str, object]], Luck] = luck_from_json) -> Duel:
        return cls(state_from_json(data, revive_luck))

"""The duel in words: the log, labels, and what a screen reader is told. All of it comes from one player's view."""

from collections.abc import Sequence

from game.cards.card import Card, Piece
from game.cards.events import Ended, Event, Moved, Outcome, Revealed, TurnBegan, seen_by
from game.cards.puzzles import Puzzle
from game.cards.state import Creature
from game.cards.view import SideView, View
from game.cards.wording import Wording
from game.play.duels.session import Session
from game.screens.mantimon.duel.badges import statuses
from game.screens.mantimon.duel.house_rules import changes
from game.screens.mantimon.duel.lines import Line
from game.screens.mantimon.duel.occasion import Seat
from game.ui.context import Ui

ONLOOKER = -1


class Narrator:
    def __init__(self, ui: Ui, session: Session, seats: tuple[Seat, Seat]) -> None:
        self._ui, self._seats, self._shared = ui, seats, session.shared
        self._session, self.watched = session, session.watched
        self._you = ONLOOKER if session.shared else session.opening.seat
        self._wording = Wording(ui.words.language)
        self._language = ui.words.language

    @property
    def wording(self) -> Wording:
        if self._language != self._ui.words.language:
            self._language = self._ui.words.language
            self._wording = Wording(self._language)
        return self._wording

    @property
    def names(self) -> list[str | None]:
        return [None if index == self._you else seat.name for index, seat in enumerate(self._seats)]

    def event(self, event: Event) -> str:
        """Two players on one device share a log, so it keeps the secrets of both."""
        event = seen_by([event], self._you)[0]
        # Lines are spoken one after another, so each must be a whole sentence.
        match event:
            case TurnBegan(seat, turn):
                return self._about(seat, "duel.said.turn", turn=turn)
            case Revealed(seat, cards):
                return self._about(seat, "duel.said.revealed", cards=self.listed(cards))
            case Moved(seat, (None,), why="prize"):
                return self._about(seat, "duel.said.prize")
            case Ended(outcome):
                return self.outcome(outcome)
        return self.wording.event(event, self.names)

    def outcome(self, outcome: Outcome) -> str:
        if self._session.timed_out and outcome.winner is not None:
            return self._about(1 - outcome.winner, "online.timed_out")
        return self.wording.outcome(outcome, self.names)

    def _about(self, seat: int, key: str, **values: object) -> str:
        return self._ui.words(f"{key}.yours" if seat == self._you else key, name=self._seats[seat].name, **values)

    def listed(self, pieces: Sequence[Piece]) -> str:
        return ", ".join(self.wording.name(piece.card) for piece in pieces)

    def log(self, events: Sequence[Event]) -> list[Line]:
        return [Line(text, heading=isinstance(event, TurnBegan)) for event in events if (text := self.event(event))]

    def whose_turn(self, seat: int) -> str:
        words = self._ui.words
        return words("duel.your_turn") if seat == self._you else words("duel.their_turn", name=self._seats[seat].name)

    def goal(self, puzzle: Puzzle) -> str:
        words = self._ui.words
        flips = ", ".join(words("duel.heads" if heads else "duel.tails") for heads in puzzle.flips)
        return self.wording.goal(puzzle) + (" " + words("duel.flips", flips=flips) if flips else "")

    def remark(self, key: str) -> str:
        return self._ui.words(f"duel.{key}") if key else ""

    def ability_name(self, card: Card) -> str:
        name = card.abilities[0].name if card.abilities else None
        return self.wording.text(name or card.name)

    def state(self, creature: Creature) -> list[str]:
        words, wording = self._ui.words, self.wording
        facts = [words("duel.hp", left=creature.hp_left, full=creature.card.hp)]
        if creature.energy:
            elements = ", ".join(wording.term(piece.card.element) for piece in creature.energy)
            facts.append(words("duel.energy", elements=elements))
        if creature.tool:
            facts.append(wording.name(creature.tool.card))
        if creature.card.prizes > 1:
            facts.append(words("face.worth", count=creature.card.prizes))
        return facts + [wording.term(status) for status in statuses(creature)]

    def creature(self, creature: Creature, zone: str, near: bool) -> str:
        place = self._ui.words(f"duel.place.{zone}" if near else f"duel.place.rival_{zone}")
        return f"{place}: {self.wording.name(creature.card)}, {', '.join(self.state(creature))}"

    def summary(self, view: View) -> list[str]:
        words, rules = self._ui.words, view.format
        lines = [words("duel.turn", turn=view.turn, limit=rules.turn_limit) if view.turn else words("duel.setup")]
        for seat in (view.seat, 1 - view.seat):
            side = view.sides[seat]
            counts = [words("duel.side.hand", count=len(side.hand)), words("duel.side.deck", count=side.deck)]
            if view.turn or side.prizes:  # they are set aside only when both players are ready
                counts.insert(0, words("duel.side.prizes", count=side.prizes))
            lines.append(self._about(seat, "duel.side", counts=", ".join(counts)))
        if house := changes(rules, words):
            lines.append(" ".join((f"{words('stall.house')}.", *house)))
        return lines


def describe_view(view: View) -> dict[str, object]:
    """For the snapshot."""
    choice = view.choice
    return {
        "seat": view.seat,
        "turn": view.turn,
        "current": view.current,
        "mine": _describe_side(view.mine) | {"cards": [piece.card.id for piece in view.mine.hand if piece]},
        "theirs": _describe_side(view.theirs),
        "stadium": view.stadium and view.stadium.card.id,
        "choice": choice and {"reason": choice.reason, "minimum": choice.minimum, "maximum": choice.maximum},
    }


def _describe_side(side: SideView) -> dict[str, object]:
    return {
        "hand": len(side.hand),
        "deck": side.deck,
        "prizes": side.prizes,
        "face_up": [piece.card.id for piece in side.face_up],
        "discard": len(side.discard),
        "active": side.active and _describe_creature(side.active),
        "bench": [_describe_creature(creature) for creature in side.bench],
    }


def _describe_creature(creature: Creature) -> dict[str, object]:
    energy = [piece.card.element for piece in creature.energy]
    return {"card": creature.card.id, "hp": creature.hp_left, "energy": energy, "conditions": statuses(creature)}

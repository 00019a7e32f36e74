"""From two decks to the first turn."""

from collections.abc import Sequence

from game.cards import table
from game.cards.card import Card, Effect, Piece
from game.cards.effects.registry import Handler, rule
from game.cards.events import Moved, Mulligan, ShortHanded
from game.cards.formats import Format
from game.cards.luck import Luck
from game.cards.state import Choice, Side, State, Task
from game.cards.turns import begin_turn


def deal(decks: Sequence[Sequence[Card]], rules: Format, luck: Luck) -> State:
    """Each deck needs a basic creature. If the luck does not shuffle, it is drawn in the order given."""
    first, second = (_numbered(cards, seat * len(decks[0]), luck) for seat, cards in enumerate(decks))
    state = State(rules, luck, (Side(0, first), Side(1, second)))
    mulligans = [_opening_hand(state, side) for side in state.sides]
    state.agenda.append(Task(Effect("start"), 0))
    if rules.open_mulligans and (extra := mulligans[1] - mulligans[0]):
        state.agenda.append(Task(Effect("extra_draw", abs(extra)), 0 if extra > 0 else 1))
    state.agenda.append(Task(Effect("setup"), 0))
    for side in state.sides:
        basics = tuple(piece for piece in side.hand if piece.card.basic)
        uids = tuple(piece.uid for piece in basics)
        side.choice = Choice(side.seat, "setup", "hand", uids, 1, min(len(uids), rules.bench + 1), basics)
    return state


def _numbered(cards: Sequence[Card], first_uid: int, luck: Luck) -> list[Piece]:
    uids = list(range(first_uid, first_uid + len(cards)))
    luck.shuffle(uids)
    return list(map(Piece, uids, cards))[::-1]


def _opening_hand(state: State, side: Side) -> int:
    """Returns how many hands had no basic creature."""
    size = state.format.hand
    mulligans = 0
    table.shuffle(state, side)
    while not any(piece.card.basic for piece in side.deck[-size:]):
        mulligans += 1
        if state.format.open_mulligans:
            state.events.append(Mulligan(side.seat, tuple(side.deck[-size:])))
        # Under the deck first, so that even a stacked one comes to a basic creature.
        side.deck = side.deck[-size:] + side.deck[:-size]
        state.luck.shuffle(side.deck)
    table.draw(state, side, size, "deal")
    return mulligans


@rule("setup")
class Setup(Handler):
    """Both players answer this one, in either order."""

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[choice.seat]
        cards = table.take(side.hand, picks)
        side.face_down += cards
        state.events.append(Moved(side.seat, cards, "hand", "face_down", "setup", secret=True))
        if state.sides[1 - side.seat].choice:
            state.agenda.append(task)
            return
        teams = [sum(piece.card.kind == "creature" for piece in state.pieces(seat)) for seat in (0, 1)]
        for side in state.sides:
            count = state.format.prizes_for(teams[side.seat], teams[1 - side.seat])
            side.prizes = [side.deck.pop() for _ in range(count)]
            side.handicap = count - state.format.prizes
            if side.handicap > 0:
                state.events.append(ShortHanded(side.seat, side.handicap))
            state.events.append(Moved(side.seat, (None,) * len(side.prizes), "deck", "prizes", "deal"))


@rule("extra_draw")
class ExtraDraw(Handler):
    def run(self, state: State, task: Task) -> None:
        most = min(task.effect.amount, len(state.sides[task.seat].deck))
        table.ask(state, task, "extra_draw", "number", range(most + 1))

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        table.draw(state, state.sides[task.seat], picks[0])


@rule("start")
class Start(Handler):
    def run(self, state: State, task: Task) -> None:
        starter = 0 if table.flip(state, 0, "start") else 1
        for side in state.sides:
            for piece in side.face_down:
                table.enter_play(state, side, piece, "face_down", "reveal")
            side.face_down = []
        begin_turn(state, starter)

"""Effects that turn prizes face up, and take them."""

from game.cards import table
from game.cards.card import Effect
from game.cards.effects.judging import DRAW, HELP, Judge
from game.cards.effects.registry import PICKS, CardEffect, Phrasing, effect
from game.cards.events import Moved, Revealed
from game.cards.state import Choice, State, Task

WORTH_A_WISH = 20  # the AI leaves a prize that it wants less than this


@effect("reveal")
class Reveal(CardEffect):
    """The player's own prizes, and the rival's once those are all face up."""

    params = (PICKS,)

    def useful(self, state: State, task: Task) -> bool:
        return any(side.face_up < len(side.prizes) for side in state.sides)

    def run(self, state: State, task: Task) -> None:
        left = task.effect.count
        for side in (state.sides[task.seat], state.sides[1 - task.seat]):
            if cards := tuple(side.prizes[side.face_up : side.face_up + left]):
                side.face_up += len(cards)
                left -= len(cards)
                state.events.append(Revealed(side.seat, cards))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.reveal", count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 6 * effect.count

    def priority(self, effect: Effect, judge: Judge) -> float:
        return DRAW


@effect("wish")
class Wish(CardEffect):
    """Takes a face-up prize. The deck's top card replaces it, face down, so nobody is nearer to winning."""

    def useful(self, state: State, task: Task) -> bool:
        side = state.sides[task.seat]
        return bool(side.face_up and side.deck)

    def run(self, state: State, task: Task) -> None:
        if self.useful(state, task):
            side = state.sides[task.seat]
            shown = side.prizes[: side.face_up]
            table.ask(state, task, "wish", "prizes", [piece.uid for piece in shown], cards=shown)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        cards = table.take(side.prizes, picks)
        side.face_up -= 1
        side.hand += cards
        side.prizes.append(side.deck.pop())
        state.events.append(Moved(side.seat, cards, "prizes", "hand", "wish"))
        state.events.append(Moved(side.seat, (None,), "deck", "prizes", "wish"))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.wish")

    def worth(self, effect: Effect) -> float:
        return 6

    def priority(self, effect: Effect, judge: Judge) -> float:
        side = judge.side
        wanted = any(judge.want(piece.card) >= WORTH_A_WISH for piece in side.prizes[: side.face_up])
        return DRAW - 20 if wanted else HELP if len(side.hand) < 2 else -5

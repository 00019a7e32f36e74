"""Effects that move cards between the deck, the hand and the discard pile."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from game.cards import table
from game.cards.card import Card, Effect, Piece
from game.cards.effects.judging import DRAW, HELP, POINTLESS, Judge
from game.cards.effects.registry import PICKS, THEN, CardEffect, Param, Phrasing, effect, priority_of, useful, worth_of
from game.cards.events import Moved
from game.cards.state import Choice, State, Task

# No filter finds an item, so no turn can go on for ever.
FILTERS: dict[str, Callable[[Card], bool]] = {
    "creature": lambda card: card.kind == "creature",
    "basic": lambda card: card.basic,
    "evolution": lambda card: card.stage > 0,
    "energy": lambda card: card.kind == "energy",
    "tool": lambda card: card.kind == "tool",
    "salvage": lambda card: card.kind in ("creature", "energy", "tool"),
}
WHAT = Param("what", "what", tuple(FILTERS))
SEVERAL = Param("count", "count", range(1, 9), 1)
LOW_DECK = 4  # the AI digs no deeper
JUNK = 13  # the AI parts with a card that it wants less than this


def offer(pile: Iterable[Piece], what: str, most: int) -> list[Piece]:
    """The cards that match, with no more copies of one than could be taken, in an order that hides the pile's."""
    wanted = FILTERS[what]
    copies: dict[Card, int] = {}
    offered = []
    for _, _, piece in sorted([(piece.card.id, piece.uid, piece) for piece in pile if wanted(piece.card)]):
        copies[piece.card] = seen = copies.get(piece.card, 0) + 1
        if seen <= most:
            offered.append(piece)
    return offered


class FromDeck(CardEffect):
    turn_order: ClassVar[int] = DRAW

    def useful(self, state: State, task: Task) -> bool:
        return bool(state.sides[task.seat].deck)

    def priority(self, effect: Effect, judge: Judge) -> float:
        return self.turn_order if len(judge.side.deck) > LOW_DECK else POINTLESS


@effect("draw")
class Draw(FromDeck):
    params = (SEVERAL,)

    def run(self, state: State, task: Task) -> None:
        table.draw(state, state.sides[task.seat], task.effect.count)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.draw", count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 6 * effect.count


@effect("redraw")
class Redraw(FromDeck):
    """Shuffles the hand into the deck, and draws a new one."""

    params = (SEVERAL,)

    def run(self, state: State, task: Task) -> None:
        side = state.sides[task.seat]
        if cards := tuple(side.hand):
            side.hand.clear()
            side.deck += cards
            state.events.append(Moved(side.seat, cards, "hand", "deck", "return", secret=True))
        table.shuffle(state, side, known=len(cards))
        table.draw(state, side, task.effect.count)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.redraw", count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 2 * effect.count

    def priority(self, effect: Effect, judge: Judge) -> float:
        """Once all else in the hand has been played."""
        side = judge.side
        return HELP - 50 if len(side.hand) <= effect.count or len(side.deck) < LOW_DECK else POINTLESS


@effect("search")
class Search(FromDeck):
    """Asks even when nothing matches, or the other player would learn that from the lack of a pause."""

    params: ClassVar[tuple[Param, ...]] = (WHAT, PICKS)
    turn_order = DRAW - 10  # after drawing, which may bring what it would have taken

    def room(self, state: State, task: Task) -> int:
        return task.effect.count

    def useful(self, state: State, task: Task) -> bool:
        return bool(state.sides[task.seat].deck) and self.room(state, task) > 0

    def run(self, state: State, task: Task) -> None:
        if self.useful(state, task):
            most = self.room(state, task)
            found = offer(state.sides[task.seat].deck, task.effect.what or "basic", most)
            uids = [piece.uid for piece in found]
            table.ask(state, task, task.effect.name, "deck", uids, (0, min(most, len(found))), found)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        if cards := table.take(side.deck, picks):
            side.hand += cards
            state.events.append(Moved(side.seat, cards, "deck", "hand", "search"))
        table.shuffle(state, side)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.search", count=effect.count, what=words.say(f"what.{effect.what}", count=effect.count))

    def worth(self, effect: Effect) -> float:
        return 8 * effect.count


@effect("summon")
class Summon(Search):
    """Basic creatures, from the deck to the bench."""

    params = (PICKS,)
    turn_order = DRAW

    def room(self, state: State, task: Task) -> int:
        return min(task.effect.count, state.format.bench - len(state.sides[task.seat].bench))

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        for piece in table.take(side.deck, picks):
            table.enter_play(state, side, piece, "deck", "search")
        table.shuffle(state, side)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.summon", count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 9 * effect.count


@effect("look")
class Look(FromDeck):
    params = (Param("at", "amount", range(2, 8)), Param("keep", "count", range(1, 4), 1))

    def run(self, state: State, task: Task) -> None:
        top = state.sides[task.seat].deck[: -task.effect.amount - 1 : -1]
        uids = tuple(piece.uid for piece in top)
        keep = task.effect.count
        if len(top) > keep:
            table.ask(state, task, "look", "deck", uids, (keep, keep), top)
        else:
            table.draw(state, state.sides[task.seat], len(top), "look")

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        cards = table.take(side.deck, picks)
        side.hand += cards
        state.events.append(Moved(side.seat, cards, "deck", "hand", "look", secret=True))
        table.shuffle(state, side, known=len(choice.cards) - len(cards))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.look", amount=effect.amount, count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 8


@effect("recover")
class Recover(CardEffect):
    params = (WHAT, PICKS)

    def useful(self, state: State, task: Task) -> bool:
        wanted = FILTERS[task.effect.what]
        return any(wanted(piece.card) for piece in state.sides[task.seat].discard)

    def run(self, state: State, task: Task) -> None:
        most = task.effect.count
        found = offer(state.sides[task.seat].discard, task.effect.what, most)
        uids = tuple(piece.uid for piece in found)
        if len(found) > most:
            table.ask(state, task, "recover", "discard", uids, (most, most), found)
        elif found:
            self._recover(state, task.seat, uids)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        self._recover(state, task.seat, picks)

    def _recover(self, state: State, seat: int, uids: tuple[int, ...]) -> None:
        side = state.sides[seat]
        cards = table.take(side.discard, uids)
        side.hand += cards
        state.events.append(Moved(seat, cards, "discard", "hand", "recover"))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(
            "effect.recover", count=effect.count, what=words.say(f"what.{effect.what}", count=effect.count)
        )

    def worth(self, effect: Effect) -> float:
        return 4 * effect.count


@effect("discard")
class Discard(CardEffect):
    """A price: with too few cards in hand, nothing happens."""

    params = (PICKS, THEN)

    def useful(self, state: State, task: Task) -> bool:
        hand = state.sides[task.seat].hand
        spare = len(hand) - (task.source in hand)
        return spare >= task.effect.count and useful(state, task.effect.then, task.seat, task.source)

    def run(self, state: State, task: Task) -> None:
        hand, count = state.sides[task.seat].hand, task.effect.count
        uids = tuple(piece.uid for piece in hand)
        if len(hand) > count:
            table.ask(state, task, "discard", "hand", uids, (count, count), hand)
        elif len(hand) == count:
            self._pay(state, task, uids)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        self._pay(state, task, picks)

    def _pay(self, state: State, task: Task, uids: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        cards = table.take(side.hand, uids)
        side.discard += cards
        state.events.append(Moved(side.seat, cards, "hand", "discard", "discard"))
        table.queue_branch(state, task, task.effect.then)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.discard", count=effect.count, then=words.clauses(effect.then))

    def worth(self, effect: Effect) -> float:
        return worth_of(effect.then) / 2

    def priority(self, effect: Effect, judge: Judge) -> float:
        wants = sorted([judge.want(piece.card) for piece in judge.side.hand])
        # A trainer that is being played is itself among the least wanted.
        dearest = wants[min(len(wants) - 1, effect.count - (judge.source is not None))]
        cheap = dearest < max(JUNK, worth_of(effect.then) / effect.count)
        return min(HELP, priority_of(effect.then, judge)) if cheap else POINTLESS / 2

    def rate_card(self, judge: Judge, card: Card) -> float:
        return -judge.want(card)


@effect("mill")
class Mill(CardEffect):
    params = (SEVERAL,)

    def useful(self, state: State, task: Task) -> bool:
        return bool(state.sides[1 - task.seat].deck)

    def run(self, state: State, task: Task) -> None:
        side = state.sides[1 - task.seat]
        if cards := tuple(side.deck.pop() for _ in side.deck[: task.effect.count]):
            side.discard += cards
            state.events.append(Moved(side.seat, cards, "deck", "discard", "discard"))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.mill", count=effect.count)

    def worth(self, effect: Effect) -> float:
        return 2 * effect.count

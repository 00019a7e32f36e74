"""Effects that move cards between the deck, the hand and the discard pile."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from game.cards import table
from game.cards.card import Card, Piece
from game.cards.effects.registry import PICKS, THEN, Handler, Param, effect, useful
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


class FromDeck(Handler):
    def useful(self, state: State, task: Task) -> bool:
        return bool(state.sides[task.seat].deck)


@effect("draw")
class Draw(FromDeck):
    params = (SEVERAL,)

    def run(self, state: State, task: Task) -> None:
        table.draw(state, state.sides[task.seat], task.effect.count)


@effect("search")
class Search(Handler):
    """Asks even when nothing matches, or the other player would learn that from the lack of a pause."""

    params: ClassVar[tuple[Param, ...]] = (WHAT, PICKS)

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


@effect("summon")
class Summon(Search):
    """Basic creatures, from the deck to the bench."""

    params = (PICKS,)

    def room(self, state: State, task: Task) -> int:
        return min(task.effect.count, state.format.bench - len(state.sides[task.seat].bench))

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        for piece in table.take(side.deck, picks):
            table.enter_play(state, side, piece, "deck", "search")
        table.shuffle(state, side)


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
            table.draw(state, state.sides[task.seat], keep, "look")

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side = state.sides[task.seat]
        cards = table.take(side.deck, picks)
        side.hand += cards
        state.events.append(Moved(side.seat, cards, "deck", "hand", "look", secret=True))
        table.shuffle(state, side)


@effect("recover")
class Recover(Handler):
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


@effect("discard")
class Discard(Handler):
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
        table.queue(state, task.effect.then, task.seat, task.source)


@effect("mill")
class Mill(Handler):
    params = (SEVERAL,)

    def useful(self, state: State, task: Task) -> bool:
        return bool(state.sides[1 - task.seat].deck)

    def run(self, state: State, task: Task) -> None:
        side = state.sides[1 - task.seat]
        if cards := tuple(side.deck.pop() for _ in side.deck[: task.effect.count]):
            side.discard += cards
            state.events.append(Moved(side.seat, cards, "deck", "discard", "discard"))

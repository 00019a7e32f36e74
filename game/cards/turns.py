"""What the rules do by themselves: knockouts, promotion, the checkup between turns, and the end."""

from game.cards import table
from game.cards.card import Effect
from game.cards.effects.creatures import OnCreatures
from game.cards.effects.registry import Handler, rule
from game.cards.events import Ended, Ending, KnockedOut, Moved, Outcome, TurnBegan, Win
from game.cards.state import Creature, Side, State, Task

POISON = 10
BURN = 20
CONFUSION = 30

KNOCKOUTS = Task(Effect("knockouts"), 0)
CHECKUP = Task(Effect("checkup"), 0)
NEXT_TURN = Task(Effect("next_turn"), 0)
PROMOTE = Effect("promote", target="own_benched")
SPENT = Effect("spent")


def end(state: State, winner: int | None, *reasons: Ending) -> None:
    state.outcome = Outcome(winner, reasons)
    state.agenda.clear()
    for side in state.sides:
        side.choice = None
    state.events.append(Ended(state.outcome))


def begin_turn(state: State, seat: int) -> None:
    state.turn += 1
    state.current = seat
    state.done = state.used = ()
    state.events.append(TurnBegan(seat, state.turn))
    side = state.sides[seat]
    if side.deck:
        table.draw(state, side, 1)
    elif "deck" in state.format.wins:
        end(state, 1 - seat, "deck")


@rule("checkup")
class Checkup(Handler):
    def run(self, state: State, task: Task) -> None:
        order = (state.sides[state.current], state.sides[1 - state.current])
        for side in order:
            if side.active and side.active.conditions:
                self._conditions(state, side.seat, side.active)
        state.agenda += (NEXT_TURN, KNOCKOUTS)
        for side in reversed(order):
            if state.stadium and "between" in state.stadium.card.triggers:
                state.agenda.append(Task(table.TRIGGER["between"], side.seat, state.stadium))
            for creature in reversed(side.creatures):
                for mark in creature.marks:
                    if mark.until <= state.turn:
                        table.unmark(state, side.seat, creature, mark.name)
                if creature.tool or creature.card.abilities:
                    table.queue_triggers(state, side.seat, creature, "between")

    def _conditions(self, state: State, seat: int, creature: Creature) -> None:
        conditions = creature.conditions
        if "poisoned" in conditions:
            table.hurt(state, seat, creature, POISON, "poisoned")
        if "burned" in conditions:
            table.hurt(state, seat, creature, BURN, "burned")
        for condition in ("burned", "asleep"):
            if condition in conditions and table.flip(state, seat, condition):
                table.cure(state, seat, creature, condition)
        if "paralysed" in conditions and seat == state.current and "paralysed" not in state.done:
            table.cure(state, seat, creature, "paralysed")


@rule("next_turn")
class NextTurn(Handler):
    def run(self, state: State, task: Task) -> None:
        if state.turn < state.format.turn_limit:
            begin_turn(state, 1 - state.current)
        else:
            left = [len(side.prizes) for side in state.sides]
            end(state, None if left[0] == left[1] else left.index(min(left)), "turns")


@rule("knockouts")
class Knockouts(Handler):
    def run(self, state: State, task: Task) -> None:
        fallen = [
            (side, creature)
            for side in (state.sides[state.current], state.sides[1 - state.current])
            for creature in side.creatures
            if creature.damage >= creature.card.hp
        ]
        if not fallen:
            return
        # In this order, the player whose turn is next takes prizes first.
        for side, creature in fallen:
            self._knock_out(state, side, creature)
        first, second = wins = [self._wins(state, side) for side in state.sides]
        if len(first) != len(second):
            winner = int(len(second) > len(first))
            end(state, winner, *wins[winner])
        elif first:
            end(state, None, *dict.fromkeys(first + second))
        else:
            for seat in (state.current, 1 - state.current):
                if not state.sides[seat].active:
                    state.agenda.append(Task(PROMOTE, seat))

    def _knock_out(self, state: State, side: Side, creature: Creature) -> None:
        if creature is side.active:
            side.active = None
        else:
            side.bench = [other for other in side.bench if other is not creature]
        side.discard += creature.pieces
        state.events.append(KnockedOut(side.seat, creature.piece))
        taker = state.sides[1 - side.seat]
        for _ in taker.prizes[: creature.card.prizes]:
            prize = taker.prizes.pop()
            hidden = taker.face_up <= len(taker.prizes)
            taker.face_up -= not hidden
            taker.hand.append(prize)
            state.events.append(Moved(taker.seat, (prize,), "prizes", "hand", "prize", secret=hidden))

    def _wins(self, state: State, side: Side) -> list[Win]:
        met = {"prizes": not side.prizes, "creatures": not state.sides[1 - side.seat].creatures}
        return [win for win in state.format.wins if met.get(win)]


@rule("promote")
class Promote(OnCreatures):
    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.switch(state, side, creature, "promote")


@rule("retreat")
class Retreat(OnCreatures):
    """Its source is the creature that comes in."""

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.switch(state, side, creature, "retreat")


@rule("spent")
class Spent(Handler):
    def run(self, state: State, task: Task) -> None:
        side = state.sides[task.seat]
        cards = tuple(side.playing)
        side.playing.clear()
        side.discard += cards
        state.events.append(Moved(side.seat, cards, "playing", "discard", "spent"))

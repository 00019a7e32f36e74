"""Effects that land on creatures in play."""

from game.cards import table
from game.cards.card import CONDITIONS
from game.cards.effects.registry import AMOUNT, Handler, Param, effect
from game.cards.state import Choice, Creature, Mark, Side, State, Task

PICKED = ("own_any", "own_benched", "rival_any", "rival_benched")
OWN = ("self", "own_active", "own_any", "own_benched", "own_bench", "own_all")
RIVAL = ("rival", "rival_any", "rival_benched", "rival_bench", "rival_all")


def target(*allowed: str) -> Param:
    """The first is the default."""
    return Param("target", "target", allowed, allowed[0])


def targets(state: State, task: Task) -> tuple[Side, list[Creature]]:
    name = task.effect.target
    side = state.sides[1 - task.seat if name in RIVAL else task.seat]
    if name in ("self", "own_active", "rival"):
        one = side.creature(task.source.uid) if name == "self" and task.source else side.active
        return side, [one] if one else []
    return side, side.bench[:] if "bench" in name else side.creatures


class OnCreatures(Handler):
    """Acts on each target that it could change, or asks for one of them when there are several to pick from."""

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return True

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        raise NotImplementedError

    def reason(self, task: Task) -> str:
        return task.effect.name

    def useful(self, state: State, task: Task) -> bool:
        side, creatures = targets(state, task)
        for creature in creatures:  # noqa: SIM110
            if self.fits(state, task, side, creature):
                return True
        return False

    def run(self, state: State, task: Task) -> None:
        side, creatures = targets(state, task)
        creatures = [creature for creature in creatures if self.fits(state, task, side, creature)]
        if len(creatures) > 1 and task.effect.target in PICKED:
            table.ask(state, task, self.reason(task), "play", [creature.uid for creature in creatures])
        else:
            for creature in creatures:
                self.act(state, task, side, creature)

    def answer(self, state: State, task: Task, choice: Choice, picks: tuple[int, ...]) -> None:
        side, creatures = targets(state, task)
        self.act(state, task, side, next(creature for creature in creatures if creature.uid == picks[0]))


@effect("damage")
class Damage(OnCreatures):
    params = (AMOUNT, target(*RIVAL, *OWN))

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.hurt(state, side.seat, creature, task.effect.amount, "effect")


@effect("heal")
class Heal(OnCreatures):
    params = (AMOUNT, target(*OWN))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return creature.damage > 0

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.heal(state, side.seat, creature, task.effect.amount)


@effect("condition")
class Condition(OnCreatures):
    params = (Param("condition", "what", CONDITIONS), target("rival", "self", "own_active"))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return table.can_catch(state, side, creature, task.effect.what)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.afflict(state, side.seat, creature, task.effect.what)


@effect("cure")
class Cure(OnCreatures):
    params = (target("own_active", "self"),)

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return bool(creature.conditions)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        for condition in creature.conditions:
            table.cure(state, side.seat, creature, condition)


@effect("tired", "trapped")
class Hindrance(OnCreatures):
    """Lasts through its owner's next turn."""

    params = (target("rival", "self"),)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        until = state.turn + (2 if side.seat == state.current else 1)
        table.mark(state, side.seat, creature, Mark(task.effect.name, 0, until))


@effect("guarded", "pumped")
class Help(OnCreatures):
    """Lasts through the turn in which the creature can next be attacked, or next attack."""

    params = (AMOUNT, target("self", "own_active"))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        name, amount = task.effect.name, task.effect.amount
        return not any(mark.name == name and mark.amount >= amount for mark in creature.marks)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        name = task.effect.name
        waits = (side.seat == state.current) == (name == "guarded")
        table.mark(state, side.seat, creature, Mark(name, task.effect.amount, state.turn + waits))


@effect("switch")
class Switch(OnCreatures):
    params = (target("own_benched", "rival_benched"),)

    def reason(self, task: Task) -> str:
        return "switch" if task.effect.target == "own_benched" else "lure"

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.switch(state, side, creature, "effect")


@effect("grow")
class Grow(OnCreatures):
    """Evolves from the deck at once, whenever the creature came into play."""

    params = (target("self", "own_active", "own_any"),)

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return bool(side.deck) and creature.card.stage < 2

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        found = [piece for piece in side.deck if piece.card.evolves_from == creature.card.id]
        if found:
            table.evolve(state, side, creature, table.take_one(side.deck, min(found).uid), "deck")
        table.shuffle(state, side)


@effect("power", "armour")
class Standing(Handler):
    """Never run: `stats.boost` reads these from the cards in play."""

    params = (AMOUNT, target("self", "own_all"))
    place = "always"


@effect("lightness")
class Lightness(Handler):
    params = (Param("amount", "amount", range(1, 6)), target("self", "own_all"))
    place = "always"


@effect("immunity")
class Immunity(Handler):
    params = (target("self", "own_all"),)
    place = "always"

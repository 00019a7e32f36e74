"""Effects that land on creatures in play."""

from typing import ClassVar, cast

from game.cards import table
from game.cards.card import CONDITIONS, Condition, Effect, MarkName, Target
from game.cards.effects.judging import HELP, KNOCKOUT, POINTLESS, Judge
from game.cards.effects.registry import AMOUNT, CardEffect, Handler, Param, Phrasing, effect
from game.cards.state import Choice, Creature, Mark, Side, State, Task

PICKED: tuple[Target, ...] = ("own_any", "own_benched", "rival_any", "rival_benched")
OWN: tuple[Target, ...] = ("self", "own_active", "own_any", "own_benched", "own_bench", "own_all")
RIVAL: tuple[Target, ...] = ("rival", "rival_any", "rival_benched", "rival_bench", "rival_all")
CONDITION_WORTH: dict[Condition, int] = {"poisoned": 20, "burned": 25, "asleep": 15, "paralysed": 30, "confused": 20}


def target(*allowed: Target) -> Param:
    """The first is the default."""
    return Param("target", "target", allowed, allowed[0])


def harm(effect: Effect) -> int:
    """The sign of the worth of something bad that befalls the effect's target."""
    return 1 if effect.target in RIVAL else -1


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
class Damage(OnCreatures, CardEffect):
    params = (AMOUNT, target(*RIVAL, *OWN))

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.hurt(state, side.seat, creature, task.effect.amount, "effect")

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.damage", amount=effect.amount, target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return harm(effect) * effect.amount * (1.5 if effect.target.endswith(("bench", "all")) else 0.8)

    def rate_creature(self, judge: Judge, choice: Choice, creature: Creature, own: bool) -> float:
        if own:
            return creature.hp_left
        return KNOCKOUT * 2 * (creature.hp_left <= choice.amount) + 10 * len(creature.energy) - creature.hp_left / 5


@effect("heal")
class Heal(OnCreatures, CardEffect):
    params = (AMOUNT, target(*OWN))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return creature.damage > 0

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.heal(state, side.seat, creature, task.effect.amount)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.heal", amount=effect.amount, target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return effect.amount / 2

    def priority(self, effect: Effect, judge: Judge) -> float:
        worst = max((creature.damage for creature in judge.side.creatures), default=0)
        return HELP if worst >= min(20, effect.amount) or not effect.target.endswith(("any", "all")) else -1

    def rate_creature(self, judge: Judge, choice: Choice, creature: Creature, own: bool) -> float:
        return min(creature.damage, choice.amount) + 10 * (creature is judge.side.active) + creature.card.stage


@effect("condition")
class Afflict(OnCreatures, CardEffect):
    params = (Param("condition", "what", CONDITIONS), target("rival", "self", "own_active"))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return table.can_catch(state, side, creature, cast(Condition, task.effect.what))

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.afflict(state, side.seat, creature, cast(Condition, task.effect.what))

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.condition", target=words.target(effect), what=words.say(f"status.{effect.what}"))

    def worth(self, effect: Effect) -> float:
        return harm(effect) * CONDITION_WORTH[cast(Condition, effect.what)]


@effect("cure")
class Cure(OnCreatures, CardEffect):
    params = (target("own_active", "self"),)

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return bool(creature.conditions)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        for condition in creature.conditions:
            table.cure(state, side.seat, creature, condition)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.cure", target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return 0  # an attacker seldom has a condition


class Marking(OnCreatures, CardEffect):
    mark: ClassVar[MarkName]

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(f"effect.{self.mark}", amount=effect.amount, target=words.target(effect))


class Hindrance(Marking):
    """Lasts through its owner's next turn."""

    params = (target("rival", "self"),)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        until = state.turn + (2 if side.seat == state.current else 1)
        table.mark(state, side.seat, creature, Mark(self.mark, 0, until))


@effect("tired")
class Tired(Hindrance):
    mark = "tired"

    def worth(self, effect: Effect) -> float:
        return harm(effect) * 35


@effect("trapped")
class Trapped(Hindrance):
    mark = "trapped"

    def worth(self, effect: Effect) -> float:
        return 3


class Help(Marking):
    """Lasts through the turn in which the creature can next be attacked, or next attack."""

    params = (AMOUNT, target("self", "own_active"))

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return not any(mark.name == self.mark and mark.amount >= task.effect.amount for mark in creature.marks)

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        waits = (side.seat == state.current) == (self.mark == "guarded")
        table.mark(state, side.seat, creature, Mark(self.mark, task.effect.amount, state.turn + waits))


@effect("guarded")
class Guarded(Help):
    mark = "guarded"

    def worth(self, effect: Effect) -> float:
        return effect.amount / 2


@effect("pumped")
class Pumped(Help):
    mark = "pumped"

    def worth(self, effect: Effect) -> float:
        return 0  # after an attack, it ends before the next


@effect("switch")
class Switch(OnCreatures, CardEffect):
    params = (target("own_benched", "rival_benched"),)

    def reason(self, task: Task) -> str:
        return "switch" if task.effect.target == "own_benched" else "lure"

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        table.switch(state, side, creature, "effect")

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(f"effect.switch.{effect.target}")

    def worth(self, effect: Effect) -> float:
        return 0  # as likely to hinder as to help, without a look at the benches

    def priority(self, effect: Effect, judge: Judge) -> float:
        side, rival = judge.side, judge.rival
        if effect.target not in RIVAL:
            return max(judge.switch_priority(creature, 5) for creature in side.bench) + 5
        if not (side.active and rival.active):
            return POINTLESS
        gain = max(map(judge.prey, rival.bench)) - judge.prey(rival.active)
        return HELP if gain > 30 else -5


@effect("grow")
class Grow(OnCreatures, CardEffect):
    """Evolves from the deck at once, whenever the creature came into play."""

    params = (target("self", "own_active", "own_any"),)

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return bool(side.deck) and creature.card.stage < 2

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        found = [piece for piece in side.deck if piece.card.evolves_from == creature.card.id]
        if found:
            table.evolve(state, side, creature, table.take_one(side.deck, min(found).uid), "deck")
        table.shuffle(state, side)

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.grow", target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return 28


class Standing(CardEffect):
    """Never run: `stats.boost` reads these from the cards in play."""

    params: ClassVar[tuple[Param, ...]] = (AMOUNT, target("self", "own_all"))
    place = "always"

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(f"effect.{effect.name}", amount=effect.amount, target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return 0  # no attack may hold one


@effect("power")
class Power(Standing):
    """More damage dealt."""


@effect("armour")
class Armour(Standing):
    """Less damage taken."""


@effect("lightness")
class Lightness(Standing):
    params = (Param("amount", "amount", range(1, 6)), target("self", "own_all"))


@effect("immunity")
class Immunity(Standing):
    params = (target("self", "own_all"),)

"""Effects that land on creatures in play."""

from typing import cast

from game.cards import table
from game.cards.card import CONDITIONS, Condition, Effect, Target
from game.cards.effects.judging import EVOLVE, HELP, KNOCKOUT, POINTLESS, Judge
from game.cards.effects.registry import AMOUNT, CardEffect, Handler, Param, Phrasing, Site, effect
from game.cards.events import Moved
from game.cards.state import Choice, Creature, Side, State, Task
from game.cards.stats import boost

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

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return side.seat == task.seat or creature is side.active or not boost(state, side, creature, "shelter")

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
        return creature.damage > 0 and not boost(state, side, creature, "parched")

    def futile(self, effect: Effect, site: Site) -> str:
        return "a basic creature arrives unhurt" if site.fresh(effect, "damage") else ""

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

    def futile(self, effect: Effect, site: Site) -> str:
        benched = site.fresh(effect, "switch")
        return "a basic creature arrives on the bench, where it can have no condition" if benched else ""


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

    def futile(self, effect: Effect, site: Site) -> str:
        clean = site.when == "entrance" or (site.when, effect.target) == ("arrival", "self")
        return "the creature comes in with no condition" if clean and "condition" not in site.earlier else ""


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

    def priority(self, effect: Effect, judge: Judge) -> float:
        named = {"self": [judge.source], "own_active": [judge.side.active]}.get(effect.target, judge.side.creatures)
        return EVOLVE - 10 if any(one and self._may_grow(judge, one) for one in named) else POINTLESS

    def rate_creature(self, judge: Judge, choice: Choice, creature: Creature, own: bool) -> float:
        return 100 * self._may_grow(judge, creature) + 10 * (creature is judge.side.active) + len(creature.energy)

    def _may_grow(self, judge: Judge, creature: Creature) -> bool:
        """A player cannot tell the deck from the face-down prizes."""
        side = judge.side
        return any(piece.card.evolves_from == creature.card.id for piece in side.deck + side.prizes[side.face_up :])

    def futile(self, effect: Effect, site: Site) -> str:
        leads = site.when in ("attack", "hit", "entrance") and "switch" not in site.earlier
        itself = effect.target == "self" or (effect.target == "own_active" and leads)
        return "a stage 2 creature cannot evolve" if site.stage == 2 and itself else ""


@effect("disarm")
class Disarm(OnCreatures, CardEffect):
    params = (target(*RIVAL),)

    def fits(self, state: State, task: Task, side: Side, creature: Creature) -> bool:
        return creature.tool is not None

    def act(self, state: State, task: Task, side: Side, creature: Creature) -> None:
        assert creature.tool
        side.discard.append(creature.tool)
        state.events.append(Moved(side.seat, (creature.tool,), "attached", "discard", "discard", None, creature.piece))
        creature.tool = None

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say("effect.disarm", target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return 5

    def rate_creature(self, judge: Judge, choice: Choice, creature: Creature, own: bool) -> float:
        return 10 * (creature is judge.rival.active) + len(creature.energy)

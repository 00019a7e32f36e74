"""What the board's passes do to a fight: each dish hurts the rival, and feeds or heals."""

from game.match3.events import Pass, Turn
from game.match3.pieces import DRAGON_FLY
from game.run import harm
from game.run.events import Meal, Played
from game.run.fight import Fight
from game.run.model import ELEMENT_OF, ROLL
from game.run.stats import added, multiplied

PELT = 1  # damage for each dish
ROLL_HP = 2


def serve(fight: Fight, turn: Turn) -> None:
    meals = []
    for depth, step in enumerate(turn.passes):
        fed, healed = [0] * len(fight.party.team), [0] * len(fight.party.team)
        damage = _eat(fight, step, depth, fed, healed)
        harm.wear_rival(fight, damage)
        if fight.events is not None:
            meals.append(Meal(damage, tuple(fed), tuple(healed), fight.meters()))
    fight.deepest = max(fight.deepest, len(turn.passes))
    if fight.triggers or fight.stop_left:
        _count(fight, turn)
    if fight.events is not None and (turn.passes or turn.shuffle):
        passes = [step._replace(points=meal.damage) for step, meal in zip(turn.passes, meals, strict=True)]
        fight.events.append(Played(turn._replace(passes=passes), meals, fight.meters()))


def _eat(fight: Fight, step: Pass, depth: int, fed: list[int], healed: list[int]) -> int:
    """Returns the damage."""
    dishes = spare = stung = 0
    for dish, count in step.collected.items():
        dishes += count
        if dish == ROLL:
            stung = _eat_rolls(fight, count, fed, healed)
        elif dish not in fight.board.eaten:
            spare += count
        else:
            for place, eats in zip(fight.standing, fight.board.eaten, strict=True):
                if eats == dish and not fight.party.team[place].has_attacked:
                    eaten = harm.feed(fight, place, count)
                    fed[place] += eaten
                    count -= 0 if "share" in fight.bends else eaten
    blasted = max(0, dishes - len(step.matched)) if step.blasts else 0
    damage = dishes * (PELT + added(fight, "pelt") + depth * added(fight, "pelt_cascade"))
    damage += spare * added(fight, "pelt_spare") + blasted * added(fight, "pelt_blast")
    return max(0, damage) * multiplied(fight, "pelt_boost") // 100 + stung


def _eat_rolls(fight: Fight, count: int, fed: list[int], healed: list[int]) -> int:
    healing = count * max(0, ROLL_HP + added(fight, "roll"))
    fight.venom = max(0, fight.venom - count)
    for place in harm.most_hurt(fight):
        healed[place] += harm.heal(fight, place, healing)
    for place in fight.standing[:1] if "roll_feeds" in fight.bends and not fight.front.has_attacked else ():
        fed[place] += harm.feed(fight, place, count)
    return harm.sting(fight, healing)


def _count(fight: Fight, turn: Turn) -> None:
    """Once for the whole turn, so that a charm acts once for all of it."""
    made = [each.tile.kind for step in turn.passes for each in step.made]
    blasts = [blast.special for step in turn.passes for blast in step.blasts if blast.special]
    collected: dict[int, int] = {}
    for step in turn.passes:
        for dish, count in step.collected.items():
            collected[dish] = collected.get(dish, 0) + count
    for dish, count in collected.items():
        fight.happen(ELEMENT_OF.get(dish, "roll"), count)
    fight.happen("spare", sum(count for dish, count in collected.items() if dish not in (ROLL, *fight.board.eaten)))
    fight.happen("made", len(made))
    fight.happen("square", made.count(DRAGON_FLY))
    fight.happen("blast", len(blasts))
    fight.happen("fly", blasts.count(DRAGON_FLY))
    fight.happen("cascade", max(0, len(turn.passes) - 1))
    fight.happen("broke", sum(not hit.hits_left for step in turn.passes for hit in step.hits))

"""The first fight that teaches: a set board, a gentle rival, and a tip for each thing as it first comes up."""

from typing import Literal, NamedTuple, get_args

from game.match3.pieces import DISHES
from game.match3.stage import Map
from game.run import actions
from game.run.actions import Action
from game.run.fight import Fight
from game.run.hints import swap_for
from game.run.model import ROLL
from game.run.party import Party

Topic = Literal["feed", "attack", "intent", "front", "heal", "weakness"]
TOPICS: tuple[Topic, ...] = get_args(Topic)

# A is the leader's dish, B its companion's and R the one that heals. Each has a swap that the others leave alone.
BOARD = """
    A y A A z x y
    x A z y x B z
    A z x B B y B
    y A A x z B x
    z x y z y x y
    R y R x B z B
    x R z y x B z
"""


class Tip(NamedTuple):
    """Its text is `Wording.tip`. Any action is allowed meanwhile."""

    topic: Topic
    place: int  # of the creature that it is about
    action: Action | None  # to point at


def cells(party: Party) -> Map:
    dishes = [*(member.creature.dish for member in party.team[:2]), ROLL]
    dish_of = dict(zip("ABRxyz", [*dishes, *(dish for dish in DISHES if dish not in dishes)], strict=True))
    return tuple(tuple(dish_of[letter] for letter in line.split()) for line in BOARD.strip().splitlines())


def tip(fight: Fight, taught: list[Topic]) -> Tip | None:
    party = fight.party
    ready = [place for place in fight.standing if fight.can_attack(place)]
    if "attack" not in taught:
        return Tip("attack", ready[0], actions.attack(ready[0])) if ready else _feeding("feed", fight, party.front)
    if "intent" not in taught:
        return Tip("intent", party.front, None)
    if "front" not in taught and (behind := [place for place in ready if place != party.front]):
        return Tip("front", behind[0], actions.attack(behind[0]))
    hurt = [place for place in fight.standing if party.team[place].hp < party.max_hp(party.team[place])]
    if "heal" not in taught and hurt and (move := swap_for(fight, ROLL)):
        return Tip("heal", hurt[0], actions.swap(move))
    if "front" not in taught and fight.standing[1:]:
        return _feeding("feed", fight, fight.standing[1])
    return None if "weakness" in taught else Tip("weakness", party.front, None)


def _feeding(topic: Topic, fight: Fight, place: int) -> Tip:
    move = swap_for(fight, fight.party.team[place].creature.dish)
    return Tip(topic, place, actions.swap(move) if move else None)


def is_learnt(shown: Tip, action: Action) -> bool:
    """A tip about an attack stays until one is made. Any other has been read by the next action."""
    return action.verb == "attack" or shown.topic not in ("attack", "front")

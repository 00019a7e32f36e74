"""Each thing that an attack, a rival's move or a charm can do is one definition here.

An effect does the same whoever owns it, so a charm may have a rival's effect as its price. Its text is
"run.effect.NAME" or "run.effect.NAME.WHAT".
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from game.cards.card import ELEMENTS
from game.match3.events import Fall, Spawn, Spread
from game.match3.pieces import COLUMN_POPPER, DRAGON_FLY, FIRECRACKER, POPPERS, RICE_BOMB, ROW_POPPER
from game.run import harm
from game.run.board import SIZE, THROWN
from game.run.events import RIVAL, TEAM, Changed
from game.run.fight import Fight
from game.run.meals import serve
from game.run.model import ROLL, Effect
from game.run.stats import measured, rival_blow

MOST = 9999  # of an amount, and of anything that piles up
SPECIALS: dict[str, tuple[int, ...]] = {
    "popper": POPPERS,
    "row": (ROW_POPPER,),
    "column": (COLUMN_POPPER,),
    "firecracker": (FIRECRACKER,),
    "fly": (DRAGON_FLY,),
    "bomb": (RICE_BOMB,),
    "any": (*POPPERS, FIRECRACKER, DRAGON_FLY),
}
CREATURES = ("front", "others", "all", "neediest")

Apply = Callable[[Fight, Effect, int], None]


class Definition(NamedTuple):
    apply: Apply
    whats: Collection[str]
    most: int  # of its amount; 0 if it takes none


EFFECTS: dict[str, Definition] = {}


def effect(whats: Collection[str] = (), most: int = MOST) -> Callable[[Apply], Apply]:
    def define(apply: Apply) -> Apply:
        EFFECTS[apply.__name__] = Definition(apply, whats, most)
        return apply

    return define


def carry_out(fight: Fight, effects: Iterable[Effect], times: int = 1) -> None:
    for each in effects:
        definition = EFFECTS[each.name]
        if amount := measured(fight, each.amount or 1, each.by) * times:
            definition.apply(fight, each, min(amount, definition.most))


def _changed(
    fight: Fight,
    by: int,
    replaced: Sequence[Spawn] = (),
    spreads: Sequence[Spread] = (),
    carried: Sequence[Fall] = (),
    piece: int = 0,
) -> None:
    if fight.events is not None and (replaced or spreads or carried):
        fight.events.append(Changed(by, replaced, spreads, carried, fight.meters(), piece))
    serve(fight, fight.board.resolve())


def _kinds(fight: Fight, what: str, count: int) -> list[int]:
    return [fight.board.chance.choice(SPECIALS[what]) for _ in range(count)]


def _dish(fight: Fight, what: str) -> int:
    return ROLL if what == "roll" else fight.front.creature.dish


def _creatures(fight: Fight, what: str, neediest: Sequence[int]) -> Sequence[int]:
    return {"front": fight.standing[:1], "others": fight.standing[1:], "all": fight.standing[:]}.get(what, neediest)


# On the board


@effect(SPECIALS, most=SIZE * 2)
def make(fight: Fight, effect: Effect, amount: int) -> None:
    _changed(fight, TEAM, fight.board.make(_kinds(fight, effect.what, amount)))


@effect(SPECIALS, most=SIZE * 2)
def fire(fight: Fight, effect: Effect, amount: int) -> None:
    serve(fight, fight.board.fire(_kinds(fight, effect.what, amount)))


@effect(("dish", "roll"), most=SIZE * SIZE)
def turn(fight: Fight, effect: Effect, amount: int) -> None:
    _changed(fight, TEAM, fight.board.turn_into(_dish(fight, effect.what), amount))


@effect(("dish", "roll"), most=0)
def harvest(fight: Fight, effect: Effect, amount: int) -> None:
    serve(fight, fight.board.harvest(_dish(fight, effect.what)))


@effect(most=SIZE * SIZE)
def smash(fight: Fight, effect: Effect, amount: int) -> None:
    serve(fight, fight.board.smash(amount))


@effect(most=0)
def detonate(fight: Fight, effect: Effect, amount: int) -> None:
    serve(fight, fight.board.detonate())


@effect(THROWN, most=SIZE * 2)
def throw(fight: Fight, effect: Effect, amount: int) -> None:
    _changed(fight, RIVAL, spreads=fight.board.throw(effect.what, amount), piece=THROWN[effect.what][1])


@effect(("dish", "roll", "specials"), most=SIZE * SIZE)
def steal(fight: Fight, effect: Effect, amount: int) -> None:
    board = fight.board.position
    cells = board.specials if effect.what == "specials" else board.holding(_dish(fight, effect.what))
    _changed(fight, RIVAL, fight.board.steal(cells, amount))


@effect(most=0)
def stir(fight: Fight, effect: Effect, amount: int) -> None:
    act = fight.board.stir()
    _changed(fight, RIVAL, act.replaced, carried=act.carried)


# For the team


@effect()
def hurt(fight: Fight, effect: Effect, amount: int) -> None:
    harm.hurt_rival(fight, amount, "charm")


@effect(CREATURES)
def heal(fight: Fight, effect: Effect, amount: int) -> None:
    places = _creatures(fight, effect.what, harm.most_hurt(fight))
    for place in places:
        fight.note("heal", place, harm.heal(fight, place, amount))
    if fight.rival_hp:
        harm.hurt_rival(fight, harm.sting(fight, amount * len(places)), "charm")


@effect(most=100)
def revive(fight: Fight, effect: Effect, amount: int) -> None:
    for place, member in enumerate(fight.party.team):
        if not member.hp:
            member.hp = max(1, fight.party.max_hp(member) * amount // 100)
            fight.line_up()
            fight.note("revive", place, member.hp)


@effect(CREATURES)
def feed(fight: Fight, effect: Effect, amount: int) -> None:
    party = fight.party
    hungriest = sorted(fight.standing, key=lambda place: party.team[place].charge - party.cost(party.team[place]))
    for place in _creatures(fight, effect.what, hungriest[:1]):
        if eaten := harm.feed(fight, place, amount):
            fight.note("feed", place, eaten)


@effect()
def shield(fight: Fight, effect: Effect, amount: int) -> None:
    fight.shield += amount
    fight.note("shield", TEAM, amount)


@effect()
def burn(fight: Fight, effect: Effect, amount: int) -> None:
    amount = min(amount, MOST - fight.burn)
    fight.burn += amount
    fight.note("burn", RIVAL, amount)


@effect(most=100)
def stoke(fight: Fight, effect: Effect, amount: int) -> None:
    if more := fight.burn * amount // 100:
        burn(fight, effect, more)


@effect()
def expose(fight: Fight, effect: Effect, amount: int) -> None:
    fight.exposed += amount
    fight.note("expose", RIVAL, amount)


@effect(most=3)
def delay(fight: Fight, effect: Effect, amount: int) -> None:
    """Once for each move, so that no team can keep a rival waiting for ever."""
    if not fight.is_delayed:
        fight.is_delayed = True
        fight.wait += amount
        fight.note("delay", RIVAL, amount)


@effect()
def might(fight: Fight, effect: Effect, amount: int) -> None:
    fight.might += amount
    fight.note("might", TEAM, amount)


@effect()
def grow(fight: Fight, effect: Effect, amount: int) -> None:
    fight.front.growth += amount
    fight.note("grow", fight.party.front, amount)


@effect(most=0)
def pierce(fight: Fight, effect: Effect, amount: int) -> None:
    if lost := fight.rival_shield:
        fight.rival_shield = 0
        fight.note("unshield", RIVAL, lost)


@effect()
def coins(fight: Fight, effect: Effect, amount: int) -> None:
    fight.party.coins += amount
    fight.note("coins", TEAM, amount)


@effect()
def recoil(fight: Fight, effect: Effect, amount: int) -> None:
    harm.hurt_member(fight, fight.party.front, min(amount, fight.front.hp - 1), "recoil")


# For the rival


@effect(("front", "all", "weakest", "others"))
def blow(fight: Fight, effect: Effect, amount: int) -> None:
    size = rival_blow(fight, amount)
    for _ in range(effect.hits):
        weakest = sorted(fight.standing, key=lambda place: fight.party.team[place].hp)[:1]
        for place in _creatures(fight, effect.what, weakest):
            harm.hurt_member(fight, place, size, "blow")


@effect()
def guard(fight: Fight, effect: Effect, amount: int) -> None:
    fight.rival_shield += amount
    fight.note("shield", RIVAL, amount)


@effect()
def mend(fight: Fight, effect: Effect, amount: int) -> None:
    if fight.rival_hp and (gained := min(amount, fight.max_hp - fight.rival_hp)):
        fight.rival_hp += gained
        fight.note("heal", RIVAL, gained)


@effect()
def fury(fight: Fight, effect: Effect, amount: int) -> None:
    fight.fury += amount
    fight.note("fury", RIVAL, amount)


@effect()
def venom(fight: Fight, effect: Effect, amount: int) -> None:
    fight.venom += amount
    fight.note("venom", TEAM, amount)


@effect(most=9)
def sleep(fight: Fight, effect: Effect, amount: int) -> None:
    for place in fight.standing[:1]:
        fight.front.asleep = max(amount, fight.front.asleep)
        fight.note("sleep", place, amount)


@effect(("front", "all"))
def drain(fight: Fight, effect: Effect, amount: int) -> None:
    for place in _creatures(fight, effect.what, ()):
        if lost := min(amount, fight.party.team[place].charge):
            fight.party.team[place].charge -= lost
            fight.note("drain", place, lost)


@effect()
def pilfer(fight: Fight, effect: Effect, amount: int) -> None:
    if lost := min(amount, fight.party.coins):
        fight.party.coins -= lost
        fight.note("coins", TEAM, -lost)


@effect(most=0)
def shift(fight: Fight, effect: Effect, amount: int) -> None:
    fight.weakness = ELEMENTS[(ELEMENTS.index(fight.weakness) + 1) % len(ELEMENTS)]
    fight.note("shift", RIVAL)

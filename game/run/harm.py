"""Hurting, healing and feeding: all that changes HP or charge goes through here."""

from game.run.events import RIVAL, Blow, Cause, Hurt
from game.run.fight import Fight
from game.run.stats import WEAK_PERCENT, added


def wear_rival(fight: Fight, amount: int) -> int:
    """Returns what its shield took."""
    shielded = min(amount, fight.rival_shield)
    fight.rival_shield -= shielded
    fight.rival_hp = max(0, fight.rival_hp - amount + shielded)
    fight.dealt += amount
    fight.happen("damage", amount)
    return shielded


def hurt_rival(fight: Fight, amount: int, cause: Cause, blow: Blow | None = None) -> None:
    if amount > 0:
        shielded = wear_rival(fight, amount)
        if fight.events is not None:
            fight.events.append(Hurt(RIVAL, cause, amount, shielded, bool(blow and blow.is_weak), blow, fight.meters()))


def hurt_member(fight: Fight, place: int, amount: int, cause: Cause) -> None:
    """Only a blow meets weakness and the shield."""
    member, shielded, is_weak = fight.party.team[place], 0, False
    if amount <= 0 or not member.hp:
        return
    if cause == "blow":
        if is_weak := member.creature.card.weakness == fight.rival.element:
            amount = amount * (100 + WEAK_PERCENT) // 100
        shielded = min(amount, fight.shield)
        fight.shield -= shielded
    member.hp = max(0, member.hp - amount + shielded)
    if fight.events is not None:
        fight.events.append(Hurt(place, cause, amount, shielded, is_weak, None, fight.meters()))
    if not member.hp:
        member.charge = member.asleep = 0
        fight.streak *= place != fight.party.front
        fight.line_up()
        fight.note("faint", place)
        fight.happen("faint")
    if shielded:
        hurt_rival(fight, shielded * added(fight, "reflect") // 100, "charm")


def most_hurt(fight: Fight) -> list[int]:
    """As a list, which is empty when all have fainted."""
    party = fight.party
    return sorted(fight.standing, key=lambda place: party.team[place].hp - party.max_hp(party.team[place]))[:1]


def heal(fight: Fight, place: int, amount: int) -> int:
    """Returns the HP gained. The caller tells of it, and deals the `sting`."""
    member = fight.party.team[place]
    gained = min(amount, fight.party.max_hp(member) - member.hp)
    member.hp += gained
    if "overheal" in fight.bends:
        fight.shield += amount - gained
    return gained


def sting(fight: Fight, healing: int) -> int:
    return healing * added(fight, "sting") // 100


def feed(fight: Fight, place: int, amount: int) -> int:
    """Returns what it had room for."""
    member = fight.party.team[place]
    eaten = min(amount, fight.party.cost(member) - member.charge)
    member.charge += eaten
    return eaten

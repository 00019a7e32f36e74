"""What a tale's choice or an offer does to the party. Each text is "run.gain.NAME" or "run.gain.NAME.WHAT"."""

from collections.abc import Iterable

from game.core.chance import Chance
from game.run.content import Content
from game.run.events import TEAM, Event, Gained
from game.run.model import RARITIES, Charm, Creature, Effect, Rarity
from game.run.offers import Offer, draw_charms
from game.run.party import Member, Party


class Gains:
    """Changes the party, and notes each change in `events`."""

    def __init__(self, content: Content, party: Party, events: list[Event]) -> None:
        self.content, self.party, self.events = content, party, events

    def coins(self, amount: int) -> None:
        if amount := max(amount, -self.party.coins):
            self.party.coins += amount
            self.events.append(Gained("coins", TEAM, amount))

    def heal(self, percent: int) -> None:
        for place, member in enumerate(self.party.team):
            most = self.party.max_hp(member)
            if gained := min(most * percent // 100, most - member.hp):
                member.hp += gained
                self.events.append(Gained("heal", place, gained))

    def wound(self, percent: int) -> None:
        for place, member in enumerate(self.party.team):
            if lost := min(self.party.max_hp(member) * percent // 100, member.hp - 1):
                member.hp -= lost
                self.events.append(Gained("wound", place, lost))

    def vigour(self, amount: int) -> None:
        for place, member in enumerate(self.party.team):
            before = self.party.max_hp(member)
            member.vigour += amount
            self._refit(member, before)
            self.events.append(Gained("vigour", place, self.party.max_hp(member) - before))

    def train(self, place: int, stars: int = 1) -> None:
        member = self.party.team[place]
        before = self.party.max_hp(member)
        member.stars += stars
        self._refit(member, before)
        self.events.append(Gained("train", place, stars, member.creature.id))

    def evolve(self, place: int, form: Creature) -> None:
        member = self.party.team[place]
        member.creature = form
        member.hp = self.party.max_hp(member)
        self.events.append(Gained("evolve", place, 0, form.id))

    def join(self, creature: Creature, place: int | None = None) -> None:
        """It comes unhurt, and untrained."""
        team, member = self.party.team, Member(creature)
        if place is None:
            place = len(team)
            team.append(member)
        else:
            self.events.append(Gained("part", place, 0, team[place].creature.id))
            team[place] = member
        member.hp = self.party.max_hp(member)
        self.events.append(Gained("join", place, 0, creature.id))

    def charm(self, charm: Charm) -> None:
        self._set_charms([*self.party.charms, charm])
        self.events.append(Gained("charm", TEAM, 0, charm.id))

    def lose_charm(self, lost: Charm) -> None:
        self._set_charms([charm for charm in self.party.charms if charm is not lost])
        self.events.append(Gained("lose_charm", TEAM, 0, lost.id))

    def _set_charms(self, charms: list[Charm]) -> None:
        self.party.set_charms(charms)
        for member in self.party.team:
            self._refit(member, self.party.max_hp(member))

    def _refit(self, member: Member, max_before: int) -> None:
        most = self.party.max_hp(member)
        member.hp = min(most, member.hp + max(0, most - max_before))
        member.charge = min(member.charge, self.party.cost(member))

    def of_offer(self, offer: Offer, price: int, place: int | None) -> None:
        creatures = self.content.creatures
        self.coins(-price)
        match offer.kind:
            case "start":
                self.join(creatures[offer.id])
                self.join(creatures[offer.companion])
            case "creature":
                self.join(creatures[offer.id], place)
                if offer.gift:
                    self.charm(self.content.charms[offer.gift])
            case "evolve":
                self.evolve(place or 0, creatures[offer.id])
            case "train":
                self.train(place or 0)
            case "charm":
                self.charm(self.content.charms[offer.id])
            case "heal":
                self.heal(offer.amount)

    def of_tale(self, effects: Iterable[Effect], chance: Chance) -> tuple[bool, Effect | None]:
        """Returns whether no gamble was lost, and the fight or the recruit that is still to come."""
        is_lucky, sequel = True, None
        for effect in effects:
            if effect.name == "gamble":
                is_lucky = chance.below(100) < effect.amount
                sequel = self.of_tale(effect.then if is_lucky else effect.otherwise, chance)[1] or sequel
            elif effect.name in ("fight", "recruit"):
                sequel = effect
            else:
                self._gain(effect, chance)
        return is_lucky, sequel

    def _gain(self, effect: Effect, chance: Chance) -> None:
        party, content = self.party, self.content
        match effect.name:
            case "coins":
                self.coins(effect.amount)
            case "pay":
                self.coins(-effect.amount)
            case "pay_all":
                self.coins(-party.coins)
            case "heal":
                self.heal(effect.amount)
            case "wound":
                self.wound(effect.amount)
            case "vigour":
                self.vigour(effect.amount)
            case "frailty":
                self.vigour(-effect.amount)
            case "train":
                for place in range(len(party.team)) if effect.what == "all" else [party.front]:
                    self.train(place, effect.amount)
            case "evolve":
                self.evolve(party.front, content.evolutions(party.team[party.front].creature)[0])
            case "charm":
                self.charm(content.charms[effect.what])
            case "draw":
                odds: dict[Rarity, int] = {rarity: 1 for rarity in RARITIES if rarity == effect.what}
                for charm in draw_charms(content, party, odds, effect.amount, chance):
                    self.charm(charm)
            case "give":
                self.lose_charm(giveable(party, effect.what)[-1])


def giveable(party: Party, what: str) -> list[Charm]:
    """The last of these is the one that "give" takes."""
    return [charm for charm in party.charms if (charm.rarity == "burden") == (what == "burden")]


def is_possible(content: Content, party: Party, effect: Effect) -> bool:
    match effect.name:
        case "pay" | "pay_all":
            return party.coins >= effect.amount
        case "evolve":
            return bool(content.evolutions(party.team[party.front].creature))
        case "charm":
            return not party.has(effect.what)
        case "give":
            return bool(giveable(party, effect.what))
    return True

"""A rough sum of how strong a party is, from what its attacks and charms say. The planner chooses by it.

It works in rates for one swap, and goes round a few times so that one charm's effects can set off another's.
"""

from collections import defaultdict
from math import log

from game.run.model import Bend, Effect
from game.run.party import Member, Party

ROUNDS = 3
FIGHT_SWAPS = 16
MOVE_SWAPS = 2.7
BLOWS = (7.0, 11.0, 16.0)  # what a rival deals for each swap, by night
DISHES, CHOSEN = 6.0, 1.5  # cleared by a swap: those that chance decides, and those that the player does
TILES = {"popper": 7, "row": 7, "column": 7, "firecracker": 8.5, "fly": 1.1, "bomb": 14, "any": 6}
AT_REST = {"swap": 1, "start": 1 / FIGHT_SWAPS, "win": 1 / FIGHT_SWAPS, "made": 0.38, "square": 0.17, "broke": 0.3}
USUAL = {"obstacles": 1.5, "dish": 8, "if_unhurt": 0.35, "if_imminent": 0.5, "if_weakened": 0.45}
COIN = 0.003  # in the units of `strength`

Rates = defaultdict[str, float]


class Estimate:
    def __init__(self, party: Party, night: int) -> None:
        self.party, self.blows = party, BLOWS[night - 1]
        self.bends: defaultdict[str, list[Bend]] = defaultdict(list)
        for power in party.powers:
            for bend in power.bends:
                self.bends[bend.stat].append(bend)
        self.elements = [member.creature.element for member in party.team]
        self.wait = MOVE_SWAPS + party.flat("wait")
        self.rates: Rates = defaultdict(float)
        self.attacks = [0.0] * len(party.team)
        for _ in range(ROUNDS):
            self._go_round()

    def _go_round(self) -> None:
        party, last, team = self.party, self.rates, self.party.team
        lively = (
            1 + 0.4 * party.flat("banish") + party.flat("plenty") / 900 + 0.05 * (len(team) - len(set(self.elements)))
        )
        wider = 0.5 * party.flat("wide_poppers") + 0.25 * party.flat("wide_firecrackers")
        blasted = (2 + last["tiles"]) * (1 + 1.6 * wider) * lively
        dishes = (DISHES - 2) * lively + 1.3 * blasted
        kinds, eaten = 6 - party.flat("banish"), len(set(self.elements))
        each_dish = 0.7 * (dishes / kinds + CHOSEN / (eaten + 0.5))
        for place, member in enumerate(team):
            kin = self.elements.count(member.creature.element)
            plenty = (0.6 + 0.4 * kin) * (1 + party.flat("plenty") / 200 / eaten)
            food = each_dish * plenty / (1 if party.flat("share") else kin) + last["food"] / len(team)
            food += last[f"food {place}"] + 0.5 * party.flat("roll_feeds") * dishes / kinds / len(team)
            self.attacks[place] = min(0.8, food / (party.cost(member) + 1.2))
        now: Rates = defaultdict(float, AT_REST)
        now["made"] *= dishes / DISHES
        now["square"] *= dishes / DISHES
        now.update(attack=sum(self.attacks), move=1 / self.wait, struck=0.8 / self.wait, faint=0.02, dishes=dishes)
        now.update(blast=now["made"] + last["blasts"], fly=now["square"] + last["flies"], blasted=blasted)
        now.update(cascade=0.11 * dishes * lively, roll=dishes / kinds, spare=dishes * (kinds - 1 - eaten) / kinds)
        for place, member in enumerate(team):
            for effect in member.creature.effects:
                self._add(now, effect, self.attacks[place], place)
        for trigger in (trigger for power in party.powers for trigger in power.triggers):
            for effect in trigger.effects:
                self._add(now, effect, now[trigger.when] / trigger.every, None)
        now["heal"] += now["roll"] * max(0, 2 + party.flat("roll"))
        now["shield"] += 0.2 * now["heal"] * party.flat("overheal")
        self.rates = now

    def _add(self, rates: Rates, effect: Effect, often: float, place: int | None) -> None:
        amount, size = often * (effect.amount or 1) * self._measure(effect.by, None), len(self.party.team)
        many = {"all": size, "others": size - 1}.get(effect.what, 1)
        match effect.name:
            case "make" | "fire":
                rates["tiles"] += amount * TILES[effect.what] * (0.6 if effect.name == "make" else 1)
                rates["blasts"] += amount
                rates["flies"] += amount * (effect.what == "fly")
                rates["kept"] += amount * (effect.name == "make")
            case "harvest" | "detonate":
                rates["tiles"] += 4 * amount
                rates["roll" if effect.what == "roll" else f"food {place}"] += 5 * amount * bool(effect.what)
            case "turn":
                rates["tiles"] += 0.6 * amount
                rates["roll" if effect.what == "roll" else "food" if place is None else f"food {place}"] += 0.7 * amount
            case "feed":
                rates["food"] += 0.9 * amount * many
            case "heal":
                rates["heal"] += amount * many
            case "recoil":
                rates["heal"] -= amount
            case "revive":
                rates["heal"] += min(often, 0.015) * effect.amount
            case "throw":
                rates["broke"] += amount
                rates["tiles"] -= 0.5 * amount
            case name:
                rates[name] += amount

    def _measure(self, by: str, member: Member | None) -> float:
        party, rates = self.party, self.rates
        match by:
            case "":
                return 1
            case "specials":
                return 1 + 2 * rates["kept"]
            case "shield":
                return rates["shield"] * (3.5 if party.flat("lasting_shield") else self.wait / 2) / 5
            case "burn" | "if_burning":
                return self._burn() if by == "burn" else min(1, self._burn() / 1.5)
            case "coins":
                return (party.coins + 30 + 25 * rates["coins"]) / 13
            case "wounds":
                return party.max_hp(member or party.team[0]) / 55
            case "charms":
                return len(party.charms) + 1
            case "kin":
                return self.elements.count(member.creature.element) - 1 if member else 0
            case "attacks":
                return rates["attack"] * FIGHT_SWAPS / 2
            case "chain":
                return 0.7 * rates["attack"]
            case "streak":
                return 0.3 if len(set(self.elements)) > 1 else 0.6
            case "if_basic":
                return bool(member and not member.creature.card.stage) * 0.8
            case "if_mixed":
                return len(set(self.elements)) > 2
        return USUAL[by]

    def _burn(self) -> float:
        """On average over a fight."""
        added = self.rates["burn"]
        kept = added if self.party.flat("lasting_burn") else max(added - 0.9, added / 3)
        return (kept * FIGHT_SWAPS / 2 + added) * (1 + min(3, self.rates["stoke"] / 14))

    def _added(self, stat: str, member: Member | None = None, own: tuple[Bend, ...] = ()) -> float:
        return sum(x.amount * self._measure(x.by, member) for x in (*self.bends[stat], *own) if x.stat == stat)

    def _multiplied(self, stat: str, member: Member | None = None, own: tuple[Bend, ...] = ()) -> float:
        product = 1.0
        for bend in (*self.bends[stat], *own):
            product *= 1 + bend.amount * self._measure(bend.by, member) / 100 * (bend.stat == stat)
        return product

    def offence(self) -> float:
        rates, total = self.rates, 0.0
        exposed = 1 + 0.5 * min(1, rates["expose"] / rates["attack"])
        weak = 1 + 0.3 * (0.5 + self._added("weakness") / 100)
        for member, often in zip(self.party.team, self.attacks, strict=True):
            own = member.creature.bends
            hit = member.damage + self._added("damage", member, own) + rates["might"] * FIGHT_SWAPS / 2.4
            hit += rates["grow"] * FIGHT_SWAPS
            total += often * hit * (member.creature.hits + self._added("hits")) * self._multiplied("boost", member, own)
        pelting = rates["dishes"] * (1 + self._added("pelt") + 0.7 * self._added("pelt_cascade"))
        pelting += rates["spare"] * self._added("pelt_spare") + rates["blasted"] * self._added("pelt_blast")
        returned = (rates["heal"] * self._added("sting") + self._shielded() * self._added("reflect")) / 100
        return (
            total * exposed * weak + pelting * self._multiplied("pelt_boost") + self._burn() + rates["hurt"] + returned
        )

    def _shielded(self) -> float:
        return min(self.blows, self.rates["shield"] * (1 if self.party.flat("lasting_shield") else 0.8))

    def endurance(self) -> float:
        """In swaps of the rival's blows."""
        party, rates = self.party, self.rates
        often: float = (MOVE_SWAPS / self.wait) ** 1.3  # more than in proportion, as its fury comes later too
        pace = often * (1 - min(0.18, 0.4 * rates["delay"]))
        hp = sum(party.max_hp(member) for member in party.team) * (1 + party.flat("rest") / 800)
        return (hp + 26 * (0.8 * rates["heal"] + self._shielded())) / (
            self.blows * pace * self._multiplied("blow_boost")
        )


def strength(party: Party, night: int, fights_left: int) -> float:
    """A logarithm: 0.1 more is about a tenth stronger."""
    estimate = Estimate(party, night)
    income = estimate.rates["coins"] * FIGHT_SWAPS - 0.3 * party.flat("price") + 6 * party.flat("offers")
    fighting = estimate.offence() * estimate.endurance() / (1 + party.flat("rival_hp") / 100)
    return log(max(fighting, 1e-6)) + COIN * 0.6 * income * max(0, fights_left - 2)

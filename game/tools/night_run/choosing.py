"""The choices between fights: each is tried on a copy of the party, and the strongest result is taken."""

from math import log

from game.core.chance import Chance
from game.run import actions
from game.run.actions import Action
from game.run.gains import Gains
from game.run.model import NIGHTS, Effect, Rival
from game.run.party import Party
from game.run.run import Run
from game.run.street import ROWS, Place
from game.tools.night_run.worth import COIN, strength

WHIM = 0.12  # the spread of the error that it allows its own sums, so that it tries what is nearly as good
HEALTH = 0.55  # how much wounds count, beside strength
PROMISE = 0.03  # of each evolution that a creature has ahead of it
UNSEEN = {"common": 0.14, "uncommon": 0.19, "rare": 0.28, "recruit": 0.1, "fight": 0.12}
FIGHTS_A_STOP = 0.65


def worth(run: Run, party: Party) -> float:
    stops_left = NIGHTS * ROWS - run.stops_passed
    forms = sum(len(run.content.evolutions(member.creature)) for member in party.team)
    fights_left = round(stops_left * FIGHTS_A_STOP)
    purse = COIN * min(party.coins, 25 * max(0, stops_left - 2))
    return strength(party, run.night, fights_left) + HEALTH * log(health(party)) + purse + PROMISE * forms


def health(party: Party) -> float:
    return sum(member.hp for member in party.team) / sum(map(party.max_hp, party.team))


def best_offer(run: Run, chance: Chance) -> Action:
    if run.scene == "start":
        return actions.take(chance.below(len(run.offers)))
    whims = [WHIM * (chance.fraction() - 0.5) for _ in run.offers]

    def prospect(action: Action) -> float:
        if action.verb == "leave":
            return worth(run, run.party) + COIN * run.coins_for_leaving
        return _after_taking(run, *action.values) + whims[action.values[0]]

    return max((action for action in run.legal_actions() if action.verb != "front"), key=prospect)


def _after_taking(run: Run, number: int, place: int | None = None) -> float:
    if run.tale:
        return _after_tale(run, run.party, run.tale.choices[number].effects)
    party = run.party.copy()
    Gains(run.content, party, []).of_offer(run.offers[number], run.price(number), place)
    return worth(run, party)


def _after_tale(run: Run, party: Party, effects: tuple[Effect, ...]) -> float:
    """What chance decides is counted by its odds, and never rolled."""
    party, hope = party.copy(), 0.0
    for effect in effects:
        if effect.name == "gamble":
            lucky, unlucky = (_after_tale(run, party, way) for way in (effect.then, effect.otherwise))
            hope += (lucky * effect.amount + unlucky * (100 - effect.amount)) / 100 - worth(run, party)
        elif effect.name in ("draw", "recruit", "fight"):
            hope += UNSEEN[effect.what if effect.name == "draw" else effect.name]
        else:
            Gains(run.content, party, []).of_tale([effect], Chance(0))
    return worth(run, party) + hope


def best_way(run: Run, chance: Chance) -> Action:
    """Looks down the whole street, as the map lets a player do."""
    street, fitness = run.street, health(run.party)
    whims = [[0.04 * chance.fraction() for _ in row] for row in street]

    def ahead(row: int, lane: int) -> float:
        place = street[row][lane]
        onward = max((ahead(row + 1, each) for each in place.onward), default=0.0)
        return _appeal(run, place, fitness) + whims[row][lane] + 0.8 * onward

    return actions.go(max(run.ways, key=lambda lane: ahead(len(run.path), lane)))


def _appeal(run: Run, place: Place, fitness: float) -> float:
    match place.kind:
        case "shop":
            return min(0.2, 0.0015 * run.party.coins)
        case "rest":
            return max(0.1, 0.55 * (1 - fitness))
        case "tale":
            return 0.17
    risk = (0.36 if place.kind == "elite" else 0.1) * (1.3 - fitness) / max(fitness, 0.2)
    return (0.32 if place.kind == "elite" else 0.22) - risk * _danger(run.party, run.content.rivals[place.id])


def _danger(party: Party, rival: Rival) -> float:
    creatures = [member.creature for member in party.team]
    return 1 + 0.15 * sum((x.card.weakness == rival.element) - (x.element == rival.weakness) for x in creatures)

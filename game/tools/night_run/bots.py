"""Three players. Each brings its own chance, and never sees the run's: what it tries out meets imagined refills."""

from collections.abc import Callable

from game.core.chance import Chance
from game.match3.pieces import Move
from game.run import actions, turns
from game.run.actions import Action
from game.run.fight import Fight
from game.run.hints import KEEPING, SPECIAL, rated_swaps
from game.run.run import Run
from game.tools.night_run.choosing import best_offer, best_way, health

Bot = Callable[[Run, Chance], Action]

PLANNED_SWAPS = 3  # the planner tries this many of the best-looking swaps
WIN = 1e6
FOOD = 0.8  # of the damage that it is on its way to becoming
HP_SHARE = 1.6  # all of the team's HP is worth this many times all of a plain rival's


def random_action(run: Run, chance: Chance) -> Action:
    return chance.choice(run.legal_actions())


def greedy_action(run: Run, chance: Chance) -> Action:
    """Attacks at once and makes the hint's swap. Between fights it takes anything, and heals when badly hurt."""
    legal = [action for action in run.legal_actions() if action.verb != "front"]
    if run.fight:
        return legal[0] if legal[0].verb == "attack" else actions.swap(max(rated_swaps(run.fight, chance))[1])
    if run.scene == "rest":
        return legal[0] if health(run.party) < 0.6 else legal[-1]
    return chance.choice([action for action in legal if action.verb != "leave"] or legal)


def planned_action(run: Run, chance: Chance) -> Action:
    if run.fight:
        return _planned_in_fight(run, run.fight, chance)
    return best_way(run, chance) if run.scene == "street" else best_offer(run, chance)


def _planned_in_fight(run: Run, fight: Fight, chance: Chance) -> Action:
    # Every line meets the same refills, so that luck cancels out of the comparison.
    seed = chance.below(2**32)
    judge = Judge(run, fight)
    if ready := [place for place in fight.standing if fight.can_attack(place)]:
        lines = [[place, *(other for other in ready if other != place)] for place in ready]
        if fight.wait == 1 or fight.rival_shield:  # the only times at which keeping an attack back may pay
            lines += [line[:-1] for line in lines]
        best = lines[0] if len(lines) == 1 else max(lines, key=lambda line: judge.after_attacks(line, seed))
        if best:
            return actions.attack(best[0])
    ranked = sorted(rated_swaps(fight, chance), reverse=True)[:PLANNED_SWAPS]

    def prospect(rated: tuple[float, Move]) -> float:
        future = _imagined(fight, seed)
        turns.swap(future, rated[1])
        # One imagined refill is mostly luck, so the first pass counts as much again.
        return judge.outlook(future) + 2 * rated[0] * judge.food_worth

    return actions.swap(max(ranked, key=prospect)[1])


def _imagined(fight: Fight, seed: int) -> Fight:
    future = fight.copy()
    future.board.chance = Chance(seed)
    return future


class Judge:
    """Weighs a fight's states, in points of damage to the rival."""

    def __init__(self, run: Run, fight: Fight) -> None:
        party, content = fight.party, run.content
        self.fight = fight
        plain_hp = content.rivals[content.rival_ids(run.night, "fight")[0]].hp
        self.hp_worth = 3 * HP_SHARE * plain_hp / sum(map(party.max_hp, party.team))
        self.food_worth = FOOD * plain_hp / 10 / 5

    def after_attacks(self, places: list[int], seed: int) -> float:
        future = _imagined(self.fight, seed)
        for place in places:
            if future.can_attack(place):
                turns.attack(future, place)
        if future.status == "playing" and future.wait == 1:
            turns.make_move(future)
        # A creature that is kept full wastes its next meal.
        return self.outlook(future) - 2 * self.food_worth * sum(map(future.is_charged, future.standing))

    def outlook(self, fight: Fight) -> float:
        party, board = fight.party, fight.board.position
        worth = 0.0
        for member in party.team:
            worth += self.hp_worth * (member.hp + 25 * bool(member.hp))
        if fight.status != "playing":
            return worth + (WIN if fight.status == "won" else -WIN)
        food = (
            sum(member.charge for member in party.team) + 2 * fight.exposed - 0.6 * fight.board.obstructed.bit_count()
        )
        food += KEEPING * sum(SPECIAL.get(tile.kind, 0) for tile in board.tiles if tile) if board.specials else 0
        if stop := fight.move.stop:
            food -= 6 * fight.stop_left / stop.amount
        worth += self.hp_worth * (0.6 * fight.shield - 3 * fight.venom)
        return worth + self.food_worth * food + 4 * (fight.burn + fight.might) - fight.rival_hp


BOTS: dict[str, Bot] = {"random": random_action, "greedy": greedy_action, "planner": planned_action}

"""Runs brought to a wanted moment by the engine alone, whatever the balance, and opened on a player's screen."""

from dataclasses import replace

from game.core.chance import Chance
from game.play import night_run
from game.run import actions, saving
from game.run.run import Run


def step(run, chance):
    """Any legal action, against rivals that fall at the first blow."""
    if run.fight:
        run.fight.rival_hp, run.fight.rival_shield = 1, 0
        run.fight.phase_number, run.fight.move_number = len(run.fight.rival.phases) - 1, 0
    return chance.choice([action for action in run.legal_actions() if action.verb != "front"])


def run_until(is_there, seed=1, level=1):
    """The first run from this seed on that comes to such a moment."""
    for each in range(seed, seed + 200):
        run, chance = Run(each, level), Chance(each)
        while not run.is_over:
            if run.scene != "start" and is_there(run):
                return run
            run.apply(step(run, chance))
    raise AssertionError("no run comes to that")


def at(scene, offering=None, night=1):
    def is_there(run):
        kinds = [offer.kind for offer in run.offers]
        return (run.scene, run.night) == (scene, night) and (offering is None or offering in kinds)

    return run_until(is_there)


def after_the_boss():
    return run_until(lambda run: run.scene == "reward" and run.place.kind == "boss")


def at_the_last_boss():
    return run_until(lambda run: run.fight and run.stops_passed == night_run.STOPS - 1)


def store(keeper, run):
    keeper.change(lambda save: replace(save, night=replace(save.night, run=saving.to_json(run))))


def finish(keeper, run, *, wins):
    """Ends its fight through a session, which pays."""
    store(keeper, run)
    session, chance = night_run.resume(keeper), Chance(1)
    while not session.ending:
        fight = session.run.fight
        if not wins:
            fight.rival_hp = fight.max_hp
            for member in fight.party.team:
                member.hp = min(member.hp, 1)
        session.apply(step(session.run, chance) if wins else actions.swap(fight.board.legal_moves()[0]))
    return session


def stand_at(player, run):
    store(player.app.keeper, run)
    player.follow("run")
    return player


def visit(player, scene, offering=None):
    return stand_at(player, at(scene, offering))


def run_of(player):
    return player.app.router.night_run.outing.run

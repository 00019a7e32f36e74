"""Sets up a fight of the Night Run, and plays it by taps."""

from game.run import actions, hints
from game.run.party import Member
from tests.screens.match3.stage_play import assert_sprites_equal_model, make_move

TEAM = ("lan_cub", "bowl_carp", "shoot_nymph")


def meet(player, rival, team=TEAM, charms=(), seed=1, fed=False, hp=None):
    """Starts a run with this party, and walks into a fight with this rival. Its entrance has yet to be shown."""
    player.follow(f"run={seed}")
    outing = player.app.router.night_run.outing
    outing.session.apply(actions.take(0))
    run, content = outing.run, outing.run.content
    run.party.team = [Member(content.creatures[name]) for name in team]
    run.party.set_charms(content.charms[name] for name in charms)
    for member in run.party.team:
        member.hp, member.charge = hp or run.party.max_hp(member), run.party.cost(member) * fed
    rank = content.rivals[rival].rank
    row = -1 if rank == "boss" else 0
    street = [list(stops) for stops in run.street]
    street[row] = [stop._replace(kind="fight" if rank == "lesson" else rank, id=rival) for stop in street[row]]
    run.street = tuple(map(tuple, street))
    while len(run.path) < row % len(street):
        run.path.append(run.ways[0])
    outing.session.apply(actions.go(run.ways[0]))
    outing.onward()
    return run.fight


def fighting(play, rival, team=TEAM, charms=(), *, fed=False, hp=None, calm=True, **options):
    """A player at the start of such a fight, and the fight."""
    player = play(calm=calm, **options)
    fight = meet(player, rival, team, charms, fed=fed, hp=hp)
    player.settle()
    return player, fight


def assert_shows_the_fight(screen, fight):
    assert_sprites_equal_model(screen.view, fight.board)
    assert screen.arena.meters == fight.meters()
    assert screen.arena.rival.intent.move is fight.move
    assert screen.describe()["fight"]["ready"] == sorted(filter(fight.can_attack, fight.standing))


def start_a_turn(player):
    """An attack if there is one, and else the hint's swap."""
    if ready := player.snapshot["fight"]["ready"]:
        player.tap_at(player.centre(f"creature_{ready[0]}"))
    else:
        make_move(player, hints.hint(player.top.fight))


def take_a_turn(player):
    start_a_turn(player)
    player.settle()

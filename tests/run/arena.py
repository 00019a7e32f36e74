"""Fights of made-up creatures and rivals, so that a test of a rule outlives a retuning.

On a board, 1 feeds fire, 2 earth, 3 metal, 5 water and 6 wood, and 4 heals.
"""

from game.cards.card import Card
from game.match3.pieces import Move
from game.run import turns
from game.run.events import Hurt, Note, Played
from game.run.model import Bend, Charm, Creature, Effect, Phase, Power, Rival, RivalMove, Trigger
from game.run.party import Member, Party
from tests.match3.boards import ids

NAME = {"en": "Name"}
# One swap for each of three fire, three water and three gỏi cuốn.
BOARD = """
    1 1 2 1 3 6 2
    2 3 6 2 6 2 3
    5 6 3 3 2 3 6
    5 2 6 2 3 6 2
    3 5 2 6 2 3 4
    6 3 6 3 6 4 2
    2 6 3 2 3 2 4
"""
FIRE, WATER, ROLLS = Move((0, 2), (0, 3)), Move((4, 0), (4, 1)), Move((5, 5), (5, 6))


def creature(element="fire", *, cost=6, damage=20, hits=1, hp=100, weakness="", effects=(), bends=()):
    card = Card(element, NAME, "creature", element=element, hp=hp, weakness=weakness)
    return Creature(card, element, NAME, cost, damage, hits, tuple(bends), tuple(effects), "heavy")


def blow(amount, whom="front", **keys):
    return Effect("blow", amount, whom, **keys)


def move(*effects, wait=9, stop=None):
    return RivalMove(NAME, wait, effects or (blow(10),), stop)


def phase(*moves, below=100, bends=(), triggers=(), entrance=()):
    return Phase(NAME, below, Power(f"rival:{below}", tuple(bends), tuple(triggers)), entrance, moves or (move(),))


def charm(name, *parts):
    bends, triggers = (tuple(part for part in parts if isinstance(part, kind)) for kind in (Bend, Trigger))
    return Charm(name, NAME, "common", "heavy", Power(name, bends, triggers))


def when(moment, *effects, **keys):
    return Trigger(moment, effects, **keys)


def fight(*team, moves=(), phases=(), charms=(), hp=10_000, weakness="wood", board=BOARD, seed=0):
    """Against a metal rival."""
    team = team or (creature(), creature("water"))
    party = Party((), 0, [Member(each, each.card.hp) for each in team], charms=tuple(charms))
    rival = Rival("rival", NAME, "", "", "fight", 1, "metal", weakness, hp, tuple(phases) or (phase(*moves),))
    return turns.begin(party, rival, seed, tuple(map(tuple, ids(board))))


def swap(fight, move=None):
    """Any swap, unless one is given. Returns the events."""
    fight.events = []
    turns.swap(fight, move or fight.board.legal_moves()[0])
    return fight.events


def attack(fight, place=0):
    """Fills it first."""
    member = fight.party.team[place]
    member.charge, fight.events = fight.party.cost(member), []
    turns.attack(fight, place)
    return fight.events


def first_meal(events):
    return next(event for event in events if isinstance(event, Played)).meals[0]


def hurts(events, cause):
    """Who lost how much, after any shield."""
    return [
        (each.who, each.amount - each.shielded) for each in events if isinstance(each, Hurt) and each.cause == cause
    ]


def notes(events, kind):
    return [event for event in events if isinstance(event, Note) and event.kind == kind]

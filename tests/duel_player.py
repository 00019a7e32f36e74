"""Duels on the desktop host."""

from dataclasses import asdict, replace

from game.cards.decks import starters
from game.cards.formats import formats, with_house_rules
from game.cards.saving import position_to_json
from game.play.duels import local, tables
from game.play.duels.bouts import Bout
from game.play.duels.session import Reward
from game.profile.save import KeptDuel
from game.profile.unfinished import MAIN_DUEL
from game.routing import routes
from game.screens.mantimon.duel.occasion import Occasion, Seat
from game.screens.mantimon.duel.screen import DuelScreen
from game.tools.browser.duels import MOST_TAPS, next_tap
from tests.cards.tables import Table

SEATS = Seat("Lan"), Seat("Minh")


class Keeper:
    """Stands where the save would."""

    def __init__(self):
        self.record = None
        self.endings = []

    def __call__(self, record, ending):
        self.record = record
        if ending:
            self.endings.append(ending)
            return Reward(40)
        return None


def deal(level="easy", seed=7, rules="quick", decks=(0, 1), keep=None, **house):
    """With no level, two players share the device."""
    first, second = (starters(rules)[index].cards for index in decks)
    agreed, keep = with_house_rules(formats()[rules], house), keep or Keeper()
    if level:
        return local.against_ai(first, second, agreed, level, seed, keep)
    return local.two_players(first, second, agreed, seed, keep)


def near_miss():
    """The record of a duel by the released cards. An energy and Ember Hop win on turn 7, and all else loses."""
    table = Table("lan_cub fire -40; hand fire_energy", "lan_cub fire -20")
    position = position_to_json(table.state)
    return {"version": 1, "kind": "ai", "level": "medium", "seed": 1, "start": position, "now": position, "played": []}


def with_near_miss(save):
    decks = [dict(starters("quick")[0].cards)] * 2
    bout = asdict(Bout("free", level="medium")) | {"decks": decks}
    return replace(save, duels={MAIN_DUEL: KeptDuel("near", bout, near_miss())})


def sit_down(player, session, seats=SEATS, **occasion):
    director = player.app.director
    director.go(
        DuelScreen(director, player.app.router.go, session, Occasion("A test", seats, routes.Menu(), **occasion))
    )
    player.settle()
    return player


def sit_at(player, table):
    """At a `Table` of tests.cards.tables, against Easy."""
    return sit_down(player, tables.AgainstAi(table.duel, Keeper(), "easy", 1))


def play_duel(player, until=lambda now: False):
    """To the result dialog, or to the first settled snapshot that `until` accepts."""
    for _ in range(MOST_TAPS):
        if player.screen != "duel" or until(player.snapshot):
            return player.snapshot
        player.tap(next_tap(player.snapshot))
    raise AssertionError(f"The duel is not over after {MOST_TAPS} taps: {player.snapshot}")


def secret_cards(player):
    """Those in the duel of which the player has seen no copy so far. It must be called at each decision."""
    session = player.app.director.base.session
    state, view = session.duel.state, session.duel.view(0)
    own, rival = state.sides
    hidden = own.deck + own.prizes + rival.deck + rival.prizes + rival.hand + rival.face_down
    shown = {*state.pieces(0), *state.pieces(1)} - set(hidden) | set(view.choice.cards if view.choice else ())
    shown |= {piece for event in session._events if getattr(event, "why", "") == "search" for piece in event.cards}
    session.seen = getattr(session, "seen", set()) | {piece.card for piece in shown}
    bases = {card.evolves_from for card in session.seen}  # named on the cards that evolve from them
    return {card for _, card in hidden if card not in session.seen and card.id not in bases}

"""Every event of the engine is shown, and leaves the table as the engine has it."""

import itertools

import pytest

from game.cards.card import Piece
from game.cards.catalogue import catalogue
from game.cards.events import Attacked, Damaged, KnockedOut, StatusChanged, TurnBegan, seen_by
from game.cards.filling import complete_deck
from game.cards.formats import formats
from game.core.chance import Chance
from game.play.duels import local
from game.play.duels.session import Update
from game.screens.mantimon.duel.table import STILL
from tests.cards.tables import Table, invent
from tests.duel_player import Keeper, play_duel, sit_at, sit_down
from tests.filming import unpainted
from tests.screens.tour import assert_usable

DUELS, DRAWN = 24, 9


def on_show(view):
    zones = ("deck", "prizes", "face_up", "discard", "playing", "active", "bench")
    sides = [[len(side.hand), *(getattr(side, zone) for zone in zones)] for side in view.sides]
    return sides, set(view.mine.hand), view.stadium, view.turn


class Audience:
    """Watches a duel's screen. It fails if an event takes no time, or if the events do not add up to the view."""

    def __init__(self, player):
        self.player, self.screen, self.events = player, player.app.director.base, []
        choreography = self.screen.choreography
        self._perform, choreography._perform = choreography._perform, self.perform
        self._play, choreography.play = choreography.play, self.play

    def perform(self, event):
        self.events.append(event)
        seconds = 0
        for wait in self._perform(event):
            seconds += wait
            yield wait
        assert seconds or (isinstance(event, StatusChanged) and not event.on), event

    def play(self, events):
        yield from self._play(events)
        assert on_show(self.screen.table.view) == on_show(self.screen.intent.view)

    def assert_at_rest(self):
        table, view = self.screen.table, self.screen.session.duel.view(0)
        assert table.view == view
        assert not (table.held or table.lit or table.gone)
        assert all(token.nudge == STILL and token.pose == token.lying.pose for token in table.tokens.values())
        shown = [piece for side in view.sides for piece in (*side.face_up, *side.playing, *side.creatures)]
        assert {piece.uid for piece in (*shown, *view.mine.hand)} <= table.tokens.keys()


def random_deck(chance):
    """Filled up around a few cards of any set."""
    element = chance.choice([card.element for card in catalogue().values() if card.kind == "energy"])
    cards = [card for card in catalogue().values() if card.kind != "energy" and card.element in (element, "")]
    return complete_deck({chance.choice(cards).id: 2 for _ in range(DRAWN)}, formats()["quick"])


def assert_as_promised(damage, events):
    start = next(place for place, event in enumerate(events) if isinstance(event, Attacked))
    hit = next((event for event in events[start:] if isinstance(event, Damaged) and event.why == "attack"), None)
    assert damage.least <= (hit.amount if hit else 0) <= damage.most
    assert not damage.knocks_out or any(isinstance(event, KnockedOut) and event.seat == 1 for event in events)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, DUELS))])
def test_a_random_duel_is_shown_whole_and_its_attacks_do_what_their_buttons_said(play, seed):
    chance = Chance(seed)
    session = local.against_ai(random_deck(chance), random_deck(chance), formats()["quick"], "easy", seed, Keeper())
    player = sit_down(play(calm=seed % 4 == 3, prepare=unpainted if seed % 2 == 0 else None), session)
    audience, send, promises = Audience(player), session.send, []

    def sending(action):
        moves = [button.move for button in audience.screen.spots._buttons]
        promises.extend((move.damage, len(session._events)) for move in moves if move.action == action and move.damage)
        send(action)

    def watch(now):
        audience.assert_at_rest()
        assert_usable(player)
        audience.screen._hurried = True

    session.send = sending
    assert play_duel(player, watch)["screen"] == "duel_over"
    for damage, start in promises:
        turn = itertools.takewhile(lambda event: not isinstance(event, TurnBegan), session._events[start:])
        assert_as_promised(damage, list(turn))
    assert not player.cut_texts


def with_item(side, *effects):
    side.hand.append(Piece(150, invent(effects=list(effects))))


def show(player, table, move):
    """The move, whoever makes it, and none of the AI's."""
    audience = Audience(player)
    screen = audience.screen
    screen.session.poll = list
    events, screen.session.duel = move(table).events, table.duel
    screen._take(Update(seen_by(events, 0), table.duel.view(0)))
    while screen.animating or screen.table.moving:
        player.frame(0.05)
    audience.assert_at_rest()
    del screen.choreography._perform, screen.choreography.play
    return audience.events


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    "effect",
    [{"effect": "reveal", "count": 2}, {"effect": "wish"}, {"effect": "redraw", "count": 2}, {"effect": "disarm"}],
)
def test_cards_move_to_and_from_prizes_decks_and_creatures(play, seat, calm, effect):
    side = "lan_cub conical_hat; hand iced_tea hearth_cat; faceUp bowl_carp"
    table = Table(side, side)
    with_item(table.state.sides[seat], effect)
    player = sit_at(play(calm=calm, prepare=unpainted), table)
    table.state.current = seat
    events = show(player, table, lambda table: table.play("invented"))
    if table.view.choice:
        events += show(player, table, lambda table: table.do(table.view.legal[0]))
    assert len(events) > 2


def test_face_up_prizes_are_read_out_looked_through_and_picked(play):
    table = Table("lan_cub; faceUp bowl_carp iced_tea", "lan_cub; faceUp hearth_cat")
    with_item(table.you, {"effect": "wish"})
    player = sit_at(play(calm=True), table)
    assert player.widgets["prizes"]["label"] == "Your face-up prizes: Bowl Carp, Iced Tea"
    player.tap("rival_prizes", "zoom")
    assert player.snapshot["card"] == "hearth_cat"
    player.tap("close", "dismiss", "hand:150", "use", f"option:{table.you.prizes[1].uid}", "confirm")
    mine = player.snapshot["duel"]["mine"]
    assert (mine["cards"], mine["face_up"], mine["prizes"]) == (["iced_tea"], ["bowl_carp"], 3)


def test_both_prizes_of_a_legendary_fly_to_the_hand(play):
    legendary = next(card for card in catalogue().values() if card.prizes == 2)
    table = Table("lan_cub; prizes 3", f"{legendary.id} -{legendary.hp - 10} poisoned, bowl_carp")
    player = sit_at(play(prepare=unpainted), table)
    assert "worth 2 prizes" in player.widgets[f"creature:{table.rival.active.uid}"]["label"]
    show(player, table, Table.end_turn)
    assert (player.host.audio.played.count("prize"), len(player.top.table.lying_in("hand", 0))) == (2, 2)

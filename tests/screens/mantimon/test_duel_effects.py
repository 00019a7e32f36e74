"""The effects of a duel and of a pack: what they may cost, tell and flash."""

from functools import partial

import pygame
import pytest

from game.cards.card import ELEMENTS, Piece
from game.cards.catalogue import catalogue
from game.cards.events import seen_by
from game.play.duels import tables
from game.profile.holdings import Opening, Pull
from game.render.scene import Light
from game.screens.mantimon.duel.table import STILL
from game.screens.mantimon.opening import PackOpening
from tests.cards.tables import Table, invent
from tests.desktop_player import FRAME, PORTAL, TINY_PHONE
from tests.duel_player import Keeper, sit_down
from tests.filming import FILM_RATE, MOST_AREA, film, flashing_area, parts_in, unpainted, with_lights

MOST_PARTS = 250
BENCH = ", hearth_cat fire, river_dragon water water, iron_horse metal"
DECK = "; deck iced_tea iced_tea"
HEAVY_BLOWS = {
    "fire": ("festival_lan fire fire fire", 1),
    "water": ("lord_whale water water water", 0),
    "wood": ("moon_banyan wood wood wood", 0),
    "earth": ("terrace_buffalo earth earth earth earth", 1),
    "metal": ("golden_turtle metal metal metal", 0),
}
EVENTS = [*ELEMENTS, "evolution", "legendary", "face_up"]


def position(event):
    """A table and the move on it. Each blow knocks out, and takes a prize."""
    if event in HEAVY_BLOWS:
        attacker, attack = HEAVY_BLOWS[event]
        return Table(attacker + BENCH + DECK, "lan_cub" + BENCH + DECK), lambda table: table.attack(attack)
    if event == "face_up":
        table = Table("lan_cub" + BENCH)
        table.you.hand.append(Piece(150, invent(effects=[{"effect": "reveal", "count": 3}])))
        return table, lambda table: table.play("invented")
    card, on = ("drum_lan", "lan_cub") if event == "evolution" else ("flame_tree_phoenix", None)
    return Table(f"lan_cub; hand {card}"), lambda table: table.play(card, on)


def start(player, table, move):
    """Shows the move's events, and none of the rival's answer. Returns the view that they lead to."""
    screen = sit_down(player, tables.AgainstAi(table.duel, Keeper(), "easy", 1)).top
    screen.session.poll = list
    events = seen_by(move(table).events, 0)
    screen.choreography.timeline.run(screen.choreography.play(events))
    return table.duel.view(0)


def scenes(player):
    """Until the events have been shown, without painting them."""
    screen = player.top
    while screen.animating:
        screen.update(FRAME)
        yield list(parts_in(player.host.painter.record(screen.draw)))


def assert_at_rest(screen, view):
    for _ in range(30):
        screen.update(0.05)
    table = screen.table
    assert not (table.held or table.lit or screen.choreography.effects.lingering)
    assert {token.nudge for token in table.tokens.values()} == {STILL}
    assert [side.creatures for side in table.view.sides] == [side.creatures for side in view.sides]


@pytest.mark.parametrize("event", EVENTS)
@pytest.mark.parametrize("hurried", [pytest.param(False, marks=pytest.mark.slow), True])
@pytest.mark.slow
def test_the_biggest_events_do_not_flash(play, event, hurried):
    player = with_lights(partial(play, size=TINY_PHONE), "")
    start(player, *position(event))
    if hurried:
        player.tap_at((10, 100))
    assert flashing_area(film(player, lambda _: player.top.animating)) < MOST_AREA


@pytest.mark.slow
def test_a_win_does_not_flash(play):
    player = with_lights(partial(play, size=TINY_PHONE), "")
    sit_down(player, tables.AgainstAi(Table("lan_cub fire", "lotus_bud -50").duel, Keeper(), "easy", 1))
    player.tap_at(player.centre("attack_1"))
    player.wait(2.5)
    frames = film(player, lambda seconds: seconds < 4)
    assert player.snapshot["result"] == "won"
    assert flashing_area(frames) < MOST_AREA


@pytest.mark.parametrize(("frames_between_taps", "length"), [pytest.param(1000, 4, marks=pytest.mark.slow), (6, 2)])
def test_a_pack_of_legendary_cards_does_not_flash(play, frames_between_taps, length):
    player = with_lights(partial(play, size=TINY_PHONE), "mantimon")
    player.tap("take", "close", "shop", "buy")
    opening = Opening(player.save.mantimon.opening.pack, (Pull("flame_tree_phoenix", new=True, coins=0),) * 5)
    player.app.director.go(PackOpening(player.top.stall, opening))
    player.settle()

    def goes_on(seconds):
        if round(seconds * FILM_RATE) % frames_between_taps == 0 and "reveal" in player.widgets:
            player.top.activate("reveal")
        return seconds < length

    assert flashing_area(film(player, goes_on)) < MOST_AREA


@pytest.mark.parametrize("event", EVENTS)
def test_an_event_keeps_to_the_budget_of_parts_and_leaves_nothing_behind(play, event):
    player = play(prepare=unpainted)
    view = start(player, *position(event))
    assert max(map(len, scenes(player))) <= MOST_PARTS
    assert_at_rest(player.top, view)


@pytest.mark.parametrize("event", ["earth", "evolution", "legendary", "face_up"])
def test_a_resize_ends_an_event_and_leaves_nothing_behind(play, event):
    player = play(prepare=unpainted)
    view = start(player, *position(event))
    player.wait(0.6)
    player.resize(PORTAL)
    assert not player.top.animating
    assert_at_rest(player.top, view)


@pytest.mark.parametrize("event", ["fire", "evolution", "legendary", "face_up"])
def test_with_reduced_motion_an_event_has_no_light_and_no_card_is_pushed(play, event):
    player = play(calm=True, prepare=unpainted)
    start(player, *position(event))
    for parts in scenes(player):
        assert not any(isinstance(part, Light) for part in parts)
        assert {token.nudge for token in player.top.table.tokens.values()} == {STILL}
        assert player.top.choreography.effects.jolt == (0, 0)


@pytest.mark.parametrize(
    ("prepare", "calm", "breathes"), [(unpainted, False, True), (unpainted, True, False), (None, False, False)]
)
def test_an_idle_table_is_painted_again_only_where_creatures_breathe(play, prepare, calm, breathes):
    player = play(calm=calm, prepare=prepare)
    sit_down(player, tables.AgainstAi(Table("iron_horse poisoned").duel, Keeper(), "easy", 1))
    player.wait(2)
    flips = player.host.flips
    player.wait(0.5)
    assert (player.host.flips > flips) == breathes


def test_creatures_hold_their_breath_while_the_rival_thinks(play):
    player = play(prepare=unpainted)
    session = sit_down(player, tables.AgainstAi(Table("iron_horse").duel, Keeper(), "easy", 1)).top.session
    player.wait(2)
    session.thinking = True
    player.frame()
    flips = player.host.flips
    player.wait(0.5)
    assert player.host.flips == flips


def test_the_rivals_hand_deck_and_prize_look_the_same_whatever_they_are(play):
    def frames(hidden):
        table = Table("lan_cub -50 poisoned, hearth_cat", f"bowl_carp; hand {hidden}; deck {hidden} {hidden}")
        table.rival.prizes = [piece._replace(card=catalogue()[hidden]) for piece in table.rival.prizes]
        player = with_lights(play, "")
        start(player, table, Table.end_turn)
        while player.top.animating:
            player.wait(0.15)
            yield pygame.image.tobytes(player.picture(), "RGB")
        assert "prize" in player.host.audio.played

    assert list(frames("iron_horse")) == list(frames("lan_cub"))


def test_what_is_kept_of_a_resting_table_is_what_would_be_drawn_afresh(play):
    player = play()
    start(player, *position("fire"))
    screen, painter = player.top, player.host.painter
    while screen.animating:
        player.frame(0.05)
        kept = painter.record(screen.draw)
        screen.table.lay()
        assert painter.record(screen.draw) == kept

"""What a fight's shows may cost, flash and leave out."""

from functools import partial
from typing import get_args

import pytest

from game.core.chance import Chance
from game.core.words import languages
from game.render.atlas import sprite_index
from game.render.scene import Light
from game.run.content import shipped
from game.run.events import NoteKind
from game.screens.run.fight import outlook, show
from game.screens.run.fight.telling import Telling
from tests.desktop_player import FRAME, PORTAL, TINY_PHONE
from tests.filming import MOST_AREA, film, flashing_area, parts_in, unpainted, with_lights
from tests.screens.run.fight_play import assert_shows_the_fight, fighting, meet, start_a_turn, take_a_turn
from tests.screens.tour import assert_usable

MOST_PARTS = 480
RIVALS = [rival.id for rival in shipped().rivals.values() if rival.rank in ("elite", "boss")]
GROWN = ("festival_lan", "river_dragon", "hundred_knot_mantis")
STRONG = ("hand_drum", "palm_fan", "iron_staff", "five_fruit_tray", "conical_hat", "charcoal_stove", "reed_banner")


def play_any_party(play, rival, turns):
    content, chance = shipped(), Chance(RIVALS.index(rival))
    creatures, charms = list(content.creatures), list(content.charms)
    team, held = [chance.take(creatures) for _ in range(3)], [chance.take(charms) for _ in range(8)]
    player = play(prepare=unpainted)
    fight = meet(player, rival, team, held, fed=True)
    fight.rival_hp = fight.max_hp * 3 // 4 if fight.rival.rank == "boss" else fight.rival_hp
    player.settle()
    while turns and player.screen == "fight":
        assert_shows_the_fight(player.top, fight)
        take_a_turn(player)
        turns -= 1


@pytest.mark.parametrize("rival", ["wild_boar", "old_crab"])
def test_after_each_show_the_screen_is_the_fight(play, rival):
    play_any_party(play, rival, 12)


@pytest.mark.slow
@pytest.mark.parametrize("rival", RIVALS)
def test_against_any_elite_or_boss_the_screen_is_the_fight(play, rival):
    play_any_party(play, rival, 14)


def test_every_note_and_every_move_has_a_look():
    staged = {"attack", "move", "power", "phase", "stopped", "wait", "next", "faint", "won", "lost"}
    assert set(get_args(NoteKind)) == {*staged, *show.GAINS, "feed", "unshield", "shift"}
    moves = [move for rival in shipped().rivals.values() for phase in rival.phases for move in phase.moves]
    pictures = {outlook.picture_of(effect) for move in moves for effect in move.effects}
    assert "duel/ability" not in pictures
    assert pictures | {picture for picture, _ in show.GAINS.values()} <= set(sprite_index())


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [TINY_PHONE, pytest.param(PORTAL, marks=pytest.mark.slow)])
def test_every_name_move_and_attack_fits(play, language, size):
    player, fight = fighting(play, "tiger", charms=STRONG, fed=True, size=size, language=language, ratio=2)
    screen, content = player.top, shipped()
    assert_usable(player)
    for rival in content.rivals.values():
        fight.rival = rival
        for fight.phase_number, phase in enumerate(rival.phases):
            for fight.move_number, move in enumerate(phase.moves):
                fight.stop_left = move.stop.amount if move.stop else 0
                screen.arena.show(fight.meters())
                screen.arena.foresee(outlook.intent_of(fight))
                screen.refresh()
                player.host.painter.record(screen.draw)
    for fight.party.team[0].creature in content.creatures.values():
        entry = Telling(screen.outing.wording, fight).attack(0)
        screen.peek.open(*entry, screen.outing.wording.say("refused.spent"))
        player.host.painter.record(screen.draw)
    assert not player.cut_texts


def test_a_plain_swap_returns_control_as_soon_as_on_a_stage(play):
    player, fight = fighting(play, "tiger", calm=False)
    plain = next(move for move in fight.board.legal_moves() if len(fight.copy().board.play(move).passes) == 1)
    player.swipe(*plain)
    player.wait(0.65)
    assert (fight.swaps, player.snapshot["busy"]) == (1, False)


def test_the_biggest_attacks_are_over_in_a_few_seconds_and_keep_to_a_budget_of_parts(play):
    player = play(prepare=unpainted)
    meet(player, "tiger", GROWN, STRONG, fed=True)
    player.settle()
    for _ in GROWN:
        start_a_turn(player)
        counts = []
        while player.top.busy:
            player.frame(2 * FRAME)
            counts.append(len(list(parts_in(player.host.painter.record(player.top.draw)))))
        assert len(counts) * 2 * FRAME < 6
        assert max(counts) <= MOST_PARTS


@pytest.mark.slow
@pytest.mark.parametrize("team", [GROWN, ("nine_spur_rooster", "terrace_buffalo", "golden_turtle")])
def test_a_bosss_entrance_three_attacks_in_a_row_and_its_fall_do_not_flash(play, team):
    player = with_lights(partial(play, size=TINY_PHONE), "")
    fight = meet(player, "flour_rat", team, STRONG, fed=True)
    while player.screen != "fight":
        player.frame()
    assert flashing_area(film(player, lambda _: player.top.busy)) < MOST_AREA
    player.press("1", "2", "3")
    assert flashing_area(film(player, lambda _: player.screen == "fight" and player.top.busy)) < MOST_AREA
    assert fight.attacks


def test_with_reduced_motion_nothing_shines_or_moves_about_and_the_numbers_still_show(play):
    player, _ = fighting(play, "tiger", GROWN, STRONG, fed=True, prepare=unpainted)
    arena, was_tallied = player.top.arena, False
    start_a_turn(player)
    while player.top.busy:
        player.frame(0.05)
        parts = parts_in(player.host.painter.record(arena.draw_over_board))
        was_tallied |= bool(player.host.painter.record(arena.tally.draw))
        assert not any(isinstance(part, Light) for part in parts)
        assert all(actor.pose().feet == actor.feet for actor in (arena.rival.actor, *arena.team.actors))
    assert was_tallied


@pytest.mark.parametrize(
    ("prepare", "calm", "breathes"), [(unpainted, False, True), (unpainted, True, False), (None, False, False)]
)
def test_an_idle_fight_is_painted_again_only_where_creatures_breathe(play, prepare, calm, breathes):
    player, _ = fighting(play, "tiger", fed=True, calm=calm, prepare=prepare)
    player.wait(2)
    flips = player.host.flips
    player.wait(0.5)
    assert (player.host.flips > flips) == breathes


def test_what_is_kept_of_the_gauges_is_what_would_be_drawn_afresh(play):
    player, _ = fighting(play, "old_crab", charms=STRONG, fed=True, calm=False, prepare=unpainted)
    screen, painter = player.top, player.host.painter
    for _ in range(7):
        start_a_turn(player)
        while screen.busy:
            player.frame(0.05)
            kept = painter.record(screen.arena.draw)
            screen.arena.refresh()
            assert painter.record(screen.arena.draw) == kept

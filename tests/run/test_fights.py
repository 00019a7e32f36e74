"""The rules of a fight, one at a time."""

from zlib import crc32

import pytest

from game.match3.pieces import FIRECRACKER
from game.run import hints, losses, preview, turns
from game.run.effects import EFFECTS, carry_out
from game.run.events import RIVAL, Began
from game.run.model import Bend, Effect, Stop
from game.run.stats import MEASURES
from tests.run.arena import (
    FIRE,
    ROLLS,
    WATER,
    attack,
    blow,
    charm,
    creature,
    fight,
    first_meal,
    hurts,
    move,
    notes,
    phase,
    swap,
    when,
)


def test_a_dish_hurts_the_rival_and_feeds_the_creature_of_its_element():
    meal = first_meal(swap(fight(), WATER))
    assert (meal.damage, meal.fed) == (3, (0, 3))


def test_of_two_that_eat_one_dish_the_front_one_eats_first():
    game = fight(creature(), creature())
    game.party.team[0].charge = 4
    assert first_meal(swap(game, FIRE)).fed == (2, 1)


def test_a_shared_dish_feeds_both():
    game = fight(creature(), creature(), charms=[charm("tray", Bend("share", 1))])
    assert first_meal(swap(game, FIRE)).fed == (3, 3)


def test_rolls_heal_the_most_hurt_and_cure_venom():
    game = fight()
    game.party.team[0].hp, game.party.team[1].hp, game.venom = 90, 50, 5
    meal = first_meal(swap(game, ROLLS))
    assert (meal.healed, meal.meters.venom) == ((0, 6), 2)


def test_an_attack_costs_no_swap_and_steps_to_the_front():
    game = fight(moves=[move(blow(10), wait=1)])
    assert hurts(attack(game, 1), "attack") == [(RIVAL, 20)]
    assert game.wait == 1
    assert hurts(swap(game), "blow") == [(1, 10)]


def test_an_attacker_rests_until_the_next_swap_however_full():
    game = fight(creature(effects=[Effect("feed", 9, "front")]), creature("water"))
    attack(game)
    assert game.is_charged(0)
    assert not game.can_attack(0)
    swap(game)
    assert game.can_attack(0)


def test_additions_come_before_percentages_which_multiply():
    charms = [charm("a", Bend("boost", 100)), charm("b", Bend("damage", 7)), charm("c", Bend("boost", 100))]
    game = fight(creature(hits=2), creature("water"), charms=charms, weakness="fire")
    game.might, game.exposed = 3, 1
    assert hurts(attack(game), "attack") == [(RIVAL, (20 + 3 + 7) * 2 * 2 * 1.5 * 1.5)] * 2
    assert game.exposed == 0


def test_a_blow_meets_weakness_and_then_the_shield_whose_rest_is_lost():
    game = fight(creature(weakness="metal"), creature("water"), moves=[move(blow(10), wait=1)])
    game.shield = 4
    assert hurts(swap(game), "blow") == [(0, 11)]
    game.shield = 99
    assert (hurts(swap(game), "blow"), game.shield) == ([(0, 0)], 0)


def test_the_shield_outlasts_a_move_that_does_not_strike():
    game = fight(moves=[move(Effect("guard", 500), wait=1), move(wait=1)])
    game.shield = 5
    swap(game)
    assert (game.shield, hurts(attack(game), "attack")) == (5, [(RIVAL, 0)])
    swap(game)
    assert game.rival_shield == 0


def test_each_round_of_moves_makes_the_blows_harder():
    game = fight(creature(hp=999), creature("water"), moves=[move(blow(100), wait=1)])
    assert [hurts(swap(game), "blow") for _ in range(3)] == [[(0, 100)], [(0, 120)], [(0, 140)]]


def test_a_stopped_move_is_skipped_and_exposes_the_rival():
    game = fight(moves=[move(blow(99), wait=1, stop=Stop("fire", 3)), move(wait=4)])
    events = swap(game, FIRE)
    assert (len(notes(events, "stopped")), hurts(events, "blow")) == (1, [])
    assert (game.exposed, game.move_number, game.wait) == (1, 1, 4)


def test_a_move_is_delayed_only_once():
    game = fight(*[creature(effects=[Effect("delay", 1)])] * 2, moves=[move(wait=2)])
    attack(game, 0)
    attack(game, 1)
    assert game.wait == 3


@pytest.mark.parametrize(("charms", "burns"), [([], [3, 2]), ([charm("lamp", Bend("lasting_burn", 1))], [3, 3])])
def test_burn_hurts_after_each_swap_and_fades(charms, burns):
    game = fight(charms=charms)
    game.burn = 3
    assert [hurts(swap(game), "burn") for _ in burns] == [[(RIVAL, each)] for each in burns]


def test_a_sleeper_cannot_attack_until_it_wakes():
    game = fight(moves=[move(Effect("sleep", 2), wait=1), move()])
    game.front.charge, awake = 6, []
    for _ in range(3):
        swap(game)
        awake.append(game.can_attack(0))
    assert awake == [False, False, True]


def test_the_hits_of_one_blow_go_on_to_the_next_creature():
    game = fight(moves=[move(blow(100, hits=2), wait=1)])
    assert hurts(swap(game), "blow") == [(0, 100), (1, 100)]
    assert game.status == "lost"


def test_the_fainted_eat_nothing_and_wake_after_a_win():
    game = fight(creature(), creature("water", damage=9999), hp=999, moves=[move(blow(100), wait=1), move()])
    swap(game, ROLLS)
    assert first_meal(swap(game, FIRE)).fed == (0, 0)
    attack(game, 1)
    assert (game.status, game.party.team[0].hp) == ("won", turns.WAKING_HP)


def test_a_rival_beaten_by_the_swap_does_not_strike():
    game = fight(hp=3, moves=[move(blow(999, "all"), wait=1)])
    assert (hurts(swap(game, FIRE), "blow"), game.status) == ([], "won")


def test_one_great_blow_passes_through_each_phase():
    phases = [phase(), phase(below=60, entrance=(Effect("guard", 7),)), phase(move(wait=2), below=30)]
    game = fight(creature(damage=80), creature("water"), hp=100, phases=phases)
    assert [each.amount for each in notes(attack(game), "phase")] == [1, 2]
    assert (game.rival_shield, game.wait) == (7, 2)


def test_a_charm_counts_across_actions_and_once_means_once():
    charms = [
        charm("often", when("attack", Effect("coins", 1), every=2)),
        charm("once", when("attack", Effect("might", 1), once=True)),
    ]
    game = fight(charms=charms)
    for _ in range(5):
        attack(game)
    assert (game.party.coins, game.might) == (2, 1)


def test_charms_set_one_another_off_but_never_themselves():
    game = fight(charms=[charm(name, when("damage", Effect("hurt", 1))) for name in "ab"])
    assert [each.id for each in notes(attack(game), "power")] == ["a", "b", "b", "a"]


def test_recoil_never_takes_the_last_point():
    game = fight(creature(effects=[Effect("recoil", 999)]), creature("water"))
    attack(game)
    assert game.front.hp == 1


def test_a_special_that_an_attack_makes_takes_no_food():
    game = fight(creature(effects=[Effect("make", 2, "firecracker")]), creature("water"))
    food = game.board.food
    attack(game)
    assert sum(row.count(FIRECRACKER) for row in game.board.board) == 2
    assert game.board.food == food


@pytest.mark.parametrize("name", EFFECTS)
def test_the_most_of_any_effect_leaves_a_board_to_play_on(name):
    for what in EFFECTS[name].whats or [""]:
        game = fight(creature(hp=10**6), creature("water", hp=10**6), hp=10**9)
        carry_out(game, [Effect(name, EFFECTS[name].most, what)] * 6)
        assert game.board.is_legal(hints.hint(game))


@pytest.mark.parametrize("measure", MEASURES)
def test_a_preview_is_what_the_attack_then_does_and_changes_nothing(measure):
    own = creature(hits=2, bends=[Bend("damage", 5, measure)], effects=[Effect("fire", 1, "row")])
    game = fight(own, creature(), charms=[charm("a", Bend("boost", 30, measure))])
    attack(game, 1)
    before = game.meters(), game.board.board, game.board.chance.state
    shown = preview.of_attack(game, 0)
    assert (game.meters(), game.board.board, game.board.chance.state) == before
    assert len(shown.cells) >= 7
    assert sum(amount for _, amount in hurts(attack(game), "attack")) == shown.damage


def test_the_preview_of_a_move_names_who_would_faint():
    game = fight(creature(hp=10), creature("water"), moves=[move(blow(15, "all"))])
    game.shield = 5
    assert preview.of_move(game) == ((10, 15), 5, (0,))


def test_a_loss_is_put_down_to_what_could_have_been_helped():
    thorns = [when("attack", blow(4))]
    moves = move(blow(40), wait=1, stop=Stop("faint", 1)), move()
    game = fight(creature(weakness="metal"), creature("water"), phases=[phase(*moves, triggers=thorns)])
    game.party.team[1].hp, counted = 93, {"venom": 50}
    losses.count(counted, game, [Began(game.board.position, game.meters())], ())
    losses.count(counted, game, attack(game), [100, 93])
    game.fury, game.front.hp = 100, 30
    losses.count(counted, game, swap(game, WATER), [30, 93])
    assert counted == {"wounds": 7, "trait": 6, "unstopped": 30, "fury": 15, "weakness": 2 + 10}
    assert losses.greatest(counted) == [("unstopped", 30), ("fury", 15)]
    assert losses.greatest({"venom": 30, "fury": 9}) == [("venom", 30)]


def test_a_seed_plays_as_it_did():
    """If this changes, so do recorded runs: raise `RULES_VERSION` with it."""
    team = [
        creature("fire", effects=[Effect("make", 2, "any"), Effect("detonate")], hp=999),
        creature("water", effects=[Effect("turn", 3, "dish"), Effect("fire", 2, "fly")], hp=999),
        creature("wood", effects=[Effect("harvest", 0, "roll"), Effect("fire", 1, "firecracker")], hp=999),
    ]
    meddling = [Effect("throw", 2, "steam"), Effect("throw", 2, "net"), Effect("steal", 2, "dish"), Effect("stir")]
    game, story = fight(*team, moves=[move(*meddling, wait=3), move(wait=1)], seed=7), []
    for _ in range(30):
        swap(game, max(game.board.legal_moves()))
        for place in filter(game.can_attack, range(3)):
            attack(game, place)
        story.append([game.rival_hp, game.board.board, [each.hp for each in game.party.team]])
    assert crc32(str(story).encode()) == 1882203255

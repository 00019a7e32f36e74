import pytest

from game.cards.actions import PASS, RESIGN, Refused
from game.cards.card import Effect
from tests.cards.tables import Table, ids, invent


def test_a_turn_begins_with_a_draw():
    table = Table("lan_cub", "bowl_carp; deck iced_tea cyclo_ride").end_turn()
    assert (table.state.turn, table.state.current, ids(table.rival.hand)) == (8, 1, ["iced_tea"])


def test_one_energy_a_turn():
    table = Table("lan_cub, hearth_cat; hand fire_energy fire_energy").play("fire_energy", on="hearth_cat")
    assert table.refuses("play", "fire_energy", "lan_cub") == "one_energy"
    assert ids(table.end_turn().end_turn().play("fire_energy", on="lan_cub").you.active.energy) == ["fire_energy"]


def test_basics_fill_the_bench_and_no_more():
    table = Table("lan_cub, chili_imp, chili_imp; hand hearth_cat hearth_cat").play("hearth_cat")
    assert ids(table.you.bench)[-1] == "hearth_cat"
    assert table.refuses("play", "hearth_cat") == "bench_full"


def test_evolving_keeps_damage_and_attachments_and_ends_conditions():
    lan = Table("lan_cub fire -30 conical_hat poisoned asleep; hand drum_lan").play("drum_lan", on="lan_cub").you.active
    assert (lan.card.id, lan.damage, lan.conditions) == ("drum_lan", 30, ())
    assert ids(lan.pieces) == ["lan_cub", "drum_lan", "fire_energy", "conical_hat"]


def test_nothing_evolves_on_a_first_turn_or_twice_in_one_or_as_it_enters_or_from_another_line():
    assert Table("lan_cub; hand drum_lan", turn=2).refuses("play", "drum_lan", "lan_cub") == "first_turn_evolve"
    assert Table("lan_cub new; hand drum_lan").refuses("play", "drum_lan", "lan_cub") == "too_new"
    assert Table("lan_cub; hand festival_lan").refuses("play", "festival_lan", "lan_cub") == "wrong_base"
    table = Table("lan_cub; hand drum_lan festival_lan").play("drum_lan", on="lan_cub")
    assert table.refuses("play", "festival_lan", "drum_lan") == "too_new"


def test_whoever_starts_neither_attacks_nor_plays_a_supporter():
    table = Table("lan_cub fire; hand noodle_auntie", "bowl_carp water; hand noodle_auntie", turn=1)
    assert table.refuses("attack") == "first_turn_attack"
    assert table.refuses("play", "noodle_auntie") == "first_turn_supporter"
    assert table.end_turn().play("noodle_auntie").attack().you.active.damage


def test_an_attack_needs_its_elements_and_ends_the_turn():
    assert Table("lan_cub water water").refuses("attack") == "attack_energy"
    assert Table("lan_cub fire").refuses("attack", 1) == "attack_energy"
    table = Table("stele_turtle metal water").attack()
    assert (table.rival.active.damage, table.state.current) == (50, 1)


def test_retreating_pays_its_cost_once_a_turn_and_ends_conditions():
    table = Table("mud_calf earth earth earth poisoned confused, puppet_duck").retreat(to="puppet_duck")
    calf = table.you.bench[0]
    assert (len(calf.energy), ids(table.you.discard), calf.conditions) == (1, ["earth_energy"] * 2, ())
    assert table.refuses("retreat", "mud_calf") == "one_retreat"
    assert Table("mud_calf earth, puppet_duck").refuses("retreat", "puppet_duck") == "retreat_energy"


def test_a_retreat_asks_which_energy_only_when_they_differ():
    table = Table("lan_cub fire water, hearth_cat").retreat(to="hearth_cat").choose("water_energy")
    assert (table.you.active.card.id, ids(table.you.bench[0].energy)) == ("hearth_cat", ["fire_energy"])


def test_a_cards_switch_leaves_the_retreat():
    table = Table("mud_calf, puppet_duck; hand cyclo_ride").play("cyclo_ride").retreat(to="mud_calf")
    assert table.you.active.card.id == "mud_calf"


def test_items_are_free_but_supporters_stadiums_and_tools_are_limited():
    hand = "iced_tea iced_tea noodle_auntie fortune_teller village_well floating_market conical_hat ebony_chopsticks"
    table = Table(f"mud_calf -60; hand {hand}").play("iced_tea").play("iced_tea")
    assert table.you.active.damage == 0
    assert table.play("noodle_auntie").refuses("play", "fortune_teller") == "one_supporter"
    assert table.play("village_well").refuses("play", "floating_market") == "one_stadium"
    assert table.play("conical_hat", on="mud_calf").refuses("play", "ebony_chopsticks", "mud_calf") == "one_tool"


def test_a_stadium_replaces_another_which_goes_to_its_owner():
    table = Table("lan_cub", "bowl_carp; hand village_well floating_market", stadium="village_well").end_turn()
    assert table.refuses("play", "village_well") == "same_stadium"
    table.play("floating_market")
    assert (table.state.stadium.card.id, ids(table.you.discard)) == ("floating_market", ["village_well"])


@pytest.mark.parametrize("card", ["iced_tea", "cyclo_ride", "shoulder_pole", "square_cake", "scrap_collector"])
def test_a_card_that_would_plainly_do_nothing_cannot_be_played(card):
    assert Table(f"lan_cub; hand {card}").refuses("play", card) == "no_effect"


def test_a_search_may_be_played_though_the_deck_holds_no_match():
    table = Table("lan_cub; hand bamboo_basket").play("bamboo_basket")
    assert table.view.choice.options == ()
    assert ids(table.choose().you.discard) == ["bamboo_basket"]


def test_an_ability_is_used_once_a_turn():
    table = Table("moon_banyan -60").use("moon_banyan")
    assert table.refuses("use", "moon_banyan") == "ability_spent"
    assert table.end_turn().end_turn().use("moon_banyan").you.active.damage == 20


@pytest.mark.parametrize(
    ("you", "rival", "damage"),
    [
        ("lan_cub fire", "mud_calf", 20),
        ("lan_cub fire", "lotus_dancer, lotus_bud", 40 - 10),  # weak, and then healed between turns
        ("lan_cub fire", "puppet_duck", 0),
        ("drum_lan fire fire", "puppet_duck", 40 - 30),
        ("lan_cub fire ebony_chopsticks", "stele_turtle conical_hat", (20 + 10) * 2 - 10 - 10),
        ("stele_turtle metal metal, bronze_drum_bird, bronze_drum_bird", "lord_whale", 50 + 10 + 10),
    ],
)
def test_damage_is_base_then_power_then_weakness_or_resistance_then_armour(you, rival, damage):
    assert Table(you, rival).attack().rival.active.damage == damage


def test_house_rules_change_weakness_and_resistance():
    assert Table("lan_cub fire", "iron_horse", rules={"weakness": 3}).attack().rival.active.damage == 60
    assert Table("lan_cub fire", "puppet_duck", rules={"resistance": 0}).attack().rival.active.damage == 20


def test_bench_damage_skips_weakness_and_armour():
    table = Table("coracle_crab water water", "mud_calf, drum_lan conical_hat").attack(1)
    assert table.rival.bench[0].damage == 20


def test_bench_damage_against_an_empty_bench_asks_nothing():
    table = Table("coracle_crab water water", "lord_whale").attack(1)
    assert (table.rival.active.damage, table.state.current, table.view.choice) == (50, 1, None)


def test_poison_and_burn_hurt_between_turns_and_heads_cures_the_burn():
    table = Table("lord_whale poisoned burned", flips="tails heads").end_turn()
    assert (table.you.active.damage, table.you.active.conditions) == (30, ("poisoned", "burned"))
    assert (table.end_turn().you.active.damage, table.you.active.conditions) == (60, ("poisoned",))


def test_sleep_bars_attack_and_retreat_until_heads():
    table = Table("puppet_duck water asleep, bowl_carp", flips="tails heads")
    assert table.refuses("attack") == table.refuses("retreat", "bowl_carp") == "asleep"
    assert table.end_turn().you.active.conditions == ("asleep",)
    assert table.end_turn().you.active.conditions == ()


def test_paralysed_on_turn_three_is_stuck_on_four_and_free_on_six():
    table = Table("gong_owl metal metal", "mud_calf earth earth, bowl_carp", flips="heads", turn=3).attack(1)
    assert table.refuses("attack") == table.refuses("retreat", "bowl_carp") == "paralysed"
    table.end_turn().end_turn()
    assert table.state.turn == 6
    assert table.attack().you.active.damage == 20


def test_confusion_replaces_sleep_and_nothing_stacks_with_itself():
    assert Table("gong_owl metal", "lord_whale asleep poisoned").attack().rival.active.conditions == (
        "poisoned",
        "confused",
    )
    assert Table("coconut_grub wood", "lord_whale poisoned").attack().rival.active.conditions == ("poisoned",)


@pytest.mark.parametrize(("coin", "own", "rivals"), [("heads", 0, 20), ("tails", 30, 0)])
def test_a_confused_attacker_flips(coin, own, rivals):
    table = Table("lan_cub fire confused", "mud_calf", flips=coin).attack()
    assert (table.you.active.damage, table.rival.active.damage, table.state.current) == (own, rivals, 1)


def test_healing_between_turns_comes_before_knockouts():
    assert Table("lotus_dancer -80 poisoned").end_turn().you.active.hp_left == 10


def test_a_knockout_discards_the_stack_pays_a_prize_and_the_owner_promotes():
    table = Table("drum_lan fire fire", "gong_owl metal -50 ebony_chopsticks, bowl_carp, mud_calf").attack()
    assert ids(table.rival.discard) == ["filter_owlet", "gong_owl", "metal_energy", "ebony_chopsticks"]
    assert (len(table.you.prizes), len(table.you.hand), table.duel.waiting, table.state.turn) == (2, 1, (1,), 7)
    assert (table.choose("mud_calf").rival.active.card.id, table.state.turn) == ("mud_calf", 8)


def test_a_knockout_by_a_trainer_is_promoted_from_in_the_middle_of_the_turn():
    table = Table("lan_cub; hand iced_tea", "rain_tadpole, bowl_carp, mud_calf")
    table.you.hand[0] = table.you.hand[0]._replace(card=invent(effects=[{"effect": "damage", "amount": 50}]))
    assert table.play("invented").choose("mud_calf").duel.waiting == (0,)
    assert table.you.discard[0].card.effects == (Effect("damage", 50, target="rival"),)
    assert table.state.turn == 7


def test_after_a_double_knockout_whoever_is_next_promotes_first():
    table = Table("chili_imp fire -50, lan_cub, hearth_cat", "mud_calf -40, bowl_carp, clay_piglet").attack()
    assert table.duel.waiting == (1,)
    assert table.choose("bowl_carp").duel.waiting == (0,)
    assert table.choose("lan_cub").state.outcome is None


@pytest.mark.parametrize(
    ("you", "rival", "outcome"),
    [
        ("lan_cub fire; prizes 1", "mud_calf -50, bowl_carp", (0, ("prizes",))),
        ("lan_cub fire", "mud_calf -50", (0, ("creatures",))),
        ("lan_cub fire", "mud_calf; deck", (0, ("deck",))),
        ("chili_imp fire -50, lan_cub; prizes 1", "mud_calf -40; prizes 1", (0, ("prizes", "creatures"))),
        ("chili_imp fire -50; prizes 1", "mud_calf -40, lan_cub; prizes 1", (1, ("prizes", "creatures"))),
        ("chili_imp fire -50, lan_cub; prizes 1", "mud_calf -40, lan_cub; prizes 1", (None, ("prizes",))),
    ],
)
def test_the_ways_to_win_and_to_draw(you, rival, outcome):
    table = Table(you, rival).attack()
    assert (table.state.outcome, table.duel.waiting) == (outcome, ())
    assert table.refuses("end_turn") == "over"


@pytest.mark.parametrize(("prizes", "winner"), [(1, 0), (2, None), (3, 1)])
def test_at_the_turn_limit_fewer_prizes_win(prizes, winner):
    table = Table(f"lan_cub; prizes {prizes}", "mud_calf; prizes 2", turn=40).end_turn()
    assert table.state.outcome == (winner, ("turns",))


def test_house_rules_choose_which_wins_count():
    assert Table("lan_cub", "mud_calf; deck", rules={"wins": ("prizes",)}).end_turn().state.outcome is None


def test_only_resigning_is_possible_out_of_turn_or_during_a_choice():
    duel = Table("lan_cub; hand fortune_teller").play("fortune_teller").duel
    for seat, reason in ((0, "choose_first"), (1, "not_your_turn")):
        with pytest.raises(Refused) as refused:
            duel.apply(seat, PASS)
        assert refused.value.refusal.reason == reason
    duel.apply(1, RESIGN)
    assert duel.outcome == (0, ("resign",))

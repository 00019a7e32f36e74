from itertools import product

import pytest

from game.cards.card import Effect
from game.cards.catalogue import catalogue
from game.cards.effects import EFFECTS, Phrasing, registry
from game.cards.events import seen_by
from game.cards.outlook import outlook
from game.cards.wording import Wording, languages
from tests.cards.tables import Table, ids, invent


@pytest.mark.parametrize(
    ("you", "rival", "attack", "flips", "damage"),
    [
        ("bamboo_mantis wood", "lord_whale", 0, "heads heads", 60),
        ("bamboo_mantis wood", "lord_whale", 0, "tails heads", 30),
        ("bamboo_mantis wood ebony_chopsticks", "lord_whale", 0, "tails tails", 0),
        ("river_dragon water water water", "lord_whale", 0, "", 30 + 3 * 20),
        ("bridegroom_mouse earth earth, mud_calf, mud_calf", "terrace_buffalo", 0, "", 20 + 2 * 20),
        ("terrace_buffalo earth earth -70", "terrace_buffalo", 0, "", 40 + 3 * 10),
        ("hotpot_ogre fire fire", "terrace_buffalo", 1, "", 50),
        ("hotpot_ogre fire fire", "terrace_buffalo confused", 1, "", 100),
        ("bronze_drum_bird metal metal conical_hat", "lord_whale", 0, "", 40 + 30 + 10),
        ("iron_horse metal metal metal", "lord_whale; prizes 2", 0, "", 50 + 40),
        ("iron_horse metal metal metal, mud_calf, mud_calf", "lord_whale", 0, "", 50 + 60),
    ],
)
def test_flips_tests_and_bonuses_size_an_attack(you, rival, attack, flips, damage):
    table = Table(you, rival, flips)
    if not flips:
        assert table.view.forecast[attack] == damage
    assert table.attack(attack).rival.active.damage == damage


def test_stepping_in_counts_only_in_that_turn():
    table = Table("puppet_duck, gate_carp water water", "terrace_buffalo").retreat(to="gate_carp")
    assert table.attack(1).rival.active.damage == 80
    assert table.end_turn().attack(1).rival.active.damage == 80 + 40


def test_a_miss_cancels_the_damage():
    swing = {"name": {"en": "Swing"}, "cost": [], "damage": 50}
    swing["effects"] = [{"effect": "flip", "tails": [{"effect": "miss"}]}]
    card = invent(kind="creature", element="wood", hp=50, retreat=0, attacks=[swing])
    for coin, damage in (("heads", 50), ("tails", 0)):
        table = Table("lan_cub", flips=coin)
        table.you.active.card = card
        assert table.attack().rival.active.damage == damage


def attacker(*effects, damage=20, **table):
    """A table whose active creature has one free attack with those effects."""
    attack = {"name": {"en": "Swoop"}, "cost": [], "damage": damage, "effects": list(effects)}
    table = Table("lan_cub, bowl_carp; hand iced_tea", "terrace_buffalo, lan_cub", **table)
    table.you.active.card = invent(kind="creature", element="wood", hp=50, retreat=0, attacks=[attack])
    return table


BONUS, SWITCH = {"effect": "bonus", "amount": 10}, {"effect": "switch"}


@pytest.mark.parametrize(
    ("effect", "damage"),
    [
        ({"effect": "flip", "heads": [BONUS], "tails": [SWITCH]}, 40),
        ({"effect": "flip", "tails": [SWITCH, BONUS]}, 60),
        (
            {
                "effect": "if",
                "test": "stadium",
                "then": [BONUS],
                "else": [{"effect": "flip", "tails": [SWITCH, BONUS]}],
            },
            60,
        ),
        ({"effect": "discard", "then": [SWITCH, BONUS]}, 60),
    ],
)
def test_the_attacker_lands_its_own_blow_before_the_rest_of_a_branch_that_sizes_it(effect, damage):
    table = attacker(effect).attack()
    assert (table.rival.active.damage, table.you.active.card.id) == (damage, "bowl_carp")  # wood, on a weakness


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        ([{"effect": "flip", "count": 2, "heads": [BONUS]}], (40, 80)),
        ([{"effect": "flip", "heads": [BONUS], "tails": [{"effect": "miss"}]}], (0, 60)),
        ([{"effect": "discard", "then": [BONUS]}], (60, 60)),
        ([{"effect": "discard", "count": 2, "then": [BONUS]}], (40, 40)),
    ],
)
def test_the_outlook_of_an_attack_spans_what_its_coins_can_do(effects, expected):
    assert outlook(attacker(*effects).view, 0)[:3] == (*expected, True)
    dealt = [attacker(*effects, flips=f"{coin} {coin}").attack().rival.active.damage for coin in ("tails", "heads")]
    assert tuple(dealt) == expected


def test_being_fired_up_by_an_attack_is_for_the_next_turn_and_can_be_renewed():
    table = attacker({"effect": "pumped", "amount": 10}, damage=10)
    assert [table.attack().end_turn().rival.active.damage for _ in range(3)] == [20, 60, 100]


@pytest.mark.parametrize(
    ("amounts", "rules", "damage"),
    [
        ({"weakness": "fire"}, {}, 40),
        ({"weakness": "fire", "weaknessAmount": 30}, {"weakness": 3}, 50),
        ({"weakness": "fire", "weaknessAmount": 30}, {"weakness": 1}, 20),
        ({"resistance": "fire", "resistanceAmount": 10}, {}, 10),
        ({"resistance": "fire", "resistanceAmount": 10}, {"resistance": 0}, 20),
    ],
)
def test_a_cards_own_weakness_and_resistance_replace_the_formats_unless_those_are_off(amounts, rules, damage):
    table = Table("lan_cub fire", rules=rules)
    attacks = [{"name": {"en": "Wait"}, "cost": []}]
    table.rival.active.card = invent(kind="creature", element="wood", hp=90, retreat=0, attacks=attacks, **amounts)
    assert table.attack().rival.active.damage == damage


def test_prizes_turn_face_up_for_both_players_the_players_own_first():
    table = Table("lan_cub; hand star_lantern; prizes 1").play("star_lantern")
    assert [len(side.face_up) for side in table.duel.view(1).sides] == [1, 1]


def test_face_up_prizes_are_taken_last_and_a_legendary_gives_two():
    table = Table("lan_cub fire; faceUp iced_tea cyclo_ride", "kitchen_gods, bowl_carp")
    table.rival.active.damage = table.rival.active.card.hp - 10
    taken = [event.cards for event in seen_by(table.attack().events, 1) if getattr(event, "why", "") == "prize"]
    assert [piece and piece.card.id for (piece,) in taken] == [None, "cyclo_ride"]
    assert ids(table.view.theirs.face_up) == ["iced_tea"]


def test_a_wish_swaps_a_face_up_prize_for_a_hidden_one():
    table = Table("starfruit_raven; faceUp iced_tea cyclo_ride; deck lan_cub").use("starfruit_raven").choose("iced_tea")
    assert (ids(table.you.hand), ids(table.view.mine.face_up), table.view.mine.prizes) == (
        ["iced_tea"],
        ["cyclo_ride"],
        3,
    )


def test_an_entrance_works_once_in_its_players_turn_and_can_knock_out():
    table = Table("puppet_duck, otter_captain; hand cyclo_ride cyclo_ride", "mud_calf, lan_cub -50")
    assert len(table.retreat(to="otter_captain").choose("lan_cub").you.prizes) == 2
    assert table.play("cyclo_ride").play("cyclo_ride").rival.active.damage == 0


def test_damage_reaches_one_chosen_creature_or_a_whole_bench():
    rival = "mud_calf, bowl_carp, lan_cub"
    table = Table("puppet_duck water water", rival).attack(1).choose("lan_cub")
    assert [one.damage for one in table.rival.creatures] == [0, 0, 30]
    assert [one.damage for one in Table("rain_tadpole water", rival).attack().rival.creatures] == [10, 10, 10]


def test_healing_offers_only_the_hurt_and_stops_at_full_health():
    table = Table("mud_calf -20, bowl_carp, lan_cub -50; hand iced_tea").play("iced_tea")
    assert len(table.view.choice.options) == 2
    assert [one.damage for one in table.choose("mud_calf").you.creatures] == [0, 0, 50]


def test_cure_ends_every_condition():
    assert Table("mud_calf poisoned asleep; hand square_cake").play("square_cake").you.active.conditions == ()


def test_immunity_keeps_conditions_off():
    assert Table("coconut_grub wood", "iron_horse").attack().rival.active.conditions == ()


def test_lightness_lowers_the_retreat_cost():
    assert Table("paddy_buffalo honeycomb_sandals").view.mine.retreat_cost == 1


def test_tired_and_trapped_last_through_their_owners_next_turn():
    table = Table("terrace_buffalo earth earth earth earth", "terrace_buffalo").attack(1).end_turn()
    assert table.refuses("attack") == "tired"
    assert table.end_turn().end_turn().you.active.marks == ()
    table = Table("paddy_crab water", "puppet_duck, bowl_carp").attack()
    assert table.refuses("retreat", "bowl_carp") == "trapped"
    assert table.end_turn().end_turn().retreat(to="bowl_carp").rival.active.card.id == "bowl_carp"


def test_guarded_softens_the_next_turns_attack_only():
    table = Table("burrow_cricket earth earth", "mud_calf earth").attack(1).attack()
    assert table.you.active.damage == 10
    assert table.end_turn().attack().you.active.damage == 30


def test_pumped_lasts_this_turn_and_does_not_stack():
    table = Table("stele_turtle metal metal, drum_lan").use("drum_lan").attack()
    assert table.rival.active.damage == 60
    assert table.end_turn().attack().rival.active.damage == 110


def test_the_player_chooses_whom_to_lure():
    table = Table("lan_cub; hand ferry_rower", "mud_calf poisoned, bowl_carp, lan_cub").play("ferry_rower")
    assert ids(table.choose("bowl_carp").rival.creatures) == ["bowl_carp", "mud_calf", "lan_cub"]
    assert table.rival.bench[0].conditions == ()


def test_growing_evolves_from_the_deck_at_once():
    table = Table("shoot_nymph wood new; deck wood_energy bamboo_mantis").attack()
    assert (table.you.active.card.id, ids(table.you.deck)) == ("bamboo_mantis", ["wood_energy"])


@pytest.mark.parametrize(
    ("you", "deed", "energy"),
    [
        ("lan_cub, lantern_firefly; discard water_energy fire_energy", ("use", "lantern_firefly"), [0, 1]),
        ("river_dragon; hand water_energy water_energy", ("use", "river_dragon"), [1]),
        ("paddy_buffalo earth", ("attack",), [2]),
        ("lan_cub; hand flame_tree_phoenix; discard" + " fire_energy" * 3, ("play", "flame_tree_phoenix"), [0, 2]),
        ("lan_cub fire fire", ("attack", 1), [1]),
        ("lan_cub, hearth_cat fire; hand shoulder_pole", ("play", "shoulder_pole"), [1, 0]),
    ],
)
def test_energy_is_charged_discarded_and_moved(you, deed, energy):
    table = Table(you, "terrace_buffalo")
    getattr(table, deed[0])(*deed[1:])
    assert [len(one.energy) for one in table.you.creatures] == energy


def test_the_attacker_picks_which_of_the_rivals_energy_goes():
    table = Table("nine_tusk_elephant earth earth", "iron_horse metal fire", flips="heads").attack()
    assert ids(table.choose("metal_energy").rival.active.energy) == ["fire_energy"]


def test_drawing_takes_what_is_left():
    table = Table("lan_cub; hand noodle_auntie; deck iced_tea cyclo_ride").play("noodle_auntie")
    assert (ids(table.you.hand), table.state.outcome) == (["iced_tea", "cyclo_ride"], None)


def test_a_search_offers_what_matches_and_hides_the_decks_order():
    table = Table("lan_cub; hand bamboo_basket; deck mud_calf iced_tea drum_lan mud_calf").play("bamboo_basket")
    assert ids(table.view.choice.cards) == ["drum_lan", "mud_calf"]
    assert ids(table.choose("drum_lan").you.hand) == ["drum_lan"]


def test_summoning_stops_at_a_full_bench():
    table = Table("dough_mouse earth, lan_cub, lan_cub; deck mud_calf bowl_carp drum_lan").attack()
    assert (table.view.choice.maximum, ids(table.view.choice.cards)) == (1, ["bowl_carp", "mud_calf"])
    assert ids(table.choose("mud_calf").you.bench)[-1] == "mud_calf"


def test_looking_keeps_some_of_the_top_cards():
    table = Table("lan_cub; hand filter_owlet; deck mud_calf iced_tea drum_lan bowl_carp").play("filter_owlet")
    assert ids(table.view.choice.cards) == ["mud_calf", "iced_tea", "drum_lan"]
    assert (ids(table.choose("iced_tea").you.hand), len(table.you.deck)) == (["iced_tea"], 3)


def test_recovering_takes_only_its_kinds():
    table = Table("lan_cub; hand scrap_collector; discard iced_tea mud_calf fire_energy").play("scrap_collector")
    assert sorted(ids(table.you.hand)) == ["fire_energy", "mud_calf"]


def test_a_price_is_paid_first_and_must_be_payable():
    assert Table("lan_cub; hand market_scale iced_tea").refuses("play", "market_scale") == "cannot_pay"
    table = Table("bridegroom_mouse; hand iced_tea mud_calf").use("bridegroom_mouse").choose("iced_tea")
    assert (ids(table.you.discard), len(table.you.hand)) == (["iced_tea"], 3)


def test_milling_discards_the_rivals_top_card():
    assert ids(Table("burrow_cricket earth", "mud_calf; deck iced_tea lan_cub").attack().rival.discard) == ["iced_tea"]


def test_thorns_strike_back_even_from_a_creature_that_falls():
    table = Table("lan_cub fire", "durian_porcupine -100, lotus_bud").attack()
    assert (table.you.active.damage, table.rival.active.card.id) == (20, "lotus_bud")


def test_a_stadium_serves_both_players():
    table = Table("lan_cub -20", "mud_calf -20", stadium="village_well").end_turn()
    assert (table.you.active.damage, table.rival.active.damage) == (10, 10)


def test_the_set_uses_every_effect_but_the_one_tested_on_an_invented_card():
    parts = [part for card in catalogue().values() for part in (card, *card.attacks, *card.abilities)]
    used = {step.name for part in parts for effect in part.effects for step in effect.walk()}
    assert EFFECTS.keys() - used == {"miss"}


@pytest.mark.parametrize("lacking", ["clause", "worth"])
def test_an_effect_without_its_words_or_its_worth_cannot_be_registered(lacking):
    parts = {"clause": lambda self, effect, words: "", "worth": lambda self, effect: 1}
    del parts[lacking]
    with pytest.raises(TypeError, match=lacking):
        registry.effect("half_made")(type("HalfMade", (registry.CardEffect,), parts))
    assert "half_made" not in registry.HANDLERS


def every_form(name):
    """The effect with each word that each of its keys allows, and with the least and the most of each number."""
    choices = {
        param.field: (param.allowed[0], param.allowed[-1]) if isinstance(param.allowed, range) else param.allowed
        for param in EFFECTS[name].params
    }
    branches = [(Effect("draw", count=2),), ()]
    for values in product(*(allowed or branches for allowed in choices.values())):
        yield Effect(name, **dict(zip(choices, values, strict=True)))


@pytest.mark.parametrize("name", EFFECTS)
def test_every_form_of_an_effect_has_a_worth_and_its_own_words_in_each_language(name):
    for form, alone in product(every_form(name), (False, True)):
        assert abs(EFFECTS[name].worth(form)) < 500
        clauses = {Phrasing(Wording(language).say, alone).clause(form) for language in languages()}
        assert len(clauses) == len(languages()), form


def test_rules_text_is_made_from_the_effects():
    text = Wording("en").attack_text(catalogue()["coracle_crab"].attacks[1])
    assert "20" in text and "bench" in text


@pytest.mark.parametrize("language", languages())
def test_every_card_has_its_own_name_and_text_in_each_language(language):
    for card in catalogue().values():
        assert card.name[language] in Wording(language).describe(card)
        assert all(language in part.name for part in card.attacks), card

import pytest

from game.cards.ai import LEVELS, decide, hard, think
from game.cards.ai.imagine import Imagination, SteadyLuck
from game.cards.ai.prospects import chance_of_winning
from game.core.chance import Chance
from game.tools.duelling.matches import play, schedule, summary
from tests.cards.tables import Table, ids
from tests.cards.test_duel import random_duel


def test_easy_leans_towards_attacking():
    view, chance = Table("lan_cub fire; hand hearth_cat").view, Chance(0)
    assert 60 < sum(decide("easy", view, chance).kind == "attack" for _ in range(100)) < 100


def test_a_guessed_deck_keeps_its_order_through_a_shuffle_but_for_the_cards_that_were_seen():
    cards, luck = list(range(20)), SteadyLuck(0)
    luck.reshuffle(cards, known=3)
    assert [card for card in cards if card < 17] == list(range(17))
    assert sorted(cards) == list(range(20)) != cards


def test_medium_builds_its_board_before_it_attacks():
    table, kinds = Table("lan_cub fire; hand hearth_cat drum_lan fire_energy"), []
    while table.state.current == 0:
        kinds.append(decide("medium", table.view, Chance(0)))
        table.do(kinds[-1])
    assert [action.kind for action in kinds] == ["evolve", "play", "attach", "ability", "attack"]


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(
    ("you", "rival"),
    [
        ("lan_cub fire fire; hand noodle_auntie drum_lan; prizes 1", "mud_calf -30, bowl_carp"),
        ("puppet_duck water water; prizes 1", "lord_whale, bowl_carp, lan_cub -30"),
        ("coconut_grub wood; hand lan_cub", "lan_cub -40"),  # by the poison
    ],
)
def test_a_winning_attack_is_never_missed(level, you, rival):
    table = Table(you, rival)
    table.do(decide(level, table.view, Chance(0)))
    if table.view.choice:
        table.do(decide(level, table.view, Chance(0)))
    assert table.state.outcome.winner == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("you", "rival"),
    [
        ("chili_imp fire -50", "mud_calf, bowl_carp"),  # by its own recoil
        ("lan_cub fire -40, bowl_carp", "durian_porcupine, lotus_bud; prizes 1"),  # on thorns
    ],
)
def test_no_level_loses_by_its_own_attack(level, you, rival):
    view = Table(you, rival).view
    assert all(decide(level, view, Chance(seed)).kind != "attack" for seed in range(10 if level == "easy" else 1))


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("rival", ["mud_calf, bowl_carp; deck", "mud_calf -60 poisoned, bowl_carp"])
def test_it_passes_when_passing_wins(level, rival):
    table = Table("chili_imp fire -50; prizes 1", rival)
    assert table.do(decide(level, table.view, Chance(0))).state.outcome.winner == 0


@pytest.mark.parametrize(("rules", "promoted"), [({}, "bowl_carp"), ({"weakness": 1}, "hearth_cat")])
def test_its_estimate_of_damage_follows_the_house_rules(rules, promoted):
    table = Table(
        "lan_cub fire -10", "lotus_bud -50, bowl_carp water water, hearth_cat fire fire", rules=rules
    ).attack()
    assert table.do(decide("medium", table.view, Chance(0))).rival.active.card.id == promoted


def test_medium_attaches_the_element_that_an_attack_lacks():
    table = Table("singed_tiger fire; hand fire_energy wood_energy")
    assert ids(table.do(decide("medium", table.view, Chance(0))).you.hand) == ["fire_energy"]


def test_medium_plays_any_cards_to_the_end():
    for seed in range(60):
        duel, _ = random_duel(seed)
        while duel.waiting:
            duel.apply(duel.waiting[0], decide("medium", duel.view(duel.waiting[0]), Chance(seed)))
        assert duel.outcome


def test_hard_finds_a_win_that_medium_does_not():
    def wins(level):
        table = Table("gate_carp water water, puppet_duck; hand cyclo_ride; prizes 1", "bamboo_mantis wood, lan_cub")
        while table.duel.waiting == (0,):
            table.do(decide(level, table.view, Chance(0)))
        return table.state.outcome is not None

    assert (wins("medium"), wins("hard")) == (False, True)


def test_cards_that_are_being_looked_at_stay_put_in_every_guess():
    deck = "mud_calf iced_tea drum_lan bowl_carp cyclo_ride fire_energy"
    view = Table(f"lan_cub; hand filter_owlet; deck {deck}").play("filter_owlet").view
    decks = [Imagination(view).state(Chance(seed)).sides[0].deck[::-1] for seed in range(20)]
    assert {tuple(deck[:3]) for deck in decks} == {view.choice.cards}
    assert len({tuple(ids(deck[3:])) for deck in decks}) > 1
    assert decide("hard", view, Chance(0)) in view.legal


def test_hard_thinks_in_slices_within_its_budget_and_repeats():
    view = Table("lan_cub fire, hearth_cat; hand fire_energy").view
    assert hard.ITERATIONS / 2 < len(list(think("hard", view, Chance(3)))) <= hard.ITERATIONS
    assert decide("hard", view, Chance(3)) == decide("hard", view, Chance(3))


def test_prospects_favour_the_player_who_is_ahead():
    state = Table("festival_lan fire fire fire, lan_cub; prizes 1", "rain_tadpole").state
    assert chance_of_winning(state, 0) > 0.9
    assert chance_of_winning(state, 0) + chance_of_winning(state, 1) == pytest.approx(1)


@pytest.mark.slow
def test_medium_beats_easy_and_quick_duels_between_mediums_are_fair():
    def results(*levels):
        matches = schedule("quick", levels, 400, 0)
        return summary(matches, list(map(play, matches)))

    assert results("medium", "easy")["wins"] >= 320
    even = results("medium", "medium")
    assert 180 <= even["starter_wins"] <= 220
    assert all(0.4 <= rate <= 0.6 for rate in even["deck_win_rates"].values())
    assert even["draws"] < 12 and even["median_turns"] < 20

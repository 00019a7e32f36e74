"""Whole duels: the deal, what must always hold, secrets, saving and refusing."""

import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import setup
from game.cards.actions import FIELDS, RESIGN, Action, Refused, action_from_json
from game.cards.ai import LEVELS, decide
from game.cards.card import Effect
from game.cards.catalogue import catalogue
from game.cards.decks import starters
from game.cards.duel import Duel
from game.cards.effects.readings import branch
from game.cards.events import Moved, Mulligan, ShortHanded, seen_by
from game.cards.formats import formats, with_house_rules
from game.cards.luck import FixedLuck, SeededLuck
from game.cards.playback import advance, before_deal
from game.cards.stats import blow
from game.cards.wire import events_from_json, events_to_json, view_from_json, view_to_json
from game.cards.wording import Wording, languages
from game.core.chance import Chance
from game.core.checked import ContentError
from tests.cards.tables import Table, ids
from tests.damage import damaged

SAVED = Path(__file__).parent / "duel_version_1.json"
MOST_DUELS = 30 * len(catalogue())  # for a test that plays on until it has met all that it looks for


def random_duel(seed):
    """Decks of any cards at all, with the creatures that their evolutions need."""
    chance, cards = Chance(seed), list(catalogue().values())
    rules, decks = formats()[("quick", "classic")[seed % 4 == 0]], []
    for _ in range(2):
        deck = Counter([chance.choice([card.id for card in cards if card.basic])])
        while deck.total() < rules.deck_size * 2 // 3:
            card = chance.choice(cards)
            while card:
                deck[card.id] = min(deck[card.id] + 1, rules.copies)
                card = catalogue().get(card.evolves_from)
        while deck.total() < rules.deck_size:
            deck[f"{catalogue()[chance.choice(list(deck))].element or 'fire'}_energy"] += 1
        decks.append(deck)
    return Duel.deal(decks, rules, SeededLuck(seed))


def steps(duel, seed):
    """Plays on, and yields the events of each action."""
    chance = Chance(seed)
    while duel.waiting:
        seat = chance.choice(duel.waiting)
        yield duel.apply(seat, decide("easy", duel.view(seat), chance))


def stacked(first, second, format_id="quick"):
    rules = formats()[format_id]
    piles = [(top.split() + ["fire_energy"] * rules.deck_size)[: rules.deck_size] for top in (first, second)]
    return Duel(setup.deal([[catalogue()[card] for card in pile] for pile in piles], rules, FixedLuck([True])))


def test_both_set_up_face_down_in_either_order_and_then_prizes_the_flip_and_the_reveal():
    duel = stacked("lan_cub hearth_cat " + "drum_lan " * 6, "bowl_carp " * 7)
    cub, cat = duel.view(0).choice.options
    assert duel.waiting == (0, 1)
    duel.apply(0, Action("choose", picks=(cat, cub)))
    assert (duel.view(1).theirs.face_down, duel.view(1).theirs.creatures) == ((None, None), ())
    duel.apply(1, duel.legal_actions(1)[0])
    side = duel.view(1).theirs
    assert (ids(side.creatures), side.prizes, len(side.hand)) == (["hearth_cat", "lan_cub"], 3, 4)
    assert (duel.turn, duel.waiting) == (1, (0,))


def test_a_hand_with_no_basic_is_dealt_again_silently_in_quick():
    duel = stacked("iced_tea " * 5 + "lan_cub", "bowl_carp")
    assert "lan_cub" in ids(duel.view(0).mine.hand)
    assert not any(isinstance(event, Mulligan) for event in duel.state.events)


def test_in_classic_it_is_shown_and_the_rival_may_draw_for_each_extra_one():
    duel = stacked("iced_tea " * 14 + "lan_cub", "bowl_carp", "classic")
    assert [ids(event.cards) for event in duel.state.events if isinstance(event, Mulligan)] == [["iced_tea"] * 7] * 2
    for seat in (0, 1):
        duel.apply(seat, duel.legal_actions(seat)[0])
    assert duel.view(1).choice.options == (0, 1, 2)
    duel.apply(1, Action("choose", picks=(2,)))
    assert len(duel.view(1).mine.hand) == 7 - 1 + 2


@pytest.mark.parametrize(("creatures", "prizes"), [(12, [3, 3]), (7, [3, 3]), (6, [4, 2]), (3, [5, 1]), (1, [6, 1])])
def test_a_deck_that_is_short_of_creatures_must_take_more_prizes(creatures, prizes):
    duel = stacked("lan_cub " * creatures, "bowl_carp " * 8)
    events = [event for seat in (0, 1) for event in duel.apply(seat, duel.legal_actions(seat)[0])]
    assert [side.prizes for side in duel.view(1).sides] == prizes
    assert [event.extra for event in events if isinstance(event, ShortHanded)] == [prizes[0] - 3] * (creatures < 7)
    assert not branch(duel.state, 0, Effect("if", what="behind", then=(Effect("draw"),)))


@pytest.mark.parametrize(("creatures", "extra"), [(7, 0), (6, 10), (3, 20), (1, 30)])
def test_a_short_handed_player_is_hit_harder_and_hits_as_usual(creatures, extra):
    duel = stacked("mud_calf " * creatures, "mud_calf " * 8)
    for seat in (0, 1):
        duel.apply(seat, duel.legal_actions(seat)[0])
    assert [blow(duel.state, seat, 20).amount for seat in (0, 1)] == [20, 20 + extra]


def test_a_small_deck_under_house_rules_needs_a_small_team_and_keeps_a_card_to_draw():
    rules = with_house_rules(formats()["quick"], {"deckSize": 10, "prizes": 4})
    assert (rules.full_team, rules.prizes_for(1)) == (3, 4)


def test_a_deck_that_does_not_fit_is_not_dealt():
    with pytest.raises(ContentError, match="basic creature"):
        Duel.deal([{"fire_energy": 30}] * 2, formats()["quick"], SeededLuck(0))


def test_house_rules_change_the_deal_and_bad_ones_are_named():
    rules = with_house_rules(formats()["quick"], {"hand": 8})
    assert len(Duel.deal([starters("quick")[0].cards] * 2, rules, SeededLuck(0))[0].view(0).mine.hand) == 8
    with pytest.raises(ContentError, match=r"(?s)luck: is not a rule.*bench: must be"):
        with_house_rules(rules, {"bench": 9, "luck": 1})


def test_random_duels_over_all_cards_keep_each_card_in_one_zone_and_end():
    played = set()
    for seed in range(MOST_DUELS):
        if seed >= 300 and played == set(catalogue()):
            break
        duel, _ = random_duel(seed)
        owned = [sorted(duel.state.pieces(seat)) for seat in (0, 1)]
        for events in steps(duel, seed):
            assert [sorted(duel.state.pieces(seat)) for seat in (0, 1)] == owned, seed
            moved = (event for event in events if isinstance(event, Moved) and event.source == "hand")
            played.update(card for event in moved if event.to != "discard" for card in ids(event.cards))
        assert duel.outcome and duel.turn <= duel.format.turn_limit
    assert played == set(catalogue())


@pytest.mark.parametrize("seed", range(8))
def test_a_duel_saved_and_opened_after_every_action_goes_on_the_same(seed):
    (duel, _), (twin, _), chance = random_duel(seed), random_duel(seed), Chance(seed)
    while duel.waiting:
        seat = duel.waiting[0]
        action = decide("easy", duel.view(seat), chance)
        twin = Duel.from_json(json.loads(json.dumps(twin.to_json())))
        assert twin.apply(seat, action) == duel.apply(seat, action)
    assert twin.to_json() == duel.to_json()


def test_a_duel_saved_by_version_1_in_the_middle_of_a_choice_opens_and_ends():
    duel = Duel.from_json(json.loads(SAVED.read_bytes()))
    assert duel.view(duel.waiting[0]).choice.reason == "discard"
    list(steps(duel, 0))
    assert duel.outcome


@pytest.mark.parametrize("seed", range(8))
def test_events_alone_lead_to_each_view_and_both_cross_the_wire_and_have_words(seed):
    duel, dealt = random_duel(seed)
    shown, wording = before_deal(duel.view(0)), Wording(languages()[seed % len(languages())])

    def follow(events):
        nonlocal shown
        seen, view = seen_by(events, 0), duel.view(0)
        assert events_from_json(json.loads(json.dumps(events_to_json(seen)))) == seen
        assert view_from_json(json.loads(json.dumps(view_to_json(view)))) == view
        for event in seen:
            shown = advance(shown, event)
            assert "{" not in wording.event(event, [None, "Minh"])
        for ours, real in zip(shown.sides, view.sides, strict=True):
            assert all(getattr(ours, zone) == getattr(real, zone) for zone in ("hand", "deck", "prizes", "creatures"))
        assert all(wording.action(action, view) for action in view.legal)

    follow(dealt)
    for events in steps(duel, seed):
        follow(events)


@pytest.mark.parametrize("seed", range(3))
def test_duels_that_differ_only_in_hidden_cards_give_the_same_views_and_ai_moves(seed):
    decks = [deck.cards for deck in starters("quick")[seed : seed + 2]]
    (duel, _), hard_has_searched = Duel.deal(decks, formats()["quick"], SeededLuck(seed)), False
    for _ in steps(duel, seed):
        if duel.waiting != (0,) or (duel.view(0).choice and duel.view(0).choice.zone == "deck"):
            continue
        twin = duel.copy()
        own, rival = twin.state.sides
        twin.state.luck = SeededLuck(99)
        own.deck, own.prizes = own.prizes + own.deck[len(own.prizes) :], own.deck[: len(own.prizes)]
        if (len(own.deck), len(own.prizes)) != (duel.view(0).mine.deck, duel.view(0).mine.prizes):
            continue
        for pile in (rival.hand, rival.deck, rival.prizes):
            pile[:] = [piece._replace(card=catalogue()["lord_whale"]) for piece in reversed(pile)]
        assert view_to_json(twin.view(0)) == view_to_json(duel.view(0))
        # Hard is slow, so it is asked once, where it has a real choice.
        ask_hard = not hard_has_searched and duel.turn > 2 and len(duel.legal_actions(0)) > 2
        for level in LEVELS if ask_hard else LEVELS[:2]:
            assert decide(level, twin.view(0), Chance(1)) == decide(level, duel.view(0), Chance(1))
        hard_has_searched |= ask_hard
    assert hard_has_searched


def test_the_rivals_secrets_are_in_no_event():
    def seen(secret):
        table = Table("lan_cub -50, hearth_cat", f"mud_calf earth; hand fortune_teller; deck {f'{secret} ' * 9}")
        table.rival.prizes[-1] = table.rival.prizes[-1]._replace(card=catalogue()[secret])
        events = table.end_turn().events + table.play("fortune_teller").events
        assert table.duel.view(0).choice is None
        events += table.choose(secret, secret).events + table.attack().events
        return events_to_json(seen_by(events, 0)), view_to_json(table.duel.view(0))

    assert seen("iced_tea") == seen("iron_horse")


def test_a_uid_says_nothing_of_its_card():
    decks = [starters("quick")[0].cards] * 2
    deals = [Duel.deal(decks, formats()["quick"], SeededLuck(seed))[0] for seed in range(20)]
    assert len({min(duel.state.pieces(0)).card for duel in deals}) > 5


def test_every_action_that_is_not_listed_is_refused_with_words_and_changes_nothing():
    chance, reasons = Chance(0), set()
    for seed in range(MOST_DUELS):
        if seed >= 12 and len(reasons) > 20:
            break
        duel, _ = random_duel(seed)
        for _ in steps(duel, seed):
            before, seat = duel.to_json(), chance.below(2)
            side = duel.state.sides[seat]
            uids = [-1, *(piece.uid for piece in side.hand), *(one.uid for one in side.creatures)]
            for kind, fields in FIELDS.items():
                values = {"card": chance.choice(uids), "target": chance.choice([None, *uids[-3:]])}
                values |= {"attack": chance.below(4) - 1, "picks": tuple(uids[: chance.below(3)])}
                action = Action(kind, **{field: values[field] for field in fields})
                if action not in (*duel.legal_actions(seat), RESIGN):
                    with pytest.raises(Refused) as refused:
                        duel.apply(seat, action)
                    reasons.add(refused.value.refusal.reason)
                    assert Wording("vi").refusal(refused.value.refusal)
            assert duel.to_json() == before
    assert len(reasons) > 20 and "not_now" not in reasons


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*FIELDS, "", "lan_cub"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(Action._fields), inner, max_size=3),
    max_leaves=5,
)


@given(JUNK, st.tuples(JUNK, JUNK, JUNK, JUNK, JUNK))
def test_malformed_actions_are_refused(data, fields):
    duel = stacked("lan_cub", "bowl_carp")
    before = duel.to_json()
    for make in (lambda: data, lambda: Action(*fields), lambda: action_from_json(data)):
        try:
            if (action := make()) not in (RESIGN, *duel.legal_actions(0)):
                duel.apply(0, action)
        except Refused as refused:
            assert refused.refusal.reason
        assert duel.to_json() == before


@given(damaged(json.loads(SAVED.read_bytes())))
def test_a_damaged_saved_duel_is_refused_or_shows(saved):
    try:
        duel = Duel.from_json(saved)
    except ContentError as error:
        assert error.problems
    else:
        assert duel.view(0).seat == 0

import json
from dataclasses import replace

import pytest
from hypothesis import given

from game.cards.actions import PASS, Action
from game.cards.ai import decide
from game.cards.catalogue import catalogue
from game.cards.duel import Duel
from game.cards.luck import SeededLuck
from game.cards.puzzles import solves
from game.cards.sure_win import SLICE, Search
from game.core.chance import Chance
from game.core.checked import ContentError
from game.core.words import Words
from game.play.duels import missed_win
from tests.cards.tables import Table, invent
from tests.cards.test_duel import MOST_DUELS, random_duel
from tests.damage import damaged
from tests.duel_player import Keeper, near_miss


def creature(damage=0, *effects, cost=(), **more):
    attack = {"name": {"en": "Hit"}, "cost": list(cost), "damage": damage, "effects": list(effects)}
    return {"kind": "creature", "element": "fire", "hp": 40, "retreat": 0, "attacks": [attack], **more}


def ability(when, effect):
    return [{"name": {"en": "Knack"}, "when": when, "effects": [effect]}]


CARDS = {
    "post": creature(10),
    "wall": creature(10, hp=200),
    "tinder": creature(10, weakness="fire"),
    "eater": creature(40, cost=["fire"]),
    "tapper": creature(20),
    "gambler": creature(20, {"effect": "flip", "heads": [{"effect": "bonus", "amount": 20}]}),
    "contrary": creature(20, {"effect": "flip", "tails": [{"effect": "bonus", "amount": 20}]}),
    "hedger": creature(40, {"effect": "flip", "count": 3, "heads": [{"effect": "bonus", "amount": 10}]}),
    "seeker": creature(40, {"effect": "search", "what": "energy"}),
    "caller": creature(10, abilities=ability("hit", {"effect": "summon"})),
    "peek": {"effects": [{"effect": "draw"}]},
    "fetch": {"effects": [{"effect": "search", "what": "energy"}]},
    "mulligan": {"effects": [{"effect": "redraw", "count": 8}]},
    "dart": {"effects": [{"effect": "damage", "amount": 40}]},
}


@pytest.fixture(autouse=True)
def invented_cards(monkeypatch):
    for name, parts in CARDS.items():
        monkeypatch.setitem(catalogue(), name, invent(id=name, name={"en": name}, **parts))


def finish(slices):
    try:
        while True:
            next(slices)
    except StopIteration as end:
        return end.value


def found(*table, **more):
    return finish(missed_win.find([Table(*table, **more).view]))


@pytest.mark.parametrize(
    ("you", "rival", "kinds"),
    [
        ("eater; hand peek fetch fire_energy", "post", ["attach", "attack"]),
        ("post, eater fire", "post", ["retreat", "attack"]),
        ("hedger", "post", ["attack"]),
        ("seeker", "post", ["attack", "choose"]),
        ("tapper", "post -10 poisoned", ["attack"]),
        ("eater fire; hand dart; prizes 2", "post, post, post", ["trainer", "attack"]),
    ],
)
def test_the_shortest_sure_win_is_found(you, rival, kinds):
    assert [action.kind for action in found(you, rival).line] == kinds


@pytest.mark.parametrize(
    ("you", "rival"),
    [
        pytest.param("gambler", "post", id="heads"),
        pytest.param("contrary", "post", id="tails"),
        pytest.param("eater fire confused", "post", id="confusion"),
        pytest.param("eater; hand peek", "post", id="a draw"),
        pytest.param("eater; hand fetch", "post", id="a search"),
        pytest.param("eater; hand mulligan", "post", id="a new hand"),
        pytest.param("eater; hand dart; prizes 2", "post, post", id="a prize"),
        pytest.param("eater fire; hand dart; prizes 2", "post, post, wall", id="the rival's choice"),
        pytest.param("eater fire", "caller", id="the rival's deck"),
    ],
)
def test_a_win_that_depends_on_something_is_not_sure(you, rival):
    assert found(you, rival, "heads") is None


def test_house_rules_count():
    assert found("tapper", "tinder") and not found("tapper", "tinder", rules={"weakness": 1})
    assert not found("eater fire", "post", rules={"wins": ("prizes",)})


def test_the_latest_turn_is_shown_from_its_start_or_from_the_draw_that_made_it_sure():
    early, late = Table("eater fire", "post", turn=5), Table("eater; hand peek", "post", turn=9)
    views = [early.view, late.view, late.play("peek").view, late.play("fire_energy", on="eater").view]
    missed = finish(missed_win.find(views))
    assert (missed.start.turn, [action.kind for action in missed.line]) == (9, ["attach", "attack"])


def test_the_search_pauses_often_and_stops_at_its_budget():
    table = Table("post, tapper, gambler; hand peek fetch mulligan fire_energy post eater", "wall, wall")
    search = Search(5 * SLICE)
    assert len(list(search.shortest_win(table.state))) == 5 and search.budget == 0


def endings(seeds):
    """The last few moments of random duels, each with the seat that is to act."""
    for seed in seeds:
        duel, chance, seen = random_duel(seed)[0], Chance(seed), []
        while duel.waiting:
            seen.append((seat := duel.waiting[0], duel.copy()))
            duel.apply(seat, decide("medium", duel.view(seat), chance))
        yield from seen[-5:]


def test_a_sure_win_from_either_seat_wins_the_real_duel_whatever_is_hidden():
    wins = [0, 0]
    for seat, moment in endings(range(MOST_DUELS)):
        if missed := finish(missed_win.find([moment.view(seat)])):
            assert solves(missed_win.pose(missed, Words("en"), Keeper()).puzzle, missed.line)
            assert all(plays_to_a_win(moment.copy(), seat, deal) for deal in range(4))
            wins[seat] += 1
        if min(wins) == 20:
            break
    assert min(wins) == 20


def plays_to_a_win(duel, seat, deal):
    """Deals the hidden cards anew, and searches again before each action, as coins and the rival may call for."""
    state, chance = duel.state, Chance(deal)
    state.luck, turn = SeededLuck(deal), state.turn
    for side in state.sides:
        state.luck.shuffle(side.deck)
    while duel.waiting and state.turn == turn:
        if (mover := duel.waiting[0]) != seat:
            duel.apply(mover, chance.choice(duel.legal_actions(mover)))
        else:
            duel.apply(seat, finish(Search(20_000).shortest_win(as_seat_0(state, seat)))[0])
    return duel.outcome and duel.outcome.winner == seat


def as_seat_0(state, seat):
    state = state.copy()
    if seat:
        state.sides, state.current, state.stadium_owner = state.sides[::-1], 0, 1 - state.stadium_owner
        state.agenda = [task._replace(seat=1 - task.seat) for task in state.agenda]
        for side in state.sides:
            side.seat = 1 - side.seat
            side.choice = side.choice and side.choice._replace(seat=side.seat)
    return state


def attempt(session, steps):
    table = Table("post")
    table.state = session.duel.state
    table.do = lambda action: session.send(action) or table
    steps(table)
    return session.ending


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (lambda table: table.retreat("hedger").attack(), "solved"),
        (lambda table: table.play("peek").retreat("hedger").attack(), "solved"),
        (lambda table: table.play("fetch").choose("fire_energy").retreat("hedger").attack(), "solved"),
        (lambda table: table.retreat("contrary").attack(), "lucky"),
        (lambda table: table.retreat("eater").play("peek").play("fire_energy", on="eater").attack(), "lucky"),
        (lambda table: table.attack(), "failed"),
    ],
)
def test_a_win_by_luck_is_told_apart_and_can_be_tried_again(steps, reason):
    missed = found("post, hedger, contrary, eater; hand peek fetch", "post")
    session = missed_win.pose(missed, Words("en"), Keeper())
    assert attempt(session, steps).reason == reason
    assert (session.retry() is None) == (reason == "solved")


def test_the_hints_give_the_last_move_then_the_first_then_the_rest():
    missed = found("post, eater; hand fire_energy", "post")
    hints = [hint["en"] for hint in missed_win.pose(missed, Words("en"), Keeper()).puzzle.hints]
    assert hints == [
        "It takes 3 moves. The last: Attack with Hit.",
        "The first: Attach Ember to eater.",
        "In between: Retreat for eater.",
    ]


def kept_record():
    start = Duel.from_json(near_miss()["start"])
    start.state.format = replace(start.format, weakness=3)
    keep = Keeper()
    session = missed_win.pose(finish(missed_win.find([start.view(0)])), Words("en"), keep)
    session.send(next(action for action in session.duel.legal_actions(0) if action.kind == "attach"))
    return json.loads(json.dumps(keep.record))


def test_it_resumes_by_the_duels_own_cards_and_rules(monkeypatch):
    record = kept_record()
    monkeypatch.setitem(catalogue(), "lan_cub", replace(catalogue()["lan_cub"], hp=300))
    session = missed_win.resume(record, Words("vi"), Keeper())
    session.send(Action("attack", attack=1))
    assert (session.ending.reason, session.duel.format.weakness) == ("solved", 3)


@given(damaged(kept_record()))
def test_a_damaged_one_is_refused_or_plays(record):
    try:
        session = missed_win.resume(record, Words("en"), Keeper())
    except ContentError as error:
        assert error.problems
    else:
        session.send(PASS)
        assert session.ending

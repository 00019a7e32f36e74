import json
from dataclasses import fields, replace

import pytest
from hypothesis import given

from game.cards.actions import action_to_json
from game.cards.ai import decide
from game.cards.ai.imagine import Imagination
from game.cards.card import Card
from game.cards.card_file import MAX_DEPTH
from game.cards.catalogue import catalogue
from game.cards.duel import Duel
from game.cards.editions import LOOKS, cards_from_json, cards_to_json, retuned
from game.cards.events import seen_by
from game.cards.fingerprint import fingerprint
from game.cards.formats import formats
from game.cards.lesson import lesson
from game.cards.puzzles import puzzles
from game.cards.solver import solve
from game.cards.wire import events_from_json, events_to_json, view_from_json, view_to_json
from game.cards.wording import Wording
from game.core.chance import Chance
from game.core.checked import ContentError, Field
from game.play.duels import local
from game.profile.save import KeptDuel, Save, read_save, write_save
from tests.cards.tables import invent
from tests.cards.test_duel import random_duel
from tests.damage import damaged
from tests.duel_player import Keeper, deal, play_duel
from tests.released import RELEASES, assert_plays_on, checksum, read

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def retune(monkeypatch):
    """Changes every creature and trainer in the catalogue."""
    lesson(), puzzles()  # read once, so not from the changed cards

    def change():
        for card in list(catalogue().values()):
            if card.kind != "energy":
                attacks = tuple(replace(attack, damage=attack.damage + 10) for attack in card.attacks)
                changed = replace(card, hp=card.hp and card.hp + 10, attacks=attacks, effects=card.effects * 2)
                monkeypatch.setitem(catalogue(), card.id, changed)

    return change


def through_json(document):
    return json.loads(json.dumps(document))


def steps(duel):
    chance = Chance(1)
    while duel.waiting:
        yield duel.apply(duel.waiting[0], decide("medium", duel.view(duel.waiting[0]), chance))


def test_every_card_comes_back_as_itself_and_a_retuned_one_as_it_was(retune):
    cards = dict(catalogue())
    written = through_json(cards_to_json(cards.values()))
    assert cards_from_json(Field(written, "test")) == cards
    retune()
    earlier, words = cards_from_json(Field(written, "test")), Wording("vi")
    assert retuned(earlier.values()) and cards_to_json(earlier.values()) == written
    assert all(words.describe(earlier[name]) == words.describe(card) for name, card in cards.items())
    assert cards_from_json(Field(through_json(written), "test")) == earlier


@pytest.mark.parametrize("seed", range(4))
def test_a_duel_plays_on_by_its_own_cards(retune, seed):
    duel, _ = random_duel(seed)
    saved = through_json(duel.to_json())
    story = [event for events in steps(duel) for event in events]
    retune()
    again = [event for events in steps(Duel.from_json(saved)) for event in events]
    assert checksum(events_to_json(again)) == checksum(events_to_json(story))


@each_release
def test_a_released_duel_plays_on_as_it_would_have_and_again_once_saved(retune, release):
    retune()
    for kept in read(release, "duels.json"):
        duel = Duel.from_json(kept["duel"])
        assert_plays_on(Duel.from_json(through_json(duel.to_json())), kept["then"])
        assert_plays_on(duel, kept["then"])


@each_release
def test_a_released_save_resumes_each_duel_with_its_log_and_again_once_saved(retune, release):
    retune()
    for kept in read(release, "saves.json"):
        save = read_save(json.dumps(kept["save"]).encode(), "save")
        for slot, then in kept["then"].items():
            keep = Keeper()
            first = local.resume(save.duels[slot].record, keep)
            first.poll()
            for session in first, local.resume(through_json(keep.record), keep):
                assert checksum(events_to_json(session.past)) == then["past"]
                assert_plays_on(session.duel, then)


@each_release
@pytest.mark.parametrize("number", range(3), ids=("ai", "two", "guided"))
def test_a_released_save_opens_each_duel_on_the_table(play, tmp_path, release, number):
    save = read(release, "saves.json")[number]["save"]
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "save.json").write_text(json.dumps(save), encoding="utf-8")
    player = play()
    for kept in save["duels"].values():
        bout = kept["bout"]
        links = {"link": f"duel={bout['level']}&seed={bout['subject']}", "puzzle": f"puzzle={bout['subject']}"}
        player.follow(links.get(bout["kind"], "duel"))
        player.settle()
        session = player.app.director.base.session
        if "now" in kept["record"]:
            assert session.past and session.duel.turn == kept["record"]["now"]["turn"]
        else:
            assert not session.ending and (session.puzzle or session.advice)
    if bout["kind"] == "guided":
        assert play_duel(player)["screen"] == "duel_over"


@each_release
def test_the_ai_guesses_with_the_released_cards_in_a_released_duel(retune, release):
    retune()
    duel = Duel.from_json(read(release, "duels.json")[0]["duel"])
    released = cards_from_json(Field(json.loads(json.dumps(duel.to_json()["cards"])), "test"))
    guessed = {piece.card for piece in Imagination(duel.view(1)).rival}
    assert retuned(guessed) and all(released.get(card.id, card) is card for card in guessed)


def test_a_retuned_card_crosses_the_wire_with_its_rules_and_no_hidden_card_does(retune):
    saved = random_duel(1)[0].to_json()
    assert "retuned" not in view_to_json(Duel.from_json(saved).view(0))
    retune()
    duel = Duel.from_json(saved)
    for events in steps(duel):
        view, seen = duel.view(0), seen_by(events, 0)
        sent, told = through_json(view_to_json(view)), through_json(events_to_json(seen))
        assert view_from_json(sent) == view and events_from_json(told) == seen
        for document in (sent, *told):
            rules = document.pop("retuned", {})
            assert all(f'"{name}"' in json.dumps(document) for name in rules)


def test_a_duel_that_a_mended_rule_would_lead_elsewhere_keeps_its_position():
    keep = Keeper()
    session = deal(keep=keep)
    session.poll()
    session.send(session.duel.legal_actions(0)[0])
    record = through_json(keep.record) | {"played": []}
    resumed = local.resume(record, keep)
    assert resumed.duel.to_json() == session.duel.to_json() and not resumed.past


@pytest.mark.parametrize("fault", ["refused", "finished"])
def test_an_attempt_at_a_puzzle_that_has_changed_starts_again_with_its_hints(fault):
    puzzle = next(iter(puzzles().values()))
    line = [action_to_json(action) for action in solve(puzzle)]
    played = [{"seat": 0, "action": action} for action in (line if fault == "finished" else line[:1] * 30)]
    record = {"version": 1, "kind": "puzzle", "puzzle": puzzle.id, "hints": 50, "played": played}
    session = local.resume(record, Keeper())
    session.poll()
    assert session.duel.to_json() == Duel(puzzle.start).to_json()
    assert not session.ending and session.hints_taken == len(puzzle.hints)


def test_a_lesson_that_has_changed_starts_again():
    step = lesson().steps[0]
    played = [{"seat": step.seat, "action": action_to_json(step.action)}, {"seat": 0, "action": {"kind": "resign"}}]
    session = local.resume({"version": 1, "kind": "guided", "played": played}, Keeper())
    session.poll()
    assert not session.ending and session.duel.to_json() == lesson().deal()[0].to_json()


def test_the_save_holds_the_most_deeply_nested_card():
    effect = {"effect": "draw"}
    for _ in range(MAX_DEPTH - 1):
        effect = {"effect": "flip", "heads": [effect]}
    attack = {"name": {"en": "Dig"}, "cost": [], "effects": [effect]}
    card = invent(kind="creature", element="fire", hp=10, retreat=0, attacks=[attack])
    keep = Keeper()
    deal(keep=keep).poll()
    save = Save(duels={"duel": KeptDuel("key", {}, keep.record | {"cards": cards_to_json([card])})})
    assert read_save(write_save(save).encode(), "save").duels == save.duels


def test_the_fingerprint_follows_all_that_affects_play_and_nothing_else(monkeypatch):
    before, card = fingerprint(), next(card for card in catalogue().values() if card.attacks)

    def differs(**changes):
        with monkeypatch.context() as patch:
            patch.setitem(catalogue(), card.id, replace(card, **changes))
            return fingerprint.__wrapped__() != before

    def with_attack(**changes):
        return differs(attacks=(replace(card.attacks[0], **changes), *card.attacks[1:]))

    other = {"en": "Other"}
    assert not differs(name=other, flavour=other, art="other", number=999) and not with_attack(name=other)
    assert with_attack(damage=999) and with_attack(cost=("any",) * 9) and differs(weakness="", resistance=card.element)
    numbers = [part.name for part in fields(Card) if part.type == "int" and part.name not in LOOKS]
    assert numbers and all(differs(**{name: getattr(card, name) + 1}) for name in numbers)
    monkeypatch.setitem(formats(), "quick", replace(formats()["quick"], turn_limit=7))
    assert fingerprint.__wrapped__() != before


CARRYING = through_json(random_duel(1)[0].to_json())


@given(damaged(CARRYING["cards"]))
def test_a_duel_with_damaged_cards_is_refused_or_plays_and_has_words(cards):
    try:
        duel = Duel.from_json(CARRYING | {"cards": cards})
    except ContentError as error:
        assert error.problems
    else:
        assert all(Wording("en").describe(card) for card in duel.view(0).cards | duel.view(1).cards)
        assert list(steps(duel))

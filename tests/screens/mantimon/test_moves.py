"""The buttons of an attack, an ability and the retreat: what they say before they are used."""

import pytest

from game.cards.card import Piece
from game.cards.catalogue import catalogue
from game.cards.state import Creature, Mark
from game.core.words import languages
from game.screens.mantimon.duel.move_buttons import draw_button, lay_out
from game.screens.mantimon.duel.moves import moves_of
from tests.cards.tables import Table, invent
from tests.desktop_player import PORTAL, STRIDE, TINY_PHONE
from tests.duel_player import sit_at

COIN = {"effect": "flip", "heads": [{"effect": "bonus", "amount": 30}]}
DRUM = {"name": {"en": "Drum"}, "when": "use", "effects": [{"effect": "pumped", "amount": 10}]}


def fighter(element, effects=(), **more):
    attack = {"name": {"en": "Jab"}, "cost": [element, "any"], "damage": 40, "effects": list(effects)}
    return invent(**{"kind": "creature", "element": element, "hp": 100, "retreat": 1, "attacks": [attack]} | more)


def lead_with(side, card):
    old = side.active
    side.active = Creature(old.uid, card, (Piece(old.uid, card),), energy=old.energy, conditions=old.conditions)


def face_off(attacker, defender, you="lan_cub fire fire", **rules):
    table = Table(f"{you}, hearth_cat", "bowl_carp, bowl_carp", rules={"weakness": 2, "resistance": 30} | rules)
    lead_with(table.you, attacker)
    lead_with(table.rival, defender)
    return table


def written(player):
    """All the words that are drawn."""
    said, painter = [], player.host.painter
    painter.text = lambda text, *_: said.append(text)
    player.top.refresh()
    painter.record(player.top.draw)
    del painter.text
    return said


@pytest.mark.parametrize(
    ("effects", "defender", "rules", "number", "said"),
    [
        ([], {}, {}, "40", "Does 40 damage."),
        ([], {"weakness": "fire"}, {}, "80", "Does 80 damage (weakness ×2)."),
        ([], {"weakness": "fire"}, {"weakness": 3}, "120", "Does 120 damage (weakness ×3). That is a knockout."),
        ([], {"weakness": "fire"}, {"weakness": 1}, "40", "Does 40 damage."),
        ([], {"weakness": "fire", "weaknessAmount": 20}, {}, "60", "Does 60 damage (weakness +20)."),
        ([], {"resistance": "fire"}, {"resistance": 50}, "0", "Does 0 damage (resistance –50)."),
        ([COIN], {"weakness": "fire"}, {}, "80–140", "Does 80 to 140 damage, as coins decide (weakness ×2). Flip"),
    ],
)
def test_an_attack_shows_and_says_its_cost_and_real_damage(play, effects, defender, rules, number, said):
    player = sit_at(play(calm=True), face_off(fighter("fire", effects), fighter("wood", **defender), **rules))
    assert player.widgets["attack_1"]["label"].startswith(f"Attack: Jab. Energy: 1 Fire, 1 of any kind. {said}")
    assert {"Jab", number} <= set(written(player))


def test_the_damage_follows_a_bonus_armour_and_confusion(play):
    table = face_off(fighter("fire", [COIN], abilities=[DRUM]), fighter("wood"), "lan_cub fire fire confused")
    table.rival.active.marks = (Mark("guarded", 20, 99),)
    player = sit_at(play(calm=True), table)
    assert "Does 0 to 50 damage, as coins decide (armour –20, confused)." in player.widgets["attack_1"]["label"]
    player.tap("ability")
    assert "0 to 60 damage, as coins decide (bonus +10, armour –20, confused)." in player.widgets["attack_1"]["label"]
    assert {"0–60", "Flip a coin: on heads, do 30 more damage."} <= set(written(player))


def test_an_attack_that_cannot_be_paid_for_says_so(play):
    player = sit_at(play(calm=True), face_off(fighter("fire"), fighter("wood"), "lan_cub fire"))
    assert player.widgets["attack_1"]["label"].endswith("Invented needs 1 more energy of the right kind.")
    assert "Needs 1 more" in written(player)


@pytest.mark.parametrize(
    ("button", "told"),
    [
        ("attack_1", "Does 40 damage."),
        ("ability", "Drum"),
        ("retreat", "Energy: 1 of any kind."),
        ("end_turn", "A tap ends your turn without an attack."),
        ("log", "Log: tap to use it."),
    ],
)
@pytest.mark.parametrize("frame", [STRIDE, 0.2])
def test_holding_a_button_explains_it_and_does_not_press_it(play, button, told, frame):
    table = face_off(fighter("fire", abilities=[DRUM]), fighter("wood"))
    player, before = sit_at(play(calm=True), table), table.duel.to_json()
    player.hold(button, 0.6, frame)
    assert told in player.snapshot["texts"]
    assert (table.duel.to_json(), player.top.intent.retreating) == (before, False)


def test_a_hold_that_wanders_is_still_a_hold_and_the_next_tap_attacks(play):
    table = face_off(fighter("fire"), fighter("wood"))
    player = sit_at(play(calm=True), table)
    x, y = player.centre("attack_1")
    player.pointer("down", (x, y))
    player.pointer("move", (x + 30, y))
    player.wait(1)
    player.pointer("up", (x + 30, y))
    assert table.rival.active.damage == 0
    player.tap_at((x, y))
    assert table.rival.active.damage == 40


def test_one_long_frame_does_not_turn_a_tap_into_a_hold(play):
    table = face_off(fighter("fire"), fighter("wood"))
    player = sit_at(play(calm=True), table)
    player.hold("attack_1", 1, 1)
    assert 40 in [creature.damage for creature in table.rival.creatures]


def test_z_explains_the_focused_move_and_escape_closes_that(play):
    player = sit_at(play(calm=True), face_off(fighter("fire"), fighter("wood")))
    player.top.take_focus("attack_1")
    player.press("z")
    assert "Tap its button to use it." in player.snapshot["texts"]
    player.press("Escape")
    assert (player.screen, "dismiss" in player.widgets) == ("duel", False)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("size", "ratio"), [(TINY_PHONE, 2), (PORTAL, 1)])
def test_every_creatures_moves_fit_their_buttons_and_the_inspector(play, language, size, ratio):
    table = Table("lan_cub", "bowl_carp")
    player = sit_at(play(size=size, language=language, calm=True, ratio=ratio), table)
    screen, ui = player.top, player.app.ui
    for card in (card for card in catalogue().values() if card.kind == "creature"):
        lead_with(table.you, card)
        lead_with(table.rival, fighter("wood", weakness=card.element))
        table.rival.active.marks = (Mark("guarded", 20, 99),)
        moves = moves_of(table.view, screen.narrator.wording, ui.words, exact=True)
        for button in lay_out(ui, moves, screen.sheet):
            draw_button(ui, button, ready=True, held=False)
        screen.intent.view = table.view
        screen.table.show(screen.intent.view)
        for asked_about, selected in (*((move.id, None) for move in moves), ("", table.you.active.uid)):
            screen.intent.asked_about, screen.intent.selected = asked_about, selected
            screen.refresh()
            ui.painter.record(screen.spots.inspector.draw)
    assert player.cut_texts == set()

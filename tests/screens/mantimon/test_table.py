"""What can be seen and heard at the table."""

import itertools
import re

import pygame
import pytest

from game.cards.catalogue import catalogue
from game.cards.field import good_decks
from game.cards.formats import formats
from game.cards.state import Choice
from game.core.words import Words, languages
from game.play.duels import local
from game.screens.mantimon.card.geometry import HEIGHT, SMALL_WINDOW, WIDTH
from game.screens.mantimon.card.small_face import NAME, PROPORTIONS
from game.screens.mantimon.duel import badges
from game.screens.mantimon.duel.occasion import Seat
from game.screens.mantimon.duel.zones import vacancies
from tests.cards.tables import Table
from tests.desktop_player import DESKTOP, PHONE, PORTAL, SMALL_PHONE, TABLET, TINY_PHONE
from tests.duel_player import Keeper, deal, play_duel, sit_at, sit_down
from tests.screens.tour import assert_usable

SIZES = [TINY_PHONE, SMALL_PHONE, PHONE, TABLET, PORTAL, DESKTOP]


def holding(count):
    return Table("lan_cub; hand " + " ".join(list(catalogue())[:count]))


def in_hand(player):
    return [name for name in player.widgets if name.startswith("hand:")]


def name_plate(pose):
    scale = pose.width / WIDTH
    plate = pygame.FRect(0, 0, PROPORTIONS["narrow"].name_width * scale, NAME.height * scale)
    return plate.move_to(center=(pose.x, pose.y + (NAME.centery - HEIGHT / 2) * scale))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [7, 12, 20])
def test_no_card_of_a_hand_covers_a_name_and_each_can_be_reached(play, size, count):
    player, seen = sit_at(play(size=size, calm=True), holding(count)), set()
    table = player.top.table
    for _ in range(table.pages):
        assert_usable(player)
        hand = table.lying_in("hand", 0)
        for lower, upper in itertools.permutations(hand, 2):
            assert upper.layer < lower.layer or not upper.pose.rect.colliderect(name_plate(lower.pose))
        assert min(lying.pose.width for lying in hand) >= 42
        seen |= set(in_hand(player))
        if table.pages > 1:
            player.tap("more_cards")
    assert len(seen) == count


@pytest.mark.parametrize("size", [TINY_PHONE, PHONE, DESKTOP])
def test_a_hand_of_twelve_shows_whole(play, size):
    assert len(in_hand(sit_at(play(size=size, calm=True), holding(12)))) == 12


def test_a_playable_card_on_another_page_is_pointed_to_and_played(play):
    table = Table("lan_cub; hand " + "river_dragon " * 19 + "fire_energy")
    player = sit_at(play(size=PHONE, calm=True), table)
    more = player.widgets["more_cards"]
    assert (more["legal"], more["label"]) == (True, "Show more of your hand: 7 other cards, 1 playable")
    player.tap("more_cards")
    assert not player.widgets["more_cards"]["legal"]
    player.drag(player.centre(in_hand(player)[-1]), player.centre(f"creature:{table.you.active.uid}"))
    player.settle()
    assert player.snapshot["duel"]["mine"]["active"]["energy"] == ["fire"]


def test_the_hand_turns_to_a_card_that_is_drawn(play):
    table = Table("river_dragon; hand " + "river_dragon " * 20 + "; deck iced_tea iced_tea")
    player = sit_at(play(size=PHONE, calm=True), table)
    player.tap("end_turn")
    assert "Iced Tea" in player.widgets[in_hand(player)[-1]]["label"]


@pytest.mark.parametrize(("size", "share"), [(SMALL_PHONE, 0.16), (PHONE, 0.2), (DESKTOP, 0.2)])
def test_the_active_creatures_take_much_of_the_screen(play, size, share):
    layout = sit_at(play(size=size, calm=True), holding(1)).top.table.layout
    cards = [layout.single("active", near).rect for near in (True, False)]
    assert sum(card.width * card.height for card in cards) > share * size[0] * size[1]


@pytest.mark.parametrize("size", [TINY_PHONE, DESKTOP])
def test_nothing_that_a_creature_holds_lies_on_its_name(play, size, monkeypatch):
    laden = "festival_lan " + "fire " * 8 + "conical_hat"
    player = sit_at(play(size=size, calm=True), Table(f"{laden} poisoned burned asleep, {laden}", rules={"bench": 5}))
    for token in [token for token in player.top.table.tokens.values() if token.lying.seat == 0]:
        pose, feet = token.goal, []
        monkeypatch.setattr(player.host.painter, "sprite", lambda _, x, y, side, feet=feet: feet.append(y + side / 2))
        badges.draw_creature(player.app.ui, token.lying.creature, pose, round(pose.width), token.hp)
        assert len(feet) >= 9
        assert max(feet) <= pose.rect.top + pose.rect.height * SMALL_WINDOW.bottom / HEIGHT + pose.width * 0.04


def test_each_empty_place_has_a_name(play):
    table = sit_down(play(calm=True), deal()).top.table
    zones = [zone for zone, _ in vacancies(table.view, table.layout)]
    assert set(zones) == {"stadium", "active", "discard", "prizes", "bench"}
    assert zones.count("bench") == 2 * table.view.format.bench


@pytest.mark.parametrize("size", [TINY_PHONE, PHONE, DESKTOP])
def test_the_cat_hides_no_card_and_no_button(play, size):
    player, steps = play("mantimon", size=size, calm=True), []
    player.tap("take", "teach")

    def watch(now):
        screen = player.top
        cards = [token.goal.rect for token in screen.table.tokens.values()]
        buttons = [button.rect for button in screen.sheet.controls()]
        assert [screen.coach.sheet[part].rect.collidelist(cards + buttons) for part in ("bubble", "cat")] == [-1, -1]
        steps.append(screen.coach.saying)

    assert play_duel(player, watch)["result"] == "won"
    assert all(steps)


def test_a_number_on_offer_is_not_taken_for_a_card(play):
    table = Table("lan_cub; hand fire_energy")
    uids = tuple(piece.uid for piece in table.you.hand)
    table.you.choice = Choice(0, "extra_draw", "number", (0, *uids), 1, 1)
    player = sit_at(play(calm=True), table)
    player.tap(f"option:{uids[0]}")
    card = player.widgets[f"hand:{uids[0]}"]
    assert (card["legal"], "pressed" in card, player.top.table.raised) == (False, False, [])


def all_pages(player):
    texts = list(player.snapshot["texts"])
    while "next_page" in player.widgets:
        player.tap("next_page")
        texts += player.snapshot["texts"]
    return " ".join(texts)


def test_house_rules_show_in_the_duel_and_in_its_help(play):
    player = sit_down(play(calm=True), deal(weakness=3, resistance=0, turnLimit=20, wins=["prizes"]))
    change = f"Weakness: ×3, instead of ×{formats()['quick'].weakness}."
    assert change in player.snapshot["texts"][-1]
    player.tap("house")
    assert change in player.snapshot["texts"]
    told = all_pages(player)
    for fact in ("makes damage ×3", "Resistance does not count", "After turn 20", "their deck runs out: off"):
        assert fact in told
    assert "no card to draw" not in told
    player.tap("close", "pause", "rules")
    assert all_pages(player) == told


def test_the_help_of_a_plain_duel_has_its_formats_numbers(play):
    player, rules = sit_down(play(calm=True), deal(rules="classic")), formats()["classic"]
    assert "house" not in player.widgets
    player.tap("pause", "rules")
    assert f"Bench: {rules.bench}. Prizes: {rules.prizes}." in all_pages(player)


def test_no_prizes_are_counted_before_they_are_set_aside(play):
    player = sit_down(play(calm=True), deal())
    assert "prize" not in " ".join(player.snapshot["texts"])
    now = play_duel(player, lambda now: now["duel"]["turn"])
    assert any(text.startswith(f"You have {now['duel']['mine']['prizes']} prizes left") for text in now["texts"])


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("pair", [False, True])
def test_all_that_a_duel_says_is_whole_sentences(play, language, pair):
    you, (first, second, *_) = Words(language)("stall.you"), good_decks()
    decks, player, said = (first.cards, second.cards, formats()["quick"]), play(language=language, calm=True), []
    player.host.announce = said.append
    session = local.two_players(*decks, 1, Keeper()) if pair else local.against_ai(*decks, "easy", 1, Keeper())
    screen = sit_down(player, session, (Seat("Lan" if pair else you), Seat("Minh"))).app.director.base
    play_duel(player)
    lines = [line.text for line in screen.narrator.log(session._events)]
    assert len(lines) > 10
    assert [text for text in (*said, *lines) if text[-1] not in ".!?"] == []
    stumbles = rf"(?i:\b({you}|Lan|Minh) \1\b)|You’s|You has|[a-zà-ỹ] (You|Bạn)\b|: a card|[{{}}]|\bNone\b"
    assert [text for text in said if re.search(stumbles, text)] == []

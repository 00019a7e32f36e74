import codecs
import unicodedata
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import ELEMENTS, KINDS, RARITIES
from game.cards.catalogue import catalogue
from game.cards.deck_text import MAX_BYTES, deck_from_file, deck_from_text, deck_to_text
from game.cards.decks import complete_deck, deck_problems, starters
from game.cards.economy import economy
from game.cards.formats import formats
from game.cards.luck import SeededLuck
from game.cards.packs import chance_of, collect, odds, open_pack, packs
from game.cards.wording import Wording, languages

QUICK = formats()["quick"]
FIRE = starters("quick")[0].cards


def reasons(problems):
    return [problem.reason for problem in problems]


def test_the_set_has_every_element_kind_rarity_and_stage():
    cards = catalogue().values()
    assert len(cards) >= 60
    assert ({card.kind for card in cards}, {card.rarity for card in cards}) == (set(KINDS), set(RARITIES))
    assert {card.element for card in cards if card.stage == 2} == set(ELEMENTS)
    assert [len(starters(name)) for name in formats()] == [5, 5]


def test_every_problem_of_a_deck_is_reported():
    deck = {"drum_lan": 3, "nobody": 1, "iced_tea": 2, "fire_energy": 20, "cyclo_ride": -1}
    found = reasons(deck_problems(deck, QUICK, owned={"iced_tea": 1}))
    assert found == ["copies", "unknown", "not_owned", "count", "too_few", "no_basic"]
    assert deck_problems(FIRE, QUICK, FIRE) == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "as_typed",
    [
        str,
        str.upper,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: text.replace(" ", "\t"),
        lambda text: "\N{BYTE ORDER MARK}" + text,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: (
            unicodedata.normalize("NFD", text.replace("Đ", "D").replace("đ", "d")).encode("ascii", "ignore").decode()
        ),
        lambda text: "\n".join(line for line in text.splitlines() if line[:1].isdigit()),
        lambda text: text.replace("-", "\N{RIGHT SINGLE QUOTATION MARK}"),
    ],
)
def test_a_list_as_people_type_it_gives_the_same_deck(language, as_typed):
    deck = dict.fromkeys(catalogue(), 2)
    assert deck_from_file(as_typed(deck_to_text(deck, language)).encode()) == (deck, [])


def test_repeated_lines_add_up_however_the_number_is_written():
    assert deck_from_text("1 Lân Cub\n2x lan con\n# a note\n- 3 × Ember\nember x4") == (
        {"lan_cub": 3, "fire_energy": 7},
        [],
    )


def test_what_cannot_be_read_is_reported_with_its_line():
    _, problems = deck_from_text("2 Lân Cub\n\n2 Lân Cup\nEmber\n0 Ember")
    assert [Wording("en").deck_problem(problem)[:7] for problem in problems] == ["Line 3:", "Line 4:", "Line 5:"]
    assert reasons(problems) == ["unknown", "count", "count"]


def test_a_file_that_is_not_utf8_or_is_too_large_says_so():
    assert reasons(deck_from_file(codecs.BOM_UTF16_LE + "2 Ember".encode("utf-16-le"))[1]) == ["not_utf8"]
    assert reasons(deck_from_file(b" " * (MAX_BYTES + 1))[1]) == ["too_large"]


@given(st.text() | st.lists(st.sampled_from(["2", "x", "²", "٣", " ", "\n", "Ember", "Lân Cub", ":"])).map("".join))
def test_any_text_gives_cards_or_problems(text):
    deck, problems = deck_from_text(text)
    assert all(card in catalogue() and count > 0 for card, count in deck.items())
    assert all(Wording("vi").deck_problem(problem) for problem in problems)


@given(
    st.dictionaries(st.sampled_from(list(catalogue())), st.integers(1, 5), max_size=20),
    st.sampled_from(list(formats())),
)
def test_auto_complete_always_makes_a_deck_that_can_be_played(deck, format_id):
    rules = formats()[format_id]
    assert deck_problems(complete_deck(deck, rules), rules) == []
    assert deck_problems(complete_deck(deck, rules, FIRE), rules, FIRE) == []


def test_auto_complete_keeps_what_was_chosen_and_adds_its_line_and_its_energy():
    deck = complete_deck({"river_dragon": 1}, QUICK)
    assert deck.keys() >= {"bowl_carp", "gate_carp", "river_dragon", "water_energy"}
    assert "fire_energy" not in deck


def test_packs_keep_to_the_odds_that_the_shop_shows():
    pack, luck = packs()["night_market"], SeededLuck(0)
    opened = [open_pack(pack, luck) for _ in range(3000)]
    counts = Counter(card.rarity for cards in opened for card in cards)
    for rarity in RARITIES:
        assert counts[rarity] / 3000 == pytest.approx(sum(slot.get(rarity, 0) for slot in odds(pack)), abs=0.03)
    assert counts["legendary"] / 3000 == pytest.approx(chance_of(pack, "legendary"), abs=0.03)
    assert {card for cards in opened for card in cards} == {c for c in catalogue().values() if c.kind != "energy"}


def test_spare_copies_turn_into_coins():
    cub, keep = catalogue()["lan_cub"], economy().keep
    haul = collect({"lan_cub": keep - 1}, [cub, cub, catalogue()["iced_tea"]])
    assert (haul.owned, haul.coins) == ({"lan_cub": keep, "iced_tea": 1}, economy().spare["common"])
    assert [pull.new for pull in haul.pulls] == [False, False, True]

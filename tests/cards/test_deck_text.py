import codecs
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.catalogue import catalogue
from game.cards.deck_text import MAX_BYTES, deck_from_file, deck_from_text, deck_to_text
from game.cards.wording import Wording, languages
from tests.cards.test_decks import reasons

DECK = {"lan_cub": 2, "fire_energy": 10}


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
    assert deck_from_file(as_typed(deck_to_text(deck, language)).encode()) == (deck, [], 0)


def test_repeated_lines_add_up_however_the_number_is_written():
    assert deck_from_text("1 Lân Cub\n2x lan con\n# a note\n- 3 × Ember\nember x4") == (
        {"lan_cub": 3, "fire_energy": 7},
        [],
        0,
    )


def test_what_cannot_be_read_is_reported_with_its_line():
    problems = deck_from_text("2 Lân Cub\n\n2 Kite\nEmber\n0 Ember").problems
    assert [Wording("en").deck_problem(problem)[:7] for problem in problems] == ["Line 3:", "Line 4:", "Line 5:"]
    assert reasons(problems) == ["unknown", "count", "count"]


def test_a_file_that_is_not_utf8_or_is_too_large_says_so():
    assert reasons(deck_from_file(codecs.BOM_UTF16_LE + "2 Ember".encode("utf-16-le"))[1]) == ["not_utf8"]
    assert reasons(deck_from_file(b" " * (MAX_BYTES + 1))[1]) == ["too_large"]


@given(
    st.text() | st.lists(st.sampled_from([*'2x²٣ \n\r:,;"(#', "Ember", "Lân Cub", "Qty,Name\n", "SB:"])).map("".join)
)
def test_any_text_gives_cards_or_problems(text):
    deck, problems, _ = deck_from_text(text)
    assert all(card in catalogue() and count > 0 for card, count in deck.items())
    assert all(Wording("vi").deck_problem(problem) for problem in problems)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("header", "row"),
    [
        *(("", row) for row in ("2 {} PHO 1", "2 {} (PHO) 1", "2x {} [PHO-001]", "2 {} pho 12a", "2 [PHO:1] {}")),
        *(("", row) for row in ("2 {} (Night Market) 1/66", "2x {} (PHO) 1 *F* [Creature]", "2 {} # keep", "x2 {}")),
        *(("", row) for row in ("{} 2", "{}: 2", "{} - 2", "{} (2)", "{} ×2", "{} (PHO) x2", "{}\t2", "{};2.0")),
        *(("", row) for row in ('"2","{}"', '"{}","2"', "2,{},PHO,1", "{},2,PHO,1", "2;{};Creature;Fire", "2. {}")),
        ("Count,Name", "2,{}"),
        ('"Card Name", "Qty"', '"{}", "2"'),
        ("sep=;\nTên;Số lượng\n;", "{};2,0"),
        ("My deck of 2026\n\nNo\tName\tSet\tNumber\tQuantity", "7\t{}\tPHO\t41\t2"),
        ("Notes,Card,Copies", '"good, at\n3 energy",{},2'),
        ("| Count | Name |\n| --- | --- |", "| 2 | {} |"),
        ("Festival Fire\nFormat: Quick\n\nDeck", "2 {}"),
    ],
)
def test_every_card_is_read_as_sites_and_spreadsheets_write_it(language, header, row):
    rows = [row.format(Wording(language).name(card)) for card in catalogue().values()]
    assert deck_from_text("\n".join([header, *rows])) == (dict.fromkeys(catalogue(), 2), [], 0)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Qty\nCreatures,\nLân Cub,2\n,\nName,Qty\nEmber,10\nTotal,12\n,12",
        "Creatures (2)\n2 Lân Cub\nEnergy - 10\n10 Ember\n\nTotal Cards: 12",
        "Count,Name\n2 Lân Cub\n10 Ember",
    ],
)
def test_headings_and_totals_are_skipped(text):
    assert deck_from_text(text) == (DECK, [], 0)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"2 Lân Cub\n10 Ember\n{heading}\n1 Ember\n2 Iced Tea"
            for heading in (
                "Sideboard:",
                "SIDEBOARD (3)",
                "// Sideboard",
                "Side Deck: 3",
                "Dự bị:",
                "Maybeboard",
                "Sideboard (optional):",
            )
        ),
        "2 Lân Cub\n10 Ember\nSideboard:\nEnergy: 1\n1 Ember\nTrainers: 2\n2 No Such Card",
        "2 Lân Cub\nSideboard:\n3 Iced Tea\nMain deck:\n10 Ember",
        "Sideboard:\n\n3 Iced Tea\nCreatures: 2\n2 Lân Cub\n10 Ember",
        "2 Lân Cub\nSB: 3 Iced Tea\n10 Ember",
        "Qty,Name,Board\n2,Lân Cub,main\n3,Iced Tea,sideboard\n10,Ember,main",
        "Qty,Name\n2,Lân Cub\n10,Ember\nSideboard,\n3,Iced Tea",
        "Sideboard:\n3 Iced Tea\nDeck:\nQty,Name\n2,Lân Cub\n10,Ember",
    ],
)
def test_a_sideboard_is_left_out_and_counted(text):
    assert deck_from_text(text) == (DECK, [], 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 Lân Cup PHO 1", "Line 1: There is no card called “Lân Cup”. Did you mean Lân Cub?"),
        ("Lân Cup", "Did you mean Lân Cub?"),
        ("Lân Cub PHO 1", "Lân Cub needs a number"),
        ("Lân Cub (PHO) 1", "Lân Cub needs a number"),
        ("Lân Cub,-2", "Lân Cub needs a number"),
        ("2.5 Ember", "Ember needs a number"),
        ("1000 Ember", "Ember needs a number"),
        ("Name,Qty\nEmber,10\nLân Cub,", "Line 3: Lân Cub needs a number"),
        ("Name,Qty\nKite,10", "Line 2: There is no card called “Kite”."),
        ('Qty,Name,Note\n2,Lân Cub,"good\n10,Ember,', "quotes are not closed"),
        ("Qty,Name\n#REF!,Lân Cub", "Line 2: Lân Cub needs a number"),
        ("Qty,Name,Set,No\n2,,PHO,1", "Line 2: There is no card"),
        ("2 Kite 5", "no card called “Kite 5”"),
        ("1,Lân Cub,2", "Which number"),
        ("1. Lân Cub x2", "Which number"),
        ("2 Ember\nsome words", "Line 2: “some words” is not a number"),
    ],
)
def test_a_line_that_could_be_misread_is_named(text, message):
    (problem,) = deck_from_text(text).problems
    assert message in Wording("en").deck_problem(problem)


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0" * 9000, b"PK\3\4\0\0", b'{\n "game": "pho-logic"}', b"{\\rtf1", b"<svg/>"],
    ids=len,
)
def test_another_kind_of_file_is_told_so(data):
    assert reasons(deck_from_file(data).problems) == ["other_file"]

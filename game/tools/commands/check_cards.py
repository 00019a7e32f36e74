"""How `pho-logic check` judges Mantimon's files."""

from game.cards.card import Card
from game.cards.card_file import parse_set
from game.cards.catalogue import SETS
from game.cards.deck_problem import DeckProblem
from game.cards.deck_text import deck_from_file
from game.cards.decks import Deck, deck_problems, format_for
from game.cards.economy import parse_economy
from game.cards.formats import formats
from game.cards.packs import parse_packs
from game.cards.puzzles import parse_puzzles
from game.cards.wording import Wording
from game.core.checked import ContentError, Field, Problem, read_json
from game.tools.duelling.proving import prove


def check_deck_list(data: bytes, file: str) -> tuple[str, list[Problem]]:
    deck, warnings = read_deck_list(data, file)
    return f"{format_for(deck)} deck list", warnings


def read_deck_list(data: bytes, file: str, format_id: str = "") -> tuple[Deck, list[Problem]]:
    """A legal deck, and its warnings."""

    def worded(problems: list[DeckProblem]) -> list[Problem]:
        return [Problem(file, "", Wording("en").deck_problem(problem)) for problem in problems]

    deck, problems, sideboard = deck_from_file(data)
    if problems == [DeckProblem("other_file")]:
        raise ContentError(Problem(file, "", "this is not a stage file, a deck list or any other file of the game"))
    rules = formats()[format_id or format_for(deck)]
    warnings = worded([DeckProblem("sideboard", amount=sideboard)] if sideboard else [])
    if problems := problems or deck_problems(deck, rules):
        raise ContentError(*warnings, *worded(problems))
    return deck, warnings


def check_set(document: Field) -> None:
    """Beside the game's sets that come before it; a set that is not among them comes last."""
    earlier: dict[str, Card] = {}
    for path in sorted(SETS.glob("*.json")):
        if path.name == document.file or (other := read_json(path))["set"].value == document["set"].value:
            break
        earlier |= parse_set(other, earlier)
    parse_set(document, earlier)


def check_puzzles(document: Field) -> None:
    prove(parse_puzzles(document), document)
    document.raise_problems()


def check_economy(document: Field) -> None:
    parse_economy(document)
    parse_packs(document)

"""`pho-logic check`: validates content files with the readers that the game itself uses."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from game.cards.decks import parse_starters
from game.cards.formats import parse_formats
from game.cards.lesson import parse_lesson
from game.core.checked import ContentError, Field, Problem, read_json
from game.match3.score import parse_points
from game.match3.stage_file import parse_stage
from game.tools import check_cards

HELP = "Stages, layouts, card sets, puzzles and other content as .json; any other file is a deck list."


def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=HELP)]) -> None:
    """Validate content files, and list every problem with its file and field."""
    failed = False
    for path in files:
        try:
            typer.echo(f"{path}: a valid {check_file(path)}")
        except ContentError as error:
            failed = True
            for problem in error.problems:
                typer.echo(str(problem._replace(file=str(path))), err=True)
    if failed:
        raise typer.Exit(1)


def check_file(path: Path) -> str:
    """Returns the kind of file that it is."""
    if path.suffix.lower() != ".json" and path.is_file():
        return check_cards.check_deck_list(path)
    document = read_json(path)
    keys = set(document.value) if isinstance(document.value, dict) else set()
    if not keys or keys & STAGE_KEYS:
        parse_stage(document, path.stem)
        return "stage"
    for kind, telltales, parse in KINDS:
        if keys & telltales:
            parse(document)
            return kind
    known = ", ".join(["stage", *(kind for kind, _, _ in KINDS)])
    raise ContentError(Problem(path.name, "", f"is not a kind of file that can be checked ({known})"))


def _parse_layout(document: Field) -> object:
    # Imported late: it brings pygame, which checking a stage does not need.
    from game.ui.layout import parse_layout

    return parse_layout(document)


# Each kind is known by any of its telltale keys.
STAGE_KEYS = {"stageId", "grid", "tiles", "tileMap", "moves", "objectives"}
KINDS: list[tuple[str, set[str], Callable[[Field], object]]] = [
    ("layout", {"designWidth", "designHeight", "elements"}, _parse_layout),
    ("score tuning file", {"cascade", "spareMove"}, parse_points),
    ("card set", {"set", "cards"}, check_cards.check_set),
    ("puzzle file", {"puzzles"}, check_cards.check_puzzles),
    ("file of starter decks", {"starters"}, parse_starters),
    ("file of formats", {"formats"}, parse_formats),
    ("guided duel", {"steps"}, parse_lesson),
    ("economy", {"rewards", "packs"}, check_cards.check_economy),
]
